package cluster

import (
	"encoding/json"
	"fmt"
	"maps"
	"strconv"
	"strings"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/utils/ptr"
)

const revisionAnnotation = "deployment.kubernetes.io/revision"

// newWorkload returns nil for an object that is no workload.
func newWorkload(object runtime.Object) *Workload {
	switch o := object.(type) {
	case *appsv1.Deployment:
		return fromDeployment(o).with(&o.ObjectMeta, &o.Spec.Template, o.Spec.MinReadySeconds)
	case *appsv1.ReplicaSet:
		return fromReplicaSet(o).with(&o.ObjectMeta, &o.Spec.Template, o.Spec.MinReadySeconds)
	case *corev1.ReplicationController:
		return fromReplicationController(o).with(&o.ObjectMeta, o.Spec.Template, o.Spec.MinReadySeconds)
	case *appsv1.StatefulSet:
		return fromStatefulSet(o).with(&o.ObjectMeta, &o.Spec.Template, o.Spec.MinReadySeconds)
	case *appsv1.DaemonSet:
		return fromDaemonSet(o).with(&o.ObjectMeta, &o.Spec.Template, o.Spec.MinReadySeconds)
	case *batchv1.Job:
		return fromJob(o).with(&o.ObjectMeta, &o.Spec.Template, 0)
	case *batchv1.CronJob:
		return fromCronJob(o).with(&o.ObjectMeta, &o.Spec.JobTemplate.Spec.Template, 0)
	case *appsv1.ControllerRevision:
		var patch struct {
			Spec struct{ Template *corev1.PodTemplateSpec }
		}
		if json.Unmarshal(o.Data.Raw, &patch) != nil {
			patch.Spec.Template = nil // operators keep other things in ControllerRevisions
		}
		return (&Workload{Revision: o.Revision}).with(&o.ObjectMeta, patch.Spec.Template, 0)
	default:
		return nil
	}
}

func (w *Workload) with(meta *metav1.ObjectMeta, template *corev1.PodTemplateSpec, minReadySeconds int32) *Workload {
	w.ObjectMeta = *meta
	w.MinReady = time.Duration(minReadySeconds) * time.Second
	if entry := lastWrite(meta.ManagedFields, ""); entry != nil {
		w.writer = entry.Manager
	}
	if entry := lastWrite(meta.ManagedFields, `"f:replicas"`); entry != nil {
		w.scaler = entry.Manager
	}
	if template != nil {
		w.PodLabels = template.Labels
		template.ObjectMeta = metav1.ObjectMeta{Labels: maps.Clone(template.Labels), Annotations: template.Annotations}
		delete(template.Labels, appsv1.DefaultDeploymentUniqueLabelKey)
		withholdTemplate(template)
		w.template = string(mustEncode(template))
	}
	return w
}

func (w *Workload) addCondition(conditionType string, status corev1.ConditionStatus, reason, message string, since metav1.Time) {
	if status == corev1.ConditionTrue && (conditionType == "Available" || conditionType == "Progressing") {
		return // what nearly every Deployment says, and no check reads
	}
	w.Conditions = append(w.Conditions, metav1.Condition{
		Type: conditionType, Status: metav1.ConditionStatus(status), Reason: reason, Message: message, LastTransitionTime: since,
	})
}

func fromDeployment(d *appsv1.Deployment) *Workload {
	w := &Workload{
		Desired: ptr.Deref(d.Spec.Replicas, 1), Created: d.Status.Replicas, Updated: d.Status.UpdatedReplicas,
		Ready: d.Status.ReadyReplicas, Available: d.Status.AvailableReplicas, ObservedGeneration: d.Status.ObservedGeneration,
		Strategy: Strategy{Type: StrategyType(d.Spec.Strategy.Type)}, Paused: d.Spec.Paused,
	}
	if rolling := d.Spec.Strategy.RollingUpdate; rolling != nil {
		w.Strategy.MaxUnavailable, w.Strategy.MaxSurge = rolling.MaxUnavailable, rolling.MaxSurge
	}
	for _, c := range d.Status.Conditions {
		w.addCondition(string(c.Type), c.Status, c.Reason, c.Message, c.LastTransitionTime)
	}
	return w
}

func fromReplicaSet(r *appsv1.ReplicaSet) *Workload {
	w := &Workload{
		Desired: ptr.Deref(r.Spec.Replicas, 1), Created: r.Status.Replicas, Updated: r.Status.Replicas,
		Ready: r.Status.ReadyReplicas, Available: r.Status.AvailableReplicas, ObservedGeneration: r.Status.ObservedGeneration,
	}
	w.Revision, _ = strconv.ParseInt(r.Annotations[revisionAnnotation], 10, 64) // 0 outside a Deployment
	for _, c := range r.Status.Conditions {
		w.addCondition(string(c.Type), c.Status, c.Reason, c.Message, c.LastTransitionTime)
	}
	return w
}

func fromReplicationController(r *corev1.ReplicationController) *Workload {
	w := &Workload{
		Desired: ptr.Deref(r.Spec.Replicas, 1), Created: r.Status.Replicas, Updated: r.Status.Replicas,
		Ready: r.Status.ReadyReplicas, Available: r.Status.AvailableReplicas, ObservedGeneration: r.Status.ObservedGeneration,
	}
	for _, c := range r.Status.Conditions {
		w.addCondition(string(c.Type), c.Status, c.Reason, c.Message, c.LastTransitionTime)
	}
	return w
}

func fromStatefulSet(s *appsv1.StatefulSet) *Workload {
	w := &Workload{
		Desired: ptr.Deref(s.Spec.Replicas, 1), Created: s.Status.Replicas, Updated: s.Status.UpdatedReplicas,
		Ready: s.Status.ReadyReplicas, Available: s.Status.AvailableReplicas, ObservedGeneration: s.Status.ObservedGeneration,
		CurrentRevision: s.Status.CurrentRevision, UpdateRevision: s.Status.UpdateRevision,
		Strategy: Strategy{Type: StrategyType(s.Spec.UpdateStrategy.Type), Ordered: s.Spec.PodManagementPolicy != appsv1.ParallelPodManagement},
	}
	if rolling := s.Spec.UpdateStrategy.RollingUpdate; rolling != nil {
		w.Strategy.Partition, w.Strategy.MaxUnavailable = ptr.Deref(rolling.Partition, 0), rolling.MaxUnavailable
	}
	return w
}

func fromDaemonSet(d *appsv1.DaemonSet) *Workload {
	w := &Workload{
		Desired: d.Status.DesiredNumberScheduled, Created: d.Status.CurrentNumberScheduled, Updated: d.Status.UpdatedNumberScheduled,
		Ready: d.Status.NumberReady, Available: d.Status.NumberAvailable, ObservedGeneration: d.Status.ObservedGeneration,
		Strategy: Strategy{Type: StrategyType(d.Spec.UpdateStrategy.Type)}, Misscheduled: d.Status.NumberMisscheduled,
	}
	if rolling := d.Spec.UpdateStrategy.RollingUpdate; rolling != nil {
		w.Strategy.MaxUnavailable, w.Strategy.MaxSurge = rolling.MaxUnavailable, rolling.MaxSurge
	}
	return w
}

func fromJob(j *batchv1.Job) *Workload {
	w := &Workload{
		Desired: ptr.Deref(j.Spec.Parallelism, 1), Created: j.Status.Active, Ready: ptr.Deref(j.Status.Ready, 0),
		Updated: j.Status.Succeeded, Paused: ptr.Deref(j.Spec.Suspend, false),
		Batch: &Batch{
			Started:               j.Status.StartTime != nil,
			ManagedElsewhere:      ptr.Deref(j.Spec.ManagedBy, batchv1.JobControllerName) != batchv1.JobControllerName,
			BackoffLimit:          ptr.Deref(j.Spec.BackoffLimit, 6),
			ActiveDeadlineSeconds: ptr.Deref(j.Spec.ActiveDeadlineSeconds, 0),
			AwaitsTermination:     ptr.Deref(j.Spec.PodReplacementPolicy, "") == batchv1.Failed,
		},
	}
	for _, c := range j.Status.Conditions {
		w.addCondition(string(c.Type), c.Status, c.Reason, c.Message, c.LastTransitionTime)
	}
	ending := w.Condition("FailureTarget", metav1.ConditionTrue) != nil || w.Condition("SuccessCriteriaMet", metav1.ConditionTrue) != nil
	switch {
	case w.Paused || w.Finished() || ending || w.Batch.ManagedElsewhere:
		w.Desired = 0
	case j.Spec.Completions != nil:
		w.Desired = max(0, min(w.Desired, *j.Spec.Completions-j.Status.Succeeded-countIndexes(ptr.Deref(j.Status.FailedIndexes, ""))))
	case j.Status.Succeeded > 0:
		w.Desired = j.Status.Active // a work queue starts no pod after the first success
	}
	return w
}

// countIndexes counts a list such as "1,3-5".
func countIndexes(list string) (count int32) {
	for span := range strings.SplitSeq(list, ",") {
		var first, last int32
		switch numbers, _ := fmt.Sscanf(span, "%d-%d", &first, &last); numbers {
		case 1:
			count++
		case 2:
			count += last - first + 1
		}
	}
	return count
}

func fromCronJob(c *batchv1.CronJob) *Workload {
	return &Workload{
		Paused: ptr.Deref(c.Spec.Suspend, false),
		Batch: &Batch{
			Started:          true,
			ForbidsOverlap:   c.Spec.ConcurrencyPolicy == batchv1.ForbidConcurrent,
			DiscardsFailures: c.Spec.JobTemplate.Spec.TTLSecondsAfterFinished != nil || ptr.Deref(c.Spec.FailedJobsHistoryLimit, 1) == 0,
			LastSuccess:      ptr.Deref(c.Status.LastSuccessfulTime, metav1.Time{}).Time,
			LastScheduled:    ptr.Deref(c.Status.LastScheduleTime, metav1.Time{}).Time,
		},
	}
}
