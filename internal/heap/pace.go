// Package heap sets how often garbage is collected.
package heap

import (
	"context"
	"os"
	"runtime/debug"
	"runtime/metrics"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"
)

// Pace lets the heap outgrow what is live by Headroom, within two percentages. GOGC alone would give a small cluster
// too little room, or a large one too much.
type Pace struct {
	// Headroom is in bytes.
	Headroom                  uint64
	LeastPercent, MostPercent int
	// Period is how often the live heap is looked at.
	Period time.Duration
}

// Keep holds the runtime to the pace until the context ends. It gives way to GOGC.
func (p Pace) Keep(ctx context.Context) {
	if os.Getenv("GOGC") != "" {
		return
	}
	sample, percent := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}, 0
	wait.UntilWithContext(ctx, func(context.Context) {
		metrics.Read(sample)
		if wanted := p.percentAt(sample[0].Value.Uint64()); wanted != percent {
			percent = wanted
			debug.SetGCPercent(percent)
		}
	}, p.Period)
}

func (p Pace) percentAt(live uint64) int {
	return min(max(int(100*p.Headroom/max(live, 1)), p.LeastPercent), p.MostPercent)
}
