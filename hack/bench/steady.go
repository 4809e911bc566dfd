package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/whystuck/whystuck/api/v1alpha1"
	"github.com/whystuck/whystuck/test/sandbox"
	"github.com/whystuck/whystuck/test/synthetic"
)

const (
	settleTime = 15 * time.Second
	idleTime   = time.Minute
)

// scanned is one run of scan.
type scanned struct {
	took     time.Duration
	peak     float64
	requests int
}

// scan does without compression, as the bare list does.
func (b *bench) scan(ctx context.Context, wantCode int, arguments ...string) (scanned, error) {
	before := len(b.proxy.Requests())
	scan, err := launch(ctx, whystuck, append([]string{"scan", "--disable-compression", "--kubeconfig", b.proxy.Kubeconfig, "--rules", b.rulesFile()}, arguments...)...)
	if err != nil {
		return scanned{}, err
	}
	took, peak := scan.finish()
	if code := scan.ProcessState.ExitCode(); code != wantCode {
		return scanned{}, fmt.Errorf("scan %v ended with %d, and not %d", arguments, code, wantCode)
	}
	return scanned{took, peak, len(b.proxy.Requests()) - before}, nil
}

func median[T cmp.Ordered](values []T) T {
	return slices.Sorted(slices.Values(values))[len(values)/2]
}

// timeScan gives the median of three runs.
func (b *bench) timeScan(ctx context.Context, wantCode int, arguments ...string) (time.Duration, error) {
	var times []time.Duration
	for range 3 {
		run, err := b.scan(ctx, wantCode, arguments...)
		if err != nil {
			return 0, err
		}
		times = append(times, run.took)
	}
	return median(times), nil
}

// scanAll takes turns with the bare list, since the API server's speed drifts.
func (b *bench) scanAll(ctx context.Context) error {
	const turns = 7
	var lists, scans []time.Duration
	var last scanned
	for range turns {
		took, _, err := b.timeBaseline(ctx, "bare-list")
		if err != nil {
			return err
		}
		if last, err = b.scan(ctx, 1, "--all-namespaces"); err != nil {
			return err
		}
		lists, scans = append(lists, took), append(scans, last.took)
	}
	b.bareList = median(lists)
	report("A bare paged protobuf list of the same kinds", "%.1f s, from %.1f to %.1f", b.bareList.Seconds(), slices.Min(lists).Seconds(), slices.Max(lists).Seconds())
	report("scan -A", "%s, from %.1f to %.1f s, %.0f MiB peak, %d requests", b.againstBareList(median(scans)), slices.Min(scans).Seconds(), slices.Max(scans).Seconds(), last.peak, last.requests)
	return nil
}

func (b *bench) scanPart(ctx context.Context) error {
	app := b.healthy[0]
	whole, err := b.timeScan(ctx, 0, "--namespace", app.Namespace)
	if err != nil {
		return err
	}
	one, err := b.timeScan(ctx, 0, "--namespace", app.Namespace, "deployment/"+app.Name)
	report("scan -n of 400 pods, and scan TYPE/NAME", "%.2f s and %.2f s", whole.Seconds(), one.Seconds())
	return err
}

func (b *bench) againstBareList(took time.Duration) string {
	if b.bareList == 0 {
		return fmt.Sprintf("%.1f s", took.Seconds())
	}
	return fmt.Sprintf("%.1f s, %.2f times the bare list", took.Seconds(), float64(took)/float64(b.bareList))
}

func (b *bench) launchController(ctx context.Context) (*process, error) {
	address, err := freeAddress()
	if err != nil {
		return nil, err
	}
	controller, err := launch(ctx, whystuck, append([]string{
		"controller", "--leader-elect", "--kubeconfig", b.proxy.Kubeconfig, "--metrics-bind-address", address, "--rules", b.rulesFile(), "--alertmanager-url", b.receiver,
	}, b.flags...)...)
	if err == nil {
		controller.address = address
	}
	return controller, err
}

// start gives the median of three runs, and leaves the last controller running.
func (b *bench) start(ctx context.Context) error {
	// The stuck pods must be older than the grace period.
	if err := pause(ctx, b.grace); err != nil {
		return err
	}
	var times []time.Duration
	for range 3 {
		took, err := b.timeStart(ctx)
		if err != nil {
			return err
		}
		times = append(times, took)
	}
	report("Start to every Diagnosis published", "%s", b.againstBareList(median(times)))
	return nil
}

func (b *bench) timeStart(ctx context.Context) (took time.Duration, err error) {
	if err := b.forgetController(ctx); err != nil {
		return 0, err
	}
	if b.controller, err = b.launchController(ctx); err != nil {
		return 0, err
	}
	err = until(ctx, func() bool {
		count := 0
		b.published.Range(func(any, any) bool { count++; return true })
		return count >= synthetic.Stuck
	})
	return time.Since(b.controller.began), err
}

// forgetController ends the one that runs, if any, and deletes its Diagnoses and Incidents.
func (b *bench) forgetController(ctx context.Context) error {
	if b.controller == nil {
		return nil
	}
	b.controller.stop()
	b.published.Clear()
	var stored v1alpha1.DiagnosisList
	if err := errors.Join(b.Client.List(ctx, &stored), b.Client.DeleteAllOf(ctx, &v1alpha1.Incident{}, client.InNamespace(metav1.NamespaceDefault))); err != nil {
		return err
	}
	return each(ctx, stored.Items, func(ctx context.Context, diagnosis v1alpha1.Diagnosis) error { return b.Client.Delete(ctx, &diagnosis) })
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
	all := len(others)
	others = slices.DeleteFunc(others, func(request string) bool { return strings.HasSuffix(request, "/log") })
	report("A minute without change", "%.2f%% of a core, %d reads of logs, %d other requests but watches and the Lease",
		100*float64(b.controller.cpu()-cpu)/float64(idleTime), all-len(others), len(others))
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
