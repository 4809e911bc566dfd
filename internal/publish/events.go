package publish

import (
	"context"
	"crypto/sha256"
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"
	eventsv1 "k8s.io/api/events/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/whystuck/whystuck/api/v1alpha1"
)

// reminderPeriod keeps an Event in the cluster for as long as a Diagnosis is Active.
const reminderPeriod = 30 * time.Minute

// announce sends the Event that a Diagnosis owes, and then records that it was sent. If anything fails in between,
// the same Event is owed again, and its name keeps it from being repeated.
func (t *turn) announce(ctx context.Context, e *episode) error {
	if e.diagnosis == nil {
		return nil
	}
	status := &e.diagnosis.Status
	told := v1alpha1.Announced{Severity: v1alpha1.Info}
	if status.Announced != nil {
		told = *status.Announced
	}
	worse := status.Severity.Rank() > told.Severity.Rank()
	var event *eventsv1.Event
	switch {
	case e.active() && status.Severity != v1alpha1.Info && (worse || !e.once && t.reached(told.At.Add(reminderPeriod))):
		told.Warnings, told.At = told.Warnings+1, metav1.NewTime(t.now.Truncate(time.Second))
		if worse {
			told.Severity = status.Severity
		}
		if !e.once {
			t.callAt(told.At.Add(reminderPeriod))
		}
		event = t.event(e.diagnosis, fmt.Sprint(told.Warnings), corev1.EventTypeWarning, string(e.diagnosis.Spec.Reason), status.Summary)
	case status.Resolution == v1alpha1.Recovered && told.Warnings > 0 && !told.Resolved:
		told.Resolved = true
		event = t.event(e.diagnosis, "resolved", corev1.EventTypeNormal, v1alpha1.EventResolved, "Recovered from "+string(e.diagnosis.Spec.Reason)+".")
	default:
		return nil
	}
	if err := t.send(ctx, event); err != nil {
		t.metrics.writeFailures.WithLabelValues("Event").Inc()
		return fmt.Errorf("sending the Event of Diagnosis %s: %w", e.diagnosis.Name, err)
	}
	announced := e.diagnosis.DeepCopy()
	announced.Status.Announced = &told
	return t.save(ctx, e, announced)
}

func (t *turn) event(diagnosis *v1alpha1.Diagnosis, step, eventType, reason, note string) *eventsv1.Event {
	subject := diagnosis.Spec.Subject
	episodeID := sha256.Sum256(fmt.Append(nil, diagnosis.Status.SubjectUID, diagnosis.Status.Since.Unix()))
	return &eventsv1.Event{
		ObjectMeta: metav1.ObjectMeta{
			Namespace: subject.Namespace, Name: fmt.Sprintf("%s.%x.%s", diagnosis.Name, episodeID[:4], step), Labels: ownLabels(diagnosis),
		},
		EventTime: metav1.NewMicroTime(t.now), ReportingController: v1alpha1.ReportingController, ReportingInstance: t.options.Instance,
		Action: "Diagnose", Type: eventType, Reason: reason, Note: note,
		Regarding: corev1.ObjectReference{
			APIVersion: subject.APIVersion, Kind: subject.Kind, Namespace: subject.Namespace, Name: subject.Name, UID: diagnosis.Status.SubjectUID,
		},
		Related: &corev1.ObjectReference{
			APIVersion: v1alpha1.GroupVersion.String(), Kind: "Diagnosis", Namespace: diagnosis.Namespace, Name: diagnosis.Name, UID: diagnosis.UID,
		},
	}
}

// send puts an Event on the subject or, where its namespace cannot take one, on the Diagnosis.
func (t *turn) send(ctx context.Context, event *eventsv1.Event) error {
	create := func() error {
		return t.write(ctx, func() error { return client.IgnoreAlreadyExists(t.client.Create(ctx, event.DeepCopy())) })
	}
	if event.Namespace != "" {
		if err := create(); !namespaceGone(err) && !apierrors.IsForbidden(err) { // as by a policy
			return err
		}
	}
	event.Regarding, *event.Related = *event.Related, event.Regarding
	event.Namespace, event.Regarding.Namespace = t.options.Namespace, t.options.Namespace
	return create()
}
