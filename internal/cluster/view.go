package cluster

import (
	"cmp"
	"maps"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/whystuck/whystuck/api/v1alpha1"
	"github.com/whystuck/whystuck/internal/cluster/kinds"
	"github.com/whystuck/whystuck/internal/cluster/model"
)

// View reads a Store for one reader. A scope that is not known reads as empty, so a check asks Knows before
// it concludes that something is absent. Lists come sorted, which makes judgement independent of input order.
//
// Each question holds the Store's lock by itself, so a slow reader never stalls a watch. Two answers may then be
// of different moments, as two kinds are in any case.
type View struct {
	store        *Store
	consulted    map[model.Scope]bool
	dependencies sets.Set[DependencyKey]
	unsaved      []model.Key
	// lostEvents is set once Events have been asked for that may have been dropped.
	lostEvents bool
}

func locked[T any](v *View, read func() T) T {
	v.store.mutex.RLock()
	defer v.store.mutex.RUnlock()
	return read()
}

// Served returns the kinds that the cluster has.
func (v *View) Served() *kinds.Served {
	return locked(v, func() *kinds.Served { return v.store.served })
}

// HasSynced reports whether the View holds all of a scope, as it is now.
func (v *View) HasSynced(scope model.Scope) bool {
	known, asked := v.consulted[scope]
	if !asked {
		known = locked(v, func() bool { return v.store.covers(scope) })
		v.consulted[scope] = known
		if !known {
			v.dependOn(OnSync(scope.GroupKind))
		}
	}
	return known
}

// Failing reports whether a source tried to read the scope and could not. A kind that files lack is not failing.
func (v *View) Failing(scope model.Scope) bool {
	return !v.HasSynced(scope) && v.problem(scope) != nil
}

// Interrupted reports whether a scope is failing for a cause that should pass: anything but a lack of permission.
func (v *View) Interrupted(scope model.Scope) bool {
	problem := v.problem(scope)
	return v.Failing(scope) && !apierrors.IsForbidden(problem) && !apierrors.IsNotFound(problem)
}

func (v *View) problem(scope model.Scope) error {
	return locked(v, func() error { return cmp.Or(v.store.coverage[scope], v.store.coverage[scope.Everywhere()]) })
}

// Consulted returns the scopes that have been asked for through this View: those it knew, and those it did not.
func (v *View) Consulted() (read, unread []model.Scope) { return v.scopes(true), v.scopes(false) }

func (v *View) scopes(known bool) []model.Scope {
	var scopes []model.Scope
	for scope, synced := range v.consulted {
		if synced == known {
			scopes = append(slices.Grow(scopes, len(v.consulted)-len(scopes)), scope)
		}
	}
	slices.SortFunc(scopes, model.Scope.Compare)
	return scopes
}

// Get returns an object of any kind, or nil.
func (v *View) Get(key model.Key) model.Object {
	if !v.HasSynced(key.Scope) {
		return nil
	}
	v.dependOn(OnObject(key))
	return locked(v, func() model.Object { return v.store.get(key) })
}

// Has reports whether the Store holds an object. Unlike Get it misses no unread kind, so it may only spare a closer look.
func (v *View) Has(key model.Key) bool {
	v.dependOn(OnObject(key))
	return v.store.Peek(key) != nil
}

// IsAbsent reports whether an object is known not to exist.
func (v *View) IsAbsent(key model.Key) bool {
	if !v.HasSynced(key.Scope) || v.Get(key) != nil {
		return false
	}
	if v.Partial(key.Scope) {
		v.unsaved = append(v.unsaved, key)
		return false
	}
	return true
}

// Partial reports whether some objects of a scope may be missing from the View.
func (v *View) Partial(scope model.Scope) bool {
	return locked(v, func() bool { return v.store.partial.HasAny(scope, scope.Everywhere()) })
}

// Unsaved returns the objects that Absent was asked about, and that may only have been left out of a partial save.
func (v *View) Unsaved() []model.Key { return v.unsaved }

// Named returns the known objects of a kind that have a name, in any namespace.
func (v *View) Named(kind schema.GroupKind, name string) []model.Object {
	everywhere := model.Scope{GroupKind: kind}
	v.HasSynced(everywhere) // so that a scan of one namespace looks further
	v.dependOn(OnObject(model.Key{Scope: everywhere}))
	found := locked(v, func() (found []model.Object) {
		for _, objects := range v.store.objects[kind] {
			if object := objects[name]; object != nil {
				found = append(found, object)
			}
		}
		return found
	})
	slices.SortFunc(found, model.CompareNames)
	return found
}

// NamesIn returns the names of the objects of a scope.
func (v *View) NamesIn(scope model.Scope) []string {
	var names []string
	for _, object := range v.List(scope) {
		names = append(names, object.GetName())
	}
	return names
}

// Count returns the number of objects of a kind that the Store holds.
func (v *View) Count(kind schema.GroupKind) int {
	return locked(v, func() (count int) {
		for _, objects := range v.store.objects[kind] {
			count += len(objects)
		}
		return count
	})
}

// List returns the objects of a scope, as far as they are known.
func (v *View) List(scope model.Scope) []model.Object {
	known := v.HasSynced(scope)
	v.dependOn(OnObject(model.Key{Scope: scope}))
	found := locked(v, func() (found []model.Object) {
		byNamespace := v.store.objects[scope.GroupKind]
		if scope.Namespace != "" {
			byNamespace = map[string]map[string]model.Object{scope.Namespace: byNamespace[scope.Namespace]}
		}
		for namespace, objects := range byNamespace {
			if !known && !v.store.covers(model.Scope{GroupKind: scope.GroupKind, Namespace: namespace}) {
				continue
			}
			found = slices.AppendSeq(found, maps.Values(objects))
		}
		return found
	})
	slices.SortFunc(found, model.CompareNames)
	return found
}

// Missed returns the unread scopes that are worth a mention. A kind that most clusters lack is so only in an outage.
func (v *View) Missed() []model.Scope {
	return slices.DeleteFunc(v.scopes(false), func(scope model.Scope) bool {
		resource := kinds.Lookup(scope.GroupKind)
		return (resource == nil || resource.Optional) && !v.Interrupted(scope)
	})
}

// RefFor refers to an object that need not exist, in the version that the cluster serves.
func (v *View) RefFor(key model.Key) v1alpha1.Ref {
	version := schema.GroupVersion{Group: key.Group, Version: "v1"}
	if resource := cmp.Or(v.Served().Kind(key.GroupKind), kinds.Lookup(key.GroupKind)); resource != nil && resource.Version != "" {
		version = resource.GroupVersion()
	}
	return v1alpha1.Ref{APIVersion: version.String(), Kind: key.Kind, Namespace: key.Namespace, Name: key.Name}
}

// HasHealthRule reports whether a rule tells the health of a kind, whatever its schema looks like.
func (v *View) HasHealthRule(kind schema.GroupKind) bool { return v.store.rules.HealthOf(kind) != nil }
