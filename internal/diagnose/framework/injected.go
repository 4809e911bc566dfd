package framework

import (
	"cmp"
	"slices"
)

// IsInjected reports whether a container is in its pod, and not in the template that the pod was made from.
func (c *Context) IsInjected(container Container) bool {
	source := cmp.Or(c.RevisionOf(container.Pod), c.ControllerOf(container.Pod))
	if source == nil || (source == c.Workload && c.Outdated(container.Pod)) {
		return false
	}
	return len(source.ContainerNames) > 0 && !slices.Contains(source.ContainerNames, container.Name)
}
