// Package notify takes pages from the outbox to Alertmanager and a chat webhook.
//
// It keeps no queue. Each receiver has a goroutine that sends what the Incidents say it is owed, so one that is down
// delays nothing else, and misses nothing.
package notify

import (
	"context"
	"net/http"
	"net/url"
	"sync"
	"time"

	"github.com/go-logr/logr"
	"github.com/prometheus/client_golang/prometheus"
	"k8s.io/utils/clock"

	"github.com/whystuck/whystuck/api/v1alpha1"
	"github.com/whystuck/whystuck/internal/incident"
)

const (
	tick = 500 * time.Millisecond
	// A request that fails is repeated after firstBackOff, and then after twice as long each time.
	firstBackOff, maxBackOff = 2 * time.Second, 30 * time.Second
)

// Receivers are all optional.
type Receivers struct {
	// Alertmanagers are the members of one cluster, each of which is sent every alert.
	Alertmanagers []*url.URL
	// Webhook returns the URL of a Slack-compatible webhook. It is asked for each message, so the URL can be rotated.
	Webhook func() (string, error)
	// The clients are from NewClient.
	AlertmanagerClient, WebhookClient *http.Client
	// Labels are added to every alert and message.
	Labels map[string]string
	// QuoteLogs puts the deciding line of a log in the page.
	QuoteLogs bool
}

// Names returns those that are configured.
func (r Receivers) Names() (names []v1alpha1.Receiver) {
	if len(r.Alertmanagers) > 0 {
		names = append(names, v1alpha1.Alertmanager)
	}
	if r.Webhook != nil {
		names = append(names, v1alpha1.Webhook)
	}
	return names
}

// Outbox is an incident.Keeper.
type Outbox interface {
	Revision() uint64
	Pages(receiver v1alpha1.Receiver, wanted func(incident.Page) bool) []incident.Page
	Delivered([]incident.Page)
}

// Notifier is a Runnable for the leader.
type Notifier struct {
	outbox    Outbox
	receivers Receivers
	clock     clock.Clock
	log       logr.Logger
	attempts  *prometheus.CounterVec
}

// New returns a Notifier, which does nothing if there are no receivers.
func New(outbox Outbox, receivers Receivers, clock clock.Clock, log logr.Logger) *Notifier {
	return &Notifier{outbox: outbox, receivers: receivers, clock: clock, log: log, attempts: prometheus.NewCounterVec(prometheus.CounterOpts{
		Name: "whystuck_notifications_total", Help: "Requests to Alertmanager and the webhook. Those that fail are retried.",
	}, []string{"receiver", "result"})}
}

// Metrics returns the Notifier's metrics, which are not yet registered.
func (n *Notifier) Metrics() prometheus.Collector { return n.attempts }

// Start runs until the context ends.
func (n *Notifier) Start(ctx context.Context) error {
	var running sync.WaitGroup
	for _, address := range n.receivers.Alertmanagers {
		running.Go(func() { n.repeat(ctx, newAlertmanager(n, address).step) })
	}
	if n.receivers.Webhook != nil {
		running.Go(func() { n.repeat(ctx, newChat(n, &running).step) })
	}
	running.Wait()
	return nil
}

func (n *Notifier) repeat(ctx context.Context, step func(context.Context)) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-n.clock.After(tick):
			step(ctx)
		}
	}
}

// retry is when to try again what has failed.
type retry struct {
	at      time.Time
	backOff time.Duration
}

func (r retry) after(failure error, now time.Time) retry {
	backOff := min(max(2*r.backOff, firstBackOff), maxBackOff)
	return retry{at: now.Add(max(backOff, retryAfter(failure))), backOff: backOff}
}

func (n *Notifier) logFailure(ctx context.Context, receiver v1alpha1.Receiver, err error, retryIn time.Duration) {
	if ctx.Err() == nil {
		n.log.Error(err, "Cannot notify", "receiver", receiver, "retryIn", retryIn.String())
	}
}
