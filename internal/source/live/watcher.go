package live

import (
	"context"
	"errors"
	"slices"
	"sync"

	"github.com/go-logr/logr"

	"github.com/whystuck/whystuck/internal/cluster"
)

var errStarting = errors.New("not yet listed")

// Listener hears what a Watcher does to its Store. Its methods are called from many goroutines, and must not block.
type Listener interface {
	// Changed is called for each object that a watch changes.
	Changed(cluster.Change)
	// CoverageChanged is called when a scope becomes known or unknown. Anything in it may have changed.
	CoverageChanged()
}

// Watcher keeps a Store current. A kind that cannot be read is marked so, retried, and holds up no other.
type Watcher struct {
	api        *API
	store      *cluster.Store
	namespaces []string
	listener   Listener
	log        logr.Logger
	recheck    chan struct{}
	synced     chan struct{}

	mutex sync.Mutex
	feeds map[cluster.Scope]*feed
}

// NewWatcher watches the given namespaces, or all if there are none.
func (a *API) NewWatcher(store *cluster.Store, namespaces []string, listener Listener, log logr.Logger) *Watcher {
	return &Watcher{
		api: a, store: store, namespaces: namespaces, listener: listener, log: log,
		recheck: make(chan struct{}, 1), synced: make(chan struct{}), feeds: map[cluster.Scope]*feed{},
	}
}

// Synced is closed once every kind has been read or found unreadable.
func (w *Watcher) Synced() <-chan struct{} { return w.synced }

// NeedLeaderElection is false, so that a standby's view is warm.
func (*Watcher) NeedLeaderElection() bool { return false }

// Start is Run for a controller-runtime manager.
func (w *Watcher) Start(ctx context.Context) error {
	w.Run(ctx)
	return nil
}

// Run watches until the context ends.
func (w *Watcher) Run(ctx context.Context) {
	markSynced := sync.OnceFunc(func() { close(w.synced) })
	for {
		// A feed that has just been tried may have brought new kinds, so the order of these matters.
		tried := w.allTried()
		if started := w.adjustFeeds(ctx); tried && !started {
			markSynced()
		}
		select {
		case <-w.recheck:
		case <-ctx.Done():
			for _, f := range w.feeds {
				<-f.done
			}
			return
		}
	}
}

// wanted adds to the built-in kinds those of KubeFed that are installed.
func (w *Watcher) wanted() (all []target, certain bool) {
	var optional []*cluster.Resource
	w.store.Read(func(view *cluster.View) {
		optional = slices.DeleteFunc(append(kubeFedKinds(), view.FederatedKinds()...), func(r *cluster.Resource) bool {
			return cluster.Definitions.Get(view, "", r.GroupResource().String()) == nil
		})
		_, unread := view.Consulted()
		certain = !slices.ContainsFunc(unread, view.Failing)
	})
	return targets(slices.Concat(cluster.BuiltIn, optional), w.namespaces), certain
}

func (w *Watcher) adjustFeeds(ctx context.Context) (started bool) {
	wanted, certain := w.wanted()
	var obsolete []*feed
	w.mutex.Lock()
	for scope, f := range w.feeds {
		if certain && !slices.ContainsFunc(wanted, func(t target) bool { return t.scope() == scope }) {
			obsolete = append(obsolete, f)
			delete(w.feeds, scope)
		}
	}
	for _, t := range wanted {
		if w.feeds[t.scope()] == nil {
			feedContext, cancel := context.WithCancel(ctx)
			f := &feed{target: t, watcher: w, cancel: cancel, done: make(chan struct{})}
			w.feeds[t.scope()], started = f, true
			w.store.Cover(t.scope(), errStarting)
			go f.run(feedContext)
		}
	}
	w.mutex.Unlock()
	for _, f := range obsolete {
		f.stop()
		w.listener.CoverageChanged()
	}
	return started
}

func (w *Watcher) allTried() bool {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	for _, f := range w.feeds {
		if !f.tried {
			return false
		}
	}
	return true
}

func (w *Watcher) cover(f *feed, problem error) {
	if f.resource == cluster.Leases.Resource {
		f.noteOutage(problem)
	}
	changed := w.store.Cover(f.scope(), problem)
	w.mutex.Lock()
	first := !f.tried
	f.tried = true
	w.mutex.Unlock()
	switch {
	case !changed && !first:
		return
	case problem != nil:
		w.log.Info("Cannot read a kind; nothing that rests on it is opened or resolved", "scope", f.scope().String(), "problem", problem.Error())
	case !first:
		w.log.Info("Can read a kind again", "scope", f.scope().String())
	}
	w.listener.CoverageChanged()
	w.lookAtKinds()
}

func (w *Watcher) changed(change *cluster.Change) {
	if change == nil {
		return
	}
	w.listener.Changed(*change)
	for _, object := range []cluster.Object{change.Old, change.New} {
		if _, announces := object.(*cluster.TypeConfig); announces || object != nil && cluster.Definitions.Holds(object) {
			w.lookAtKinds()
		}
	}
}

func (w *Watcher) lookAtKinds() {
	select {
	case w.recheck <- struct{}{}:
	default:
	}
}
