package diagnose

import (
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/whystuck/whystuck/api/v1alpha1"
	"github.com/whystuck/whystuck/internal/cluster"
	"github.com/whystuck/whystuck/internal/diagnose/check"
	"github.com/whystuck/whystuck/internal/diagnose/say"
)

// health is how much of a subject still works.
type health struct {
	*check.Case
	// crashing pods are Ready for moments, and do not count as serving even then.
	crashing map[*cluster.Pod]bool
}

func assess(c *check.Case, findings []*check.Finding) health {
	h := health{c, map[*cluster.Pod]bool{}}
	for _, finding := range findings {
		for _, pod := range finding.Pods {
			h.crashing[pod] = h.crashing[pod] || slices.Contains(finding.Symptoms, v1alpha1.Crashing) && !finding.Recovering()
		}
	}
	return h
}

func (h health) serves(pod *cluster.Pod) bool { return pod.Ready() && !h.crashing[pod] }

func (h health) severity(finding *check.Finding) v1alpha1.Severity {
	switch {
	case finding.Severity != "":
		return finding.Severity
	case h.Is(cluster.Jobs, cluster.CronJobs) || h.Leaving() || h.Workload != nil && h.Workload.Desired == 0 && !h.Is(cluster.DaemonSets):
		return v1alpha1.Warning // it is not there to serve
	case slices.ContainsFunc(h.Pods, h.serves):
		return v1alpha1.Warning
	default:
		return v1alpha1.Critical
	}
}

func (h health) affected(finding *check.Finding) *v1alpha1.Affected {
	count := int32(len(finding.Pods)) + finding.Missing
	if count == 0 {
		return nil
	}
	affected := &v1alpha1.Affected{Count: count, Of: int32(len(h.PodsWhere((*cluster.Pod).Active))) + finding.Missing}
	if service, ok := h.Object.(*corev1.Service); ok {
		affected.Of = int32(len(h.View.PodsSelected(h.Namespace, cluster.SelectorOf(service))))
	} else if h.Workload != nil {
		affected.Of = max(affected.Of, h.Workload.Desired)
	}
	affected.Of = max(affected.Of, count)
	for _, pod := range finding.Pods {
		affected.Pods = append(affected.Pods, pod.Name)
	}
	slices.Sort(affected.Pods)
	affected.Pods = affected.Pods[:min(len(affected.Pods), v1alpha1.MaxPods)]
	return affected
}

// addDownstream adds what follows from a finding: a rollout that waits, and Services that are short of pods.
func (h health) addDownstream(finding *check.Finding) {
	if finding.Missing > 0 {
		finding.Shows(v1alpha1.NotCreated)
	}
	if finding.Severity == v1alpha1.Info || h.Leaving() || finding.Reason == v1alpha1.DrainBlocked {
		return
	}
	if slices.ContainsFunc(h.Pods, h.Lingers) {
		finding.Shows(v1alpha1.OldReplicasLingering, v1alpha1.NotProgressing)
	}
	if h.Workload == nil && len(h.Pods) == 0 && len(h.Workloads) == 0 {
		return // a Service or a claim, whose pods are another's
	}
	var podLabels map[string]string
	if at := slices.IndexFunc(finding.Pods, func(pod *cluster.Pod) bool { return !h.serves(pod) }); at >= 0 {
		podLabels = finding.Pods[at].Labels
		if slices.Contains(finding.Symptoms, v1alpha1.Crashing) {
			finding.Shows(v1alpha1.NotReady)
		}
	} else if makers := h.Makers(); finding.Missing > 0 && len(makers) > 0 {
		podLabels = makers[max(0, slices.IndexFunc(makers, h.Current))].PodLabels
	}
	for _, service := range h.View.ServicesSelecting(h.Namespace, podLabels) {
		serving := len(slices.DeleteFunc(h.View.PodsSelected(h.Namespace, cluster.SelectorOf(service)), func(pod *cluster.Pod) bool { return !h.serves(pod) }))
		message := fmt.Sprintf("is served by %s, and lacks the stuck ones", say.Count(serving, "ready pod"))
		if serving == 0 {
			message = "has no ready endpoints"
			finding.Shows(v1alpha1.NoEndpoints)
		}
		finding.Shows(v1alpha1.MissingIP)
		finding.Impact = append(finding.Impact, v1alpha1.Fact{Object: cluster.RefTo(service), Message: message})
	}
}
