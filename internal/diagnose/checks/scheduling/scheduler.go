package scheduling

import (
	"cmp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/whystuck/whystuck/api/v1alpha1"
	"github.com/whystuck/whystuck/internal/cluster/kinds"
	"github.com/whystuck/whystuck/internal/cluster/model"
	"github.com/whystuck/whystuck/internal/diagnose/framework"
	"github.com/whystuck/whystuck/internal/diagnose/shared/nodefit"
	"github.com/whystuck/whystuck/internal/kubectl"
	"github.com/whystuck/whystuck/internal/text"
	"github.com/whystuck/whystuck/internal/times"
)

// Gated reports a pod that is queued on purpose.
var Gated = framework.Check{
	Name:    "scheduling/gated",
	Reasons: framework.Reasons{v1alpha1.SchedulingGated: framework.Ordinary},
	Run:     framework.OnPod(findGated),
}

func findGated(c *framework.Context, pod *model.Pod) *framework.Finding {
	if pod.Node != "" || len(pod.Spec().SchedulingGates) == 0 {
		return nil
	}
	var gates []string
	for _, gate := range pod.Spec().SchedulingGates {
		gates = append(gates, gate.Name)
	}
	return c.Find(v1alpha1.SchedulingGated, c.AfterGrace(pod.CreationTimestamp.Time)).
		Because("scheduling-gate", "Scheduling gate %s holds the pod until its controller lifts it", text.List(gates)).
		WithSeverity(v1alpha1.Info).WithSymptoms(v1alpha1.Unbindable).
		Blame(c.Subject, c.SpecField("schedulingGates")).
		WithEvidence(model.RefTo(pod), "is not offered to the scheduler while it has a gate").
		Advise("Nothing, if the pod is meant to queue. Otherwise ask the controller that owns %s why it has not let the pod through.", text.List(gates))
}

// Unattended explains a pod that no scheduler has looked at.
var Unattended = framework.Check{
	Name: "scheduling/unattended",
	Reasons: framework.Reasons{
		v1alpha1.SchedulerUnresponsive: framework.Ordinary,
		v1alpha1.DeviceUnavailable:     framework.Ordinary,
		v1alpha1.Unexplained:           framework.Ordinary,
	},
	Run: framework.OnPod(findUnattended),
}

func findUnattended(c *framework.Context, pod *model.Pod) *framework.Finding {
	if pod.Node != "" {
		return nil
	}
	since := pod.CreationTimestamp.Time
	if scheduled := pod.Condition(corev1.PodScheduled); scheduled.Reason == corev1.PodReasonSchedulerError {
		if len(pod.Spec().ResourceClaims) > 0 {
			if fit := nodefit.Evaluate(c.View, pod); fit.AllocatorFault != nil {
				return explainAllocatorFault(c, fit)
			}
		}
		return quoteScheduler(c, pod, c.AfterPatience(since), "The scheduler fails with an error")
	}
	if finding := schedulerGone(c, pod); finding != nil {
		return finding
	}
	name := schedulerOf(pod)
	if name == corev1.DefaultSchedulerName {
		return schedulerSilent(c, pod)
	}
	if c.LeaderOf(name).Alive {
		return nil
	}
	timing := c.AfterPatience(since)
	if text.Nearest(name, []string{corev1.DefaultSchedulerName}) != "" {
		timing = c.AfterGrace(since)
	}
	return c.Find(v1alpha1.SchedulerUnresponsive, timing).
		Because("scheduler-absent", "No scheduler answers to the name %s, so nothing has tried to place the pod", name).
		WithSymptoms(v1alpha1.Unbindable, v1alpha1.MissingIP).BlameSpec("schedulerName").
		WithEvidence(model.RefTo(pod), "asks for scheduler %s, and has no verdict from it", name).
		Amend(kubectl.Fields{"schedulerName": corev1.DefaultSchedulerName},
			"Use the default scheduler. The pods lose whatever %s was meant to do for them.", name).
		Advise("Or install and start the scheduler called %s.", name)
}

// schedulerSilent is for a cluster whose Lease cannot be seen. A scheduler that runs gives every pod a node or a
// verdict within seconds, unless the pod waits for its devices.
func schedulerSilent(c *framework.Context, pod *model.Pod) *framework.Finding {
	if c.LeaderOf(framework.SchedulerLease).Alive || pod.Condition(corev1.PodScheduled).Status != "" || len(pod.Spec().ResourceClaims) > 0 {
		return nil
	}
	finding := c.Find(v1alpha1.SchedulerUnresponsive, c.AfterPatience(pod.CreationTimestamp.Time)).
		Because("scheduler-silent", "kube-scheduler has not looked at the pod, so it is most likely down").GroupBy(framework.SchedulerLease)
	if hosts := slices.DeleteFunc(kinds.Nodes.In(c.View, ""), func(node *corev1.Node) bool { return !isControlPlane(node) }); len(hosts) == 1 {
		finding.WithDetail(" on %s, the one node of the control plane", hosts[0].Name).Blame(model.RefTo(hosts[0]), "")
	}
	return finding.WithSymptoms(v1alpha1.Unbindable, v1alpha1.MissingIP).
		WithEvidence(model.RefTo(pod), "has neither a node nor a verdict, and no Lease of the scheduler was read").
		Run(kubectl.Run(metav1.NamespaceSystem, "get", "pods", "--selector=component="+framework.SchedulerLease),
			"Check that kube-scheduler runs; this lists its pods. On a managed cluster, call the provider.")
}

func schedulerOf(pod *model.Pod) string {
	return cmp.Or(pod.Spec().SchedulerName, corev1.DefaultSchedulerName)
}

func schedulerGone(c *framework.Context, pod *model.Pod) *framework.Finding {
	name, lease := schedulerOf(pod), schedulerOf(pod)
	if name == corev1.DefaultSchedulerName {
		name, lease = framework.SchedulerLease, framework.SchedulerLease
	}
	leader := c.LeaderOf(lease)
	if !leader.Gone {
		return nil
	}
	return c.Find(v1alpha1.SchedulerUnresponsive, c.AfterGrace(times.Latest(pod.CreationTimestamp.Time, leader.Expired))).
		Because("scheduler-gone", "%s has stopped renewing its Lease, so no pod is being placed", name).
		WithSymptoms(v1alpha1.Unbindable, v1alpha1.MissingIP).Blame(leader.Lease, "spec.renewTime").
		WithEvidence(model.RefTo(pod), "is Pending, and waits for a scheduler").
		WithEvidence(leader.Lease, "has expired, and no other instance has taken it").
		Run(kubectl.Run(metav1.NamespaceSystem, "get", "pods", "--selector=component="+name),
			"Find out why %s is down and restart it; this lists its pods. On a managed cluster, call the provider.", name)
}

// disagreement reports a pod that fits by every constraint modelled here, and that the scheduler still refuses.
func (q *inquiry) disagreement() *framework.Finding {
	if finding := schedulerGone(q.Context, q.Pod); finding != nil {
		return finding
	}
	fitting := nodefit.Passing(q.Nodes, ^nodefit.Constraint(0))
	if !q.View.HasSynced(kinds.Pods.Scope("")) {
		return quoteScheduler(q.Context, q.Pod, q.timing, "The scheduler finds no node, and other namespaces' pods cannot be read to say why")
	}
	if len(fitting) == 0 {
		return quoteScheduler(q.Context, q.Pod, q.timing, "The scheduler finds no node for the pod's devices").
			Advise("Look at the DeviceClass that serves the resource, and at the ResourceSlices of its driver.")
	}
	// Room may have just been made, and the scheduler retries with a delay.
	timing := q.timing.NotBefore(q.timing.Since.Add(q.Patience))
	if finding := q.storageFull(timing); finding != nil {
		return finding
	}
	if q.DevicesUnjudged {
		return quoteScheduler(q.Context, q.Pod, timing, "The scheduler finds no node, and whystuck cannot judge the devices that the pod claims").
			Advise("Compare the pod's claims with their DeviceClasses and with the ResourceSlices of the driver.")
	}
	return quoteScheduler(q.Context, q.Pod, timing, "The scheduler refuses the pod for a reason that whystuck does not model").
		WithEvidence(nodeRef(fitting[0]), "satisfies the pod's requests, selectors, tolerations, ports, affinity, spread, volumes and devices").
		Advise("Look at what only the scheduler checks: volumes that are still detaching, and its own plugins.")
}

func quoteScheduler(c *framework.Context, pod *model.Pod, timing framework.Timing, summary string) *framework.Finding {
	message := pod.Condition(corev1.PodScheduled).Message
	// What follows the verdict is about preemption, which is never the cause.
	message, _, _ = strings.Cut(message, " preemption:")
	message = strings.TrimSuffix(message, " no new claims to deallocate,")
	_, verdict, counted := strings.Cut(message, " nodes are available: ")
	if !counted {
		verdict = message
	}
	return c.Find(v1alpha1.Unexplained, timing).
		Because("scheduler-says", "%s: %s", summary, strings.TrimRight(c.Quoted(verdict), ".,")).
		WithSymptoms(v1alpha1.Unbindable, v1alpha1.MissingIP).
		Quote(model.RefTo(pod), "the scheduler", message)
}
