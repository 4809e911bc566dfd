package observe

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/whystuck/whystuck/internal/cluster"
	"github.com/whystuck/whystuck/internal/cluster/model"
)

// samples is the part of a Cache that is about containers that serve. The Cache's mutex guards it.
type samples struct {
	byContainer         map[container]*Sample
	byCallee, bySubject map[model.Key]sets.Set[container]
	// calling has, by namespace, the containers that are in byCallee.
	calling map[string]sets.Set[container]
	// former has, for a subject, the last sample of each container of its latest revisions. It outlives their pods.
	former map[model.Key][]*Sample
	// readAt outlives a pod's samples, so that every replica gets its turn.
	readAt map[podID]time.Time
}

const (
	// maxFormer bounds those of one subject.
	maxFormer = 3 * maxSampledContainers
	// calmRetention is how long a calm sample is kept once another replica has been read. To keep them all would take a
	// kilobyte for each container of the cluster.
	calmRetention = 15 * time.Minute
)

func newSamples() samples {
	return samples{
		byContainer: map[container]*Sample{}, byCallee: map[model.Key]sets.Set[container]{}, bySubject: map[model.Key]sets.Set[container]{},
		calling: map[string]sets.Set[container]{}, former: map[model.Key][]*Sample{}, readAt: map[podID]time.Time{},
	}
}

// SampledAt returns when a pod's logs were last sampled, or zero.
func (c *Cache) SampledAt(pod *model.Pod) time.Time {
	c.mutex.RLock()
	defer c.mutex.RUnlock()
	return c.samples.readAt[podID{pod.Namespace, pod.Name, pod.UID}]
}

// Sample returns what has been read of the run that a request is about, or nil.
func (c *Cache) Sample(request LogRequest) *Sample {
	if c == nil {
		return nil
	}
	c.mutex.RLock()
	defer c.mutex.RUnlock()
	if sample := c.samples.byContainer[containerOf(request)]; sample != nil && sample.Request.Started == request.Started {
		return sample
	}
	return nil
}

// SamplesOf returns what has been read of a subject's containers that serve. Their pods may be gone.
func (c *Cache) SamplesOf(subject model.Key) []*Sample {
	if c == nil {
		return nil
	}
	c.mutex.RLock()
	defer c.mutex.RUnlock()
	return c.samples.all(c.samples.bySubject[subject])
}

// SamplesCalling returns those that tell of a failed call to a Service. Their pods may be gone.
func (c *Cache) SamplesCalling(service model.Key) []*Sample {
	if c == nil {
		return nil
	}
	c.mutex.RLock()
	defer c.mutex.RUnlock()
	return c.samples.all(c.samples.byCallee[service])
}

// HasFailedCalls reports whether any sample of a namespace tells of a failed call to a Service.
func (c *Cache) HasFailedCalls(namespace string) bool {
	if c == nil {
		return false
	}
	c.mutex.RLock()
	defer c.mutex.RUnlock()
	return len(c.samples.calling[namespace]) > 0
}

// Baseline returns the last that was read of the same container in an earlier revision of its subject, or nil.
func (c *Cache) Baseline(sample *Sample) *Sample {
	c.mutex.RLock()
	defer c.mutex.RUnlock()
	for _, other := range slices.Backward(c.samples.former[sample.Subject]) {
		if other.Revision != sample.Revision && other.Request.Container == sample.Request.Container && other.Request.Started <= sample.Request.Started {
			return other
		}
	}
	return nil
}

// all is in the order of their pods' names.
func (s samples) all(containers sets.Set[container]) []*Sample {
	var found []*Sample
	for key := range containers {
		found = append(found, s.byContainer[key])
	}
	slices.SortFunc(found, func(a, b *Sample) int {
		return cmp.Or(a.Request.PodKey().Compare(b.Request.PodKey()), cmp.Compare(a.Request.Container, b.Request.Container))
	})
	return found
}

func (c *Cache) putSample(sample *Sample) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	s, key := c.samples, containerOf(sample.Request)
	s.remove(key)
	s.byContainer[key], s.readAt[key.pod] = sample, sample.ReadAt
	file(s.bySubject, sample.Subject, key)
	for _, callee := range sample.Callees() {
		file(s.byCallee, callee, key)
		file(s.calling, key.pod.namespace, key)
	}
	if sample.Problem == "" && sample.Revision != "" {
		former := slices.DeleteFunc(s.former[sample.Subject], func(other *Sample) bool {
			return other.Revision == sample.Revision && other.Request.Container == sample.Request.Container
		})
		s.former[sample.Subject] = append(former[max(0, len(former)+1-maxFormer):], sample)
	}
}

func (s samples) remove(key container) {
	if old := s.byContainer[key]; old != nil {
		unfile(s.bySubject, old.Subject, key)
		unfile(s.calling, key.pod.namespace, key)
		for _, callee := range old.Callees() {
			unfile(s.byCallee, callee, key)
		}
		delete(s.byContainer, key)
	}
}

// isSuperseded reports whether a sample is old, tells of no trouble, and has a later one to stand for its container.
func (s samples) isSuperseded(sample *Sample, now time.Time) bool {
	if now.Sub(sample.ReadAt) < calmRetention || !sample.Calm() {
		return false
	}
	for key := range s.bySubject[sample.Subject] {
		if other := s.byContainer[key]; key.name == sample.Request.Container && other.ReadAt.After(sample.ReadAt) {
			return true
		}
	}
	return false
}

// sweep drops the samples that are superseded or whose pods are gone, and what is left of subjects that are.
func (s samples) sweep(store *cluster.Store, now time.Time) {
	maps.DeleteFunc(s.readAt, func(pod podID, _ time.Time) bool { return pod.isGone(store) })
	for key, sample := range s.byContainer {
		if _, exists := s.readAt[key.pod]; !exists || s.isSuperseded(sample, now) {
			s.remove(key)
		}
	}
	for subject := range s.former {
		if len(s.bySubject[subject]) == 0 && store.Peek(subject) == nil {
			delete(s.former, subject)
		}
	}
}
