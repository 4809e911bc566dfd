package model

import (
	"unique"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// podDetail is the status of a pod that is not steady.
type podDetail struct {
	reason, message string
	conditions      []podCondition
	initContainers  []corev1.ContainerStatus
	// Only one of running and containers is set.
	running    []runningContainer
	containers []corev1.ContainerStatus
}

// isUneventful reports whether no container has restarted, and none is being resized.
func isUneventful(status *corev1.PodStatus) bool {
	resizing := conditionIn(status, corev1.PodResizePending).Status == corev1.ConditionTrue || conditionIn(status, corev1.PodResizeInProgress).Status == corev1.ConditionTrue
	return !resizing && !restarted(status.InitContainerStatuses) && !restarted(status.ContainerStatuses)
}

func conditionIn(status *corev1.PodStatus, conditionType corev1.PodConditionType) corev1.PodCondition {
	for _, condition := range status.Conditions {
		if condition.Type == conditionType {
			return condition
		}
	}
	return corev1.PodCondition{}
}

func detailOf(status *corev1.PodStatus) *podDetail {
	detail := &podDetail{
		reason: status.Reason, message: status.Message, conditions: conditionsOf(status),
		initContainers: status.InitContainerStatuses, running: allRunning(status.ContainerStatuses),
	}
	if detail.running == nil {
		detail.containers = status.ContainerStatuses
	}
	return detail
}

// podCondition is a corev1.PodCondition in a fifth of the memory. A dead node leaves thousands that differ only in time.
type podCondition struct {
	state unique.Handle[corev1.PodCondition]
	// since is in Unix seconds, which is all that the API keeps.
	since int64
}

func conditionsOf(status *corev1.PodStatus) []podCondition {
	conditions := make([]podCondition, len(status.Conditions))
	for i, condition := range status.Conditions {
		conditions[i].since = condition.LastTransitionTime.Unix()
		condition.LastTransitionTime, condition.LastProbeTime = metav1.Time{}, metav1.Time{}
		conditions[i].state = unique.Make(condition)
	}
	return conditions
}

// runningContainer is the status of a container that is in its first run, as those on a dead node last were.
type runningContainer struct {
	name           unique.Handle[string]
	since          int64
	ready, started bool
}

// allRunning returns nil unless that is the state of every container.
func allRunning(statuses []corev1.ContainerStatus) []runningContainer {
	running := make([]runningContainer, len(statuses))
	for i, status := range statuses {
		state := status.State.Running
		if state == nil || state.StartedAt.IsZero() || status.Started == nil || status.RestartCount > 0 || status.LastTerminationState != (corev1.ContainerState{}) {
			return nil
		}
		running[i] = runningContainer{unique.Make(status.Name), state.StartedAt.Unix(), status.Ready, *status.Started}
	}
	return running
}

// Reason is the status's own, such as Evicted.
func (p *Pod) Reason() string {
	if p.Steady() {
		return ""
	}
	return p.detail.reason
}

// Message goes with Reason.
func (p *Pod) Message() string {
	if p.Steady() {
		return ""
	}
	return p.detail.message
}

// InitContainers returns their statuses. A Steady pod has none.
func (p *Pod) InitContainers() []corev1.ContainerStatus {
	if p.Steady() {
		return nil
	}
	return p.detail.initContainers
}

// Containers returns the statuses of the containers, other than init containers. A Steady pod has none.
func (p *Pod) Containers() []corev1.ContainerStatus {
	if p.Steady() {
		return nil
	}
	if p.detail.running == nil {
		return p.detail.containers
	}
	statuses := make([]corev1.ContainerStatus, len(p.detail.running))
	for i, container := range p.detail.running {
		statuses[i] = corev1.ContainerStatus{
			Name: container.name.Value(), Ready: container.ready, Started: new(container.started),
			State: corev1.ContainerState{Running: &corev1.ContainerStateRunning{StartedAt: metav1.Unix(container.since, 0)}},
		}
	}
	return statuses
}
