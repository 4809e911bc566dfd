package controllers

import (
	"fmt"
	"os"
	"runtime/debug"
	"time"

	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/whystuck/whystuck/internal/heap"
)

// collectorPace trades processor time for memory. Go's default of 100% would double the memory that a large outage takes,
// which is when the pod must not be killed. More room for the first list would stay taken: the few objects that are kept
// of it pin the pages of its garbage.
var collectorPace = heap.Pace{Headroom: 10 << 20, LeastPercent: 10, MostPercent: 100, Period: time.Second}

const (
	// memoryLimitVariable holds the container's limit. The downward API cannot take a share of it for GOMEMLIMIT.
	memoryLimitVariable = "WHYSTUCK_MEMORY_LIMIT"
	// runtimePercent leaves room for what the kernel counts and Go does not, such as the program's own pages.
	runtimePercent = 85
)

// limitMemory has the runtime collect harder before the container's limit is reached. It gives way to GOMEMLIMIT.
func limitMemory() error {
	value := os.Getenv(memoryLimitVariable)
	if value == "" || os.Getenv("GOMEMLIMIT") != "" {
		return nil
	}
	limit, err := resource.ParseQuantity(value)
	if err != nil || limit.Sign() <= 0 {
		return fmt.Errorf("%s must be an amount of memory such as 256Mi, and %q is not", memoryLimitVariable, value)
	}
	debug.SetMemoryLimit(limit.Value() / 100 * runtimePercent)
	return nil
}
