package controllers

import (
	"slices"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/utils/clock"
	"sigs.k8s.io/controller-runtime/pkg/controller/priorityqueue"

	"github.com/whystuck/whystuck/internal/cluster"
	"github.com/whystuck/whystuck/internal/cluster/kinds"
	"github.com/whystuck/whystuck/internal/cluster/model"
	"github.com/whystuck/whystuck/internal/observe"
	"github.com/whystuck/whystuck/internal/recent"
)

const (
	// settle gathers the burst of changes that one step of a rollout makes.
	settle = 100 * time.Millisecond
	// neighbourInterval is how often stuck subjects are judged again for changes to other objects.
	neighbourInterval = 3 * time.Second
)

// eventHandler turns changes of the view into subjects on the queue. It is a live.Listener.
type eventHandler struct {
	journal *recent.Journal
	store   *cluster.Store
	clock   clock.WithDelayedExecution
	// remembered lists the subjects that have Diagnoses, which the view may no longer hold.
	remembered func() []model.Key
	// namespaces are those watched, or none for all.
	namespaces []string
	readers    readers
	// sampler is nil where no logs are read.
	sampler *sampler

	mutex sync.Mutex
	// queue is nil until this process leads.
	queue      priorityqueue.PriorityQueue[model.Key]
	allPending bool
	expiries   map[model.Key]clock.Timer
}

// lead starts waking, with every subject.
func (h *eventHandler) lead(queue priorityqueue.PriorityQueue[model.Key]) {
	h.mutex.Lock()
	h.queue = queue
	h.mutex.Unlock()
	h.wakeAll()
}

func (h *eventHandler) leading() bool {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	return h.queue != nil
}

// Changed implements live.Listener.
func (h *eventHandler) Changed(change cluster.Change) {
	h.journal.Record(change, h.clock.Now())
	if h.renewed(change) || !h.leading() {
		return
	}
	h.markDirty(change.Invalidates())
	view := h.store.View()
	h.sampler.noteChange(view, change)
	for _, object := range change.Objects() {
		h.wake(ordinary, settle, affectedBy(view, object)...)
	}
}

// renewed reports whether a change only extends a Lease that had not run out. That wakes nobody: its end does.
func (h *eventHandler) renewed(change cluster.Change) bool {
	if kinds.ExpiryOf(change.New).IsZero() {
		return false
	}
	h.awaitExpiry(change.New)
	return h.clock.Now().Before(kinds.ExpiryOf(change.Old))
}

func (h *eventHandler) awaitExpiry(object model.Object) {
	key := model.KeyOf(object)
	h.mutex.Lock()
	defer h.mutex.Unlock()
	if timer := h.expiries[key]; timer != nil {
		timer.Stop()
	}
	h.expiries[key] = h.clock.AfterFunc(kinds.ExpiryOf(object).Sub(h.clock.Now()), func() {
		h.mutex.Lock()
		delete(h.expiries, key)
		h.mutex.Unlock()
		h.markDirty([]cluster.DependencyKey{cluster.OnObject(key)})
	})
}

func (h *eventHandler) markDirty(dependencies []cluster.DependencyKey) {
	if first := h.readers.markDirty(dependencies); first {
		h.clock.AfterFunc(neighbourInterval, func() { h.wake(deferred, 0, h.readers.collect()...) })
	}
}

// Relisted implements live.Listener. It wakes only the subjects that were judged while the kind could not be read.
func (h *eventHandler) Relisted(kind schema.GroupKind) {
	h.markDirty([]cluster.DependencyKey{cluster.OnSync(kind)})
}

// logRead wakes whoever a log may tell something new.
func (h *eventHandler) logRead(previous, latest *observe.Log) {
	callees := []model.Key{latest.Callee}
	if previous != nil && previous.Callee != latest.Callee {
		callees = append(callees, previous.Callee)
	}
	h.wakeAround(latest.Request.PodKey(), callees)
}

// sampled is logRead for a container that serves.
func (h *eventHandler) sampled(previous, latest *observe.Sample) {
	h.sampler.noteRead(latest)
	if latest.Request.Glance { // which showed nothing wrong, so it is news only if its own subject is in trouble
		if h.readers.has(latest.Subject) {
			h.wake(ordinary, settle, latest.Subject)
		}
		return
	}
	h.wakeAround(latest.Request.PodKey(), slices.Concat(previous.Callees(), latest.Callees()))
}

// wakeAround wakes the subject of a pod and, for each Service that it failed at, that Service, what is behind it, and
// whose call the pod may only have passed on.
func (h *eventHandler) wakeAround(pod model.Key, callees []model.Key) {
	view := h.store.View()
	concerned := []model.Object{h.store.Peek(pod)}
	for _, key := range callees {
		if service, exists := h.store.Peek(key).(*corev1.Service); exists {
			concerned = append(concerned, service)
			h.wake(ordinary, settle, view.Backends(service)...)
		}
		if key.Name != "" && h.sampler.logs.Cache().HasFailedCalls(pod.Namespace) {
			h.wake(deferred, neighbourInterval, view.SubjectsOf(model.AsObjects(view.PodsDialling(key)))...)
		}
	}
	for _, object := range concerned {
		if object != nil {
			h.markDirty(cluster.Change{Old: object, New: object}.Invalidates())
			h.wake(ordinary, settle, view.SubjectsOf([]model.Object{object})...)
		}
	}
}

// CoverageChanged implements live.Listener.
func (h *eventHandler) CoverageChanged() {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	if h.queue != nil && !h.allPending {
		h.allPending = true
		h.clock.AfterFunc(settle, h.wakeAll)
	}
}

func (h *eventHandler) wakeAll() {
	h.mutex.Lock()
	h.allPending = false
	h.mutex.Unlock()
	view := h.store.View()
	for _, lease := range kinds.Leases.In(view, metav1.NamespaceSystem) { // a list tells of no change
		h.awaitExpiry(lease)
	}
	h.wake(ordinary, 0, slices.Concat(h.remembered(), view.Subjects(""))...)
}

func (h *eventHandler) wake(priority int, after time.Duration, keys ...model.Key) {
	if h.leading() {
		h.queue.AddWithOpts(priorityqueue.AddOpts{After: after, Priority: &priority}, slices.DeleteFunc(keys, h.unwatched)...)
	}
}

func (h *eventHandler) unwatched(key model.Key) bool { return !key.Within(h.namespaces) }
