package publish

import (
	"context"
	"maps"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/whystuck/whystuck/api/v1alpha1"
	"github.com/whystuck/whystuck/internal/diagnose"
	"github.com/whystuck/whystuck/internal/diagnose/check"
)

const (
	// eventLifetime is how long the API server keeps an Event, and so how long its name is taken.
	eventLifetime = time.Hour
	// capRetry is how often a Diagnosis that found no room asks again.
	capRetry = 30 * time.Second
)

// episode is one reason on one subject, from when it is first seen until it is forgotten.
type episode struct {
	// diagnosis is as it was last written. It is nil until the episode opens.
	diagnosis *v1alpha1.Diagnosis
	// deleted and edited are set when the stored object is no longer that.
	deleted, edited bool
	writtenAt       time.Time
	// detail is nil after a restart.
	detail  *string
	once    bool
	dropped bool

	// firstSeen is when the reason began to appear in verdicts; absentSince when it ceased to;
	// and clearSince when all others ceased to as well.
	firstSeen, absentSince, clearSince time.Time
}

func (e *episode) active() bool {
	return e.diagnosis != nil && e.diagnosis.Status.State == v1alpha1.Active
}

// admit starts an episode for each new reason. A result that says less than an open Diagnosis already does is put
// down to that one.
func (t *turn) admit() {
	t.verdict.Results = slices.Clone(t.verdict.Results)
	for i, result := range t.verdict.Results {
		reason := result.Diagnosis.Spec.Reason
		switch known := t.knownCause(result); {
		case known != nil && (t.episodes[reason] == nil || !t.episodes[reason].active()):
			t.verdict.Results[i].Diagnosis = known
		case t.episodes[reason] == nil:
			t.episodes[reason] = &episode{}
		}
	}
}

// knownCause returns the Active Diagnosis that explains a result, though its proof is out of sight: the Event that
// showed it has expired, or a kind that it rests on cannot be read.
func (t *turn) knownCause(result diagnose.Result) *v1alpha1.Diagnosis {
	for _, reason := range slices.Sorted(maps.Keys(t.episodes)) {
		e := t.episodes[reason]
		if !e.active() || t.result(reason) != nil {
			continue
		}
		unexplained := result.Diagnosis.Spec.Reason == v1alpha1.Unexplained
		if slices.Contains(result.YieldsTo, reason) || unexplained && restsOnAny(e.diagnosis, t.verdict.Unread) {
			return e.diagnosis
		}
	}
	return nil
}

func (t *turn) result(reason v1alpha1.Reason) *diagnose.Result {
	if at := slices.IndexFunc(t.verdict.Results, func(r diagnose.Result) bool { return r.Diagnosis.Spec.Reason == reason }); at >= 0 {
		return &t.verdict.Results[at]
	}
	return nil
}

// advance takes an episode one step. An Event that is owed goes out before the state that owes it can change.
func (t *turn) advance(ctx context.Context, reason v1alpha1.Reason) error {
	e, result := t.episodes[reason], t.result(reason)
	if result != nil {
		e.once = result.Once
	}
	if err := t.announce(ctx, e); err != nil {
		return err
	}
	if e.active() {
		if err := t.follow(ctx, e, result); err != nil {
			return err
		}
	}
	if !e.active() {
		if err := t.await(ctx, e, result); err != nil {
			return err
		}
	}
	if err := t.announce(ctx, e); err != nil {
		return err
	}
	forget, err := t.expire(ctx, e)
	if forget {
		delete(t.episodes, reason)
	}
	return err
}

// await opens an episode once its result counts.
func (t *turn) await(ctx context.Context, e *episode, result *diagnose.Result) error {
	if result == nil {
		// A pod that is made anew again and again has gaps in its trouble.
		e.absentSince = orNow(e.absentSince, t.now)
		if !e.firstSeen.IsZero() && t.reached(e.absentSince.Add(t.options.Grace)) {
			e.firstSeen = time.Time{}
		}
		return nil
	}
	e.firstSeen, e.absentSince = orNow(e.firstSeen, t.now), time.Time{}
	// Kinds arrive by separate watches, so a moment's disagreement between old objects can look like an old fault.
	inherited := result.Due.Before(t.started) && e.firstSeen.Before(t.started.Add(t.options.Grace))
	if !result.Counts(t.now) || !inherited && !t.reached(e.firstSeen.Add(t.options.Grace/2)) {
		return nil
	}
	if t.verdict.Interrupted && !t.reached(check.Latest(result.Due, e.firstSeen).Add(t.options.Patience)) {
		return nil // what cannot be read just now may hold the real cause
	}

	opened := t.compose(*result)
	if e.diagnosis != nil && e.diagnosis.Status.ResolvedAt != nil && !opened.Status.Since.After(e.diagnosis.Status.Since.Time) {
		// Events are named by the start of their episode, which must therefore be new.
		opened.Status.Since = metav1.NewTime(check.Latest(e.diagnosis.Status.ResolvedAt.Time, e.diagnosis.Status.Since.Add(time.Second)))
	}
	if !t.metrics.reserve(opened) {
		if !e.dropped {
			t.metrics.dropped.Inc()
		}
		e.dropped = true
		t.callAt(t.now.Add(capRetry))
		return nil
	}
	if err := t.save(ctx, e, opened); err != nil {
		t.metrics.release(opened)
		return err
	}
	e.detail, e.dropped, e.clearSince = &result.Detail, false, time.Time{}
	t.metrics.opened.WithLabelValues(string(opened.Spec.Reason), string(opened.Status.Severity)).Inc()
	return nil
}

// follow keeps an Active Diagnosis up to date, or ends it.
func (t *turn) follow(ctx context.Context, e *episode, result *diagnose.Result) error {
	uid, stored := t.verdict.Subject.UID, e.diagnosis.Status.SubjectUID
	switch {
	case t.verdict.Standing == diagnose.Gone || uid != "" && stored != "" && uid != stored:
		return t.resolve(ctx, e, v1alpha1.SubjectDeleted)
	case slices.Contains(t.verdict.Ignored, e.diagnosis.Spec.Reason):
		return t.resolve(ctx, e, v1alpha1.Ignored)
	case t.verdict.Standing == diagnose.Blind || restsOnAny(e.diagnosis, t.verdict.Unread):
		e.absentSince, e.clearSince = time.Time{}, time.Time{}
		return t.restore(ctx, e)
	case result == nil && t.verdict.Leaving:
		return t.resolve(ctx, e, v1alpha1.SubjectDeleted)
	}

	others := slices.DeleteFunc(slices.Clone(t.verdict.Results), func(r diagnose.Result) bool { return r.Heals || r.Diagnosis.Spec.Reason == e.diagnosis.Spec.Reason })
	superseded := slices.ContainsFunc(others, func(r diagnose.Result) bool { return r.Counts(t.now) })
	if result != nil && (!result.Heals || !superseded) {
		e.absentSince, e.clearSince = time.Time{}, time.Time{}
		if result.Counts(t.now) && result.Diagnosis != e.diagnosis {
			return t.refresh(ctx, e, *result)
		}
		return t.restore(ctx, e)
	}

	e.absentSince, e.clearSince = orNow(e.absentSince, t.now), orNow(e.clearSince, t.now)
	switch {
	case superseded:
		if t.reached(e.absentSince.Add(t.options.Grace)) {
			return t.resolve(ctx, e, v1alpha1.Superseded)
		}
	case len(others) > 0: // pods are starting, and may yet fail in another way
		e.clearSince = time.Time{}
		if t.reached(e.absentSince.Add(t.options.Grace + t.options.Patience)) {
			return t.resolve(ctx, e, v1alpha1.Recovered)
		}
	case t.reached(e.clearSince.Add(t.options.Grace)):
		return t.resolve(ctx, e, v1alpha1.Recovered)
	}
	return t.restore(ctx, e)
}

func (t *turn) resolve(ctx context.Context, e *episode, resolution v1alpha1.Resolution) error {
	resolved := e.diagnosis.DeepCopy()
	resolved.Status.State, resolved.Status.Resolution = v1alpha1.Resolved, resolution
	resolved.Status.ResolvedAt = new(metav1.NewTime(t.now.Truncate(time.Second)))
	if err := t.save(ctx, e, resolved); err != nil {
		return err
	}
	e.firstSeen = time.Time{}
	t.metrics.resolved.WithLabelValues(string(resolved.Spec.Reason), string(resolution)).Inc()
	return nil
}

// expire deletes a Resolved Diagnosis at the end of its retention, and reports whether the episode can be forgotten.
func (t *turn) expire(ctx context.Context, e *episode) (bool, error) {
	if e.active() || e.diagnosis == nil {
		return e.diagnosis == nil && e.firstSeen.IsZero(), nil
	}
	resolvedAt := e.writtenAt
	if at := e.diagnosis.Status.ResolvedAt; at != nil {
		resolvedAt = at.Time
	}
	if !t.reached(resolvedAt.Add(t.options.Retention)) {
		return false, t.restore(ctx, e)
	}
	if err := t.remove(ctx, e); err != nil {
		return false, err
	}
	ended := e.diagnosis.Status.Resolution == v1alpha1.SubjectDeleted || t.reached(resolvedAt.Add(eventLifetime))
	return ended && e.firstSeen.IsZero(), nil
}

func orNow(moment, now time.Time) time.Time {
	if moment.IsZero() {
		return now
	}
	return moment
}
