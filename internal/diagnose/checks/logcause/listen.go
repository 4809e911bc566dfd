package logcause

import (
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/whystuck/whystuck/internal/diagnose/framework"
	"github.com/whystuck/whystuck/internal/logparse"
	"github.com/whystuck/whystuck/internal/network"
	"github.com/whystuck/whystuck/internal/observe"
	"github.com/whystuck/whystuck/internal/rules"
)

// lead is how long before a fault counts its log is asked for, so that it is there in time.
const lead = 5 * time.Second

// log returns what has been read of the container, or nil, and asks for it if that is not of the run in question.
func (q *logContext) log() *observe.Log {
	request, exists := q.request()
	if q.Logs == nil || !exists {
		return nil
	}
	log := q.Logs.Log(request)
	if log != nil && !request.Ended && log.Callee.Name != "" {
		// It may have gone on to wait for something else.
		if ready := network.ReadySince(q.View, log.Callee); !ready.IsZero() && q.Reached(ready.Add(q.Grace)) {
			request.NotBefore = ready.Add(q.Grace).Unix()
		}
	}
	troubled := q.finding.CrashState() == framework.Relapsing || (!q.finding.Transient && (q.Eager || q.Reached(q.finding.FiresAt.Add(-lead))))
	switch {
	case !troubled:
	case log == nil || !log.Answers(request, q.Now):
		q.Need(request)
		q.finding.AwaitsLog = log == nil
	case !log.ExpiresAt.IsZero():
		q.Reached(log.ExpiresAt)
	}
	return log
}

func (q *logContext) request() (observe.LogRequest, bool) {
	request := observe.LogRequest{Namespace: q.Pod.Namespace, Pod: q.Pod.Name, UID: q.Pod.UID, Container: q.Name, Node: q.Pod.Node}
	state := q.Status.State
	switch end := q.LastEnd(); {
	case q.finding.Crashed != nil && end != nil:
		request.Started, request.Ended, request.Previous = end.StartedAt.Unix(), q.Ended, state.Terminated == nil
	case state.Running != nil:
		request.Started = state.Running.StartedAt.Unix()
	default:
		return request, false
	}
	return request, true
}

// listen takes the best match among the probe's output, the log and the termination message, and quotes its line.
func (q *logContext) listen(log *observe.Log) {
	type statement struct {
		source string
		match  logparse.Match
		// unquoted is set for a line of the log that came without logs being read.
		unquoted bool
	}
	var statements []statement
	reader := func() logparse.Reader { return logparse.Reader{Rules: q.Rules, Mask: q.Secrets()} } // the mask is dear, and seldom needed
	if q.ProbeOutput != "" {
		statements = append(statements, statement{source: "its probe prints", match: reader().Printed(q.ProbeOutput)})
	}
	if log != nil && (q.Ended || log.Match.IsError) {
		statements = append(statements, statement{source: introduce(log.Match), match: log.Match})
	}
	if end := q.LastEnd(); end != nil && end.Message != "" && q.finding.Crashed != nil && q.Ended {
		statements = append(statements, statement{
			source: "its termination message says", match: reader().Ended(end.Message),
			unquoted: q.Logs == nil && q.TerminationMessagePolicy == corev1.TerminationMessageFallbackToLogsOnError,
		})
	}
	statements = slices.DeleteFunc(statements, func(s statement) bool { return s.match.Line == "" })
	if len(statements) == 0 {
		return
	}
	best := slices.MaxFunc(statements, func(a, b statement) int { return worth(a.match) - worth(b.match) })
	q.match = best.match
	// A probe that calls its own program says no more than that the program does not answer.
	callsItself := q.Probe != nil && q.match.Class.IsCall() && (q.match.Address.Loopback() || q.match.Address.Host == "")
	if callsItself || !q.mayHaveEndedIt() {
		q.match = logparse.Match{Line: q.match.Line, IsError: q.match.IsError}
	}
	if best.unquoted {
		q.finding.WithEvidence(q.PodRef(), "its termination message is the end of its log, and is not quoted while logs are off")
		return
	}

	q.finding.WithEvidence(q.PodRef(), "%s: “%s”", best.source, q.match.Line).NoteMaterial(q.match.IsError)
}

func introduce(match logparse.Match) string {
	if match.IsError {
		return "its log says"
	}
	return "its log ends with"
}

// mayHaveEndedIt is false where a signal ended the run, so that the last error in the log is merely the last.
func (q *logContext) mayHaveEndedIt() bool {
	const sigill, sigbus, sigkill, sigsegv, sigterm = 132, 135, 137, 139, 143
	if !q.Ended || q.match.Class == rules.HeapExhausted {
		return true
	}
	switch q.LastEnd().ExitCode {
	case sigill, sigbus:
		return q.match.Class == rules.NodeUnfit
	case sigsegv: // which is also how a first process ends when it aborts
		return q.match.IsFatal || (q.match.Certain() && q.match.Summary != "")
	case sigkill: // perhaps by a probe, while it waited for a server
		return q.match.Class.IsCall()
	case sigterm:
		return q.match.Certain()
	default:
		return true
	}
}

func worth(match logparse.Match) int {
	switch {
	case match.Certain():
		return 3
	case match.Class != "":
		return 2
	case match.IsError:
		return 1
	default:
		return 0
	}
}
