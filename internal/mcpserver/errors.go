package mcpserver

import (
	"context"
	"slices"

	"github.com/whystuck/whystuck/internal/observe"
	"github.com/whystuck/whystuck/internal/scan"
)

const errorsNote = "This is the end of the log of a few replicas. An error here need not be the cause of anything.\n"

// Log is what was found in the log of one container.
type Log struct {
	Pod       string `json:"pod"`
	Container string `json:"container"`
	State     string `json:"state" jsonschema:"ready, not ready, or ended for a run that is over"`
	Unread    string `json:"unread,omitempty" jsonschema:"why the log could not be read"`
	// Requests and FailedRequests leave out health checks.
	Requests       int           `json:"requests,omitempty" jsonschema:"the requests that it logged with a status"`
	FailedRequests int           `json:"failedRequests,omitempty" jsonschema:"those with a status of 5xx"`
	Errors         []ErrorRecord `json:"errors,omitempty"`
}

// ErrorRecord stands for all the records of one error.
type ErrorRecord struct {
	Line    string `json:"line" jsonschema:"one of its records, shortened, with what may be secret masked"`
	Class   string `json:"class,omitempty"`
	Count   int    `json:"count,omitempty"`
	First   string `json:"first,omitempty"`
	Last    string `json:"last,omitempty"`
	Stopped bool   `json:"stopped,omitempty" jsonschema:"the program has since worked without it"`
}

func (c Cluster) errors(ctx context.Context, input targetInput) (List[Log], error) {
	report, err := c.inspect(ctx, input, scan.Errors)
	if err != nil {
		return List[Log]{}, err
	}
	var logs []Log
	for _, read := range report.Inspection.Logs {
		log := Log{Pod: read.Pod, Container: read.Container}
		if read.Sample != nil {
			log.addSample(read.Sample)
		} else {
			log.addLog(read.Log)
		}
		logs = append(logs, log)
	}
	if len(logs) == 0 {
		return listOf(logs, "No log was read, since no container of it serves or has crashed.\n"+notesOf(report)), nil
	}
	slices.SortStableFunc(logs, func(a, b Log) int { return len(b.Errors) - len(a.Errors) })
	return listOf(logs, errorsNote+notesOf(report)), nil
}

func (l *Log) addSample(sample *observe.Sample) {
	l.State, l.Unread, l.Requests, l.FailedRequests = "ready", string(sample.Problem), sample.Requests.All, sample.Requests.Failed
	for _, found := range slices.Backward(sample.Errors) {
		l.Errors = append(l.Errors, ErrorRecord{
			Line: found.Line, Class: string(found.Class), Count: found.Count, First: stamp(found.First), Last: stamp(found.Last), Stopped: found.GaveWay(),
		})
	}
}

func (l *Log) addLog(log *observe.Log) {
	l.State, l.Unread = "not ready", string(log.Problem)
	if log.Request.Ended {
		l.State = "ended"
	}
	if match := log.Match; match.IsError || match.Class != "" {
		l.Errors = []ErrorRecord{{Line: match.Line, Class: string(match.Class)}}
	}
}
