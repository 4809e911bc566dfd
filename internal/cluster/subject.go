package cluster

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/whystuck/whystuck/api/v1alpha1"
)

// maxOwners ends the walk up a cycle of owner references, which the API server does not prevent.
const maxOwners = 8

// Subject is the thing a person manages. It need not be in the View: an operator's kind is known only as an owner.
type Subject struct {
	Ref v1alpha1.Ref
	UID types.UID
}

// Key identifies the subject.
func (s Subject) Key() Key { return KeyFor(s.Ref) }

// SubjectOf returns the subject that an object belongs to, which may be the object itself.
func (v *View) SubjectOf(object Object) Subject {
	for range maxOwners {
		owner := ownerOf(object)
		if owner == nil || !answersTo(object, ownerKey(object.GetNamespace(), owner).GroupKind) {
			break
		}
		key := ownerKey(object.GetNamespace(), owner)
		if ResourceFor(key.GroupKind) == nil || !v.Knows(key.Scope) {
			return v.unseenOwner(object, owner)
		}
		parent := v.Get(key)
		if parent == nil || parent.GetUID() != owner.UID {
			break // an orphan answers for itself
		}
		object = parent
	}
	return Subject{RefTo(object), object.GetUID()}
}

func (v *View) unseenOwner(object Object, owner *metav1.OwnerReference) Subject {
	if name, ok := presumedDeployment(object); ok {
		subject := Subject{Ref: Deployments.Ref(object.GetNamespace(), name)}
		if deployment := Deployments.Get(v, object.GetNamespace(), name); deployment != nil {
			subject.UID = deployment.UID
		}
		return subject
	}
	return Subject{v1alpha1.Ref{APIVersion: owner.APIVersion, Kind: owner.Kind, Namespace: object.GetNamespace(), Name: owner.Name}, owner.UID}
}

// answersTo reports whether an owner of the given kind takes the object's place as subject.
func answersTo(object Object, owner schema.GroupKind) bool {
	switch {
	case Pods.Holds(object):
		return IsWorkload(owner) || owner == Pods.GroupKind() || ResourceFor(owner) == nil && owner.Group != ""
	case ReplicaSets.Holds(object), ReplicationControllers.Holds(object):
		return owner == Deployments.GroupKind() || ResourceFor(owner) == nil && owner.Group != ""
	case Jobs.Holds(object):
		return owner == CronJobs.GroupKind()
	default:
		return ControllerRevisions.Holds(object)
	}
}

// Members returns the workloads and pods that belong to a subject, the subject included if it is one of those.
// For a part of a subject, such as a CronJob's Job, it returns that part.
func (v *View) Members(root Key) (workloads []*Workload, pods []*Pod) {
	var own Object
	subject := root
	if ResourceFor(root.GroupKind) != nil {
		if own = v.Get(root); own != nil {
			subject = v.SubjectOf(own).Key()
		}
	}
	visited, belonging := sets.New[Key](), sets.New[*Template]()
	var visit func(key Key, object Object)
	visit = func(key Key, object Object) {
		if visited.Has(key) {
			return
		}
		visited.Insert(key)
		switch object := object.(type) {
		case *Workload:
			workloads = append(workloads, object)
		case *Pod:
			pods = append(pods, object)
			if object != own {
				belonging.Insert(object.Template)
			}
		}
		for _, child := range v.Children(key) {
			// Replicas have the same owners, so the first one's walk up to the subject serves for the rest.
			if pod, ok := child.(*Pod); ok && belonging.Has(pod.Template) || v.SubjectOf(child).Key() == subject {
				visit(KeyOf(child), child)
			}
		}
	}
	visit(root, own)
	slices.SortFunc(workloads, func(a, b *Workload) int { return cmp.Or(byName(a, b), cmp.Compare(a.Kind, b.Kind)) })
	slices.SortFunc(pods, byName)
	return workloads, pods
}

// Children returns, in no order, the workloads and pods that name the given object as their owner.
func (v *View) Children(owner Key) []Object {
	var children []Object
	for workload := range v.store.indexes.workloadsByOwner[owner] {
		if v.Knows(KeyOf(workload).Scope) {
			children = append(children, workload)
		}
	}
	for template := range v.store.indexes.templatesByOwner[owner] {
		if v.Knows(Pods.Scope(template.Namespace)) {
			for pod := range v.Replicas(template) {
				children = append(children, pod)
			}
		}
	}
	return children
}

// Subjects returns everything that can be judged in a namespace, or in the whole cluster for "".
func (v *View) Subjects(namespace string) []Key {
	subjects := sets.New[Key]()
	for _, byNamespace := range v.store.objects {
		for _, objects := range byNamespace {
			for _, object := range objects {
				if !CanBeSubject(object) {
					break
				}
				if namespace == "" || object.GetNamespace() == namespace || Namespaces.Holds(object) && object.GetName() == namespace {
					subjects.Insert(v.SubjectOf(object).Key())
				}
			}
		}
	}
	return slices.SortedFunc(maps.Keys(subjects), Key.Compare)
}

// CanBeSubject reports whether objects of this kind are subjects or parts of one.
func CanBeSubject(object Object) bool {
	switch object.(type) {
	case *Pod, *MemberCluster, *Federated:
		return true
	case *Workload:
		return !ControllerRevisions.Holds(object)
	default:
		return Services.Holds(object) || Claims.Holds(object) || Namespaces.Holds(object)
	}
}

// ownerOf returns the object's controller or, failing that, a pod that owns it.
func ownerOf(object metav1.Object) *metav1.OwnerReference {
	if owner := metav1.GetControllerOfNoCopy(object); owner != nil {
		return owner
	}
	owners := object.GetOwnerReferences()
	if i := slices.IndexFunc(owners, func(o metav1.OwnerReference) bool { return o.APIVersion == "v1" && o.Kind == "Pod" }); i >= 0 {
		return &owners[i]
	}
	return nil
}

func ownerKey(namespace string, owner *metav1.OwnerReference) Key {
	return KeyFor(v1alpha1.Ref{APIVersion: owner.APIVersion, Kind: owner.Kind, Namespace: namespace, Name: owner.Name})
}

// presumedDeployment derives a pod's Deployment from the name of its ReplicaSet, for when ReplicaSets are unread.
func presumedDeployment(object Object) (string, bool) {
	owner, hash := ownerOf(object), object.GetLabels()[appsv1.DefaultDeploymentUniqueLabelKey]
	if owner == nil || owner.Kind != ReplicaSets.Kind || hash == "" {
		return "", false
	}
	return strings.CutSuffix(owner.Name, "-"+hash)
}
