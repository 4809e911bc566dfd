package fit

import (
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/whystuck/whystuck/internal/cluster"
)

// Capacity is how much of a resource a node offers to pods.
func Capacity(node *corev1.Node, name corev1.ResourceName) int64 {
	return cluster.Amount(name, node.Status.Allocatable[name])
}

// Free is how much of a resource no pod on the node has requested.
func (m *Model) Free(node *corev1.Node, name corev1.ResourceName) int64 {
	return max(0, Capacity(node, name)-m.view.LoadOn(node.Name)[name]+m.freed[node.Name][name])
}

// Shortages returns the pod's requests that a node cannot meet.
func (m *Model) Shortages(node *corev1.Node) []cluster.Request {
	return slices.DeleteFunc(slices.Clone(m.Pod.Template.Requests), func(r cluster.Request) bool { return r.Amount <= m.Free(node, r.Name) })
}

func (m *Model) lacksRoom(node *corev1.Node) bool {
	return slices.ContainsFunc(m.Pod.Template.Requests, func(r cluster.Request) bool { return r.Amount > m.Free(node, r.Name) })
}

func freedBy(gone []*cluster.Pod) map[string]cluster.Load {
	freed := map[string]cluster.Load{}
	for _, pod := range gone {
		if !pod.Occupies() {
			continue
		}
		if freed[pod.Node] == nil {
			freed[pod.Node] = cluster.Load{}
		}
		for _, request := range pod.Template.Requests {
			freed[pod.Node][request.Name] += request.Amount
		}
	}
	return freed
}
