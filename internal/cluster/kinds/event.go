package kinds

import (
	"cmp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"

	"github.com/whystuck/whystuck/api/v1alpha1"
	"github.com/whystuck/whystuck/internal/cluster/model"
	"github.com/whystuck/whystuck/internal/text"
)

// Events are filed under the object that they are about, and outlive their own deletion.
var Events = declare(entry[*corev1.Event, *model.Event]{
	APIVersion: "v1", Kind: "Event",
	Traits:  Traits{Plural: "events", Short: "ev", Namespaced: true, Fields: eventSelector()},
	Project: newEvent,
	Links: func(event *model.Event) []model.Link {
		return []model.Link{{Relation: model.Describes, To: event.Regarding}}
	},
})

const maxEventMessage = 1024

// routineReasons are most of a cluster's Events. They say that all is well, or what a condition says in full.
var routineReasons = []string{
	"Scheduled", "Pulled", "Created", "Started",
	"SuccessfulCreate", "SuccessfulDelete", "ScalingReplicaSet", "Completed", "SawCompletedJob",
}

// tellingReasons are the Normal Events about pods that judgement reads.
var tellingReasons = []string{"TriggeredScaleUp", "NotTriggerScaleUp", "Nominated", "Pulling", "SuccessfulAttachVolume"}

// eventSelector spares the API server from sending routine Events, and whystuck's own. It is one selector because
// Events have no watch cache, so that every list of them scans etcd.
func eventSelector() fields.Selector {
	var terms []fields.Selector
	for _, reporter := range []string{corev1.DefaultSchedulerName, v1alpha1.ReportingController} {
		terms = append(terms, fields.OneTermNotEqualSelector("reportingComponent", reporter))
	}
	for _, reason := range routineReasons {
		terms = append(terms, fields.OneTermNotEqualSelector("reason", reason))
	}
	return fields.AndSelectors(terms...)
}

// newEvent returns nil for an Event that judgement has no use for.
func newEvent(event *corev1.Event) *model.Event {
	about := event.InvolvedObject
	projected := &model.Event{
		ObjectMeta:   metav1.ObjectMeta{Namespace: event.Namespace, Name: event.Name},
		Regarding:    model.KeyFor(v1alpha1.Ref{APIVersion: about.APIVersion, Kind: about.Kind, Namespace: about.Namespace, Name: about.Name}),
		RegardingUID: about.UID,
		Warning:      event.Type == corev1.EventTypeWarning,
		Reason:       event.Reason,
		Message:      strings.TrimPrefix(event.Message, "(combined from similar events): "),
		Reporter:     cmp.Or(event.ReportingController, event.Source.Component),
		Host:         cmp.Or(event.Source.Host, event.ReportingInstance),
		First:        cmp.Or(event.FirstTimestamp.Time, event.EventTime.Time, event.CreationTimestamp.Time),
	}
	if !isTelling(projected) {
		return nil
	}
	if len(projected.Message) > maxEventMessage {
		projected.Message = text.Ends(text.WithoutDumps(projected.Message), 2*maxEventMessage)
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

func isTelling(e *model.Event) bool {
	switch {
	case e.Reporter == v1alpha1.ReportingController || slices.Contains(routineReasons, e.Reason):
		return false
	case e.Reason == "FailedScheduling": // a scheduler's is in the pod's condition too, and Karpenter's is not
		return strings.HasPrefix(e.Message, "Failed to schedule pod")
	case e.Warning:
		return true
	case e.Regarding.GroupKind == Pods.GroupKind():
		return slices.Contains(tellingReasons, e.Reason) || (e.Reason == "Killing" && strings.Contains(e.Message, " probe"))
	default:
		return e.Regarding.GroupKind == Services.GroupKind() || e.Regarding.GroupKind == Claims.GroupKind() || e.Reason == "NodeNotSchedulable"
	}
}
