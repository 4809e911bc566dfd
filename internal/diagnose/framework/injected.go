package framework

import (
	"cmp"
	"slices"

	corev1 "k8s.io/api/core/v1"
)

// HasContainer reports whether a pod spec has a container of any sort by that name.
func HasContainer(spec *corev1.PodSpec, name string) bool {
	return slices.ContainsFunc(slices.Concat(spec.InitContainers, spec.Containers), func(k corev1.Container) bool { return k.Name == name })
}

// IsInjected reports whether a container is in its pod, and not in the template that the pod was made from.
func (c *Context) IsInjected(container Container) bool {
	source := cmp.Or(c.RevisionOf(container.Pod), c.ControllerOf(container.Pod))
	if source == nil || (source == c.Workload && c.Outdated(container.Pod)) {
		return false
	}
	return len(source.ContainerNames) > 0 && !slices.Contains(source.ContainerNames, container.Name)
}
