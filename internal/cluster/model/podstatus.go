package model

import (
	"unique"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// podDetail is the status of a pod that is not steady.
type podDetail struct {
	conditions []podCondition
	// Only one of running and containers is set.
	running    []runningContainer
	containers []corev1.ContainerStatus
}

func detailOf(status *corev1.PodStatus) *podDetail {
	detail := &podDetail{conditions: conditionsOf(status), running: allRunning(status.ContainerStatuses)}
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
