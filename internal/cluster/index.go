package cluster

import (
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
)

// index maps a key to a set, and holds no empty set.
type index[K, V comparable] map[K]sets.Set[V]

func (i index[K, V]) set(key K, value V, present bool) {
	if !present {
		delete(i[key], value)
		if len(i[key]) == 0 {
			delete(i, key)
		}
		return
	}
	if i[key] == nil {
		i[key] = sets.Set[V]{}
	}
	i[key].Insert(value)
}

type label struct{ namespace, key, value string }

// trait marks the few templates that can keep a pod of any other workload off a node.
type trait int

const (
	holdsHostPort trait = iota
	repelsPods
)

// indexes reach pods through their Template, so most of them grow with the workloads and not with the replicas.
type indexes struct {
	podsByTemplate   index[*Template, *Pod]
	podsByNode       index[string, *Pod]
	podsLeaving      sets.Set[*Pod]
	loads            map[string]Load
	templatesByOwner index[Key, *Template]
	templatesByLabel index[label, *Template]
	templatesByClaim index[types.NamespacedName, *Template]
	templatesByTrait index[trait, *Template]
	workloadsByOwner index[Key, *Workload]
	servicesByLabel  index[label, *corev1.Service]
	slicesByService  index[types.NamespacedName, *EndpointSlice]
}

func newIndexes() indexes {
	return indexes{
		podsByTemplate:   index[*Template, *Pod]{},
		podsByNode:       index[string, *Pod]{},
		podsLeaving:      sets.Set[*Pod]{},
		loads:            map[string]Load{},
		templatesByOwner: index[Key, *Template]{},
		templatesByLabel: index[label, *Template]{},
		templatesByClaim: index[types.NamespacedName, *Template]{},
		templatesByTrait: index[trait, *Template]{},
		workloadsByOwner: index[Key, *Workload]{},
		servicesByLabel:  index[label, *corev1.Service]{},
		slicesByService:  index[types.NamespacedName, *EndpointSlice]{},
	}
}

func (x indexes) add(object Object)    { x.set(object, true) }
func (x indexes) remove(object Object) { x.set(object, false) }

func (x indexes) set(object Object, present bool) {
	switch object := object.(type) {
	case *Pod:
		x.setPod(object, present)
	case *Workload:
		if owner := ownerOf(object); owner != nil {
			x.workloadsByOwner.set(ownerKey(object.Namespace, owner), object, present)
		}
	case *corev1.Service:
		x.setService(object, present)
	case *EndpointSlice:
		x.slicesByService.set(types.NamespacedName{Namespace: object.Namespace, Name: object.Service}, object, present)
	}
}

func (x indexes) setPod(pod *Pod, present bool) {
	before := len(x.podsByTemplate[pod.Template])
	x.podsByTemplate.set(pod.Template, pod, present)
	if before == 0 || len(x.podsByTemplate[pod.Template]) == 0 {
		x.setTemplate(pod, present)
	}
	if !pod.Occupies() {
		return
	}
	x.podsByNode.set(pod.Node, pod, present)
	if present && pod.Terminating() {
		x.podsLeaving.Insert(pod)
	} else {
		x.podsLeaving.Delete(pod)
	}
	if len(x.podsByNode[pod.Node]) == 0 {
		delete(x.loads, pod.Node)
		return
	}
	if x.loads[pod.Node] == nil {
		x.loads[pod.Node] = Load{}
	}
	sign := int64(1)
	if !present {
		sign = -1
	}
	for _, request := range pod.Template.Requests {
		x.loads[pod.Node][request.Name] += sign * request.Amount
	}
}

func (x indexes) setTemplate(pod *Pod, present bool) {
	template := pod.Template
	if owner := ownerOf(pod); owner != nil {
		x.templatesByOwner.set(ownerKey(pod.Namespace, owner), template, present)
	}
	if name, ok := presumedDeployment(pod); ok {
		x.templatesByOwner.set(Deployments.Key(pod.Namespace, name), template, present)
	}
	for key, value := range template.Labels {
		x.templatesByLabel.set(label{template.Namespace, key, value}, template, present)
	}
	for _, claim := range template.Claims {
		x.templatesByClaim.set(types.NamespacedName{Namespace: template.Namespace, Name: claim}, template, present)
	}
	if len(template.HostPorts()) > 0 {
		x.templatesByTrait.set(holdsHostPort, template, present)
	}
	if len(template.AntiAffinity) > 0 {
		x.templatesByTrait.set(repelsPods, template, present)
	}
}

// setService files a Service under the rarest label of its selector: a pod that it selects has all of them.
func (x indexes) setService(service *corev1.Service, present bool) {
	var rarest *label
	for key, value := range service.Spec.Selector {
		candidate := label{service.Namespace, key, value}
		if !present {
			x.servicesByLabel.set(candidate, service, false)
		} else if rarest == nil || len(x.servicesByLabel[candidate]) < len(x.servicesByLabel[*rarest]) {
			rarest = &candidate
		}
	}
	if rarest != nil {
		x.servicesByLabel.set(*rarest, service, true)
	}
}
