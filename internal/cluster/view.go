package cluster

import (
	"cmp"
	"maps"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// View reads a Store at one moment. A scope that is not known reads as empty, so a check asks Knows before
// it concludes that something is absent. Lists come sorted, which makes judgement independent of input order.
type View struct {
	store     *Store
	consulted map[Scope]bool
}

// Knows reports whether the View holds all of a scope, as it is now.
func (v *View) Knows(scope Scope) bool {
	known, asked := v.consulted[scope]
	if !asked {
		known = v.store.covers(scope)
		v.consulted[scope] = known
	}
	return known
}

// Failing reports whether a source tried to read the scope and could not. A kind that files lack is not failing.
func (v *View) Failing(scope Scope) bool {
	return !v.Knows(scope) && (v.store.coverage[scope] != nil || v.store.coverage[scope.Everywhere()] != nil)
}

// Interrupted reports whether a scope is failing for a cause that should pass: anything but a lack of permission.
func (v *View) Interrupted(scope Scope) bool {
	problem := cmp.Or(v.store.coverage[scope], v.store.coverage[scope.Everywhere()])
	return v.Failing(scope) && !apierrors.IsForbidden(problem) && !apierrors.IsNotFound(problem)
}

// Consulted returns the scopes that have been asked for through this View: those it knew, and those it did not.
func (v *View) Consulted() (read, unread []Scope) {
	for scope, known := range v.consulted {
		if known {
			read = append(read, scope)
		} else {
			unread = append(unread, scope)
		}
	}
	slices.SortFunc(read, Scope.Compare)
	slices.SortFunc(unread, Scope.Compare)
	return read, unread
}

// Get returns an object of any kind, or nil.
func (v *View) Get(key Key) Object {
	if !v.Knows(key.Scope) {
		return nil
	}
	return v.store.get(key)
}

// Get returns the named object, or nil.
func (t Table[T]) Get(v *View, namespace, name string) T {
	object, _ := v.Get(t.Key(namespace, name)).(T)
	return object
}

// Lacks reports whether the named object is known not to exist.
func (r *Resource) Lacks(v *View, namespace, name string) bool {
	return v.Knows(r.Scope(namespace)) && v.Get(r.Key(namespace, name)) == nil
}

// In returns the objects of one namespace, or of all that are known for "".
func (t Table[T]) In(v *View, namespace string) []T { return list[T](v, t.Scope(namespace)) }

// Names returns the names of the objects in a namespace.
func (r *Resource) Names(v *View, namespace string) []string {
	var names []string
	for _, object := range list[Object](v, r.Scope(namespace)) {
		names = append(names, object.GetName())
	}
	return names
}

// Count returns the number of objects of a kind that the Store holds.
func (v *View) Count(kind schema.GroupKind) int {
	count := 0
	for _, objects := range v.store.objects[kind] {
		count += len(objects)
	}
	return count
}

func list[T Object](v *View, scope Scope) []T {
	known := v.Knows(scope)
	byNamespace := v.store.objects[scope.GroupKind]
	if scope.Namespace != "" {
		byNamespace = map[string]map[string]Object{scope.Namespace: byNamespace[scope.Namespace]}
	}
	var found []T
	for _, namespace := range slices.Sorted(maps.Keys(byNamespace)) {
		if !known && !v.store.covers(Scope{scope.GroupKind, namespace}) {
			continue
		}
		objects := byNamespace[namespace]
		found = slices.Grow(found, len(objects))
		for _, name := range slices.Sorted(maps.Keys(objects)) {
			if typed, ok := objects[name].(T); ok {
				found = append(found, typed)
			}
		}
	}
	return found
}
