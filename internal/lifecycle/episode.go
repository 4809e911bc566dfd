// Package lifecycle decides what becomes of a Diagnosis: when it opens, changes, resolves and is deleted, and which
// Event it owes. It is pure: it has no client and no clock, and changes nothing that it is given.
package lifecycle

import (
	"time"

	"github.com/whystuck/whystuck/api/v1alpha1"
	"github.com/whystuck/whystuck/internal/diagnose"
)

// Phase is where an Episode is in its life. docs/architecture.md has the diagram.
type Phase string

// The phases.
const (
	// Inactive has no fault and no Diagnosis.
	Inactive Phase = "Inactive"
	// Pending has a fault that has not lasted long enough to open.
	Pending Phase = "Pending"
	Active  Phase = "Active"
	// Clearing is stored as Active. Its fault is no longer seen, and the subject has yet to prove that it works.
	Clearing Phase = "Clearing"
	// Resolved is kept for the retention, and reopens under the same name.
	Resolved Phase = "Resolved"
)

// Episode is one reason on one subject, from when it is first seen until it is forgotten. Its zero value is Inactive.
type Episode struct {
	// Diagnosis is as it was last stored, or nil. Deleted is set when the stored object is gone.
	Diagnosis *v1alpha1.Diagnosis
	Deleted   bool
	writtenAt time.Time
	// written is what is known of the result behind Diagnosis.
	written basis

	// firstSeen is when the fault began to appear in verdicts, and absentSince when it ceased to.
	firstSeen, absentSince time.Time
	// atFirstLook is set for a fault that began before this process took over, and that it has seen without a gap since.
	atFirstLook bool
	// workingSince is when the subject was then seen to work.
	workingSince time.Time
	// worseSince is when the fault became one that would be announced again.
	worseSince time.Time
}

// basis is what a Diagnosis does not store of its result.
type basis struct {
	// fingerprint is nil after a restart, and while the cause is out of sight.
	fingerprint *diagnose.Fingerprint
	// identity is that of the fingerprint, and is kept while the cause is out of sight.
	identity []string
	// since tells one past failure from the next.
	since             time.Time
	destructive, past bool
}

func basisOf(result diagnose.Result) basis {
	return basis{
		fingerprint: new(result.Fingerprint), identity: result.Fingerprint.Identity,
		since: result.Diagnosis.Status.Since.Time, destructive: result.Destructive, past: result.Course.IsPast(),
	}
}

// Adopt starts from a Diagnosis that another process has stored. Its remedies may be destructive, for all that is known.
func Adopt(stored *v1alpha1.Diagnosis, now time.Time) Episode {
	return Episode{Diagnosis: stored, writtenAt: now, written: basis{destructive: true}}
}

// Phase returns where the episode is.
func (e Episode) Phase() Phase {
	switch {
	case e.IsOpen() && e.absentSince.IsZero():
		return Active
	case e.IsOpen():
		return Clearing
	case !e.firstSeen.IsZero():
		return Pending
	case e.Diagnosis != nil:
		return Resolved
	default:
		return Inactive
	}
}

// MayPage reports whether a fault is waiting to open, or to count as worse.
func (e Episode) MayPage() bool {
	return e.Phase() == Pending || (e.IsOpen() && !e.worseSince.IsZero())
}

// IsOpen reports whether its Diagnosis is stored as Active.
func (e Episode) IsOpen() bool {
	return e.Diagnosis != nil && e.Diagnosis.Status.State == v1alpha1.Active
}

// Verb is a kind of write.
type Verb string

// The verbs.
const (
	None    Verb = ""
	Open    Verb = "Open"
	Update  Verb = "Update"
	Resolve Verb = "Resolve"
	Delete  Verb = "Delete"
)

// Action is the one write that a step asks for.
type Action struct {
	Verb Verb
	// Diagnosis is what to store, or what to delete.
	Diagnosis *v1alpha1.Diagnosis
	basis     basis
}

// Commit returns the episode once an action has succeeded. stored is the server's answer.
func (e Episode) Commit(action Action, stored *v1alpha1.Diagnosis, now time.Time) Episode {
	switch action.Verb {
	case Open:
		e.written, e.workingSince, e.worseSince = action.basis, time.Time{}, time.Time{}
	case Update:
		e.written, e.worseSince = action.basis, time.Time{}
	case Resolve:
		e.firstSeen = time.Time{}
	case Delete:
		e.Deleted = true
		return e
	}
	e.Diagnosis, e.writtenAt = stored, now
	e.Deleted = e.Deleted && !e.IsOpen()
	return e
}

// CauseOf returns the label that all victims of one fault share.
func CauseOf(diagnosis *v1alpha1.Diagnosis) string { return diagnosis.Labels[v1alpha1.LabelCause] }

// IsEffect reports whether another stuck thing explains a Diagnosis.
func IsEffect(diagnosis *v1alpha1.Diagnosis) bool {
	return diagnosis.Labels[v1alpha1.LabelRole] == v1alpha1.RoleEffect
}
