// Package diagnose finds out why a subject is stuck.
//
// It is a pure function of a view, a subject and a time: it has no client and no clock, and does no I/O.
// registry.go ranks the checks, whose families are under checks/, and pipeline.go lists the stages that their findings pass.
package diagnose

import (
	"slices"
	"time"

	"github.com/whystuck/whystuck/api/v1alpha1"
	"github.com/whystuck/whystuck/internal/cluster"
	"github.com/whystuck/whystuck/internal/cluster/kinds"
	"github.com/whystuck/whystuck/internal/cluster/model"
	"github.com/whystuck/whystuck/internal/diagnose/framework"
	"github.com/whystuck/whystuck/internal/observe"
	"github.com/whystuck/whystuck/internal/rules"
)

// Options say what counts as stuck, and after how long.
type Options struct {
	// Grace is for a reported error or a proven impossibility.
	Grace time.Duration
	// Patience is for slowness, silence, and what might be meant.
	Patience time.Duration
	// Awaited is for a workload that someone is waiting for. It is its own subject, even as one run of a CronJob,
	// and no annotation silences it.
	Awaited bool
	// Logs has those that have been read. It is nil where nothing reads the logs that a verdict needs.
	Logs *observe.Cache
	// Rules recognise messages. Nil is the built-in ones.
	Rules *rules.Set
	// Eager asks for them even for a fault that does not count yet.
	Eager bool
	// ConfigMaps has what is known of those. It is nil where none may be read, as in the controller.
	ConfigMaps observe.ConfigAnswers
	// IgnoredReasons are never reported, of any subject.
	IgnoredReasons []v1alpha1.Reason
	// CopyLabels are taken from the subject, or else its namespace, to its Diagnoses.
	CopyLabels []string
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
	Health   Health
	// Results has at most one for each reason, and includes those that do not count yet.
	Results []Result
	// Suspected are errors that nothing confirms. A Tracer moves to Results those that another subject's fault explains.
	Suspected []Result
	// Unproven are the reasons whose absence shows nothing, as that of a failed call from a log that is silent.
	Unproven []v1alpha1.Reason
	// Needs would tell more. The subject should be judged again once they are read.
	Needs []observe.LogRequest
	// NeedsSentAt is set by whoever reads those logs, to when the last was asked of its node. That is the present while one
	// waits its turn.
	NeedsSentAt time.Time
	// ConfigNeeds are Needs for ConfigMaps. There are none without Options.ConfigMaps.
	ConfigNeeds []observe.ConfigRequest
	// RequeueAt is when the verdict may change by the passing of time alone, or zero.
	RequeueAt time.Time
	// Read and Unread are the scopes that judgement asked for.
	Read, Unread []model.Scope
	// Interrupted is set if any of Unread is so because of an outage.
	Interrupted bool
	// Terminating is set if the subject or its namespace is being deleted.
	Terminating bool
	// Ignored are the reasons that an annotation or the rules silence.
	Ignored []v1alpha1.Reason
	// IgnoredBy are the objects whose annotation hides a fault that the subject has now.
	IgnoredBy []v1alpha1.Ref
	// Doubts say why it may be stuck although there is no result.
	Doubts []string
	// AnnotationErrors are about malformed annotations.
	AnnotationErrors []v1alpha1.Fact
}

// Judge explains one subject. The view should be fresh, so that the verdict lists only what this subject needed.
func Judge(view *cluster.View, key model.Key, now time.Time, options Options) Verdict {
	c := framework.NewContext(view, key, now)
	var verdict Verdict
	verdict.Subject, verdict.Standing = identify(c, key, options.Awaited)
	if verdict.Standing == Judged {
		c.Subject, c.Grace, c.Patience = verdict.Subject.Ref, options.Grace, options.Patience
		c.Logs, c.Rules, c.Eager, c.Awaited = options.Logs, options.Rules, options.Eager, options.Awaited
		c.ConfigMaps = options.ConfigMaps
		verdict.Terminating = c.Terminating()
		runStages(c, &verdict, options)
	}
	verdict.RequeueAt, verdict.Needs, verdict.Doubts = c.RequeueAt(), c.Needs(), c.Doubts()
	verdict.ConfigNeeds, verdict.Unproven = c.ConfigNeeds(), c.Unproven()
	verdict.Read, verdict.Unread = view.Consulted()
	verdict.Interrupted = slices.ContainsFunc(verdict.Unread, view.Interrupted)
	return verdict
}

func identify(c *framework.Context, key model.Key, awaited bool) (cluster.Subject, Standing) {
	var subject cluster.Subject
	switch {
	case c.Object != nil && awaited:
		subject = cluster.Subject{Ref: model.RefTo(c.Object), UID: c.Object.GetUID()}
	case c.Object != nil:
		subject = c.View.SubjectOf(c.Object)
	case len(c.Pods) > 0:
		subject = c.View.SubjectOf(c.Pods[0])
	case len(c.Workloads) > 0:
		subject = c.View.SubjectOf(c.Workloads[0])
	}
	switch {
	case !inSight(c, key):
		return subject, Blind
	case subject.Key() != key:
		return cluster.Subject{}, Gone
	default:
		return subject, Judged
	}
}

// inSight reports whether enough can be read to judge a subject. Pods can be judged without their owners, as when
// they are all that was saved, but not while those are stale.
func inSight(c *framework.Context, key model.Key) bool {
	view, pods := c.View, kinds.Pods.Scope(key.Namespace)
	setsFail := func() bool { return view.Failing(kinds.ReplicaSets.Scope(key.Namespace)) }
	switch kind := key.GroupKind; {
	case kinds.IsCustom(kind) && c.Object != nil && len(c.Pods)+len(c.Workloads) == 0:
		return true
	case kinds.IsCustom(kind):
		return view.HasSynced(pods) && !setsFail() && !view.Interrupted(key.Scope)
	case kinds.Deployments.Is(kind):
		return view.HasSynced(pods) && !setsFail() && !view.Failing(key.Scope)
	case kinds.CronJobs.Is(kind):
		return view.HasSynced(pods) && !view.Failing(kinds.Jobs.Scope(key.Namespace)) && !view.Failing(key.Scope)
	case kinds.Jobs.Is(kind) && c.Workload != nil && c.Workload.Finished() && !view.Failing(pods):
		return true // its own status tells how it ended
	case kinds.IsWorkload(kind):
		return view.HasSynced(pods) && !view.Failing(key.Scope)
	default:
		return view.HasSynced(key.Scope)
	}
}
