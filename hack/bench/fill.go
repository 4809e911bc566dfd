package main

import (
	"context"
	"encoding/json"
	"fmt"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/watch"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/whystuck/whystuck/api/v1alpha1"
	"github.com/whystuck/whystuck/test/sandbox"
	"github.com/whystuck/whystuck/test/synthetic"
)

const writers = 16

// bench is one filled API server. No scheduler or controller manager runs, so it changes only when told to.
type bench struct {
	*sandbox.Sandbox
	// healthy are the apps that no step has broken yet.
	healthy    []synthetic.App
	proxy      *sandbox.Proxy
	controller *process
	// published maps the name of each subject to its sighting.
	published sync.Map
}

type sighting struct {
	at       time.Time
	severity v1alpha1.Severity
}

func measure(ctx context.Context, pods int, steps ...func(*bench, context.Context) error) error {
	box, err := sandbox.Start()
	if err != nil {
		return err
	}
	defer box.Stop()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	cluster := synthetic.Cluster{Pods: pods}
	b := &bench{Sandbox: box, healthy: cluster.Apps()[:len(cluster.Apps())-synthetic.Stuck]}
	if b.proxy, err = box.NewProxy(""); err != nil {
		return err
	}
	defer b.proxy.Close()
	fmt.Printf("\n%d pods, %d Deployments with their Services, %d nodes, %d Deployments stuck\n", pods, len(cluster.Apps()), len(cluster.Nodes()), synthetic.Stuck)
	if err := b.fill(ctx, cluster); err != nil {
		return err
	}
	if err := b.watchDiagnoses(ctx); err != nil {
		return err
	}
	for _, step := range steps {
		if err := step(b, ctx); err != nil {
			return err
		}
	}
	return nil
}

func each[T any](ctx context.Context, items []T, do func(context.Context, T) error) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(writers)
	for _, item := range items {
		group.Go(func() error { return do(ctx, item) })
	}
	return group.Wait()
}

func (b *bench) fill(ctx context.Context, cluster synthetic.Cluster) error {
	if err := each(ctx, cluster.Namespaces(), b.AddNamespace); err != nil {
		return err
	}
	if err := each(ctx, cluster.Nodes(), b.AddNode); err != nil {
		return err
	}
	if err := each(ctx, cluster.Apps(), b.addApp); err != nil {
		return err
	}
	pod, err := b.pod(ctx, b.healthy[0], 0)
	if err != nil {
		return err
	}
	encoded, err := json.Marshal(pod)
	report("One pod as JSON", "%.1f KB", float64(len(encoded))/1000)
	return err
}

func (b *bench) addApp(ctx context.Context, app synthetic.App) error {
	deployment := app.Deployment()
	if err := b.createWithStatus(ctx, deployment); err != nil {
		return err
	}
	set := app.ReplicaSet(deployment)
	if err := b.createWithStatus(ctx, set); err != nil {
		return err
	}
	for replica := range app.Replicas {
		if err := b.createWithStatus(ctx, app.Pod(set, replica)); err != nil {
			return err
		}
	}
	if err := b.Client.Create(ctx, app.Service()); err != nil {
		return err
	}
	return b.Client.Create(ctx, app.EndpointSlice())
}

func (b *bench) createWithStatus(ctx context.Context, object client.Object) error {
	withStatus, _ := object.DeepCopyObject().(client.Object)
	if err := b.Client.Create(ctx, object); err != nil {
		return err
	}
	withStatus.SetUID(object.GetUID())
	withStatus.SetResourceVersion(object.GetResourceVersion())
	return b.Client.Status().Update(ctx, withStatus, client.FieldOwner("kubelet"))
}

func (b *bench) pod(ctx context.Context, app synthetic.App, replica int) (*corev1.Pod, error) {
	pod := &corev1.Pod{}
	return pod, b.Client.Get(ctx, client.ObjectKey{Namespace: app.Namespace, Name: app.PodName(replica)}, pod)
}

func (b *bench) watchDiagnoses(ctx context.Context) error {
	stream, err := b.Client.Watch(ctx, &v1alpha1.DiagnosisList{})
	if err != nil {
		return err
	}
	go func() {
		for event := range stream.ResultChan() {
			if diagnosis, ok := event.Object.(*v1alpha1.Diagnosis); ok && event.Type == watch.Added {
				b.published.LoadOrStore(diagnosis.Spec.Subject.Name, sighting{time.Now(), diagnosis.Status.Severity})
			}
		}
	}()
	return nil
}

// await returns when each of some subjects was published.
func (b *bench) await(ctx context.Context, names []string) ([]sighting, error) {
	var sightings []sighting
	err := until(ctx, func() bool {
		for _, name := range names[len(sightings):] {
			value, _ := b.published.Load(name)
			seen, ok := value.(sighting)
			if !ok {
				return false
			}
			sightings = append(sightings, seen)
		}
		return true
	})
	return sightings, err
}
