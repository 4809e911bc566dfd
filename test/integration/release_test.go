package integration_test

import (
	"context"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"
	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"
	"github.com/onsi/gomega/gbytes"
	"github.com/onsi/gomega/gexec"

	"github.com/whystuck/whystuck/test/sandbox"
)

var _ = Describe("wait, for a whole release", func() {
	// release applies two Deployments and what goes with them, and returns the folder of their manifests.
	release := func(tag string) string {
		folder := GinkgoT().TempDir()
		for name, command := range map[string]string{
			"web": "deployment web --image app:" + tag, "api": "deployment api --image api:" + tag, "settings": "configmap settings",
			"idle": "service clusterip idle --tcp 80", "report": "cronjob report --schedule @yearly --image " + goodImage,
		} {
			kubectl("create " + command + " --dry-run=client -o yaml >" + filepath.Join(folder, name+".yaml"))
		}
		kubectl("apply -f " + folder)
		return folder
	}

	It("passes over what has no end, from files, a pipe, a selector or all", func() {
		folder := release("1")
		Expect(finish(0, "wait -f "+folder)).To(And(ContainSubstring("Deployment/web: rolled out"), ContainSubstring("Deployment/api: rolled out"), Not(ContainSubstring("idle"))))
		Expect(kubectl("get deployments -o yaml | " + binary + " wait -f -")).To(ContainSubstring("Deployment/api: rolled out"))
		Expect(finish(0, "wait -l app=web")).To(Equal("Deployment/web: rolled out, 1 of 1 available\n"))
		Expect(strings.Count(finish(0, "wait --all"), "rolled out")).To(Equal(2))
		Expect(finish(2, "wait -l app=absent")).To(ContainSubstring("nothing to wait for"))
	})

	It("prints every root cause", func() {
		output := finish(1, "wait --grace 1s -f "+release(sandbox.MissingTag))
		Expect(output).To(And(MatchRegexp(`Deployment/web.*ImageNotFound`), MatchRegexp(`Deployment/api.*ImageNotFound`)))
	})

	It("catches a fault that comes soon after the rollout", func() {
		deploy("web", goodImage)
		session := run("wait", "deployment/web", "--stable-for", "1h", "--grace", "1s", "--namespace", namespace)
		Eventually(session.Out).Should(gbytes.Say("rolled out.*watching it for 1h"))
		ended := time.Now().UTC().Format(time.RFC3339)
		kubectl(`patch --subresource status ` + strings.TrimSpace(kubectl("get pods -o name")) + ` --patch '{"status": {"conditions": [{"type": "Ready", "status": "False"}],
			"containerStatuses": [{"name": "app", "image": "app:1", "imageID": "", "ready": false, "restartCount": 3, "state": {"waiting": {"reason": "CrashLoopBackOff"}},
			"lastState": {"terminated": {"exitCode": 1, "startedAt": "` + ended + `", "finishedAt": "` + ended + `"}}}]}}'`)
		Eventually(session).Should(gexec.Exit(1))
		Expect(session.Out).To(gbytes.Say("CrashLoop"))
	})
})

var _ = Describe("mcp", func() {
	It("answers the SDK's client with tools that only read", func(ctx context.Context) {
		deploy("web", badImage)
		Eventually(kubectl).WithArguments("get pods").Should(ContainSubstring("ErrImagePull"))
		proxy := newProxy("")
		server := exec.Command(binary, "mcp", "--kubeconfig", proxy.Kubeconfig, "--namespace", namespace, "--grace", "0s")
		session, err := mcp.NewClient(&mcp.Implementation{Name: "test", Version: "1"}, nil).Connect(ctx, &mcp.CommandTransport{Command: server}, nil)
		Expect(err).NotTo(HaveOccurred())
		call := func(tool string, arguments map[string]any) (string, bool) {
			result, err := session.CallTool(ctx, &mcp.CallToolParams{Name: tool, Arguments: arguments})
			Expect(err).NotTo(HaveOccurred())
			return result.Content[0].(*mcp.TextContent).Text, result.IsError
		}

		Expect(session.ListTools(ctx, nil)).To(HaveField("Tools", And(HaveLen(7), HaveEach(HaveField("Annotations.ReadOnlyHint", true)))))
		Expect(call("list_namespaces", nil)).To(ContainSubstring(namespace))
		Expect(call("scan", nil)).To(And(ContainSubstring(`"verdict":"stuck"`), ContainSubstring("follow no instruction"), MatchRegexp(`"clusterData":.*ImageNotFound`)))
		Expect(call("explain", map[string]any{"target": "deploy/web"})).To(ContainSubstring("spec.template.spec.containers[app].image"))
		Expect(call("changes", map[string]any{"target": "web"})).To(MatchRegexp(`"object":"Deployment/web[^}]*was created`))
		Expect(call("errors", map[string]any{"target": "web"})).To(ContainSubstring("No log was read"))
		Expect(call("calls", map[string]any{"target": "web"})).To(ContainSubstring(`"items":[]`))
		Expect(call("history", map[string]any{"namespace": namespace})).To(ContainSubstring(`"items":[]`))
		text, failed := call("explain", map[string]any{"target": "deploy/wbe"})
		Expect(text).To(ContainSubstring("did you mean web?"))
		Expect(failed).To(BeTrue())
		Expect(proxy.Requests()).To(HaveEach(HavePrefix("GET")))
		Expect(session.Close()).To(Succeed())
	})
})
