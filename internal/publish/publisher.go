// Package publish is the only writer. It stores the Diagnoses and sends the Events that package lifecycle asks for.
package publish

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/whystuck/whystuck/api/v1alpha1"
	"github.com/whystuck/whystuck/internal/cluster/model"
	"github.com/whystuck/whystuck/internal/diagnose"
	"github.com/whystuck/whystuck/internal/incident"
	"github.com/whystuck/whystuck/internal/lifecycle"
	"github.com/whystuck/whystuck/internal/times"
)

// Policy configures a Publisher.
type Policy struct {
	diagnose.Options
	// Retention is how long a Resolved Diagnosis is kept.
	Retention time.Duration
	// Namespace takes the Diagnoses that their subject's namespace cannot.
	Namespace string
	// WatchNamespaces is empty for all.
	WatchNamespaces []string
	// Instance names this process in Events.
	Instance string
	// WriteRate is the most writes a second, Events included.
	WriteRate float64
}

// Publisher makes the cluster's Diagnoses and Events follow verdicts. Calls for one subject must not overlap.
//
// It remembers what it wrote, so it reads nothing back, and can tell a change made by hand from its own.
type Publisher struct {
	client    client.Client
	policy    Policy
	options   lifecycle.Options
	throttle  throttle
	writer    *writer
	recorder  *recorder
	quota     *namespaceQuota
	incidents *incident.Tracker
	metrics   *Metrics
	wake      func(model.Key)

	mutex    sync.Mutex
	subjects map[model.Key]*subject
	// lookedAt holds the subjects that have been published since the start, for one grace period.
	lookedAt sets.Set[model.Key]
}

// subject is what is remembered of one subject.
type subject struct {
	episodes map[v1alpha1.Reason]*tracked
	// watchEvents are those since the last call. The Publisher's mutex guards them, and the episodes unless publishing is set.
	watchEvents []watchEvent
	publishing  bool
}

// New returns a Publisher. Its client must not read from a cache. It calls wake, which must not block, to have a
// subject published again: for the sake of another, or because someone has changed its Diagnosis.
func New(c client.Client, policy Policy, incidents *incident.Tracker, wake func(model.Key)) *Publisher {
	labels := append([]string{v1alpha1.LabelReason, v1alpha1.LabelSeverity, v1alpha1.LabelCause, v1alpha1.LabelRole}, policy.CopyLabels...)
	metrics, limit := newMetrics(), newThrottle(policy.WriteRate)
	metrics.quota, metrics.incidents = newNamespaceQuota(wake, metrics.dropped), incidents
	return &Publisher{
		client: c, policy: policy, throttle: limit, quota: metrics.quota, incidents: incidents, metrics: metrics, wake: wake, subjects: map[model.Key]*subject{},
		options: lifecycle.Options{Grace: policy.Grace, Patience: policy.Patience, Retention: policy.Retention, Labels: labels},
		writer:  &writer{client: c, throttle: limit, failures: metrics.writeFailures.WithLabelValues("Diagnosis"), fallback: policy.Namespace, labels: labels},
		recorder: &recorder{
			client: c, throttle: limit, failures: metrics.writeFailures.WithLabelValues("Event"), fallback: policy.Namespace, instance: policy.Instance, labels: labels,
		},
	}
}

// Saturated reports whether so much is being written that the urgent should go first.
func (p *Publisher) Saturated() bool { return p.throttle.saturated() }

// Metrics returns the Publisher's metrics, which are not yet registered.
func (p *Publisher) Metrics() *Metrics { return p.metrics }

// Load takes over the Diagnoses of some namespaces, or of all for "". It comes before any Publish.
func (p *Publisher) Load(ctx context.Context, namespaces []string, now time.Time) error {
	var stored []v1alpha1.Diagnosis
	for _, namespace := range namespaces {
		var list v1alpha1.DiagnosisList
		if err := p.client.List(ctx, &list, client.InNamespace(namespace)); err != nil {
			return fmt.Errorf("listing Diagnoses: %w", err)
		}
		stored = append(stored, list.Items...)
	}
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.options.Started, p.lookedAt = now, sets.New[model.Key]()
	for i := range stored {
		if diagnosis := &stored[i]; p.isOurs(&diagnosis.ObjectMeta, diagnosis.Spec) {
			p.subjectFor(subjectOf(diagnosis)).episodes[diagnosis.Spec.Reason] = p.adopt(diagnosis, now)
		}
	}
	p.incidents.MarkLoaded()
	return nil
}

// Subjects returns every subject of which something is remembered.
func (p *Publisher) Subjects() []model.Key {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return slices.Collect(maps.Keys(p.subjects))
}

// Remembers reports whether a subject is among Subjects.
func (p *Publisher) Remembers(key model.Key) bool {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return p.subjects[key] != nil
}

// IsRoutine reports whether a subject has Diagnoses, and none that is about to open or grow worse. It must not overlap
// with Publish for that subject.
func (p *Publisher) IsRoutine(key model.Key) bool {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	s := p.subjects[key]
	if s == nil {
		return false
	}
	open := false
	for _, episode := range s.episodes {
		if episode.MayPage() {
			return false
		}
		open = open || episode.IsOpen()
	}
	return open
}

// Publish acts on a verdict, and returns when to be called again though nothing changes, or zero.
func (p *Publisher) Publish(ctx context.Context, key model.Key, verdict diagnose.Verdict, now time.Time) (time.Time, error) {
	p.mutex.Lock()
	firstLook := p.noteLook(key, now)
	if p.subjects[key] == nil && len(verdict.Results) == 0 {
		p.mutex.Unlock()
		return time.Time{}, nil
	}
	s := p.subjectFor(key)
	events := s.watchEvents
	s.watchEvents, s.publishing = nil, true
	p.mutex.Unlock()

	driftError := p.detectDrift(ctx, s, events, now)
	requeueAt, err := p.syncEpisodes(ctx, key, s, lifecycle.Observe(verdict, s.open(), now, firstLook), now)

	p.mutex.Lock()
	defer p.mutex.Unlock()
	if s.watchEvents, s.publishing = slices.DeleteFunc(s.watchEvents, s.isEcho), false; len(s.watchEvents) > 0 {
		p.wake(key)
	}
	if driftError != nil {
		s.watchEvents = append(events, s.watchEvents...)
	}
	if len(s.episodes) == 0 && len(s.watchEvents) == 0 {
		delete(p.subjects, key)
	}
	return requeueAt, errors.Join(driftError, err)
}

func (p *Publisher) syncEpisodes(ctx context.Context, key model.Key, s *subject, observation lifecycle.Observation, now time.Time) (requeueAt time.Time, problems error) {
	for _, reason := range observation.Reasons() {
		if s.episodes[reason] == nil {
			s.episodes[reason] = &tracked{}
		}
	}
	for _, reason := range slices.Sorted(maps.Keys(s.episodes)) {
		one := &episodeSync{Publisher: p, tracked: s.episodes[reason], subject: key, reason: reason, observation: observation, now: now}
		forget, err := one.run(ctx)
		if forget {
			delete(s.episodes, reason)
		}
		requeueAt, problems = times.Sooner(requeueAt, one.requeueAt), errors.Join(problems, err)
	}
	return requeueAt, problems
}

// open returns the subject's Active Diagnoses.
func (s *subject) open() map[v1alpha1.Reason]*v1alpha1.Diagnosis {
	open := map[v1alpha1.Reason]*v1alpha1.Diagnosis{}
	for reason, e := range s.episodes {
		if e.IsOpen() {
			open[reason] = e.Diagnosis
		}
	}
	return open
}

// noteLook reports whether this is the first look at a subject, soon after the start.
func (p *Publisher) noteLook(key model.Key, now time.Time) bool {
	if now.After(p.options.Started.Add(p.policy.Grace)) {
		p.lookedAt = nil
	}
	if p.lookedAt == nil || p.lookedAt.Has(key) {
		return false
	}
	p.lookedAt.Insert(key)
	return true
}

func (p *Publisher) subjectFor(key model.Key) *subject {
	if p.subjects[key] == nil {
		p.subjects[key] = &subject{episodes: map[v1alpha1.Reason]*tracked{}}
	}
	return p.subjects[key]
}

func subjectOf(diagnosis *v1alpha1.Diagnosis) model.Key {
	return model.KeyFor(diagnosis.Spec.Subject)
}

// isOurs leaves alone a copy under another name or in another namespace, and one whose subject is never judged here.
func (p *Publisher) isOurs(stored *metav1.ObjectMeta, spec v1alpha1.DiagnosisSpec) bool {
	key := model.KeyFor(spec.Subject)
	atHome := key.Namespace == "" || stored.Namespace == key.Namespace || stored.Namespace == p.policy.Namespace
	return atHome && key.Within(p.policy.WatchNamespaces) && stored.Name == diagnose.Name(key, spec.Reason)
}
