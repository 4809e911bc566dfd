package v1alpha1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
)

// Diagnosis says why one subject is stuck, for one root cause.
//
// +kubebuilder:object:root=true
// +kubebuilder:resource:path=diagnoses,singular=diagnosis,shortName=diag
// +kubebuilder:printcolumn:name="Subject",type=string,JSONPath=`.status.subject`
// +kubebuilder:printcolumn:name="Reason",type=string,JSONPath=`.spec.reason`
// +kubebuilder:printcolumn:name="Severity",type=string,JSONPath=`.status.severity`
// +kubebuilder:printcolumn:name="State",type=string,JSONPath=`.status.state`
// +kubebuilder:printcolumn:name="Summary",type=string,JSONPath=`.status.summary`
// +kubebuilder:printcolumn:name="Age",type=date,JSONPath=`.status.since`
// +kubebuilder:printcolumn:name="Culprit-Kind",type=string,priority=1,JSONPath=`.status.culprit.object.kind`
// +kubebuilder:printcolumn:name="Culprit",type=string,priority=1,JSONPath=`.status.culprit.object.name`
// +kubebuilder:printcolumn:name="Affected",type=integer,priority=1,JSONPath=`.status.affected.count`
// +kubebuilder:printcolumn:name="Resolution",type=string,priority=1,JSONPath=`.status.resolution`
// +kubebuilder:printcolumn:name="Remedy",type=string,priority=1,JSONPath=`.status.remedies[*].command`
// +kubebuilder:printcolumn:name="Caused-By",type=string,priority=1,JSONPath=`.status.causedBy.subject.name`
// +kubebuilder:selectablefield:JSONPath=`.spec.reason`
// +kubebuilder:selectablefield:JSONPath=`.spec.subject.kind`
// +kubebuilder:selectablefield:JSONPath=`.spec.subject.name`
// +kubebuilder:selectablefield:JSONPath=`.status.state`
// +kubebuilder:selectablefield:JSONPath=`.status.severity`
type Diagnosis struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// +kubebuilder:validation:XValidation:rule="self == oldSelf",message="spec is immutable"
	Spec DiagnosisSpec `json:"spec"`
	// Status is not a subresource, so one write creates a whole Diagnosis.
	Status DiagnosisStatus `json:"status"`
}

// DiagnosisList is a list of Diagnoses.
//
// +kubebuilder:object:root=true
type DiagnosisList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`

	Items []Diagnosis `json:"items"`
}

// DiagnosisSpec is the identity of a Diagnosis.
type DiagnosisSpec struct {
	// Subject is the stuck thing, as a person manages it.
	Subject Ref `json:"subject"`
	// Reason is the root cause.
	Reason Reason `json:"reason"`
}

// DiagnosisStatus is the explanation, and the state of its episode.
// +structType=atomic
type DiagnosisStatus struct {
	// State is Active or Resolved.
	State State `json:"state"`
	// Severity is Critical when nothing of the subject serves, Warning when it is degraded or blocked,
	// and Info when it waits on purpose.
	Severity Severity `json:"severity"`
	// Summary is one sentence, cause first.
	// +kubebuilder:validation:MaxLength=256
	Summary string `json:"summary"`
	// Subject is spec.subject as Kind/name, because a printer column cannot join two fields.
	// +kubebuilder:validation:MaxLength=317
	// +optional
	Subject string `json:"subject,omitempty"`
	// Symptoms are all that hold, downstream ones included.
	// +kubebuilder:validation:MaxItems=16
	// +listType=atomic
	// +optional
	Symptoms []Symptom `json:"symptoms,omitempty"`
	// Culprit is the object to blame.
	// +optional
	Culprit *Culprit `json:"culprit,omitempty"`
	// CausedBy is the root of the chain, where another stuck thing explains this one.
	// +optional
	CausedBy *CausedBy `json:"causedBy,omitempty"`
	// Evidence leads from symptom to cause, in that order.
	// +kubebuilder:validation:MaxItems=10
	// +listType=atomic
	// +optional
	Evidence []Fact `json:"evidence,omitempty"`
	// Affected counts the pods that this cause holds up.
	// +optional
	Affected *Affected `json:"affected,omitempty"`
	// Impact is what suffers downstream.
	// +kubebuilder:validation:MaxItems=5
	// +listType=atomic
	// +optional
	Impact []Fact `json:"impact,omitempty"`
	// Changes compare the stuck revision with the last one that worked.
	// +kubebuilder:validation:MaxItems=10
	// +listType=atomic
	// +optional
	Changes []Change `json:"changes,omitempty"`
	// Remedies are ordered best first.
	// +kubebuilder:validation:MaxItems=4
	// +listType=atomic
	// +optional
	Remedies []Remedy `json:"remedies,omitempty"`
	// Since is when this episode began. It is fixed while the episode lasts.
	Since metav1.Time `json:"since"`
	// ResolvedAt is when the episode ended.
	// +optional
	ResolvedAt *metav1.Time `json:"resolvedAt,omitempty"`
	// Resolution is how the episode ended.
	// +optional
	Resolution Resolution `json:"resolution,omitempty"`
	// SubjectUID tells the subject from a later object of the same name.
	// +kubebuilder:validation:Type=string
	// +kubebuilder:validation:MaxLength=128
	// +optional
	SubjectUID types.UID `json:"subjectUID,omitempty"`
	// SettleSeconds is how much longer than the grace period the subject must work before this resolves.
	// It is set for a fault that has returned, and grows each time that it does.
	// +optional
	SettleSeconds int32 `json:"settleSeconds,omitempty"`
	// Announced records the Events sent in this episode.
	// +optional
	Announced *Announced `json:"announced,omitempty"`
}

// Ref names an object, which need not exist.
type Ref struct {
	// +kubebuilder:validation:MaxLength=317
	APIVersion string `json:"apiVersion"`
	// +kubebuilder:validation:MaxLength=63
	Kind string `json:"kind"`
	// +kubebuilder:validation:MaxLength=63
	// +optional
	Namespace string `json:"namespace,omitempty"`
	// +kubebuilder:validation:MaxLength=253
	Name string `json:"name"`
}

// String gives Kind/name.
func (r Ref) String() string { return r.Kind + "/" + r.Name }

// Located gives Kind/name, and the namespace if there is one.
func (r Ref) Located() string {
	if r.Namespace == "" {
		return r.String()
	}
	return r.String() + " in " + r.Namespace
}

// Culprit is the object that a person can change to end the fault.
type Culprit struct {
	Object Ref `json:"object"`
	// Field is the path of the field at fault. Lists with named items are indexed by name.
	// +kubebuilder:validation:MaxLength=256
	// +optional
	Field string `json:"field,omitempty"`
}

// CausedBy names the root of a chain, and not its next link.
type CausedBy struct {
	// Subject is the root or, if that is another tenant's, the Service through which it is reached.
	Subject Ref `json:"subject"`
	// Reason is the root's.
	Reason Reason `json:"reason"`
}

// Fact is one statement about one object.
type Fact struct {
	Object Ref `json:"object"`
	// +kubebuilder:validation:MaxLength=512
	Message string `json:"message"`
}

// Affected counts pods.
type Affected struct {
	// Count is the number of pods held up, those not yet created included.
	Count int32 `json:"count"`
	// Of is the number of pods that the subject has or wants.
	Of int32 `json:"of"`
	// Pods is a sorted sample.
	// +kubebuilder:validation:MaxItems=5
	// +kubebuilder:validation:items:MaxLength=253
	// +listType=atomic
	// +optional
	Pods []string `json:"pods,omitempty"`
}

// Change is one field that differs between two revisions. A value that may be secret is withheld.
type Change struct {
	// +kubebuilder:validation:MaxLength=256
	Field string `json:"field"`
	// +kubebuilder:validation:MaxLength=256
	// +optional
	From string `json:"from,omitempty"`
	// +kubebuilder:validation:MaxLength=256
	// +optional
	To string `json:"to,omitempty"`
}

// Remedy is one way out.
type Remedy struct {
	// Description says what the remedy does and what it costs.
	// +kubebuilder:validation:MaxLength=512
	Description string `json:"description"`
	// Command works as printed in a POSIX shell. It is absent where no command is safe.
	// +kubebuilder:validation:MaxLength=1536
	// +optional
	Command string `json:"command,omitempty"`
}

// Announced is what people have been told about an episode.
type Announced struct {
	// Warnings is the number of Warning Events sent.
	Warnings int32 `json:"warnings"`
	// Severity is the highest severity announced.
	Severity Severity `json:"severity"`
	// At is when the last Warning was sent.
	At metav1.Time `json:"at"`
	// Causes are the last few values of the cause label that were announced, separated by commas.
	// +kubebuilder:validation:MaxLength=128
	// +optional
	Causes string `json:"causes,omitempty"`
	// Resolved is true once the Resolved Event has been sent.
	// +optional
	Resolved bool `json:"resolved,omitempty"`
}

// The bounds of the schema above, for writers. Lengths are counted in bytes, which is the stricter reading.
const (
	MaxSummary  = 256
	MaxField    = 256
	MaxMessage  = 512
	MaxCommand  = 1536
	MaxName     = 253
	MaxEvidence = 10
	MaxImpact   = 5
	MaxChanges  = 10
	MaxRemedies = 4
	MaxPods     = 5
)
