package publish_test

import (
	"testing"
	"time"

	. "github.com/onsi/gomega"

	"github.com/whystuck/whystuck/api/v1alpha1"
	"github.com/whystuck/whystuck/internal/diagnose"
)

func TestACopyInAnotherNamespaceIsLeftAlone(t *testing.T) {
	r := newRig(t)
	copied := r.fault("web", v1alpha1.CrashLoop, v1alpha1.Critical).Diagnosis
	copied.Namespace = "backup"
	r.Expect(r.client.Create(t.Context(), copied)).To(Succeed())
	r.restart()
	r.Expect(r.publisher.Subjects()).To(BeEmpty())

	r.sees("web", diagnose.Down, r.fault("web", v1alpha1.CrashLoop, v1alpha1.Critical))
	r.Expect(r.diagnoses()).To(ContainElement(HaveField("Namespace", shop)))
}

func TestOnlyAChangeByOthersWakesTheSubject(t *testing.T) {
	r := newRig(t)
	r.sees("web", diagnose.Down, r.fault("web", v1alpha1.CrashLoop, v1alpha1.Critical))
	stored, due := &r.diagnoses()[0], r.due["web"]
	r.publisher.Watched(r.publisher.StubOf(stored), false)
	r.Expect(r.due["web"]).To(Equal(due))

	stored.Status.Summary = "edited"
	r.Expect(r.client.Update(t.Context(), stored)).To(Succeed())
	r.publisher.Watched(r.publisher.StubOf(stored), false)
	r.Expect(r.due["web"]).To(Equal(r.now))
	r.wait(time.Second)
	r.Expect(r.status().Summary).NotTo(Equal("edited"))
}
