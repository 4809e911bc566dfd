// Package cluster is the indexed picture of a cluster that judgement reads.
//
// Watches, lists and files all put objects into a Store, which trims them alike, so they are judged alike.
// A View reads the Store and notes what was read, and what could not be.
package cluster

import (
	"slices"
	"strings"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	storagev1 "k8s.io/api/storage/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/whystuck/whystuck/api/v1alpha1"
)

// Form is the Go type in which a source hands over the objects of a kind.
type Form int

// The forms.
const (
	Typed Form = iota
	MetadataOnly
	Unstructured
)

// Resource is a kind that a Store can hold.
type Resource struct {
	schema.GroupVersionKind
	Plural     string
	Short      string
	Namespaced bool
	Form       Form
}

// Table is a Resource together with the type that its objects have in a View.
type Table[T Object] struct{ *Resource }

type named = *metav1.PartialObjectMetadata

// The built-in kinds.
var (
	Pods                   = namespaced[*Pod]("v1", "Pod", "pods", "po")
	Deployments            = namespaced[*Workload]("apps/v1", "Deployment", "deployments", "deploy")
	ReplicaSets            = namespaced[*Workload]("apps/v1", "ReplicaSet", "replicasets", "rs")
	StatefulSets           = namespaced[*Workload]("apps/v1", "StatefulSet", "statefulsets", "sts")
	DaemonSets             = namespaced[*Workload]("apps/v1", "DaemonSet", "daemonsets", "ds")
	ReplicationControllers = namespaced[*Workload]("v1", "ReplicationController", "replicationcontrollers", "rc")
	Jobs                   = namespaced[*Workload]("batch/v1", "Job", "jobs", "")
	CronJobs               = namespaced[*Workload]("batch/v1", "CronJob", "cronjobs", "cj")
	ControllerRevisions    = namespaced[*Workload]("apps/v1", "ControllerRevision", "controllerrevisions", "")
	Services               = namespaced[*corev1.Service]("v1", "Service", "services", "svc")
	EndpointSlices         = namespaced[*EndpointSlice]("discovery.k8s.io/v1", "EndpointSlice", "endpointslices", "")
	Events                 = namespaced[*Event]("v1", "Event", "events", "ev")
	Claims                 = namespaced[*corev1.PersistentVolumeClaim]("v1", "PersistentVolumeClaim", "persistentvolumeclaims", "pvc")
	Quotas                 = namespaced[*corev1.ResourceQuota]("v1", "ResourceQuota", "resourcequotas", "quota")
	LimitRanges            = namespaced[*corev1.LimitRange]("v1", "LimitRange", "limitranges", "limits")
	Budgets                = namespaced[*policyv1.PodDisruptionBudget]("policy/v1", "PodDisruptionBudget", "poddisruptionbudgets", "pdb")
	Leases                 = namespaced[*coordinationv1.Lease]("coordination.k8s.io/v1", "Lease", "leases", "")
	ServiceAccounts        = namespaced[named]("v1", "ServiceAccount", "serviceaccounts", "sa").as(MetadataOnly)

	Nodes              = global[*corev1.Node]("v1", "Node", "nodes", "no")
	Namespaces         = global[*corev1.Namespace]("v1", "Namespace", "namespaces", "ns")
	Volumes            = global[*corev1.PersistentVolume]("v1", "PersistentVolume", "persistentvolumes", "pv")
	StorageClasses     = global[*storagev1.StorageClass]("storage.k8s.io/v1", "StorageClass", "storageclasses", "sc")
	CSIDrivers         = global[named]("storage.k8s.io/v1", "CSIDriver", "csidrivers", "").as(MetadataOnly)
	PriorityClasses    = global[named]("scheduling.k8s.io/v1", "PriorityClass", "priorityclasses", "pc").as(MetadataOnly)
	RuntimeClasses     = global[named]("node.k8s.io/v1", "RuntimeClass", "runtimeclasses", "").as(MetadataOnly)
	APIServices        = global[*APIService]("apiregistration.k8s.io/v1", "APIService", "apiservices", "").as(Unstructured)
	Definitions        = global[named]("apiextensions.k8s.io/v1", "CustomResourceDefinition", "customresourcedefinitions", "crd").as(MetadataOnly)
	ValidatingWebhooks = global[*admissionv1.ValidatingWebhookConfiguration](
		"admissionregistration.k8s.io/v1", "ValidatingWebhookConfiguration", "validatingwebhookconfigurations", "")
	MutatingWebhooks = global[*admissionv1.MutatingWebhookConfiguration](
		"admissionregistration.k8s.io/v1", "MutatingWebhookConfiguration", "mutatingwebhookconfigurations", "")
)

// WorkloadTables are the built-in kinds that manage pods.
var WorkloadTables = []Table[*Workload]{Deployments, StatefulSets, DaemonSets, ReplicaSets, ReplicationControllers, CronJobs, Jobs}

// BuiltIn lists every kind that all clusters have and judgement reads.
var BuiltIn = []*Resource{
	Pods.Resource, Deployments.Resource, ReplicaSets.Resource, StatefulSets.Resource, DaemonSets.Resource,
	ReplicationControllers.Resource, Jobs.Resource, CronJobs.Resource, ControllerRevisions.Resource,
	Services.Resource, EndpointSlices.Resource, Events.Resource, Claims.Resource, Quotas.Resource,
	LimitRanges.Resource, Budgets.Resource, Leases.Resource, ServiceAccounts.Resource,
	Nodes.Resource, Namespaces.Resource, Volumes.Resource, StorageClasses.Resource, CSIDrivers.Resource,
	PriorityClasses.Resource, RuntimeClasses.Resource, APIServices.Resource, Definitions.Resource,
	ValidatingWebhooks.Resource, MutatingWebhooks.Resource,
}

func global[T Object](apiVersion, kind, plural, short string) Table[T] {
	return Table[T]{&Resource{GroupVersionKind: schema.FromAPIVersionAndKind(apiVersion, kind), Plural: plural, Short: short}}
}

func namespaced[T Object](apiVersion, kind, plural, short string) Table[T] {
	table := global[T](apiVersion, kind, plural, short)
	table.Namespaced = true
	return table
}

func (t Table[T]) as(form Form) Table[T] {
	t.Form = form
	return t
}

// ResourceFor returns the built-in Resource of a kind, or nil.
func ResourceFor(kind schema.GroupKind) *Resource {
	if i := slices.IndexFunc(BuiltIn, func(r *Resource) bool { return r.GroupKind() == kind }); i >= 0 {
		return BuiltIn[i]
	}
	return nil
}

// ResourceCalled returns the built-in Resource that kubectl would understand by name, or nil.
func ResourceCalled(name string) *Resource {
	name, group, _ := strings.Cut(strings.ToLower(name), ".")
	for _, r := range BuiltIn {
		if name != "" && (name == r.Plural || name == r.Short || name == strings.ToLower(r.Kind)) &&
			(group == "" || group == r.Group || group == r.Version+"."+r.Group) {
			return r
		}
	}
	return nil
}

// IsWorkload reports whether kind is a built-in kind that manages pods.
func IsWorkload(kind schema.GroupKind) bool {
	return slices.ContainsFunc(WorkloadTables, func(t Table[*Workload]) bool { return t.GroupKind() == kind })
}

// GroupResource is the name by which RBAC knows the kind.
func (r *Resource) GroupResource() schema.GroupResource {
	return schema.GroupResource{Group: r.Group, Resource: r.Plural}
}

// Holds reports whether the object is of this kind.
func (r *Resource) Holds(object Object) bool {
	return object.GroupVersionKind().GroupKind() == r.GroupKind()
}

// Key identifies the object of this kind with the given name.
func (r *Resource) Key(namespace, name string) Key { return Key{r.Scope(namespace), name} }

// Scope is this kind in one namespace, or in all for "".
func (r *Resource) Scope(namespace string) Scope {
	if !r.Namespaced {
		namespace = ""
	}
	return Scope{r.GroupKind(), namespace}
}

// Ref refers to the object of this kind with the given name, whether or not it exists.
func (r *Resource) Ref(namespace, name string) v1alpha1.Ref {
	return v1alpha1.Ref{APIVersion: r.GroupVersion().String(), Kind: r.Kind, Namespace: r.Scope(namespace).Namespace, Name: name}
}
