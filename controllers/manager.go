package controllers

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"time"

	"github.com/go-logr/logr"
	"github.com/prometheus/client_golang/prometheus"
	authorizationv1 "k8s.io/api/authorization/v1"
	eventsv1 "k8s.io/api/events/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/rest"
	"k8s.io/utils/clock"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/healthz"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/metrics"
	metricsserver "sigs.k8s.io/controller-runtime/pkg/metrics/server"

	"github.com/whystuck/whystuck/api/v1alpha1"
	"github.com/whystuck/whystuck/internal/cluster"
	"github.com/whystuck/whystuck/internal/cluster/model"
	"github.com/whystuck/whystuck/internal/diagnose"
	"github.com/whystuck/whystuck/internal/incident"
	"github.com/whystuck/whystuck/internal/notify"
	"github.com/whystuck/whystuck/internal/observe"
	"github.com/whystuck/whystuck/internal/publish"
	"github.com/whystuck/whystuck/internal/recent"
	"github.com/whystuck/whystuck/internal/source/live"
)

// A standby takes over within leaseDuration and two leaseRetry periods.
const (
	leaseName     = "whystuck"
	leaseDuration = 12 * time.Second
	leaseDeadline = 9 * time.Second
	leaseRetry    = 2 * time.Second

	writeTimeout = 30 * time.Second
	logTimeout   = 10 * time.Second
)

// Options configure Run.
type Options struct {
	publish.Policy
	ReadLogs                     bool
	LeaderElect                  bool
	MetricsAddress, ProbeAddress string
	// AwaitServer is how long to keep trying an API server that does not answer at the start.
	AwaitServer time.Duration
	// History is how long a Resolved Incident is kept.
	History   time.Duration
	Receivers notify.Receivers
	// Judge is diagnose.Trace if it is nil.
	Judge JudgeFunc
}

// Run watches a cluster and publishes Diagnoses until the context ends.
func Run(ctx context.Context, config *rest.Config, options Options, log logr.Logger) error {
	if err := limitMemory(); err != nil {
		return err
	}
	config = rest.CopyConfig(config)
	config.QPS = -1                  // the publisher keeps the pace
	config.DisableCompression = true // the server is near, and its processor is dearer than the network
	store := cluster.NewStore(cluster.KeepLabels(options.CopyLabels), cluster.RuledBy(options.Rules))
	api, err := connect(ctx, config, options.AwaitServer, store, log)
	if err != nil {
		return err
	}
	scheme, mapper, err := writtenKinds()
	if err != nil {
		return err
	}
	writeConfig := rest.CopyConfig(config)
	writeConfig.Timeout = writeTimeout
	writer, err := client.New(writeConfig, client.Options{Scheme: scheme, Mapper: mapper, FieldOwner: v1alpha1.ReportingController})
	if err != nil {
		return err
	}
	homes, err := preflight(ctx, writer, options)
	if err != nil {
		return err
	}

	realTime := clock.RealClock{}
	handler := &eventHandler{store: store, clock: realTime, namespaces: options.WatchNamespaces, expiries: map[model.Key]clock.Timer{}, journal: recent.NewJournal()}
	wake := func(key model.Key) { handler.wake(ordinary, settle, key) }
	incidents := incident.NewTracker(options.CopyLabels)
	publisher := publish.New(writer, options.Policy, incidents, wake)
	handler.remembered = publisher.Subjects
	mgr, err := newManager(config, scheme, mapper, cacheOptions(homes, options.Namespace, publisher), options, log)
	if err != nil {
		return err
	}
	if options.ReadLogs {
		logs := observe.NewCollector(store, observe.Options{
			Source: reportingDenial(api.Log, log), Rules: options.Rules, Timeout: logTimeout, Pace: observe.APIPace(), Now: realTime.Now, OnRead: handler.logRead, OnSample: handler.sampled,
		})
		options.Logs, handler.sampler = logs.Cache(), newSampler(store, logs, options.Grace)
		if err := errors.Join(mgr.Add(logs), mgr.Add(handler.sampler)); err != nil {
			return err
		}
	}
	r := &reconciler{
		store: store, judge: options.Judge, options: options.Options, publisher: publisher, handler: handler, clock: realTime,
		metrics: &viewMetrics{store: store, annotationErrors: map[model.Key][]v1alpha1.Fact{}},
	}
	if r.judge == nil {
		r.judge = diagnose.Trace
	}
	keeper := newKeeper(incidents, publisher.Archive(), handler, options, log)
	notifier := notify.New(keeper, options.Receivers, realTime, log)
	for _, collector := range []prometheus.Collector{publisher.Metrics(), r.metrics, notifier.Metrics()} {
		if err := metrics.Registry.Register(collector); err != nil {
			return err
		}
		defer metrics.Registry.Unregister(collector)
	}
	watcher := api.NewWatcher(store, options.WatchNamespaces, r.handler, log)
	if err := errors.Join(
		mgr.Add(watcher),
		mgr.Add(keeper),
		mgr.Add(watchIncidents(mgr, writer, keeper)),
		mgr.Add(notifier),
		mgr.AddHealthzCheck("ping", healthz.Ping),
		mgr.AddReadyzCheck("view", synced(watcher, store)),
		r.register(mgr, watcher.Synced(), homes),
	); err != nil {
		return err
	}
	go collectorPace.Keep(ctx)
	return mgr.Start(ctx)
}

// cacheOptions are for the manager's cache, which holds only stubs of Diagnoses, and the metadata of Incidents.
func cacheOptions(homes []string, own string, publisher *publish.Publisher) cache.Options {
	cached := cache.Options{DefaultNamespaces: map[string]cache.Config{}, DefaultTransform: keepStubs(publisher), SyncPeriod: new(time.Duration(0))}
	for _, namespace := range homes {
		cached.DefaultNamespaces[namespace] = cache.Config{}
	}
	cached.ByObject = map[client.Object]cache.ByObject{incidentMetadata(): {Namespaces: map[string]cache.Config{own: {}}}}
	return cached
}

func newManager(config *rest.Config, scheme *runtime.Scheme, mapper meta.RESTMapper, cached cache.Options, options Options, log logr.Logger) (manager.Manager, error) {
	return manager.New(config, manager.Options{
		Scheme: scheme, Logger: log, Cache: cached,
		MapperProvider:         func(*rest.Config, *http.Client) (meta.RESTMapper, error) { return mapper, nil },
		Metrics:                metricsserver.Options{BindAddress: cmp.Or(options.MetricsAddress, "0")},
		HealthProbeBindAddress: options.ProbeAddress,
		LeaderElection:         options.LeaderElect, LeaderElectionID: leaseName, LeaderElectionNamespace: options.Namespace,
		LeaderElectionReleaseOnCancel: true,
		LeaseDuration:                 new(leaseDuration), RenewDeadline: new(leaseDeadline), RetryPeriod: new(leaseRetry),
	})
}

// writtenKinds needs no discovery, which a broken aggregated API or a reinstalled CRD would upset.
func writtenKinds() (*runtime.Scheme, meta.RESTMapper, error) {
	scheme, mapper := runtime.NewScheme(), meta.NewDefaultRESTMapper(nil)
	version := v1alpha1.GroupVersion
	mapper.AddSpecific(version.WithKind("Diagnosis"), version.WithResource("diagnoses"), version.WithResource("diagnosis"), meta.RESTScopeNamespace)
	mapper.Add(version.WithKind("Incident"), meta.RESTScopeNamespace)
	mapper.Add(eventsv1.SchemeGroupVersion.WithKind("Event"), meta.RESTScopeNamespace)
	mapper.Add(authorizationv1.SchemeGroupVersion.WithKind("SelfSubjectAccessReview"), meta.RESTScopeRoot)
	return scheme, mapper, errors.Join(v1alpha1.AddToScheme(scheme), eventsv1.AddToScheme(scheme), authorizationv1.AddToScheme(scheme))
}

func synced(watcher *live.Watcher, store *cluster.Store) healthz.Checker {
	return func(*http.Request) error {
		select {
		case <-watcher.Synced():
			if seeing(store) {
				return nil
			}
		default:
		}
		return errors.New("the view has not synced")
	}
}
