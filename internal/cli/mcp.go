package cli

import (
	"cmp"
	"context"
	"io"

	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/spf13/cobra"
	"k8s.io/cli-runtime/pkg/genericiooptions"

	"github.com/whystuck/whystuck/api/v1alpha1"
	"github.com/whystuck/whystuck/internal/cluster/kinds"
	"github.com/whystuck/whystuck/internal/diagnose"
	"github.com/whystuck/whystuck/internal/mcpserver"
	"github.com/whystuck/whystuck/internal/scan"
)

type mcpOptions struct {
	connection connection
	judgement  diagnose.Options
	readLogs   bool
}

func mcpCommand(name string, streams genericiooptions.IOStreams) *cobra.Command {
	o := &mcpOptions{}
	command := &cobra.Command{
		Use:     "mcp",
		Short:   "Answer an AI assistant over standard input and output",
		Long:    "Serve scan's judgement by the Model Context Protocol, with your own kubeconfig. The tools only read.",
		Example: examples(name, "The command to give to an assistant, for one cluster", "mcp --context staging"),
		Args:    cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			server := mcpserver.NewServer(describeVersion(), mcpserver.Cluster{Scan: o.scan, Namespaces: o.namespaces, Incidents: o.incidents, ReadsLogs: o.readLogs})
			return server.Run(command.Context(), &mcp.IOTransport{Reader: io.NopCloser(streams.In), Writer: leftOpen{streams.Out}})
		},
	}
	flags := command.Flags()
	flags.SortFlags = false
	flags.BoolVar(&o.readLogs, "read-logs", true, "Read logs, of Ready pods too, and the ConfigMaps that they point to, and quote the line that decides")
	addJudgementFlags(command, &o.judgement)
	o.connection = addConnectionFlags(flags)
	return command
}

type leftOpen struct{ io.Writer }

func (leftOpen) Close() error { return nil }

// scan connects for each question, so that the server starts, and can say why, while the cluster is out of reach.
func (o *mcpOptions) scan(ctx context.Context, request scan.Request, all bool) (*scan.Report, error) {
	api, namespace, err := o.connection.open(ctx)
	if err != nil {
		return nil, err
	}
	if request.Options, request.Namespace = o.judgement, cmp.Or(request.Namespace, namespace); all {
		request.Namespace = ""
	}
	if o.readLogs {
		request.LogSource = api.Log
	}
	report, err := scan.Cluster(ctx, api, request, func(int) {})
	if err == nil {
		addressCommands(report, o.connection.repeated())
	}
	return report, err
}

func (o *mcpOptions) namespaces(ctx context.Context) ([]string, error) {
	api, _, err := o.connection.open(ctx)
	if err != nil {
		return nil, err
	}
	return api.Names(ctx, kinds.Namespaces.Resource, "")
}

func (o *mcpOptions) incidents(ctx context.Context, namespace string) ([]v1alpha1.Incident, error) {
	c, err := o.connection.incidents()
	if err != nil {
		return nil, err
	}
	list, err := listIncidents(ctx, c, namespace)
	if err != nil {
		return nil, err
	}
	return list.Items, nil
}
