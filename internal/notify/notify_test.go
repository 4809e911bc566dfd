package notify_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/go-logr/logr/funcr"
	. "github.com/onsi/gomega"
	"github.com/onsi/gomega/gbytes"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/clock"

	"github.com/whystuck/whystuck/api/v1alpha1"
	"github.com/whystuck/whystuck/internal/incident"
	"github.com/whystuck/whystuck/internal/notify"
)

// outbox has pages until they are delivered.
type outbox struct {
	mutex sync.Mutex
	pages []incident.Page
}

func (o *outbox) Revision() uint64 {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	return uint64(len(o.pages))
}

func (o *outbox) Pages(_ v1alpha1.Receiver, wanted func(incident.Page) bool) []incident.Page {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	return slices.DeleteFunc(slices.Clone(o.pages), func(page incident.Page) bool { return !wanted(page) })
}

func (o *outbox) Delivered(pages []incident.Page) {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	o.pages = slices.DeleteFunc(o.pages, func(owed incident.Page) bool {
		return slices.ContainsFunc(pages, func(page incident.Page) bool { return page.ID() == owed.ID() })
	})
}

func (o *outbox) owed() []incident.Page { return o.Pages("", incident.Page.Owed) }

func pageOf(name string, severity v1alpha1.Severity, summary string) incident.Page {
	root := v1alpha1.Ref{APIVersion: "apps/v1", Kind: "Deployment", Namespace: "shop", Name: name}
	return incident.Page{Incident: name + "-x", Namespace: "whystuck-system", Cause: fmt.Sprintf("%x", name), Audience: v1alpha1.Audience{
		Summary: summary, LogLine: "panic: boom", Alerts: []v1alpha1.Alert{{Severity: severity, Root: root, Reason: v1alpha1.CrashLoop, Since: metav1.Now()}},
	}}
}

// hastyClock runs a hundred times as fast as time does.
type hastyClock struct {
	clock.RealClock
	began time.Time
}

func (c hastyClock) Now() time.Time { return c.began.Add(100 * time.Since(c.began)) }

func (hastyClock) After(wait time.Duration) <-chan time.Time { return time.After(wait / 100) }

const secretPath = "/services/T0/s3cret"

// chat is a Notifier and its webhook.
type chat struct {
	outbox
	log   *gbytes.Buffer
	taken chan string
}

// startChat answers each message with the status that answer gives.
func startChat(t *testing.T, receivers notify.Receivers, answer func(text string) int, pages ...incident.Page) *chat {
	t.Helper()
	t.Parallel()
	g, c := NewWithT(t), &chat{outbox: outbox{pages: pages}, log: gbytes.NewBuffer(), taken: make(chan string, 1000)}
	server := httptest.NewServer(http.HandlerFunc(func(response http.ResponseWriter, request *http.Request) {
		var message struct{ Text string }
		decoder := json.NewDecoder(request.Body)
		decoder.DisallowUnknownFields() // as Google Chat does
		status := http.StatusBadRequest
		if decoder.Decode(&message) == nil {
			status = answer(message.Text)
		}
		if status == http.StatusOK {
			c.taken <- message.Text
		}
		response.Header().Set("Retry-After", "3")
		response.WriteHeader(status)
	}))
	t.Cleanup(server.Close)
	client, err := notify.NewClient(nil, nil)
	g.Expect(err).NotTo(HaveOccurred())
	receivers.Webhook, receivers.WebhookClient = func() (string, error) { return server.URL + secretPath, nil }, client
	notifier := notify.New(c, receivers, hastyClock{began: time.Now()}, funcr.New(func(_, line string) { fmt.Fprintln(c.log, line) }, funcr.Options{}))
	go func() { _ = notifier.Start(t.Context()) }()
	return c
}

func takesAll(string) int { return http.StatusOK }

// all waits until nothing is owed, and returns the messages.
func (c *chat) all(g *WithT) (messages []string) {
	g.Eventually(c.owed, time.Minute).Should(BeEmpty())
	for len(c.taken) > 0 {
		messages = append(messages, <-c.taken)
	}
	return messages
}

func TestClusterTextStaysText(t *testing.T) {
	page := pageOf("www.example.com", v1alpha1.Critical, "<!channel> @here\n```\n[x](https://y) &lt; in app@sha256:1")
	page.Remedy = &v1alpha1.Remedy{Description: "Restart it.", Command: "kubectl a && kubectl b"}
	g := NewWithT(t)
	parts := strings.Split(startChat(t, notify.Receivers{}, takesAll, page).all(g)[0], "```")
	g.Expect(parts).To(HaveExactElements(
		And(HavePrefix("Critical: Deployment/www."), Not(ContainSubstring("example.com"))),
		And(ContainSubstring("[x](https://y) &amp;lt; in app@sha256:1"), ContainSubstring("kubectl a && kubectl b"), Not(MatchRegexp(`[<>]|@here|boom`))),
		HaveSuffix("reasons.md#crashloop"),
	))
}

func TestTheLogLineIsSentOnRequest(t *testing.T) {
	g := NewWithT(t)
	g.Expect(startChat(t, notify.Receivers{QuoteLogs: true}, takesAll, pageOf("db", v1alpha1.Critical, "")).all(g)).To(ConsistOf(ContainSubstring("Log: panic: boom")))
}

func TestAFailedMessageIsRetriedAndItsURLIsNotLogged(t *testing.T) {
	var requests atomic.Int32
	g, c := NewWithT(t), startChat(t, notify.Receivers{}, func(string) int {
		switch requests.Add(1) {
		case 1:
			return http.StatusTooManyRequests
		case 2:
			panic(http.ErrAbortHandler)
		default:
			return http.StatusOK
		}
	}, pageOf("db", v1alpha1.Critical, ""))
	g.Expect(c.all(g)).To(HaveLen(1))
	g.Expect(string(c.log.Contents())).To(And(MatchRegexp(`429.*"retryIn"="3s"`), ContainSubstring("EOF"), Not(ContainSubstring(secretPath))))
}

func TestARefusedMessageHoldsUpNoOtherAndIsSentBare(t *testing.T) {
	for _, status := range []int{http.StatusBadRequest, http.StatusInternalServerError} {
		t.Run(http.StatusText(status), func(t *testing.T) {
			g, c := NewWithT(t), startChat(t, notify.Receivers{}, func(text string) int {
				if strings.Contains(text, "unwelcome") {
					return status
				}
				return http.StatusOK
			}, pageOf("db", v1alpha1.Critical, "unwelcome"), pageOf("api", v1alpha1.Critical, "fine"))
			g.Expect(c.all(g)).To(ConsistOf(HavePrefix("Critical: Deployment/api"), And(HavePrefix("1 outage: 1 Critical"), ContainSubstring("whystuck.dev/cause=6462"))))
		})
	}
}

func TestAFloodIsADigestAndACriticalGoesFirst(t *testing.T) {
	var pages []incident.Page
	for i := range 300 {
		pages = append(pages, pageOf(fmt.Sprint("w", i), v1alpha1.Warning, ""))
		pages[i].Labels = map[string]string{"team": fmt.Sprint("t", i%20)}
	}
	g := NewWithT(t)
	messages := startChat(t, notify.Receivers{}, takesAll, append(pages, pageOf("db", v1alpha1.Critical, ""))...).all(g)
	g.Expect(messages).To(ConsistOf(HavePrefix("Critical: Deployment/db"), HavePrefix("225 outages: 225 Warning"), HavePrefix("75 outages")))
	for team := range 20 {
		g.Expect(strings.Join(messages, "")).To(ContainSubstring("team=t%d:", team))
	}
}

func TestAnEndingThatIsNoRecoverySaysWhatToDo(t *testing.T) {
	page := pageOf("db", v1alpha1.Critical, "")
	page.Told.Severity = v1alpha1.Critical
	page.Ending = &v1alpha1.Ending{At: metav1.Now(), Resolution: v1alpha1.Superseded, Subject: page.Alert().Root, Successor: "OutOfMemory: It needs more."}
	g := NewWithT(t)
	g.Expect(startChat(t, notify.Receivers{}, takesAll, page).all(g)).To(ConsistOf(And(
		HavePrefix("Still stuck"), ContainSubstring("is now stuck on OutOfMemory"), MatchRegexp(`whystuck scan deployment/db --namespace shop`),
	)))
}
