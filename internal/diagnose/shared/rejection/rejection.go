// Package rejection reads why a kubelet has refused a pod.
package rejection

import (
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/whystuck/whystuck/internal/cluster/model"
	"github.com/whystuck/whystuck/internal/diagnose/framework"
	"github.com/whystuck/whystuck/internal/rules"
)

// Prefix begins the message of a pod that a kubelet has refused.
const Prefix = "Pod was rejected: "

// IsRejected reports whether a kubelet refused a pod. A node that is shutting down does so in the ordinary course of things.
func IsRejected(pod *model.Pod) bool {
	return pod.Phase == corev1.PodFailed && strings.HasPrefix(pod.Message(), Prefix) && pod.Reason() != "NodeShutdown"
}

// Why says why the kubelet refused a pod, or gives "" if it did not.
func Why(c *framework.Context, pod *model.Pod) string {
	if !IsRejected(pod) {
		return ""
	}
	return WhyIn(c, pod.Message())
}

// WhyIn is Why for the message of a pod that may be gone.
func WhyIn(c *framework.Context, message string) string {
	if objection, known := c.Interpret(rules.PodRejection, message); known {
		return objection.Summary()
	}
	return c.Gist(strings.TrimPrefix(message, Prefix))
}
