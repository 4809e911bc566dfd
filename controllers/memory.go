package controllers

import (
	"context"
	"fmt"
	"os"
	"runtime/debug"

	"k8s.io/apimachinery/pkg/api/resource"
)

const (
	// steadyGCPercent is how far the heap may outgrow what is live. Go's default of 100 would double the memory that a
	// large outage takes, which is when the pod must not be killed.
	steadyGCPercent = 25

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

// collectSooner trades processor time for memory once the first list, which is nearly all garbage, is over.
// It gives way to GOGC.
func collectSooner(ctx context.Context, synced <-chan struct{}) {
	select {
	case <-synced:
		if os.Getenv("GOGC") == "" {
			debug.SetGCPercent(steadyGCPercent)
		}
	case <-ctx.Done():
	}
}
