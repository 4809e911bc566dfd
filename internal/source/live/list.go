package live

import (
	"cmp"
	"context"
	"errors"
	"time"

	"golang.org/x/sync/semaphore"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/tools/pager"

	"github.com/whystuck/whystuck/internal/cluster"
	"github.com/whystuck/whystuck/internal/cluster/kinds"
	"github.com/whystuck/whystuck/internal/cluster/model"
)

const (
	// A snapshot's pages are kubectl's. A watcher's are half that, which lowers its peak memory for twice the requests.
	snapshotPageSize, watcherPageSize = 500, 250
	pageTimeout                       = 90 * time.Second
	// First pages are short and never wait, so that a kind that does not answer holds up no other.
	firstPageSize = 100
)

// errNoStatus ends the sampling of a kind.
var errNoStatus = errors.New("its objects have no status to judge")

// loading is how one scope is listed.
type loading struct {
	pageSize int64
	progress func(objects int)
	// changed, if it is set, is told how the list differs from what the Store held.
	changed func(cluster.Change)
	// sample gives up after the first page unless an object in it has a status. It takes the place of reading a schema.
	sample bool
}

// load replaces a scope of the Store with what the server has now, and returns the version to watch from.
//
// It names no resource version, because a list from the watch cache may ignore paging.
func (a *API) load(ctx context.Context, store *cluster.Store, t target, how loading) (version string, err error) {
	source, err := a.source(t.resource, t.namespace)
	if err != nil {
		return "", err
	}
	listed := sets.New[model.Key]()
	keep := func(raw runtime.Object) error {
		object, err := meta.Accessor(raw)
		if err != nil {
			return err
		}
		listed.Insert(t.resource.Key(object.GetNamespace(), object.GetName()))
		if change := store.Put(t.resource, raw, time.Time{}); change != nil && how.changed != nil {
			how.changed(*change)
		}
		if custom, ok := raw.(*unstructured.Unstructured); ok && custom.Object["status"] != nil {
			how.sample = false
		}
		how.progress(1)
		return nil
	}
	fetch := func(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
		ctx, cancel := context.WithTimeout(ctx, pageTimeout)
		defer cancel()
		return source.ListWithContext(ctx, options)
	}
	first, err := readFirstPage(ctx, fetch, cmp.Or(t.resource.PageSize, firstPageSize), keep)
	if err != nil {
		return "", err
	}
	if first.Continue != "" {
		if how.sample {
			return "", errNoStatus
		}
		if err := readRest(ctx, a.laneOf(t.resource), fetch, metav1.ListOptions{Limit: cmp.Or(t.resource.PageSize, how.pageSize), Continue: first.Continue}, keep); err != nil {
			return "", err
		}
	}
	for _, change := range store.Sweep(t.scope(), listed.Has) {
		if how.changed != nil {
			how.changed(change)
		}
	}
	return first.ResourceVersion, nil
}

func readFirstPage(ctx context.Context, fetch pager.ListPageFunc, limit int64, each func(runtime.Object) error) (metav1.ListMeta, error) {
	page, err := fetch(ctx, metav1.ListOptions{Limit: limit})
	if err != nil {
		return metav1.ListMeta{}, err
	}
	list, err := meta.ListAccessor(page)
	if err != nil {
		return metav1.ListMeta{}, err
	}
	return metav1.ListMeta{Continue: list.GetContinue(), ResourceVersion: list.GetResourceVersion()}, meta.EachListItem(page, each)
}

// laneOf returns what a list must hold past its first page. Whole pages are most of the peak memory, so only two such
// lists run at once. That of pods is the longest, and has a lane of its own so that it never starts last.
func (a *API) laneOf(resource *kinds.Resource) *semaphore.Weighted {
	if resource == kinds.Pods.Resource {
		return a.podLane
	}
	return a.otherLane
}

// readRest fetches one page while it trims the one before, and buffers no more.
func readRest(ctx context.Context, lane *semaphore.Weighted, fetch pager.ListPageFunc, from metav1.ListOptions, each func(runtime.Object) error) error {
	if err := lane.Acquire(ctx, 1); err != nil {
		return err
	}
	defer lane.Release(1)
	return (&pager.ListPager{PageFn: fetch, PageBufferSize: 0}).EachListItem(ctx, from, each)
}
