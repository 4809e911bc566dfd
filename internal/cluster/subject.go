package cluster

import (
	"maps"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/whystuck/whystuck/api/v1alpha1"
	"github.com/whystuck/whystuck/internal/cluster/kinds"
	"github.com/whystuck/whystuck/internal/cluster/model"
)

// maxOwners ends the walk up a cycle of owner references, which the API server does not prevent.
const maxOwners = 8

// Subject is the thing a person manages. It need not be in the View: an operator's kind may be known only as an owner.
type Subject struct {
	Ref v1alpha1.Ref
	UID types.UID
}

// Key identifies the subject.
func (s Subject) Key() model.Key { return model.KeyFor(s.Ref) }

// SubjectOf returns the subject that an object belongs to, which may be the object itself.
func (v *View) SubjectOf(object model.Object) Subject {
	for range maxOwners {
		owner, answersTo := model.OwnerOf(object), kinds.Of(object).AnswersTo
		if owner == nil || answersTo == nil {
			break
		}
		key := model.OwnerKey(object.GetNamespace(), owner)
		if !answersTo(key.GroupKind) {
			break
		}
		if kinds.CronJobs.Is(key.GroupKind) && !v.HasSynced(key.Scope) && !v.Failing(key.Scope) {
			break // a run that was saved without its CronJob can still tell how it went
		}
		if kinds.IsCustom(key.GroupKind) || !v.HasSynced(key.Scope) {
			return v.unseenOwner(object, owner)
		}
		parent := v.Get(key)
		if parent == nil || parent.GetUID() != owner.UID {
			break // an orphan answers for itself
		}
		object = parent
	}
	return Subject{model.RefTo(object), object.GetUID()}
}

func (v *View) unseenOwner(object model.Object, owner *metav1.OwnerReference) Subject {
	if name, ok := model.PresumedDeployment(object); ok {
		subject := Subject{Ref: kinds.Deployments.Ref(object.GetNamespace(), name)}
		if deployment := kinds.Deployments.Get(v, object.GetNamespace(), name); deployment != nil {
			subject.UID = deployment.UID
		}
		return subject
	}
	return Subject{v1alpha1.Ref{APIVersion: owner.APIVersion, Kind: owner.Kind, Namespace: object.GetNamespace(), Name: owner.Name}, owner.UID}
}

// Members returns the workloads and pods that belong to a subject, the subject included if it is one of those.
// For a part of a subject, such as a CronJob's Job, it returns that part.
func (v *View) Members(root model.Key) (workloads []*model.Workload, pods []*model.Pod) {
	var own model.Object
	subject := root
	if !kinds.IsCustom(root.GroupKind) {
		if own = v.Get(root); own != nil {
			subject = v.SubjectOf(own).Key()
		}
	}
	visited, belonging := sets.New[model.Key](), sets.New[*model.Template]()
	var visit func(key model.Key, object model.Object)
	visit = func(key model.Key, object model.Object) {
		if visited.Has(key) {
			return
		}
		visited.Insert(key)
		switch object := object.(type) {
		case *model.Workload:
			workloads = append(workloads, object)
		case *model.Pod:
			pods = append(pods, object)
			if object != own {
				belonging.Insert(object.Template)
			}
		}
		for _, child := range v.Children(key) {
			// Replicas have the same owners, so the first one's walk up to the subject serves for the rest.
			pod, isPod := child.(*model.Pod)
			if (isPod && belonging.Has(pod.Template)) || v.SubjectOf(child).Key() == subject {
				visit(model.KeyOf(child), child)
			}
		}
	}
	visit(root, own)
	slices.SortFunc(workloads, model.CompareNames)
	slices.SortFunc(pods, model.CompareNames)
	return workloads, pods
}

// Children returns, in no order, the objects that name the given one as their owner.
func (v *View) Children(owner model.Key) []model.Object {
	return v.linkedTo(model.Link{Relation: model.OwnedBy, To: owner})
}

// Subjects returns everything that can be judged in a namespace, or in the whole cluster for "".
func (v *View) Subjects(namespace string) []model.Key {
	candidates := locked(v, func() (candidates []model.Object) {
		for kind, byNamespace := range v.store.objects {
			for home, objects := range byNamespace {
				if kinds.Lookup(kind).Subject && (namespace == "" || home == namespace) {
					candidates = slices.AppendSeq(candidates, maps.Values(objects))
				}
			}
		}
		if own := v.store.get(kinds.Namespaces.Key("", namespace)); own != nil {
			candidates = append(candidates, own)
		}
		return candidates
	})
	return v.SubjectsOf(candidates)
}

// SubjectsOf returns the subjects that some objects belong to, each once.
func (v *View) SubjectsOf(objects []model.Object) []model.Key {
	subjects, owned := sets.New[model.Key](), sets.New[*model.Template]()
	for _, object := range objects {
		pod, isPod := object.(*model.Pod)
		if (isPod && owned.Has(pod.Template)) || !kinds.CanBeSubject(object) {
			continue
		}
		subject := v.SubjectOf(object).Key()
		subjects.Insert(subject)
		if isPod && subject != model.KeyOf(pod) { // its replicas have the same owners
			owned.Insert(pod.Template)
		}
	}
	return slices.SortedFunc(maps.Keys(subjects), model.Key.Compare)
}
