package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	prommodel "github.com/prometheus/common/model"
	"github.com/spf13/cobra"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/cli-runtime/pkg/genericiooptions"
	"k8s.io/cli-runtime/pkg/printers"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/whystuck/whystuck/api/v1alpha1"
	"github.com/whystuck/whystuck/internal/incident"
	"github.com/whystuck/whystuck/internal/render"
)

// installedIn is where the manifests and the manual put the controller.
const installedIn = "whystuck-system"

var historyFormats = []string{"table", "markdown", "json", "yaml"}

type historyOptions struct {
	genericiooptions.IOStreams
	connection connection
	format     string
	since      prommodel.Duration
}

func historyCommand(name string, streams genericiooptions.IOStreams) *cobra.Command {
	o := &historyOptions{IOStreams: streams, format: historyFormats[0]}
	command := &cobra.Command{
		Use:   "history [NAME]",
		Short: "List the outages that the controller has recorded, or tell one",
		Long: "List Incidents, newest first. Given a name, tell that one from start to end.\n\n" +
			"--namespace keeps those that held up something in that namespace, or are kept there.",
		Example: examples(name,
			"What went wrong in the last two days", "history --since 2d",
			"The start of a post-mortem", "history db-crashloop-x7k2pq --output markdown"),
		Args: cobra.MaximumNArgs(1),
		RunE: func(command *cobra.Command, arguments []string) error { return o.run(command.Context(), arguments) },
	}
	flags := command.Flags()
	flags.SortFlags = false
	flags.VarP(choice{&o.format, historyFormats}, "output", "o", "Output format: "+strings.Join(historyFormats, ", "))
	flags.Var(&o.since, "since", "Leave out those that ended longer ago than this, such as 12h or 2d")
	o.connection = addConnectionFlags(flags)
	return command
}

func (o *historyOptions) run(ctx context.Context, arguments []string) error {
	c, err := o.connection.incidents()
	if err != nil {
		return err
	}
	namespace, now := *o.connection.Namespace, time.Now()
	list, err := listIncidents(ctx, c, namespace)
	if err != nil {
		return err
	}
	if len(arguments) == 1 {
		return o.tell(list.Items, strings.TrimPrefix(arguments[0], "incident.whystuck.dev/"), now)
	}
	var from time.Time
	if o.since > 0 {
		from = now.Add(-time.Duration(o.since))
	}
	list.Items = slices.DeleteFunc(list.Items, func(stored v1alpha1.Incident) bool { return !incident.Concerns(&stored, namespace, from) })
	switch {
	case o.format == "markdown":
		return errors.New("--output markdown tells one Incident; give its name")
	case o.format != "table":
		return printObject(o.format, list, o.Out)
	case len(list.Items) == 0:
		_, err = fmt.Fprintln(o.ErrOut, "No Incident is on record.")
	default:
		_, err = io.WriteString(o.Out, render.Incidents(list.Items, now))
	}
	return err
}

func (o *historyOptions) tell(all []v1alpha1.Incident, name string, now time.Time) error {
	found, err := incident.Named(all, name)
	switch {
	case err != nil:
	case o.format == "table":
		_, err = io.WriteString(o.Out, (&render.Text{Colour: printers.AllowsColorOutput(o.Out)}).Incident(found, now))
	case o.format == "markdown":
		_, err = io.WriteString(o.Out, render.PostMortem(found, now))
	default:
		err = printObject(o.format, found, o.Out)
	}
	return err
}

// listIncidents returns those of every namespace or, for someone who may not list that, of the first in which there
// are any that they may see. The newest comes first.
func listIncidents(ctx context.Context, c client.Client, namespace string) (*v1alpha1.IncidentList, error) {
	list := &v1alpha1.IncidentList{}
	err := c.List(ctx, list)
	if apierrors.IsForbidden(err) {
		if err = c.List(ctx, list, client.InNamespace(cmp.Or(namespace, installedIn))); len(list.Items) == 0 && namespace != "" {
			if usual := (&v1alpha1.IncidentList{}); c.List(ctx, usual, client.InNamespace(installedIn)) == nil {
				list, err = usual, nil
			}
		}
	}
	if err != nil {
		return nil, explainIncidents(err)
	}
	list.TypeMeta, list.ListMeta = metav1.TypeMeta{APIVersion: v1alpha1.GroupVersion.String(), Kind: "IncidentList"}, metav1.ListMeta{}
	for i := range list.Items {
		list.Items[i].SetGroupVersionKind(v1alpha1.GroupVersion.WithKind("Incident"))
		list.Items[i].ManagedFields = nil
	}
	slices.SortStableFunc(list.Items, func(a, b v1alpha1.Incident) int { return b.Spec.StartedAt.Compare(a.Spec.StartedAt.Time) })
	return list, nil
}

func explainIncidents(err error) error {
	switch {
	case apierrors.IsNotFound(err):
		return fmt.Errorf("the controller is not installed there, or is of a release without Incidents; give its --namespace: %w", err)
	case apierrors.IsForbidden(err):
		return fmt.Errorf("%w; Incidents are kept in the controller's namespace, which --namespace names", err)
	default:
		return err
	}
}
