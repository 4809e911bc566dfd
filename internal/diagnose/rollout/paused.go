package rollout

import (
	"slices"

	"github.com/whystuck/whystuck/api/v1alpha1"
	"github.com/whystuck/whystuck/internal/cluster"
	"github.com/whystuck/whystuck/internal/diagnose/check"
	"github.com/whystuck/whystuck/internal/diagnose/kubectl"
)

// Paused explains a Deployment that is paused with work left.
func Paused(c *check.Case) *check.Finding {
	if !c.Is(cluster.Deployments) || !c.Workload.Paused || c.Workload.Desired == 0 || !c.View.Knows(cluster.ReplicaSets.Scope(c.Namespace)) {
		return nil
	}
	outdated := c.PodsWhere(func(pod *cluster.Pod) bool {
		revision := c.RevisionOf(pod)
		return pod.Active() && revision != nil && !revision.SameTemplate(c.Workload)
	})
	started := slices.ContainsFunc(c.Revisions, c.Workload.SameTemplate)
	if started && len(outdated) == 0 {
		return nil
	}
	state := "its latest change has reached no pod"
	if started {
		state = "its latest change has reached only some of its pods"
	}
	finding := c.Find(v1alpha1.RolloutPaused, c.AfterPatience(c.View.ChangedAt(c.Workload)), "The rollout is paused, and %s", state).
		Shows(v1alpha1.NotProgressing).Blame(c.Subject, "spec.paused").
		Saw(c.Subject, "has spec.paused set, and a template that differs from what runs").
		Edit(kubectl.On("rollout resume", c.Subject), "Resume the rollout. Every change made during the pause goes out, so ask who paused it first.")
	finding.Pods = outdated
	if len(outdated) > 0 {
		finding.Shows(v1alpha1.OldReplicasLingering)
	}
	return finding
}
