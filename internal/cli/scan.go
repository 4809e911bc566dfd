package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/spf13/cobra"
	"k8s.io/cli-runtime/pkg/genericiooptions"

	"github.com/whystuck/whystuck/internal/cluster/kinds"
	"github.com/whystuck/whystuck/internal/heap"
	"github.com/whystuck/whystuck/internal/scan"
	"github.com/whystuck/whystuck/internal/source/saved"
)

type scanOptions struct {
	output
	connection    connection
	request       scan.Request
	allNamespaces bool
	files         []string
	at            string
}

func scanCommand(name string, streams genericiooptions.IOStreams) *cobra.Command {
	o := &scanOptions{output: output{IOStreams: streams}}
	command := &cobra.Command{
		Use:   "scan [TYPE/NAME | NAME | HOST]",
		Short: "Say what is stuck and why, with nothing installed",
		Long: "Judge a cluster, or objects saved from one, once. Nothing is written.\n\n" +
			"Given a name it answers at once, without the grace period. For a pod or a Service it answers for the workload behind it.\n\n" +
			"Exit code 0: nothing is stuck. 1: something is. 2: it could not tell.",
		Example: examples(name,
			"Everything that is stuck in the cluster", "scan --all-namespaces",
			"Why a Service has no endpoints", "scan --namespace shop svc/cart",
			"Whatever is behind a host name", "scan shop.example.com",
			"A cluster that someone saved with `kubectl cluster-info dump --output-directory dump`", "scan --filename dump",
			"For a script", "scan --output json"),
		RunE: func(command *cobra.Command, arguments []string) error { return o.run(command.Context(), arguments) },
	}
	flags := command.Flags()
	flags.SortFlags = false
	flags.BoolVarP(&o.allNamespaces, "all-namespaces", "A", false, "Judge every namespace")
	flags.VarP(selector{&o.request.Selector}, "selector", "l", "Judge only what has these labels, or whose pods do, and whatever holds that up")
	flags.StringArrayVarP(&o.files, "filename", "f", nil, "Judge saved objects instead of a cluster: a file, a folder, a .tar.gz or .zip, or - for standard input; may be repeated")
	flags.StringVar(&o.at, "at", "", "Judge saved objects as of this time (RFC 3339) instead of their newest timestamp")
	o.addFlag(command)
	addJudgementFlags(command, &o.request.Options)
	o.connection = addConnectionFlags(flags)
	o.connection.complete(command, slices.Concat(rolloutKinds,
		[]*kinds.Resource{kinds.CronJobs.Resource, kinds.Pods.Resource, kinds.Services.Resource, kinds.Claims.Resource, kinds.Nodes.Resource, kinds.Namespaces.Resource})...)
	return command
}

func (o *scanOptions) run(ctx context.Context, arguments []string) error {
	targets, err := scan.ParseTargets(arguments)
	isPath := len(arguments) == 1 && (err != nil || kinds.NewServed().Called(targets[0].Type) == nil) && exists(arguments[0])
	if len(arguments) == 1 && err != nil && (!isPath || filepath.Ext(arguments[0]) == "") { // a folder may well be named after its workload
		if target, isName := scan.NameTarget(arguments[0]); isName {
			targets, err = []scan.Target{target}, nil
		}
	}
	switch {
	case isPath && (err != nil || targets[0].Type != ""):
		return fmt.Errorf("to judge saved objects, give --filename %s", arguments[0])
	case err != nil:
		return err
	case len(targets) > 1:
		return errors.New("scan takes one TYPE/NAME at most")
	case len(targets) == 1 && o.request.Selector != nil:
		return errors.New("give TYPE/NAME or --selector, and not both")
	}
	o.request.Targets, o.request.ShowValues = targets, o.showValues
	read := o.readCluster
	if len(o.files) > 0 {
		read = o.readFiles
	}
	count, done := o.progress()
	report, err := read(ctx, count)
	done()
	if err != nil && isPath {
		return fmt.Errorf("%w; to judge saved objects, give --filename %s", err, arguments[0])
	}
	if err != nil {
		return err
	}
	switch err := o.print(report, o.connection.repeated()); {
	case err != nil:
		return err
	case report.AboveInfo():
		return exit(exitStuck)
	case report.Incomplete():
		return exit(exitCannotTell)
	default:
		return nil
	}
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// listingPace trades memory for time. A list is nearly all garbage, and would be collected every few MiB while little is
// kept yet.
var listingPace = heap.Pace{Headroom: 192 << 20, LeastPercent: 100, MostPercent: 800, Period: 100 * time.Millisecond}

func (o *scanOptions) readCluster(ctx context.Context, progress func(int)) (*scan.Report, error) {
	if o.at != "" {
		return nil, errors.New("--at is for saved objects, given with --filename")
	}
	api, namespace, err := o.connection.open(ctx)
	if err != nil {
		return nil, err
	}
	if !o.allNamespaces {
		o.request.Namespace = namespace
	}
	o.request.LogSource = o.logsFrom(api.Log)
	go listingPace.Keep(ctx)
	return scan.Cluster(ctx, api, o.request, progress)
}

func (o *scanOptions) readFiles(ctx context.Context, progress func(int)) (*scan.Report, error) {
	if o.at != "" {
		var err error
		if o.request.Now, err = time.Parse(time.RFC3339, o.at); err != nil {
			return nil, fmt.Errorf("--at must be a time such as 2026-01-31T03:00:00Z, and %q is not", o.at)
		}
	}
	files, err := interruptible(ctx, func() (saved.Cluster, error) { return saved.Read(o.files, o.In, progress, o.request.StoreOptions()...) })
	if err != nil {
		return nil, err
	}
	o.request.Files = scan.FilesOf(files)
	if o.at == "" {
		o.request.Now = files.AsOf
	} else {
		o.request.Files.Timing = saved.Dated
	}
	if !o.allNamespaces {
		o.request.Namespace = *o.connection.Namespace
	}
	for i := range o.request.Targets {
		o.request.Targets[i].Resolve(files.Store.View().Served())
	}
	o.request.LogSource = o.logsFrom(files.Log)
	o.request.ConfigMapSource, o.request.SecretSource, o.request.Sampling = files.ConfigMap, files.SecretWritten, scan.NotAtAll
	if files.HasLogs() {
		o.request.Sampling = scan.Thoroughly
	}
	report, err := scan.Run(ctx, files.Store, o.request)
	if err != nil {
		return nil, err
	}
	if len(report.Checked) == 0 && !report.Incomplete() && len(o.request.Targets) == 0 {
		if o.request.Namespace != "" {
			return nil, fmt.Errorf("the files hold nothing to judge in namespace %s", o.request.Namespace)
		}
		return nil, errors.New("the files hold no workloads, pods or Services to judge")
	}
	return report, ctx.Err()
}
