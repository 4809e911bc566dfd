// Command bench measures the real binary against a real API server, and the view alone at Kubernetes's own limit.
// It reads /proc, so it needs Linux.
package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"syscall"
	"time"

	"github.com/go-logr/logr"
	"github.com/spf13/pflag"
	"k8s.io/klog/v2"

	"github.com/whystuck/whystuck/test/synthetic"
)

// plan is what to measure. A zero leaves that part out.
type plan struct {
	sizes, inProcess []int
	badDay, kinds    int
	growth           bool
	churn            time.Duration
}

func main() {
	var p plan
	pflag.IntSliceVar(&p.sizes, "pods", []int{2_000, 20_000}, "the clusters to put in an API server; 0 for none")
	pflag.IntSliceVar(&p.inProcess, "in-process", []int{37_500, 75_000, 150_000}, "the clusters to feed to the view in process; 0 for none")
	pflag.DurationVar(&p.churn, "churn", 30*time.Minute, "how long to replace pods and add Events in a cluster of 2,000 pods; 0 for not at all")
	pflag.IntVar(&p.badDay, "bad-day", 20_000, "the pods of a cluster in which a third of the nodes are dead; 0 for none")
	pflag.IntVar(&p.kinds, "custom-kinds", 500, "the CRDs to add to a cluster of 2,000 pods; 0 for none")
	pflag.BoolVar(&p.growth, "growth", true, "compare the usual number of logs, rules and Incidents with ten times as many")
	play := pflag.String("play", "", "be one of the programs that are measured for comparison")
	kubeconfig := pflag.String("kubeconfig", "", "the cluster for --play")
	pflag.Parse()
	klog.SetLogger(logr.Discard()) // client-go logs each request that the end of a step cuts short

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	var err error
	if *play != "" {
		err = playBaseline(ctx, *play, *kubeconfig)
	} else {
		err = p.run(ctx)
	}
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func (p plan) run(ctx context.Context) error {
	fmt.Printf("%s/%s, %d cores, %s\n", runtime.GOOS, runtime.GOARCH, runtime.NumCPU(), runtime.Version())
	for _, pods := range p.sizes {
		if pods > 0 {
			if err := measure(ctx, ordinaryDay(pods), (*bench).others, (*bench).stateMetrics, (*bench).scanAll, (*bench).scanPart,
				(*bench).start, (*bench).idle, (*bench).relist, (*bench).latency, (*bench).storm, (*bench).failover); err != nil {
				return err
			}
		}
	}
	if p.badDay > 0 {
		if err := measure(ctx, badDay(p.badDay), (*bench).idle, (*bench).failingCalls, (*bench).latency, (*bench).peak,
			(*bench).stateMetrics, (*bench).scanAll); err != nil {
			return err
		}
	}
	if p.growth {
		if err := measure(ctx, ordinaryDay(2_000), (*bench).growth); err != nil {
			return err
		}
	}
	if p.kinds > 0 {
		if err := measure(ctx, ordinaryDay(2_000), customKinds(p.kinds)); err != nil {
			return err
		}
	}
	for _, pods := range p.inProcess {
		if pods > 0 {
			before := liveHeap()
			store := synthetic.Cluster{Pods: pods}.Store()
			heap := liveHeap() - before
			runtime.KeepAlive(store)
			report(fmt.Sprintf("Live heap of the view at %d pods", pods), "%.0f MiB, %.0f bytes a pod", heap/mebibyte, heap/float64(pods))
		}
	}
	if p.churn == 0 {
		return nil
	}
	return measure(ctx, ordinaryDay(2_000), (*bench).start, func(b *bench, ctx context.Context) error { return b.churn(ctx, p.churn) })
}

const mebibyte = 1 << 20

func report(figure, format string, args ...any) {
	fmt.Printf("  %-52s %s\n", figure, fmt.Sprintf(format, args...))
}

func liveHeap() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC() // for what the first one's clean-ups let go
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}
