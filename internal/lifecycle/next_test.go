package lifecycle_test

import (
	"slices"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/whystuck/whystuck/api/v1alpha1"
	"github.com/whystuck/whystuck/internal/cluster/kinds"
	"github.com/whystuck/whystuck/internal/cluster/model"
	"github.com/whystuck/whystuck/internal/diagnose"
	"github.com/whystuck/whystuck/internal/diagnose/framework"
	"github.com/whystuck/whystuck/internal/lifecycle"
)

const reason = v1alpha1.CrashLoop

var (
	start   = time.Date(2026, time.January, 1, 3, 0, 0, 0, time.UTC)
	options = lifecycle.Options{Grace: 30 * time.Second, Patience: 5 * time.Minute, Retention: 15 * time.Minute, Labels: []string{v1alpha1.LabelCause}}
	working = diagnose.Verdict{Health: diagnose.Working}
)

// stuck is a verdict with one fault, which has been firing since the start.
func stuck(changes ...func(*diagnose.Result)) diagnose.Verdict {
	result := diagnose.Result{Timing: framework.Timing{FiresAt: start}, Diagnosis: &v1alpha1.Diagnosis{
		ObjectMeta: metav1.ObjectMeta{Labels: map[string]string{v1alpha1.LabelCause: "db"}},
		Spec:       v1alpha1.DiagnosisSpec{Reason: reason},
		Status:     v1alpha1.DiagnosisStatus{State: v1alpha1.Active, Severity: v1alpha1.Warning, Since: metav1.NewTime(start), Remedies: []v1alpha1.Remedy{{Command: "fix"}}},
	}}
	for _, change := range changes {
		change(&result)
	}
	return diagnose.Verdict{Results: []diagnose.Result{result}, Read: []model.Scope{kinds.Pods.Scope("shop")}}
}

func transient(r *diagnose.Result)   { r.Transient = true }
func past(r *diagnose.Result)        { r.Course = framework.Past }
func destructive(r *diagnose.Result) { r.Destructive = true }
func awaitsLog(r *diagnose.Result)   { r.AwaitsLog = true }
func relieved(r *diagnose.Result)    { r.Relieved = true }
func reworded(r *diagnose.Result)    { r.Diagnosis.Status.Summary = "2 pods" }
func otherCause(r *diagnose.Result)  { reworded(r); r.Fingerprint.Identity = []string{"other"} }
func critical(r *diagnose.Result)    { otherCause(r); r.Diagnosis.Status.Severity = v1alpha1.Critical }
func otherReason(r *diagnose.Result) { r.Diagnosis.Spec.Reason = v1alpha1.Unexplained }
func yielding(r *diagnose.Result)    { otherReason(r); r.YieldsTo = []v1alpha1.Reason{reason} }

// turn is one step. at and requeue are in seconds since the start, and a requeue of 0 is none.
type turn struct {
	at      int
	verdict diagnose.Verdict
	verb    lifecycle.Verb
	phase   lifecycle.Phase
	requeue int
}

func after(seconds int) time.Time { return start.Add(time.Duration(seconds) * time.Second) }

func play(g *WithT, turns []turn) (episode lifecycle.Episode) {
	for i, turn := range turns {
		open := map[v1alpha1.Reason]*v1alpha1.Diagnosis{}
		if episode.IsOpen() {
			open[reason] = episode.Diagnosis
		}
		stored := episode.Diagnosis.DeepCopy()
		decision := lifecycle.Next(episode, reason, lifecycle.Observe(turn.verdict, open, after(turn.at), false), options)
		g.Expect(episode.Diagnosis).To(Equal(stored), "turn %d changed its input", i)
		if episode = decision.Episode; decision.Action.Verb != lifecycle.None {
			episode = episode.Commit(decision.Action, decision.Action.Diagnosis, after(turn.at))
		}
		got := turn
		got.verb, got.phase, got.requeue = decision.Action.Verb, episode.Phase(), 0
		if !decision.RequeueAt.IsZero() {
			got.requeue = int(decision.RequeueAt.Sub(start).Seconds())
		}
		g.Expect([]any{got.verb, got.phase, got.requeue}).To(Equal([]any{turn.verb, turn.phase, turn.requeue}), "turn %d", i)
	}
	return episode
}

func opened(changes ...func(*diagnose.Result)) []turn {
	return []turn{{0, stuck(changes...), lifecycle.None, lifecycle.Pending, 15}, {15, stuck(changes...), lifecycle.Open, lifecycle.Active, 0}}
}

func TestAFaultFromBeforeTheStartOpensWhenItIsDue(t *testing.T) {
	timed := func(since int) diagnose.Verdict {
		return stuck(func(r *diagnose.Result) { r.Since, r.FiresAt = after(since), after(since+30) })
	}
	restarted := options
	restarted.Started = start
	// The first verdict is at the start, the last at 10 s, and half the grace period would be over at 15 s.
	for name, c := range map[string]struct {
		verdicts []diagnose.Verdict
		want     lifecycle.Verb
	}{
		"seen all along":          {[]diagnose.Verdict{timed(-20), timed(-20), timed(-20)}, lifecycle.Open},
		"not due yet":             {[]diagnose.Verdict{timed(-19), timed(-19), timed(-19)}, lifecycle.None},
		"not there at first":      {[]diagnose.Verdict{working, timed(-20), timed(-20)}, lifecycle.None},
		"gone for a moment":       {[]diagnose.Verdict{timed(-20), working, timed(-20)}, lifecycle.None},
		"at first likely to heal": {[]diagnose.Verdict{stuck(transient), timed(-20), timed(-20)}, lifecycle.None},
	} {
		var decision lifecycle.Decision
		for i, verdict := range c.verdicts {
			decision = lifecycle.Next(decision.Episode, reason, lifecycle.Observe(verdict, nil, after(5*i), i == 0), restarted)
		}
		NewWithT(t).Expect(decision.Action.Verb).To(Equal(c.want), name)
	}
}

func TestTransitions(t *testing.T) {
	const (
		none, open, update, resolve, remove           = lifecycle.None, lifecycle.Open, lifecycle.Update, lifecycle.Resolve, lifecycle.Delete
		inactive, pending, active, clearing, resolved = lifecycle.Inactive, lifecycle.Pending, lifecycle.Active, lifecycle.Clearing, lifecycle.Resolved
	)
	then := func(turns ...turn) []turn { return append(opened(), turns...) }
	recovered := then(turn{20, working, none, clearing, 50}, turn{50, working, resolve, resolved, 0})
	sent := func(second int) diagnose.Verdict {
		verdict := stuck(past, awaitsLog)
		verdict.NeedsSentAt = after(second)
		return verdict
	}
	blind := diagnose.Verdict{Health: diagnose.Working, Unread: []model.Scope{kinds.Pods.Scope("shop")}}
	for name, c := range map[string]struct {
		turns      []turn
		resolution v1alpha1.Resolution
	}{
		"a blip opens nothing":             {turns: []turn{{0, stuck(), none, pending, 15}, {1, working, none, pending, 31}, {31, working, none, inactive, 0}}},
		"a transient fault never opens":    {turns: []turn{{0, stuck(transient), none, pending, 0}, {9999, stuck(transient), none, pending, 0}}},
		"a past failure opens at once":     {turns: []turn{{0, stuck(past), open, active, 0}}},
		"a log is given three seconds":     {turns: []turn{{0, stuck(past, awaitsLog), none, pending, 3}, {3, stuck(past, awaitsLog), open, active, 0}}},
		"those count from when it is sent": {turns: []turn{{0, sent(0), none, pending, 3}, {20, sent(19), none, pending, 22}, {22, sent(19), open, active, 0}}},
		"a queued log is given a minute":   {turns: []turn{{0, sent(0), none, pending, 3}, {59, sent(59), none, pending, 60}, {60, sent(60), open, active, 0}}},

		"an unchanged fault is not written":     {turns: then(turn{9999, stuck(), none, active, 0})},
		"wording waits for five minutes":        {turns: then(turn{20, stuck(reworded), none, active, 315}, turn{315, stuck(reworded), update, active, 0})},
		"substance is written at once":          {turns: then(turn{20, stuck(otherCause), update, active, 0})},
		"growing worse needs grace":             {turns: then(turn{20, stuck(critical), none, active, 50}, turn{50, stuck(critical), update, active, 0})},
		"relief replaces the remedies once":     {turns: then(turn{20, stuck(relieved), update, active, 0}, turn{21, stuck(relieved), none, active, 0})},
		"a cause outlives its Event":            {turns: then(turn{9999, stuck(yielding), none, active, 0})},
		"nothing resolves while it is not read": {turns: then(turn{20, blind, none, active, 0}, turn{9999, blind, none, active, 0})},
		"a gap in the trouble costs no write":   {turns: then(turn{20, working, none, clearing, 50}, turn{49, stuck(), none, active, 0})},
		"a destructive remedy goes at once":     {turns: append(opened(destructive), turn{20, working, update, clearing, 50})},
		"no fault is not health":                {turns: then(turn{20, diagnose.Verdict{}, none, clearing, 50}, turn{9999, diagnose.Verdict{}, update, clearing, 0})},

		"it recovers":        {recovered, v1alpha1.Recovered},
		"it is superseded":   {then(turn{20, stuck(otherReason), none, clearing, 50}, turn{50, stuck(otherReason), resolve, resolved, 0}), v1alpha1.Superseded},
		"it is ignored":      {then(turn{20, diagnose.Verdict{Ignored: []v1alpha1.Reason{reason}}, resolve, resolved, 0}), v1alpha1.Ignored},
		"its subject goes":   {then(turn{20, diagnose.Verdict{Standing: diagnose.Gone}, resolve, resolved, 0}), v1alpha1.SubjectDeleted},
		"its retention ends": {slices.Concat(recovered, []turn{{60, working, none, resolved, 950}, {950, working, remove, resolved, 0}, {950, working, none, resolved, 3650}}), v1alpha1.Recovered},
		"it reopens":         {turns: slices.Concat(recovered, []turn{{60, stuck(), none, pending, 75}, {75, stuck(), open, active, 0}, {80, working, none, clearing, 190}})},
	} {
		t.Run(name, func(t *testing.T) {
			g := NewWithT(t)
			if diagnosis := play(g, c.turns).Diagnosis; diagnosis != nil {
				g.Expect(diagnosis.Status.Resolution).To(Equal(c.resolution))
			}
		})
	}
}

func TestWhichEventIsPending(t *testing.T) {
	told := &v1alpha1.Announced{Warnings: 1, Severity: v1alpha1.Warning, Causes: "db", At: metav1.NewTime(start)}
	resolvedAs := func(resolution v1alpha1.Resolution) func(*diagnose.Result) {
		return func(r *diagnose.Result) {
			r.Diagnosis.Status.State, r.Diagnosis.Status.Resolution = v1alpha1.Resolved, resolution
		}
	}
	for name, c := range map[string]struct {
		verdict diagnose.Verdict
		told    *v1alpha1.Announced
		at      int
		want    lifecycle.AnnouncementKind
	}{
		"new":                     {stuck(), nil, 0, lifecycle.News},
		"only Info":               {stuck(func(r *diagnose.Result) { r.Diagnosis.Status.Severity = v1alpha1.Info }), nil, 0, lifecycle.Nothing},
		"announced":               {stuck(), told, 1799, lifecycle.Nothing},
		"half an hour later":      {stuck(), told, 1800, lifecycle.Reminder},
		"that, of a past failure": {stuck(past), told, 1800, lifecycle.Nothing},
		"worse":                   {stuck(critical), told, 0, lifecycle.News},
		"of another cause":        {stuck(func(r *diagnose.Result) { r.Diagnosis.Labels[v1alpha1.LabelCause] = "dns" }), told, 0, lifecycle.News},
		"recovered":               {stuck(resolvedAs(v1alpha1.Recovered)), told, 0, lifecycle.Recovery},
		"recovered, never told":   {stuck(resolvedAs(v1alpha1.Recovered)), nil, 0, lifecycle.News},
		"superseded":              {stuck(resolvedAs(v1alpha1.Superseded)), told, 1800, lifecycle.Nothing},
	} {
		stored := c.verdict.Results[0].Diagnosis
		stored.Status.Announced = c.told
		pending, _ := lifecycle.Adopt(stored, start).PendingEvent(lifecycle.Observe(c.verdict, nil, after(c.at), false))
		NewWithT(t).Expect(pending.Kind).To(Equal(c.want), name)
	}
}
