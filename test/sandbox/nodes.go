package sandbox

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// MissingTag is the tag of every image that the simulated kubelets cannot find.
const MissingTag = "missing"

// A container whose image has CrashingTag is reported as crashing. Its termination message is a refused call to the
// address in its pod's CallsAnnotation, if there is one. It recovers once the Service of that name has a ready endpoint.
// Any other container with that annotation stays Ready, and logs a served request or that refusal, by the same rule.
const (
	CrashingTag     = "crashing"
	CallsAnnotation = "sandbox.whystuck.dev/calls"
)

const kubeletPace = 200 * time.Millisecond

// NewNode returns a Ready node with 4 cpu and 16Gi of memory.
func NewNode(name, zone string) *corev1.Node {
	room := corev1.ResourceList{corev1.ResourceCPU: resource.MustParse("4"), corev1.ResourceMemory: resource.MustParse("16Gi"), corev1.ResourcePods: resource.MustParse("110")}
	return &corev1.Node{
		ObjectMeta: metav1.ObjectMeta{Name: name, Labels: map[string]string{corev1.LabelHostname: name, corev1.LabelTopologyZone: zone, corev1.LabelOSStable: "linux"}},
		Status: corev1.NodeStatus{Capacity: room, Allocatable: room, Conditions: []corev1.NodeCondition{
			{Type: corev1.NodeReady, Status: corev1.ConditionTrue, Reason: "KubeletReady", LastTransitionTime: metav1.Now()},
		}},
	}
}

// AddNode creates a node with exactly its own taints: admission adds one that no controller here would lift.
func (s *Sandbox) AddNode(ctx context.Context, node *corev1.Node) error {
	taints := node.Spec.Taints
	if err := s.Client.Create(ctx, node); err != nil {
		return err
	}
	created := node.DeepCopy()
	node.Spec.Taints = taints
	return s.Client.Patch(ctx, node, client.MergeFrom(created))
}

// RunCluster starts the scheduler, the controller manager, and simulated nodes node-1, node-2 and so on.
// No container runs: a pod on one of them is simply reported as Ready, unless its image has MissingTag or CrashingTag.
func (s *Sandbox) RunCluster(ctx context.Context, nodes int) error {
	s.logs = newLogServer()
	s.stops = append(s.stops, s.logs.Close)
	for i := 1; i <= nodes; i++ {
		node := NewNode(fmt.Sprint("node-", i), fmt.Sprint("zone-", i))
		s.logs.announceOn(node)
		if err := s.AddNode(ctx, node); err != nil {
			return err
		}
	}
	if err := s.RunScheduler(); err != nil {
		return err
	}
	if err := s.RunControllerManager(); err != nil {
		return err
	}
	kubelets, stop := context.WithCancel(context.WithoutCancel(ctx))
	s.stops = append(s.stops, stop)
	go wait.UntilWithContext(kubelets, s.playKubelets, kubeletPace)
	// The controller manager is at work once it has made this.
	return wait.PollUntilContextTimeout(ctx, kubeletPace, startTimeout, true, func(ctx context.Context) (bool, error) {
		return s.Client.Get(ctx, client.ObjectKey{Namespace: metav1.NamespaceDefault, Name: "default"}, &corev1.ServiceAccount{}) == nil, nil
	})
}

// playKubelets ignores errors, since the next round makes up for them.
func (s *Sandbox) playKubelets(ctx context.Context) {
	var pods corev1.PodList
	_ = s.Client.List(ctx, &pods)
	for i := range pods.Items {
		switch pod := &pods.Items[i]; {
		case pod.Spec.NodeName == "":
		case pod.DeletionTimestamp != nil && *pod.DeletionGracePeriodSeconds > 0:
			_ = s.Client.Delete(ctx, pod, client.GracePeriodSeconds(0))
		case pod.Status.PodIP == "":
			pod.Status = StatusOf(pod, fmt.Sprintf("10.244.%d.%d", i/250, i%250+1), metav1.Now())
			_ = s.Client.Status().Update(ctx, pod)
		case pod.Annotations[CallsAnnotation] == "":
		case pod.Status.ContainerStatuses[0].Ready:
			s.logs.write(pod, s.outcomeOfCall(ctx, pod))
		case s.callSucceeds(ctx, pod):
			mended := pod.DeepCopy()
			mended.Spec.Containers[0].Image = strings.TrimSuffix(pod.Spec.Containers[0].Image, ":"+CrashingTag)
			pod.Status = StatusOf(mended, pod.Status.PodIP, metav1.Now())
			_ = s.Client.Status().Update(ctx, pod)
		}
	}
}

func (s *Sandbox) outcomeOfCall(ctx context.Context, pod *corev1.Pod) string {
	if s.callSucceeds(ctx, pod) {
		return "INFO GET /cart 200"
	}
	return refusal(pod)
}

func refusal(pod *corev1.Pod) string {
	return "Error: dial tcp " + pod.Annotations[CallsAnnotation] + ": connect: connection refused"
}

// callSucceeds reports whether the Service that a pod calls has a ready endpoint.
func (s *Sandbox) callSucceeds(ctx context.Context, pod *corev1.Pod) bool {
	service, _, _ := strings.Cut(pod.Annotations[CallsAnnotation], ":")
	var list discoveryv1.EndpointSliceList
	_ = s.Client.List(ctx, &list, client.InNamespace(pod.Namespace), client.MatchingLabels{discoveryv1.LabelServiceName: service})
	return slices.ContainsFunc(list.Items, func(slice discoveryv1.EndpointSlice) bool {
		return len(slice.Endpoints) > 0 && ptr.Deref(slice.Endpoints[0].Conditions.Ready, true)
	})
}

// StatusOf is what a kubelet would report of a pod that it started at some time.
func StatusOf(pod *corev1.Pod, ip string, at metav1.Time) corev1.PodStatus {
	status := corev1.PodStatus{Phase: corev1.PodRunning, PodIP: ip, PodIPs: []corev1.PodIP{{IP: ip}}, StartTime: &at, QOSClass: pod.Status.QOSClass}
	ready := corev1.ConditionTrue
	for _, container := range pod.Spec.Containers {
		state := corev1.ContainerState{Running: &corev1.ContainerStateRunning{StartedAt: at}}
		if strings.HasSuffix(container.Image, ":"+MissingTag) {
			status.Phase, ready = corev1.PodPending, corev1.ConditionFalse
			state = corev1.ContainerState{Waiting: &corev1.ContainerStateWaiting{
				Reason: "ErrImagePull", Message: fmt.Sprintf("failed to resolve reference %q: %[1]s: not found", container.Image),
			}}
		}
		restarts := int32(0)
		if strings.HasSuffix(container.Image, ":"+CrashingTag) {
			ready, restarts = corev1.ConditionFalse, 3
			state = corev1.ContainerState{Terminated: &corev1.ContainerStateTerminated{ExitCode: 1, Reason: "Error", StartedAt: at, FinishedAt: at}}
			if pod.Annotations[CallsAnnotation] != "" {
				state.Terminated.Message = refusal(pod)
			}
		}
		running := state.Running != nil
		status.ContainerStatuses = append(status.ContainerStatuses, corev1.ContainerStatus{
			Name: container.Name, Image: container.Image, State: state, Ready: running, Started: &running, RestartCount: restarts,
		})
	}
	for _, condition := range []corev1.PodCondition{
		{Type: corev1.PodReadyToStartContainers, Status: corev1.ConditionTrue}, {Type: corev1.PodInitialized, Status: corev1.ConditionTrue},
		{Type: corev1.PodReady, Status: ready}, {Type: corev1.ContainersReady, Status: ready}, {Type: corev1.PodScheduled, Status: corev1.ConditionTrue},
	} {
		condition.LastTransitionTime = at
		status.Conditions = append(status.Conditions, condition)
	}
	return status
}
