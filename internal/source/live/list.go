package live

import (
	"context"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/tools/pager"

	"github.com/whystuck/whystuck/internal/cluster"
)

const (
	pageSize    = 500
	pageTimeout = 90 * time.Second
)

// load replaces a scope of the Store with what the server has now, and returns the version to watch from.
//
// It names no resource version, because a list from the watch cache may ignore paging. Each page is trimmed and
// let go while the next is fetched, so memory never holds more than a few.
func (a *API) load(ctx context.Context, store *cluster.Store, t target, progress func(objects int)) (version string, err error) {
	source, err := a.source(t.resource, t.namespace)
	if err != nil {
		return "", err
	}
	pages := pager.New(func(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
		ctx, cancel := context.WithTimeout(ctx, pageTimeout)
		defer cancel()
		page, err := source.ListWithContext(ctx, options)
		if err != nil {
			return nil, err
		}
		progress(meta.LenList(page))
		version, err = meta.NewAccessor().ResourceVersion(page)
		return page, err
	})
	pages.PageSize, pages.PageBufferSize = pageSize, 0

	listed := sets.New[cluster.Key]()
	err = pages.EachListItem(ctx, metav1.ListOptions{}, func(raw runtime.Object) error {
		object, err := meta.Accessor(raw)
		if err != nil {
			return err
		}
		listed.Insert(t.resource.Key(object.GetNamespace(), object.GetName()))
		store.Put(t.resource, raw, time.Time{})
		return nil
	})
	if err != nil {
		return "", err
	}
	store.Sweep(t.scope(), listed.Has)
	return version, nil
}
