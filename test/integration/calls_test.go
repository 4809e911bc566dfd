package integration_test

import (
	"context"
	"net/http"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"
	"github.com/onsi/gomega/gbytes"
	"github.com/onsi/gomega/gexec"
	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/whystuck/whystuck/api/v1alpha1"
	"github.com/whystuck/whystuck/test/sandbox"
)

// shopLog is what the pods of a spec have logged, with the kubelet's times.
type shopLog struct {
	mutex sync.Mutex
	lines map[string]string
}

// write has the pods whose names begin alike log a line.
func (l *shopLog) write(prefix, line string) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.lines[prefix] += time.Now().UTC().Format("2006-01-02T15:04:05.000000000Z") + " " + line + "\n"
}

// keepWriting goes on until it is told to stop.
func (l *shopLog) keepWriting(prefix, line string) (stop func()) {
	ctx, stop := context.WithCancel(context.Background())
	DeferCleanup(stop)
	go wait.UntilWithContext(ctx, func(context.Context) { l.write(prefix, line) }, 200*time.Millisecond)
	return stop
}

func (l *shopLog) of(pod string) (log string) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	for prefix, lines := range l.lines {
		if strings.HasPrefix(pod, prefix) {
			log += lines
		}
	}
	return log
}

func logReads(proxy *sandbox.Proxy) []string {
	return slices.DeleteFunc(proxy.Requests(), func(request string) bool { return !strings.HasSuffix(request, "/log") })
}

func denyLogs(request *http.Request) int {
	if strings.HasSuffix(request.URL.Path, "/log") {
		return http.StatusForbidden
	}
	return 0
}

var _ = Describe("An outage in which the callers stay Ready", func() {
	const refused, served = "ERROR dial tcp cache:6379: connect: connection refused", "INFO GET /cart 200 5ms"
	var (
		log   *shopLog
		proxy *sandbox.Proxy
	)
	BeforeEach(func() {
		log, proxy = &shopLog{lines: map[string]string{}}, newProxy("")
		proxy.ServeLogs(log.of)
		deploy("cache", goodImage)
		deploy("web", goodImage)
		kubectl("expose deployment cache --port 6379")
		kubectl("set env deployment/web CACHE_ADDR=cache:6379")
		kubectl("rollout status deployment/web")
		kubectl("rollout status deployment/cache")
	})

	It("is one page, stays open while the caller is silent, and ends when its calls work", func() {
		c := launch(proxy, "--watch-namespaces", namespace)
		Eventually(logReads).WithArguments(proxy).Should(HaveLen(2), "the first sweep")
		var asked atomic.Bool
		proxy.Fail(func(request *http.Request) int {
			asked.CompareAndSwap(false, request.URL.Query().Has("sinceTime"))
			return 0
		})

		kubectl("scale deployment/cache --replicas 0")
		stop := log.keepWriting("web", refused)
		Eventually(diagnoses).Should(ConsistOf(active(v1alpha1.ScaledToZero), And(active(v1alpha1.CallsFailing), HaveField("Status.CausedBy.Subject.Name", "cache"))))
		Expect(kubectl("get events --selector whystuck.dev/page=true --output name")).To(MatchRegexp(`^\S+\n?$`))

		stop()
		Consistently(diagnoses).Should(HaveEach(HaveField("Status.State", v1alpha1.Active)))
		kubectl("scale deployment/cache --replicas 1")
		log.keepWriting("web", served)
		Eventually(diagnoses).Should(ConsistOf(resolved(v1alpha1.ScaledToZero, v1alpha1.Recovered), resolved(v1alpha1.CallsFailing, v1alpha1.Recovered)))
		Expect(asked.Load()).To(BeTrue(), "only what is new is asked for")
		Expect(len(logReads(c.Proxy))).To(BeNumerically("<", 12))
	})

	It("counts after the grace period where a selector is changed to nothing", func() {
		startController()
		kubectl(`patch service cache --patch '{"spec": {"selector": {"app": "something-else"}}}'`)
		diagnosis := theDiagnosis(v1alpha1.SelectorMismatch)
		shell(diagnosis.Status.Remedies[0].Command)
		Eventually(diagnoses).Should(ConsistOf(resolved(v1alpha1.SelectorMismatch, v1alpha1.Recovered)))
	})

	It("costs a scan the logs of the subject and its neighbours, or one of each workload", func() {
		deploy("stranger", goodImage)
		kubectl("scale deployment/stranger --replicas 3")
		kubectl("rollout status deployment/stranger")
		Eventually(run("scan", "cache", "--kubeconfig", proxy.Kubeconfig, "-n", namespace)).Should(gexec.Exit(0))
		Expect(logReads(proxy)).To(ConsistOf(ContainSubstring("/cache-"), ContainSubstring("/web-")))
		Eventually(run("scan", "--kubeconfig", proxy.Kubeconfig, "-n", namespace)).Should(gexec.Exit(0))
		Expect(logReads(proxy)).To(HaveLen(2 + 3))
	})

	It("is not ruled out by a scan that may not read logs", func() {
		proxy.Fail(denyLogs)
		session := run("scan", "--kubeconfig", proxy.Kubeconfig, "-n", namespace)
		Eventually(session).Should(gexec.Exit(0))
		Expect(session.Out).To(gbytes.Say("would not show in 2 Ready workloads .* denied"))
	})

	DescribeTable("decides a wait for a release", func(status string, code int) {
		kubectl("set env deployment/web VERSION=2")
		log.keepWriting("web", "INFO POST /checkout "+status+" 2ms")
		session := run("wait", "deployment/web", "--stable-for", "5s", "--grace", "2s", "--kubeconfig", proxy.Kubeconfig, "-n", namespace)
		Eventually(session).Should(gexec.Exit(code))
		Expect(strings.Contains(string(session.Out.Contents()), "ErrorsAfterRollout")).To(Equal(code == 1))
	}, Entry("that answers only 500", "500", 1), Entry("that serves", "200", 0))
})
