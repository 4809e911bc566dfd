//go:build chart

// Package chart_test installs the chart and the kustomization on a real API server. It needs bin/helm.
package chart_test

import (
	"context"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"
	"github.com/onsi/gomega/gbytes"
	"github.com/onsi/gomega/gexec"

	"github.com/whystuck/whystuck/api/v1alpha1"
	"github.com/whystuck/whystuck/internal/incident"
	"github.com/whystuck/whystuck/test/sandbox"
)

const (
	helm    = "bin/helm --namespace whystuck-system "
	install = helm + "install whystuck config/helm/whystuck "
	account = "system:serviceaccount:whystuck-system:whystuck"

	getDeployment = "kubectl --namespace whystuck-system get deployment whystuck -o yaml"
	ownRules      = "--values test/chart/testdata/rules.yaml "
)

var box *sandbox.Sandbox

func TestChart(t *testing.T) {
	RegisterFailHandler(Fail)
	RunSpecs(t, "Installation")
}

func shell(line string) string {
	GinkgoHelper()
	output, err := box.Shell(context.Background(), line, "")
	Expect(err).NotTo(HaveOccurred())
	return output
}

func may(request string) bool {
	_, err := box.Shell(context.Background(), "kubectl auth can-i --as "+account+" "+request, "")
	return err == nil
}

var _ = BeforeEach(func() {
	var err error
	box, err = sandbox.Start()
	Expect(err).NotTo(HaveOccurred())
	DeferCleanup(box.Stop)
	// With warn, a Deployment whose pods would be refused is too, given --warnings-as-errors.
	shell("kubectl delete -k config/crd && kubectl apply -f config/default/namespace.yaml && kubectl label namespace whystuck-system pod-security.kubernetes.io/warn=restricted")
})

var _ = DescribeTable("An installation passes restricted Pod Security, and grants no more than it promises", func(line string) {
	shell(line)
	shell("kubectl --namespace whystuck-system set env deployment/whystuck CHECK=1 --dry-run=server --warnings-as-errors")
	Eventually(may).WithArguments("watch pods --all-namespaces").WithTimeout(time.Minute).Should(BeTrue())
	Expect(may("update leases/whystuck --namespace whystuck-system")).To(BeTrue())
	Expect(may("create incidents.whystuck.dev --namespace whystuck-system")).To(BeTrue())
	Expect(may("get pods --subresource log --all-namespaces")).To(BeTrue())
	Expect(shell(getDeployment)).NotTo(Or(ContainSubstring("read-logs"), ContainSubstring("runAsUser")))
	for _, request := range []string{
		"get secrets", "list secrets", "list configmaps", "create pods --subresource exec", "patch deployments", "delete pods", "update leases/other",
	} {
		Expect(may(request+" --namespace whystuck-system")).To(BeFalse(), request)
	}
},
	Entry("by kustomize", "kubectl apply -k config/default"),
	Entry("by install.yaml", "kubectl apply -f config/install.yaml"),
	Entry("by Helm", install),
	Entry("by Helm, with rules", install+ownRules),
)

var _ = DescribeTable("Turning logs off takes the permission away too", func(line string) {
	shell(line)
	Eventually(may).WithArguments("watch pods --namespace whystuck-system").WithTimeout(time.Minute).Should(BeTrue())
	Expect(may("get pods --subresource log --namespace whystuck-system")).To(BeFalse())
	Expect(shell(getDeployment)).To(ContainSubstring("- --read-logs=false"))
},
	Entry("by kustomize", "kubectl apply -k test/chart/testdata/no-logs"),
	Entry("by Helm", install+"--set readLogs=false"),
	Entry("by Helm, with Roles", install+"--set readLogs=false,watchNamespaces={whystuck-system}"),
)

var _ = Describe("The chart", func() {
	It("gives Roles that are enough for the namespaces to watch, and the controller says what it cannot see", func(ctx context.Context) {
		Expect(box.AddNamespace(ctx, "shop")).To(Succeed())
		shell(install + "--set watchNamespaces={shop}")
		Expect(shell("kubectl get clusterrolebindings -o name")).NotTo(ContainSubstring("whystuck"))

		binary, err := gexec.Build("github.com/whystuck/whystuck/cmd/whystuck")
		Expect(err).NotTo(HaveOccurred())
		DeferCleanup(gexec.CleanupBuildArtifacts)
		proxy, err := box.NewProxy(account)
		Expect(err).NotTo(HaveOccurred())
		DeferCleanup(proxy.Close)
		controller, err := gexec.Start(exec.Command(binary, "controller", "--kubeconfig", proxy.Kubeconfig, "--leader-elect",
			"--namespace", "whystuck-system", "--watch-namespaces", "shop", "--grace", "0s", "--patience", "0s"), GinkgoWriter, GinkgoWriter)
		Expect(err).NotTo(HaveOccurred())
		DeferCleanup(func() { controller.Kill().Wait() })
		Eventually(controller.Err, time.Minute).Should(gbytes.Say("Cannot read a kind.*scope=nodes"))

		shell("kubectl --namespace shop run web --image app")
		Eventually(shell).WithArguments("kubectl --namespace shop get diagnoses -o yaml").WithTimeout(time.Minute).
			Should(MatchRegexp(`(?s)warnings: 1.*could not be checked against`))
	})

	It("passes on where to page, and the webhook's URL only as a file", func() {
		shell(install + "--set alertmanager.urls={http://a:9093},webhook.secretName=chat,copyLabels={team},alertLabels.cluster=prod,receiverCA.configMapName=corp")
		Expect(shell(getDeployment)).To(MatchRegexp(
			`(?s)--alertmanager-url=http://a:9093.*--alert-labels=cluster=prod.*--copy-labels=team.*--webhook-url-file=/etc/whystuck/webhook/url.*` +
				`--receiver-ca-file=/etc/whystuck/receiver-ca/ca.crt.*name: corp.*secretName: chat`))
	})

	It("takes a receiver's token and certificates from Secrets", func() {
		shell(install + "--set alertmanager.urls={https://a},alertmanager.httpSecrets[0]=login,alertmanager.httpSecrets[1]=client-tls,pageLogLine=true")
		Expect(shell(getDeployment)).To(MatchRegexp(
			`(?s)--alertmanager-http-config=/etc/whystuck/alertmanager-http/http.yaml.*--page-log-line.*mountPath: /etc/whystuck/alertmanager-http.*name: login.*name: client-tls`))
	})

	It("leaves the history when it is uninstalled, unless told otherwise", func(ctx context.Context) {
		shell(install + "&& kubectl wait --for condition=Established crd --all")
		Expect(box.Client.Create(ctx, incident.NewTest("whystuck-system", v1alpha1.Warning, nil, time.Now()))).To(Succeed())
		shell(helm + "uninstall whystuck --wait")
		Expect(shell("kubectl get incidents.whystuck.dev --all-namespaces")).To(ContainSubstring("test-page"))
		shell(install + "--set keepHistory=false && " + helm + "uninstall whystuck --wait")
		Expect(shell("kubectl get crd -o name")).To(BeEmpty())
	})

	It("mounts rules that whystuck can load, and replaces the pods when they change", func() {
		const get = "kubectl --namespace whystuck-system get "
		checksum := func() string {
			return shell(get + "deployment whystuck -o jsonpath={.spec.template.metadata.annotations.checksum/rules}")
		}
		shell(install + ownRules + "--set podAnnotations.team=a")
		Expect(shell(get + "deployment whystuck -o yaml")).To(MatchRegexp(
			`(?s)team: a.*--rules=/etc/whystuck/rules\n.*mountPath: /etc/whystuck/rules\n.*name: whystuck-rules`))

		var files map[string]string
		Expect(json.Unmarshal([]byte(shell(get+"configmap whystuck-rules -o jsonpath={.data}")), &files)).To(Succeed())
		folder := GinkgoT().TempDir()
		for name, content := range files {
			Expect(os.WriteFile(filepath.Join(folder, name), []byte(content), 0o644)).To(Succeed())
		}
		Expect(shell("go run ./cmd/whystuck rules test " + folder)).To(ContainSubstring("3 rules passed"))

		const upgrade = helm + "upgrade whystuck config/helm/whystuck "
		first := checksum()
		shell(upgrade + ownRules + "--set rules[0].remedy=Pay.")
		Expect(checksum()).To(And(HaveLen(64), Not(Equal(first))))
		shell(upgrade + "--reset-values")
		Expect(shell(get + "deployments,configmaps -o yaml")).NotTo(ContainSubstring("rules"))
	})

	It("reads an image's tag and digest as people write them", func(ctx context.Context) {
		for values, image := range map[string]string{
			"{}": "whystuck:dev", "image: {tag: 20261229}": "whystuck:20261229", "image: {tag: '1.10', digest: null}": "whystuck:1.10",
			"image: {tag: null, digest: 'sha256:" + strings.Repeat("a", 64) + "'}": "whystuck@sha256:" + strings.Repeat("a", 64),
		} {
			Expect(box.Shell(ctx, helm+"template whystuck config/helm/whystuck --values -", values)).To(ContainSubstring(`image: "`+image+`"`), values)
		}
	})

	It("installs under a parent chart's condition, and says what to do next", func() {
		parent := GinkgoT().TempDir()
		shell("cp -R test/chart/testdata/parent/. " + parent + " && mkdir " + parent + "/charts && cp -R config/helm/whystuck " + parent + "/charts")
		Expect(shell(helm + "install platform --render-subchart-notes " + parent)).To(ContainSubstring("rollout status deployment/whystuck"))
		Eventually(may).WithArguments("watch pods --all-namespaces").WithTimeout(time.Minute).Should(BeTrue())
	})

	It("refuses a value that it does not know, and renders the optional resources", func(ctx context.Context) {
		for _, value := range []string{"grase=1m", "grace=soon", "rules[0].id=no-pattern"} {
			_, err := box.Shell(ctx, install+"--set "+value, "")
			Expect(err).To(MatchError(ContainSubstring("don't meet the specifications of the schema")), value)
		}
		Expect(shell(helm + "template whystuck config/helm/whystuck --set serviceMonitor.enabled=true,prometheusRule.enabled=true,prometheusRule.labels.release=x")).
			To(And(ContainSubstring("kind: ServiceMonitor"), ContainSubstring("alert: WorkloadDown"), ContainSubstring("    release: x")))
	})
})
