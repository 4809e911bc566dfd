package saved

import (
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/whystuck/whystuck/internal/cluster/kinds"
	"github.com/whystuck/whystuck/internal/cluster/model"
)

// extent is where the files show one kind to have been asked for.
type extent struct {
	namespaces sets.Set[string]
	// files counts those that have the kind, and emptyLists their lists of none.
	files, emptyLists int
	// everywhere is set where one request covered all namespaces.
	everywhere bool
}

// declareCoverage takes a kind for complete in the namespaces of the files that have it, and unread in any other.
func (r *reader) declareCoverage() {
	seen := sets.New[string]()
	for _, f := range r.files {
		seen.Insert(f.namespaces.UnsortedList()...)
	}
	extents := r.extents(seen)
	for kind, e := range extents {
		resource := r.served.Kind(kind)
		if resource == nil || !resource.Namespaced || e.everywhere || len(e.namespaces) == 0 || r.coversAll(e, seen) {
			r.Store.SetSynced(model.Scope{GroupKind: kind}, nil)
			continue
		}
		for namespace := range e.namespaces {
			r.Store.SetSynced(resource.Scope(namespace), nil)
		}
	}
	r.declarePartial()
	r.doubtPodsBesideServices()
	if extents[kinds.Pods.GroupKind()] == nil {
		r.coverPodless(seen)
	}
	r.findGaps(extents)
}

func (r *reader) extents(seen sets.Set[string]) map[schema.GroupKind]*extent {
	extents, known := map[schema.GroupKind]*extent{}, seen.Union(r.namespaces)
	for _, f := range r.files {
		for kind := range f.kinds {
			if extents[kind] == nil {
				extents[kind] = &extent{namespaces: sets.New[string]()}
			}
			e := extents[kind]
			e.files, e.emptyLists, e.everywhere = e.files+1, e.emptyLists+f.emptyLists[kind], e.everywhere || f.spansNamespaces
			e.namespaces.Insert(f.namespaces.UnsortedList()...)
		}
	}
	for _, f := range r.files {
		for kind := range f.emptyLists {
			switch e, namespace := extents[kind], f.namespaceByPath(known); {
			case len(f.namespaces) > 0:
			case e.files > 1 || known.Has(namespace):
				e.namespaces.Insert(namespace)
			default: // a list of its own, which was asked for like the rest
				e.namespaces = seen
				e.everywhere = slices.ContainsFunc(r.files, func(other *file) bool { return other.spansNamespaces })
			}
		}
	}
	return extents
}

// coversAll reports whether a kind that was saved namespace by namespace was saved for every one. Without a list of
// them, that shows in the two that every cluster has and nobody asks for, which are empty.
func (r *reader) coversAll(e *extent, seen sets.Set[string]) bool {
	if !e.namespaces.Has(metav1.NamespaceSystem) || !e.namespaces.IsSuperset(seen.Union(r.namespaces)) {
		return false
	}
	return len(r.namespaces) > 1 || e.namespaces.Has(metav1.NamespacePublic) || (e.files == 1 && r.emptyPodLists() >= 2)
}

func (r *reader) emptyPodLists() (count int) {
	for _, f := range r.files {
		count += f.emptyLists[kinds.Pods.GroupKind()]
	}
	return count
}

// findGaps lists what a tool that saves each namespace apart has left out of one.
func (r *reader) findGaps(extents map[schema.GroupKind]*extent) {
	view, visited := r.Store.View(), sets.New[string]()
	for kind, e := range extents {
		if kinds.IsWorkload(kind) || kinds.Pods.Is(kind) {
			visited.Insert(e.namespaces.UnsortedList()...)
		}
	}
	for _, resource := range kinds.Standard() {
		e := extents[resource.GroupKind()]
		if e == nil || !resource.Subject || (resource != kinds.Pods.Resource && (e.emptyLists == 0 || e.files == 1)) {
			continue
		}
		for _, namespace := range sets.List(visited) {
			if !view.HasSynced(resource.Scope(namespace)) {
				r.Gaps = append(r.Gaps, resource.Scope(namespace))
			}
		}
	}
}

// declarePartial marks the kinds of which some objects are seen to be missing, so that none is taken to be absent.
func (r *reader) declarePartial() {
	for _, f := range r.files {
		if !f.broken {
			continue
		}
		if resource := kindByPath(f.path, true); resource != nil {
			r.Store.MarkPartial(resource.Scope(""))
		}
		for kind := range f.kinds {
			r.Store.MarkPartial(model.Scope{GroupKind: kind})
		}
	}
	view := r.Store.View()
	for _, table := range []kinds.Table[*model.Workload]{kinds.Deployments, kinds.StatefulSets, kinds.DaemonSets} {
		for _, workload := range table.In(view, "") {
			if _, pods := view.Members(model.KeyOf(workload)); workload.Created > 0 && len(pods) == 0 {
				r.Store.MarkPartial(kinds.Pods.Scope(workload.Namespace))
			}
		}
	}
	for _, pod := range kinds.Pods.In(view, "") {
		if reported := pod.Ready() || len(pod.Containers()) > 0; reported && pod.Occupies() && view.IsAbsent(kinds.Nodes.Key("", pod.Node)) {
			r.Store.MarkPartial(kinds.Nodes.Scope(""))
			return
		}
	}
}

// doubtPodsBesideServices allows for the pods of one namespace that were saved with the Services of all.
func (r *reader) doubtPodsBesideServices() {
	view, withPods := r.Store.View(), sets.New[string]()
	for _, pod := range kinds.Pods.In(view, "") {
		withPods.Insert(pod.Namespace)
	}
	if len(withPods) > 1 {
		return
	}
	for _, service := range kinds.Services.In(view, "") {
		hasSlices := len(kinds.EndpointSlices.In(view, service.Namespace)) > 0
		if !withPods.Has(service.Namespace) && len(service.Spec.Selector) > 0 && !hasSlices && len(kinds.Deployments.In(view, service.Namespace)) == 0 {
			r.Store.MarkPartial(kinds.Pods.Scope(service.Namespace))
		}
	}
}

// coverPodless knows that a namespace has no pods where its ReplicaSets and their like say so. A plain List cannot
// show that it was asked for a kind and got none.
func (r *reader) coverPodless(namespaces sets.Set[string]) {
	for namespace := range namespaces {
		var workloads []*model.Workload
		for _, table := range kinds.WorkloadTables {
			workloads = append(workloads, table.In(r.Store.View(), namespace)...)
		}
		if slices.ContainsFunc(workloads, func(w *model.Workload) bool { return !kinds.Deployments.Holds(w) && w.Desired > 0 }) &&
			!slices.ContainsFunc(workloads, func(w *model.Workload) bool { return w.Created > 0 }) {
			r.Store.SetSynced(kinds.Pods.Scope(namespace), nil)
		}
	}
}
