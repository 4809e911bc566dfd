package model

import (
	"hash/maphash"
	"maps"
	"time"
	"unique"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
)

// Workload is any built-in object that holds a pod template, in one shape.
type Workload struct {
	metav1.TypeMeta
	metav1.ObjectMeta

	// Desired is the number of pods wanted now. The other counts are those of the status;
	// for a Job, Updated is the number of pods that have succeeded.
	Desired, Created, Updated, Ready, Available int32
	ObservedGeneration                          int64
	MinReady                                    time.Duration
	Conditions                                  []metav1.Condition
	Strategy                                    Strategy
	// Misscheduled counts a DaemonSet's pods on nodes where it would no longer put one. The other counts omit them.
	Misscheduled int32
	// Paused is a Deployment's paused, or a Job's or CronJob's suspend.
	Paused bool
	// Revision numbers a Deployment's ReplicaSet or a ControllerRevision.
	Revision int64
	// CurrentRevision and UpdateRevision name a StatefulSet's ControllerRevisions.
	CurrentRevision, UpdateRevision string
	// Completed is set for a Deployment whose latest rollout once had all its pods available.
	Completed bool
	// AvailableSince is when a Deployment last became available, in Unix seconds. It is zero while it is not.
	AvailableSince int64
	// Batch is set for Jobs and CronJobs.
	Batch     *Batch
	PodLabels map[string]string
	// ContainerNames are those of the template, init containers included.
	ContainerNames []string

	// Writer and Scaler are the field managers that last wrote the spec, and the number of replicas.
	Writer, Scaler string

	annotations   string // a stand-in for their values
	template      *packed
	plainTemplate string // as protobuf and with its values, under KeepValues
	unsealed      *corev1.PodTemplateSpec
}

// StrategyType is how a workload replaces its pods when its template changes.
type StrategyType string

// The strategies. A workload that does not replace its pods has none.
const (
	RollingUpdate StrategyType = "RollingUpdate"
	Recreate      StrategyType = "Recreate"
	OnDelete      StrategyType = "OnDelete"
)

// Strategy is the update strategy of a Deployment, StatefulSet or DaemonSet.
type Strategy struct {
	Type                     StrategyType
	MaxUnavailable, MaxSurge *intstr.IntOrString
	// Partition counts from FirstOrdinal.
	Partition, FirstOrdinal int32
	// Ordered is set for a StatefulSet that waits for each pod before it touches the next.
	Ordered bool
}

// Batch is what only Jobs and CronJobs have.
type Batch struct {
	Started               bool
	ManagedElsewhere      bool
	BackoffLimit          int32
	ActiveDeadlineSeconds int64
	// AwaitsTermination is set for a Job that replaces a pod only once it is gone.
	AwaitsTermination bool
	ForbidsOverlap    bool
	LastSuccess       time.Time
	LastScheduled     time.Time
	// TTL is a Job's ttlSecondsAfterFinished. CleanedUp is set for one that has failed, and is deleted or being deleted
	// for that or for its CronJob's history limit.
	TTL       *int32
	CleanedUp bool
	// StartedAt is when a Job began to run.
	StartedAt time.Time
	// Schedule, TimeZone, StartingDeadline and ActiveRuns are a CronJob's.
	Schedule, TimeZone string
	StartingDeadline   *int64
	ActiveRuns         int
	// DiscardsFailures is set for a CronJob whose failed runs are deleted.
	DiscardsFailures bool
}

// PodTemplate decodes the pod template. The caller owns the result.
func (w *Workload) PodTemplate() *corev1.PodTemplateSpec {
	template := &corev1.PodTemplateSpec{}
	w.template.unpack(template, &template.Spec)
	return template
}

// PlainTemplate is PodTemplate with the values of env, args and annotations. It is nil unless the Store keeps those.
func (w *Workload) PlainTemplate() *corev1.PodTemplateSpec {
	if w.plainTemplate == "" {
		return nil
	}
	template := &corev1.PodTemplateSpec{}
	mustCode(template.Unmarshal([]byte(w.plainTemplate)))
	return template
}

// SameTemplate reports whether two workloads make the same pods, apart from the label of their revision.
func (w *Workload) SameTemplate(other *Workload) bool { return w.template == other.template }

// TemplateDigest stands for the pod template, and is the same in every process.
func (w *Workload) TemplateDigest() string {
	if w.template == noTemplate {
		return digestOf(nil)
	}
	var template corev1.PodTemplateSpec
	return w.template.digest(&template, &template.Spec)
}

// Observed reports whether the workload's controller has seen its latest spec.
func (w *Workload) Observed() bool {
	if w.Batch != nil {
		return w.Batch.Started || w.Batch.ManagedElsewhere || w.Paused || len(w.Conditions) > 0
	}
	return w.ObservedGeneration >= w.Generation
}

// Condition returns the condition of a type if it has the given status, or nil.
func (w *Workload) Condition(conditionType string, status metav1.ConditionStatus) *metav1.Condition {
	if condition := meta.FindStatusCondition(w.Conditions, conditionType); condition != nil && condition.Status == status {
		return condition
	}
	return nil
}

// Failure returns the condition that says why a Job failed, or nil.
func (w *Workload) Failure() *metav1.Condition { return w.Condition("Failed", metav1.ConditionTrue) }

// Success returns the condition that says that a Job is complete, or nil.
func (w *Workload) Success() *metav1.Condition { return w.Condition("Complete", metav1.ConditionTrue) }

// Finished reports whether a Job has ended either way.
func (w *Workload) Finished() bool { return w.Failure() != nil || w.Success() != nil }

// MaxUnavailable is the number of pods that a rolling update may take down, rounded as its controller rounds.
func (w *Workload) MaxUnavailable() int {
	scaled := func(value *intstr.IntOrString, roundUp bool) int {
		count, _ := intstr.GetScaledValueFromIntOrPercent(value, int(w.Desired), roundUp) // an unset limit is 0
		return count
	}
	unavailable := scaled(w.Strategy.MaxUnavailable, w.Kind == "DaemonSet")
	if unavailable == 0 && scaled(w.Strategy.MaxSurge, true) == 0 {
		return 1
	}
	return unavailable
}

// Settled reports whether, by its own status, the workload has all the pods that its latest spec asks for.
func (w *Workload) Settled() bool {
	switch {
	case !w.Observed():
		return false
	case w.Batch != nil:
		return w.Failure() == nil && w.Ready >= w.Desired
	case w.Strategy.Type == OnDelete:
		return w.Available >= w.Desired
	default:
		return w.Available >= w.Desired && w.Updated >= w.Desired-w.Strategy.Partition && w.Created <= w.Desired
	}
}

// PodLabelsOf returns the labels of a pod, or those that a workload gives its pods. It is false for any other object.
func PodLabelsOf(object Object) (map[string]string, bool) {
	switch object := object.(type) {
	case *Pod:
		return object.Labels, true
	case *Workload:
		return object.PodLabels, true
	default:
		return nil, false
	}
}

// TemplateHash stands for the pod template within this process.
func (w *Workload) TemplateHash() uint64 { return w.template.hash }

var hashSeed = maphash.MakeSeed()

// WithTemplate completes a workload from its metadata and its pod template, of which it takes ownership.
func (w *Workload) WithTemplate(meta *metav1.ObjectMeta, template *corev1.PodTemplateSpec, minReadySeconds int32) *Workload {
	w.ObjectMeta, w.annotations = *meta, digestAnnotations(meta.Annotations)
	w.MinReady = time.Duration(minReadySeconds) * time.Second
	if entry := LastWrite(meta.ManagedFields, ""); entry != nil {
		w.Writer = entry.Manager
	}
	if entry := LastWrite(meta.ManagedFields, "replicas"); entry != nil {
		w.Scaler = entry.Manager
	}
	if template != nil {
		w.PodLabels = sharedLabels(template.Labels)
		template.ObjectMeta = metav1.ObjectMeta{Labels: maps.Clone(template.Labels), Annotations: template.Annotations}
		delete(template.Labels, appsv1.DefaultDeploymentUniqueLabelKey)
		for container := range ContainersOf(&template.Spec) {
			w.ContainerNames = append(w.ContainerNames, shared(container.Name))
		}
		w.unsealed = template
	}
	return w
}

// noTemplate is that of a workload which has none.
var noTemplate = &packed{rest: unique.Make("")}

// Seal encodes the template, without the values that may be secret. A Store does this to every workload that it takes.
func (w *Workload) Seal(keepValues bool) {
	if w.unsealed == nil {
		w.template = noTemplate
		return
	}
	if keepValues {
		w.plainTemplate = string(mustEncode(w.unsealed))
	}
	redactAnnotations(w.unsealed.Annotations)
	w.template, w.unsealed = pack(w.unsealed, &w.unsealed.Spec), nil
}
