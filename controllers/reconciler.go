// Package controllers decides which change wakes which subject, and when to look again. It holds no judgement.
//
// There is one controller. It watches Pods, Deployments and the other workloads, Services, EndpointSlices, Nodes,
// Events and the rest of the catalogue in internal/cluster; rbac.go names them all. What it reconciles is a subject:
// the thing that a person manages. affected.go maps a changed object to subjects, as For, Owns and Watches would.
package controllers

import (
	"context"
	"slices"
	"sync"
	"time"

	"k8s.io/utils/clock"
	"sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/whystuck/whystuck/api/v1alpha1"
	"github.com/whystuck/whystuck/internal/cluster"
	"github.com/whystuck/whystuck/internal/cluster/model"
	"github.com/whystuck/whystuck/internal/diagnose"
	"github.com/whystuck/whystuck/internal/publish"
	"github.com/whystuck/whystuck/internal/times"
)

// The priorities of the queue.
const (
	ordinary = 0
	deferred = -1
	effects  = -2
	// routine is for reminders and new wording, which come due for a whole outage at once.
	routine = -3
)

// JudgeFunc is the signature of diagnose.Trace.
type JudgeFunc func(*cluster.View, model.Key, time.Time, diagnose.Options) diagnose.Verdict

// reconciler judges one subject, of whatever kind, and hands the verdict to the publisher.
type reconciler struct {
	store     *cluster.Store
	judge     JudgeFunc
	options   diagnose.Options
	publisher *publish.Publisher
	handler   *eventHandler
	clock     clock.PassiveClock
	metrics   *viewMetrics

	// deprioritized holds the subjects that have let more urgent ones go first.
	deprioritized sync.Map
}

// Reconcile implements reconcile.TypedReconciler.
func (r *reconciler) Reconcile(ctx context.Context, key model.Key) (reconcile.Result, error) {
	now, view, round := r.clock.Now(), r.store.View(), r.handler.readers.currentRound()
	verdict := r.judge(view, key, now, r.options)
	verdict.NeedsSentAt = r.handler.sampler.request(ctx, verdict.Needs)
	r.handler.sampler.judged(key, verdict)
	var dependencies []cluster.DependencyKey
	if mayChange(verdict) || r.publisher.Remembers(key) {
		dependencies = view.DependencyKeys()
	}
	if outdated := r.handler.readers.remember(key, dependencies, round); outdated {
		r.handler.wake(deferred, 0, key)
	}
	for _, problem := range r.metrics.noteAnnotationErrors(key, verdict.AnnotationErrors) {
		log.FromContext(ctx).Info("Malformed annotation", "object", problem.Object.String(), "problem", problem.Message)
	}

	if _, waited := r.deprioritized.LoadAndDelete(key); !waited {
		if later, gives := deprioritize(verdict, now, r.publisher.Saturated()); gives {
			r.deprioritized.Store(key, true)
			return later, nil
		}
	}
	next, err := r.publisher.Publish(ctx, key, verdict, now)
	if err != nil {
		return reconcile.Result{Priority: new(ordinary)}, err
	}
	next = times.Sooner(next, verdict.RequeueAt)
	if next.IsZero() {
		return reconcile.Result{}, nil
	}
	priority := ordinary
	switch {
	case r.publisher.IsRoutine(key):
		priority = routine
	case areEffects(verdict.Results): // which need not even be judged again before the causes are out
		priority = effects
	}
	return reconcile.Result{RequeueAfter: max(next.Sub(r.clock.Now()), time.Millisecond), Priority: &priority}, nil
}

// mayChange reports whether a verdict can be changed by anything that it read, and not only by the subject's own
// objects. A namespace that waits for its pods has no result, and is in no other way tied to them.
func mayChange(verdict diagnose.Verdict) bool {
	return len(verdict.Results)+len(verdict.Suspected) > 0 || len(verdict.Ignored) > 0 || len(verdict.AnnotationErrors) > 0 || verdict.Terminating || verdict.Interrupted
}

// rootsLead is the start that a root is given on what it holds up, which comes due at the same moment.
const rootsLead = 200 * time.Millisecond

// deprioritize orders what there is to publish: Critical causes, then other causes if writes are saturated, then effects.
func deprioritize(verdict diagnose.Verdict, now time.Time, saturated bool) (later reconcile.Result, gives bool) {
	due := slices.DeleteFunc(slices.Clone(verdict.Results), func(r diagnose.Result) bool { return !r.Firing(now) })
	switch {
	case len(due) == 0:
		return later, false
	case areEffects(due):
		return reconcile.Result{RequeueAfter: rootsLead, Priority: new(effects)}, true
	default:
		critical := slices.ContainsFunc(due, func(r diagnose.Result) bool { return r.Diagnosis.Status.Severity == v1alpha1.Critical })
		return reconcile.Result{RequeueAfter: time.Millisecond, Priority: new(deferred)}, saturated && !critical
	}
}

// areEffects reports whether there are results, and each is held up by another subject.
func areEffects(results []diagnose.Result) bool {
	return len(results) > 0 && !slices.ContainsFunc(results, func(r diagnose.Result) bool { return r.Via == nil })
}
