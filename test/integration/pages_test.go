package integration_test

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	eventsv1 "k8s.io/api/events/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/whystuck/whystuck/api/v1alpha1"
	"github.com/whystuck/whystuck/test/sandbox"
)

func pages() ([]eventsv1.Event, error) {
	all, err := rawEvents()
	return slices.DeleteFunc(all, func(event eventsv1.Event) bool { return event.Labels[v1alpha1.LabelPage] != "true" }), err
}

var _ = Describe("One outage", func() {
	// telling is long enough for a controller that has just started to tell its receivers anything that it would.
	const telling = 8 * time.Second
	var pager, chat *inbox
	var flags []string

	BeforeEach(func() {
		address := freeAddress()
		pager, chat = startAlertmanager(address), newInbox()
		flags = []string{"--alertmanager-url", "http://" + address, chat.flag(), "--copy-labels", "team"}
		shell("kubectl label namespace " + namespace + " team=shop")
	})

	expectOnePage := func(c *controller, victims int, reason v1alpha1.Reason) {
		GinkgoHelper()
		Eventually(events).Should(HaveLen(victims))
		Eventually(pager.received).ShouldNot(BeEmpty())
		Eventually(chat.received).ShouldNot(BeEmpty())
		awaitRecord()
		c.kill()
		startController(flags...)
		Consistently(func(g Gomega) {
			g.Expect(pages()).To(ConsistOf(HaveField("Labels", And(HaveKeyWithValue(v1alpha1.LabelSeverity, "Critical"), HaveKeyWithValue("team", "shop")))))
			g.Expect(chat.received()).To(ConsistOf(HaveField("Text", And(HavePrefix("Critical: "), ContainSubstring(string(reason))))))
			g.Expect(pager.received()).To(ConsistOf(And(
				HaveField("CommonLabels", And(HaveKeyWithValue("reason", string(reason)), HaveKeyWithValue("severity", "critical"), HaveKeyWithValue("team", "shop"))),
				HaveField("CommonAnnotations", And(HaveKey("summary"), HaveKey("subjects"), HaveKey("remedy"), HaveKey("runbook_url"))),
			)))
		}, telling).Should(Succeed())
	}

	It("of three tiers is one page, and one message when it ends", func() {
		c := startController(flags...)
		kubectl("apply -f hack/demo/chain.yaml")
		expectOnePage(c, 3, v1alpha1.NodeSelectorMismatch)
		Expect(kubectl("get diagnoses -o name -l whystuck.dev/role=cause")).To(MatchRegexp(`^\S+/deployment-db-\S+\n$`))

		kubectl("delete -f hack/demo/chain.yaml")
		Eventually(pager.received).Should(HaveExactElements(HaveField("Status", "firing"), HaveField("Status", "resolved")))
		Eventually(chat.received).Should(HaveExactElements(HaveField("Text", HavePrefix("Critical")), HaveField("Text", HavePrefix("Ended"))))
	})

	It("of more callers than logs are read at once is one page", func(ctx context.Context) {
		const callers = 300
		deploy("db", badImage)
		kubectl("expose deployment db --port 80")
		DeferCleanup(func(ctx context.Context) error {
			return box.Client.DeleteAllOf(ctx, &corev1.Pod{}, client.InNamespace(namespace), client.GracePeriodSeconds(0))
		})
		for i := range callers {
			Expect(box.Client.Create(ctx, &corev1.Pod{
				ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: fmt.Sprint("caller-", i)},
				Spec:       corev1.PodSpec{NodeName: "node-1", Containers: []corev1.Container{{Name: "app", Image: "app:" + sandbox.CrashingTag}}},
			})).To(Succeed())
		}
		Eventually(kubectl).WithArguments("get pods --field-selector status.phase=Running -o name").Should(WithTransform(strings.Fields, HaveLen(callers)))

		proxy := newProxy(serviceAccount)
		proxy.ServeLogs(func(string) string { return "Error: dial tcp db:80: connect: connection refused\n" })
		launch(proxy, "--watch-namespaces", namespace)
		Eventually(incidents).Should(ContainElement(HaveField("Status.Subjects.Count", BeNumerically(">", callers))))
		Expect(pages()).To(HaveLen(1))
	})

	Context("of a dead node", func() {
		// turn does what the node life cycle controller would.
		turn := func(node, pods string) {
			patch := fmt.Sprintf(`--subresource status --patch '{"status": {"conditions": [{"type": "Ready", "status": "%%s", "lastTransitionTime": %q}]}}'`, time.Now().Format(time.RFC3339))
			shell("kubectl patch node doomed " + fmt.Sprintf(patch, node))
			kubectl("get pods -o yaml | kubectl patch -f - " + fmt.Sprintf(patch, pods))
		}
		place := func(workloads int) {
			var manifests []string
			for i := range workloads {
				manifests = append(manifests, fmt.Sprintf(`{apiVersion: apps/v1, kind: Deployment, metadata: {name: w%d}, spec: {selector: {matchLabels: {app: w%[1]d}},
					template: {metadata: {labels: {app: w%[1]d}}, spec: {nodeName: doomed, containers: [{name: app, image: app}]}}}}`, i))
			}
			apply(strings.Join(manifests, "\n---\n"))
			kubectl("wait --for condition=Available deployments --all --timeout 2m")
		}
		BeforeEach(func(ctx context.Context) {
			node := sandbox.NewNode("doomed", "zone-1")
			node.Spec.Unschedulable = true
			Expect(box.AddNode(ctx, node)).To(Succeed())
			DeferCleanup(shell, "kubectl delete node doomed")
			DeferCleanup(kubectl, "delete deployments,cronjobs --all")
		})

		It("under 20 workloads is one page, which names the node", func() {
			const workloads = 20
			place(workloads)
			c := startController(flags...)
			turn("Unknown", "False")
			expectOnePage(c, workloads, v1alpha1.NodeNotReady)
			Expect(chat.texts()).To(ConsistOf(HavePrefix("Critical: Node/doomed (NodeNotReady)")))
		})

		It("under two teams is a page for each, which ends when that team is well", func() {
			place(2)
			kubectl("label deployment w1 team=mail")
			startController(flags...)
			turn("Unknown", "False")
			Eventually(pager.received).Should(ConsistOf(alerted("firing", "team", "shop"), alerted("firing", "team", "mail")))
			Eventually(chat.texts).Should(ConsistOf(ContainSubstring("team=shop"), ContainSubstring("team=mail")))
			kubectl("delete deployment w0")
			Eventually(pager.received).Should(ContainElement(alerted("resolved", "team", "shop")))
			Consistently(pager.received).Should(HaveLen(3))
		})

		It("ends with the node's return, though a CronJob has not run since", func() {
			place(1)
			apply(cronJob("doomed"))
			kubectl("create job run --from cronjob/nightly")
			kubectl("wait --for jsonpath={.status.ready}=1 job/run")
			c := startController(flags...)
			turn("Unknown", "False")
			Eventually(incidents).Should(ConsistOf(HaveField("Status.Subjects.Count", BeEquivalentTo(2))))
			kubectl("delete job run")
			Eventually(kubectl).WithArguments("get pods -o name").ShouldNot(ContainSubstring("pod/run-"))
			turn("True", "True")
			Eventually(chat.texts).Should(HaveExactElements(HavePrefix("Critical"), HavePrefix("Recovered")))
			Eventually(incidents).Should(ConsistOf(HaveField("Status.Timeline", ContainElement(HaveField("Message", HavePrefix("webhook took word of the end"))))))
			Expect(diagnoses()).To(ContainElement(And(HaveField("Spec.Subject.Kind", "CronJob"), active(v1alpha1.NodeNotReady))))
			c.kill()
			startController(flags...)
			Consistently(chat.texts, telling).Should(HaveLen(2))
		})
	})

	It("that a release without Incidents has paged is not paged again, and is ended", func(ctx context.Context) {
		c := startController("--copy-labels", "team")
		deploy("web", badImage)
		stored := theDiagnosis(v1alpha1.ImageNotFound)
		c.kill()
		shell("kubectl delete incidents --all --namespace " + ownNamespace)
		cause := stored.Labels[v1alpha1.LabelCause]
		kubectl(fmt.Sprintf(`annotate diagnoses --all --overwrite '%s={"cause":%q,"severity":"Critical","at":%q,"warning":1}'`, v1alpha1.AnnotationPaged, cause, time.Now().Format(time.RFC3339)))
		sent := fmt.Sprintf(`[{"labels": {"alertname": "WhystuckOutage", "cause": %q, "severity": "critical", "reason": "ImageNotFound", "subject": "Deployment/web", "namespace": %q, "team": "shop"}}]`, cause, namespace)
		request, err := http.NewRequestWithContext(ctx, http.MethodPost, flags[1]+"/api/v2/alerts", strings.NewReader(sent))
		Expect(err).NotTo(HaveOccurred())
		request.Header.Set("Content-Type", "application/json")
		Expect(http.DefaultClient.Do(request)).To(HaveHTTPStatus(http.StatusOK))

		startController(flags...)
		awaitRecord()
		setImage(goodImage)
		Eventually(pager.received).Should(HaveExactElements(HaveField("Status", "firing"), HaveField("Status", "resolved")))
		Eventually(chat.texts).Should(ConsistOf(HavePrefix("Recovered")))
	})
})
