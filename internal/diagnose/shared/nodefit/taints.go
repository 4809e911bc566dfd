package nodefit

import (
	"strings"

	"github.com/go-logr/logr"
	corev1 "k8s.io/api/core/v1"
	schedulinghelper "k8s.io/component-helpers/scheduling/corev1"
)

// ConstraintOf tells what a taint stands for: Cordon, Condition, or an ordinary Taint.
func ConstraintOf(taint corev1.Taint) Constraint {
	switch taint.Key {
	case corev1.TaintNodeUnschedulable, "ToBeDeletedByClusterAutoscaler", "karpenter.sh/disrupted", "karpenter.sh/disruption":
		return Cordon
	case "node.cilium.io/agent-not-ready", "karpenter.sh/unregistered":
		return Condition
	}
	if strings.HasPrefix(taint.Key, "node.kubernetes.io/") || strings.HasPrefix(taint.Key, "node.cloudprovider.kubernetes.io/") {
		return Condition
	}
	return Taint
}

// Untolerated returns the taints of a node that keep the pod off it.
func (m *Model) Untolerated(node *corev1.Node) []corev1.Taint {
	var taints []corev1.Taint
	for _, taint := range node.Spec.Taints {
		if m.isBarredBy(taint) {
			taints = append(taints, taint)
		}
	}
	return taints
}

func (m *Model) isBarredBy(taint corev1.Taint) bool {
	return taint.Effect != corev1.TaintEffectPreferNoSchedule && !m.tolerates(taint)
}

func (m *Model) tolerates(taint corev1.Taint) bool {
	// A pod can hold a comparing toleration only where the cluster has enabled them.
	return schedulinghelper.TolerationsTolerateTaint(logr.Discard(), m.Spec.Tolerations, &taint, true)
}

func (m *Model) taintFailures(node *corev1.Node) Constraint {
	cordon := corev1.Taint{Key: corev1.TaintNodeUnschedulable, Effect: corev1.TaintEffectNoSchedule}
	fails := when(node.Spec.Unschedulable && !m.tolerates(cordon), Cordon)
	for _, taint := range node.Spec.Taints {
		fails |= when(m.isBarredBy(taint), ConstraintOf(taint))
	}
	return fails
}
