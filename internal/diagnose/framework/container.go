package framework

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/whystuck/whystuck/api/v1alpha1"
	"github.com/whystuck/whystuck/internal/cluster/model"
	"github.com/whystuck/whystuck/internal/times"
)

// Container is one container of one pod, of any sort.
type Container struct {
	*corev1.Container
	Pod    *model.Pod
	Status corev1.ContainerStatus
	// Init is set for init containers, sidecars included.
	Init bool
}

// ContainersOf returns the containers of a pod, in the order in which they start.
func ContainersOf(pod *model.Pod) []Container {
	var containers []Container
	add := func(specs []corev1.Container, statuses []corev1.ContainerStatus, init bool) {
		for i := range specs {
			container := Container{Container: &specs[i], Pod: pod, Init: init}
			if at := slices.IndexFunc(statuses, func(s corev1.ContainerStatus) bool { return s.Name == specs[i].Name }); at >= 0 {
				container.Status = statuses[at]
			}
			containers = append(containers, container)
		}
	}
	spec := pod.Spec()
	add(spec.InitContainers, pod.InitContainers(), true)
	add(spec.Containers, pod.Containers(), false)
	return containers
}

// RunsOnce reports whether this is an init container that has to finish.
func (c Container) RunsOnce() bool { return c.Init && !model.IsSidecar(c.Container) }

// String gives "container app", "init container migrate" or "sidecar proxy".
func (c Container) String() string {
	switch {
	case c.RunsOnce():
		return "init container " + c.Name
	case c.Init:
		return "sidecar " + c.Name
	default:
		return "container " + c.Name
	}
}

// Field gives the path in the pod spec of one of the container's fields, or of the container for "".
func (c Container) Field(field string) string {
	path := "containers[" + c.Name + "]"
	if c.Init {
		path = "initContainers[" + c.Name + "]"
	}
	if field == "" {
		return path
	}
	return path + "." + field
}

// PodRef refers to the container's pod.
func (c Container) PodRef() v1alpha1.Ref { return model.RefTo(c.Pod) }

// Waiting returns why the container waits, or a zero value.
func (c Container) Waiting() corev1.ContainerStateWaiting {
	return ptr.Deref(c.Status.State.Waiting, corev1.ContainerStateWaiting{})
}

// LastEnd returns how the container last ended, or nil.
func (c Container) LastEnd() *corev1.ContainerStateTerminated {
	if c.Status.State.Terminated != nil {
		return c.Status.State.Terminated
	}
	return c.Status.LastTerminationState.Terminated
}

// EventsAbout returns the Events about one container with the given reasons, newest first.
func (c *Context) EventsAbout(container Container, reasons ...string) []*model.Event {
	return slices.DeleteFunc(c.View.EventsAbout(container.Pod, reasons...), func(e *model.Event) bool { return e.Container != container.Name })
}

// SetupEvents returns the Events that explain why a pod has no sandbox yet: the volume Events, or else, once
// the kubelet is past the volumes, the sandbox Events. Both are empty for a pod that got further.
func (c *Context) SetupEvents(pod *model.Pod) (volumes, sandbox []*model.Event) {
	if !AwaitsSandbox(pod) {
		return nil, nil
	}
	attached := false
	for _, event := range c.View.EventsAbout(pod) {
		if event.Last.Before(pod.Since(corev1.PodReadyToStartContainers).Add(-times.Seconds[int32](2))) && pod.Restarted() {
			break // from before the pod lost a sandbox that worked
		}
		switch event.Reason {
		case "Pulling": // older kubelets report the sandbox only after the pull
			return volumes, sandbox
		case "SuccessfulAttachVolume":
			attached = true
		case "FailedCreatePodSandBox", "NetworkNotReady", "FailedCreatePodContainer", "FailedPrepareDynamicResources":
			sandbox = append(sandbox, event)
		case "FailedAttachVolume", "FailedMount", "FailedMapVolume", "VolumePermissionChangeInProgress":
			if len(sandbox) == 0 && (!attached || event.Reason != "FailedAttachVolume") {
				volumes = append(volumes, event)
			}
		}
	}
	if len(sandbox) > 0 {
		return nil, sandbox
	}
	return volumes, nil
}

// AwaitsSandbox reports whether a pod is on a node and still lacks its volumes or its network.
func AwaitsSandbox(pod *model.Pod) bool {
	if pod.Node == "" || pod.Ready() || pod.Condition(corev1.PodReadyToStartContainers).Status == corev1.ConditionTrue {
		return false
	}
	return !slices.ContainsFunc(slices.Concat(pod.InitContainers(), pod.Containers()), func(s corev1.ContainerStatus) bool {
		waiting := s.State.Waiting
		return s.State.Running != nil || waiting != nil && waiting.Reason != "ContainerCreating" && waiting.Reason != "PodInitializing"
	})
}

// RestartsAfter reports whether the kubelet starts the container again after it ends with an exit code.
func (c Container) RestartsAfter(exitCode int32) bool {
	for _, rule := range c.RestartPolicyRules { // every action restarts
		if codes := rule.ExitCodes; codes != nil && slices.Contains(codes.Values, exitCode) == (codes.Operator == corev1.ContainerRestartRuleOnExitCodesOpIn) {
			return true
		}
	}
	policy := c.Pod.Spec().RestartPolicy
	if c.RestartPolicy != nil {
		policy = corev1.RestartPolicy(*c.RestartPolicy)
	}
	if exitCode == 0 {
		return !c.RunsOnce() && policy != corev1.RestartPolicyOnFailure && policy != corev1.RestartPolicyNever
	}
	return policy != corev1.RestartPolicyNever
}

// Done reports whether the container has ended and will not run again.
func (c Container) Done() bool {
	end := c.Status.State.Terminated
	return end != nil && !c.RestartsAfter(end.ExitCode)
}
