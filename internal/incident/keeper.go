package incident

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"time"

	"github.com/go-logr/logr"
	"k8s.io/utils/clock"

	"github.com/whystuck/whystuck/api/v1alpha1"
	"github.com/whystuck/whystuck/internal/cluster/model"
	"github.com/whystuck/whystuck/internal/recent"
	"github.com/whystuck/whystuck/internal/times"
)

const (
	// gather lets the victims of one cause open before it is told.
	gather = 2 * time.Second
	tick   = 500 * time.Millisecond
	// storeRetry follows a write that failed, and writesPerStep keeps a backlog from holding up a new outage.
	storeRetry    = 3 * time.Second
	writesPerStep = 50
	// maxIncidents is how many are kept, unless more than that are Active or owe a page.
	maxIncidents = 1000
)

// Archive stores Incidents.
type Archive interface {
	List(context.Context) ([]v1alpha1.Incident, error)
	// Put creates or replaces one, and fills in its metadata.
	Put(context.Context, *v1alpha1.Incident) error
	Delete(context.Context, *v1alpha1.Incident) error
}

// Options configure a Keeper.
type Options struct {
	// Namespace holds the Incidents. Those about no namespace of WatchNamespaces are another controller's.
	Namespace       string
	WatchNamespaces []string
	// History is how long a Resolved Incident is kept.
	History time.Duration
	// Rejudged is how soon after the start a fault that goes on has been found again.
	Rejudged  time.Duration
	Receivers []v1alpha1.Receiver
	// Changes returns what has changed around some Diagnoses, from a little before a time.
	Changes func([]*v1alpha1.Diagnosis, time.Time) []recent.Change
}

// Keeper turns what a Tracker sees into Incidents, and is the outbox of their pages. It is a Runnable for the leader.
//
// Its memory is the truth, and the stored objects follow. So an API server that refuses writes delays no page.
type Keeper struct {
	tracker *Tracker
	archive Archive
	options Options
	clock   clock.Clock
	log     logr.Logger
	// due is when to look at each cause that has changed, and started is when this process took over.
	due     map[string]time.Time
	started time.Time
	// backlog is set if the last step left Incidents unwritten only because it had written enough.
	backlog bool

	mutex sync.Mutex
	// records is by name, and active is by cause.
	records, active map[string]*record
	// revision counts the steps after which there may be another page.
	revision uint64
}

// NewKeeper returns a Keeper that knows of nothing.
func NewKeeper(tracker *Tracker, archive Archive, options Options, clock clock.Clock, log logr.Logger) *Keeper {
	return &Keeper{
		tracker: tracker, archive: archive, options: options, clock: clock, log: log,
		due: map[string]time.Time{}, records: map[string]*record{}, active: map[string]*record{},
	}
}

// Start runs until the context ends.
func (k *Keeper) Start(ctx context.Context) error {
	select {
	case <-k.tracker.loaded:
	case <-ctx.Done():
		return nil
	}
	for ctx.Err() == nil {
		pause := tick
		if err := k.Step(ctx); err != nil && ctx.Err() == nil {
			pause = storeRetry
			k.log.Error(err, "Cannot read the stored Incidents; retrying")
		}
		if k.backlog { // whose pages wait for it
			continue
		}
		select {
		case <-ctx.Done():
		case <-k.clock.After(pause):
		}
	}
	return nil
}

// Step does what is due. It fails only while the stored Incidents cannot be read. Calls must not overlap.
func (k *Keeper) Step(ctx context.Context) error {
	if k.started.IsZero() {
		if err := k.load(ctx); err != nil {
			return err
		}
	}
	now := k.clock.Now()
	for _, cause := range k.tracker.takeChanged() {
		k.due[cause] = times.Sooner(k.due[cause], now.Add(gather))
	}
	for cause, at := range k.due {
		if !now.Before(at) {
			delete(k.due, cause)
			k.follow(cause, now)
		}
	}
	k.backlog = k.store(ctx, now)
	k.prune(ctx, now)
	return nil
}

func (k *Keeper) load(ctx context.Context) error {
	stored, err := k.archive.List(ctx)
	if err != nil {
		return err
	}
	k.mutex.Lock()
	defer k.mutex.Unlock()
	k.started = k.clock.Now()
	slices.SortFunc(stored, func(a, b v1alpha1.Incident) int { return a.Spec.StartedAt.Compare(b.Spec.StartedAt.Time) })
	for i := range stored {
		r := k.adopt(&stored[i])
		if r == nil || !r.isActive() {
			continue
		}
		if earlier := k.active[r.Spec.Cause]; earlier != nil { // whose end could not be stored
			k.endUnseen(earlier, r.Spec.StartedAt.Time)
		}
		k.active[r.Spec.Cause], k.due[r.Spec.Cause] = r, k.started.Add(gather)
	}
	return nil
}

// adopt takes over a stored Incident, unless it is known or another controller's.
func (k *Keeper) adopt(stored *v1alpha1.Incident) *record {
	r := &record{Incident: stored, tried: true}
	watched := func(subject v1alpha1.Ref) bool { return model.KeyFor(subject).Within(k.options.WatchNamespaces) }
	if k.records[r.Name] != nil || (!IsTest(r) && !slices.ContainsFunc(r.Status.Subjects.Sample, watched)) {
		return nil
	}
	if IsTest(stored) && r.isActive() {
		k.endUnseen(r, k.clock.Now())
	}
	k.records[r.Name] = r
	k.revision++
	return r
}

// endUnseen ends an Incident for every audience that has no ending.
func (k *Keeper) endUnseen(r *record, at time.Time) {
	for i := range r.Status.Audiences {
		if audience := &r.Status.Audiences[i]; audience.Ending == nil {
			subscribe(audience, k.options.Receivers)
			audience.Ending = unseen(audience, at)
		}
	}
	r.endIfOver()
	r.dirty = true
}

// Test takes over an Incident from NewTest that someone has stored.
func (k *Keeper) Test(stored *v1alpha1.Incident) {
	k.mutex.Lock()
	defer k.mutex.Unlock()
	if stored.Status.State == v1alpha1.Active {
		k.adopt(stored)
	}
}

// Deleted takes note that a stored Incident is gone. It is stored again if it is Active, or owes a page.
func (k *Keeper) Deleted(name string) {
	k.mutex.Lock()
	defer k.mutex.Unlock()
	if r := k.records[name]; r != nil && (r.isActive() || (k.owes(r) && !IsTest(r))) {
		r.dirty = true
	} else {
		delete(k.records, name)
	}
}

// store writes the Incidents that have changed: first those that wait to be paged, the worst first. It reports whether
// more could be written at once.
func (k *Keeper) store(ctx context.Context, now time.Time) bool {
	k.mutex.Lock()
	defer k.mutex.Unlock()
	behind := k.where(func(r *record) bool { return r.dirty && !now.Before(r.retryAt) })
	urgency := func(r *record) int {
		if r.tried {
			return 0
		}
		return r.Status.Severity.Rank()
	}
	slices.SortFunc(behind, func(a, b *record) int {
		return cmp.Or(urgency(b)-urgency(a), a.Spec.StartedAt.Compare(b.Spec.StartedAt.Time))
	})
	for _, r := range behind[:min(len(behind), writesPerStep)] {
		written := r.DeepCopy()
		r.dirty = false
		err := k.unlocked(func() error { return k.archive.Put(ctx, written) })
		k.revision++
		if err != nil {
			k.log.Error(err, "Cannot store an Incident; its pages are sent all the same")
			for _, waiting := range behind { // since the next would fare no better, and might take as long to fail
				waiting.tried = true
			}
			r.dirty, r.retryAt = true, now.Add(storeRetry)
			return false
		}
		r.ObjectMeta, r.tried = written.ObjectMeta, true
	}
	return len(behind) > writesPerStep
}

// prune deletes the Incidents that are past their time, or the oldest beyond the limit.
func (k *Keeper) prune(ctx context.Context, now time.Time) {
	k.mutex.Lock()
	defer k.mutex.Unlock()
	excess := len(k.records) - maxIncidents
	expired := func(r *record) bool { return !now.Before(r.Status.EndedAt.Add(k.options.History)) }
	spare := k.where(func(r *record) bool {
		return r.Status.EndedAt != nil && (excess > 0 || expired(r)) && !k.owes(r) && !r.dirty && !now.Before(r.retryAt)
	})
	slices.SortFunc(spare, func(a, b *record) int { return a.Status.EndedAt.Compare(b.Status.EndedAt.Time) })
	for i, r := range spare[:min(len(spare), writesPerStep)] {
		if i >= excess && !expired(r) {
			return
		}
		deleted := r.DeepCopy()
		if err := k.unlocked(func() error { return k.archive.Delete(ctx, deleted) }); err != nil {
			k.log.Error(err, "Cannot delete an old Incident")
			r.retryAt = now.Add(time.Minute)
			return
		}
		delete(k.records, r.Name)
	}
}

func (k *Keeper) where(wanted func(*record) bool) (records []*record) {
	for _, r := range k.records {
		if wanted(r) {
			records = append(records, r)
		}
	}
	return records
}

// unlocked makes a request, during which pages can be taken and delivered.
func (k *Keeper) unlocked(request func() error) error {
	k.mutex.Unlock()
	defer k.mutex.Lock()
	return request()
}
