package controllers

import (
	"context"
	"time"

	"github.com/go-logr/logr"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	toolscache "k8s.io/client-go/tools/cache"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/manager"

	"github.com/whystuck/whystuck/api/v1alpha1"
	"github.com/whystuck/whystuck/internal/incident"
	"github.com/whystuck/whystuck/internal/recent"
)

func newKeeper(tracker *incident.Tracker, archive incident.Archive, handler *eventHandler, options Options, log logr.Logger) *incident.Keeper {
	const margin = 10 * time.Second
	return incident.NewKeeper(tracker, archive, incident.Options{
		Namespace: options.Namespace, WatchNamespaces: options.WatchNamespaces, History: options.History,
		Rejudged: 2*options.Grace + margin, Receivers: options.Receivers.Names(),
		Changes: func(diagnoses []*v1alpha1.Diagnosis, began time.Time) []recent.Change {
			view := handler.store.View()
			return recent.WithoutInstall(view, recent.Around(view, handler.journal, diagnoses, began), diagnoses[0].Spec.Subject)
		},
	}, handler.clock, log)
}

func incidentMetadata() *metav1.PartialObjectMetadata {
	return &metav1.PartialObjectMetadata{TypeMeta: metav1.TypeMeta{APIVersion: v1alpha1.GroupVersion.String(), Kind: "Incident"}}
}

// watchIncidents tells the leader's Keeper of test pages, and of Incidents that are deleted by hand.
func watchIncidents(mgr manager.Manager, reader client.Reader, keeper *incident.Keeper) manager.RunnableFunc {
	return func(ctx context.Context) error {
		informer, err := mgr.GetCache().GetInformer(ctx, incidentMetadata(), cache.BlockUntilSynced(false))
		if err != nil {
			return err
		}
		_, err = informer.AddEventHandler(toolscache.ResourceEventHandlerFuncs{
			AddFunc: func(object any) {
				added, whole := object.(*metav1.PartialObjectMetadata), &v1alpha1.Incident{}
				if !incident.IsTest(added) {
					return
				}
				if err := reader.Get(ctx, client.ObjectKeyFromObject(added), whole); err != nil {
					mgr.GetLogger().Error(err, "Cannot read a test page")
					return
				}
				keeper.Test(whole)
			},
			DeleteFunc: func(object any) {
				if name, err := toolscache.DeletionHandlingObjectToName(object); err == nil {
					keeper.Deleted(name.Name)
				}
			},
		})
		return err
	}
}
