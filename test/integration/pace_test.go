package integration_test

import (
	"context"
	"fmt"
	"time"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"
	"github.com/prometheus/client_golang/prometheus"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/whystuck/whystuck/api/v1alpha1"
	"github.com/whystuck/whystuck/internal/cluster"
	"github.com/whystuck/whystuck/internal/diagnose"
	"github.com/whystuck/whystuck/internal/publish"
)

var publishOptions = publish.Options{
	Options: diagnose.Options{Grace: grace, Patience: time.Hour}, Retention: 15 * time.Minute, Namespace: ownNamespace, Instance: "test", WriteRate: 1000,
}

// The publisher is told the time, so these specs cover hours.
var _ = Describe("The publisher", func() {
	var (
		publisher *publish.Publisher
		metrics   *publish.Metrics
		start     time.Time
	)
	BeforeEach(func(ctx context.Context) {
		metrics, start = publish.NewMetrics(), time.Now().Truncate(time.Second)
		publisher = publish.New(box.Client, publishOptions, metrics)
		Expect(publisher.Load(ctx, []string{namespace}, start)).To(Succeed())
	})
	result := func(name string, reason v1alpha1.Reason, severity v1alpha1.Severity, summary string) diagnose.Result {
		subject := cluster.Deployments.Ref(namespace, name)
		return diagnose.Result{Due: start.Add(-time.Second), Diagnosis: &v1alpha1.Diagnosis{
			ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: diagnose.Name(cluster.KeyFor(subject), reason)},
			Spec:       v1alpha1.DiagnosisSpec{Subject: subject, Reason: reason},
			Status:     v1alpha1.DiagnosisStatus{State: v1alpha1.Active, Severity: severity, Summary: summary, Since: metav1.NewTime(start)},
		}}
	}
	// at publishes at a time after the start, and returns when the publisher wants to be called next.
	at := func(after time.Duration, r diagnose.Result) time.Duration {
		GinkgoHelper()
		next, err := publisher.Publish(context.Background(), cluster.KeyFor(r.Diagnosis.Spec.Subject), diagnose.Verdict{Results: []diagnose.Result{r}}, start.Add(after))
		Expect(err).NotTo(HaveOccurred())
		return next.Sub(start)
	}
	saying := func(summary string) OmegaMatcher { return ConsistOf(HaveField("Status.Summary", summary)) }

	It("does not keep a StatefulSet's remedy waiting when another pod must be deleted", func() {
		for i, pods := range []string{"db-1", "db-0 db-1"} {
			stuck := result("db", v1alpha1.CrashLoop, v1alpha1.Warning, "Stuck.")
			stuck.Diagnosis.Status.Subject = "StatefulSet/db"
			stuck.Diagnosis.Status.Remedies = []v1alpha1.Remedy{{Description: "Replace them.", Command: "kubectl delete pod " + pods}}
			at(time.Duration(i)*time.Second, stuck)
			Expect(diagnoses()).To(ConsistOf(HaveField("Status.Remedies", stuck.Diagnosis.Status.Remedies)))
		}
	})

	It("reminds every 30 minutes, but not of a past failure", func() {
		stuck, failed := result("web", v1alpha1.CrashLoop, v1alpha1.Warning, "Stuck."), result("job", v1alpha1.JobFailed, v1alpha1.Warning, "Failed.")
		failed.Once = true
		Expect(at(0, stuck)).To(Equal(30 * time.Minute))
		for _, after := range []time.Duration{time.Millisecond, 29 * time.Minute, 30 * time.Minute, 31 * time.Minute} {
			at(after, stuck)
			at(after, failed)
		}
		Expect(events()).To(Equal([]string{"Warning CrashLoop", "Warning JobFailed", "Warning CrashLoop"}))
	})

	It("announces each rise in severity once, and never Info", func() {
		for i, severity := range []v1alpha1.Severity{v1alpha1.Info, v1alpha1.Warning, v1alpha1.Critical, v1alpha1.Warning, v1alpha1.Critical} {
			at(time.Duration(i)*time.Second, result("web", v1alpha1.CrashLoop, severity, string(severity)))
		}
		Expect(rawEvents()).To(HaveExactElements(HaveField("Note", "Warning"), HaveField("Note", "Critical")))
	})

	It("writes a change of counts every five minutes, and one of substance at once", func() {
		at(0, result("web", v1alpha1.EndpointsStale, v1alpha1.Warning, "1 pod is missing."))
		two := result("web", v1alpha1.EndpointsStale, v1alpha1.Warning, "2 pods are missing.")
		Expect(at(time.Minute, two)).To(Equal(5 * time.Minute))
		Expect(diagnoses()).To(saying("1 pod is missing."))
		at(5*time.Minute, two)
		Expect(diagnoses()).To(saying("2 pods are missing."))
		at(6*time.Minute, result("web", v1alpha1.EndpointsStale, v1alpha1.Warning, "A policy refuses."))
		Expect(diagnoses()).To(saying("A policy refuses."))
	})

	It("keeps a cause whose Event has expired", func() {
		at(0, result("web", v1alpha1.PodIPExhausted, v1alpha1.Warning, "No address."))
		vague := result("web", v1alpha1.Unexplained, v1alpha1.Warning, "No sandbox.")
		vague.YieldsTo = []v1alpha1.Reason{v1alpha1.PodIPExhausted}
		at(time.Minute, vague)
		at(10*time.Minute, vague)
		Expect(diagnoses()).To(ConsistOf(active(v1alpha1.PodIPExhausted)))
	})

	It("counts what is past the cap of a namespace, and does not write it", func() {
		for i := range 203 {
			queued := result(fmt.Sprint("web-", i), v1alpha1.SchedulingGated, v1alpha1.Info, "Queued.")
			at(0, queued)
			at(time.Minute, queued)
		}
		Expect(diagnoses()).To(HaveLen(200))
		registry := prometheus.NewPedanticRegistry()
		Expect(registry.Register(metrics)).To(Succeed())
		Expect(registry.Gather()).To(ContainElement(And(
			HaveField("GetName()", "whystuck_diagnoses_dropped_total"), HaveField("Metric", ConsistOf(HaveField("Counter.GetValue()", 3.0))),
		)))
		kubectl("delete --raw /apis/whystuck.dev/v1alpha1/namespaces/" + namespace + "/diagnoses")
	})
})
