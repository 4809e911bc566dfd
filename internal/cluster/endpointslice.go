package cluster

import (
	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"
)

// EndpointSlice is the part of a Service's endpoints that takes traffic.
type EndpointSlice struct {
	metav1.TypeMeta
	metav1.ObjectMeta

	Service string
	// Ready has the pod's name for each ready endpoint, or "" for one that is not a pod.
	Ready []string
	// Managed is set where Kubernetes's own controller derives the slice from the Service's selector.
	Managed bool
}

func newEndpointSlice(slice *discoveryv1.EndpointSlice) *EndpointSlice {
	projected := &EndpointSlice{
		ObjectMeta: slice.ObjectMeta,
		Service:    slice.Labels[discoveryv1.LabelServiceName],
		Managed:    slice.Labels[discoveryv1.LabelManagedBy] == "endpointslice-controller.k8s.io",
	}
	for _, endpoint := range slice.Endpoints {
		if ptr.Deref(endpoint.Conditions.Ready, true) {
			projected.Ready = append(projected.Ready, ptr.Deref(endpoint.TargetRef, corev1.ObjectReference{}).Name)
		}
	}
	return projected
}
