package lifecycle

import (
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"github.com/whystuck/whystuck/api/v1alpha1"
	"github.com/whystuck/whystuck/internal/times"
)

// eventLifetime is how long the API server keeps an Event, and so how long its name is taken.
const eventLifetime = time.Hour

// Options are the same for every episode.
type Options struct {
	Grace, Patience time.Duration
	// Retention is how long a Resolved Diagnosis is kept.
	Retention time.Duration
	// Started is when this process took over.
	Started time.Time
	// Labels are the keys of those that whystuck sets on a Diagnosis.
	Labels []string
}

// sameLabels leaves out those that others have added.
func (o Options) sameLabels(a, b *v1alpha1.Diagnosis) bool {
	return !slices.ContainsFunc(o.Labels, func(key string) bool {
		first, inA := a.Labels[key]
		second, inB := b.Labels[key]
		return inA != inB || first != second
	})
}

// Decision is the outcome of one step.
type Decision struct {
	// Episode holds whether or not the action succeeds. Commit takes it on from there.
	Episode Episode
	Action  Action
	// RequeueAt is when to take another step though nothing changes, or zero.
	RequeueAt time.Time
	// Forget is set once nothing need be remembered of the episode.
	Forget bool
}

// Next takes an episode one step. After a Resolve or a Delete, there may be another to take at once.
func Next(episode Episode, reason v1alpha1.Reason, observation Observation, options Options) Decision {
	s := &step{Episode: episode, Observation: observation, Options: options, reason: reason, fault: observation.faultOf(reason)}
	s.deadline.now = observation.now
	var decision Decision
	if s.IsOpen() {
		decision.Action = s.follow()
	} else if decision.Action = s.await(); decision.Action.Verb == None {
		decision.Action, decision.Forget = s.expire()
	}
	decision.Episode, decision.RequeueAt = s.Episode, s.deadline.next
	return decision
}

// step is one call of Next. Its Episode is a copy.
type step struct {
	Episode
	Observation
	Options
	reason v1alpha1.Reason
	// fault is nil if the reason has none now.
	fault    *fault
	deadline deadline
}

func (s *step) reached(moment time.Time) bool { return s.deadline.reached(moment) }

// deadline remembers the first moment that was asked about and has not come.
type deadline struct{ now, next time.Time }

func (d *deadline) reached(moment time.Time) bool {
	if !d.now.Before(moment) {
		return true
	}
	d.next = times.Sooner(d.next, moment)
	return false
}

// expire deletes a Resolved Diagnosis at the end of its retention.
func (s *step) expire() (action Action, forget bool) {
	if s.Diagnosis == nil {
		return Action{}, s.firstSeen.IsZero()
	}
	resolvedAt := ptr.Deref(s.Diagnosis.Status.ResolvedAt, metav1.NewTime(s.writtenAt)).Time
	switch {
	case !s.reached(resolvedAt.Add(s.Retention)):
		return Action{}, false
	case !s.Deleted:
		return Action{Verb: Delete, Diagnosis: s.Diagnosis}, false
	default:
		namesAreFree := s.Diagnosis.Status.Resolution == v1alpha1.SubjectDeleted || s.reached(resolvedAt.Add(eventLifetime))
		return Action{}, namesAreFree && s.firstSeen.IsZero()
	}
}
