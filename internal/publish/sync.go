package publish

import (
	"context"
	"errors"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/whystuck/whystuck/api/v1alpha1"
	"github.com/whystuck/whystuck/internal/cluster/model"
	"github.com/whystuck/whystuck/internal/incident"
	"github.com/whystuck/whystuck/internal/lifecycle"
	"github.com/whystuck/whystuck/internal/times"
)

// recordDelay is how long the record of a first Event waits while writes are saturated, so that Diagnoses which
// nobody has been told of go first.
const recordDelay = time.Minute

// tracked is an episode, with how its stored Diagnosis differs from it.
type tracked struct {
	lifecycle.Episode
	// drifted is set when the stored object has to be written again, as after an edit by hand.
	drifted bool
	// recordAt is when to store the record of an Event that has been put off, or zero.
	recordAt time.Time
	// unseated is set while the quota has no place for it. It then lives in memory, and sends an Event only if that is the page.
	unseated bool
	// unverifiedCause is for migrate.go.
	unverifiedCause bool
}

// episodeSync makes the cluster follow one episode, once.
type episodeSync struct {
	*Publisher
	*tracked
	subject     model.Key
	reason      v1alpha1.Reason
	observation lifecycle.Observation
	now         time.Time
	// requeueAt is when to sync again though nothing changes, or zero.
	requeueAt time.Time
}

// run reports whether the episode can be forgotten. An Event that cannot be sent stays pending, and holds up nothing.
func (s *episodeSync) run(ctx context.Context) (forget bool, err error) {
	// What is pending from an earlier sync goes out before the state that owes it can change.
	unsent := s.announce(ctx)
	verifyCause(s.tracked, s.observation.Settled(s.reason))
	if err := s.followQuota(ctx); err != nil {
		return false, errors.Join(unsent, err)
	}
	for {
		decision := lifecycle.Next(s.Episode, s.reason, s.observation, s.options)
		s.Episode = decision.Episode
		s.requeue(decision.RequeueAt)
		if err := s.apply(ctx, decision.Action); err != nil {
			return false, errors.Join(unsent, err)
		}
		if unsent == nil {
			unsent = s.announce(ctx)
		}
		if verb := decision.Action.Verb; verb != lifecycle.Resolve && verb != lifecycle.Delete {
			return decision.Forget, errors.Join(unsent, s.catchUp(ctx))
		}
	}
}

func (s *episodeSync) requeue(at time.Time) { s.requeueAt = times.Sooner(s.requeueAt, at) }

// apply makes the one write of a step.
func (s *episodeSync) apply(ctx context.Context, action lifecycle.Action) error {
	diagnosis := action.Diagnosis
	switch action.Verb {
	case lifecycle.Open:
		s.unseated = !s.quota.seat(diagnosis)
		if err := s.save(ctx, action); err != nil {
			s.quota.release(diagnosis)
			return err
		}
		s.metrics.opened.WithLabelValues(string(s.reason), string(diagnosis.Status.Severity)).Inc()
		logStep(ctx, "Diagnosis is Active", s.Diagnosis, s.now)
	case lifecycle.Update:
		return s.save(ctx, action)
	case lifecycle.Resolve:
		if err := s.save(ctx, action); err != nil {
			return err
		}
		s.metrics.resolved.WithLabelValues(string(s.reason), string(diagnosis.Status.Resolution)).Inc()
		logStep(ctx, "Diagnosis is Resolved", s.Diagnosis, s.now)
	case lifecycle.Delete:
		if err := s.writer.delete(ctx, diagnosis); err != nil {
			return err
		}
		s.Episode = s.Commit(action, nil, s.now)
	}
	return nil
}

// save stores the Diagnosis of an action, with its claim to a page.
func (s *episodeSync) save(ctx context.Context, action lifecycle.Action) error {
	if s.IsOpen() && action.Diagnosis.Annotations[v1alpha1.AnnotationPaged] == "" {
		metav1.SetMetaDataAnnotation(&action.Diagnosis.ObjectMeta, v1alpha1.AnnotationPaged, s.Diagnosis.Annotations[v1alpha1.AnnotationPaged])
	}
	return s.incidents.Elect(action.Diagnosis, s.now, s.storeFor(ctx, action))
}

// storeFor returns the function that writes a Diagnosis, and commits an action with it.
func (s *episodeSync) storeFor(ctx context.Context, action lifecycle.Action) incident.Store {
	return func(diagnosis *v1alpha1.Diagnosis) error {
		known := s.Diagnosis
		if s.Deleted {
			known = nil
		}
		stored, exists := diagnosis, false
		if !s.unseated {
			var err error
			if stored, exists, err = s.writer.put(ctx, known, diagnosis); err != nil {
				return err
			}
		}
		s.Episode = s.Commit(action, stored, s.now)
		s.Deleted, s.drifted, s.recordAt = !exists, false, time.Time{}
		s.track(stored)
		return nil
	}
}

// track has the quota and the Incidents follow a Diagnosis, and let go of its earlier state.
func (s *episodeSync) track(diagnosis *v1alpha1.Diagnosis) {
	s.quota.track(diagnosis)
	s.incidents.Track(diagnosis, s.now)
}

// announce sends the pending Events, and records each when it is sent. If anything fails in between, the same Event
// is pending again, and its name keeps it from being repeated.
func (s *episodeSync) announce(ctx context.Context) error {
	for {
		pending, requeueAt := s.PendingEvent(s.observation)
		switch pending.Kind {
		case lifecycle.Nothing:
			s.requeue(requeueAt)
			return nil
		case lifecycle.Reminder:
			if err := s.incidents.ElectReminder(s.Diagnosis, s.now, s.storeFor(ctx, lifecycle.Action{})); err != nil {
				return err
			}
		}
		if s.unseated && pending.Kind != lifecycle.Recovery && !incident.IsPage(s.Diagnosis, pending.Record.Warnings) {
			return nil
		}
		if err := s.recorder.record(ctx, s.Diagnosis, pending, s.now); err != nil {
			return err
		}
		announced := *s.Diagnosis // which shares the rest, since thousands may wait to be recorded
		announced.Status.Announced = &pending.Record
		if pending.Record.Warnings == 1 && s.IsOpen() && s.Saturated() {
			s.Diagnosis, s.recordAt = &announced, s.now.Add(recordDelay)
			s.track(s.Diagnosis)
		} else if err := s.save(ctx, lifecycle.Action{Diagnosis: announced.DeepCopy()}); err != nil {
			return err
		}
	}
}

// catchUp writes what no step has taken along: the end of its part in an outage, a record that was put off,
// or the undoing of a change by hand.
func (s *episodeSync) catchUp(ctx context.Context) error {
	if s.Diagnosis == nil {
		return nil
	}
	resolution, known, requeueAt := s.Outlived(s.observation, s.policy.Grace)
	s.requeue(requeueAt)
	if marked := incident.WithOutlived(s.Diagnosis, resolution, s.now); known && marked != nil {
		return s.storeFor(ctx, lifecycle.Action{})(marked)
	}
	recordDue := !s.recordAt.IsZero() && !s.now.Before(s.recordAt)
	if recordDue || (s.drifted && !s.Deleted) || (s.Deleted && s.IsOpen() && !s.unseated) {
		return s.save(ctx, lifecycle.Action{Diagnosis: s.Diagnosis.DeepCopy()})
	}
	s.requeue(s.recordAt)
	return nil
}

// followQuota deletes a Diagnosis whose place another has taken, and has one stored that has been given a place.
func (s *episodeSync) followQuota(ctx context.Context) error {
	if !s.IsOpen() {
		return nil
	}
	seated := s.quota.seat(s.Diagnosis)
	switch {
	case seated && s.unseated:
		s.unseated = false
		return s.save(ctx, lifecycle.Action{Diagnosis: s.Diagnosis.DeepCopy()})
	case !seated && !s.unseated:
		if err := s.writer.delete(ctx, s.Diagnosis); err != nil {
			return err
		}
		s.Diagnosis = s.Diagnosis.DeepCopy()
		s.unseated, s.Deleted, s.Diagnosis.UID = true, true, ""
	}
	return nil
}

// logStep writes the line from which an outage can be pieced together afterwards.
func logStep(ctx context.Context, message string, diagnosis *v1alpha1.Diagnosis, now time.Time) {
	status := diagnosis.Status
	log.FromContext(ctx).Info(message, "namespace", diagnosis.Namespace, "name", diagnosis.Name, "reason", diagnosis.Spec.Reason,
		"severity", status.Severity, "resolution", status.Resolution, "duration", now.Sub(status.Since.Time).Truncate(time.Second).String(),
		"cause", diagnosis.Labels[v1alpha1.LabelCause], "summary", status.Summary)
}
