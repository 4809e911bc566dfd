package controllers

import (
	"context"
	"fmt"
	"os"
	"runtime/debug"
	"runtime/metrics"
	"time"

	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/apimachinery/pkg/util/wait"
)

const (
	// The heap may outgrow what is live by leastGCPercent, or by headroom if that is more. Go's default of 100% would
	// double the memory that a large outage takes, which is when the pod must not be killed. More room for the first list
	// would stay taken: the few objects that are kept of it pin the pages of its garbage.
	leastGCPercent = 10
	headroom       = 10 << 20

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

// paceCollector trades processor time for memory, until the context ends. It gives way to GOGC.
func paceCollector(ctx context.Context) {
	if os.Getenv("GOGC") != "" {
		return
	}
	sample, percent := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}, 0
	wait.UntilWithContext(ctx, func(context.Context) {
		metrics.Read(sample)
		if wanted := max(leastGCPercent, int(100*headroom/max(sample[0].Value.Uint64(), headroom))); wanted != percent {
			percent = wanted
			debug.SetGCPercent(percent)
		}
	}, time.Second)
}
