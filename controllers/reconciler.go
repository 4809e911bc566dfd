// Package controllers decides which change wakes which subject, and when to look again. It holds no judgement.
package controllers

import (
	"context"
	"slices"
	"sync"
	"time"

	"sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/whystuck/whystuck/api/v1alpha1"
	"github.com/whystuck/whystuck/internal/cluster"
	"github.com/whystuck/whystuck/internal/diagnose"
	"github.com/whystuck/whystuck/internal/publish"
)

// The priorities of the queue.
const (
	ordinary = 0
	deferred = -1
)

// JudgeFunc is the signature of diagnose.Judge.
type JudgeFunc func(*cluster.View, cluster.Key, time.Time, diagnose.Options) diagnose.Verdict

// reconciler judges one subject, of whatever kind, and hands the verdict to the publisher.
type reconciler struct {
	store     *cluster.Store
	judge     JudgeFunc
	options   diagnose.Options
	publisher *publish.Publisher
	waker     *waker
	metrics   *viewMetrics

	// gaveWay holds the subjects that have let the Critical ones go first.
	gaveWay sync.Map
}

// Reconcile implements reconcile.TypedReconciler.
func (r *reconciler) Reconcile(ctx context.Context, key cluster.Key) (reconcile.Result, error) {
	now := time.Now()
	var verdict diagnose.Verdict
	r.store.Read(func(view *cluster.View) { verdict = r.judge(view, key, now, r.options) })
	r.waker.remember(key, verdict)
	for _, complaint := range r.metrics.noteComplaints(key, verdict.Complaints) {
		log.FromContext(ctx).Info("Malformed annotation", "object", complaint.Object.String(), "problem", complaint.Message)
	}

	if _, waited := r.gaveWay.LoadAndDelete(key); !waited && r.publisher.Busy() && canWait(verdict, now) {
		r.gaveWay.Store(key, true)
		return reconcile.Result{RequeueAfter: time.Millisecond, Priority: new(deferred)}, nil
	}
	next, err := r.publisher.Publish(ctx, key, verdict, now)
	if err != nil {
		return reconcile.Result{Priority: new(ordinary)}, err
	}
	if next.IsZero() || !verdict.LookAgain.IsZero() && verdict.LookAgain.Before(next) {
		next = verdict.LookAgain
	}
	if next.IsZero() {
		return reconcile.Result{}, nil
	}
	return reconcile.Result{RequeueAfter: max(time.Until(next), time.Millisecond), Priority: new(ordinary)}, nil
}

// canWait reports whether a verdict has something to publish, and nothing Critical.
func canWait(verdict diagnose.Verdict, now time.Time) bool {
	due := slices.DeleteFunc(slices.Clone(verdict.Results), func(r diagnose.Result) bool { return !r.Counts(now) })
	return len(due) > 0 && !slices.ContainsFunc(due, func(r diagnose.Result) bool { return r.Diagnosis.Status.Severity == v1alpha1.Critical })
}
