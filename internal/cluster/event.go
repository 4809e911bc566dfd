package cluster

import (
	"cmp"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/utils/lru"

	"github.com/whystuck/whystuck/api/v1alpha1"
)

// The bounds on what is kept of Events. Past them, the least recently used go first.
const (
	maxObjectsWithEvents = 10_000
	maxEventsPerObject   = 12
	maxEventMessage      = 1024
)

// Event is an Event, filed under the object that it is about.
type Event struct {
	metav1.TypeMeta
	metav1.ObjectMeta

	About       Key
	AboutUID    types.UID
	Container   string
	Warning     bool
	Reason      string
	Message     string
	Reporter    string
	First, Last time.Time
}

// routineReasons are most of a cluster's Events. They say that all is well, or what a condition says in full.
var routineReasons = []string{
	"Scheduled", "FailedScheduling", "Pulled", "Created", "Started",
	"SuccessfulCreate", "SuccessfulDelete", "ScalingReplicaSet", "Completed", "SawCompletedJob",
}

// tellingReasons are the Normal Events about pods that judgement reads.
var tellingReasons = []string{"TriggeredScaleUp", "NotTriggerScaleUp", "Nominated", "Pulling", "SuccessfulAttachVolume"}

// EventSelector spares the API server from sending routine Events. It is one selector because Events have no
// watch cache, so that every list of them scans etcd.
func EventSelector() fields.Selector {
	var terms []fields.Selector
	for _, reason := range routineReasons {
		terms = append(terms, fields.OneTermNotEqualSelector("reason", reason))
	}
	return fields.AndSelectors(terms...)
}

// newEvent returns nil for an Event that judgement has no use for.
func newEvent(event *corev1.Event) *Event {
	about := event.InvolvedObject
	projected := &Event{
		ObjectMeta: metav1.ObjectMeta{Namespace: event.Namespace, Name: event.Name},
		About:      KeyFor(v1alpha1.Ref{APIVersion: about.APIVersion, Kind: about.Kind, Namespace: about.Namespace, Name: about.Name}),
		AboutUID:   about.UID,
		Warning:    event.Type == corev1.EventTypeWarning,
		Reason:     event.Reason,
		Message:    strings.TrimPrefix(event.Message, "(combined from similar events): "),
		Reporter:   cmp.Or(event.ReportingController, event.Source.Component),
		First:      cmp.Or(event.FirstTimestamp.Time, event.EventTime.Time, event.CreationTimestamp.Time),
	}
	if !projected.telling() {
		return nil
	}
	if len(projected.Message) > maxEventMessage {
		projected.Message = strings.Clone(projected.Message[:maxEventMessage])
	}
	projected.Last = cmp.Or(event.LastTimestamp.Time, projected.First)
	if event.Series != nil && event.Series.LastObservedTime.After(projected.Last) {
		projected.Last = event.Series.LastObservedTime.Time
	}
	if _, container, ok := strings.Cut(about.FieldPath, "{"); ok {
		projected.Container = strings.TrimSuffix(container, "}")
	}
	return projected
}

func (e *Event) telling() bool {
	switch {
	case e.Reporter == v1alpha1.ReportingController || slices.Contains(routineReasons, e.Reason):
		return false
	case e.Warning:
		return true
	case e.About.GroupKind == Pods.GroupKind():
		return slices.Contains(tellingReasons, e.Reason) || e.Reason == "Killing" && strings.Contains(e.Message, " probe")
	default:
		return e.About.GroupKind == Services.GroupKind() || e.About.GroupKind == Claims.GroupKind() || e.Reason == "NodeNotSchedulable"
	}
}

type eventLog struct{ byObject *lru.Cache }

func newEventLog() eventLog { return eventLog{lru.New(maxObjectsWithEvents)} }

func (l eventLog) about(key Key) []*Event {
	value, _ := l.byObject.Get(key)
	events, _ := value.([]*Event)
	return events
}

func (l eventLog) add(event *Event) {
	events := slices.DeleteFunc(slices.Clone(l.about(event.About)), func(e *Event) bool { return e.Name == event.Name })
	events = append(events, event)
	slices.SortFunc(events, func(a, b *Event) int { return cmp.Or(b.Last.Compare(a.Last), cmp.Compare(b.Name, a.Name)) })
	if len(events) > maxEventsPerObject {
		// Drop from the noisiest reason, so that it cannot hide another.
		count := map[string]int{}
		victim := 0
		for i, e := range events {
			if count[e.Reason]++; count[e.Reason] >= count[events[victim].Reason] {
				victim = i
			}
		}
		events = slices.Delete(events, victim, victim+1)
	}
	l.byObject.Add(event.About, events)
}

func (l eventLog) forget(key Key) { l.byObject.Remove(key) }

// EventsAbout returns the Events about an object, newest first. If reasons are given, it returns only those.
func (v *View) EventsAbout(object Object, reasons ...string) []*Event {
	if !v.Knows(Events.Scope(cmp.Or(object.GetNamespace(), metav1.NamespaceDefault))) {
		return nil
	}
	var events []*Event
	for _, event := range v.store.events.about(KeyOf(object)) {
		// The kubelet gives a Node's name as its UID.
		sameObject := event.AboutUID == "" || event.AboutUID == object.GetUID() || Nodes.Holds(object)
		if sameObject && (len(reasons) == 0 || slices.Contains(reasons, event.Reason)) {
			events = append(events, event)
		}
	}
	return events
}

// FirstSeen returns when the earliest of some Events was first reported, or fallback if there are none.
func FirstSeen(events []*Event, fallback time.Time) time.Time {
	if len(events) == 0 {
		return fallback
	}
	return slices.MinFunc(events, func(a, b *Event) int { return a.First.Compare(b.First) }).First
}
