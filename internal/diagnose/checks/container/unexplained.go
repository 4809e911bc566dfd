package container

import (
	"cmp"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/whystuck/whystuck/api/v1alpha1"
	"github.com/whystuck/whystuck/internal/cluster/model"
	"github.com/whystuck/whystuck/internal/diagnose/framework"
	"github.com/whystuck/whystuck/internal/kubectl"
	"github.com/whystuck/whystuck/internal/times"
)

// Unexplained reports a pod that is not Ready when no check knows why, with what can be seen of it.
var Unexplained = framework.Check{
	Name:    "container/unexplained",
	Reasons: framework.Reasons{v1alpha1.Unexplained: framework.Ordinary},
	Run:     framework.OnUnexplainedPod(findUnexplained),
}

func findUnexplained(c *framework.Context, pod *model.Pod) *framework.Finding {
	containers := framework.ContainersOf(pod)
	if pod.Ready() || slices.ContainsFunc(containers, func(k framework.Container) bool { return k.Done() && !k.RunsOnce() }) {
		return nil // a pod that is finishing is not expected to be Ready
	}
	ref, since := model.RefTo(pod), pod.Since(corev1.PodReady)
	for _, k := range containers { // each step that it takes is progress
		if running := k.Status.State.Running; running != nil {
			since = times.Latest(since, running.StartedAt.Time)
		} else if k.Done() {
			since = times.Latest(since, k.LastEnd().FinishedAt.Time)
		}
	}
	state, symptom := describe(c, pod, containers)
	finding := c.Find(v1alpha1.Unexplained, c.AfterPatience(since).Plus(StartupBudget(pod))).
		Because("unknown", "The pod %s, and nothing that can be read says why", state).
		WithParams(state).WithSymptoms(symptom).WithEvidence(ref, "is %s, and %s", cmp.Or(pod.Phase, "without a status"), state).
		Run(kubectl.On("describe", ref), "Look at the pod, and then at the log of whatever should act on it next.")
	if framework.AwaitsSandbox(pod) {
		finding.WithSymptoms(v1alpha1.MissingIP).
			YieldTo(v1alpha1.ReferenceMissing, v1alpha1.VolumeMountFailed, v1alpha1.PodIPExhausted, v1alpha1.PodNetworkFailed, v1alpha1.ContainerStartFailed, v1alpha1.RolloutDeadlock)
	}
	for _, event := range c.View.EventsAbout(pod) {
		if event.Warning && event.Reason != "Unhealthy" { // a probe's output may hold anything
			return finding.WithEvidence(ref, "its last Warning is %s: %s", event.Reason, c.Quoted(event.Message))
		}
	}
	return finding
}

func describe(c *framework.Context, pod *model.Pod, containers []framework.Container) (string, v1alpha1.Symptom) {
	if claims := pod.Spec().ResourceClaims; pod.Node == "" && len(claims) > 0 {
		return "is not scheduled until the ResourceClaim for " + claims[0].Name + " exists", v1alpha1.Unbindable
	}
	if pod.Node == "" {
		return "has not been looked at by a scheduler", v1alpha1.Unbindable
	}
	if len(pod.Containers()) == 0 {
		return "has not been picked up by the kubelet on " + pod.Node, v1alpha1.NotStarting
	}
	for _, k := range containers {
		switch {
		case k.Status.State.Running != nil || k.Done():
		case len(c.EventsAbout(k, "Pulling")) > 0 && (k.Lifecycle == nil || k.Lifecycle.PostStart == nil):
			return "is still pulling image " + k.Image + " on " + pod.Node, v1alpha1.NotStarting
		case framework.AwaitsSandbox(pod):
			return "has no sandbox on " + pod.Node, v1alpha1.NotStarting
		case k.Lifecycle != nil && k.Lifecycle.PostStart != nil:
			return "has not started " + k.String() + ", whose postStart hook may hang", v1alpha1.NotStarting
		default:
			return "has not started " + k.String() + " (" + k.Waiting().Reason + ")", v1alpha1.NotStarting
		}
	}
	return "runs and is not Ready", v1alpha1.NotReady
}
