// Package observe gets what has to be asked for and cannot be watched: the logs of containers, and ConfigMaps.
//
// A verdict says what it needs, a Collector or a ConfigReader fetches that, and the next judgement finds it there. No
// text is kept, only what was recognised in it.
package observe

import (
	"context"
	"time"

	"k8s.io/apimachinery/pkg/types"

	"github.com/whystuck/whystuck/internal/cluster"
	"github.com/whystuck/whystuck/internal/cluster/kinds"
	"github.com/whystuck/whystuck/internal/cluster/model"
	"github.com/whystuck/whystuck/internal/logparse"
	"github.com/whystuck/whystuck/internal/rules"
	"github.com/whystuck/whystuck/internal/secret"
)

// LogRequest names one run of one container.
type LogRequest struct {
	Namespace, Pod, Container string
	UID                       types.UID
	// Node has the log, and each has a budget of its own.
	Node string
	// Started tells the run from the others, in Unix time.
	Started int64
	// Ended is set for a run that is over. Previous is set where the kubelet has moved on from it.
	Ended, Previous bool
	// NotBefore asks for a running container's log again, if it was last read before that Unix time.
	NotBefore int64
	// Serving is set for a Sample. Since is then set by the Collector, to the Unix time from which lines are new.
	Serving bool
	Since   int64
	// Glance asks for only the last lines of such a log. The Collector reads the rest if they are not calm.
	Glance bool
}

// Lines is how much of the log is asked for.
func (r LogRequest) Lines() int {
	switch {
	case r.Glance:
		return logparse.GlanceLines
	case r.Serving:
		return logparse.ServingLines
	default:
		return logparse.TailLines
	}
}

// PodKey identifies the pod.
func (r LogRequest) PodKey() model.Key { return kinds.Pods.Key(r.Namespace, r.Pod) }

// PodIn returns the pod, or nil if it is gone.
func (r LogRequest) PodIn(view *cluster.View) *model.Pod {
	if pod := kinds.Pods.Get(view, r.Namespace, r.Pod); pod != nil && pod.UID == r.UID {
		return pod
	}
	return nil
}

// Problem is why a log could not be read, in whystuck's words and never the kubelet's. It is "" if it could.
type Problem string

// The problems of a live cluster.
const (
	Denied     Problem = "permission on pods/log is denied"
	Gone       Problem = "its node no longer has it"
	NodeSilent Problem = "its node does not answer"
)

// Source returns the end of a container's log, or why it cannot be had.
type Source func(context.Context, LogRequest) (string, Problem)

// Log is the answer to a LogRequest. It must not be changed.
type Log struct {
	Request LogRequest
	ReadAt  time.Time
	Match   logparse.Match
	// Callee is the Service that the program failed to reach or was refused by, if the match leads to one.
	Callee  model.Key
	Problem Problem
	// ExpiresAt is when it is worth reading again. It is zero for a run that is over, once nothing more can be learnt.
	ExpiresAt time.Time
	// failures counts the reads in a row that had a problem.
	failures int
}

// Answers reports whether the log is of the run that a request is for, and recent enough.
func (l *Log) Answers(request LogRequest, now time.Time) bool {
	asked := l.Request
	sameRun := asked.UID == request.UID && asked.Started == request.Started && asked.Ended == request.Ended
	expired := !l.ExpiresAt.IsZero() && !now.Before(l.ExpiresAt)
	return sameRun && !expired && l.ReadAt.Unix() >= request.NotBefore
}

const (
	firstRetry = 10 * time.Second
	// maxAge is how long the log of a running container is good for, and the longest wait for a retry.
	maxAge = 5 * time.Minute
)

// newLog recognises a text. previous is what was last read of the container, or nil.
func newLog(known *rules.Set, view *cluster.View, pod *model.Pod, request LogRequest, text string, problem Problem, previous *Log, now time.Time) *Log {
	if logparse.Unavailable(text) {
		text, problem = "", Gone
	}
	log := &Log{Request: request, ReadAt: now, Problem: problem}
	if problem != "" && previous != nil {
		log.failures = min(previous.failures, 8)
	}
	switch {
	case request.Ended && (problem == "" || problem == Gone):
	case problem != "":
		log.ExpiresAt = now.Add(min(firstRetry<<log.failures, maxAge))
		log.failures++
	default:
		log.ExpiresAt = now.Add(maxAge)
	}

	reader := logparse.Reader{Rules: known, Mask: maskFor(view, pod, request.Container)}
	if request.Ended {
		log.Match = reader.Ended(text)
	} else {
		log.Match = reader.Running(text)
	}
	// A run that says the same, or whose log was missed, must not change the Diagnosis.
	if previous != nil && previous.Problem == "" && (log.Match.Line == "" || log.Match.Repeats(previous.Match)) {
		log.Match, log.Problem = previous.Match, ""
	}
	if class := log.Match.Class; class.IsOfServer() || (class.IsCall() && log.Match.Address.Host != "") {
		if callee := calleeOf(known, view, pod, request.Container, log.Match); callee.Service.Name != "" && view.Get(callee.Service) != nil {
			log.Callee = callee.Service
		}
	}
	return log
}

func maskFor(view *cluster.View, pod *model.Pod, container string) *secret.Mask {
	subject := view.SubjectOf(pod)
	mask := view.NewMask(pod.Namespace, subject.Ref.Name, container)
	mask.AddLater(func() {
		model.MaskValuesOf(mask, pod.Spec())
		if workload, ok := view.Get(subject.Key()).(*model.Workload); ok {
			model.MaskValuesOfWorkloads(mask, workload)
		}
	})
	return mask
}
