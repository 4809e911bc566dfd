package scan

import (
	"context"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/whystuck/whystuck/api/v1alpha1"
	"github.com/whystuck/whystuck/internal/cluster/model"
	"github.com/whystuck/whystuck/internal/diagnose"
)

// survey judges everything around what was asked about, as a full scan would. The proof of a Service's fault may be
// in the log of any caller, so a narrower look could call it well.
func (r *round) survey(ctx context.Context) (*Report, error) {
	full := r.Request
	full.Targets, full.Selector = nil, nil
	survey, err := judgeAll(ctx, r.store, full, judgements{})
	if err != nil {
		return nil, err
	}
	r.report.wanted = append(r.report.wanted, survey.wanted...)
	r.report.needs.Insert(survey.needs.UnsortedList()...)
	return survey, nil
}

// addBlaming adds whatever is stuck because of a subject that is not stuck itself, as one scaled to zero is not.
func (r *round) addBlaming(survey *Report, subjects []model.Key) {
	for _, result := range survey.Stuck {
		culprit := result.Diagnosis.Status.Culprit
		// A caller that stays Ready would otherwise go unnoticed.
		shown := result.Via == nil || result.Diagnosis.Spec.Reason == v1alpha1.CallsFailing
		if culprit != nil && shown && slices.Contains(subjects, model.KeyFor(culprit.Object)) && !r.report.tells(result) {
			r.report.Stuck = append(r.report.Stuck, result)
		}
	}
}

// addNearby mentions the other causes in the namespaces of the subjects.
func (r *round) addNearby(survey *Report, subjects []model.Key) {
	namespaces := sets.New[string]()
	for _, key := range subjects {
		namespaces.Insert(key.Namespace)
	}
	for _, story := range survey.Stories() {
		at := slices.IndexFunc(story, func(result diagnose.Result) bool {
			return namespaces.Has(result.Diagnosis.Spec.Subject.Namespace) && result.Diagnosis.Status.Severity != v1alpha1.Info
		})
		if at >= 0 && !slices.ContainsFunc(story, r.report.tells) {
			r.report.Nearby = append(r.report.Nearby, story[at])
		}
	}
}
