package lifecycle

import (
	"cmp"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/api/equality"

	"github.com/whystuck/whystuck/api/v1alpha1"
	"github.com/whystuck/whystuck/internal/diagnose/framework"
)

// minUpdateInterval is the least time between writes that change only counts, sampled pods or wording.
const minUpdateInterval = 5 * time.Minute

// These take the place of remedies that would no longer help.
const (
	whenRelieved  = "Nothing for now. What it waited for is back, and it will try again by itself; deleting its pods skips the back-off."
	whenOvertaken = "What it failed on is no longer as it was. Run it again, or wait for its next run."
	whenNotSeen   = "Nothing for now. This cause is no longer seen, and whystuck is waiting to see the subject work."
)

// IsWithdrawn reports whether the remedies of a Diagnosis have given way to one of those.
func IsWithdrawn(diagnosis *v1alpha1.Diagnosis) bool {
	remedies := diagnosis.Status.Remedies
	return len(remedies) == 1 && slices.Contains([]string{whenRelieved, whenOvertaken, whenNotSeen}, remedies[0].Description)
}

// refresh is the step of an Active episode. It writes a change of substance at once, and any other in its own time.
func (s *step) refresh() Action {
	advice := ""
	switch {
	case s.fault.Relieved:
		advice = whenRelieved
	case s.rejudges():
		advice = whenOvertaken
	}
	if advice != "" || s.fault.isProvisional() || (s.fault.Course == framework.Faded && s.isSameFailure()) {
		s.worseSince = time.Time{}
		return s.replaceRemedies(advice)
	}

	stored, fresh := &s.Diagnosis.Status, s.compose(s.fault)
	fresh.Status.Since, fresh.Status.Announced, fresh.Status.SettleSeconds = stored.Since, stored.Announced, stored.SettleSeconds
	if !s.confirmed(fresh) {
		return Action{}
	}
	sameMetadata := s.sameLabels(s.Diagnosis, fresh) && s.Diagnosis.Annotations[v1alpha1.AnnotationRevision] == s.fault.Revision
	unchanged := sameMetadata && equality.Semantic.DeepEqual(fresh.Status, *stored)
	sameSubstance := sameMetadata && s.written.fingerprint != nil && s.written.fingerprint.Equal(s.fault.Fingerprint)
	if unchanged || (sameSubstance && !s.reached(s.writtenAt.Add(minUpdateInterval))) {
		s.written = basisOf(s.fault.Result)
		return Action{}
	}
	return Action{Verb: Update, Diagnosis: fresh, basis: basisOf(s.fault.Result)}
}

// replaceRemedies asks for no write if there is no advice, or that is what is stored.
func (s *step) replaceRemedies(advice string) Action {
	remedies := []v1alpha1.Remedy{{Description: advice}}
	if advice == "" || slices.Equal(s.Diagnosis.Status.Remedies, remedies) {
		return Action{}
	}
	replaced := s.Diagnosis.DeepCopy()
	replaced.Status.Remedies = remedies
	return Action{Verb: Update, Diagnosis: replaced, basis: basis{identity: s.written.identity, since: s.written.since, past: s.written.past}}
}

// isSameFailure reports whether the fault is the past failure that has been written already.
func (s *step) isSameFailure() bool {
	at := s.fault.Diagnosis.Status.Since.Time
	return s.fault.Course.IsPast() && (at.Equal(s.written.since) || (s.written.since.IsZero() && at.Before(s.Started)))
}

// rejudges reports whether the fault would give another cause to a past failure that has been put down to some other
// object. The cluster has changed, and the failure has not.
func (s *step) rejudges() bool {
	culprit := s.Diagnosis.Status.Culprit
	blamesAnother := culprit != nil && culprit.Object != s.Diagnosis.Spec.Subject
	foundRoot := s.fault.Via != nil && s.Diagnosis.Status.CausedBy == nil
	newCause := !s.fault.AwaitsLog && !s.fault.inferred && s.fault.Cause() != CauseOf(s.Diagnosis)
	return s.isSameFailure() && blamesAnother && !foundRoot && newCause
}

// confirmed holds back a change that would be announced, until it has lasted: the last ready pod may only have blinked.
func (s *step) confirmed(fresh *v1alpha1.Diagnosis) bool {
	wait := s.Grace
	switch {
	case fresh.Status.Severity.Rank() > s.Diagnosis.Status.Severity.Rank():
	case CauseOf(fresh) != CauseOf(s.Diagnosis):
		wait /= 2 // as for a new episode, since the fault has waited for itself
	default:
		s.worseSince = time.Time{}
		return true
	}
	s.worseSince = cmp.Or(s.worseSince, s.now)
	return s.reached(s.worseSince.Add(wait)) && s.fault.Firing(s.now)
}
