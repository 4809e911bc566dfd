package observe

import (
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/whystuck/whystuck/internal/cluster"
	"github.com/whystuck/whystuck/internal/cluster/kinds"
	"github.com/whystuck/whystuck/internal/cluster/model"
	"github.com/whystuck/whystuck/internal/logparse"
	"github.com/whystuck/whystuck/internal/rules"
)

const (
	// SamplePeriod is how long a Sample is good for.
	SamplePeriod = time.Minute
	// maxSampledContainers bounds the containers of one pod that are read.
	maxSampledContainers = 3
)

// Sample is what is known of the log of a container that serves. It must not be changed.
type Sample struct {
	Request LogRequest
	ReadAt  time.Time
	Problem Problem
	// Activity's errors are also in Failures, each with its Callee.
	logparse.Activity
	Failures []Failure
	// Subject is the pod's, and Revision stands for its template.
	Subject  model.Key
	Revision string
	// readInFull is set once the log has had more than a glance, and so may have shown how the program started.
	readInFull bool
}

// Failure is an error that a Sample has, and whom it was a call to.
type Failure struct {
	*logparse.Recurring
	Callee Callee
}

// IsSampled reports whether a pod's log may show a failure that its status does not. The control plane's own pods
// report on every broken Service that they are sent to.
func IsSampled(pod *model.Pod) bool {
	return pod.Ready() && pod.Annotations[corev1.MirrorPodAnnotationKey] == ""
}

// MayHavePods is false for a subject such as a Service, whose pods are another's.
func MayHavePods(subject model.Key) bool {
	return kinds.IsWorkload(subject.GroupKind) || kinds.Pods.Is(subject.GroupKind) || kinds.IsCustom(subject.GroupKind)
}

// Replicas returns the pods of a subject that are sampled, the newest first.
func Replicas(view *cluster.View, subject model.Key) []*model.Pod {
	if !MayHavePods(subject) {
		return nil
	}
	_, pods := view.Members(subject)
	pods = slices.DeleteFunc(pods, func(pod *model.Pod) bool { return !IsSampled(pod) })
	slices.SortStableFunc(pods, func(a, b *model.Pod) int { return b.CreationTimestamp.Compare(a.CreationTimestamp.Time) })
	return pods
}

// SamplesOf returns a request for each container of a Ready pod.
func SamplesOf(pod *model.Pod) []LogRequest {
	var requests []LogRequest
	add := func(containers []corev1.Container, wanted func(*corev1.Container) bool) {
		for i := range containers {
			if wanted(&containers[i]) && len(requests) < maxSampledContainers {
				requests = append(requests, LogRequest{
					Namespace: pod.Namespace, Pod: pod.Name, UID: pod.UID, Container: containers[i].Name, Node: pod.Node,
					Started: pod.Since(corev1.PodReady).Unix(), Serving: true,
				})
			}
		}
	}
	spec := pod.Spec()
	add(spec.Containers, func(*corev1.Container) bool { return true })
	add(spec.InitContainers, model.IsSidecar)
	return requests
}

// Answers reports whether the sample is of the run that a request is for, and recent enough.
func (s *Sample) Answers(request LogRequest, now time.Time) bool {
	if s == nil || s.Request.Started != request.Started || (s.Request.Glance && !request.Glance) {
		return false
	}
	return s.ReadAt.Unix() >= request.NotBefore && now.Sub(s.ReadAt) < SamplePeriod
}

// newSample adds a text to what was last read of the container, which may be nil.
func newSample(known *rules.Set, view *cluster.View, pod *model.Pod, request LogRequest, text string, problem Problem, previous *Sample, now time.Time) *Sample {
	if logparse.Unavailable(text) {
		text, problem = "", Gone
	}
	sample := &Sample{Request: request, ReadAt: now, Problem: problem, Subject: view.SubjectOf(pod).Key(), Revision: model.RevisionLabel(pod)}
	if previous != nil && previous.Request.Started == request.Started {
		sample.Activity, sample.readInFull = previous.Activity, previous.readInFull
	}
	sample.readInFull = sample.readInFull || (!request.Glance && problem == "")
	if text != "" {
		reader := logparse.Reader{Rules: known, Mask: maskFor(view, pod, request.Container), Lines: request.Lines()}
		sample.Activity = reader.Serving(sample.Activity, text, pod.CreationTimestamp.Time, now)
	}
	sample.resolve(known, view, pod)
	return sample
}

func (s *Sample) resolve(known *rules.Set, view *cluster.View, pod *model.Pod) {
	s.Failures = nil
	for i := range s.Errors {
		failure := Failure{Recurring: &s.Errors[i]}
		if !failure.GaveWay() && failure.Count > 1 {
			failure.Callee = calleeOf(known, view, pod, s.Request.Container, failure.Match)
		}
		s.Failures = append(s.Failures, failure)
	}
}

// Callees returns the Services that its failed calls were to.
func (s *Sample) Callees() []model.Key {
	if s == nil {
		return nil
	}
	var keys []model.Key
	for _, failure := range s.Failures {
		if key := failure.Callee.Service; key.Name != "" && !slices.Contains(keys, key) {
			keys = append(keys, key)
		}
	}
	return keys
}
