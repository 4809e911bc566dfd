package main

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/whystuck/whystuck/test/sandbox"
	"github.com/whystuck/whystuck/test/synthetic"
)

const (
	settleTime = 15 * time.Second
	idleTime   = time.Minute
)

func (b *bench) scan(ctx context.Context) error {
	before := len(b.proxy.Requests())
	scan, err := launch(ctx, whystuck, "scan", "--all-namespaces", "--kubeconfig", b.proxy.Kubeconfig)
	if err != nil {
		return err
	}
	took, peak := scan.finish()
	if scan.ProcessState.ExitCode() != 1 {
		return errors.New("scan did not find the stuck Deployments")
	}
	report("scan -A", "%.1f s, %.0f MiB peak, %d requests", took.Seconds(), peak, len(b.proxy.Requests())-before)
	return nil
}

func (b *bench) launchController(ctx context.Context) (*process, error) {
	address, err := freeAddress()
	if err != nil {
		return nil, err
	}
	controller, err := launch(ctx, whystuck, "controller", "--leader-elect", "--kubeconfig", b.proxy.Kubeconfig, "--metrics-bind-address", address)
	if err == nil {
		controller.address = address
	}
	return controller, err
}

func (b *bench) start(ctx context.Context) (err error) {
	// The stuck pods must be older than the grace period.
	if err := pause(ctx, grace); err != nil {
		return err
	}
	if b.controller, err = b.launchController(ctx); err != nil {
		return err
	}
	err = until(ctx, func() bool {
		count := 0
		b.published.Range(func(any, any) bool { count++; return true })
		return count >= synthetic.Stuck
	})
	report("Start to every Diagnosis published", "%.1f s", time.Since(b.controller.began).Seconds())
	return err
}

func (b *bench) idle(ctx context.Context) error {
	if err := pause(ctx, settleTime); err != nil {
		return err
	}
	before, cpu := len(b.proxy.Requests()), b.controller.cpu()
	if err := pause(ctx, idleTime); err != nil {
		return err
	}
	others := slices.DeleteFunc(b.proxy.Requests()[before:], func(request string) bool {
		return strings.HasPrefix(request, "WATCH") || strings.HasSuffix(request, "/leases/whystuck")
	})
	report("A minute without change", "%.2f%% of a core, %d requests but watches and the Lease", 100*float64(b.controller.cpu()-cpu)/float64(idleTime), len(others))
	return nil
}

func (b *bench) relist(ctx context.Context) error {
	b.proxy.Fail(func(r *http.Request) int { return map[bool]int{true: http.StatusGone}[sandbox.IsWatch(r)] })
	b.proxy.EndWatches()
	if err := pause(ctx, 2*time.Second); err != nil {
		return err
	}
	b.proxy.Fail(nil)
	if err := pause(ctx, settleTime); err != nil {
		return err
	}
	err := until(ctx, func() bool { return !strings.Contains(b.controller.metrics(), "whystuck_kind_unreadable{") })
	report("Peak resident memory, first list and a relist", "%.0f MiB", b.controller.peak())
	return err
}
