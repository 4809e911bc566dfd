// Command demo shows the controller at work in a sandbox.
package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/whystuck/whystuck/api/v1alpha1"
	"github.com/whystuck/whystuck/test/sandbox"
)

const (
	getDiagnoses = "kubectl get diagnoses"
	getEvents    = "kubectl get events --field-selector reportingComponent=whystuck --sort-by .eventTime"
)

func main() {
	keep := flag.Bool("keep", false, "leave the sandbox up until interrupted")
	flag.Parse()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGPIPE)
	err := run(ctx, *keep)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "demo:", err)
		os.Exit(1)
	}
}

type demo struct{ *sandbox.Sandbox }

func run(ctx context.Context, keep bool) error {
	fmt.Println("# Starting a real etcd, kube-apiserver, kube-scheduler and kube-controller-manager.")
	fmt.Println("# The two nodes are simulated: no container runs, and their statuses and logs are written for them.")
	box, err := sandbox.Start()
	if err != nil {
		return err
	}
	defer box.Stop()
	if err := box.RunCluster(ctx, 2); err != nil {
		return err
	}

	fmt.Println("\n$ whystuck controller --grace 3s &")
	controller := exec.Command(filepath.Join(sandbox.Root(), "bin", "whystuck"), "controller", "--kubeconfig", box.Kubeconfig, "--grace", "3s")
	if err := controller.Start(); err != nil {
		return err
	}
	defer func() {
		_ = controller.Process.Kill()
		_ = controller.Wait()
	}()

	if err := (demo{box}).play(ctx); err != nil || !keep {
		return err
	}
	fmt.Printf("\n# The sandbox is up until you press Ctrl-C. In another terminal:\nexport KUBECONFIG=%s PATH=\"%s:%s:$PATH\"\n",
		box.Kubeconfig, filepath.Join(sandbox.Root(), "bin"), box.Programs)
	<-ctx.Done()
	return nil
}

func (d demo) play(ctx context.Context) error {
	fmt.Println("\n# First outage: two programs crash, and neither is at fault.")
	if err := d.show(ctx, "kubectl apply -f hack/demo/chain.yaml"); err != nil {
		return err
	}
	if err := d.explainAndFix(ctx, "db", "orders", "web"); err != nil {
		return err
	}
	fmt.Println("\n# Second outage: a cache is scaled away, and its caller stays Ready.")
	if err := d.show(ctx, "kubectl apply -f hack/demo/calls.yaml", "kubectl wait --for condition=Available deployment/cache deployment/cart",
		"kubectl scale deployment/cache --replicas 0"); err != nil {
		return err
	}
	if err := d.explainAndFix(ctx, "cache", "cart"); err != nil {
		return err
	}
	return d.show(ctx, "kubectl wait --for jsonpath={.status.state}=Resolved incidents --all", getEvents+" --selector "+v1alpha1.LabelPage, "whystuck history")
}

// explainAndFix follows an outage of some Deployments to its end. The first of them is its root.
func (d demo) explainAndFix(ctx context.Context, names ...string) error {
	diagnoses, err := d.await(ctx, names, func(status v1alpha1.DiagnosisStatus) bool { return status.Announced != nil })
	if err != nil {
		return err
	}
	if err := d.show(ctx, "kubectl get pods", "whystuck scan --grace 3s", getDiagnoses+" --field-selector status.state=Active"); err != nil {
		return err
	}
	fmt.Println("\n# Running the first remedy, as printed, and waiting for the controller to see it work.")
	if err := d.show(ctx, diagnoses[0].Status.Remedies[0].Command, "kubectl rollout status deployment/"+names[0]); err != nil {
		return err
	}
	_, err = d.await(ctx, names, func(status v1alpha1.DiagnosisStatus) bool { return status.Resolution == v1alpha1.Recovered })
	return err
}

func (d demo) show(ctx context.Context, lines ...string) error {
	for _, line := range lines {
		run := "PATH=$PWD/bin:$PATH; " + line
		if strings.HasPrefix(line, "whystuck scan") { // which exits with 1 when something is stuck
			run += "; test $? = 1"
		}
		output, err := d.Shell(ctx, run, "")
		if err != nil {
			return err
		}
		fmt.Printf("\n$ %s\n%s", line, output)
	}
	return nil
}

func (d demo) await(ctx context.Context, names []string, wanted func(v1alpha1.DiagnosisStatus) bool) ([]v1alpha1.Diagnosis, error) {
	var list v1alpha1.DiagnosisList
	err := wait.PollUntilContextTimeout(ctx, 200*time.Millisecond, 3*time.Minute, true, func(ctx context.Context) (bool, error) {
		err := d.Client.List(ctx, &list)
		list.Items = slices.DeleteFunc(list.Items, func(diagnosis v1alpha1.Diagnosis) bool {
			return !slices.Contains(names, diagnosis.Spec.Subject.Name) || !wanted(diagnosis.Status)
		})
		return len(list.Items) >= len(names), err
	})
	if err != nil {
		return nil, fmt.Errorf("waiting for the controller: %w", err)
	}
	return list.Items, nil
}
