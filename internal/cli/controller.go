package cli

import (
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/go-logr/logr"
	prommodel "github.com/prometheus/common/model"
	"github.com/spf13/cobra"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/cli-runtime/pkg/genericiooptions"
	"k8s.io/client-go/tools/clientcmd"
	"k8s.io/klog/v2"
	ctrllog "sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/whystuck/whystuck/controllers"
	"github.com/whystuck/whystuck/internal/text"
)

const (
	serviceAccountFolder = "/var/run/secrets/kubernetes.io/serviceaccount/"
	// awaitServer is for a pod, where nobody is waiting for an error. It is shorter than the startup probe allows.
	awaitServer = 4 * time.Minute
)

func controllerCommand(name string, streams genericiooptions.IOStreams) *cobra.Command {
	var options controllers.Options
	var paging receiverFlags
	rules, overrides := clientcmd.NewDefaultClientConfigLoadingRules(), &clientcmd.ConfigOverrides{}
	command := &cobra.Command{
		Use:   "controller",
		Short: "Watch a cluster, and publish a Diagnosis and an Event for whatever is stuck",
		Example: examples(name,
			"Against the current context, once the CRDs are installed", "controller",
			"With Roles in two namespaces and no ClusterRole", "controller --watch-namespaces shop,billing --namespace shop"),
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			if err := completeOptions(&options); err != nil {
				return err
			}
			receivers, err := paging.receivers()
			if err != nil {
				return err
			}
			options.Receivers, options.CopyLabels = receivers, paging.copied
			config, err := restConfig(clientcmd.NewNonInteractiveDeferredLoadingClientConfig(rules, overrides))
			if err != nil {
				return err
			}
			if config.BearerTokenFile == serviceAccountFolder+"token" {
				options.AwaitServer = awaitServer
			}
			log := logr.FromSlogHandler(slog.NewTextHandler(streams.ErrOut, nil))
			ctrllog.SetLogger(log)
			klog.SetLogger(log)
			return controllers.Run(command.Context(), config, options, log)
		},
	}
	flags := command.Flags()
	flags.SortFlags = false
	addJudgementFlags(command, &options.Options)
	periodVar(flags, &options.Retention, "retention", 15*time.Minute, "How long a Resolved Diagnosis is kept")
	options.History = 7 * 24 * time.Hour
	flags.Var((*prommodel.Duration)(&options.History), "history", "How long a Resolved Incident is kept; at most 1,000 are")
	flags.StringSliceVar(&options.WatchNamespaces, "watch-namespaces", nil, "Watch only these namespaces, separated by commas (default all)")
	flags.StringVarP(&options.Namespace, "namespace", "n", "", `The controller's own namespace, for its Lease, its Incidents and the Diagnoses that have no other (default its pod's, or "default")`)
	flags.BoolVar(&options.ReadLogs, "read-logs", true, "Read the logs of containers that are stuck, and sample those of Ready ones for calls that fail; without the right to get pods/log it works on without them")
	paging.addTo(flags)
	flags.Float64Var(&options.WriteRate, "write-rate", 200, "The most writes a second, Events included; opening a Diagnosis takes three")
	flags.BoolVar(&options.LeaderElect, "leader-elect", false, "Publish only while holding the Lease, so that several replicas can run")
	flags.StringVar(&options.MetricsAddress, "metrics-bind-address", "0", "Where to serve metrics over HTTP, such as :8080; 0 turns them off")
	flags.StringVar(&options.ProbeAddress, "health-probe-bind-address", "0", "Where to serve /healthz and /readyz, such as :8081; 0 turns them off")
	flags.StringVar(&rules.ExplicitPath, "kubeconfig", "", "The kubeconfig file (default $KUBECONFIG, ~/.kube/config, or the pod's ServiceAccount)")
	flags.StringVar(&overrides.CurrentContext, "context", "", "The kubeconfig context")
	return command
}

func completeOptions(options *controllers.Options) error {
	if !(options.WriteRate > 0) {
		return errors.New("--write-rate must be above 0")
	}
	inCluster, _ := os.ReadFile(serviceAccountFolder + "namespace") // there is none outside a pod
	options.Namespace = cmp.Or(options.Namespace, strings.TrimSpace(string(inCluster)), metav1.NamespaceDefault)
	options.WatchNamespaces = slices.Compact(slices.Sorted(slices.Values(options.WatchNamespaces)))
	for _, namespace := range append([]string{options.Namespace}, options.WatchNamespaces...) {
		if len(validation.IsDNS1123Label(namespace)) > 0 {
			return fmt.Errorf("%q is not the name of a namespace", namespace)
		}
	}
	const maxInstance = 128
	host, _ := os.Hostname()
	options.Instance = text.Clip(cmp.Or(host, "whystuck"), maxInstance)
	return nil
}
