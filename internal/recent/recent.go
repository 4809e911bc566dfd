// Package recent says what changed around the start of an outage. It blames nothing: a change may be innocent.
package recent

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/whystuck/whystuck/api/v1alpha1"
	"github.com/whystuck/whystuck/internal/cluster"
	"github.com/whystuck/whystuck/internal/cluster/kinds"
	"github.com/whystuck/whystuck/internal/cluster/model"
	"github.com/whystuck/whystuck/internal/diagnose/shared/revisions"
)

const (
	// lookBack is how long before an outage a change is still of interest.
	lookBack = 30 * time.Minute
	// maxObjects bounds the objects of one outage that are looked at, and maxFields those that one change names.
	maxObjects, maxFields = 50, 3
)

// Change is one write to one object. It holds no value that may be secret.
type Change struct {
	At     time.Time
	Object v1alpha1.Ref
	// What is as in "spec.selector changed". Manager is the field manager, if that is known.
	What, Manager string
}

// String leaves out the object and the time.
func (c Change) String() string {
	if c.Manager == "" {
		return c.What
	}
	return c.What + ", by " + c.Manager
}

// Since reports whether a change is late enough to bear on an outage that began at some time.
func (c Change) Since(began time.Time) bool { return c.At.After(began.Add(-lookBack)) }

// Around returns the changes to what some Diagnoses name, oldest first. The objects tell their last change
// themselves. A journal, if there is one, has seen more.
func Around(view *cluster.View, journal *Journal, diagnoses []*v1alpha1.Diagnosis, began time.Time) (changes []Change) {
	for _, key := range touchedBy(diagnoses) {
		seen := journal.of(key)
		changes = append(changes, seen...)
		for _, told := range toldBy(view, key) {
			if len(seen) == 0 || told.At.Before(seen[0].At.Add(-sameWrite)) {
				changes = append(changes, told)
			}
		}
	}
	changes = slices.DeleteFunc(changes, func(change Change) bool { return !change.Since(began) })
	Sort(changes)
	return changes
}

// ToldBy returns all that some objects tell of their own past, in no order.
func ToldBy(view *cluster.View, keys []model.Key) (changes []Change) {
	for _, key := range keys {
		if isFollowed(key) {
			changes = append(changes, toldBy(view, key)...)
		}
	}
	return changes
}

// WithoutInstall leaves out the creation of workloads, and of what was there before a subject or came with it.
// That the parts of a new application are new tells nothing.
func WithoutInstall(view *cluster.View, changes []Change, subject v1alpha1.Ref) []Change {
	const installTime = 10 * time.Second
	object := view.Get(model.KeyFor(subject))
	return slices.DeleteFunc(changes, func(change Change) bool {
		return change.IsCreation() && (object == nil || kinds.IsWorkload(model.KeyFor(change.Object).GroupKind) || change.At.Sub(object.GetCreationTimestamp().Time) < installTime)
	})
}

// Sort puts the oldest first.
func Sort(changes []Change) {
	slices.SortStableFunc(changes, func(a, b Change) int { return a.At.Compare(b.At) })
}

func touchedBy(diagnoses []*v1alpha1.Diagnosis) (keys []model.Key) {
	add := func(ref v1alpha1.Ref) {
		if key := model.KeyFor(ref); len(keys) < maxObjects && isFollowed(key) && !slices.Contains(keys, key) {
			keys = append(keys, key)
		}
	}
	for _, diagnosis := range diagnoses[:min(len(diagnoses), maxObjects)] {
		add(diagnosis.Spec.Subject)
		if culprit := diagnosis.Status.Culprit; culprit != nil {
			add(culprit.Object)
		}
		for _, fact := range slices.Concat(diagnosis.Status.Evidence, diagnosis.Status.Impact) {
			add(fact.Object)
		}
	}
	return keys
}

// followed are the kinds that people change, and whose changes break things.
var followed = []*kinds.Resource{
	kinds.Deployments.Resource, kinds.StatefulSets.Resource, kinds.DaemonSets.Resource, kinds.CronJobs.Resource,
	kinds.Services.Resource, kinds.Ingresses.Resource, kinds.GatewayRoutes.Resource, kinds.NetworkPolicies.Resource, kinds.Nodes.Resource,
}

func isFollowed(key model.Key) bool { return slices.Contains(followed, kinds.Lookup(key.GroupKind)) }

// templateChange names what differs between two pod templates.
func templateChange(from, to *model.Workload) string {
	var fields []string
	for _, change := range revisions.Changes(from, to) {
		fields = append(fields, change.Field)
	}
	return changed(fields, "spec.template")
}

func changed(fields []string, otherwise string) string {
	switch more := len(fields) - maxFields; {
	case len(fields) == 0:
		return otherwise + " changed"
	case more > 0:
		return fmt.Sprintf("%s and %d more changed", strings.Join(fields[:maxFields], ", "), more)
	default:
		return strings.Join(fields, ", ") + " changed"
	}
}
