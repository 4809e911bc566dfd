package cluster

import (
	"iter"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/selection"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
)

// Load is the sum of what the pods on a node request, in the units of Amount. It counts the pods too.
type Load map[corev1.ResourceName]int64

// LoadOn returns the load of the known pods on a node.
func (v *View) LoadOn(node string) Load { return v.store.indexes.loads[node] }

// PodsOn returns the known pods that occupy a node.
func (v *View) PodsOn(node string) []*Pod {
	return slices.SortedFunc(maps.Keys(v.store.indexes.podsByNode[node]), byName)
}

// PodsLeaving returns, in no order, the known pods that are shutting down on a node.
func (v *View) PodsLeaving() []*Pod { return v.store.indexes.podsLeaving.UnsortedList() }

// PodsSelected returns the pods of a namespace that match a selector.
func (v *View) PodsSelected(namespace string, selector labels.Selector) []*Pod {
	if !v.Knows(Pods.Scope(namespace)) {
		return nil
	}
	return v.podsOf(v.TemplatesSelected(namespace, selector))
}

// PodsClaiming returns the pods that mount a claim.
func (v *View) PodsClaiming(namespace, claim string) []*Pod {
	if !v.Knows(Pods.Scope(namespace)) {
		return nil
	}
	return v.podsOf(maps.Keys(v.store.indexes.templatesByClaim[types.NamespacedName{Namespace: namespace, Name: claim}]))
}

// TemplatesSelected yields, in no order, the templates that match a selector in one namespace, or in all for "".
func (v *View) TemplatesSelected(namespace string, selector labels.Selector) iter.Seq[*Template] {
	candidates := maps.Keys(v.store.indexes.podsByTemplate)
	if narrowest, ok := v.narrowest(namespace, selector); ok {
		candidates = maps.Keys(narrowest)
	}
	return func(yield func(*Template) bool) {
		for template := range candidates {
			inScope := namespace == "" || template.Namespace == namespace
			if inScope && selector.Matches(labels.Set(template.Labels)) && !yield(template) {
				return
			}
		}
	}
}

// narrowest returns the smallest indexed set that holds every match, if the selector demands one exact label.
func (v *View) narrowest(namespace string, selector labels.Selector) (smallest sets.Set[*Template], found bool) {
	requirements, _ := selector.Requirements()
	for _, requirement := range requirements {
		operator, values := requirement.Operator(), requirement.ValuesUnsorted()
		if namespace == "" || len(values) != 1 || (operator != selection.Equals && operator != selection.In) {
			continue
		}
		templates := v.store.indexes.templatesByLabel[label{namespace, requirement.Key(), values[0]}]
		if !found || len(templates) < len(smallest) {
			smallest, found = templates, true
		}
	}
	return smallest, found
}

// TemplatesWithHostPorts yields, in no order, the templates that open a port on their node.
func (v *View) TemplatesWithHostPorts() iter.Seq[*Template] {
	return maps.Keys(v.store.indexes.templatesByTrait[holdsHostPort])
}

// TemplatesWithAntiAffinity yields, in no order, the templates that keep other pods away.
func (v *View) TemplatesWithAntiAffinity() iter.Seq[*Template] {
	return maps.Keys(v.store.indexes.templatesByTrait[repelsPods])
}

// Replicas yields the pods of a template, in no order.
func (v *View) Replicas(template *Template) iter.Seq[*Pod] {
	return maps.Keys(v.store.indexes.podsByTemplate[template])
}

func (v *View) podsOf(templates iter.Seq[*Template]) []*Pod {
	var pods []*Pod
	for template := range templates {
		pods = slices.AppendSeq(pods, v.Replicas(template))
	}
	slices.SortFunc(pods, byName)
	return pods
}

// ServicesSelecting returns the Services that select pods with the given labels.
func (v *View) ServicesSelecting(namespace string, podLabels map[string]string) []*corev1.Service {
	if !v.Knows(Services.Scope(namespace)) {
		return nil
	}
	var services []*corev1.Service
	for key, value := range podLabels {
		for service := range v.store.indexes.servicesByLabel[label{namespace, key, value}] {
			if SelectorOf(service).Matches(labels.Set(podLabels)) {
				services = append(services, service)
			}
		}
	}
	slices.SortFunc(services, byName)
	return services
}

// SelectorOf returns a Service's selector. A Service without one selects nothing.
func SelectorOf(service *corev1.Service) labels.Selector {
	if len(service.Spec.Selector) == 0 || service.Spec.Type == corev1.ServiceTypeExternalName {
		return labels.Nothing()
	}
	return labels.SelectorFromValidatedSet(service.Spec.Selector)
}

// SlicesOf returns the EndpointSlices of a Service.
func (v *View) SlicesOf(namespace, service string) []*EndpointSlice {
	if !v.Knows(EndpointSlices.Scope(namespace)) {
		return nil
	}
	return slices.SortedFunc(maps.Keys(v.store.indexes.slicesByService[types.NamespacedName{Namespace: namespace, Name: service}]), byName)
}

// ParseSelector converts a label selector. One that is nil or invalid selects nothing.
func ParseSelector(selector *metav1.LabelSelector) labels.Selector {
	parsed, err := metav1.LabelSelectorAsSelector(selector)
	if err != nil {
		return labels.Nothing()
	}
	return parsed
}
