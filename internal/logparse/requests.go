package logparse

import (
	"cmp"
	"math/bits"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/whystuck/whystuck/internal/pattern"
)

// firstServerError is the lowest HTTP status that blames the server.
const firstServerError = 500

// Requests counts those that a program has logged with their status, but for health checks.
type Requests struct {
	// All and Failed are since the log was first read. A request has failed if its status is 5xx.
	All, Failed int
	// FailingSince is the time of the first failure since the program last answered many requests in a row.
	FailingSince, LastFailed time.Time
	// recent has a bit for each of the last ones, which is set if it failed.
	recent uint32
}

const (
	recentRequests = 32
	// enoughRequests is the fewest from which a share means anything.
	enoughRequests = 5
)

func (r *Requests) add(status int, at time.Time) {
	r.All, r.recent = r.All+1, r.recent<<1
	if status < firstServerError {
		return
	}
	if r.recent == 0 {
		r.FailingSince = at
	}
	r.Failed, r.LastFailed, r.recent = r.Failed+1, at, r.recent|1
}

// MostlyFail reports whether more than half of the latest requests have failed.
func (r Requests) MostlyFail() bool {
	return r.All >= enoughRequests && 2*bits.OnesCount32(r.recent) > min(r.All, recentRequests)
}

// AllFail reports whether every one of the latest requests has failed.
func (r Requests) AllFail() bool {
	return r.All >= enoughRequests && bits.OnesCount32(r.recent) == min(r.All, recentRequests)
}

// AlwaysFailed reports whether most requests have failed for as long as the log shows.
func (r Requests) AlwaysFailed() bool { return r.MostlyFail() && 2*r.Failed > r.All }

var (
	// These capture the status of a request: after its line, in a field, in HAProxy's place, or ahead of its method.
	statusAfterRequest = regexp.MustCompile(`^` + method + `"? "?/\S*(?: HTTP/[\d.]+)?\\?"?[ :]+(?:(?:-+>?|=>|→|responded|status:?) )?([1-5]\d\d)\b`)
	statusInField      = regexp.MustCompile(`[ {,"._](?:status(?:_?code)?|response_?code|downstreamstatus)"?[=:] ?"?([1-5]\d\d)\b`)
	statusElsewhere    = []*regexp.Regexp{
		regexp.MustCompile(` (?:-?\+?\d+/){4}\+?\d+ ([1-5]\d\d) `),
		regexp.MustCompile(`\| ([1-5]\d\d) \|.*\b` + method + `\b|\bCompleted ([1-5]\d\d) [A-Z]|\b([1-5]\d\d)\]?:? ` + method + ` /`),
	}
	mayHaveStatus = pattern.AnyOf(`\b`+method+`\b`, `(?i)status|response_?code`, `Completed \d`)
	healthCheck   = pattern.AnyOf(`kube-probe|HealthChecker|GoogleHC`, `(?i)[ "=]/(?:[\w-]+/)*_?(?:health[a-z]*|ready[a-z]*|readiness|live[a-z]*|ping|metrics)\b`)
)

// statusOf returns the status of the request that a line tells of, or zero.
func statusOf(line string) int {
	match := matchAtMethod(statusAfterRequest, line)
	if match == nil {
		match = statusInField.FindStringSubmatch(fromStatusField(strings.ToLower(line)))
	}
	if match == nil && mayHaveStatus.Matches(line) {
		for _, form := range statusElsewhere {
			if match = form.FindStringSubmatch(line); match != nil {
				break
			}
		}
	}
	if match == nil {
		return 0
	}
	status, _ := strconv.Atoi(cmp.Or(match[1:]...))
	return status
}

// fromStatusField cuts off the part of a line in which statusInField cannot begin.
func fromStatusField(line string) string {
	first := len(line)
	for _, name := range []string{"status", "response", "downstream"} {
		if at := strings.Index(line, name); at >= 0 {
			first = min(first, max(0, at-1))
		}
	}
	return line[first:]
}

// The parts of a proxy's record of a request that are its own. Each stands where no visitor can put it.
var (
	envoyVerdict   = regexp.MustCompile(`^\[[^\]]+\] "[^"]*" (50\d [A-Z,]{2,}(?: [a-z]\S+)?)`)
	envoyUpstream  = regexp.MustCompile(`"(?:([\d.]+:\d+)|-)"(?: (outbound\|\S+)(?: [^" ]+)*)?$`)
	haproxyVerdict = regexp.MustCompile(`^[^"{]* (\S+/<NOSRV> \S+ 503) `)
)

// proxyOutcome returns why a proxy says that it could not pass a request on, or "".
func proxyOutcome(line string, status int) string {
	if status < firstServerError {
		return ""
	}
	if match := haproxyVerdict.FindStringSubmatch(line); match != nil {
		return match[1]
	}
	verdict, upstream := envoyVerdict.FindStringSubmatch(line), envoyUpstream.FindStringSubmatch(line)
	if verdict == nil || upstream == nil {
		return ""
	}
	return verdict[1] + " " + cmp.Or(upstream[2], upstream[1])
}
