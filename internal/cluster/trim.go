package cluster

import (
	"slices"
	"strings"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/whystuck/whystuck/api/v1alpha1"
)

// keptAnnotations are the only annotations that judgement reads.
var keptAnnotations = []string{
	v1alpha1.AnnotationIgnore, v1alpha1.AnnotationPatience,
	corev1.MirrorPodAnnotationKey, corev1.BetaStorageClassAnnotation,
	"volume.kubernetes.io/selected-node", "storageclass.kubernetes.io/is-default-class", "pv.kubernetes.io/bind-completed",
	"argocd.argoproj.io/tracking-id", "argo-rollouts.argoproj.io/managed-by-rollouts",
}

// keptLabels are the only labels that judgement reads on objects that no selector chooses.
var keptLabels = []string{
	appsv1.ControllerRevisionHashLabelKey, "app.kubernetes.io/managed-by", "argocd.argoproj.io/instance",
	"kustomize.toolkit.fluxcd.io/name", "helm.toolkit.fluxcd.io/name",
}

func trimMetadata(object Object) {
	object.SetResourceVersion("")
	object.SetGenerateName("")
	object.SetAnnotations(only(object.GetAnnotations(), keptAnnotations))

	var writes []metav1.ManagedFieldsEntry
	if last := lastWrite(object.GetManagedFields(), fieldOfInterest(object)); last != nil && last.Time != nil && changeMatters(object) {
		writes = []metav1.ManagedFieldsEntry{{Time: last.Time}}
	}
	object.SetManagedFields(writes)

	switch object.(type) {
	case *Pod, *corev1.Node, *corev1.Namespace, *corev1.PersistentVolume, *MemberCluster:
	default:
		object.SetLabels(only(object.GetLabels(), keptLabels))
	}
}

// changeMatters reports whether judgement asks when an object of this kind last changed.
func changeMatters(object Object) bool {
	switch object.(type) {
	case *Workload, *corev1.Service, *EndpointSlice, *corev1.Node, *Federated:
		return true
	default:
		return false
	}
}

// only returns a new map, since deleting from one gives no memory back.
func only(all map[string]string, keys []string) map[string]string {
	var kept map[string]string
	for _, key := range keys {
		if value, ok := all[key]; ok {
			if kept == nil {
				kept = map[string]string{}
			}
			kept[key] = value
		}
	}
	return kept
}

func trimBody(object Object) {
	switch o := object.(type) {
	case *corev1.Node:
		o.Status = corev1.NodeStatus{Allocatable: o.Status.Allocatable, Conditions: o.Status.Conditions, Addresses: o.Status.Addresses}
		for i := range o.Status.Conditions {
			o.Status.Conditions[i].LastHeartbeatTime = metav1.Time{}
		}
	case *corev1.Service:
		o.Spec = corev1.ServiceSpec{
			Type: o.Spec.Type, Selector: o.Spec.Selector, Ports: o.Spec.Ports, ExternalIPs: o.Spec.ExternalIPs,
			LoadBalancerClass: o.Spec.LoadBalancerClass, PublishNotReadyAddresses: o.Spec.PublishNotReadyAddresses,
		}
	case *corev1.PersistentVolume:
		source := corev1.PersistentVolumeSource{}
		if csi := o.Spec.CSI; csi != nil {
			source.CSI = &corev1.CSIPersistentVolumeSource{Driver: csi.Driver}
		}
		o.Spec.PersistentVolumeSource = source
	case *admissionv1.ValidatingWebhookConfiguration:
		for i := range o.Webhooks {
			o.Webhooks[i].ClientConfig.CABundle, o.Webhooks[i].Rules = nil, nil
		}
	case *admissionv1.MutatingWebhookConfiguration:
		for i := range o.Webhooks {
			o.Webhooks[i].ClientConfig.CABundle, o.Webhooks[i].Rules = nil, nil
		}
	}
}

// trimPod drops what judgement never reads, and with it what would keep replicas from sharing a Template.
func trimPod(pod *corev1.Pod) {
	spec := &pod.Spec
	spec.Hostname, spec.EphemeralContainers = "", nil
	spec.Volumes = slices.DeleteFunc(spec.Volumes, func(v corev1.Volume) bool { return strings.HasPrefix(v.Name, "kube-api-access-") })
	for container := range ContainersOf(spec) {
		container.VolumeMounts = nil
	}
	if spec.NodeName != "" && spec.Affinity != nil {
		spec.Affinity.NodeAffinity = nil // a DaemonSet's differs for every pod
	}

	status := &pod.Status
	ready := slices.IndexFunc(status.Conditions, func(c corev1.PodCondition) bool {
		return c.Type == corev1.PodReady && c.Status == corev1.ConditionTrue
	})
	if ready >= 0 && pod.DeletionTimestamp == nil && !restarted(status.ContainerStatuses) && !restarted(status.InitContainerStatuses) {
		since := status.Conditions[ready].LastTransitionTime
		status.Conditions = []corev1.PodCondition{{Type: corev1.PodReady, Status: corev1.ConditionTrue, LastTransitionTime: since}}
		status.ContainerStatuses, status.InitContainerStatuses = nil, nil
		return
	}
	for i := range status.Conditions {
		status.Conditions[i].LastProbeTime = metav1.Time{}
	}
	for s := range statusesOf(status) {
		*s = corev1.ContainerStatus{
			Name: s.Name, State: s.State, LastTerminationState: s.LastTerminationState,
			Ready: s.Ready, Started: s.Started, RestartCount: s.RestartCount,
		}
	}
}
