package controllers

import (
	"sync"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/whystuck/whystuck/internal/cluster"
	"github.com/whystuck/whystuck/internal/cluster/model"
)

// readers knows which subjects in trouble have read what, and so whom a change concerns. Its zero value is ready.
type readers struct {
	mutex        sync.Mutex
	dependencies map[model.Key][]cluster.DependencyKey
	// dirty are the dependencies that have changed in this round, and previous those of the round before.
	dirty, previous sets.Set[cluster.DependencyKey]
	round           int
}

// currentRound is taken before a subject is judged, and given to remember afterwards.
func (r *readers) currentRound() int {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	return r.round
}

// remember replaces what a subject has read. It reports whether some of that changed while it was being judged.
func (r *readers) remember(key model.Key, dependencies []cluster.DependencyKey, round int) (outdated bool) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if r.dependencies == nil {
		r.dependencies = map[model.Key][]cluster.DependencyKey{}
	}
	r.dependencies[key] = dependencies
	if len(dependencies) == 0 {
		delete(r.dependencies, key)
	}
	return round != r.round && r.previous.HasAny(dependencies...)
}

func (r *readers) has(subject model.Key) bool {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	return r.dependencies[subject] != nil
}

// markDirty notes changed dependencies, and reports whether they are the first of their round.
func (r *readers) markDirty(dependencies []cluster.DependencyKey) (first bool) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	first = r.dirty == nil
	if first {
		r.dirty = sets.New[cluster.DependencyKey]()
	}
	r.dirty.Insert(dependencies...)
	return first
}

// collect ends a round, and returns the subjects that have read anything that changed in it. Going through them all
// takes a few milliseconds a round, where an index by dependency would take megabytes.
func (r *readers) collect() (concerned []model.Key) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	for subject, dependencies := range r.dependencies {
		if r.dirty.HasAny(dependencies...) {
			concerned = append(concerned, subject)
		}
	}
	r.dirty, r.previous, r.round = nil, r.dirty, r.round+1
	return concerned
}
