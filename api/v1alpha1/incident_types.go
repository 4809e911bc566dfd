package v1alpha1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// Incident is one outage: one cause, from its start to its end. It holds the pages that are still owed, and what a
// post-mortem needs. It is never reused.
//
// +kubebuilder:object:root=true
// +kubebuilder:printcolumn:name="Root",type=string,JSONPath=`.status.headline`
// +kubebuilder:printcolumn:name="Severity",type=string,JSONPath=`.status.severity`
// +kubebuilder:printcolumn:name="State",type=string,JSONPath=`.status.state`
// +kubebuilder:printcolumn:name="Subjects",type=integer,JSONPath=`.status.subjects.count`
// +kubebuilder:printcolumn:name="Started",type=date,JSONPath=`.spec.startedAt`
// +kubebuilder:printcolumn:name="Ended",type=date,JSONPath=`.status.endedAt`
// +kubebuilder:printcolumn:name="Resolution",type=string,priority=1,JSONPath=`.status.resolution`
// +kubebuilder:printcolumn:name="Summary",type=string,priority=1,JSONPath=`.status.root.summary`
// +kubebuilder:selectablefield:JSONPath=`.status.state`
// +kubebuilder:selectablefield:JSONPath=`.status.severity`
type Incident struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// +kubebuilder:validation:XValidation:rule="self == oldSelf",message="spec is immutable"
	Spec IncidentSpec `json:"spec"`
	// Status is not a subresource, so one write creates a whole Incident.
	Status IncidentStatus `json:"status"`
}

// IncidentList is a list of Incidents.
//
// +kubebuilder:object:root=true
type IncidentList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`

	Items []Incident `json:"items"`
}

// IncidentSpec is the identity of an Incident.
type IncidentSpec struct {
	// Cause is the value of the cause label on its Diagnoses.
	// +kubebuilder:validation:MaxLength=63
	Cause string `json:"cause"`
	// StartedAt is when the first subject became stuck.
	StartedAt metav1.Time `json:"startedAt"`
}

// IncidentStatus is the story of an outage, and who has been told of it.
// +structType=atomic
type IncidentStatus struct {
	// State is Active or Resolved.
	State State `json:"state"`
	// Severity is the worst that it reached.
	Severity Severity `json:"severity"`
	// Headline names the root and its reason in one line.
	// +kubebuilder:validation:MaxLength=512
	Headline string `json:"headline"`
	// EndedAt is when the last subject ceased to be stuck for this cause.
	// +optional
	EndedAt *metav1.Time `json:"endedAt,omitempty"`
	// Resolution is how that subject's episode ended.
	// +optional
	Resolution Resolution `json:"resolution,omitempty"`
	// Root is the cause, as it was last explained.
	Root Root `json:"root"`
	// Subjects are all that it has held up.
	Subjects Subjects `json:"subjects"`
	// Timeline is in the order of time, and has the first 30 entries of each type.
	// +kubebuilder:validation:MaxItems=120
	// +listType=atomic
	// +optional
	Timeline []TimelineEntry `json:"timeline,omitempty"`
	// Audiences has one for each set of copied labels among the subjects.
	// +kubebuilder:validation:MaxItems=100
	// +listType=atomic
	// +optional
	Audiences []Audience `json:"audiences,omitempty"`
}

// Root is what the Diagnosis nearest to the cause says.
type Root struct {
	Subject Ref    `json:"subject"`
	Reason  Reason `json:"reason"`
	// +kubebuilder:validation:MaxLength=256
	Summary string `json:"summary"`
	// +optional
	Culprit *Culprit `json:"culprit,omitempty"`
	// +kubebuilder:validation:MaxItems=10
	// +listType=atomic
	// +optional
	Evidence []Fact `json:"evidence,omitempty"`
	// +kubebuilder:validation:MaxItems=10
	// +listType=atomic
	// +optional
	Changes []Change `json:"changes,omitempty"`
	// +kubebuilder:validation:MaxItems=4
	// +listType=atomic
	// +optional
	Remedies []Remedy `json:"remedies,omitempty"`
}

// Subjects counts what an outage has held up.
type Subjects struct {
	Count int32 `json:"count"`
	// Sample has the first of them.
	// +kubebuilder:validation:MaxItems=10
	// +listType=atomic
	// +optional
	Sample []Ref `json:"sample,omitempty"`
	// Namespaces are the first that they are in.
	// +kubebuilder:validation:MaxItems=200
	// +kubebuilder:validation:items:MaxLength=63
	// +listType=atomic
	// +optional
	Namespaces []string `json:"namespaces,omitempty"`
}

// TimelineEntry is one thing that happened.
type TimelineEntry struct {
	At   metav1.Time `json:"at"`
	Type EntryType   `json:"type"`
	// Object is absent for a page.
	// +optional
	Object *Ref `json:"object,omitempty"`
	// +kubebuilder:validation:MaxLength=512
	Message string `json:"message"`
}

// EntryType is a kind of TimelineEntry. The set is open: later releases may add to it.
//
// +kubebuilder:validation:MaxLength=63
type EntryType string

// The types.
const (
	// EntryChanged is a change to an object that the outage touches. It may be innocent.
	EntryChanged EntryType = "Changed"
	// EntryStuck and EntryEnded are the start and the end of one subject's episode.
	EntryStuck EntryType = "Stuck"
	EntryEnded EntryType = "Ended"
	EntryPaged EntryType = "Paged"
)

// Audience is the part of an outage that one set of copied labels is paged about.
type Audience struct {
	// Labels are those of --copy-labels.
	// +optional
	Labels map[string]string `json:"labels,omitempty"`
	// Alerts has one for each severity that its subjects have reached, the worst last.
	// +kubebuilder:validation:MinItems=1
	// +kubebuilder:validation:MaxItems=2
	// +listType=atomic
	Alerts []Alert `json:"alerts"`
	// Summary, LogLine and Remedy are from its own Diagnosis that is nearest to the cause.
	// +kubebuilder:validation:MaxLength=256
	Summary string `json:"summary"`
	// +kubebuilder:validation:MaxLength=512
	// +optional
	LogLine string `json:"logLine,omitempty"`
	// +optional
	Remedy *Remedy `json:"remedy,omitempty"`
	// Subjects are its own.
	Subjects Subjects `json:"subjects"`
	// Ending is set while none of its subjects is stuck for this cause.
	// +optional
	Ending *Ending `json:"ending,omitempty"`
	// Deliveries has one for each receiver that was configured while it lasted.
	// +kubebuilder:validation:MaxItems=8
	// +listType=atomic
	// +optional
	Deliveries []Delivery `json:"deliveries,omitempty"`
}

// Alert is the identity of a page. It does not change, since other labels would make another alert.
type Alert struct {
	Severity Severity `json:"severity"`
	// Root and Reason are the headline.
	Root   Ref    `json:"root"`
	Reason Reason `json:"reason"`
	// Since is when the trouble began.
	Since metav1.Time `json:"since"`
	// Inherited is set for one that a release without Incidents has sent. It keeps the labels that it was sent with.
	// +optional
	Inherited bool `json:"inherited,omitempty"`
}

// Ending is how an outage ended for one Audience.
type Ending struct {
	At         metav1.Time `json:"at"`
	Resolution Resolution  `json:"resolution"`
	// Subject is the last that was stuck.
	Subject Ref `json:"subject"`
	// Successor is what that subject is stuck on instead, if that is known.
	// +kubebuilder:validation:MaxLength=512
	// +optional
	Successor string `json:"successor,omitempty"`
}

// Delivery is what one receiver has taken.
type Delivery struct {
	Receiver Receiver `json:"receiver"`
	// Severity is absent until it has been told of the outage.
	// +optional
	Severity Severity `json:"severity,omitempty"`
	// Ended is true once it has been told of the end.
	// +optional
	Ended bool `json:"ended,omitempty"`
	// Late is true if the outage was over when it first heard of that severity.
	// +optional
	Late bool `json:"late,omitempty"`
	// At is when it last took something new.
	// +optional
	At *metav1.Time `json:"at,omitempty"`
}

// Receiver is a way of paging. The set is open: later releases may add to it.
//
// +kubebuilder:validation:MaxLength=63
type Receiver string

// The receivers.
const (
	Alertmanager Receiver = "alertmanager"
	Webhook      Receiver = "webhook"
)

// The bounds of the schema above, for writers.
const (
	MaxEntriesOfAType = 30
	MaxAudiences      = 100
	MaxSample         = 10
	MaxNamespaces     = 200
)
