package model

import (
	"cmp"
	"hash/maphash"
	"iter"
	"slices"
	"strings"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/intstr"
)

// Pod is what is particular to one pod. Everything that it has in common with its replicas is in the Template.
type Pod struct {
	metav1.ObjectMeta

	Template *Template
	Node     string
	IP       string
	Phase    corev1.PodPhase
	// Images stands for the digests of the images that it runs, and is zero until all are known.
	Images uint64

	// detail is nil for a pod that is Ready, has never restarted and is not being resized. Most are, and of their
	// status only readySince is kept, in Unix seconds.
	detail     *podDetail
	readySince int64
}

// NewPod takes ownership of a pod.
func NewPod(pod *corev1.Pod) *Pod {
	status := &pod.Status
	projected := &Pod{
		ObjectMeta: pod.ObjectMeta,
		Node:       shared(pod.Spec.NodeName),
		IP:         status.PodIP,
		Phase:      corev1.PodPhase(shared(string(status.Phase))),
		Images:     digestImages(status),
	}
	if ready := conditionIn(status, corev1.PodReady); projected.Active() && ready.Status == corev1.ConditionTrue && isUneventful(status) {
		projected.readySince = cmp.Or(ready.LastTransitionTime.Time, pod.CreationTimestamp.Time).Unix()
	} else {
		projected.detail = detailOf(status)
	}
	template := templateOf(pod)
	projected.Template = template
	projected.Namespace, projected.Labels, projected.OwnerReferences = template.Namespace, template.Labels, template.owners
	return projected
}

// GroupVersionKind is the same for all, so no pod spends memory on it.
func (*Pod) GroupVersionKind() schema.GroupVersionKind {
	return corev1.SchemeGroupVersion.WithKind("Pod")
}

// GetObjectKind implements Object. What is set through it is not kept.
func (*Pod) GetObjectKind() schema.ObjectKind { return &metav1.TypeMeta{APIVersion: "v1", Kind: "Pod"} }

func digestImages(status *corev1.PodStatus) uint64 {
	var sum uint64
	for _, container := range status.ContainerStatuses {
		_, digest, known := strings.Cut(container.ImageID, "@")
		if !known {
			return 0
		}
		sum += maphash.String(hashSeed, digest)
	}
	return sum
}

// Steady reports whether the pod is Ready and has never restarted.
func (p *Pod) Steady() bool { return p.detail == nil }

// Spec returns the pod's spec, without its node. It must not be changed.
func (p *Pod) Spec() *corev1.PodSpec { return p.Template.Spec() }

// Condition returns the condition of a type, or a zero one.
func (p *Pod) Condition(conditionType corev1.PodConditionType) corev1.PodCondition {
	if p.Steady() {
		if conditionType != corev1.PodReady {
			return corev1.PodCondition{}
		}
		return corev1.PodCondition{Type: corev1.PodReady, Status: corev1.ConditionTrue, LastTransitionTime: metav1.Unix(p.readySince, 0)}
	}
	for _, kept := range p.detail.conditions {
		if condition := kept.state.Value(); condition.Type == conditionType {
			if since := metav1.Unix(kept.since, 0); !since.IsZero() {
				condition.LastTransitionTime = since
			}
			return condition
		}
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
func (p *Pod) Restarted() bool {
	return !p.Steady() && (restarted(p.detail.initContainers) || restarted(p.detail.containers))
}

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

// ContainersOf yields the init containers of a pod spec and then the others.
func ContainersOf(spec *corev1.PodSpec) iter.Seq[*corev1.Container] {
	return pointersTo(spec.InitContainers, spec.Containers)
}

// StatusesOf yields the statuses of the init containers and then of the others.
func StatusesOf(status *corev1.PodStatus) iter.Seq[*corev1.ContainerStatus] {
	return pointersTo(status.InitContainerStatuses, status.ContainerStatuses)
}

func pointersTo[T any](lists ...[]T) iter.Seq[*T] {
	return func(yield func(*T) bool) {
		for _, list := range lists {
			for i := range list {
				if !yield(&list[i]) {
					return
				}
			}
		}
	}
}

// ProbedPort returns the number of the port that a probe connects to, or zero. The probe may be nil.
func ProbedPort(container *corev1.Container, probe *corev1.Probe) int32 {
	var port intstr.IntOrString
	switch {
	case probe == nil:
	case probe.HTTPGet != nil:
		port = probe.HTTPGet.Port
	case probe.TCPSocket != nil:
		port = probe.TCPSocket.Port
	case probe.GRPC != nil:
		return probe.GRPC.Port
	}
	if at := slices.IndexFunc(container.Ports, func(p corev1.ContainerPort) bool { return p.Name != "" && p.Name == port.StrVal }); at >= 0 {
		return container.Ports[at].ContainerPort
	}
	return port.IntVal
}

// RevisionLabel returns the hash by which a pod's controller tells one template from another, or "".
func RevisionLabel(pod *Pod) string {
	return cmp.Or(pod.Labels[appsv1.DefaultDeploymentUniqueLabelKey], pod.Labels[appsv1.ControllerRevisionHashLabelKey])
}
