package node

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/whystuck/whystuck/api/v1alpha1"
	"github.com/whystuck/whystuck/internal/cluster/kinds"
	"github.com/whystuck/whystuck/internal/cluster/model"
	"github.com/whystuck/whystuck/internal/diagnose/framework"
	"github.com/whystuck/whystuck/internal/diagnose/shared/rejection"
	"github.com/whystuck/whystuck/internal/times"
)

const (
	// maxAbsentOrdinals bounds the search for a StatefulSet's deleted pods, since its replicas may be any number.
	maxAbsentOrdinals = 100
	// slowestReplacement is far longer than a StatefulSet takes to replace a failed pod.
	slowestReplacement = 30 * time.Minute
)

// failure is a pod that a kubelet refused or evicted. A StatefulSet deletes such a pod at once, and only its Event stays.
type failure struct {
	// pod is nil if it is gone.
	pod             *model.Pod
	ref             v1alpha1.Ref
	node            string
	reason, message string
	began, ended    time.Time
}

func failureOf(c *framework.Context, pod *model.Pod) failure {
	f := failure{
		pod: pod, ref: model.RefTo(pod), node: pod.Node, reason: pod.Reason(), message: pod.Message(),
		began: pod.CreationTimestamp.Time, ended: pod.Since(corev1.PodReady),
	}
	// A pod that stops cleanly when it is evicted may be left as Succeeded, without a reason.
	if events := c.View.EventsAbout(pod, evicted); len(events) > 0 && !rejection.IsRejected(pod) {
		f.reason, f.message, f.ended = evicted, events[0].Message, events[0].Last
	}
	return f
}

var refusalReasons = regexp.MustCompile(`^(OutOf\S+|UnexpectedAdmissionError|NodeAffinity|NodePorts|SysctlForbidden|AppArmor|PodOS\w+|` +
	`TopologyAffinityError|SMTAlignmentError|VolumeAttachmentLimitExceeded|PodFeatureUnsupported|` +
	`SupplementalGroupsPolicyNotSupported|PodLevelResourcesNotSupported)$`)

// predecessors returns, oldest first, the failures of the earlier pods of a StatefulSet.
func predecessors(c *framework.Context) []failure {
	if !c.Is(kinds.StatefulSets) {
		return nil
	}
	var failures []failure
	for i := range min(c.Workload.Desired, int32(len(c.Pods))+maxAbsentOrdinals) {
		name := fmt.Sprint(c.Subject.Name, "-", c.Workload.Strategy.FirstOrdinal+i)
		failures = append(failures, failuresNamed(c, name)...)
	}
	slices.SortStableFunc(failures, func(a, b failure) int { return a.ended.Compare(b.ended) })
	return failures
}

// failuresNamed reads the kubelets' Events about the pods that have had one name since their workload last changed.
func failuresNamed(c *framework.Context, name string) []failure {
	ref := kinds.Pods.Ref(c.Namespace, name)
	var evictions, refusals []failure
	var lastRefused time.Time
	for _, event := range c.View.EventsAboutName(model.KeyFor(ref)) {
		if event.Last.Before(c.View.ChangedAt(c.Workload)) {
			continue
		}
		f := failure{ref: ref, node: event.Host, reason: event.Reason, message: event.Message, began: event.First, ended: event.Last}
		switch {
		case refusalReasons.MatchString(event.Reason) || strings.HasPrefix(event.Message, "The node had condition"):
			f.message = rejection.Prefix + f.message
			refusals, lastRefused = append(refusals, f), times.Latest(lastRefused, f.ended)
		case event.Reason == evicted:
			evictions = append(evictions, f)
		}
	}
	if len(refusals) == 0 || endsRefusals(kinds.Pods.Get(c.View, c.Namespace, name), lastRefused) {
		return evictions
	}
	return append(evictions, refusals...)
}

// endsRefusals reports whether the present pod of a name is more than the next one to be refused.
func endsRefusals(present *model.Pod, lastRefused time.Time) bool {
	if present == nil {
		return false
	}
	accepted := present.Phase == corev1.PodRunning || (present.Phase == corev1.PodPending && len(present.Containers()) > 0)
	unschedulable := present.Condition(corev1.PodScheduled).Status == corev1.ConditionFalse
	return accepted || unschedulable || present.CreationTimestamp.Sub(lastRefused) > slowestReplacement
}

func (f failure) refused() bool { return strings.HasPrefix(f.message, rejection.Prefix) }

func podsOf(failures []failure) (pods []*model.Pod) {
	for _, f := range failures {
		if f.pod != nil {
			pods = append(pods, f.pod)
		}
	}
	return pods
}
