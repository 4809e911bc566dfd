// Package sandbox runs a real control plane on this machine, without root or containers. Its nodes are simulated.
package sandbox

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"github.com/go-logr/logr"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/kubernetes"
	clientgoscheme "k8s.io/client-go/kubernetes/scheme"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/envtest"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/whystuck/whystuck/api/v1alpha1"
)

const startTimeout = 2 * time.Minute

// Sandbox is a running etcd and kube-apiserver, with whystuck's CRDs.
type Sandbox struct {
	// Config, Kubeconfig and both clients are an administrator's.
	Config     *rest.Config
	Kubeconfig string
	Client     client.WithWatch
	Clientset  kubernetes.Interface
	// Programs holds kubectl and the rest.
	Programs string
	// Dir is removed by Stop.
	Dir string

	environment *envtest.Environment
	processes   []*exec.Cmd
	stops       []func()
	logs        *logServer
}

// Root is the folder of the checkout.
var Root = sync.OnceValue(func() string {
	module, err := exec.Command("go", "env", "GOMOD").Output()
	if err != nil {
		panic(fmt.Errorf("finding the checkout: %w", err))
	}
	return filepath.Dir(strings.TrimSpace(string(module)))
})

// Programs returns the folder of the control plane's programs, and fetches them if need be.
func Programs() (string, error) {
	fetch := exec.Command(filepath.Join(Root(), "hack", "control-plane.sh"))
	fetch.Stderr = os.Stderr
	folder, err := fetch.Output()
	if err != nil {
		return "", fmt.Errorf("getting the control plane: %w", err)
	}
	return strings.TrimSpace(string(folder)), nil
}

// Start starts etcd and kube-apiserver.
func Start() (*Sandbox, error) {
	log.SetLogger(logr.Discard())
	programs, err := Programs()
	if err != nil {
		return nil, err
	}
	dir, err := os.MkdirTemp("", "whystuck-sandbox-")
	if err != nil {
		return nil, err
	}
	server := &envtest.APIServer{Path: filepath.Join(programs, "kube-apiserver"), CertDir: dir}
	// Unlike envtest's default, pods need their ServiceAccount as they do in a cluster.
	server.Configure().Disable("disable-admission-plugins").Set("service-cluster-ip-range", "10.96.0.0/16")
	etcd := &envtest.Etcd{Path: filepath.Join(programs, "etcd")}
	etcd.Configure().Set("unsafe-no-fsync", "true")
	s := &Sandbox{Dir: dir, Programs: programs, Kubeconfig: filepath.Join(dir, "kubeconfig"), environment: &envtest.Environment{
		ControlPlane:       envtest.ControlPlane{APIServer: server, Etcd: etcd, KubectlPath: filepath.Join(programs, "kubectl")},
		UseExistingCluster: new(false), ControlPlaneStartTimeout: startTimeout, ControlPlaneStopTimeout: time.Second,
		CRDInstallOptions: envtest.CRDInstallOptions{Paths: []string{filepath.Join(Root(), "config", "crd")}, ErrorIfPathMissing: true},
	}}
	if err := s.start(); err != nil {
		s.Stop()
		return nil, err
	}
	return s, nil
}

func (s *Sandbox) start() (err error) {
	if s.Config, err = s.environment.Start(); err != nil {
		return err
	}
	s.Config.QPS, s.Config.WarningHandlerWithContext = -1, rest.NoWarnings{}
	scheme := runtime.NewScheme()
	if err := errors.Join(clientgoscheme.AddToScheme(scheme), v1alpha1.AddToScheme(scheme)); err != nil {
		return err
	}
	if s.Client, err = client.NewWithWatch(s.Config, client.Options{Scheme: scheme}); err != nil {
		return err
	}
	if s.Clientset, err = kubernetes.NewForConfig(s.Config); err != nil {
		return err
	}
	return os.WriteFile(s.Kubeconfig, s.environment.KubeConfig, 0o600)
}

// RunScheduler starts the real kube-scheduler.
func (s *Sandbox) RunScheduler(flags ...string) error { return s.run("kube-scheduler", flags...) }

// RunControllerManager starts the real kube-controller-manager, but for the controller that would find out that
// the nodes never report.
func (s *Sandbox) RunControllerManager() error {
	return s.run("kube-controller-manager", "--controllers=*,-node-lifecycle-controller")
}

func (s *Sandbox) run(program string, flags ...string) error {
	output, err := os.Create(filepath.Join(s.Dir, program+".log"))
	if err != nil {
		return err
	}
	defer output.Close()
	process := exec.Command(filepath.Join(s.Programs, program),
		append(flags, "--kubeconfig="+s.Kubeconfig, "--secure-port=0", "--leader-elect=false", "--kube-api-qps=500", "--kube-api-burst=500")...)
	process.Stdout, process.Stderr = output, output
	if err := process.Start(); err != nil {
		return err
	}
	s.processes = append(s.processes, process)
	return nil
}

// RestartAPIServer stops the API server, calls meanwhile, and starts it again.
func (s *Sandbox) RestartAPIServer(meanwhile func()) error {
	server := s.environment.ControlPlane.APIServer
	_ = server.Stop() // open watches make it miss the timeout, and it is then killed
	meanwhile()
	return server.Start()
}

// Stop ends every process, and removes every file.
func (s *Sandbox) Stop() {
	for _, stop := range s.stops {
		stop()
	}
	for _, process := range s.processes {
		_ = process.Process.Kill()
		_ = process.Wait()
	}
	// One by one, since the environment gives up at the first that has to be killed.
	_ = s.environment.ControlPlane.APIServer.Stop()
	_ = s.environment.ControlPlane.Etcd.Stop()
	_ = os.RemoveAll(s.Dir)
}

// AddNamespace creates a namespace in which pods can be created at once.
func (s *Sandbox) AddNamespace(ctx context.Context, name string) error {
	return errors.Join(
		s.Client.Create(ctx, &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: name}}),
		client.IgnoreAlreadyExists(s.Client.Create(ctx, &corev1.ServiceAccount{ObjectMeta: metav1.ObjectMeta{Namespace: name, Name: "default"}})),
	)
}

// Environment is the variables with which kubectl and whystuck reach the sandbox.
func (s *Sandbox) Environment() []string {
	return []string{"KUBECONFIG=" + s.Kubeconfig, "KUBECACHEDIR=" + filepath.Join(s.Dir, "cache"), "PATH=" + s.Programs + ":" + os.Getenv("PATH")}
}

// Shell runs a command line in the checkout, against the sandbox, and returns all that it printed.
func (s *Sandbox) Shell(ctx context.Context, line, stdin string) (string, error) {
	return Shell(ctx, s.Environment(), line, stdin)
}

// Shell runs a command line in the checkout with more variables, and returns all that it printed.
func Shell(ctx context.Context, environment []string, line, stdin string) (string, error) {
	var output bytes.Buffer
	command := exec.CommandContext(ctx, "sh", "-c", line)
	command.Dir, command.Env, command.WaitDelay = Root(), append(os.Environ(), environment...), time.Second
	command.Stdin, command.Stdout, command.Stderr = strings.NewReader(stdin), &output, &output
	if err := command.Run(); err != nil {
		return output.String(), fmt.Errorf("%s: %w: %s", line, err, &output)
	}
	return output.String(), nil
}
