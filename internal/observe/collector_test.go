package observe_test

import (
	"context"
	"fmt"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	. "github.com/onsi/gomega"
	"golang.org/x/time/rate"
	"k8s.io/apimachinery/pkg/types"

	"github.com/whystuck/whystuck/internal/cluster"
	"github.com/whystuck/whystuck/internal/cluster/kinds"
	"github.com/whystuck/whystuck/internal/cluster/model"
	"github.com/whystuck/whystuck/internal/logparse"
	"github.com/whystuck/whystuck/internal/observe"
	"github.com/whystuck/whystuck/test/synthetic"
)

const timeout = 4 * time.Second

// rig is a Collector for pods named after their node, as in a-1. The tests run in a synctest bubble, so no time passes.
type rig struct {
	*WithT
	*observe.Collector
	t     *testing.T
	store *cluster.Store
	reads atomic.Int32
}

func newRig(t *testing.T, source observe.Source) *rig {
	r := &rig{WithT: NewWithT(t), t: t, store: synthetic.StoreOf(`{apiVersion: v1, kind: Service, metadata: {namespace: shop, name: db}}`)}
	r.Collector = observe.NewCollector(r.store, observe.Options{Timeout: timeout, Now: time.Now, Source: func(ctx context.Context, request observe.LogRequest) (string, observe.Problem) {
		r.reads.Add(1)
		return source(ctx, request)
	}})
	return r
}

func (r *rig) pod(name string) observe.LogRequest {
	synthetic.Put(r.store, fmt.Sprintf(`{apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: %s, uid: %[1]s}}`, name), time.Time{})
	return observe.LogRequest{Namespace: "shop", Pod: name, UID: types.UID(name), Container: "app", Node: name[:1]}
}

func (r *rig) read(request observe.LogRequest) *observe.Log {
	r.Request(r.t.Context(), []observe.LogRequest{request})
	r.Wait()
	return r.Cache().Log(request)
}

func saying(text string) observe.Source {
	return func(context.Context, observe.LogRequest) (string, observe.Problem) { return text, "" }
}

func TestANodeThatHangsCostsNoOtherItsLogs(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, func(ctx context.Context, request observe.LogRequest) (string, observe.Problem) {
			if request.Node == "a" {
				<-ctx.Done()
				return "", observe.NodeSilent
			}
			return "Error: no", ""
		})
		var requests []observe.LogRequest
		for i := range 50 {
			requests = append(requests, r.pod(fmt.Sprint("a-", i)))
		}
		healthy, began := r.pod("b-1"), time.Now()
		r.Request(t.Context(), append(requests, healthy))
		synctest.Wait()
		r.Expect(r.Cache().Log(healthy)).To(HaveField("Match.Line", "Error: no"))
		r.Wait()
		r.Expect(time.Since(began)).To(Equal(timeout), "the node is given one timeout, and not one for each log")
		r.Expect(r.Cache().Log(requests[49])).To(HaveField("Problem", observe.NodeSilent))
	})
}

func TestARequestCountsAsSentOnceItHasHadItsTurn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const readTakes = 2 * time.Second
		r := newRig(t, func(context.Context, observe.LogRequest) (string, observe.Problem) {
			time.Sleep(readTakes)
			return "Error: no", ""
		})
		sentAt := func(requests ...observe.LogRequest) time.Time { return r.Request(t.Context(), requests) }
		first, fifth, elsewhere, began := r.pod("a-1"), r.pod("a-5"), r.pod("b-1"), time.Now()
		r.Expect(sentAt()).To(BeZero())
		r.Expect(sentAt(first, r.pod("a-2"), r.pod("a-3"), r.pod("a-4"), fifth, elsewhere)).To(Equal(began))

		time.Sleep(readTakes / 2)
		r.Expect(sentAt(first)).To(Equal(began))
		r.Expect(sentAt(elsewhere)).To(Equal(began), "the queue of another node is not its own")
		r.Expect(sentAt(first, fifth)).To(Equal(time.Now()), "the fifth still waits")

		time.Sleep(readTakes)
		r.Expect(sentAt(fifth)).To(Equal(began.Add(readTakes)))
		r.Wait()
	})
}

func TestARequestThatWaitsForThePaceHasNotBeenSent(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r, pace := newRig(t, nil), rate.NewLimiter(rate.Every(time.Minute), 1)
		r.Collector = observe.NewCollector(r.store, observe.Options{Timeout: timeout, Now: time.Now, Pace: pace, Source: saying("Error: no")})
		r.read(r.pod("a-1"))
		second := []observe.LogRequest{r.pod("b-1")}
		r.Request(t.Context(), second)
		time.Sleep(30 * time.Second)
		r.Expect(r.Request(t.Context(), second)).To(Equal(time.Now()))
		r.Wait()
	})
}

func TestAFailedReadIsTriedAgainLessAndLessOften(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		problem := observe.Denied
		r := newRig(t, func(context.Context, observe.LogRequest) (string, observe.Problem) {
			if problem != "" {
				return "", problem
			}
			return "Error: no", ""
		})
		request := r.pod("a-1")
		request.Ended = true
		for i, wait := range []time.Duration{10 * time.Second, 20 * time.Second, 40 * time.Second} {
			r.Expect(r.read(request).ExpiresAt).To(Equal(time.Now().Add(wait)))
			r.Expect(r.read(request).Problem).To(Equal(observe.Denied))
			r.Expect(r.reads.Load()).To(BeEquivalentTo(i + 1))
			time.Sleep(wait)
		}
		problem = ""
		r.Expect(r.read(request)).To(And(HaveField("Problem", BeEmpty()), HaveField("Match.Line", "Error: no"), HaveField("ExpiresAt", BeZero())))
	})
}

func TestOnlyTheLogOfARunningContainerExpires(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for ended, want := range map[bool]int{true: 1, false: 2} {
			r := newRig(t, saying("Error: no"))
			request := r.pod("a-1")
			request.Ended = ended
			for range 6 {
				r.read(request)
				time.Sleep(time.Minute)
			}
			r.Expect(r.reads.Load()).To(BeEquivalentTo(want))
		}
	})
}

func TestTheKubeletsErrorsAreNotTheProgramsWords(t *testing.T) {
	for _, text := range []string{
		"unable to retrieve container logs for containerd://9f54",
		`failed to open log file "/var/log/pods/shop_a-1_6f2a/app/3.log": open /var/log/pods/shop_a-1_6f2a/app/3.log: no such file or directory`,
		`failed to get parse function: unsupported log format: "\x00\x00"`,
	} {
		r := newRig(t, saying(text))
		r.Expect(r.read(r.pod("a-1"))).To(And(HaveField("Problem", observe.Gone), HaveField("Match", BeZero())))
	}
}

func TestAnotherRunThatSaysTheSameChangesNothing(t *testing.T) {
	r := newRig(t, func(_ context.Context, request observe.LogRequest) (string, observe.Problem) {
		return fmt.Sprintf("Error: order %d is odd", request.Started), ""
	})
	request := r.pod("a-1")
	for run := range int64(2) {
		request.Started = run
		r.Expect(r.read(request)).To(And(HaveField("Match.Line", "Error: order 0 is odd"), HaveField("Request.Started", run)))
	}
}

func TestALogIsFiledUnderItsCalleeUntilItsPodIsGone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r, db := newRig(t, saying("dial tcp db:5432: connect: connection refused")), kinds.Services.Key("shop", "db")
		go func() { _ = r.Start(t.Context()) }()
		request := r.pod("a-1")
		log := r.read(request)
		time.Sleep(2 * time.Minute)
		r.Expect(r.Cache().Callers(db)).To(ConsistOf(log))

		r.store.Sweep(kinds.Pods.Scope(""), func(model.Key) bool { return false })
		time.Sleep(2 * time.Minute)
		r.Expect(r.Cache().Callers(db)).To(BeEmpty())
		r.Expect(r.Cache().Log(request)).To(BeNil())
	})
}

func TestAGlanceReadsTheRestOnlyOfALogThatIsNotCalm(t *testing.T) {
	const served, refused = "INFO GET /cart 200 5ms\n", "ERROR dial tcp db:5432: connect: connection refused\n"
	r := newRig(t, func(_ context.Context, request observe.LogRequest) (string, observe.Problem) {
		return strings.Repeat(map[string]string{"a-1": served, "a-2": refused}[request.Pod], request.Lines()), ""
	})
	glanceAt := func(pod string) *observe.Sample {
		request := r.pod(pod)
		request.Serving, request.Glance = true, true
		r.read(request)
		return r.Cache().Sample(request)
	}
	calm := glanceAt("a-1")
	r.Expect(calm.Requests.All).To(Equal(logparse.GlanceLines))
	r.Expect(calm.Cut).To(BeTrue())
	inFull := calm.Request
	inFull.Glance = false
	r.Expect(calm.Answers(inFull, calm.ReadAt)).To(BeFalse(), "a verdict that asks for the log gets all of it")
	r.Expect(glanceAt("a-2").Errors).To(ConsistOf(HaveField("Count", logparse.ServingLines)))
	r.Expect(r.reads.Load()).To(BeEquivalentTo(1 + 2))
}

func TestTheFirstFullReadAfterAGlanceSeesHowTheProgramStarted(t *testing.T) {
	lines := []string{"2026-03-01T12:00:00.000000000Z INFO listening on 127.0.0.1:8080\n"}
	for i := range logparse.GlanceLines {
		lines = append(lines, fmt.Sprintf("2026-03-01T12:01:%02d.000000000Z INFO GET /cart 200 5ms\n", i))
	}
	r := newRig(t, func(_ context.Context, request observe.LogRequest) (string, observe.Problem) {
		if request.Since != 0 {
			return "", ""
		}
		return strings.Join(lines[max(0, len(lines)-request.Lines()):], ""), ""
	})
	request := r.pod("a-1")
	request.Serving, request.Glance = true, true
	r.read(request)
	r.Expect(r.Cache().Sample(request).Listens).To(BeZero())

	request.Glance = false
	r.read(request)
	r.Expect(r.Cache().Sample(request).Listens.String()).To(Equal("127.0.0.1:8080"))
	r.Expect(r.Cache().Sample(request).Requests.All).To(Equal(logparse.GlanceLines), "no request counts twice")
}

func TestOfOldSamplesOnlyTheLatestAndThoseInTroubleAreKept(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, func(_ context.Context, request observe.LogRequest) (string, observe.Problem) {
			if request.Pod == "failing" {
				return strings.Repeat("ERROR dial tcp db:5432: connect: connection refused\n", 10), ""
			}
			return "INFO GET / 200 1ms\n", ""
		})
		go func() { _ = r.Start(t.Context()) }()
		synthetic.Put(r.store, `{apiVersion: apps/v1, kind: StatefulSet, metadata: {namespace: shop, name: web, uid: web}}`, time.Time{})
		sample := func(name, container string) *model.Pod {
			synthetic.Put(r.store, fmt.Sprintf(`{apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: %s, uid: %[1]s,
				ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, uid: web, controller: true}]}}`, name), time.Time{})
			r.read(observe.LogRequest{Namespace: "shop", Pod: name, UID: types.UID(name), Container: container, Serving: true})
			time.Sleep(time.Minute)
			return kinds.Pods.Get(r.store.View(), "shop", name)
		}
		kept := func() (containers []string) {
			for _, sample := range r.Cache().SamplesOf(kinds.StatefulSets.Key("shop", "web")) {
				containers = append(containers, sample.Request.Pod+"/"+sample.Request.Container)
			}
			return containers
		}
		began, first := time.Now(), sample("first", "app")
		sample("failing", "app")
		sample("meshed", "proxy")
		sample("latest", "app")
		r.Expect(kept()).To(ConsistOf("first/app", "failing/app", "meshed/proxy", "latest/app"))

		time.Sleep(time.Hour)
		r.Expect(kept()).To(ConsistOf("failing/app", "meshed/proxy", "latest/app"))
		r.Expect(r.Cache().SampledAt(first)).To(Equal(began), "or it would be read again ahead of those that never were")

		r.store.Sweep(kinds.Pods.Scope(""), func(model.Key) bool { return false })
		time.Sleep(2 * time.Minute)
		r.Expect(kept()).To(BeEmpty())
		r.Expect(r.Cache().SampledAt(first)).To(BeZero())
	})
}
