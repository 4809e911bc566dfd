package index

import (
	"github.com/whystuck/whystuck/internal/cluster/model"
)

// Load returns what the pods on a node request.
func (x *Index) Load(node string) model.Load { return x.loads[node] }

// PodsTerminating returns the pods that are shutting down on a node.
func (x *Index) PodsTerminating() []*model.Pod { return x.podsTerminating.UnsortedList() }

// Replicas returns the pods of a template.
func (x *Index) Replicas(template *model.Template) []*model.Pod {
	return x.podsByTemplate.get(template).items()
}

// Templates returns the templates of all pods.
func (x *Index) Templates() []*model.Template {
	templates := make([]*model.Template, 0, len(x.podsByTemplate))
	for _, pods := range x.podsByTemplate {
		templates = append(templates, pods.first().Template)
	}
	return templates
}

// TemplatesWithHostPorts returns the templates that open a port on their node.
func (x *Index) TemplatesWithHostPorts() []*model.Template { return x.holdingPorts.UnsortedList() }

// TemplatesWithRarest returns the templates that have the rarest of some labels, and that label.
func (x *Index) TemplatesWithRarest(among []Label) ([]*model.Template, Label) {
	label := rarest(x.templatesByLabel, among)
	return x.templatesByLabel.get(label).items(), label
}

// WorkloadsWithRarest is TemplatesWithRarest for the pod labels of workloads.
func (x *Index) WorkloadsWithRarest(among []Label) ([]*model.Workload, Label) {
	label := rarest(x.workloadsByLabel, among)
	return x.workloadsByLabel.get(label).items(), label
}

// TemplatesRepelling returns the templates whose anti-affinity may be against a pod.
func (x *Index) TemplatesRepelling(pod *model.Pod) []*model.Template {
	return append(underLabels(x.repellersByLabel, "", pod.Labels), underLabels(x.repellersByLabel, pod.Namespace, pod.Labels)...)
}

// MaySelect returns the objects whose selector may match pods with the given labels.
func (x *Index) MaySelect(namespace string, podLabels map[string]string) []model.Object {
	return underLabels(x.selectorsByLabel, namespace, podLabels)
}

func underLabels[V comparable](filed multimap[Label, V], namespace string, podLabels map[string]string) []V {
	found := filed.get(Label{Namespace: namespace}).items()
	for key, value := range podLabels {
		found = append(found, filed.get(Label{namespace, key, value}).items()...)
	}
	return found
}
