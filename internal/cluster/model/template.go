package model

import (
	"crypto/sha256"
	"encoding/binary"
	"slices"
	"strings"
	"sync"
	"weak"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	resourcehelper "k8s.io/component-helpers/resource"
	"k8s.io/component-helpers/storage/ephemeral"
)

// Template is what replicas have in common. Pods with the same owner, labels and spec share one.
//
// Its fields are what other pods' diagnoses need. The rest of the spec matters only when the pod itself is
// unwell, so it is kept packed.
type Template struct {
	Namespace    string
	Labels       map[string]string
	Requests     []Request
	Ports        []corev1.ContainerPort // of containers and sidecars
	Claims       []string
	AntiAffinity []corev1.PodAffinityTerm // required terms only
	AddressRefs  []AddressRef

	owners  []metav1.OwnerReference
	spec    *packed
	mutex   sync.Mutex
	decoded weak.Pointer[corev1.PodSpec]
}

// Request is an amount of one resource, in the units of Amount.
type Request struct {
	Name   corev1.ResourceName
	Amount int64
}

// Amount converts a quantity as the scheduler does: to thousandths for cpu, and whole units for the rest.
func Amount(name corev1.ResourceName, quantity resource.Quantity) int64 {
	if name == corev1.ResourceCPU {
		return quantity.MilliValue()
	}
	return quantity.Value()
}

// requestsOf sums what a pod takes from its node, one pod slot included.
func requestsOf(pod *corev1.Pod) []Request {
	list := resourcehelper.PodRequests(pod, resourcehelper.PodResourcesOptions{
		UseStatusResources: true, InPlacePodLevelResourcesVerticalScalingEnabled: true,
	})
	requests := append(make([]Request, 0, len(list)+1), Request{corev1.ResourcePods, 1})
	for name, quantity := range list {
		if amount := Amount(name, quantity); amount > 0 {
			requests = append(requests, Request{name, amount})
		}
	}
	slices.SortFunc(requests, func(a, b Request) int { return strings.Compare(string(a.Name), string(b.Name)) })
	return requests
}

// Spec decodes the pod spec. The result is shared while anyone holds it, and must not be changed.
func (t *Template) Spec() *corev1.PodSpec {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	spec := t.decoded.Value()
	if spec == nil {
		spec = &corev1.PodSpec{}
		t.spec.unpack(spec, spec)
		t.decoded = weak.Make(spec)
	}
	return spec
}

// Digest stands for the pod spec, and is the same in every process.
func (t *Template) Digest() string {
	var spec corev1.PodSpec
	return t.spec.digest(&spec, &spec)
}

// HostPorts returns the ports that the pod opens on its node.
func (t *Template) HostPorts() []corev1.ContainerPort {
	return slices.DeleteFunc(slices.Clone(t.Ports), func(p corev1.ContainerPort) bool { return p.HostPort <= 0 })
}

// IsSidecar reports whether an init container keeps running beside the others.
func IsSidecar(container *corev1.Container) bool {
	return container.RestartPolicy != nil && *container.RestartPolicy == corev1.ContainerRestartPolicyAlways
}

var templates pool[Template]

// templateOf takes ownership of a pod's spec.
func templateOf(pod *corev1.Pod) *Template {
	pod.Spec.NodeName = ""
	requests, claims, identity := requestsOf(pod), claimsOf(pod), sha256.New()
	identity.Write(mustEncode(&metav1.ObjectMeta{Namespace: pod.Namespace, Labels: pod.Labels, OwnerReferences: pod.OwnerReferences}))
	identity.Write(mustEncode(&pod.Spec))
	rest := []byte(strings.Join(claims, ","))
	for _, request := range requests { // a resized pod differs from its replicas here alone
		rest = binary.AppendVarint(rest, request.Amount)
	}
	identity.Write(rest)

	return templates.share([sha256.Size]byte(identity.Sum(nil)), func() *Template {
		template := &Template{
			Namespace: shared(pod.Namespace), Labels: sharedLabels(pod.Labels), Requests: requests, Ports: portsOf(&pod.Spec), Claims: claims,
			AddressRefs: addressRefsIn(&pod.Spec), owners: pod.OwnerReferences,
		}
		if affinity := pod.Spec.Affinity; affinity != nil && affinity.PodAntiAffinity != nil {
			template.AntiAffinity = affinity.PodAntiAffinity.RequiredDuringSchedulingIgnoredDuringExecution
		}
		template.spec = pack(&pod.Spec, &pod.Spec)
		return template
	})
}

func portsOf(spec *corev1.PodSpec) []corev1.ContainerPort {
	var ports []corev1.ContainerPort
	for i := range spec.Containers {
		ports = append(ports, spec.Containers[i].Ports...)
	}
	for i := range spec.InitContainers {
		if IsSidecar(&spec.InitContainers[i]) {
			ports = append(ports, spec.InitContainers[i].Ports...)
		}
	}
	return ports
}

func claimsOf(pod *corev1.Pod) []string {
	var claims []string
	for i, volume := range pod.Spec.Volumes {
		if volume.PersistentVolumeClaim != nil {
			claims = append(claims, volume.PersistentVolumeClaim.ClaimName)
		} else if volume.Ephemeral != nil {
			claims = append(claims, ephemeral.VolumeClaimName(pod, &pod.Spec.Volumes[i]))
		}
	}
	return claims
}
