package v1alpha1

// Labels on every Diagnosis and on its Events.
const (
	LabelReason   = "whystuck.dev/reason"
	LabelSeverity = "whystuck.dev/severity"
	// LabelCause is a hash of reason and culprit, shared by every victim of one fault.
	LabelCause = "whystuck.dev/cause"
)

// Annotations that users set.
const (
	// AnnotationIgnore, on a subject or a namespace, is "true" or a comma-separated list of reasons.
	AnnotationIgnore = "whystuck.dev/ignore"
	// AnnotationPatience, on a subject, is a duration that replaces --patience for it.
	AnnotationPatience = "whystuck.dev/patience"
)

// AnnotationRestsOn lists the kinds that were read to reach a Diagnosis.
// The Diagnosis is left as it is while any of them is unreadable.
const AnnotationRestsOn = "whystuck.dev/rests-on"

// ReportingController names whystuck in its Events.
const ReportingController = "whystuck"

// EventResolved is the reason of the Normal Event that follows a recovery.
const EventResolved = "Resolved"
