// Package diagnose finds out why a subject is stuck.
//
// It is a pure function of a view, a subject and a time: it has no client and no clock, and does no I/O.
// Each family of reasons has a package below this one, and checks.go ranks them.
package diagnose

import (
	"maps"
	"slices"
	"time"

	"github.com/whystuck/whystuck/api/v1alpha1"
	"github.com/whystuck/whystuck/internal/cluster"
	"github.com/whystuck/whystuck/internal/diagnose/check"
)

// Options say how long a fault must last before it counts.
type Options struct {
	// Grace is for a reported error or a proven impossibility.
	Grace time.Duration
	// Patience is for slowness, silence, and what might be meant.
	Patience time.Duration
	// Awaited is for a workload that someone is waiting for. It is its own subject, even as one run of a CronJob,
	// and no annotation silences it.
	Awaited bool
}

// Standing is whether a subject could be judged.
type Standing int

// The standings.
const (
	Judged Standing = iota
	// Gone means that the subject does not exist, or has become part of another.
	Gone
	// Blind means that the subject or its pods cannot be read.
	Blind
)

// Verdict is all that is known about one subject at one moment.
type Verdict struct {
	Subject  cluster.Subject
	Standing Standing
	// Results has at most one for each reason, and includes those that do not count yet.
	Results []Result
	// LookAgain is when the verdict may change by the passing of time alone, or zero.
	LookAgain time.Time
	// Read and Unread are the scopes that judgement asked for.
	Read, Unread []cluster.Scope
	// Interrupted is set if any of Unread is so because of an outage.
	Interrupted bool
	// Leaving is set if the subject or its namespace is being deleted.
	Leaving bool
	// Ignored are the reasons that an annotation silences.
	Ignored []v1alpha1.Reason
	// Silencers are the objects whose annotation hides a fault that the subject has now.
	Silencers []v1alpha1.Ref
	// Complaints are about malformed annotations.
	Complaints []v1alpha1.Fact
}

// Result is one root cause.
type Result struct {
	// Diagnosis is Active, and lacks only a namespace if the subject's cannot take it.
	Diagnosis *v1alpha1.Diagnosis
	// Due is when it starts to count.
	Due time.Time
	// Heals is set where the fault is expected to end by itself. It never comes due.
	Heals bool
	// The rest are as in check.Finding.
	Crashed    *check.Container
	Recovering bool
	Detail     string
	Once       bool
	YieldsTo   []v1alpha1.Reason
}

// Counts reports whether the fault has lasted long enough.
func (r Result) Counts(now time.Time) bool { return !now.Before(r.Due) }

// Crashing reports whether a container has ended, and has not run for a while since.
func (r Result) Crashing() bool { return r.Crashed != nil && !r.Recovering }

// Judge explains one subject. The view should be fresh, so that the verdict lists only what this subject needed.
func Judge(view *cluster.View, key cluster.Key, now time.Time, options Options) Verdict {
	c := check.Open(view, key, now)
	var verdict Verdict
	verdict.Subject, verdict.Standing = identify(c, key, options.Awaited)
	if verdict.Standing == Judged {
		c.Subject, c.Grace, c.Patience = verdict.Subject.Ref, options.Grace, options.Patience
		verdict.Leaving = c.Leaving()
		if findings := examine(c, &verdict, options.Awaited); len(findings) > 0 {
			verdict.Results = report(c, &verdict, findings)
		}
	}
	verdict.LookAgain = c.LookAgain()
	verdict.Read, verdict.Unread = view.Consulted()
	verdict.Interrupted = slices.ContainsFunc(verdict.Unread, view.Interrupted)
	return verdict
}

func examine(c *check.Case, verdict *Verdict, awaited bool) (findings []*check.Finding) {
	ignoredBy, complaints := readAnnotations(c)
	if awaited {
		clear(ignoredBy)
	}
	verdict.Ignored, verdict.Complaints = slices.Sorted(maps.Keys(ignoredBy)), complaints
	for _, finding := range merge(c, investigate(c)) {
		if silencer, ignored := ignoredBy[finding.Reason]; !ignored {
			c.Reached(finding.Due)
			findings = append(findings, finding)
		} else if !c.Now.Before(finding.Due) {
			verdict.Silencers = append(verdict.Silencers, silencer)
		}
	}
	return findings
}

func identify(c *check.Case, key cluster.Key, awaited bool) (cluster.Subject, Standing) {
	needs := []cluster.Scope{key.Scope}
	stored := cluster.ResourceFor(key.GroupKind) != nil || cluster.IsKubeFed(key.GroupKind)
	if !stored || cluster.IsWorkload(key.GroupKind) {
		needs = []cluster.Scope{cluster.Pods.Scope(key.Namespace)}
	}
	// Pods can be judged without their owners, as when they are all that was saved, but not while those are stale.
	stale := stored && c.View.Failing(key.Scope)
	if key.GroupKind == cluster.Deployments.GroupKind() || !stored {
		stale = stale || c.View.Failing(cluster.ReplicaSets.Scope(key.Namespace))
	} else if key.GroupKind == cluster.CronJobs.GroupKind() {
		stale = stale || c.View.Failing(cluster.Jobs.Scope(key.Namespace))
	}

	var subject cluster.Subject
	switch {
	case c.Object != nil && awaited:
		subject = cluster.Subject{Ref: cluster.RefTo(c.Object), UID: c.Object.GetUID()}
	case c.Object != nil:
		subject = c.View.SubjectOf(c.Object)
	case len(c.Pods) > 0:
		subject = c.View.SubjectOf(c.Pods[0])
	case len(c.Workloads) > 0:
		subject = c.View.SubjectOf(c.Workloads[0])
	}
	switch {
	case cluster.IsKubeFed(key.GroupKind) && c.Object == nil && c.View.Undefined(key.GroupKind):
		return subject, Gone
	case stale || slices.ContainsFunc(needs, func(scope cluster.Scope) bool { return !c.View.Knows(scope) }):
		return subject, Blind
	case subject.Key() != key:
		return cluster.Subject{}, Gone
	default:
		return subject, Judged
	}
}
