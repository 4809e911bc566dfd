package controllers

import (
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/whystuck/whystuck/internal/cluster"
)

// affectedBy adds the subjects that may become stuck by a change to an object. Every step is an index look-up.
// Subjects that are stuck already are woken by whatever they read, and need no entry here.
func affectedBy(view *cluster.View, object cluster.Object, subjects sets.Set[cluster.Key]) {
	addOwners := func(pods []*cluster.Pod) {
		for _, pod := range pods {
			subjects.Insert(view.SubjectOf(pod).Key())
		}
	}
	addServices := func(podLabels map[string]string) {
		for _, service := range view.ServicesSelecting(object.GetNamespace(), podLabels) {
			subjects.Insert(cluster.KeyOf(service))
		}
	}
	addFederated := func(namespace string) {
		for _, resource := range view.FederatedIn(namespace) {
			subjects.Insert(cluster.KeyOf(resource))
		}
	}

	switch object := object.(type) {
	case *cluster.Event:
		if about := view.Get(object.About); about != nil && cluster.CanBeSubject(about) {
			affectedBy(view, about, subjects)
		}
		return
	case *cluster.Pod:
		addServices(object.Labels)
		for _, claim := range object.Template.Claims {
			subjects.Insert(cluster.Claims.Key(object.Namespace, claim))
		}
	case *cluster.Workload:
		addServices(object.PodLabels)
		subjects.Insert(view.SubjectOf(object).Key())
		for _, child := range view.Children(cluster.KeyOf(object)) { // orphans, if it is gone
			subjects.Insert(view.SubjectOf(child).Key())
		}
	case *cluster.EndpointSlice:
		subjects.Insert(cluster.Services.Key(object.Namespace, object.Service))
	case *corev1.PersistentVolumeClaim:
		addOwners(view.PodsClaiming(object.Namespace, object.Name))
	case *corev1.Node:
		addOwners(view.PodsOn(object.Name))
	case *policyv1.PodDisruptionBudget:
		addOwners(view.PodsSelected(object.Namespace, cluster.ParseSelector(object.Spec.Selector)))
	case *cluster.MemberCluster:
		addFederated("")
	case *cluster.Federated:
		if object.Kind == "FederatedNamespace" {
			addFederated(object.Namespace)
		}
	}
	if cluster.CanBeSubject(object) {
		subjects.Insert(view.SubjectOf(object).Key())
	}
}
