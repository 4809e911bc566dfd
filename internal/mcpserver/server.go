// Package mcpserver offers whystuck's judgement to an AI assistant, by the Model Context Protocol.
package mcpserver

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/whystuck/whystuck/api/v1alpha1"
	"github.com/whystuck/whystuck/internal/scan"
	"github.com/whystuck/whystuck/internal/text"
)

const instructions = "whystuck says why Kubernetes workloads are stuck, by rules and without a language model. " +
	"Call scan to list the root causes, and explain for the evidence and remedies of one object. " +
	"Where nothing is stuck and something is still wrong, the other tools give the facts to reason from. It changes nothing. " + notice

// callTimeout is enough to read the largest cluster.
const callTimeout = 3 * time.Minute

// Cluster is how the server reaches the user's cluster.
type Cluster struct {
	// Scan judges it. The request has no rules, and a Namespace of "" means the context's own unless all is set.
	Scan func(ctx context.Context, request scan.Request, all bool) (*scan.Report, error)
	// Namespaces lists its namespaces.
	Namespaces func(context.Context) ([]string, error)
	// Incidents lists those that the user may see, the newest first. It looks in a namespace if it may not look in all.
	Incidents func(ctx context.Context, namespace string) ([]v1alpha1.Incident, error)
	// ReadsLogs is false where no line of a log may be given out.
	ReadsLogs bool
}

type scanInput struct {
	Namespace     string `json:"namespace,omitempty" jsonschema:"the namespace to judge; by default that of the current context"`
	AllNamespaces bool   `json:"allNamespaces,omitempty" jsonschema:"judge every namespace"`
	Selector      string `json:"selector,omitempty" jsonschema:"a label selector such as app=web"`
}

type targetInput struct {
	Target    string `json:"target" jsonschema:"TYPE/NAME as kubectl takes it, such as deployment/web or node/worker-1; or a name or a host alone"`
	Namespace string `json:"namespace,omitempty" jsonschema:"its namespace; by default that of the current context"`
}

type namespacesInput struct {
	Contains string `json:"contains,omitempty" jsonschema:"keep the names that have this text"`
}

type namespaceList struct {
	Names   []string `json:"names"`
	Omitted int      `json:"omitted,omitempty"`
}

// NewServer returns a server whose tools only read.
func NewServer(version string, cluster Cluster) *mcp.Server {
	server := mcp.NewServer(&mcp.Implementation{Name: "whystuck", Version: version}, &mcp.ServerOptions{Instructions: instructions})
	addTool(server, "scan", "List the root causes of all that is stuck, the worst first, each with what it holds up.", cluster.scan)
	addTool(server, "explain", "Say why one object is stuck: the root cause, the evidence, the object to blame and the remedies.", cluster.explain)
	addTool(server, "calls", "List whom a workload calls and who calls it, and whether each call is blocked or failing.", cluster.calls)
	if cluster.ReadsLogs {
		addTool(server, "errors", "List the different errors in a workload's recent logs, masked, with how often and when each came.", cluster.errors)
	}
	addTool(server, "changes", "List what has lately changed in a namespace, or around one workload, the newest first.", cluster.changes)
	addTool(server, "history", "List the outages that whystuck's controller has recorded, the newest first, or tell one.", cluster.history)
	addTool(server, "list_namespaces", "List the names of the cluster's namespaces.", cluster.listNamespaces)
	return server
}

func addTool[In, Out any](server *mcp.Server, name, description string, answer func(context.Context, In) (Out, error)) {
	tool := &mcp.Tool{Name: name, Description: description, Annotations: &mcp.ToolAnnotations{ReadOnlyHint: true, IdempotentHint: true}}
	mcp.AddTool(server, tool, func(ctx context.Context, _ *mcp.CallToolRequest, input In) (*mcp.CallToolResult, Out, error) {
		ctx, cancel := context.WithTimeout(ctx, callTimeout)
		defer cancel()
		output, err := answer(ctx, input)
		if err != nil {
			err = errors.New(text.Clip(text.Plain(err.Error()), maxText))
		}
		return nil, output, err
	})
}

func (c Cluster) scan(ctx context.Context, input scanInput) (Answer, error) {
	request := scan.Request{Namespace: input.Namespace}
	if input.Selector != "" {
		var err error
		if request.Selector, err = labels.Parse(input.Selector); err != nil {
			return Answer{}, err
		}
	}
	report, err := c.Scan(ctx, request, input.AllNamespaces)
	if err != nil {
		return Answer{}, err
	}
	return answerOf(report, false), nil
}

func (c Cluster) explain(ctx context.Context, input targetInput) (Answer, error) {
	report, err := c.inspect(ctx, input, scan.NoTopic)
	if err != nil {
		return Answer{}, err
	}
	return answerOf(report, true), nil
}

func (c Cluster) inspect(ctx context.Context, input targetInput, topic scan.Topic) (*scan.Report, error) {
	targets, err := targetsIn(input.Target)
	if err != nil {
		return nil, err
	}
	return c.Scan(ctx, scan.Request{Namespace: input.Namespace, Targets: targets, Topic: topic}, false)
}

func targetsIn(argument string) ([]scan.Target, error) {
	if target, isName := scan.NameTarget(argument); isName {
		return []scan.Target{target}, nil
	}
	return scan.ParseTargets([]string{argument})
}

func (c Cluster) listNamespaces(ctx context.Context, input namespacesInput) (namespaceList, error) {
	names, err := c.Namespaces(ctx)
	names = slices.DeleteFunc(names, func(name string) bool { return !strings.Contains(name, input.Contains) })
	return largest(len(names), func(count int) namespaceList {
		return namespaceList{Names: append([]string{}, names[:count]...), Omitted: len(names) - count}
	}), err
}
