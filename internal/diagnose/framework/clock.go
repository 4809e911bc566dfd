package framework

import (
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/whystuck/whystuck/internal/cluster/model"
	"github.com/whystuck/whystuck/internal/times"
)

// tolerableSkew is how far two clocks may differ without that mattering.
const tolerableSkew = 5 * time.Second

// OnClockOf examines a pod by its node's clock, where that is seen to run ahead. By any other, the pod's trouble
// would always be about to begin.
func (c *Context) OnClockOf(pod *model.Pod, examine func(*Context, *model.Pod) []*Finding) []*Finding {
	skew := c.skewOf(pod)
	if skew == 0 {
		return examine(c, pod)
	}
	own := c.requeueAt
	c.Now, c.skew, c.requeueAt = c.Now.Add(skew), skew, time.Time{}
	findings := examine(c, pod)
	theirs := c.requeueAt
	c.Now, c.skew, c.requeueAt = c.Now.Add(-skew), 0, own
	if !theirs.IsZero() {
		c.Reached(theirs.Add(-skew))
	}
	for _, finding := range findings {
		finding.Since = times.Latest(finding.Since.Add(-skew), pod.CreationTimestamp.Time)
		finding.FiresAt = times.Latest(finding.FiresAt.Add(-skew), finding.Since.Add(c.Grace))
	}
	return findings
}

// skewOf is 0 unless the kubelet has reported something that has not happened yet.
func (c *Context) skewOf(pod *model.Pod) time.Duration {
	newest, first := pod.Since(corev1.ContainersReady), pod.Since(corev1.PodInitialized)
	for _, status := range slices.Concat(pod.InitContainers(), pod.Containers()) {
		for _, end := range []*corev1.ContainerStateTerminated{status.State.Terminated, status.LastTerminationState.Terminated} {
			if end != nil {
				newest = times.Latest(newest, end.FinishedAt.Time)
			}
		}
	}
	if newest.Sub(c.Now) <= tolerableSkew {
		return 0
	}
	// The kubelet's first word follows the pod's placement at once, so the gap between the two is the whole skew.
	skew := newest.Sub(c.Now)
	if len(pod.InitContainers()) == 0 {
		skew = max(skew, first.Sub(pod.Since(corev1.PodScheduled)))
	}
	return skew
}

// PlacedAt is when a pod got its node, by the clock that the pod is being examined by.
func (c *Context) PlacedAt(pod *model.Pod) time.Time {
	return pod.Since(corev1.PodScheduled).Add(c.skew)
}
