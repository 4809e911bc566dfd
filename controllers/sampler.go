package controllers

import (
	"context"
	"slices"
	"sync"
	"time"

	"golang.org/x/time/rate"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/client-go/util/workqueue"
	"k8s.io/utils/clock"

	"github.com/whystuck/whystuck/internal/cluster"
	"github.com/whystuck/whystuck/internal/cluster/kinds"
	"github.com/whystuck/whystuck/internal/cluster/model"
	"github.com/whystuck/whystuck/internal/diagnose"
	"github.com/whystuck/whystuck/internal/observe"
)

const (
	// samplesPerSecond bounds all reads of the logs of Ready pods.
	samplesPerSecond = 2
	// deniedPeriod is how long a namespace is left alone once a log in it has been refused. Each refusal is a line
	// in the audit log.
	deniedPeriod = 10 * time.Minute
	// longSweep is the number of waiting subjects beyond which the sweep never rests, and so has to be cheap.
	longSweep = 60
)

// depth is how much of a log is read.
type depth int

const (
	inFull depth = iota
	atAGlance
)

// sampler says when the logs of Ready pods are read. Its three queues share one pace evenly, so a long sweep delays
// neither what a verdict asks for nor a look after a change, and a noisy cluster is still swept.
type sampler struct {
	store *cluster.Store
	logs  *observe.Collector
	clock clock.PassiveClock
	// afterChange is how long after a change the logs are read, so that one read can show an error to have lasted.
	afterChange time.Duration

	pace    *rate.Limiter
	asked   workqueue.TypedInterface[observe.LogRequest]
	changed workqueue.TypedDelayingInterface[model.Key]
	sweep   workqueue.TypedDelayingInterface[model.Key]
	// swept holds the subjects that are in the sweep.
	swept sync.Map
	// deniedAt maps a namespace to when a log in it was last refused.
	deniedAt sync.Map
}

func newSampler(store *cluster.Store, logs *observe.Collector, grace time.Duration) *sampler {
	const margin = 8 * time.Second
	return &sampler{
		store: store, logs: logs, clock: clock.RealClock{}, afterChange: grace + margin, pace: rate.NewLimiter(samplesPerSecond, 1),
		asked: workqueue.NewTyped[observe.LogRequest](), changed: workqueue.NewTypedDelayingQueue[model.Key](), sweep: workqueue.NewTypedDelayingQueue[model.Key](),
	}
}

// Start implements manager.Runnable.
func (s *sampler) Start(ctx context.Context) error {
	go work(s.asked, func(request observe.LogRequest) { s.read(ctx, request) })
	go work(s.changed, func(key model.Key) { s.lookAfterChange(ctx, key) })
	go work(s.sweep, func(key model.Key) { s.lookInTurn(ctx, key) })
	<-ctx.Done()
	s.asked.ShutDown()
	s.changed.ShutDown()
	s.sweep.ShutDown()
	return nil
}

func work[T comparable](queue workqueue.TypedInterface[T], do func(T)) {
	for item, over := queue.Get(); !over; item, over = queue.Get() {
		do(item)
		queue.Done(item)
	}
}

// request takes what a verdict needs, and returns when the last log of a failing container was asked of its node. A nil
// sampler reads nothing.
func (s *sampler) request(ctx context.Context, needs []observe.LogRequest) (sentAt time.Time) {
	if s == nil {
		return sentAt
	}
	var urgent []observe.LogRequest
	for _, request := range needs {
		if request.Serving {
			s.asked.Add(request)
		} else {
			urgent = append(urgent, request)
		}
	}
	return s.logs.Request(ctx, urgent)
}

// judged puts a subject in the sweep, if it has pods that work.
func (s *sampler) judged(key model.Key, verdict diagnose.Verdict) {
	if s == nil || verdict.Standing != diagnose.Judged || !observe.MayHavePods(key) || (verdict.Health != diagnose.Working && verdict.Health != diagnose.Partial) {
		return
	}
	if _, known := s.swept.LoadOrStore(key, true); !known {
		s.sweep.Add(key)
	}
}

// noteRead takes note of a refusal.
func (s *sampler) noteRead(sample *observe.Sample) {
	if sample.Problem == observe.Denied {
		s.deniedAt.Store(sample.Request.Namespace, sample.ReadAt)
	}
}

// noteChange plans a look at whoever may have been calling what has changed.
func (s *sampler) noteChange(view *cluster.View, change cluster.Change) {
	if s == nil {
		return
	}
	if pod, isPod := change.New.(*model.Pod); isPod && pod.Ready() {
		if old, _ := change.Old.(*model.Pod); old == nil || !old.Ready() {
			s.changed.AddAfter(view.SubjectOf(pod).Key(), s.afterChange)
		}
		return
	}
	object := change.Objects()[0]
	if service, breaks := mayBreakCalls(change); breaks {
		for _, pod := range view.PodsDialling(service) {
			s.changed.AddAfter(view.SubjectOf(pod).Key(), s.afterChange)
		}
		// Callers that have the address from a ConfigMap or from their code come after those.
		s.changed.AddAfter(kinds.Namespaces.Key("", object.GetNamespace()), s.afterChange+time.Second)
	}
}

// mayBreakCalls also returns the Service in question, if there is one.
func mayBreakCalls(change cluster.Change) (model.Key, bool) {
	switch old := change.Old.(type) {
	case *corev1.Service:
		updated, _ := change.New.(*corev1.Service)
		return model.KeyOf(old), updated == nil || !equality.Semantic.DeepEqual(old.Spec, updated.Spec)
	case *model.EndpointSlice:
		updated, _ := change.New.(*model.EndpointSlice)
		return kinds.Services.Key(old.Namespace, old.Service), len(old.Ready) > 0 && (updated == nil || len(updated.Ready) == 0)
	default:
		return model.Key{}, kinds.NetworkPolicies.Holds(change.Objects()[0])
	}
}

func (s *sampler) lookAfterChange(ctx context.Context, key model.Key) {
	if !kinds.Namespaces.Is(key.GroupKind) {
		s.look(ctx, key, s.clock.Now().Add(-s.afterChange/2), inFull)
		return
	}
	for _, subject := range s.store.View().Subjects(key.Name) {
		if observe.MayHavePods(subject) {
			s.changed.Add(subject)
		}
	}
}

func (s *sampler) lookInTurn(ctx context.Context, key model.Key) {
	s.swept.Delete(key) // first, so that a pod which turns Ready meanwhile is not missed
	depth := inFull
	if s.sweep.Len() > longSweep {
		depth = atAGlance
	}
	if next := s.look(ctx, key, time.Time{}, depth); next > 0 {
		s.swept.Store(key, true)
		s.sweep.AddAfter(key, next)
	}
}

// look reads the replica that was read longest ago, unless that was since notBefore or within the minute. It returns when
// the next is due, or zero for a subject without one.
func (s *sampler) look(ctx context.Context, subject model.Key, notBefore time.Time, depth depth) time.Duration {
	pods, cache := observe.Replicas(s.store.View(), subject), s.logs.Cache()
	if len(pods) == 0 {
		return 0
	}
	if at, denied := s.deniedAt.Load(subject.Namespace); denied && s.clock.Since(at.(time.Time)) < deniedPeriod {
		return deniedPeriod
	}
	next := slices.MinFunc(pods, func(a, b *model.Pod) int { return cache.SampledAt(a).Compare(cache.SampledAt(b)) })
	for _, request := range observe.SamplesOf(next) {
		request.NotBefore, request.Glance = notBefore.Unix(), depth == atAGlance
		s.read(ctx, request)
	}
	return observe.SamplePeriod + time.Second
}

func (s *sampler) read(ctx context.Context, request observe.LogRequest) {
	if !s.logs.Cache().Sample(request).Answers(request, s.clock.Now()) && s.pace.Wait(ctx) == nil {
		s.logs.Request(ctx, []observe.LogRequest{request})
	}
}
