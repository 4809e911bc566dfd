package cluster

import (
	"hash/maphash"
	"maps"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/whystuck/whystuck/internal/cluster/index"
	"github.com/whystuck/whystuck/internal/cluster/kinds"
	"github.com/whystuck/whystuck/internal/cluster/model"
)

// DependencyKey stands for a question that a View was asked, and whose answer a Change may alter. It is a hash, since a
// bad day has some 100,000 pairs of a subject and a question. Should two questions share one, some work is done needlessly.
type DependencyKey uint64

type question struct {
	form     form
	relation model.Relation
	key      model.Key
	// label is that of a question by label. Its value is the key's name.
	label string
}

type form uint8

const (
	byName form = iota
	byLink
	byLabel
	ofPlacements
	ofPodLabels
	ofSync
)

var questionSeed = maphash.MakeSeed()

func (q question) dependency() DependencyKey {
	return DependencyKey(maphash.Comparable(questionSeed, q))
}

// OnPlacements is the dependency on which pod is on which node.
var OnPlacements = question{form: ofPlacements}.dependency()

// OnObject is the dependency on one object or, for a key without a name, on all of a scope.
func OnObject(key model.Key) DependencyKey { return question{form: byName, key: key}.dependency() }

// OnPodLabels is the dependency on what LabelCarriers returns for a namespace.
func OnPodLabels(namespace string) DependencyKey {
	return question{form: ofPodLabels, key: model.Key{Scope: model.Scope{Namespace: namespace}}}.dependency()
}

// OnSync is the dependency of a reader that found a kind not to be synced.
func OnSync(kind schema.GroupKind) DependencyKey {
	return question{form: ofSync, key: model.Key{Scope: model.Scope{GroupKind: kind}}}.dependency()
}

func linkKey(link model.Link) DependencyKey {
	return question{form: byLink, relation: link.Relation, key: link.To}.dependency()
}

func labelKey(l index.Label) DependencyKey {
	return question{form: byLabel, label: l.Key, key: model.Key{Scope: model.Scope{Namespace: l.Namespace}, Name: l.Value}}.dependency()
}

func (v *View) dependOn(key DependencyKey) { v.dependencies.Insert(key) }

// DependencyKeys returns, in no order, all that has been asked through this View.
func (v *View) DependencyKeys() []DependencyKey { return v.dependencies.UnsortedList() }

// Change is the replacement of one object. Old is nil for a new object and New for a deleted one.
type Change struct{ Old, New model.Object }

// Objects returns Old and New, where they are set.
func (c Change) Objects() []model.Object {
	switch {
	case c.Old == nil:
		return []model.Object{c.New}
	case c.New == nil:
		return []model.Object{c.Old}
	default:
		return []model.Object{c.Old, c.New}
	}
}

// Invalidates returns the questions whose answer may have changed, some of them twice.
func (c Change) Invalidates() []DependencyKey {
	var keys []DependencyKey
	for _, object := range c.Objects() {
		key := model.KeyOf(object)
		keys = append(keys, OnObject(key), OnObject(model.Key{Scope: key.Scope}), OnObject(model.Key{Scope: key.Everywhere()}))
		for _, link := range kinds.LinksOf(object) {
			keys = append(keys, linkKey(link))
		}
		podLabels, _ := model.PodLabelsOf(object)
		for name, value := range podLabels {
			keys = append(keys, labelKey(index.Label{Namespace: key.Namespace, Key: name, Value: value}))
		}
	}
	if placementOf(c.Old) != placementOf(c.New) {
		keys = append(keys, OnPlacements)
	}
	before, wasCarrier := carriedLabels(c.Old)
	after, isCarrier := carriedLabels(c.New)
	if wasCarrier != isCarrier || !maps.Equal(before, after) {
		keys = append(keys, OnPodLabels(c.Objects()[0].GetNamespace()))
	}
	return keys
}

// placement is as much of a pod as bears on where other pods fit.
type placement struct {
	node     string
	template *model.Template
	leaving  bool
}

func placementOf(object model.Object) placement {
	if pod, ok := object.(*model.Pod); ok && pod.Occupies() {
		return placement{pod.Node, pod.Template, pod.Terminating()}
	}
	return placement{}
}

// carriedLabels is false for an object whose labels its maker's template stands for.
func carriedLabels(object model.Object) (map[string]string, bool) {
	switch object := object.(type) {
	case *model.Workload:
		if !kinds.IsPartOfWorkload(object) {
			return object.PodLabels, true
		}
	case *model.Pod:
		if owner := model.OwnerOf(object); object.Active() && (owner == nil || !kinds.IsWorkload(model.OwnerKey("", owner).GroupKind)) {
			return object.Labels, true
		}
	}
	return nil, false
}
