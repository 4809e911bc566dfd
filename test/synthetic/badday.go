package synthetic

import (
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/whystuck/whystuck/test/sandbox"
)

// BadDay is a Cluster in which a third of the nodes are dead, and one subject for every ten pods is stuck.
type BadDay struct {
	Nodes []*corev1.Node
	// Healthy are on the live nodes. Causes are stuck by themselves, and Effects crash for want of one of those.
	Healthy, Causes, Effects []App
	// Services select nothing.
	Services []*corev1.Service
	// Awaits maps the name of each effect to that of its cause.
	Awaits map[string]string
}

// NewBadDay returns one whose faults all began at the same moment.
func NewBadDay(pods int, since time.Time) BadDay {
	ordinary := Cluster{Pods: pods}
	day := BadDay{Nodes: ordinary.Nodes(), Awaits: map[string]string{}}
	dead := len(day.Nodes) / 3
	for _, node := range day.Nodes[:dead] {
		node.Spec.Taints = []corev1.Taint{{Key: corev1.TaintNodeUnreachable, Effect: corev1.TaintEffectNoSchedule}}
		node.Status.Conditions = []corev1.NodeCondition{{Type: corev1.NodeReady, Status: corev1.ConditionUnknown, Reason: "NodeStatusUnknown", LastTransitionTime: metav1.NewTime(since)}}
	}
	spread := func(first, count, offset int) func(int) string {
		return func(replica int) string { return day.Nodes[first+(offset+replica)%count].Name }
	}

	stuck, stranded := pods/replicas, pods/replicas/3
	singles := (stuck - stranded) * 6 / 7
	for i, app := range ordinary.Apps()[:(pods-singles)/replicas] {
		if app.Change, app.NodeOf = nil, spread(dead, len(day.Nodes)-dead, i*replicas); i < stranded {
			app.NodeOf, app.Stranded, app.Since = spread(0, dead, i*replicas), true, since
			day.Causes = append(day.Causes, app)
		} else {
			day.Healthy = append(day.Healthy, app)
		}
	}
	for i := range stuck - stranded {
		// Each seven are in one namespace: three that fit no node, a chain of three, and a Service.
		app := App{Namespace: fmt.Sprint("team-", i/7%(pods/replicas/appsPerNamespace)), Name: fmt.Sprint("stuck-", i), Replicas: 1, Since: since}
		switch step := i % 7; step {
		case 0, 1, 2:
			app.Change = unplaceable[step](app.Name, i)
			day.Causes = append(day.Causes, app)
		case 3:
			app.NodeOf, app.Change = spread(dead, len(day.Nodes)-dead, i), withImage(sandbox.MissingTag)
			day.Causes = append(day.Causes, app)
		case 4, 5:
			app.NodeOf, app.Change = spread(dead, len(day.Nodes)-dead, i), withImage(sandbox.CrashingTag)
			day.Effects, day.Awaits[app.Name] = append(day.Effects, app), fmt.Sprint("stuck-", i-1)
		default:
			day.Services = append(day.Services, app.Service())
		}
	}
	return day
}

func withImage(tag string) func(*corev1.PodSpec) {
	return func(spec *corev1.PodSpec) { spec.Containers[0].Image = "app:" + tag }
}

func tooLarge(spec *corev1.PodSpec, n int) {
	spec.Containers[0].Resources.Requests[corev1.ResourceCPU] = *resource.NewMilliQuantity(int64(64_000+n), resource.DecimalSI)
}

var unplaceable = []func(name string, n int) func(*corev1.PodSpec){
	func(_ string, n int) func(*corev1.PodSpec) { return func(spec *corev1.PodSpec) { tooLarge(spec, n) } },
	func(name string, _ int) func(*corev1.PodSpec) {
		return func(spec *corev1.PodSpec) {
			spec.NodeSelector = map[string]string{corev1.LabelHostname: "gone-" + name}
		}
	},
	func(name string, n int) func(*corev1.PodSpec) {
		return func(spec *corev1.PodSpec) {
			tooLarge(spec, n)
			apart := corev1.PodAffinityTerm{TopologyKey: corev1.LabelHostname, LabelSelector: &metav1.LabelSelector{MatchLabels: map[string]string{"app": name}}}
			spec.Affinity = &corev1.Affinity{PodAntiAffinity: &corev1.PodAntiAffinity{RequiredDuringSchedulingIgnoredDuringExecution: []corev1.PodAffinityTerm{apart}}}
		}
	},
}

// Crashing returns apps that each crash for a reason of their own, fifty to a namespace.
func Crashing(count int) []App {
	apps := make([]App, count)
	for i := range apps {
		apps[i] = App{
			Namespace: fmt.Sprint("crashing-", i/50), Name: fmt.Sprint("crashing-", i), Replicas: 1, Change: withImage(sandbox.CrashingTag),
			NodeOf: func(int) string { return fmt.Sprint("node-", i%50) },
		}
	}
	return apps
}
