// Package synthetic makes large clusters for benchmarks.
package synthetic

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/apimachinery/pkg/util/uuid"

	"github.com/whystuck/whystuck/test/sandbox"
)

const hash = "7c9f8d6b54"

// App is a Deployment with its ReplicaSet, pods, Service and EndpointSlice.
type App struct {
	Namespace, Name string
	Replicas        int
	// NodeOf places a replica. Without it, the pods are unschedulable.
	NodeOf func(replica int) string
	// Stranded is set where all its nodes are dead.
	Stranded bool
	// Since is when the pods took their state, if that was not long ago.
	Since time.Time
	// Calls are the Services of its namespace that its settings name.
	Calls []string
	// Change alters the pod spec.
	Change func(*corev1.PodSpec)
}

// longAgo is before any grace or patience.
var longAgo = metav1.NewTime(time.Now().Add(-time.Hour).Truncate(time.Second))

func (a App) meta(name string) metav1.ObjectMeta {
	return metav1.ObjectMeta{Namespace: a.Namespace, Name: name, Labels: a.labels(), UID: uuid.NewUUID(), CreationTimestamp: longAgo, Generation: 1}
}

func (a App) labels() map[string]string {
	return map[string]string{
		"app": a.Name, "tier": []string{"frontend", "backend"}[a.Name[len(a.Name)-1]%2],
		"app.kubernetes.io/part-of": a.Namespace, "app.kubernetes.io/version": "1.42.0",
	}
}

func (a App) container(name string, port int32, variables int) corev1.Container {
	probe := &corev1.Probe{ProbeHandler: corev1.ProbeHandler{HTTPGet: &corev1.HTTPGetAction{Path: "/healthz", Port: intstr.FromInt32(port)}}, PeriodSeconds: 10}
	container := corev1.Container{
		Name: name, Image: "registry.example.com/" + a.Namespace + "/" + a.Name + "-" + name + ":1.42.0",
		Args:  []string{"--config=/etc/app/config.yaml", "--log-format=json"},
		Ports: []corev1.ContainerPort{{Name: name, ContainerPort: port, Protocol: corev1.ProtocolTCP}},
		Resources: corev1.ResourceRequirements{
			Requests: corev1.ResourceList{corev1.ResourceCPU: resource.MustParse("50m"), corev1.ResourceMemory: resource.MustParse("128Mi")},
			Limits:   corev1.ResourceList{corev1.ResourceMemory: resource.MustParse("256Mi")},
		},
		ReadinessProbe: probe, LivenessProbe: probe, VolumeMounts: []corev1.VolumeMount{{Name: "config", MountPath: "/etc/app"}},
	}
	for i := range variables {
		container.Env = append(container.Env, corev1.EnvVar{Name: fmt.Sprint("SERVICE_SETTING_", i), Value: fmt.Sprintf("https://%s-%d.internal.example.com", a.Name, i)})
	}
	return container
}

// template makes pods of about 10 KB as JSON, once the API server has added its defaults and managed fields.
func (a App) template() corev1.PodTemplateSpec {
	template := corev1.PodTemplateSpec{
		ObjectMeta: metav1.ObjectMeta{Labels: a.labels(), Annotations: map[string]string{"checksum/config": strings.Repeat("9f86d081", 8), "prometheus.io/scrape": "true"}},
		Spec: corev1.PodSpec{
			Containers: []corev1.Container{a.container("app", 8080, 18), a.container("proxy", 15001, 8)},
			Volumes: []corev1.Volume{{Name: "config", VolumeSource: corev1.VolumeSource{
				ConfigMap: &corev1.ConfigMapVolumeSource{LocalObjectReference: corev1.LocalObjectReference{Name: a.Name}},
			}}},
		},
	}
	for i, service := range a.Calls {
		template.Spec.Containers[0].Env[i].Value = "http://" + service + ":80"
	}
	if a.Change != nil {
		a.Change(&template.Spec)
	}
	return template
}

func (a App) ready() int32 {
	_, tag, _ := strings.Cut(a.template().Spec.Containers[0].Image, ":")
	if a.NodeOf == nil || tag == sandbox.MissingTag || tag == sandbox.CrashingTag || a.Stranded {
		return 0
	}
	return int32(a.Replicas)
}

func (a App) since() metav1.Time { return metav1.NewTime(cmp.Or(a.Since, longAgo.Time)) }

// Deployment comes with the status that its controller would give it, as do the others.
func (a App) Deployment() *appsv1.Deployment {
	count := int32(a.Replicas)
	return &appsv1.Deployment{
		ObjectMeta: a.meta(a.Name),
		Spec:       appsv1.DeploymentSpec{Replicas: &count, Selector: &metav1.LabelSelector{MatchLabels: map[string]string{"app": a.Name}}, Template: a.template()},
		Status:     appsv1.DeploymentStatus{ObservedGeneration: 1, Replicas: count, UpdatedReplicas: count, ReadyReplicas: a.ready(), AvailableReplicas: a.ready()},
	}
}

// ReplicaSet is that of the Deployment.
func (a App) ReplicaSet(owner *appsv1.Deployment) *appsv1.ReplicaSet {
	set := &appsv1.ReplicaSet{
		ObjectMeta: a.meta(a.Name + "-" + hash),
		Spec:       appsv1.ReplicaSetSpec{Replicas: owner.Spec.Replicas, Selector: owner.Spec.Selector, Template: *owner.Spec.Template.DeepCopy()},
		Status:     appsv1.ReplicaSetStatus{ObservedGeneration: 1, Replicas: int32(a.Replicas), ReadyReplicas: a.ready(), AvailableReplicas: a.ready()},
	}
	set.Annotations = map[string]string{"deployment.kubernetes.io/revision": "1"}
	set.Spec.Template.Labels[appsv1.DefaultDeploymentUniqueLabelKey] = hash
	set.OwnerReferences = []metav1.OwnerReference{*metav1.NewControllerRef(owner, appsv1.SchemeGroupVersion.WithKind("Deployment"))}
	return set
}

// PodName names a replica.
func (a App) PodName(replica int) string { return fmt.Sprintf("%s-%s-%05d", a.Name, hash, replica) }

// AppOf returns the name of the App that a pod is of.
func AppOf(pod string) string {
	app, _, _ := strings.Cut(pod, "-"+hash)
	return app
}

// Pod is one replica.
func (a App) Pod(owner *appsv1.ReplicaSet, replica int) *corev1.Pod {
	template := owner.Spec.Template.DeepCopy()
	pod := &corev1.Pod{ObjectMeta: a.meta(a.PodName(replica)), Spec: template.Spec}
	pod.Labels, pod.Annotations = maps.Clone(template.Labels), template.Annotations
	pod.OwnerReferences = []metav1.OwnerReference{*metav1.NewControllerRef(owner, appsv1.SchemeGroupVersion.WithKind("ReplicaSet"))}
	pod.Status = corev1.PodStatus{Phase: corev1.PodPending, Conditions: []corev1.PodCondition{
		{Type: corev1.PodScheduled, Status: corev1.ConditionFalse, Reason: corev1.PodReasonUnschedulable, LastTransitionTime: a.since()},
	}}
	if a.NodeOf != nil {
		pod.Spec.NodeName, pod.Status = a.NodeOf(replica), sandbox.StatusOf(pod, address(replica), a.since())
	}
	if a.Stranded {
		ready := slices.IndexFunc(pod.Status.Conditions, func(c corev1.PodCondition) bool { return c.Type == corev1.PodReady })
		pod.Status.Conditions[ready].Status = corev1.ConditionFalse
	}
	return pod
}

func address(replica int) string { return fmt.Sprintf("10.244.%d.%d", replica/250%250, replica%250+1) }

// Service selects the pods.
func (a App) Service() *corev1.Service {
	return &corev1.Service{ObjectMeta: a.meta(a.Name), Spec: corev1.ServiceSpec{
		Selector: map[string]string{"app": a.Name}, Ports: []corev1.ServicePort{{Port: 80, TargetPort: intstr.FromString("app")}},
	}}
}

// EndpointSlice lists the ready pods.
func (a App) EndpointSlice() *discoveryv1.EndpointSlice {
	slice := &discoveryv1.EndpointSlice{ObjectMeta: a.meta(a.Name + "-x7k2p"), AddressType: discoveryv1.AddressTypeIPv4}
	slice.Labels[discoveryv1.LabelServiceName] = a.Name
	for replica := range int(a.ready()) {
		slice.Endpoints = append(slice.Endpoints, discoveryv1.Endpoint{
			Addresses: []string{address(replica)}, NodeName: new(a.NodeOf(replica)),
			TargetRef: &corev1.ObjectReference{Kind: "Pod", Namespace: a.Namespace, Name: a.PodName(replica)},
		})
	}
	return slice
}
