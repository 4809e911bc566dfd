package observe

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"
	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/whystuck/whystuck/internal/cluster"
	"github.com/whystuck/whystuck/internal/rules"
	"github.com/whystuck/whystuck/internal/times"
)

const (
	// readsPerNode is how many logs one kubelet is asked for at once.
	readsPerNode = 4
	// maxWaiting bounds the queue. What is dropped is asked for again when its subject is next judged.
	maxWaiting  = 10_000
	sweepPeriod = time.Minute
)

// Options configure a Collector.
type Options struct {
	Source Source
	// Rules recognise what is read. Nil is the built-in ones.
	Rules *rules.Set
	// Timeout is how long a node has to answer. Once it has not, the rest of its queue is not tried until later.
	Timeout time.Duration
	// Pace, if it is set, bounds the rate of all reads.
	Pace *rate.Limiter
	// Now dates what is read.
	Now func() time.Time
	// OnRead, if it is set, is called with each new Log and the one that it replaces, which may be nil. It must not block.
	OnRead func(previous, latest *Log)
	// OnSample is the same for a Sample.
	OnSample func(previous, latest *Sample)
}

// Collector reads the logs that verdicts need into a Cache. Each node has a queue of its own, so one that hangs
// delays no other.
type Collector struct {
	options Options
	store   *cluster.Store
	cache   *Cache
	readers sync.WaitGroup

	mutex sync.Mutex
	nodes map[string]*nodeQueue
	// pending maps each request that is being read to when it was sent, and each that waits its turn to zero.
	pending map[LogRequest]time.Time
}

type nodeQueue struct {
	waiting []LogRequest
	readers int
	// silent is set once a read has timed out, and lasts until the queue is empty.
	silent atomic.Bool
}

// NewCollector returns a Collector for the pods of a Store.
func NewCollector(store *cluster.Store, options Options) *Collector {
	return &Collector{options: options, store: store, cache: newCache(), nodes: map[string]*nodeQueue{}, pending: map[LogRequest]time.Time{}}
}

// Cache returns what has been read so far, and will be.
func (c *Collector) Cache() *Cache { return c.cache }

// Request starts reading, and never blocks. It returns when the last of the requests was sent, which is the present
// for as long as one waits its turn.
func (c *Collector) Request(ctx context.Context, requests []LogRequest) (sentAt time.Time) {
	if len(requests) == 0 {
		return sentAt
	}
	c.mutex.Lock()
	defer c.mutex.Unlock()
	now := c.options.Now()
	for _, request := range requests {
		sent, isPending := c.pending[request]
		if !isPending && len(c.pending) < maxWaiting {
			c.enqueue(ctx, request)
		}
		sentAt = times.Latest(sentAt, cmp.Or(sent, now))
	}
	return sentAt
}

// enqueue needs the mutex.
func (c *Collector) enqueue(ctx context.Context, request LogRequest) {
	c.pending[request] = time.Time{}
	queue := c.nodes[request.Node]
	if queue == nil {
		queue = &nodeQueue{}
		c.nodes[request.Node] = queue
	}
	queue.waiting = append(queue.waiting, request)
	if queue.readers < readsPerNode {
		queue.readers++
		c.readers.Go(func() { c.drain(ctx, request.Node, queue) })
	}
}

func (c *Collector) noteSent(request LogRequest) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if _, isPending := c.pending[request]; isPending {
		c.pending[request] = c.options.Now()
	}
}

// Wait returns once all that has been requested is in the Cache.
func (c *Collector) Wait() { c.readers.Wait() }

// Start sweeps the Cache until the context ends.
func (c *Collector) Start(ctx context.Context) error {
	wait.UntilWithContext(ctx, func(context.Context) { c.cache.sweep(c.store, c.options.Now()) }, sweepPeriod)
	return nil
}

func (c *Collector) drain(ctx context.Context, node string, queue *nodeQueue) {
	for request, ok := c.next(node, queue); ok; request, ok = c.next(node, queue) {
		c.read(ctx, request, queue)
		c.mutex.Lock()
		delete(c.pending, request)
		c.mutex.Unlock()
	}
}

// next ends the reader if the queue is empty.
func (c *Collector) next(node string, queue *nodeQueue) (LogRequest, bool) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if len(queue.waiting) > 0 {
		request := queue.waiting[0]
		queue.waiting = queue.waiting[1:]
		return request, true
	}
	queue.readers--
	if queue.readers == 0 {
		delete(c.nodes, node)
	}
	return LogRequest{}, false
}

func (c *Collector) read(ctx context.Context, request LogRequest, queue *nodeQueue) {
	if request.Serving {
		c.sample(ctx, request, queue)
		return
	}
	if known := c.cache.Log(request); known != nil && known.Answers(request, c.options.Now()) {
		return
	}
	text, problem := c.fetch(ctx, request, queue)
	view := c.store.View()
	pod := request.PodIn(view)
	if pod == nil {
		return
	}
	previous := c.cache.Log(request)
	latest := newLog(c.options.Rules, view, pod, request, text, problem, previous, c.options.Now())
	c.cache.put(latest)
	if c.options.OnRead != nil {
		c.options.OnRead(previous, latest)
	}
}

// sample asks only for the lines since the last read, unless it is the first to read in full.
func (c *Collector) sample(ctx context.Context, request LogRequest, queue *nodeQueue) {
	previous, asked := c.cache.Sample(request), c.options.Now()
	if previous.Answers(request, asked) {
		return
	}
	take := func() *Sample {
		earlier := previous
		if previous != nil && !previous.readInFull && !request.Glance {
			earlier = nil
		}
		if request.Since = 0; earlier != nil && !earlier.Through.IsZero() {
			request.Since = earlier.Through.Unix()
		}
		text, problem := c.fetch(ctx, request, queue)
		view := c.store.View()
		if pod := request.PodIn(view); pod != nil {
			return newSample(c.options.Rules, view, pod, request, text, problem, earlier, asked)
		}
		return nil
	}
	request.Glance = request.Glance && (previous == nil || previous.Calm())
	latest := take()
	if latest != nil && request.Glance && !latest.Calm() {
		request.Glance = false
		latest = take()
	}
	if latest == nil {
		return
	}
	c.cache.putSample(latest)
	if c.options.OnSample != nil {
		c.options.OnSample(previous, latest)
	}
}

// Resolve looks again for whom the failed calls of each Sample were to, once the Store holds more of the cluster.
func (c *Collector) Resolve() {
	c.cache.mutex.RLock()
	all := slices.Collect(maps.Values(c.cache.samples.byContainer))
	c.cache.mutex.RUnlock()
	view := c.store.View()
	for _, sample := range all {
		if pod := sample.Request.PodIn(view); pod != nil && len(sample.Errors) > 0 {
			resolved := *sample
			resolved.resolve(c.options.Rules, view, pod)
			c.cache.putSample(&resolved)
		}
	}
}

func (c *Collector) fetch(ctx context.Context, request LogRequest, queue *nodeQueue) (string, Problem) {
	if queue.silent.Load() || (c.options.Pace != nil && c.options.Pace.Wait(ctx) != nil) {
		return "", NodeSilent
	}
	c.noteSent(request)
	ctx, cancel := context.WithTimeout(ctx, c.options.Timeout)
	defer cancel()
	text, problem := c.options.Source(ctx, request)
	if problem != "" && ctx.Err() != nil {
		queue.silent.Store(true)
	}
	return text, problem
}

// APIPace returns a limit for reads through an API server, for a program that keeps running.
func APIPace() *rate.Limiter {
	const perSecond = 50
	return rate.NewLimiter(perSecond, perSecond)
}
