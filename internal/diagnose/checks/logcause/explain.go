// Package logcause joins what a container says, in its log, its termination message or its probe, to the objects.
//
// That text is anyone's to write. Only names are taken from it, and one reaches a command only once it has been
// matched to an object.
package logcause

import (
	"fmt"

	"github.com/whystuck/whystuck/internal/diagnose/framework"
	"github.com/whystuck/whystuck/internal/logparse"
	"github.com/whystuck/whystuck/internal/network"
	"github.com/whystuck/whystuck/internal/observe"
	"github.com/whystuck/whystuck/internal/rules"
	"github.com/whystuck/whystuck/internal/text"
)

// logContext is one finding, with what its container says.
type logContext struct {
	*framework.Context
	*framework.LogSource
	finding *framework.Finding
	match   logparse.Match
	// guess is the cause that the check gave, before its container was heard.
	guess framework.Cause
}

// explainers word the classes whose rules have no summary.
var explainers = map[rules.Class]func(*logContext){
	rules.VariableUnset:        unsetVariable,
	rules.VariableInvalid:      invalidVariable,
	rules.ServiceLink:          serviceLink,
	rules.HostUnknown:          unknownHost,
	rules.LoginInHost:          loginInHost,
	rules.ConnectionRefused:    failedCall,
	rules.NoAnswer:             failedCall,
	rules.LoginRefused:         refusedLogin,
	rules.CertificateUntrusted: untrustedCertificate,
	rules.Forbidden:            forbidden,
	rules.KindNotServed:        kindNotServed,
	rules.ReadOnly:             readOnly,
	rules.PermissionDenied:     notPermitted,
	rules.DiskFull:             diskFull,
	rules.FileMissing:          missingFile,
	rules.PortForbidden:        privilegedPort,
	rules.PortTaken:            takenPort,
	rules.HeapExhausted:        exhaustedHeap,
	rules.WrongProcessor:       wrongProcessor,
	rules.CommandMissing:       missingFromImage("command"),
	rules.ModuleMissing:        missingFromImage("module"),
	rules.LibraryMissing:       missingFromImage("library"),
	rules.FlagUnknown:          unknownFlag,
	rules.ConfigInvalid:        invalidConfig,
}

// Refine replaces a finding's cause with the real one, where its container or another of the pod says what that is.
func Refine(c *framework.Context, finding *framework.Finding) {
	if finding.LogSource != nil {
		if q := hear(c, finding); q.Heard == nil {
			q.deferToSiblings()
		}
	}
}

// hear explains a finding by its own container.
func hear(c *framework.Context, finding *framework.Finding) *logContext {
	q := &logContext{Context: c, LogSource: finding.LogSource, finding: finding, guess: finding.Cause}
	if q.Heard != nil {
		q.match = *q.Heard
		q.explain()
		q.awaitServer(q.match.Address.Host)
		return q
	}
	log := q.log()
	q.listen(log)
	switch {
	case q.match.Certain():
		q.explain()
	case q.Probe != nil && log != nil && q.listensElsewhere(log.Match.Listens):
	case q.RunsOnce() && !q.Ended && q.awaitsByCommand():
	default:
		q.unrecognised(log)
	}
	if log != nil && log.Callee.Name != "" {
		q.awaitServer(network.AddressOf(log.Callee, 0).Host)
	}
	q.consultConfigMaps()
	if len(finding.Cause.DependsOn) == 0 && !q.match.Certain() {
		q.hintAtServices()
		q.hintAtDNS()
		q.quoteOwner()
	}
	return q
}

// explain is for an error that a rule knows.
func (q *logContext) explain() {
	q.finding.NoteMaterial([]any{q.match.Class, q.match.Name, q.file(), q.match.Address, q.match.Access})
	explainer := explainers[q.match.Class]
	if q.match.Summary != "" || explainer == nil {
		q.retell()
		return
	}
	explainer(q)
	q.adviseAsRule()
}

func (q *logContext) adviseAsRule() {
	if q.match.Remedy != "" {
		q.finding.Advise("%s", q.match.Remedy)
	}
}

func (q *logContext) unrecognised(log *observe.Log) {
	switch {
	case log != nil && log.Problem != "":
		q.finding.WithEvidence(q.PodRef(), "its log could not be read: %s", log.Problem)
	case q.Logs == nil && !q.match.IsError:
		q.finding.WithEvidence(q.PodRef(), "its log was not read: `whystuck scan` reads it, and so does the controller, unless --read-logs=false")
	}
	switch end := q.LastEnd(); {
	case q.Ended && q.match.Class == rules.Consequence:
		q.retell()
	case q.Ended && end.ExitCode == 0 && q.match.IsError:
		q.because("error-then-exit-zero", "reports an error and then exits with code 0, so it is restarted each time").BlameSpec(q.Field(""))
		if q.match.Summary != "" {
			q.finding.WithDetail(": it %s", q.match.Summary)
		}
	case q.match.Summary == "":
	case q.Ended && !q.match.IsError: // a complaint without a level may be no cause
		if q.match.Rule != "" || end.ExitCode != 0 {
			q.finding.WithDetail("; just before, it %s", q.match.Summary).WithParams(q.match.Rule)
			q.adviseAsRule()
		}
	case q.Ended:
		q.retell()
	case q.match.Rule != "" && q.finding.Crashed == nil: // it may well be a lesser error than the one that fails the probe
		q.finding.WithDetail("; meanwhile it %s", q.match.Summary)
	}
}

// because states a cause as a sentence about the container. Until the caller blames something else, the culprit is
// the check's, and a change to the template is as likely as the check found it.
func (q *logContext) because(id, predicate string, args ...any) *framework.Finding {
	q.externally(id, predicate, args...).Cause.InTemplate = q.guess.InTemplate
	return q.finding
}

// externally is because for a cause that no change to the template can have brought about.
func (q *logContext) externally(id, predicate string, args ...any) *framework.Finding {
	who := text.Capital(q.String())
	if q.finding.Course.IsPast() {
		who = "The Job failed: " + q.String()
	}
	q.finding.Because(id, "%s %s", who, fmt.Sprintf(predicate, args...)).Cause.Culprit = q.guess.Culprit
	return q.finding
}
