package publish

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/api/equality"

	"github.com/whystuck/whystuck/api/v1alpha1"
	"github.com/whystuck/whystuck/internal/cluster"
	"github.com/whystuck/whystuck/internal/diagnose"
)

// minorPace is the least time between writes that change only counts, sampled pods or wording.
const minorPace = 5 * time.Minute

// compose completes a result for storing.
func (t *turn) compose(result diagnose.Result) *v1alpha1.Diagnosis {
	diagnosis := result.Diagnosis.DeepCopy()
	var scopes []string
	for _, scope := range t.verdict.Read {
		scopes = append(scopes, scopeID(scope))
	}
	diagnosis.Annotations = map[string]string{v1alpha1.AnnotationRestsOn: strings.Join(scopes, ",")}
	return diagnosis
}

func scopeID(scope cluster.Scope) string {
	return strings.TrimSuffix(scope.GroupKind.String()+"/"+scope.Namespace, "/")
}

func restsOnAny(diagnosis *v1alpha1.Diagnosis, scopes []cluster.Scope) bool {
	restsOn := strings.Split(diagnosis.Annotations[v1alpha1.AnnotationRestsOn], ",")
	return slices.ContainsFunc(scopes, func(scope cluster.Scope) bool { return slices.Contains(restsOn, scopeID(scope)) })
}

// refresh writes a change of substance at once, and any other in its own time.
func (t *turn) refresh(ctx context.Context, e *episode, result diagnose.Result) error {
	fresh := t.compose(result)
	fresh.Status.Since, fresh.Status.Announced = e.diagnosis.Status.Since, e.diagnosis.Status.Announced
	if e.detail == nil {
		e.detail = &result.Detail
	}
	switch {
	case equality.Semantic.DeepEqual(fresh.Status, e.diagnosis.Status) && hasLabels(e.diagnosis, fresh.Labels):
	case substance(&fresh.Status) != substance(&e.diagnosis.Status) || *e.detail != result.Detail || t.reached(e.writtenAt.Add(minorPace)):
		if err := t.save(ctx, e, fresh); err != nil {
			return err
		}
		e.detail = &result.Detail
	}
	return t.restore(ctx, e)
}

func hasLabels(diagnosis *v1alpha1.Diagnosis, labels map[string]string) bool {
	for key, value := range labels {
		if diagnosis.Labels[key] != value {
			return false
		}
	}
	return true
}

// counted matches numbers, and the words that agree with them.
var counted = regexp.MustCompile(`\d+|\b(is|are|has|have)\b|s\b`)

// substance is what a Diagnosis says, without the counts and the pods that it happens to name.
func substance(status *v1alpha1.DiagnosisStatus) string {
	var culprit v1alpha1.Culprit
	if status.Culprit != nil {
		culprit = *status.Culprit
	}
	text := status.Summary + culprit.Object.String()
	for _, fact := range status.Evidence {
		if fact.Object.Kind == cluster.Pods.Kind || fact.Object.Kind == cluster.Nodes.Kind {
			text = strings.ReplaceAll(text, fact.Object.Name, "")
		}
	}
	// A StatefulSet stays stuck unless its remedy deletes every stuck pod. Their names do not churn.
	var deletions []string
	for _, remedy := range status.Remedies {
		if strings.HasPrefix(status.Subject, cluster.StatefulSets.Kind+"/") && strings.Contains(remedy.Command, " delete pod") {
			deletions = append(deletions, remedy.Command)
		}
	}
	return fmt.Sprint(status.Severity, status.Symptoms, culprit.Field, status.Changes, len(status.Remedies), deletions, counted.ReplaceAllString(text, ""))
}
