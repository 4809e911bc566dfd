package publish_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	"github.com/prometheus/client_golang/prometheus/testutil"
	"github.com/prometheus/common/expfmt"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/whystuck/whystuck/api/v1alpha1"
	"github.com/whystuck/whystuck/internal/cluster/kinds"
	"github.com/whystuck/whystuck/internal/diagnose"
	"github.com/whystuck/whystuck/internal/diagnose/framework"
)

const (
	image    = v1alpha1.ImageNotFound
	warning  = v1alpha1.Warning
	critical = v1alpha1.Critical
)

func TestHowAnEpisodeEnds(t *testing.T) {
	for name, c := range map[string]struct {
		health diagnose.Health
		// other is when another fault comes due, if there is one.
		other time.Duration
		after time.Duration
		want  v1alpha1.Resolution
	}{
		"it works":                              {diagnose.Working, 0, grace, v1alpha1.Recovered},
		"it is scaled to zero":                  {diagnose.Idle, 0, grace, v1alpha1.Recovered},
		"its node dies, and is tolerated":       {diagnose.Down, 10 * time.Minute, 10 * time.Minute, v1alpha1.Superseded},
		"a replacement waits for an autoscaler": {diagnose.Partial, 15 * time.Minute, 15 * time.Minute, v1alpha1.Superseded},
		"its pods are another's trouble":        {diagnose.Dependent, 0, grace + patience, v1alpha1.Superseded},
		"it has not run since":                  {diagnose.Unproven, 0, grace + patience, v1alpha1.Ignored},
		"nothing serves, for no known reason":   {diagnose.Down, 0, 10 * time.Hour, ""},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			r.sees("web", diagnose.Down, r.fault("web", image, critical))
			var others []diagnose.Result
			if c.other > 0 {
				others = append(others, r.fault("web", v1alpha1.NodeNotReady, critical, r.dueIn(c.other)))
			}
			r.sees("web", c.health, others...)
			r.wait(c.after - time.Second)
			r.Expect(r.status().State).To(Equal(v1alpha1.Active))
			r.wait(time.Second)
			r.Expect(r.diagnoses()).To(ContainElement(And(HaveField("Spec.Reason", image), HaveField("Status.Resolution", c.want))))
			r.Expect(slices.Contains(r.events(), "Resolved Critical")).To(Equal(c.want == v1alpha1.Recovered))
		})
	}
}

func TestALargeWorkloadRecoversThoughSomePodIsAlwaysStarting(t *testing.T) {
	r := newRig(t)
	r.sees("web", diagnose.Partial, r.fault("web", image, warning))
	r.sees("web", diagnose.Working)
	r.sees("web", diagnose.Partial, r.fault("web", v1alpha1.Unexplained, warning, r.dueIn(time.Hour)))
	r.wait(grace + patience)
	r.Expect(r.status().Resolution).To(Equal(v1alpha1.Recovered))
}

func TestGrowingWorseNeedsGrace(t *testing.T) {
	r := newRig(t)
	degraded, down := r.fault("web", image, warning), r.fault("web", image, critical)
	for _, blink := range []time.Duration{time.Second, grace - time.Second} {
		r.sees("web", diagnose.Partial, degraded)
		r.sees("web", diagnose.Down, down)
		r.wait(blink)
		r.Expect(r.status().Severity).To(Equal(warning))
	}
	r.wait(time.Second)
	for _, result := range []diagnose.Result{degraded, down} {
		r.sees("web", diagnose.Down, result)
		r.wait(time.Minute)
	}
	r.Expect(r.events()).To(HaveExactElements("ImageNotFound Warning", "ImageNotFound Critical"))
}

func TestTheCapDropsTheLeastSevere(t *testing.T) {
	r := newRig(t)
	for i := range 202 {
		name := fmt.Sprint("queued-", i)
		r.sees(name, diagnose.Down, r.fault(name, v1alpha1.SchedulingGated, v1alpha1.Info))
	}
	r.sees("web", diagnose.Down, r.fault("web", image, critical))
	r.Expect(r.diagnoses()).To(And(HaveLen(200), ContainElement(HaveField("Spec.Reason", image))))
	r.Expect(testutil.CollectAndFormat(r.publisher.Metrics(), expfmt.TypeTextPlain, "whystuck_diagnoses_dropped_total")).To(HaveSuffix(" 3\n"))
	r.Expect(r.due).To(HaveLen(1), "those that wait for room must not poll")

	r.sees("web", diagnose.Working)
	r.wait(grace)
	r.Expect(r.diagnoses()).To(HaveLen(201), "the seat goes to one that waited")
}

func TestRemediesAreWithdrawnWithTheirCause(t *testing.T) {
	for drastic, stays := range map[bool]time.Duration{true: 0, false: grace} {
		r := newRig(t)
		r.sees("web", diagnose.Down, r.fault("web", v1alpha1.NodeNotReady, critical, func(result *diagnose.Result) { result.Destructive = drastic }))
		r.sees("web", diagnose.Down, r.fault("web", v1alpha1.Unexplained, critical, r.dueIn(patience)))
		r.wait(stays)
		r.Expect(r.status().Remedies).To(ConsistOf(HaveField("Command", "")))
		r.Expect(r.status().State).To(Equal(v1alpha1.Active))
	}
}

func TestSubstanceIsWrittenAtOnceAndCountsEveryFiveMinutes(t *testing.T) {
	r := newRig(t)
	r.sees("web", diagnose.Down, r.fault("web", image, critical, saying("1 pod lacks app:1.", "app:1")))
	r.sees("web", diagnose.Down, r.fault("web", image, critical, saying("2 pods lack app:1.", "app:1")))
	r.wait(5*time.Minute - time.Second)
	r.Expect(r.status().Summary).To(Equal("1 pod lacks app:1."))
	r.wait(time.Second)
	r.Expect(r.status().Summary).To(Equal("2 pods lack app:1."))

	r.sees("web", diagnose.Down, r.fault("web", image, critical, saying("2 pods lack app:2.", "app:2"), r.dueIn(grace)))
	r.Expect(r.status().Summary).To(Equal("2 pods lack app:2."), "even before the new fault counts")
	r.Expect(r.events()).To(HaveLen(1))
}

func TestAnOwedEventHoldsUpNothingAndIsNotLost(t *testing.T) {
	r := newRig(t)
	r.eventError = errors.New("etcd is full")
	r.sees("web", diagnose.Down, r.fault("web", image, critical))
	r.sees("web", diagnose.Working)
	r.wait(time.Minute)
	r.Expect(r.status().Resolution).To(Equal(v1alpha1.Recovered))
	r.eventError = nil
	r.wait(time.Minute)
	r.Expect(r.events()).To(HaveExactElements("ImageNotFound Critical", "Resolved Critical"))
}

func TestAFaultThatKeepsReturningIsOneEpisode(t *testing.T) {
	r := newRig(t)
	for turn := range 13 {
		r.sees("web", diagnose.Down, r.fault("web", v1alpha1.ReadinessProbeFailing, critical))
		r.wait(40 * time.Second)
		r.sees("web", diagnose.Working)
		r.wait(grace + 10*time.Second)
		if turn == 6 {
			r.restart()
		}
	}
	// That it would return could not be known the first time.
	r.Expect(r.events()).To(HaveExactElements("ReadinessProbeFailing Critical", "Resolved Critical", "ReadinessProbeFailing Critical"))
	r.wait(2 * time.Minute)
	r.Expect(r.status().Resolution).To(Equal(v1alpha1.Recovered))
}

func TestAnotherCulpritIsAnnouncedOnce(t *testing.T) {
	r := newRig(t)
	for _, culprit := range []string{"account", "claim", "account", "claim"} {
		r.sees("web", diagnose.Down, r.fault("web", v1alpha1.ReferenceMissing, critical, causedBy(culprit), saying(culprit)))
		r.wait(grace)
		r.Expect(r.status().Summary).To(Equal(culprit))
	}
	r.Expect(r.sent).To(HaveExactElements(HaveField("Note", "account"), HaveField("Note", "claim")))
}

func TestTheEndCarriesTheCauseAndTheDuration(t *testing.T) {
	r := newRig(t)
	r.sees("web", diagnose.Down, r.fault("web", image, critical, saying("Image app:9 does not exist.")))
	r.wait(11 * time.Minute)
	r.sees("web", diagnose.Working)
	r.wait(grace)
	r.Expect(r.sent[1].Note).To(Equal("Recovered from ImageNotFound after 12m. The cause was: Image app:9 does not exist."))
	r.Expect(r.logged).To(HaveExactElements(MatchRegexp(`is Active.*"30s".*app:9`), MatchRegexp(`is Resolved.*"Recovered".*"12m0s".*app:9`)))
}

func TestTheEndOfAnEffectNamesItsCauseOnce(t *testing.T) {
	r := newRig(t)
	r.sees("web", diagnose.Down, r.fault("web", v1alpha1.CrashLoop, critical, saying("Caused by Deployment/db."), func(result *diagnose.Result) {
		result.Diagnosis.Status.CausedBy = &v1alpha1.CausedBy{Reason: image}
	}))
	r.wait(11 * time.Minute)
	r.sees("web", diagnose.Working)
	r.wait(grace)
	r.Expect(r.sent[1].Note).To(Equal("Recovered from CrashLoop after 12m. Caused by Deployment/db."))
}

func TestRemindersComeEveryHalfHourButNotForAPastFailure(t *testing.T) {
	r := newRig(t)
	r.sees("web", diagnose.Down, r.fault("web", image, critical))
	r.sees("job", diagnose.Down, r.fault("job", v1alpha1.JobFailed, warning, func(result *diagnose.Result) { result.Course = framework.Past }))
	r.sees("queued", diagnose.Down, r.fault("queued", v1alpha1.SchedulingGated, v1alpha1.Info))
	r.wait(59 * time.Minute)
	r.Expect(r.events()).To(HaveExactElements("ImageNotFound Critical", "JobFailed Warning", "ImageNotFound Critical"))
}

func TestACauseOutlivesItsEvent(t *testing.T) {
	r := newRig(t)
	r.sees("web", diagnose.Down, r.fault("web", v1alpha1.PodIPExhausted, critical))
	writes := r.writes
	r.sees("web", diagnose.Down, r.fault("web", v1alpha1.Unexplained, critical, func(result *diagnose.Result) {
		result.YieldsTo = []v1alpha1.Reason{v1alpha1.PodIPExhausted}
	}))
	r.wait(20 * time.Minute)
	r.Expect(r.writes).To(Equal(writes))
}

func TestACauseDoesNotOutliveItsRevision(t *testing.T) {
	r := newRig(t)
	r.sees("web", diagnose.Down, r.fault("web", v1alpha1.ImageNotFound, critical, func(result *diagnose.Result) { result.Revision = "typo" }))
	r.sees("web", diagnose.Down, r.fault("web", v1alpha1.ImagePullFailed, critical, func(result *diagnose.Result) {
		result.Revision, result.YieldsTo = "next", []v1alpha1.Reason{v1alpha1.ImageNotFound}
	}))
	r.wait(2 * grace)
	r.Expect(r.diagnoses()).To(ConsistOf(HaveField("Status.Resolution", v1alpha1.Superseded), HaveField("Spec.Reason", v1alpha1.ImagePullFailed)))
}

func TestABlipSoonAfterTheStartPagesNobody(t *testing.T) {
	for reason, seenWell := range map[v1alpha1.Reason]bool{v1alpha1.StaleReplicaStatus: false, v1alpha1.SelectorMismatch: true} {
		r := newRig(t)
		if seenWell {
			r.sees("web", diagnose.Working)
			r.wait(5 * time.Second)
		}
		r.sees("web", diagnose.Working, r.fault("web", reason, critical, r.dueIn(-time.Hour)))
		r.wait(time.Second)
		r.sees("web", diagnose.Working)
		r.wait(time.Hour)
		r.Expect(r.events()).To(BeEmpty(), string(reason))
	}
}

func TestAPastFailureKeepsItsCauseWhenTheClusterRecovers(t *testing.T) {
	r := newRig(t)
	failedAt := metav1.NewTime(r.now.Add(time.Minute))
	run := func(cause string) diagnose.Result {
		return r.fault("report", v1alpha1.JobFailed, v1alpha1.Warning, causedBy(cause), func(result *diagnose.Result) {
			result.Course, result.Diagnosis.Status.Since = framework.Past, failedAt
			result.Diagnosis.Status.Culprit = &v1alpha1.Culprit{Object: kinds.Services.Ref(shop, cause)}
		})
	}
	r.wait(time.Minute)
	r.sees("report", diagnose.Unproven, run("db-is-down"))
	r.wait(10 * time.Minute)
	r.sees("report", diagnose.Unproven, run("db-refuses"))
	r.wait(10 * time.Minute)
	r.restart()
	r.wait(10 * time.Minute)
	r.Expect(r.events()).To(HaveLen(1))
	r.Expect(r.status().Remedies).To(ConsistOf(HaveField("Command", "")))

	failedAt = metav1.NewTime(r.now)
	r.sees("report", diagnose.Unproven, run("db-refuses"))
	r.wait(time.Minute)
	r.Expect(r.events()).To(HaveLen(2), "the next run's failure is news")
}

func TestASubjectIsRoutineUnlessItMayPage(t *testing.T) {
	r, web := newRig(t), kinds.Deployments.Key(shop, "web")
	degraded := r.fault("web", image, warning)
	r.Expect(r.publisher.IsRoutine(web)).To(BeFalse(), "its first fault may be about to count")
	r.sees("web", diagnose.Partial, degraded)
	r.Expect(r.publisher.IsRoutine(web)).To(BeTrue())
	r.sees("web", diagnose.Partial, degraded, r.fault("web", v1alpha1.NodeNotReady, warning, r.dueIn(time.Hour)))
	r.Expect(r.publisher.IsRoutine(web)).To(BeFalse(), "another fault is about to open")

	db := kinds.Deployments.Key(shop, "db")
	r.sees("db", diagnose.Partial, r.fault("db", image, warning))
	r.sees("db", diagnose.Down, r.fault("db", image, critical))
	r.Expect(r.publisher.IsRoutine(db)).To(BeFalse(), "it is about to count as worse")
	r.wait(grace)
	r.Expect(r.publisher.IsRoutine(db)).To(BeTrue())
}
