package controllers

import (
	"slices"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/util/workqueue"

	"github.com/whystuck/whystuck/internal/cluster"
	"github.com/whystuck/whystuck/internal/diagnose"
	"github.com/whystuck/whystuck/internal/publish"
)

const (
	// settle gathers the burst of changes that one step of a rollout makes.
	settle = 100 * time.Millisecond
	// neighbourPace is how often stuck subjects are judged again for changes to other objects.
	neighbourPace = 3 * time.Second
)

// waker turns changes of the view into subjects on the queue. It is a live.Listener.
type waker struct {
	store     *cluster.Store
	publisher *publish.Publisher
	// namespaces are those watched, or none for all.
	namespaces []string

	mutex sync.Mutex
	// queue is nil until this process leads.
	queue workqueue.TypedDelayingInterface[cluster.Key]
	// reads holds, for each subject in trouble, the scopes that its verdict rests on.
	reads map[cluster.Key][]cluster.Scope
	// stirred are the scopes that have changed since those subjects were last woken.
	stirred    sets.Set[cluster.Scope]
	allPending bool
}

// lead starts waking, with every subject.
func (w *waker) lead(queue workqueue.TypedDelayingInterface[cluster.Key]) {
	w.mutex.Lock()
	w.queue, w.reads, w.stirred = queue, map[cluster.Key][]cluster.Scope{}, sets.New[cluster.Scope]()
	w.mutex.Unlock()
	w.wakeAll()
}

// Changed implements live.Listener.
func (w *waker) Changed(change cluster.Change) {
	if !w.stir(change) {
		return
	}
	subjects := sets.New[cluster.Key]()
	w.store.Read(func(view *cluster.View) {
		for _, object := range []cluster.Object{change.Old, change.New} {
			if object != nil {
				affectedBy(view, object, subjects)
			}
		}
	})
	for key := range subjects {
		w.wake(key, settle)
	}
}

// CoverageChanged implements live.Listener.
func (w *waker) CoverageChanged() {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	if w.queue != nil && !w.allPending {
		w.allPending = true
		time.AfterFunc(settle, w.wakeAll)
	}
}

func (w *waker) remember(key cluster.Key, verdict diagnose.Verdict) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	// A namespace that waits for its pods has no result, and is in no other way tied to them.
	if len(verdict.Results) > 0 || len(verdict.Ignored) > 0 || len(verdict.Complaints) > 0 || verdict.Leaving {
		w.reads[key] = verdict.Read
	} else {
		delete(w.reads, key)
	}
}

// stir notes the scope of a change, and reports whether this process leads.
func (w *waker) stir(change cluster.Change) bool {
	object := change.New
	if object == nil {
		object = change.Old
	}
	w.mutex.Lock()
	defer w.mutex.Unlock()
	if _, isEvent := object.(*cluster.Event); w.queue != nil && !isEvent { // an Event tells only of its own object
		if len(w.stirred) == 0 {
			time.AfterFunc(neighbourPace, w.wakeStirred)
		}
		scope := cluster.KeyOf(object).Scope
		w.stirred.Insert(scope, scope.Everywhere())
	}
	return w.queue != nil
}

func (w *waker) wakeStirred() {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	for key, scopes := range w.reads {
		if w.stirred.HasAny(scopes...) {
			w.wake(key, 0)
		}
	}
	clear(w.stirred)
}

func (w *waker) wakeAll() {
	w.mutex.Lock()
	w.allPending = false
	w.mutex.Unlock()
	subjects := w.publisher.Subjects()
	w.store.Read(func(view *cluster.View) { subjects = append(subjects, view.Subjects("")...) })
	for _, key := range subjects {
		w.wake(key, 0)
	}
}

func (w *waker) wake(key cluster.Key, after time.Duration) {
	namespace := key.Namespace
	if key.GroupKind == cluster.Namespaces.GroupKind() {
		namespace = key.Name
	}
	if len(w.namespaces) == 0 || slices.Contains(w.namespaces, namespace) {
		w.queue.AddAfter(key, after)
	}
}
