package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	coordinationconfig "k8s.io/client-go/applyconfigurations/coordination/v1"
	toolscache "k8s.io/client-go/tools/cache"
	"sigs.k8s.io/controller-runtime/pkg/cache"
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
	// grace is the controller's, and flags are any more that it is given.
	grace time.Duration
	flags []string
	// receiver is the URL of an Alertmanager.
	receiver string
	// crashes and failing map the name of an app to the error in its log: one that ends it, or one that it serves on with.
	crashes, failing sync.Map
	quiet            quietLog
	// bareList is how long it takes merely to list the cluster.
	bareList time.Duration
	// published maps the name of each subject to its sighting.
	published sync.Map
	// lastWrite is when a Diagnosis last changed.
	lastWrite atomic.Pointer[time.Time]
}

type sighting struct {
	at       time.Time
	severity v1alpha1.Severity
	effect   bool
}

type step func(*bench, context.Context) error

// measure runs steps against an API server of their own. The first fills it.
func measure(ctx context.Context, steps ...step) error {
	box, err := sandbox.Start()
	if err != nil {
		return err
	}
	defer box.Stop()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	b := &bench{Sandbox: box, grace: defaultGrace}
	if b.proxy, err = box.NewProxy(""); err != nil {
		return err
	}
	defer b.proxy.Close()
	b.proxy.ServeLogs(b.logOf)
	receiver := newReceiver()
	defer receiver.Close()
	b.receiver = receiver.URL
	if err := errors.Join(b.writeRules(usual), b.watchDiagnoses(ctx)); err != nil {
		return err
	}
	go b.renewLeases(ctx)
	for _, step := range steps {
		if err := step(b, ctx); err != nil {
			return err
		}
	}
	return nil
}

// renewLeases stands in for the scheduler and the controller manager, at their own pace.
func (b *bench) renewLeases(ctx context.Context) {
	for pause(ctx, 2*time.Second) == nil {
		for _, name := range []string{"kube-scheduler", "kube-controller-manager"} {
			spec := coordinationconfig.LeaseSpec().WithHolderIdentity("bench").WithLeaseDurationSeconds(15).WithRenewTime(metav1.NowMicro())
			_ = b.Client.Apply(ctx, coordinationconfig.Lease(name, metav1.NamespaceSystem).WithSpec(spec), client.FieldOwner("bench")) // the next turn makes up for it
		}
	}
}

func ordinaryDay(pods int) step {
	return func(b *bench, ctx context.Context) error {
		cluster := synthetic.Cluster{Pods: pods}
		b.healthy = cluster.Apps()[:len(cluster.Apps())-synthetic.Stuck]
		fmt.Printf("\n%d pods, %d Deployments with their Services, %d nodes, %d Deployments stuck\n", pods, len(cluster.Apps()), len(cluster.Nodes()), synthetic.Stuck)
		return b.fill(ctx, cluster.Namespaces(), cluster.Nodes(), cluster.Apps())
	}
}

func each[T any](ctx context.Context, items []T, do func(context.Context, T) error) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(writers)
	for _, item := range items {
		group.Go(func() error { return do(ctx, item) })
	}
	return group.Wait()
}

func (b *bench) fill(ctx context.Context, namespaces []string, nodes []*corev1.Node, apps []synthetic.App) error {
	if err := each(ctx, namespaces, b.AddNamespace); err != nil {
		return err
	}
	if err := each(ctx, nodes, b.AddNode); err != nil {
		return err
	}
	if err := each(ctx, apps, b.addApp); err != nil {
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

// watchDiagnoses uses an informer, since a busy API server ends watches.
func (b *bench) watchDiagnoses(ctx context.Context) error {
	informers, err := cache.New(b.Config, cache.Options{Scheme: b.Client.Scheme()})
	if err != nil {
		return err
	}
	informer, err := informers.GetInformer(ctx, &v1alpha1.Diagnosis{})
	if err != nil {
		return err
	}
	_, err = informer.AddEventHandler(toolscache.ResourceEventHandlerFuncs{
		AddFunc: func(object any) {
			diagnosis := object.(*v1alpha1.Diagnosis)
			b.lastWrite.Store(new(time.Now()))
			b.published.LoadOrStore(diagnosis.Spec.Subject.Name, sighting{time.Now(), diagnosis.Status.Severity, diagnosis.Status.CausedBy != nil})
		},
		UpdateFunc: func(_, _ any) { b.lastWrite.Store(new(time.Now())) },
	})
	go func() { _ = informers.Start(ctx) }() // if it fails, so does the step that waits
	return err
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

// awaitCalm returns once the controller has made the writes that it puts off in a rush.
func (b *bench) awaitCalm(ctx context.Context) error {
	const calm = 70 * time.Second
	return until(ctx, func() bool { return time.Since(*b.lastWrite.Load()) > calm })
}
