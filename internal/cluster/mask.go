package cluster

import (
	"slices"

	"github.com/whystuck/whystuck/internal/cluster/kinds"
	"github.com/whystuck/whystuck/internal/cluster/model"
	"github.com/whystuck/whystuck/internal/secret"
)

// NewMask returns a Mask for texts about a namespace. It leaves the given names readable, and those of Services.
func (v *View) NewMask(namespace string, public ...string) *secret.Mask {
	return &secret.Mask{IsPublic: func(word string) bool {
		return word == namespace || slices.Contains(public, word) || v.store.Peek(kinds.Services.Key(namespace, word)) != nil
	}}
}

// MaskOfNamespace knows the values of a namespace's Deployments and StatefulSets. No verdict depends on those being read.
func (v *View) MaskOfNamespace(namespace string) *secret.Mask {
	var mask secret.Mask
	untracked := v.store.View()
	for _, workload := range slices.Concat(kinds.Deployments.In(untracked, namespace), kinds.StatefulSets.In(untracked, namespace)) {
		model.MaskValuesOfWorkloads(&mask, workload)
	}
	return &mask
}
