package cluster

import (
	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/klog/v2"
)

// admit turns an API object into the one that the Store keeps, or nil if it keeps none.
func (s *Store) admit(resource *Resource, raw runtime.Object) Object {
	object := s.project(resource, raw)
	if object == nil {
		return nil
	}
	object.(interface{ GetObjectKind() schema.ObjectKind }).GetObjectKind().SetGroupVersionKind(resource.GroupVersionKind)
	if !s.untrimmed {
		trimMetadata(object)
		trimBody(object)
	}
	return object
}

func (s *Store) project(resource *Resource, raw runtime.Object) Object {
	switch raw := raw.(type) {
	case *corev1.Pod:
		requests := requestsOf(raw)
		withholdPod(raw)
		if !s.untrimmed {
			trimPod(raw)
		}
		return newPod(raw, requests, &s.templates)
	case *corev1.Event:
		if event := newEvent(raw); event != nil {
			return event
		}
		return nil
	case *discoveryv1.EndpointSlice:
		return newEndpointSlice(raw)
	case *unstructured.Unstructured:
		return fromUnstructured(resource, raw)
	case *metav1.PartialObjectMetadata:
		return raw.DeepCopy()
	}
	if workload := newWorkload(raw); workload != nil {
		return workload
	}
	// A copy, because an item of a list keeps the whole page alive.
	object, _ := raw.DeepCopyObject().(Object)
	return object
}

func fromUnstructured(resource *Resource, raw *unstructured.Unstructured) Object {
	var object Object
	switch resource.Kind {
	case APIServices.Kind:
		object = &APIService{}
	case "KubeFedCluster":
		object = &MemberCluster{}
	case "FederatedTypeConfig":
		object = &TypeConfig{}
	default:
		object = &Federated{}
	}
	if err := runtime.DefaultUnstructuredConverter.FromUnstructured(raw.Object, object); err != nil {
		// KubeFed's kinds can be installed without a schema, and one odd object must not hide the rest.
		klog.Background().Info("Passing over a malformed object", "kind", resource.Kind, "object", klog.KObj(raw), "problem", err.Error())
		return nil
	}
	return object
}
