package kinds

import (
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/whystuck/whystuck/internal/cluster/model"
)

// Pods answer to the workload, the operator's resource or the pod that owns them.
var Pods = declare(entry[*corev1.Pod, *model.Pod]{
	APIVersion: "v1", Kind: "Pod",
	Traits: Traits{
		Plural: "pods", Short: "po", Namespaced: true, Essential: true, Subject: true, Selectable: true, NeedsStatus: true,
		AnswersTo: func(owner schema.GroupKind) bool {
			return IsWorkload(owner) || IsCustom(owner) || owner == schema.GroupKind{Kind: "Pod"}
		},
	},
	Trim:    trimPod,
	Project: model.NewPod,
	Links: func(pod *model.Pod) []model.Link {
		if pod.Occupies() {
			return append(TemplateLinks(pod), NodeLink(pod))
		}
		return TemplateLinks(pod)
	},
})

// TemplateLinks are the links that all pods of a Template have.
func TemplateLinks(p *model.Pod) []model.Link {
	links := ownerLinks(p)
	if name, ok := model.PresumedDeployment(p); ok {
		links = append(links, model.Link{Relation: model.OwnedBy, To: Deployments.Key(p.Namespace, name)})
	}
	for _, claim := range p.Template.Claims {
		links = append(links, model.Link{Relation: model.Mounts, To: Claims.Key(p.Namespace, claim)})
	}
	for _, ref := range p.Template.AddressRefs {
		for _, name := range model.ServiceNames(p.Namespace, ref.Host) {
			if link := (model.Link{Relation: model.Dials, To: Services.Key(name.Namespace, name.Name)}); !ref.Job && !slices.Contains(links, link) {
				links = append(links, link)
			}
		}
	}
	return links
}

// NodeLink leads from a pod to its node.
func NodeLink(p *model.Pod) model.Link {
	return model.Link{Relation: model.RunsOn, To: Nodes.Key("", p.Node)}
}

// tokenVolume begins the name of the volume that admission adds, which differs for every pod.
const tokenVolume = "kube-api-access-"

// trimPod drops what judgement never reads, and with it what would keep replicas from sharing a Template.
func trimPod(pod *corev1.Pod) {
	spec := &pod.Spec
	spec.Hostname, spec.EphemeralContainers = "", nil
	spec.Volumes = slices.DeleteFunc(spec.Volumes, func(v corev1.Volume) bool { return strings.HasPrefix(v.Name, tokenVolume) })
	for container := range model.ContainersOf(spec) {
		container.VolumeMounts = slices.DeleteFunc(container.VolumeMounts, func(m corev1.VolumeMount) bool { return strings.HasPrefix(m.Name, tokenVolume) })
	}
	if spec.NodeName != "" && spec.Affinity != nil {
		spec.Affinity.NodeAffinity = nil // a DaemonSet's differs for every pod
	}

	for status := range model.StatusesOf(&pod.Status) {
		status.Image, status.ContainerID, status.VolumeMounts, status.User = "", "", nil, nil
	}
}
