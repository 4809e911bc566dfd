package integration_test

import (
	"fmt"
	"net/http"
	"strings"
	"time"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"
	"github.com/onsi/gomega/gbytes"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/whystuck/whystuck/api/v1alpha1"
	"github.com/whystuck/whystuck/test/sandbox"
)

var _ = Describe("A Diagnosis", func() {
	It("opens with one Warning, resolves by its remedy, expires, and reopens under its name", func() {
		c := startController("--retention", "3s")
		deploy("web", goodImage)
		kubectl("rollout status deployment/web")
		setImage(badImage)

		first := theDiagnosis(v1alpha1.ImageNotFound)
		Expect(first.Status.Severity).To(Equal(v1alpha1.Warning))
		Expect(first.Status.Symptoms).To(ContainElement(v1alpha1.OldReplicasLingering))
		Expect(first.Status.Changes).To(ConsistOf(v1alpha1.Change{Field: "spec.template.spec.containers[app].image", From: goodImage, To: badImage}))
		Expect(rawEvents()).To(ConsistOf(And(
			HaveField("Note", first.Status.Summary), HaveField("Labels", BeEquivalentTo(labels.Merge(first.Labels, labels.Set{v1alpha1.LabelPage: "true"}))),
			HaveField("Regarding.UID", first.Status.SubjectUID), HaveField("Related.Name", first.Name),
		)))
		Expect(kubectl("get diag -o name --field-selector spec.subject.kind=Deployment,status.state=Active,status.severity=Warning")).To(ContainSubstring(first.Name))
		Expect(c.metrics()).To(MatchRegexp(`whystuck_diagnoses_active{cause="\w+",reason="ImageNotFound",severity="Warning",subject_namespace="%s"} 1`, namespace))

		shell(first.Status.Remedies[0].Command)
		Eventually(diagnoses).Should(ConsistOf(resolved(v1alpha1.ImageNotFound, v1alpha1.Recovered)))
		Eventually(diagnoses).Should(BeEmpty())
		Expect(c.metrics()).NotTo(ContainSubstring("whystuck_diagnoses_active{"))

		setImage(badImage)
		Expect(theDiagnosis(v1alpha1.ImageNotFound).Name).To(Equal(first.Name))
		expectEvents("Warning ImageNotFound", "Normal Resolved", "Warning ImageNotFound")
		Expect(c.writes()).To(HaveEach(MatchRegexp(`/apis/(whystuck.dev|events.k8s.io)/`)), "it must never write to a subject")
	})

	It("costs no request while nothing changes, and no write after a restart", func() {
		c := startController()
		deploy("web", badImage)
		deploy("fine", goodImage)
		theDiagnosis(v1alpha1.ImageNotFound)
		Eventually(incidents).Should(HaveLen(1))
		Consistently(c.Requests).Should(HaveLen(len(c.Requests())))

		c.kill()
		Consistently(startController().writes).Should(BeEmpty())
	})

	It("is superseded without a Resolved Event", func() {
		startController()
		deploy("web", badImage)
		theDiagnosis(v1alpha1.ImageNotFound)
		kubectl(`patch deployment web --patch '{"spec":{"template":{"spec":{"nodeSelector":{"disk":"ssd"}}}}}'`)
		Eventually(diagnoses).Should(ConsistOf(resolved(v1alpha1.ImageNotFound, v1alpha1.Superseded), active(v1alpha1.NodeSelectorMismatch)))
		expectEvents("Warning ImageNotFound", "Warning NodeSelectorMismatch")
	})

	It("follows an image that is replaced by another that fails", func() {
		startController()
		deploy("web", badImage)
		theDiagnosis(v1alpha1.ImageNotFound)
		setImage("other:" + sandbox.MissingTag)
		Eventually(diagnoses).Should(ConsistOf(HaveField("Status.Summary", ContainSubstring("other:"))))
		expectEvents("Warning ImageNotFound")
	})

	It("is not held up by a log that never comes", func() {
		c := startController()
		release := make(chan struct{})
		DeferCleanup(func() { close(release) })
		c.Fail(func(r *http.Request) int {
			if strings.HasSuffix(r.URL.Path, "/log") {
				<-release
			}
			return 0
		})
		deploy("web", "app:"+sandbox.CrashingTag)
		Expect(theDiagnosis(v1alpha1.CrashLoop).Status.Summary).To(ContainSubstring("exit code 1"))
		Expect(c.Requests()).To(ContainElement(HaveSuffix("/log")))
	})

	It("is published where logs are denied, which the controller says once", func() {
		c := startController()
		c.Fail(denyLogs)
		deploy("web", "app:"+sandbox.CrashingTag)
		deploy("api", "app:"+sandbox.CrashingTag)
		denied := HaveField("Status.Evidence", ContainElement(HaveField("Message", ContainSubstring("pods/log is denied"))))
		Eventually(diagnoses).Should(And(HaveLen(2), HaveEach(And(active(v1alpha1.CrashLoop), denied))))
		Expect(strings.Count(string(c.Err.Contents()), "Logs are denied")).To(Equal(1))
	})

	It("is silenced by a well-formed annotation only", func() {
		c := startController()
		deploy("web", badImage)
		theDiagnosis(v1alpha1.ImageNotFound)

		kubectl("annotate deployment web whystuck.dev/ignore=yes")
		Eventually(c.Err).Should(gbytes.Say("Malformed annotation"))
		Expect(c.metrics()).To(ContainSubstring("whystuck_malformed_annotations 1"))
		Consistently(diagnoses).Should(ConsistOf(active(v1alpha1.ImageNotFound)))

		kubectl("annotate namespace " + namespace + " whystuck.dev/ignore=CrashLoop,ImageNotFound")
		Eventually(diagnoses).Should(ConsistOf(resolved(v1alpha1.ImageNotFound, v1alpha1.Ignored)))
		kubectl("annotate namespace " + namespace + " whystuck.dev/ignore-")
		theDiagnosis(v1alpha1.ImageNotFound)
		expectEvents("Warning ImageNotFound", "Warning ImageNotFound")
	})

	It("waits for the patience of its subject", func() {
		startController()
		kubectl("create service clusterip lonely --tcp 80")
		Consistently(diagnoses).Should(BeEmpty())
		kubectl("annotate service lonely whystuck.dev/patience=1s")
		theDiagnosis(v1alpha1.SelectorMismatch)
	})

	It("raises a quota and ends the real ReplicaSet's back-off", func() {
		startController()
		kubectl("create quota team --hard pods=1")
		kubectl("wait quota/team --for jsonpath={.status.hard.pods}=1")
		kubectl("create deployment web --replicas 3 --image " + goodImage)
		shell(theDiagnosis(v1alpha1.QuotaExceeded).Status.Remedies[0].Command)
		Eventually(diagnoses).Should(ConsistOf(resolved(v1alpha1.QuotaExceeded, v1alpha1.Recovered)))
		Expect(kubectl("get deployment web -o jsonpath={.status.availableReplicas}")).To(Equal("3"))
	})

	It("names two writers that undo each other", func() {
		startController()
		deploy("web", goodImage)
		Eventually(func() ([]v1alpha1.Diagnosis, error) {
			for replicas, manager := range []string{"gitops", "autoscaler"} {
				kubectl(fmt.Sprintf(`patch deployment web --field-manager %s --patch '{"spec":{"replicas":%d}}'`, manager, replicas+2))
			}
			return diagnoses()
		}).Should(ConsistOf(HaveField("Status.Summary", HavePrefix("autoscaler and gitops"))))
	})

	It("follows KubeFed as its CRDs come and go, and writes nothing for a probe", func() {
		c := startController()
		apply(`{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: kubefedclusters.core.kubefed.io}, spec: {
			group: core.kubefed.io, scope: Namespaced, names: {kind: KubeFedCluster, plural: kubefedclusters},
			versions: [{name: v1beta1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}]}}`)
		shell("kubectl wait crd/kubefedclusters.core.kubefed.io --for condition=Established")
		probe := func() {
			apply(`{apiVersion: core.kubefed.io/v1beta1, kind: KubeFedCluster, metadata: {name: west}, status: {conditions: [{type: Offline, status: "True",
				reason: ClusterNotReachable, lastTransitionTime: "2026-01-01T00:00:00Z", lastProbeTime: "` + time.Now().Format(time.RFC3339Nano) + `"}]}}`)
		}
		probe()
		theDiagnosis(v1alpha1.MemberClusterNotReady)
		Consistently(func() []string { probe(); return c.writes() }).Should(HaveLen(len(c.writes())))

		shell("kubectl delete crd kubefedclusters.core.kubefed.io")
		Eventually(diagnoses).Should(ConsistOf(resolved(v1alpha1.MemberClusterNotReady, v1alpha1.SubjectDeleted)))
		Eventually(c.metrics).ShouldNot(ContainSubstring("whystuck_kind_unreadable{"))
	})
})
