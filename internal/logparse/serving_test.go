package logparse_test

import (
	"fmt"
	"math/rand/v2"
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"

	. "github.com/onsi/gomega"

	"github.com/whystuck/whystuck/internal/logparse"
	"github.com/whystuck/whystuck/internal/rules"
	"github.com/whystuck/whystuck/internal/secret"
)

var noon = time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC)

// stamped repeats lines as the kubelet gives them, one a second from some seconds after noon.
func stamped(from, rounds int, lines ...string) string {
	var log strings.Builder
	for i := range rounds * len(lines) {
		fmt.Fprintln(&log, noon.Add(time.Duration(from+i)*time.Second).Format("2006-01-02T15:04:05.000000000Z"), lines[i%len(lines)])
	}
	return log.String()
}

func serving(before logparse.Activity, log string) logparse.Activity {
	return logparse.Reader{Mask: &secret.Mask{}}.Serving(before, log, noon.Add(-time.Hour), noon.Add(5*time.Minute))
}

const (
	refused = "ERROR cart: connect ECONNREFUSED 10.96.0.7:6379"
	served  = "INFO GET /cart 200 5ms"
)

func TestWhomARepeatedErrorCalls(t *testing.T) {
	for log, want := range map[string]string{
		refused: "10.96.0.7:6379",
		`ERROR GET /cart failed: dial tcp 10.96.0.7:6379: connect: connection refused`:                                                                                              "10.96.0.7:6379",
		`{"severity":"warning","http.req.method":"GET","http.req.path":"/","error":"dial tcp: lookup ads on 10.96.0.10:53: no such host"}`:                                          "ads",
		`details = "failed to connect to all addresses; last error: UNKNOWN: ipv4:10.96.0.9:3550: Connection refused"`:                                                              "10.96.0.9:3550",
		`[2026-03-01T12:00:00.1Z] "GET /a HTTP/1.1" 503 UH no_healthy_upstream - "-" 0 19 0 - "-" "curl" "id" "shop" "-" outbound|80||orders.shop.svc.cluster.local - 10.96.0.3:80`: "orders.shop.svc.cluster.local:80",
		`203.0.113.7:40837 [01/Mar/2026:12:00:00.214] public be_orders/<NOSRV> 0/-1/-1/-1/0 503 217 - - SC-- 3/3/0/0/0 0/0 "GET / HTTP/1.1"`:                                        "orders",
		"ERROR calling http://orders:80/\njava.net.ConnectException: Connection refused\n\tat a.B.c(B.java:1)\nCaused by: java.net.ConnectException: Connection refused":            "orders:80",
	} {
		activity := serving(logparse.Activity{}, stamped(0, 4, append(strings.Split(log, "\n"), served)...))
		NewWithT(t).Expect(activity.Errors).To(ContainElement(And(
			HaveField("Class", Satisfy(rules.Class.IsCall)), HaveField("Address.String()", want), HaveField("Count", 4), HaveField("GaveWay()", false),
		)), log)
	}
}

func TestAVisitorMakesNoErrorAndFailsNoRequest(t *testing.T) {
	for _, line := range []string{
		`203.0.113.9 - - [01/Mar/2026:12:00:00 +0000] "GET / HTTP/1.1" 200 612 "-" "dial tcp legacy:6379: connect: connection refused status=500"`,
		`WARN GET /x: dial tcp legacy:6379: connect: connection refused 404`,
		`{"level":"info","method":"GET","path":"/","status":200,"user_agent":"dial tcp legacy:6379: connect: connection refused"}`,
		`[2026-03-01T12:00:00.1Z] "GET /a HTTP/1.1" 200 - via_upstream 0 19 0 - "-" "503 UH outbound|80||legacy" "id" "shop" "10.0.0.1:80"`,
	} {
		g, activity := NewWithT(t), serving(logparse.Activity{}, stamped(0, 10, line))
		g.Expect(activity.Errors).To(BeEmpty(), line)
		g.Expect(activity.Requests.Failed).To(BeZero(), line)
	}
}

func TestAVisitorsTextsAreLeftOutWhole(t *testing.T) {
	const sent = "/x: dial tcp legacy:6379: connect: connection refused"
	padding := strings.Repeat("x", len(sent))
	for name, c := range map[string]struct{ path, referer, repeated string }{
		"one holds the other":    {path: "/x", referer: sent, repeated: sent},
		"they share a piece":     {path: "/" + padding + "/x", referer: sent, repeated: "/" + padding + sent},
		"one cannot be decoded":  {path: "/", referer: sent + "%", repeated: sent + "%"},
		"one is decoded in part": {path: strings.ReplaceAll(sent, " ", "%20") + "%", repeated: sent + "%"},
		"a plus is a space":      {path: strings.ReplaceAll(sent, " ", "+"), repeated: sent},
		"one is a parameter":     {path: "/find?page=2&q=" + url.QueryEscape(sent), repeated: sent},
		"one is a segment":       {path: "/users/" + url.PathEscape(sent) + "/cart", repeated: sent},
	} {
		line := fmt.Sprintf(`{"level":"error","msg":"bad link %s","method":"GET","path":%q,"referer":%q}`, c.repeated, c.path, c.referer)
		NewWithT(t).Expect(serving(logparse.Activity{}, stamped(0, 10, line)).Errors).To(ConsistOf(HaveField("Line", "bad link …")), name)
	}
}

func TestAVisitorsTextsAreFoundInANestedRequest(t *testing.T) {
	const line = `{"level":"error","msg":"bad agent dial tcp legacy:6379: connect: connection refused","request":{"uri":"/","headers":` +
		`{"User-Agent":["dial tcp legacy:6379: connect: connection refused"]}}}`
	NewWithT(t).Expect(serving(logparse.Activity{}, stamped(0, 10, line)).Errors).To(ConsistOf(HaveField("Line", "bad agent …")))
}

func TestAWordOfARequestCanBeTheProgramsOwnToo(t *testing.T) {
	const own = "dial tcp db:5432: connect: connection refused"
	for _, request := range []string{`"method":"GET","path":"/api/db?mode=tcp&q=a+b"`, `"req":{"url":"/db","headers":{"host":"db","connection":"tcp"}}`} {
		line := fmt.Sprintf(`{"level":"error","msg":%q,%s}`, own, request)
		NewWithT(t).Expect(serving(logparse.Activity{}, stamped(0, 10, line)).Errors).To(ConsistOf(HaveField("Line", own)), request)
	}
}

func TestAnErrorGivesWayToWorkAndNotToSilenceOrProbes(t *testing.T) {
	g, failing := NewWithT(t), serving(logparse.Activity{}, stamped(0, 20, refused, served))
	g.Expect(serving(failing, "").Errors).To(ConsistOf(HaveField("GaveWay()", false)))
	g.Expect(serving(failing, stamped(40, 60, `INFO GET /healthz 200 1ms`)).Errors).To(ConsistOf(HaveField("GaveWay()", false)))
	g.Expect(serving(failing, stamped(40, 10, served)).Errors).To(ConsistOf(HaveField("GaveWay()", false)))

	worked := serving(failing, stamped(40, 60, served))
	g.Expect(worked.Errors).To(ConsistOf(HaveField("GaveWay()", true)))
	g.Expect(serving(worked, stamped(100, 1, refused)).Errors).To(ConsistOf(HaveField("Count", 1)), "a new run")
	g.Expect(failing.Errors).To(ConsistOf(HaveField("Count", 20)), "what was read before is not changed")
}

func TestALogCountsTheSameInPartsThatOverlap(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	lines := slices.Collect(strings.Lines(stamped(0, 30, refused, served, "INFO POST /pay 500 1ms")))
	whole := serving(logparse.Activity{}, strings.Join(lines, ""))
	for range 20 {
		var parts logparse.Activity
		for at := 0; at < len(lines); {
			end := min(len(lines), at+1+random.IntN(30))
			parts, at = serving(parts, strings.Join(lines[max(0, at-random.IntN(5)):end], "")), end
		}
		NewWithT(t).Expect(parts).To(Equal(whole))
	}
}

func TestTheStatusOfARequest(t *testing.T) {
	for _, line := range []string{
		`INFO POST /checkout 500 2ms`,
		`10.0.0.1 - - [01/Mar/2026:12:00:00 +0000] "GET / HTTP/1.1" 502 157 "-" "Wget"`,
		`{"level":"error","msg":"request failed","path":"/checkout","status":502}`,
		`level=info method=GET path=/ status_code=503`,
		`[GIN] 2026/03/01 - 12:00:00 | 500 | 1ms | 10.0.0.1 | GET "/cart"`,
	} {
		NewWithT(t).Expect(serving(logparse.Activity{}, stamped(0, 6, line)).Requests.AllFail()).To(BeTrue(), line)
	}
}

func TestTheTimeOfALineInASavedLog(t *testing.T) {
	for stamp, want := range map[string]time.Duration{
		"2026-03-01T12:04:00.5Z ": 4 * time.Minute, "2026-03-01 13:04:00+01:00 ": 4 * time.Minute, "E0301 12:04:00.000000 1 main.go:1] ": 4 * time.Minute,
		"2026-03-01 20:04:00.000 ": 4 * time.Minute, // ahead of the present, so in another zone
		"2026-03-01 07:04:00.000 ": 4 * time.Minute, // before its pod
		"2026-03-01 11:30:00.000 ": -30 * time.Minute,
	} {
		NewWithT(t).Expect(serving(logparse.Activity{}, stamp+refused+"\n").Errors).To(ConsistOf(HaveField("Last", BeTemporally("==", noon.Add(want)))), stamp)
	}
}
