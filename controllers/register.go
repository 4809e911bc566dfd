package controllers

import (
	"context"
	"time"

	"github.com/go-logr/logr"
	"k8s.io/apimachinery/pkg/util/wait"
	toolscache "k8s.io/client-go/tools/cache"
	"k8s.io/client-go/util/workqueue"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	"sigs.k8s.io/controller-runtime/pkg/controller/priorityqueue"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/source"

	"github.com/whystuck/whystuck/api/v1alpha1"
	"github.com/whystuck/whystuck/internal/cluster/model"
	"github.com/whystuck/whystuck/internal/publish"
)

const (
	workers    = 8
	firstRetry = 100 * time.Millisecond
	lastRetry  = 10 * time.Second
)

type queue = workqueue.TypedRateLimitingInterface[model.Key]

// register adds the controller, whose work begins when this process leads and the view has synced.
func (r *reconciler) register(mgr manager.Manager, synced <-chan struct{}, homes []string) error {
	log := mgr.GetLogger()
	c, err := controller.NewTyped("subject", mgr, controller.TypedOptions[model.Key]{
		Reconciler: r, MaxConcurrentReconciles: workers, SkipNameValidation: new(true), UsePriorityQueue: new(true),
		RateLimiter: workqueue.NewTypedItemExponentialFailureRateLimiter[model.Key](firstRetry, lastRetry),
		LogConstructor: func(key *model.Key) logr.Logger {
			if key == nil {
				return log
			}
			return log.WithValues("subject", key.String())
		},
	})
	if err != nil {
		return err
	}
	return c.Watch(source.TypedFunc[model.Key](func(ctx context.Context, q queue) error {
		go func() {
			if err := r.takeOver(ctx, mgr, q, synced, homes); err != nil && ctx.Err() == nil {
				log.Error(err, "Cannot take over")
			}
		}()
		return nil
	}))
}

// takeOver reads the stored Diagnoses afresh, since another leader may have just written them.
func (r *reconciler) takeOver(ctx context.Context, mgr manager.Manager, q queue, synced <-chan struct{}, homes []string) error {
	select {
	case <-synced:
	case <-ctx.Done():
		return nil
	}
	if err := wait.PollUntilContextCancel(ctx, time.Second, true, func(ctx context.Context) (bool, error) {
		err := r.publisher.Load(ctx, homes, r.clock.Now())
		if err != nil && ctx.Err() == nil {
			mgr.GetLogger().Error(err, "Cannot read the stored Diagnoses; retrying")
		}
		return err == nil, nil
	}); err != nil {
		return err
	}
	r.handler.lead(q.(priorityqueue.PriorityQueue[model.Key]))
	r.metrics.leading.Store(true)
	mgr.GetLogger().Info("The view has synced, and publishing begins")

	return r.watchDiagnoses(ctx, mgr)
}

// watchDiagnoses has a subject published again when someone changes or deletes its Diagnosis.
func (r *reconciler) watchDiagnoses(ctx context.Context, mgr manager.Manager) error {
	informer, err := mgr.GetCache().GetInformer(ctx, &v1alpha1.Diagnosis{}, cache.BlockUntilSynced(false))
	if err != nil {
		return err
	}
	watched := func(object any, deleted bool) {
		if tombstone, missed := object.(toolscache.DeletedFinalStateUnknown); missed {
			object = tombstone.Obj
		}
		r.publisher.Watched(object.(*publish.Stub), deleted)
	}
	_, err = informer.AddEventHandler(toolscache.ResourceEventHandlerFuncs{
		AddFunc:    func(object any) { watched(object, false) },
		UpdateFunc: func(_, object any) { watched(object, false) },
		DeleteFunc: func(object any) { watched(object, true) },
	})
	return err
}

// keepStubs is the transform of the cache. The publisher has the Diagnoses themselves.
func keepStubs(publisher *publish.Publisher) toolscache.TransformFunc {
	strip := cache.TransformStripManagedFields()
	return func(object any) (any, error) {
		if diagnosis, whole := object.(*v1alpha1.Diagnosis); whole {
			return publisher.StubOf(diagnosis), nil
		}
		return strip(object)
	}
}
