package diagnose

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"regexp"
	"slices"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/whystuck/whystuck/api/v1alpha1"
	"github.com/whystuck/whystuck/internal/cluster"
	"github.com/whystuck/whystuck/internal/diagnose/check"
	"github.com/whystuck/whystuck/internal/diagnose/say"
)

// report turns findings into whole Diagnoses.
func report(c *check.Case, verdict *Verdict, findings []*check.Finding) []Result {
	h := assess(c, findings)
	results := make([]Result, len(findings))
	for i, finding := range findings {
		h.addDownstream(finding)
		changes := compareRevisions(c, finding)
		results[i] = Result{
			Due: finding.Due, Heals: finding.Heals(), Detail: finding.Detail, Once: finding.Once, YieldsTo: finding.YieldsTo,
			Crashed: finding.Crashed, Recovering: finding.Recovering(),
			Diagnosis: &v1alpha1.Diagnosis{
				TypeMeta:   metav1.TypeMeta{APIVersion: v1alpha1.GroupVersion.String(), Kind: "Diagnosis"},
				ObjectMeta: metav1.ObjectMeta{Name: Name(cluster.KeyFor(c.Subject), finding.Reason), Namespace: c.Namespace},
				Spec:       v1alpha1.DiagnosisSpec{Subject: c.Subject, Reason: finding.Reason},
				Status: v1alpha1.DiagnosisStatus{
					State: v1alpha1.Active, Severity: h.severity(finding), Summary: finding.Summary + ".",
					Subject: c.Subject.String(), SubjectUID: verdict.Subject.UID,
					Symptoms: slices.DeleteFunc(v1alpha1.Symptoms(), func(s v1alpha1.Symptom) bool { return !slices.Contains(finding.Symptoms, s) }),
					Culprit:  finding.Culprit, Evidence: finding.Evidence, Affected: h.affected(finding), Impact: finding.Impact,
					Changes: changes, Remedies: finishRemedies(c, finding),
					Since: metav1.NewTime(check.Earliest(cmp.Or(finding.Since, c.Now), c.Now).Truncate(time.Second).UTC()),
				},
			},
		}
	}
	notes := slices.Clone(verdict.Complaints)
	if _, unread := c.View.Consulted(); len(unread) > 0 {
		notes = append(notes, v1alpha1.Fact{Object: c.Subject, Message: "could not be checked against " + scopeNames(unread) + ", which could not be read"})
	}
	for _, result := range results {
		diagnosis := result.Diagnosis
		if c.NamespaceTerminating() {
			diagnosis.Namespace = ""
		}
		evidence := diagnosis.Status.Evidence
		diagnosis.Status.Evidence = slices.Concat(evidence[:min(len(evidence), v1alpha1.MaxEvidence-len(notes))], notes)
		bound(&diagnosis.Status)
		diagnosis.Labels = map[string]string{
			v1alpha1.LabelReason:   string(diagnosis.Spec.Reason),
			v1alpha1.LabelSeverity: string(diagnosis.Status.Severity),
			v1alpha1.LabelCause:    causeOf(diagnosis),
		}
	}
	return results
}

func scopeNames(scopes []cluster.Scope) string {
	names := make([]string, len(scopes))
	for i, scope := range scopes {
		names[i] = scope.String()
	}
	return strings.Join(names, ", ")
}

var notInName = regexp.MustCompile(`[^a-z0-9]+`)

// Name is the name of the Diagnosis of a subject and a reason. It is stored, so it must never change.
func Name(subject cluster.Key, reason v1alpha1.Reason) string {
	const maxReadable = 100
	readable := say.Clip(subject.Kind+"-"+subject.Name, maxReadable) + "-" + string(reason)
	return strings.Trim(notInName.ReplaceAllString(strings.ToLower(readable), "-"), "-") + "-" +
		hash(subject.Group, subject.Kind, subject.Namespace, subject.Name, string(reason))[:8]
}

// causeOf is the same for every victim of one fault.
func causeOf(diagnosis *v1alpha1.Diagnosis) string {
	culprit := diagnosis.Spec.Subject
	if diagnosis.Status.Culprit != nil {
		culprit = diagnosis.Status.Culprit.Object
	}
	key := cluster.KeyFor(culprit)
	return hash(string(diagnosis.Spec.Reason), key.Group, key.Kind, key.Namespace, key.Name)[:12]
}

func hash(parts ...string) string {
	sum := sha256.Sum256([]byte(strings.Join(parts, "\x00")))
	return hex.EncodeToString(sum[:])
}
