package notify

import (
	"context"
	"errors"
	"maps"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"time"

	"k8s.io/utils/ptr"

	"github.com/whystuck/whystuck/api/v1alpha1"
	"github.com/whystuck/whystuck/internal/incident"
	"github.com/whystuck/whystuck/internal/times"
)

const (
	// The names differ because a common inhibit rule lets a critical alert silence the warnings of its name and namespace.
	outageAlert, degradedAlert = "WhystuckOutage", "WhystuckDegraded"

	renewal = time.Minute
	// lifetime is how long an alert outlasts the controller. Its expiry would read as a recovery.
	lifetime = time.Hour
	// repeatEnded is how long Alertmanager asks to be told again that an alert has ended.
	repeatEnded = 5 * time.Minute
	// lateLifetime is how long an outage fires that was over before it could be told. It outlasts the usual group_wait.
	lateLifetime = 2 * time.Minute
	batchSize    = 64
)

// alert is of Alertmanager's API, version 2.
type alert struct {
	Labels      map[string]string `json:"labels"`
	Annotations map[string]string `json:"annotations"`
	StartsAt    time.Time         `json:"startsAt"`
	EndsAt      time.Time         `json:"endsAt"`
}

// alertmanager keeps one alert firing for each audience of each Incident, in one member of a cluster.
type alertmanager struct {
	*Notifier
	caller  caller
	address string
	retry   retry
	// taken has what this member has, by the page's ID. It is emptied for each renewal.
	taken     map[string]standing
	renewedAt time.Time
	// revision is that of the outbox when this member last had all of it.
	revision uint64
}

type standing struct {
	severity v1alpha1.Severity
	ended    bool
}

func standingOf(page incident.Page) standing {
	return standing{page.Alert().Severity, page.Ending != nil}
}

func newAlertmanager(n *Notifier, address *url.URL) *alertmanager {
	return &alertmanager{Notifier: n, caller: n.caller(v1alpha1.Alertmanager, n.receivers.AlertmanagerClient), address: address.JoinPath("api/v2/alerts").String()}
}

func (a *alertmanager) step(ctx context.Context) {
	now := a.clock.Now()
	if now.Before(a.retry.at) {
		return
	}
	revision := a.outbox.Revision()
	switch {
	case now.Sub(a.renewedAt) >= renewal:
		a.taken, a.renewedAt = map[string]standing{}, now
	case revision == a.revision && a.retry == retry{}:
		return
	}
	pages := a.outbox.Pages(v1alpha1.Alertmanager, func(page incident.Page) bool {
		current := page.Ending == nil || page.Owed() || (!page.Told.Late && page.Told.At != nil && now.Sub(page.Told.At.Time) < repeatEnded)
		return current && a.taken[page.ID()] != standingOf(page)
	})
	slices.SortStableFunc(pages, func(a, b incident.Page) int { return urgency(b) - urgency(a) })
	for batch := range slices.Chunk(pages, batchSize) {
		if err := a.send(ctx, batch); err != nil {
			a.retry = a.retry.after(err, a.clock.Now())
			a.logFailure(ctx, v1alpha1.Alertmanager, err, a.retry.at.Sub(a.clock.Now()).Round(time.Second))
			return
		}
		a.retry = retry{}
	}
	a.revision = revision
}

// send halves a batch that is refused for its content. What is refused alone is tried again at the next renewal.
func (a *alertmanager) send(ctx context.Context, pages []incident.Page) error {
	var alerts []alert
	for _, page := range pages {
		alerts = append(alerts, a.alertsOf(page, a.clock.Now())...)
	}
	switch err := a.caller.post(ctx, a.address, alerts); {
	case err == nil:
		a.outbox.Delivered(pages)
	case !isAboutTheMessage(err):
		return err
	case len(pages) > 1:
		return errors.Join(a.send(ctx, pages[:len(pages)/2]), a.send(ctx, pages[len(pages)/2:]))
	default:
		a.logFailure(ctx, v1alpha1.Alertmanager, err, renewal)
	}
	for _, page := range pages {
		a.taken[page.ID()] = standingOf(page)
	}
	return nil
}

// alertsOf returns the alert of a page, and ends the one of a lesser severity that it replaces.
func (a *alertmanager) alertsOf(page incident.Page, now time.Time) (alerts []alert) {
	for _, identity := range page.Alerts {
		next := alert{Labels: a.labelsOf(page, identity), Annotations: a.annotationsOf(page), StartsAt: times.Earliest(identity.Since.Time, now), EndsAt: now}
		switch {
		case identity.Severity != page.Alert().Severity:
		case page.Ending == nil:
			next.EndsAt = now.Add(lifetime)
		case page.Opens(): // Alertmanager tells nobody of an alert that arrives resolved
			next.EndsAt = now.Add(lateLifetime)
		default:
			next.EndsAt = times.Latest(next.StartsAt, times.Earliest(page.Ending.At.Time, now))
		}
		alerts = append(alerts, next)
	}
	return alerts
}

func (a *alertmanager) labelsOf(page incident.Page, identity v1alpha1.Alert) map[string]string {
	labels := map[string]string{}
	for key, value := range a.routingLabels(page) {
		labels[notInLabelName.ReplaceAllString(key, "_")] = value
	}
	maps.Copy(labels, map[string]string{
		"alertname": outageAlert, "cause": page.Cause, "severity": strings.ToLower(string(identity.Severity)),
		"reason": string(identity.Reason), "subject": identity.Root.String(), "namespace": identity.Root.Namespace,
	})
	if !identity.Inherited {
		labels["incident"] = page.Incident
		if identity.Severity != v1alpha1.Critical {
			labels["alertname"] = degradedAlert
		}
	}
	return withoutEmpty(labels)
}

func (a *alertmanager) annotationsOf(page incident.Page) map[string]string {
	remedy := ptr.Deref(page.Remedy, v1alpha1.Remedy{})
	annotations := map[string]string{
		"summary": headline(page) + ": " + page.Summary, "subjects": subjects(page), "description": listing(page), "history": history(page),
		"remedy": remedy.Description, "command": remedy.Command, "runbook_url": runbook(page), "log": a.logLine(page),
	}
	if page.Ending != nil && !page.Test {
		annotations["outcome"] = strings.TrimSpace(outcome(page) + ". " + strings.Join(nextSteps(page), " "))
		if page.Opens() {
			annotations["summary"] = outcome(page) + ": " + annotations["summary"]
		}
	}
	return withoutEmpty(annotations)
}

func withoutEmpty(pairs map[string]string) map[string]string {
	maps.DeleteFunc(pairs, func(_, value string) bool { return value == "" })
	return pairs
}

var notInLabelName = regexp.MustCompile(`^[0-9]|[^a-zA-Z0-9_]`)
