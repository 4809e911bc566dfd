package incident

import (
	"fmt"
	"maps"
	"slices"
	"sync"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/utils/keymutex"
	"k8s.io/utils/ptr"

	"github.com/whystuck/whystuck/api/v1alpha1"
)

// Tracker follows the Active Diagnoses above Info. It is safe for concurrent use.
type Tracker struct {
	// copied are the keys of the labels that tell audiences apart.
	copied []string
	// elections has a lock for each cause.
	elections  keymutex.KeyMutex
	loaded     chan struct{}
	markLoaded func()

	mutex sync.Mutex
	// members is by cause and name, and causes is by name. A name is unique in the cluster.
	members map[string]map[string]*member
	causes  map[string]string
	// changed are the causes of which the Keeper has yet to hear, and departed are their former members.
	changed  sets.Set[string]
	departed map[string][]*member
}

// member is a Diagnosis of some cause. It is not changed once it is made.
type member struct {
	mark
	diagnosis *v1alpha1.Diagnosis
	audience  labels.Set
	// ending is set for one that has left.
	ending *v1alpha1.Ending
	// found is set for one that had left before this process took over.
	found bool
}

// NewTracker returns a Tracker that knows of nothing. Subjects that differ in a copied label are paged apart.
func NewTracker(copied []string) *Tracker {
	const locks = 64
	loaded := make(chan struct{})
	return &Tracker{
		copied: copied, elections: keymutex.NewHashed(locks), loaded: loaded, markLoaded: sync.OnceFunc(func() { close(loaded) }),
		members: map[string]map[string]*member{}, causes: map[string]string{}, changed: sets.New[string](), departed: map[string][]*member{},
	}
}

// MarkLoaded declares that every stored Diagnosis has been tracked.
func (t *Tracker) MarkLoaded() { t.markLoaded() }

func (t *Tracker) audienceOf(diagnosis *v1alpha1.Diagnosis) labels.Set {
	var audience labels.Set
	for _, key := range t.copied {
		if value := diagnosis.Labels[key]; value != "" {
			audience = labels.Merge(audience, labels.Set{key: value})
		}
	}
	return audience
}

func (t *Tracker) memberOf(diagnosis *v1alpha1.Diagnosis) *member {
	return &member{mark: markOf(diagnosis), diagnosis: diagnosis, audience: t.audienceOf(diagnosis)}
}

// Adopt follows a Diagnosis that another process has stored. If its outage is over, the Incident may not say so yet.
func (t *Tracker) Adopt(diagnosis *v1alpha1.Diagnosis, now time.Time) {
	t.Track(diagnosis, now)
	if found := t.memberOf(diagnosis); found.Cause != "" && !found.lasts() {
		found.ending, found.found = found.endingAt(now), true
		t.mutex.Lock()
		defer t.mutex.Unlock()
		t.depart(found)
	}
}

// Track follows a Diagnosis that has changed. It is kept, and so must not be changed afterwards.
func (t *Tracker) Track(diagnosis *v1alpha1.Diagnosis, now time.Time) {
	latest := t.memberOf(diagnosis)
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if earlier := t.drop(diagnosis.Name); earlier != nil && (!latest.lasts() || latest.Cause != earlier.Cause || !maps.Equal(latest.audience, earlier.audience)) {
		left := *earlier
		left.ending, left.Outlived = latest.endingAt(now), latest.Outlived
		t.depart(&left)
	}
	if !latest.lasts() {
		return
	}
	if t.members[latest.Cause] == nil {
		t.members[latest.Cause] = map[string]*member{}
	}
	t.members[latest.Cause][diagnosis.Name], t.causes[diagnosis.Name] = latest, latest.Cause
	t.changed.Insert(latest.Cause)
}

func (m *member) lasts() bool {
	return m.Cause != "" && m.Outlived == nil && m.diagnosis.Status.State == v1alpha1.Active && m.diagnosis.Status.Severity != v1alpha1.Info
}

// endingAt says why a Diagnosis has left the outage that it was part of.
func (m *member) endingAt(now time.Time) *v1alpha1.Ending {
	status := m.diagnosis.Status
	ending := &v1alpha1.Ending{At: stamp(now), Resolution: v1alpha1.Ignored, Subject: m.diagnosis.Spec.Subject}
	switch {
	case m.Outlived != nil:
		ending.At, ending.Resolution = m.Outlived.At, m.Outlived.Resolution
	case status.State == v1alpha1.Resolved:
		ending.At, ending.Resolution = ptr.Deref(status.ResolvedAt, ending.At), status.Resolution
	case status.Severity != v1alpha1.Info:
		ending.Resolution = v1alpha1.Superseded
	}
	return ending
}

func (t *Tracker) depart(left *member) {
	t.departed[left.Cause] = append(t.departed[left.Cause], left)
	t.changed.Insert(left.Cause)
}

func (t *Tracker) drop(name string) *member {
	cause := t.causes[name]
	dropped := t.members[cause][name]
	delete(t.causes, name)
	delete(t.members[cause], name)
	if len(t.members[cause]) == 0 {
		delete(t.members, cause)
	}
	return dropped
}

// Outages returns those that last.
func (t *Tracker) Outages() []Outage {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	var outages []Outage
	for cause := range t.members {
		members := t.membersOf(cause)
		outages = append(outages, Outage{Cause: cause, Diagnoses: diagnosesOf(members), Severity: worstOf(members)})
	}
	return outages
}

// membersOf has the root first.
func (t *Tracker) membersOf(cause string) []*member {
	return slices.SortedFunc(maps.Values(t.members[cause]), byRoot)
}

// takeChanged returns the causes that have changed since the last call.
func (t *Tracker) takeChanged() []string {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	causes := t.changed.UnsortedList()
	clear(t.changed)
	return causes
}

// take returns the members of a cause, and those that have left it since the last call.
func (t *Tracker) take(cause string) (members, departed []*member) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	departed = t.departed[cause]
	delete(t.departed, cause)
	return t.membersOf(cause), departed
}

// successor says what a subject is stuck on now, or gives "".
func (t *Tracker) successor(subject v1alpha1.Ref) string {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	for name, cause := range t.causes {
		if diagnosis := t.members[cause][name].diagnosis; diagnosis.Spec.Subject == subject {
			return fmt.Sprintf("%s: %s", diagnosis.Spec.Reason, diagnosis.Status.Summary)
		}
	}
	return ""
}

func byRoot(a, b *member) int { return rootFirst(a.diagnosis, b.diagnosis) }

func diagnosesOf(members []*member) []*v1alpha1.Diagnosis {
	diagnoses := make([]*v1alpha1.Diagnosis, len(members))
	for i, m := range members {
		diagnoses[i] = m.diagnosis
	}
	return diagnoses
}

func worstOf(members []*member) v1alpha1.Severity {
	worst := v1alpha1.Info
	for _, m := range members {
		worst = worst.Worse(m.Severity)
	}
	return worst
}

// stamp gives a time as the API server stores it.
func stamp(at time.Time) metav1.Time { return metav1.NewTime(at.Truncate(time.Second)) }
