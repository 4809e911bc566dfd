package observe

import (
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/whystuck/whystuck/internal/cluster"
	"github.com/whystuck/whystuck/internal/cluster/kinds"
	"github.com/whystuck/whystuck/internal/cluster/model"
)

// Cache holds what was last read of each container. It is safe for concurrent use. A nil Cache holds nothing.
type Cache struct {
	mutex    sync.RWMutex
	logs     map[container]*Log
	byCallee map[model.Key]sets.Set[container]
	samples  samples
}

type podID struct {
	namespace, name string
	uid             types.UID
}

func (p podID) isGone(store *cluster.Store) bool {
	pod := store.Peek(kinds.Pods.Key(p.namespace, p.name))
	return pod == nil || pod.GetUID() != p.uid
}

type container struct {
	pod  podID
	name string
}

func containerOf(request LogRequest) container {
	return container{podID{request.Namespace, request.Pod, request.UID}, request.Container}
}

func file[K comparable](index map[K]sets.Set[container], under K, key container) {
	if index[under] == nil {
		index[under] = sets.New[container]()
	}
	index[under].Insert(key)
}

func unfile[K comparable](index map[K]sets.Set[container], under K, key container) {
	if index[under].Delete(key).Len() == 0 {
		delete(index, under)
	}
}

func newCache() *Cache {
	return &Cache{logs: map[container]*Log{}, byCallee: map[model.Key]sets.Set[container]{}, samples: newSamples()}
}

// Log returns what was last read of the container that a request is about, or nil. That may be of another run.
func (c *Cache) Log(request LogRequest) *Log {
	if c == nil {
		return nil
	}
	c.mutex.RLock()
	defer c.mutex.RUnlock()
	return c.logs[containerOf(request)]
}

// Callers returns, in no order, the logs that tell of a failed call to a Service. Their pods may be gone.
func (c *Cache) Callers(service model.Key) []*Log {
	if c == nil {
		return nil
	}
	c.mutex.RLock()
	defer c.mutex.RUnlock()
	var logs []*Log
	for caller := range c.byCallee[service] {
		logs = append(logs, c.logs[caller])
	}
	return logs
}

func (c *Cache) put(log *Log) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	key := containerOf(log.Request)
	c.remove(key)
	c.logs[key] = log
	if log.Callee.Name != "" {
		file(c.byCallee, log.Callee, key)
	}
}

func (c *Cache) remove(key container) {
	if old := c.logs[key]; old != nil {
		unfile(c.byCallee, old.Callee, key)
	}
	delete(c.logs, key)
}

// sweep drops what is of no more use, such as the logs of pods that are gone.
func (c *Cache) sweep(store *cluster.Store, now time.Time) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.samples.sweep(store, now)
	for key := range c.logs {
		if key.pod.isGone(store) {
			c.remove(key)
		}
	}
}
