package scan

import (
	"context"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/whystuck/whystuck/api/v1alpha1"
	"github.com/whystuck/whystuck/internal/cluster"
	"github.com/whystuck/whystuck/internal/cluster/kinds"
	"github.com/whystuck/whystuck/internal/cluster/model"
	"github.com/whystuck/whystuck/internal/diagnose/framework"
	"github.com/whystuck/whystuck/internal/diagnose/shared/witness"
	"github.com/whystuck/whystuck/internal/hostport"
	"github.com/whystuck/whystuck/internal/network"
	"github.com/whystuck/whystuck/internal/observe"
	"github.com/whystuck/whystuck/internal/recent"
)

// Topic is what a request wants to know besides the verdict, whether or not anything is stuck.
type Topic int

// The topics.
const (
	NoTopic Topic = iota
	Calls
	Errors
	Changes
)

// Inspection holds the facts of one Topic. They are not judged.
type Inspection struct {
	// Outgoing are the calls of the targets, and Incoming those to them.
	Outgoing, Incoming []Dial
	Logs               []ContainerLog
	// Changes are oldest first.
	Changes []recent.Change
}

// Dial is one address that one workload calls.
type Dial struct {
	From    v1alpha1.Ref
	Address hostport.Address
	// Setting is nil where only the log names the address.
	Setting *witness.Setting
	// Path is what the objects say of the call, and Backends are the workloads behind its Service.
	Path     network.Path
	Backends []v1alpha1.Ref
	// Failing is set where the caller's log keeps saying that it fails.
	Failing bool
}

// ContainerLog is what was recognised in the log of one container. One of its last two fields is set.
type ContainerLog struct {
	Pod, Container string
	// Sample is for a container that serves, and Log for one that has ended or is not ready.
	Sample *observe.Sample
	Log    *observe.Log
}

// inspect also notes in the report what it wanted and did not have.
func (r *reader) inspect(ctx context.Context, report *Report) error {
	if r.Topic == NoTopic {
		return nil
	}
	view := r.store.View()
	subjects, err := r.subjects(view)
	if err != nil {
		return err
	}
	switch g := r.graph(view); r.Topic {
	case Calls:
		report.Inspection = g.dialsAround(subjects, r.neighbours(ctx, view, subjects))
	case Errors:
		report.Inspection.Logs = g.logsOf(subjects)
	case Changes:
		report.Inspection.Changes = r.changesAround(ctx, view, subjects)
	}
	_, unread := view.Consulted()
	report.wanted = append(report.wanted, unread...)
	return nil
}

func (g graph) dialsAround(subjects, neighbours []model.Key) (found Inspection) {
	own := sets.New[model.Key]()
	for _, subject := range subjects {
		own.Insert(g.servicesOf(subject)...)
		found.Outgoing = append(found.Outgoing, g.dialsOf(subject)...)
	}
	for _, neighbour := range neighbours {
		for _, dial := range g.dialsOf(neighbour) {
			if dial.Path.Service != nil && own.Has(model.KeyOf(dial.Path.Service)) {
				found.Incoming = append(found.Incoming, dial)
			}
		}
	}
	return found
}

// dialsOf leaves out a setting that names no Service and that no error confirms: it may be no address, but a secret.
func (g graph) dialsOf(subject model.Key) (dials []Dial) {
	_, pods := g.View.Members(subject)
	if len(pods) == 0 || !observe.MayHavePods(subject) {
		return nil
	}
	add := func(pod *model.Pod, address hostport.Address, failing bool) {
		path := network.Trace(g.View, pod, address, network.Connection)
		same := func(known Dial) bool {
			samePort := known.Address.Port == address.Port || known.Address.Port == 0 || address.Port == 0
			return samePort && (known.Address.Host == address.Host || (path.Service != nil && known.Path.Service == path.Service))
		}
		if address.Host == "" || (path.Service == nil && !failing) || slices.ContainsFunc(dials, same) {
			return
		}
		dial := Dial{From: g.View.RefFor(subject), Address: address, Setting: witness.SettingFor(g.Context, pod, address), Path: path, Failing: failing}
		if path.Service != nil {
			for _, backend := range g.View.Backends(path.Service) {
				dial.Backends = append(dial.Backends, g.View.RefFor(backend))
			}
		}
		dials = append(dials, dial)
	}
	for _, call := range witness.In(g.Context, g.Logs.SamplesOf(subject)...) {
		add(call.Pod, call.Callee.Address, true)
	}
	for _, read := range g.logsOf([]model.Key{subject}) {
		if log := read.Log; log != nil && log.Match.Class.IsCall() {
			add(log.Request.PodIn(g.View), log.Match.Address, true)
		}
	}
	for _, setting := range witness.SettingsOf(g.Context, pods[0]) {
		add(pods[0], setting.Address, false)
	}
	return dials
}

// logsOf returns what has been read of the subjects' pods.
func (g graph) logsOf(subjects []model.Key) (logs []ContainerLog) {
	for _, subject := range subjects {
		if !observe.MayHavePods(subject) {
			continue
		}
		_, pods := g.View.Members(subject)
		for _, pod := range pods {
			for _, container := range framework.ContainersOf(pod) {
				if log := g.Logs.Log(observe.LogRequest{Namespace: pod.Namespace, Pod: pod.Name, UID: pod.UID, Container: container.Name}); log != nil {
					logs = append(logs, ContainerLog{Pod: pod.Name, Container: container.Name, Log: log})
				}
			}
		}
		for _, sample := range g.Logs.SamplesOf(subject) {
			logs = append(logs, ContainerLog{Pod: sample.Request.Pod, Container: sample.Request.Container, Sample: sample})
		}
	}
	return logs
}

// changesAround covers the subjects, their settings, what they call and are called by, and their namespace's policies.
func (r *reader) changesAround(ctx context.Context, view *cluster.View, subjects []model.Key) []recent.Change {
	g, objects := r.graph(view), sets.New(subjects...)
	if r.named() {
		objects.Insert(r.neighbours(ctx, view, subjects)...)
	}
	var settings []observe.ConfigRequest
	for _, subject := range subjects {
		called, _ := g.callees(subject)
		objects.Insert(g.servicesOf(subject)...).Insert(called.UnsortedList()...)
		for _, policy := range kinds.NetworkPolicies.In(view, subject.Namespace) {
			objects.Insert(model.KeyOf(policy))
		}
		if _, pods := view.Members(subject); len(pods) > 0 {
			settings = append(settings, settingsOf(pods[0])...)
		}
	}
	r.readConfig(ctx, settings)
	changes := recent.ToldBy(view, slices.SortedFunc(maps.Keys(objects), model.Key.Compare))
	for _, change := range r.changesTo(settings) {
		if !change.At.IsZero() && !slices.Contains(changes, change) {
			changes = append(changes, change)
		}
	}
	recent.Sort(changes)
	return changes
}
