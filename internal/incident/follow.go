package incident

import (
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/api/equality"

	"github.com/whystuck/whystuck/api/v1alpha1"
	"github.com/whystuck/whystuck/internal/times"
)

// follow brings the Incident of a cause up to date, and opens one if need be.
func (k *Keeper) follow(cause string, now time.Time) {
	k.mutex.Lock()
	defer k.mutex.Unlock()
	k.revision++
	members, departed := k.tracker.take(cause)
	if k.active[cause] != nil && startOver(members, departed) {
		k.advance(cause, nil, departed, now)
		departed = nil
	}
	k.advance(cause, members, departed, now)
}

// startOver reports whether each member has just superseded itself, as a CronJob does whose run fails in a new way.
// That is another outage, though it has the label of the last.
func startOver(members, departed []*member) bool {
	return len(members) > 0 && !slices.ContainsFunc(members, func(m *member) bool {
		return !slices.ContainsFunc(departed, func(left *member) bool {
			return left.diagnosis.Name == m.diagnosis.Name && left.ending.Resolution == v1alpha1.Superseded
		})
	})
}

func (k *Keeper) advance(cause string, members, departed []*member, now time.Time) {
	r, lastEnd := k.active[cause], k.lastEnd(cause)
	members = slices.Concat(members, slices.DeleteFunc(departed, func(left *member) bool { return left.found && !k.isNews(left, r, lastEnd, now) }))
	slices.SortStableFunc(members, byRoot)
	isNew := r == nil
	if isNew && len(members) == 0 {
		return
	}
	if isNew {
		first := slices.MinFunc(members, func(a, b *member) int { return a.diagnosis.Status.Since.Compare(b.diagnosis.Status.Since.Time) })
		r = newRecord(k.options.Namespace, members, times.Latest(first.diagnosis.Status.Since.Time, lastEnd))
		k.records[r.Name], k.active[cause] = r, r
	}
	before := r.Status.DeepCopy()
	if len(members) > 0 {
		r.admit(members)
		for _, change := range k.options.Changes(diagnosesOf(members), r.Spec.StartedAt.Time) {
			r.note(v1alpha1.EntryChanged, change.At, &change.Object, change.String())
		}
	}
	divided := r.divide(members)
	for i := range r.Status.Audiences {
		audience, own := &r.Status.Audiences[i], divided[i]
		if len(own) > 0 {
			inform(audience, own, headlineFor(own, members), r.Spec.StartedAt.Time)
		}
		k.conclude(r, audience, own, now)
	}
	if isNew {
		r.inherit(members, now)
	}
	if r.endIfOver(); !r.isActive() {
		delete(k.active, cause)
	}
	r.dirty = r.dirty || !equality.Semantic.DeepEqual(before, &r.Status)
}

// lastEnd returns when the latest Incident of a cause ended, or zero.
func (k *Keeper) lastEnd(cause string) (end time.Time) {
	for _, r := range k.records {
		if r.Spec.Cause == cause && r.Status.EndedAt != nil {
			end = times.Latest(end, r.Status.EndedAt.Time)
		}
	}
	return end
}

// isNews reports whether a Diagnosis that had ended before this process took over is in no Incident that has ended.
func (k *Keeper) isNews(left *member, active *record, lastEnd, now time.Time) bool {
	ended := left.ending.At.Time
	if active != nil {
		return ended.After(lastEnd) && !ended.Before(active.Spec.StartedAt.Time)
	}
	mayBePruned := now.Sub(ended) >= k.options.History || len(k.records) >= maxIncidents
	return left.Recorded && ended.After(lastEnd) && !mayBePruned
}

// conclude says whether the outage goes on for an audience, and if not, how it ended.
func (k *Keeper) conclude(r *record, audience *v1alpha1.Audience, own []*member, now time.Time) {
	if slices.ContainsFunc(own, func(m *member) bool { return m.ending == nil }) {
		resume(audience)
	}
	if audience.Ending != nil {
		return
	}
	subscribe(audience, k.options.Receivers)
	switch rejudged := k.started.Add(k.options.Rejudged); {
	case slices.ContainsFunc(own, func(m *member) bool { return m.ending == nil }):
	case len(own) > 0:
		last := slices.MaxFunc(own, func(a, b *member) int { return lastWord(a.ending, b.ending) })
		audience.Ending = new(*last.ending)
		if last.Outlived != nil && r.sawRecovery() { // a CronJob that has yet to run casts no doubt on that
			audience.Ending.Resolution = v1alpha1.Recovered
		}
		if audience.Ending.Resolution == v1alpha1.Superseded {
			audience.Ending.Successor = k.tracker.successor(audience.Ending.Subject)
		}
	case now.Before(rejudged): // its Diagnoses may be among those that the cap keeps from being stored
		k.due[r.Spec.Cause] = rejudged
	default:
		audience.Ending = unseen(audience, now)
	}
}

// unseen is the ending of an audience whose Diagnoses are gone without a word.
func unseen(audience *v1alpha1.Audience, at time.Time) *v1alpha1.Ending {
	ending := &v1alpha1.Ending{At: stamp(at), Resolution: v1alpha1.Ignored, Subject: alertOf(audience).Root}
	if len(audience.Subjects.Sample) > 0 {
		ending.Subject = audience.Subjects.Sample[0]
	}
	return ending
}
