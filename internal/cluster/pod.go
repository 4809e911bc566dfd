package cluster

import (
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// Pod is what is particular to one pod. Everything that it has in common with its replicas is in the Template.
type Pod struct {
	metav1.TypeMeta
	metav1.ObjectMeta

	Template       *Template
	Node           string
	NominatedNode  string
	IP             string
	Phase          corev1.PodPhase
	Reason         string
	Message        string
	Conditions     []corev1.PodCondition
	InitContainers []corev1.ContainerStatus
	Containers     []corev1.ContainerStatus
}

func newPod(pod *corev1.Pod, requests []Request, templates *templatePool) *Pod {
	status := &pod.Status
	projected := &Pod{
		ObjectMeta:     pod.ObjectMeta,
		Node:           pod.Spec.NodeName,
		NominatedNode:  status.NominatedNodeName,
		IP:             status.PodIP,
		Phase:          status.Phase,
		Reason:         status.Reason,
		Message:        status.Message,
		Conditions:     status.Conditions,
		InitContainers: status.InitContainerStatuses,
		Containers:     status.ContainerStatuses,
	}
	template := templates.share(pod, requests)
	projected.Template = template
	projected.Namespace, projected.Labels, projected.OwnerReferences = template.Namespace, template.Labels, template.owners
	return projected
}

// Spec returns the pod's spec, without its node. It must not be changed.
func (p *Pod) Spec() *corev1.PodSpec { return p.Template.Spec() }

// Condition returns the condition of a type, or a zero one.
func (p *Pod) Condition(conditionType corev1.PodConditionType) corev1.PodCondition {
	if i := slices.IndexFunc(p.Conditions, func(c corev1.PodCondition) bool { return c.Type == conditionType }); i >= 0 {
		return p.Conditions[i]
	}
	return corev1.PodCondition{}
}

// Ready reports whether the pod is Ready and not on its way out.
func (p *Pod) Ready() bool {
	return p.Active() && p.Condition(corev1.PodReady).Status == corev1.ConditionTrue
}

// Finished reports whether the pod has succeeded or failed for good.
func (p *Pod) Finished() bool { return p.Phase == corev1.PodSucceeded || p.Phase == corev1.PodFailed }

// Terminating reports whether the pod has been deleted.
func (p *Pod) Terminating() bool { return p.DeletionTimestamp != nil }

// Active reports whether the pod counts as a replica.
func (p *Pod) Active() bool { return !p.Finished() && !p.Terminating() }

// Occupies reports whether the pod takes up room on a node.
func (p *Pod) Occupies() bool { return p.Node != "" && !p.Finished() }

// Restarted reports whether any container has been restarted.
func (p *Pod) Restarted() bool { return restarted(p.InitContainers) || restarted(p.Containers) }

func restarted(statuses []corev1.ContainerStatus) bool {
	return slices.ContainsFunc(statuses, func(s corev1.ContainerStatus) bool { return s.RestartCount > 0 })
}

// Since returns when a condition took its present value, or when the pod was created if it has none.
func (p *Pod) Since(conditionType corev1.PodConditionType) time.Time {
	if since := p.Condition(conditionType).LastTransitionTime; !since.IsZero() {
		return since.Time
	}
	return p.CreationTimestamp.Time
}
