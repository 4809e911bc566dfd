package scan

import (
	"cmp"
	"context"
	"slices"

	"k8s.io/apimachinery/pkg/types"

	"github.com/whystuck/whystuck/api/v1alpha1"
	"github.com/whystuck/whystuck/internal/cluster/model"
	"github.com/whystuck/whystuck/internal/diagnose"
	"github.com/whystuck/whystuck/internal/observe"
	"github.com/whystuck/whystuck/internal/recent"
	"github.com/whystuck/whystuck/internal/times"
)

const (
	// maxRecent is how many changes one story shows.
	maxRecent = 5
	// configuredStories is for how many stories ConfigMaps and Secrets are asked about, since each is a request.
	configuredStories = 10
)

// recentChanges returns, by cause, those that are nearest to the start of each story.
func (r *reader) recentChanges(ctx context.Context, report *Report) map[string][]recent.Change {
	view, stories := r.store.View(), report.Stories()
	var requests []observe.ConfigRequest
	for _, story := range stories[:min(len(stories), configuredStories)] {
		requests = append(requests, settingsBehind(story[0])...)
	}
	r.readConfig(ctx, requests)
	all := map[string][]recent.Change{}
	for _, story := range stories {
		diagnoses, began := make([]*v1alpha1.Diagnosis, len(story)), report.At
		for i, result := range story {
			diagnoses[i], began = result.Diagnosis, times.Earliest(began, result.Diagnosis.Status.Since.Time)
		}
		changes := slices.Concat(recent.Around(view, nil, diagnoses, began), r.changesTo(settingsBehind(story[0])))
		changes = slices.DeleteFunc(changes, func(change recent.Change) bool { return !change.Since(began) || change.At.After(report.At) })
		changes = recent.WithoutInstall(view, changes, diagnoses[0].Spec.Subject)
		slices.SortStableFunc(changes, func(a, b recent.Change) int { return cmp.Compare(a.At.Sub(began).Abs(), b.At.Sub(began).Abs()) })
		changes = changes[:min(len(changes), maxRecent)]
		recent.Sort(changes)
		all[story[0].Cause()] = changes
	}
	return all
}

// changesTo returns the last write to each ConfigMap and Secret that could be read.
func (r *reader) changesTo(settings []observe.ConfigRequest) (changes []recent.Change) {
	for _, request := range settings {
		if answer := r.ConfigMaps[request]; answer != nil {
			changes = append(changes, recent.Of(refOf(request), answer.Written))
		}
	}
	return changes
}

func refOf(request observe.ConfigRequest) v1alpha1.Ref {
	if request.Secret.Name != "" {
		return v1alpha1.Ref{APIVersion: "v1", Kind: "Secret", Namespace: request.Secret.Namespace, Name: request.Secret.Name}
	}
	return v1alpha1.Ref{APIVersion: "v1", Kind: "ConfigMap", Namespace: request.ConfigMap.Namespace, Name: request.ConfigMap.Name}
}

func settingsBehind(result diagnose.Result) []observe.ConfigRequest {
	if len(result.Pods) == 0 || result.Diagnosis.Status.Severity == v1alpha1.Info {
		return nil
	}
	return settingsOf(result.Pods[0])
}

// settingsOf asks when the ConfigMaps and Secrets of a pod last changed.
func settingsOf(pod *model.Pod) (requests []observe.ConfigRequest) {
	for _, name := range model.ConfigMapsOf(pod.Spec()) {
		requests = append(requests, observe.ConfigRequest{ConfigMap: types.NamespacedName{Namespace: pod.Namespace, Name: name}})
	}
	for _, name := range model.SecretsOf(pod.Spec()) {
		requests = append(requests, observe.ConfigRequest{Secret: types.NamespacedName{Namespace: pod.Namespace, Name: name}})
	}
	return requests
}
