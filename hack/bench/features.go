package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/whystuck/whystuck/api/v1alpha1"
	"github.com/whystuck/whystuck/test/synthetic"
)

// usual is how many rules of their own a team has, and how many crashes and Incidents.
const usual = 100

// logOf answers for the kubelets.
func (b *bench) logOf(pod string) string {
	app := synthetic.AppOf(pod)
	if problem, crashes := b.crashes.Load(app); crashes {
		return synthetic.CrashLog(problem.(string))
	}
	if problem, fails := b.failing.Load(app); fails {
		return synthetic.ServingLog(time.Now(), problem.(string))
	}
	return b.quiet.at(time.Now())
}

// quietLog is that of every server in which nothing is wrong. It is written once a second, since real kubelets would not
// take that time from whystuck's processors.
type quietLog struct {
	mutex   sync.Mutex
	written time.Time
	text    string
}

func (l *quietLog) at(now time.Time) string {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if now.Sub(l.written) > time.Second {
		l.written, l.text = now, synthetic.ServingLog(now, "")
	}
	return l.text
}

// newReceiver takes every page, as an Alertmanager would.
func newReceiver() *httptest.Server {
	return httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) { _, _ = io.Copy(io.Discard, r.Body) }))
}

func (b *bench) rulesFile() string { return filepath.Join(b.Dir, "rules.yaml") }

func ownError(rule int) string { return fmt.Sprintf("licence of module%d has expired", rule) }

func (b *bench) writeRules(count int) error {
	var file strings.Builder
	file.WriteString("rules:\n")
	for i := range count {
		fmt.Fprintf(&file, "- {id: own-%d, pattern: 'licence of module%[1]d has (?:expired|lapsed)', class: SettingWrong, summary: has no licence, examples: [%q]}\n", i, ownError(i))
	}
	return os.WriteFile(b.rulesFile(), []byte(file.String()), 0o600)
}

// failingCalls takes the endpoints of some Services, whose callers stay Ready and log that they are refused.
func (b *bench) failingCalls(ctx context.Context) error {
	const services, apart = 10, 4
	apps, began := b.take(services*apart), time.Now()
	var callers []string
	for group := range slices.Chunk(apps, apart) {
		callee := group[0]
		for _, app := range group[1:] {
			if slices.Contains(app.Calls, callee.Name) {
				b.failing.Store(app.Name, synthetic.Refused(callee.Name))
				callers = append(callers, app.Name)
			}
		}
		service := &corev1.Service{ObjectMeta: metav1.ObjectMeta{Namespace: callee.Namespace, Name: callee.Name}}
		typo := client.RawPatch(types.MergePatchType, []byte(`{"spec":{"selector":{"app":"typo"}}}`))
		if err := errors.Join(b.Client.Patch(ctx, service, typo), b.Client.Delete(ctx, callee.EndpointSlice())); err != nil {
			return err
		}
	}
	sightings, err := b.await(ctx, callers)
	if err != nil {
		return err
	}
	last := slices.MaxFunc(sightings, func(a, b sighting) int { return a.at.Compare(b.at) })
	report("End of grace to the last Ready caller", "%.1f s for %d callers of %d Services", (last.at.Sub(began) - b.grace).Seconds(), len(callers), services)
	return nil
}

// growth measures what logs, rules and Incidents cost, at the usual number and at ten times that. Each figure is the
// median of three runs, since the smaller ones differ by little more than runs do.
func (b *bench) growth(ctx context.Context) error {
	added := 0
	for _, count := range []int{1, usual, 10 * usual} {
		if err := errors.Join(b.writeRules(count), b.addCrashing(ctx, synthetic.Crashing(count), added)); err != nil {
			return err
		}
		added = count
		var times, cpus []time.Duration
		var peaks []float64
		for range 3 {
			if _, err := b.timeStart(ctx); err != nil {
				return err
			}
			if err := b.awaitIncidents(ctx, synthetic.Stuck+count); err != nil {
				return err
			}
			times = append(times, time.Since(b.controller.began))
			// Each Incident is written again once it is paged. A short run would end before that, and a long one not.
			if err := pause(ctx, settleTime); err != nil {
				return err
			}
			peaks, cpus = append(peaks, b.controller.peak()), append(cpus, b.controller.cpu())
		}
		report(fmt.Sprintf("Crash logs, own rules and Incidents, %d of each", count), "%.0f MiB, %.2f CPU-seconds, all stored in %.1f s",
			median(peaks), median(cpus).Seconds(), median(times).Seconds())
	}
	b.controller.kill()
	return nil
}

// addCrashing leaves out the first apps, which are there already.
func (b *bench) addCrashing(ctx context.Context, apps []synthetic.App, from int) error {
	for i, app := range apps[from:] {
		b.crashes.Store(app.Name, ownError(from+i))
		if err := client.IgnoreAlreadyExists(b.AddNamespace(ctx, app.Namespace)); err != nil {
			return err
		}
	}
	return each(ctx, apps[from:], b.addApp)
}

// awaitIncidents asks for one and for how many remain, so that counting costs the API server little.
func (b *bench) awaitIncidents(ctx context.Context, count int) error {
	return until(ctx, func() bool {
		var list v1alpha1.IncidentList
		err := errors.Join(pause(ctx, time.Second/2), b.Client.List(ctx, &list, client.Limit(1)))
		return err == nil && list.RemainingItemCount != nil && int(*list.RemainingItemCount)+1 >= count
	})
}
