package live

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/go-logr/logr"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/tools/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/whystuck/whystuck/internal/cluster"
	"github.com/whystuck/whystuck/internal/cluster/history"
	"github.com/whystuck/whystuck/internal/cluster/kinds"
)

const (
	firstRetry  = 250 * time.Millisecond
	outageRetry = 5 * time.Second
	deniedRetry = time.Minute
	// watchTimeout is long because a quiet watch of Events cannot be resumed, and has to start with a list.
	watchTimeout = 30 * time.Minute
)

var errBehind = errors.New("the watch fell behind, and the kind is being listed again")

// feed keeps one scope of the Store current. It is both the source and the store of a client-go Reflector.
type feed struct {
	target
	watcher *Watcher
	cancel  context.CancelFunc
	done    chan struct{}
	// tried is set once the scope has been read, or has failed. The watcher's mutex guards it.
	tried        bool
	failingSince time.Time
	// relist is set from when a watch ends in the ordinary way until the next one has begun.
	relist *relist
}

// maxRelistChanges bounds what a relist holds back. Beyond that, everything is judged again.
const maxRelistChanges = 2000

// relist collects what a new list changes. That is told once the scope can be read again.
type relist struct {
	changes []cluster.Change
}

func (r *relist) add(change cluster.Change) {
	if !r.overflowed() {
		r.changes = append(r.changes, change)
	}
}

func (r *relist) overflowed() bool { return len(r.changes) > maxRelistChanges }

// fellBehind reports whether a watch has ended without any failure of the server.
func fellBehind(problem error) bool {
	return errors.Is(problem, errBehind) || apierrors.IsResourceExpired(problem) || apierrors.IsGone(problem)
}

func (f *feed) run(ctx context.Context) {
	defer close(f.done)
	quiet := logr.Discard() // the watcher logs each change of coverage once
	ctx = logr.NewContext(ctx, quiet)
	reflector := cache.NewReflectorWithOptions(
		cache.ToListWatcherWithWatchListSemantics(&cache.ListWatch{ListWithContextFunc: f.list, WatchFuncWithContext: f.watch}, f),
		nil, f, cache.ReflectorOptions{
			Name: kinds.Describe(f.scope()), Logger: &quiet, MinWatchTimeout: watchTimeout,
			Backoff: &wait.Backoff{Duration: firstRetry, Factor: 2, Jitter: 0.2, Steps: 5, Cap: outageRetry},
		})
	for delay := firstRetry; ctx.Err() == nil; delay *= 2 {
		began := time.Now()
		err := reflector.ListAndWatchWithContext(ctx)
		if ctx.Err() != nil {
			return
		}
		f.watcher.cover(f, cmp.Or(err, errBehind))
		switch {
		case err == nil && time.Since(began) > outageRetry:
			delay = firstRetry
		case apierrors.IsForbidden(err) && f.resource.Optional:
			f.watcher.rights.await(ctx, f.target)
			delay = min(delay, deniedRetry)
		case apierrors.IsForbidden(err) || apierrors.IsNotFound(err):
			delay = min(delay, deniedRetry)
		default:
			delay = min(delay, outageRetry)
		}
		pause(ctx, wait.Jitter(delay, 0.2))
	}
}

// list loads the Store itself, and gives the Reflector nothing to hold.
func (f *feed) list(ctx context.Context, _ metav1.ListOptions) (runtime.Object, error) {
	how := loading{pageSize: watcherPageSize, progress: func(int) {}}
	if f.relist != nil {
		how.changed = f.relist.add
	}
	version, err := f.watcher.api.load(ctx, f.watcher.store, f.target, how)
	return &metav1.List{ListMeta: metav1.ListMeta{ResourceVersion: version}}, err
}

// watch is where a scope becomes known: what can be listed and not watched would go stale unnoticed.
func (f *feed) watch(ctx context.Context, options metav1.ListOptions) (watch.Interface, error) {
	source, err := f.watcher.api.source(f.resource, f.namespace)
	if err != nil {
		return nil, err
	}
	stream, err := source.WatchWithContext(ctx, options)
	if ctx.Err() == nil {
		f.watcher.cover(f, err)
	}
	return stream, err
}

// IsWatchListSemanticsUnSupported keeps the Reflector from streaming its list, which it would collect in a second store.
func (*feed) IsWatchListSemanticsUnSupported() bool { return true }

// Add implements cache.ReflectorStore.
func (f *feed) Add(object any) error { return f.Update(object) }

// Update implements cache.ReflectorStore.
func (f *feed) Update(object any) error {
	if raw, ok := object.(runtime.Object); ok {
		f.watcher.changed(f.resource, f.watcher.store.Put(f.resource, raw, time.Now()))
	}
	return nil
}

// Delete implements cache.ReflectorStore.
func (f *feed) Delete(object any) error {
	raw, ok := object.(client.Object)
	if !ok {
		return nil
	}
	store, key, uid := f.watcher.store, f.resource.Key(raw.GetNamespace(), raw.GetName()), raw.GetUID()
	change, retained := store.Retain(f.resource, raw, time.Now())
	if retained {
		time.AfterFunc(kinds.JobRetention, func() { f.watcher.changed(f.resource, store.Release(key, uid)) })
	} else {
		change = store.Delete(f.resource, raw)
	}
	f.watcher.changed(f.resource, change)
	return nil
}

// Replace implements cache.ReflectorStore. The list has done its work.
func (*feed) Replace([]any, string) error { return nil }

// Resync implements cache.ReflectorStore. There is no resync.
func (*feed) Resync() error { return nil }

// noteOutage tells the Store how long the feed has been cut off, once that is over.
func (f *feed) noteOutage(problem error) {
	switch {
	case problem != nil && f.failingSince.IsZero():
		f.failingSince = time.Now()
	case problem == nil && !f.failingSince.IsZero():
		f.watcher.store.NoteDisconnection(history.Disconnection{Began: f.failingSince, Ended: time.Now()})
		f.failingSince = time.Time{}
	}
}

func (f *feed) stop() {
	f.cancel()
	<-f.done
	f.watcher.store.Drop(f.scope())
}
