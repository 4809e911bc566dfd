package lifecycle

import (
	"cmp"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/whystuck/whystuck/api/v1alpha1"
	"github.com/whystuck/whystuck/internal/times"
)

const (
	// logWait is how long a node has to send a log that would make a Diagnosis a better one.
	logWait = 3 * time.Second
	// maxLogWait includes the time for which the log waits its turn. When many crash at once it is for one cause, and
	// without its log each would page for itself.
	maxLogWait = time.Minute
)

// maxSettle bounds the extra health that is asked of a fault that keeps returning. A fault that stayed away for
// longer than that is a new one.
const maxSettle = 15 * time.Minute

// await is the step of an episode that is not open.
func (s *step) await() Action {
	if s.fault == nil {
		// A pod that is made again and again has gaps in its trouble.
		s.absentSince, s.atFirstLook = cmp.Or(s.absentSince, s.now), false
		if !s.firstSeen.IsZero() && s.reached(s.absentSince.Add(s.Grace)) {
			s.firstSeen = time.Time{}
		}
		return Action{}
	}
	if s.firstSeen.IsZero() {
		s.firstSeen, s.atFirstLook = s.now, s.firstLook && !s.fault.Transient && s.fault.Since.Before(s.Started)
	}
	s.absentSince = time.Time{}
	if s.fault.inferred || !s.readyToOpen() {
		return Action{}
	}
	opened := s.compose(s.fault)
	if s.Diagnosis != nil && s.Diagnosis.Status.ResolvedAt != nil {
		s.reopen(&opened.Status, &s.Diagnosis.Status)
	}
	return Action{Verb: Open, Diagnosis: opened, basis: basisOf(s.fault.Result)}
}

func (s *step) readyToOpen() bool {
	if !s.fault.Firing(s.now) {
		return false
	}
	// Kinds arrive by separate watches, so a moment's disagreement between old objects can look like an old fault.
	// That cannot be so of a failure that is over, or of a lasting fault that was there at the first look.
	certain := (s.fault.Course.IsPast() || s.atFirstLook) && !s.fault.MayBeMomentary()
	if !certain && !s.reached(s.firstSeen.Add(s.Grace/2)) {
		return false
	}
	firingSince := times.Latest(s.fault.FiresAt, s.firstSeen)
	logDue := times.Sooner(times.Latest(firingSince, s.verdict.NeedsSentAt).Add(logWait), firingSince.Add(maxLogWait))
	if s.fault.AwaitsLog && !s.reached(logDue) {
		return false
	}
	// What cannot be read just now may hold the real cause.
	return !s.verdict.Interrupted || s.reached(firingSince.Add(s.Patience))
}

// reopen carries over from an earlier episode of the same name.
func (s *step) reopen(opened, previous *v1alpha1.DiagnosisStatus) {
	if !opened.Since.After(previous.Since.Time) {
		// Events are named by the start of their episode, which must therefore be new.
		opened.Since = metav1.NewTime(times.Latest(previous.ResolvedAt.Time, previous.Since.Add(time.Second)))
	}
	// The subject had worked for this long, and that proved nothing. Next time it must do twice as well.
	worked := s.Grace + times.Seconds(previous.SettleSeconds) + s.firstSeen.Sub(previous.ResolvedAt.Time)
	if previous.Resolution == v1alpha1.Recovered && worked < maxSettle {
		opened.SettleSeconds = int32(min(2*worked, maxSettle).Seconds())
	}
}
