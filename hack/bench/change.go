package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
	"golang.org/x/time/rate"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/whystuck/whystuck/api/v1alpha1"
	"github.com/whystuck/whystuck/test/sandbox"
	"github.com/whystuck/whystuck/test/synthetic"
)

const defaultGrace = 30 * time.Second

func (b *bench) take(count int) []synthetic.App {
	taken := b.healthy[:count]
	b.healthy = b.healthy[count:]
	return taken
}

// brokenStatus is that of a pod whose image has been missing since some time.
func brokenStatus(pod *corev1.Pod, since time.Time) corev1.PodStatus {
	broken := pod.DeepCopy()
	broken.Spec.Containers[0].Image = "app:" + sandbox.MissingTag
	return sandbox.StatusOf(broken, "10.244.0.1", metav1.NewTime(since))
}

func (b *bench) breakOnePod(ctx context.Context, app synthetic.App, since time.Time) error {
	pod, err := b.pod(ctx, app, 0)
	if err != nil {
		return err
	}
	pod.Status = brokenStatus(pod, since)
	return b.Client.Status().Update(ctx, pod)
}

// repeat calls step at a rate until the context ends, and returns the rate reached.
func repeat(ctx context.Context, perSecond int, step func(n int) error) (float64, error) {
	var count atomic.Int64
	began, limiter := time.Now(), rate.NewLimiter(rate.Limit(perSecond), writers)
	group, running := errgroup.WithContext(ctx)
	for range writers {
		group.Go(func() error {
			for limiter.Wait(running) == nil {
				if err := step(int(count.Add(1))); err != nil && running.Err() == nil {
					return err
				}
			}
			return nil
		})
	}
	err := group.Wait()
	return float64(count.Load()) / time.Since(began).Seconds(), err
}

// slowest times writes that do not pass through whystuck, and so tells a delay of its own from a stall of the API server.
type slowest struct {
	mutex   sync.Mutex
	longest time.Duration
}

func (s *slowest) time() (stop func()) {
	began := time.Now()
	return func() {
		s.mutex.Lock()
		defer s.mutex.Unlock()
		s.longest = max(s.longest, time.Since(began))
	}
}

func (b *bench) latency(ctx context.Context) error {
	const victims, changesPerSecond = 100, 100
	apps, others := b.take(victims), b.healthy
	background, stop := context.WithCancel(ctx)
	defer stop()
	var reached float64
	var writes slowest
	var changes errgroup.Group
	changes.Go(func() (err error) {
		reached, err = repeat(background, changesPerSecond, func(n int) error {
			// A new address, since the view drops a change to anything that it does not keep.
			app, ip := others[n%len(others)], fmt.Sprintf("10.%d.%d.9", n/250%250, n%250)
			pod := &corev1.Pod{ObjectMeta: metav1.ObjectMeta{Namespace: app.Namespace, Name: app.PodName(1 + n/len(others)%(app.Replicas-1))}}
			defer writes.time()()
			return b.Client.Status().Patch(background, pod, client.RawPatch(types.MergePatchType, fmt.Appendf(nil, `{"status":{"podIP":%q,"podIPs":[{"ip":%[1]q}]}}`, ip)))
		})
		return err
	})

	var names []string
	var due []time.Time
	before := len(b.proxy.Requests())
	for _, app := range apps {
		since := time.Now().Truncate(time.Second)
		names, due = append(names, app.Name), append(due, since.Add(b.grace))
		if err := errors.Join(b.breakOnePod(ctx, app, since), pause(ctx, 300*time.Millisecond)); err != nil {
			return err
		}
	}
	sightings, err := b.await(ctx, names)
	stop()
	if err := errors.Join(err, changes.Wait()); err != nil {
		return err
	}
	var delays []time.Duration
	for i, seen := range sightings {
		delays = append(delays, seen.at.Sub(due[i]))
	}
	slices.Sort(delays)
	report("End of grace to a visible Diagnosis", "p50 %d ms, p99 %d ms, with %.0f pod changes a second", delays[victims/2].Milliseconds(), delays[victims*99/100-1].Milliseconds(), reached)
	rewrites := slices.DeleteFunc(b.proxy.Requests()[before:], func(request string) bool {
		return !strings.HasPrefix(request, "PUT") || !strings.Contains(request, "/diagnoses/")
	})
	report("While the pods change", "%d updates of Diagnoses, and %d ms for the slowest change of a pod", len(rewrites), writes.longest.Milliseconds())
	return nil
}

// storm has 500 Deployments lose a pod, which is a Warning, and 500 bare pods fail, which is Critical, all as of one moment.
func (b *bench) storm(ctx context.Context) error {
	const half = 500
	if len(b.healthy) <= half {
		return nil
	}
	apps, since := b.take(half), time.Now().Add(settleTime).Truncate(time.Second)
	var names []string
	for _, app := range apps {
		names = append(names, app.Name, "bare-"+app.Name)
	}
	if err := each(ctx, apps, func(ctx context.Context, app synthetic.App) error {
		bare := &corev1.Pod{
			ObjectMeta: metav1.ObjectMeta{Namespace: app.Namespace, Name: "bare-" + app.Name},
			Spec:       corev1.PodSpec{NodeName: app.NodeOf(0), Containers: []corev1.Container{{Name: "app", Image: "app"}}},
		}
		bare.Status = brokenStatus(bare, since)
		return errors.Join(b.breakOnePod(ctx, app, since), b.createWithStatus(ctx, bare))
	}); err != nil {
		return err
	}
	sightings, err := b.await(ctx, names)
	if err != nil {
		return err
	}
	slices.SortFunc(sightings, func(a, b sighting) int { return a.at.Compare(b.at) })
	lastCritical := 0
	for i, seen := range sightings {
		if seen.severity == v1alpha1.Critical {
			lastCritical = i
		}
	}
	after := func(i int) float64 { return sightings[i].at.Sub(since.Add(b.grace)).Seconds() }
	report("1,000 workloads breaking at once", "all in %.1f s; the %d Critical in %.1f s, behind %d Warnings", after(len(sightings)-1), half, after(lastCritical), lastCritical+1-half)
	err = b.awaitCalm(ctx)
	report("Peak resident memory after all of that", "%.0f MiB", b.controller.peak())
	return err
}

func (b *bench) failover(ctx context.Context) error {
	standby, err := b.launchController(ctx)
	if err != nil {
		return err
	}
	defer standby.kill()
	if err := until(ctx, func() bool { return strings.Contains(standby.metrics(), "whystuck_view_synced 1") }); err != nil {
		return err
	}
	b.controller.kill()
	killed, app := time.Now(), b.take(1)[0]
	if err := b.breakOnePod(ctx, app, killed.Add(-b.grace)); err != nil {
		return err
	}
	sightings, err := b.await(ctx, []string{app.Name})
	if err == nil {
		report("Leader killed to the standby publishing", "%.1f s", sightings[0].at.Sub(killed).Seconds())
	}
	return err
}

// churn replaces pods with ones of a new name and template, each with a Warning Event, and samples the live heap.
func (b *bench) churn(ctx context.Context, duration time.Duration) error {
	const samples, perSecond = 6, 10
	defer b.controller.kill()
	running, stop := context.WithTimeout(ctx, duration)
	defer stop()
	var heaps []string
	var sampler errgroup.Group
	sampler.Go(func() error {
		for range samples {
			if err := pause(ctx, duration/samples); err != nil {
				return err
			}
			heaps = append(heaps, fmt.Sprintf("%.1f", number(b.controller.metrics(), `(?m)^go_gc_heap_live_bytes (\S+)`)/mebibyte))
		}
		return nil
	})
	reached, err := repeat(running, perSecond, func(n int) error {
		app := b.healthy[n%len(b.healthy)]
		model, err := b.pod(ctx, app, 0)
		if err != nil {
			return err
		}
		pod := &corev1.Pod{Spec: model.Spec, Status: model.Status, ObjectMeta: metav1.ObjectMeta{
			Namespace: app.Namespace, Name: fmt.Sprint("churn-", n), Labels: map[string]string{"turn": fmt.Sprint(n)}, OwnerReferences: model.OwnerReferences,
		}}
		if err := b.createWithStatus(ctx, pod); err != nil {
			return err
		}
		return errors.Join(b.Client.Create(ctx, &corev1.Event{
			ObjectMeta:     metav1.ObjectMeta{Namespace: pod.Namespace, Name: pod.Name},
			InvolvedObject: corev1.ObjectReference{APIVersion: "v1", Kind: "Pod", Namespace: pod.Namespace, Name: pod.Name, UID: pod.UID},
			Type:           corev1.EventTypeWarning, Reason: "Unhealthy", Message: "Readiness probe failed: HTTP probe failed with statuscode: 503",
		}), pause(ctx, time.Second), b.Client.Delete(ctx, pod, client.GracePeriodSeconds(0)))
	})
	if err := errors.Join(err, sampler.Wait()); err != nil {
		return err
	}
	report(fmt.Sprint("Live heap over ", duration, " of churn"), "%s MiB, with %.0f new pods and Events a second", strings.Join(heaps, ", "), reached)
	return nil
}
