package mcpserver

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	prommodel "github.com/prometheus/common/model"

	"github.com/whystuck/whystuck/api/v1alpha1"
	"github.com/whystuck/whystuck/internal/incident"
	"github.com/whystuck/whystuck/internal/render"
	"github.com/whystuck/whystuck/internal/scan"
)

const changesNote = "An object tells only its last change, and a workload its last rollouts. A deletion is not seen, nor is a scaling, which records no time. " +
	"A change need not be the cause of anything.\n"

type changesInput struct {
	Target    string `json:"target,omitempty" jsonschema:"TYPE/NAME, such as deployment/web; by default the whole namespace"`
	Namespace string `json:"namespace,omitempty" jsonschema:"by default that of the current context"`
	Since     string `json:"since,omitempty" jsonschema:"how far to look back, such as 30m or 2d; by default 1d"`
}

// Change is one write to one object.
type Change struct {
	At      string `json:"at"`
	Object  string `json:"object"`
	What    string `json:"what" jsonschema:"the fields, without their values"`
	Manager string `json:"manager,omitempty" jsonschema:"the program that wrote it"`
}

func (c Cluster) changes(ctx context.Context, input changesInput) (List[Change], error) {
	from, err := startOf(cmp.Or(input.Since, "1d"))
	if err != nil {
		return List[Change]{}, err
	}
	request := scan.Request{Namespace: input.Namespace, Topic: scan.Changes}
	if input.Target != "" {
		if request.Targets, err = targetsIn(input.Target); err != nil {
			return List[Change]{}, err
		}
	}
	report, err := c.Scan(ctx, request, false)
	if err != nil {
		return List[Change]{}, err
	}
	var changes []Change
	for _, change := range slices.Backward(report.Inspection.Changes) {
		if change.At.After(from) {
			changes = append(changes, Change{At: stamp(change.At), Object: change.Object.Located(), What: change.What, Manager: change.Manager})
		}
	}
	return listOf(changes, changesNote+notesOf(report)), nil
}

type historyInput struct {
	Name      string `json:"name,omitempty" jsonschema:"the Incident to tell in full, with its timeline"`
	Namespace string `json:"namespace,omitempty" jsonschema:"keep those that held up something there; by default all"`
	Since     string `json:"since,omitempty" jsonschema:"leave out those that ended longer ago, such as 12h or 2d"`
}

// Incident is one outage that the controller has recorded.
type Incident struct {
	Name      string `json:"name"`
	StartedAt string `json:"startedAt"`
	EndedAt   string `json:"endedAt,omitempty"`
	State     string `json:"state" jsonschema:"Active, or how it ended"`
	Severity  string `json:"severity"`
	Root      string `json:"root"`
	Reason    string `json:"reason"`
	Summary   string `json:"summary"`
	Subjects  int    `json:"subjects" jsonschema:"how many things were stuck"`
	Story     string `json:"story,omitempty"`
}

func (c Cluster) history(ctx context.Context, input historyInput) (List[Incident], error) {
	from, err := startOf(input.Since)
	if err != nil {
		return List[Incident]{}, err
	}
	stored, err := c.Incidents(ctx, input.Namespace)
	if err != nil {
		return List[Incident]{}, err
	}
	if input.Name != "" {
		return c.tell(stored, input.Name)
	}
	var incidents []Incident
	for i := range stored {
		if incident.Concerns(&stored[i], input.Namespace, from) {
			incidents = append(incidents, incidentOf(&stored[i]))
		}
	}
	return listOf(incidents, ""), nil
}

func (c Cluster) tell(stored []v1alpha1.Incident, name string) (List[Incident], error) {
	found, err := incident.Named(stored, name)
	if err != nil {
		return List[Incident]{}, err
	}
	if !c.ReadsLogs { // the controller may have quoted one
		found.Status.Root.Evidence = nil
	}
	told, lines := incidentOf(found), slices.Collect(strings.Lines((&render.Text{}).Incident(found, time.Now())))
	return largest(len(lines), func(count int) List[Incident] {
		told.Story = firstLines(lines, count)
		return List[Incident]{Notice: notice, Data: ListData[Incident]{Items: []Incident{told}}}
	}), nil
}

func incidentOf(stored *v1alpha1.Incident) Incident {
	status := stored.Status
	told := Incident{
		Name: stored.Name, StartedAt: stamp(stored.Spec.StartedAt.Time), State: cmp.Or(string(status.Resolution), string(status.State)),
		Severity: string(status.Severity), Root: status.Root.Subject.Located(), Reason: string(status.Root.Reason), Summary: status.Root.Summary,
		Subjects: int(status.Subjects.Count),
	}
	if status.EndedAt != nil {
		told.EndedAt = stamp(status.EndedAt.Time)
	}
	return told
}

// startOf returns when a period that ends now began. That is zero for "".
func startOf(period string) (time.Time, error) {
	if period == "" {
		return time.Time{}, nil
	}
	length, err := prommodel.ParseDuration(period)
	if err != nil {
		return time.Time{}, fmt.Errorf("since must be a duration such as 30m or 2d: %w", err)
	}
	return time.Now().Add(-time.Duration(length)), nil
}
