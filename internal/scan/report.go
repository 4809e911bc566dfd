package scan

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/whystuck/whystuck/api/v1alpha1"
	"github.com/whystuck/whystuck/internal/cluster/model"
	"github.com/whystuck/whystuck/internal/diagnose"
	"github.com/whystuck/whystuck/internal/observe"
	"github.com/whystuck/whystuck/internal/recent"
)

// Report is the outcome of a scan.
type Report struct {
	At time.Time
	// Files is set where the objects were saved, and so At is not the present.
	Files *Files
	// Presumed is set where a fault counts only because the files do not show its age.
	Presumed bool
	// Lead is what no Diagnosis says of the thing that was asked about, such as the state of a node.
	Lead *v1alpha1.Fact
	// Stuck is in the order to read it: the worst cause first, and its root ahead of what that holds up.
	Stuck []diagnose.Result
	// Early are faults that have not lasted long enough to count: any of a target's, and else those within their
	// grace or patience, but for what any pod shows as it starts.
	Early []diagnose.Result
	// Nearby is what else is stuck in the namespace of a thing that was asked about.
	Nearby []diagnose.Result
	// Unconfirmed are Ready workloads that keep logging failures for which no cause was found.
	Unconfirmed []diagnose.Result
	// Unsampled counts the Ready workloads whose logs were not read, by why not.
	Unsampled map[observe.Problem]int
	// Calls are those around each story in which one fails, by its cause.
	Calls map[string][]Call
	// Recent are the changes around the start of each story, by its cause.
	Recent map[string][]recent.Change
	// Inspection is about the request's Topic.
	Inspection Inspection
	// Checked counts the subjects judged, by kind.
	Checked map[string]int
	// Unjudged are the subjects of which it cannot be told whether they are stuck.
	Unjudged []v1alpha1.Fact
	// Unread are the scopes that judgement wanted and did not have.
	Unread []model.Scope
	// Unlisted says why a kind that may be stuck could not be listed.
	Unlisted []error
	// DroppedEvents counts the objects whose Events were dropped at the limit.
	DroppedEvents int
	// Notes are about annotations.
	Notes []v1alpha1.Fact

	// wanted is Unread with the optional kinds.
	wanted []model.Scope
	needs  sets.Set[observe.LogRequest]
	// configNeeds has those of what was asked about first, since the reads are few.
	configNeeds []observe.ConfigRequest
}

// AboveInfo reports whether anything is stuck that does not merely wait on purpose.
func (r *Report) AboveInfo() bool {
	return slices.ContainsFunc(r.Stuck, func(result diagnose.Result) bool { return result.Diagnosis.Status.Severity != v1alpha1.Info })
}

// Incomplete reports whether something may be stuck that the report does not show.
func (r *Report) Incomplete() bool {
	return len(r.Unjudged) > 0 || len(r.Unlisted) > 0 || (r.Files != nil && len(r.Files.PassedOver) > 0)
}

// Stories groups Stuck by cause.
func (r *Report) Stories() [][]diagnose.Result {
	var stories [][]diagnose.Result
	for i, result := range r.Stuck {
		if i == 0 || result.Cause() != r.Stuck[i-1].Cause() {
			stories = append(stories, nil)
		}
		stories[len(stories)-1] = append(stories[len(stories)-1], result)
	}
	return stories
}

func (r *Report) tells(result diagnose.Result) bool {
	return slices.ContainsFunc(r.Stuck, func(known diagnose.Result) bool { return known.Link() == result.Link() })
}

// Merge adds what another scan of the same cluster found.
func (r *Report) Merge(other *Report) {
	for _, result := range other.Stuck {
		if !r.tells(result) {
			r.Stuck = append(r.Stuck, result)
		}
	}
	maps.Copy(r.Recent, other.Recent)
	r.Early, r.Lead = append(r.Early, other.Early...), nil
	for kind, count := range other.Checked {
		r.Checked[kind] += count
	}
	r.sortForReading()
}

func (r *Report) sortForReading() {
	slices.SortStableFunc(r.Stuck, func(a, b diagnose.Result) int {
		return cmp.Compare(a.Diagnosis.Spec.Subject.Namespace, b.Diagnosis.Spec.Subject.Namespace)
	})
	// holdsUp counts what suffers.
	type story struct{ weight, holdsUp, first int }
	stories := map[string]story{}
	for i, result := range slices.Backward(r.Stuck) {
		status, known := result.Diagnosis.Status, stories[result.Cause()]
		weight := status.Severity.Rank()
		if r.Lead != nil && status.Culprit != nil && status.Culprit.Object == r.Lead.Object {
			weight = math.MaxInt8
		}
		stories[result.Cause()] = story{max(known.weight, weight), known.holdsUp + 1 + len(status.Impact), i}
	}
	slices.SortStableFunc(r.Stuck, func(a, b diagnose.Result) int {
		x, y := stories[a.Cause()], stories[b.Cause()]
		return cmp.Or(y.weight-x.weight, y.holdsUp-x.holdsUp, x.first-y.first,
			cmp.Compare(a.Diagnosis.Labels[v1alpha1.LabelRole], b.Diagnosis.Labels[v1alpha1.LabelRole]), // "cause" before "effect"
			b.Diagnosis.Status.Severity.Rank()-a.Diagnosis.Status.Severity.Rank())
	})
}
