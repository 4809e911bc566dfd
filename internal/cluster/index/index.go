// Package index finds objects by link, label and node, so that no question has to walk the cluster.
package index

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/selection"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/whystuck/whystuck/internal/cluster/kinds"
	"github.com/whystuck/whystuck/internal/cluster/model"
)

// Label is one label in one namespace.
type Label struct{ Namespace, Key, Value string }

// Index finds objects by their links and labels. It reaches pods through their Template, so most of it grows with the
// workloads and not with the replicas. It is not safe for concurrent use.
type Index struct {
	objectsByLink    multimap[model.Link, model.Object]
	selectorsByLabel multimap[Label, model.Object]
	workloadsByLabel multimap[Label, *model.Workload]

	podsByTemplate   multimap[*model.Template, *model.Pod]
	podsTerminating  sets.Set[*model.Pod]
	loads            map[string]model.Load
	templatesByLink  multimap[model.Link, *model.Template]
	templatesByLabel multimap[Label, *model.Template]
	// These two hold the few templates that can keep a pod of any other workload off a node.
	holdingPorts     sets.Set[*model.Template]
	repellersByLabel multimap[Label, *model.Template]
}

// New returns an empty Index.
func New() *Index {
	return &Index{
		objectsByLink:    multimap[model.Link, model.Object]{},
		selectorsByLabel: multimap[Label, model.Object]{},
		workloadsByLabel: multimap[Label, *model.Workload]{},
		podsByTemplate:   multimap[*model.Template, *model.Pod]{},
		podsTerminating:  sets.Set[*model.Pod]{},
		loads:            map[string]model.Load{},
		templatesByLink:  multimap[model.Link, *model.Template]{},
		templatesByLabel: multimap[Label, *model.Template]{},
		holdingPorts:     sets.Set[*model.Template]{},
		repellersByLabel: multimap[Label, *model.Template]{},
	}
}

// Set adds an object, or removes it.
func (x *Index) Set(object model.Object, present bool) {
	if pod, ok := object.(*model.Pod); ok {
		x.setPod(pod, present)
		return
	}
	for _, link := range kinds.LinksOf(object) {
		x.objectsByLink.set(link, object, present)
	}
	if selector, selects := kinds.PodSelectorOf(object); selects {
		setBySelector(x.selectorsByLabel, object, object.GetNamespace(), selector, present)
	}
	// A Deployment's ReplicaSets and revisions would only repeat its labels.
	if workload, ok := object.(*model.Workload); ok && !kinds.IsPartOfWorkload(workload) {
		for key, value := range workload.PodLabels {
			x.workloadsByLabel.set(Label{workload.Namespace, key, value}, workload, present)
		}
	}
}

// LinkedTo returns the objects that have a link.
func (x *Index) LinkedTo(link model.Link) []model.Object {
	objects := x.objectsByLink.get(link).items()
	for _, template := range x.templatesByLink.get(link).items() {
		for _, pod := range x.podsByTemplate.get(template).items() {
			objects = append(objects, pod)
		}
	}
	return objects
}

func (x *Index) setPod(pod *model.Pod, present bool) {
	before := x.podsByTemplate.get(pod.Template).size()
	x.podsByTemplate.set(pod.Template, pod, present)
	if before == 0 || x.podsByTemplate.get(pod.Template).size() == 0 {
		x.setTemplate(pod, present)
	}
	if !pod.Occupies() {
		return
	}
	x.objectsByLink.set(kinds.NodeLink(pod), pod, present)
	if present && pod.Terminating() {
		x.podsTerminating.Insert(pod)
	} else {
		x.podsTerminating.Delete(pod)
	}
	change := model.Load.Minus
	if present {
		change = model.Load.Plus
	}
	if load := change(x.loads[pod.Node], pod.Template.Requests); load.Of(corev1.ResourcePods) > 0 {
		x.loads[pod.Node] = load
	} else {
		delete(x.loads, pod.Node)
	}
}

func (x *Index) setTemplate(pod *model.Pod, present bool) {
	template := pod.Template
	for _, link := range kinds.TemplateLinks(pod) {
		x.templatesByLink.set(link, template, present)
	}
	for key, value := range template.Labels {
		x.templatesByLabel.set(Label{template.Namespace, key, value}, template, present)
	}
	if present && len(template.HostPorts()) > 0 {
		x.holdingPorts.Insert(template)
	} else {
		x.holdingPorts.Delete(template)
	}
	for _, term := range template.AntiAffinity {
		namespace := template.Namespace
		if term.NamespaceSelector != nil || len(term.Namespaces) > 0 {
			namespace = ""
		}
		setBySelector(x.repellersByLabel, template, namespace, model.ParseSelector(term.LabelSelector), present)
	}
}

// setBySelector files a value under the rarest label that its selector demands: a pod that it selects has all of them.
func setBySelector[V comparable](i multimap[Label, V], value V, namespace string, selector labels.Selector, present bool) {
	if _, selectable := selector.Requirements(); !selectable {
		return
	}
	demanded := DemandedLabels(namespace, selector)
	if len(demanded) == 0 {
		demanded = []Label{{Namespace: namespace}}
	}
	if present {
		demanded = []Label{rarest(i, demanded)}
	}
	for _, l := range demanded {
		i.set(l, value, present)
	}
}

// DemandedLabels are the exact labels that every match of a selector has.
func DemandedLabels(namespace string, selector labels.Selector) []Label {
	var demanded []Label
	requirements, _ := selector.Requirements()
	for _, requirement := range requirements {
		exact := requirement.Operator() == selection.Equals || requirement.Operator() == selection.In
		if values := requirement.ValuesUnsorted(); exact && len(values) == 1 {
			demanded = append(demanded, Label{namespace, requirement.Key(), values[0]})
		}
	}
	return demanded
}

func rarest[V comparable](i multimap[Label, V], among []Label) Label {
	return slices.MinFunc(among, func(a, b Label) int { return i.get(a).size() - i.get(b).size() })
}
