package autoscaling

import (
	"cmp"
	"slices"
	"strings"

	autoscalingv2 "k8s.io/api/autoscaling/v2"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"github.com/whystuck/whystuck/api/v1alpha1"
	"github.com/whystuck/whystuck/internal/cluster/kinds"
	"github.com/whystuck/whystuck/internal/cluster/model"
	"github.com/whystuck/whystuck/internal/cluster/status"
	"github.com/whystuck/whystuck/internal/diagnose/framework"
	"github.com/whystuck/whystuck/internal/text"
	"github.com/whystuck/whystuck/internal/times"
)

// metricsAPI is an aggregated API from which autoscalers read.
type metricsAPI struct{ group, provider string }

var (
	resourceMetrics = metricsAPI{"metrics.k8s.io", "metrics-server"}
	customMetrics   = metricsAPI{"custom.metrics.k8s.io", "a metrics adapter, such as prometheus-adapter"}

	// apiByFailure is keyed by the reason of the ScalingActive condition.
	apiByFailure = map[string]metricsAPI{
		"FailedGetResourceMetric":          resourceMetrics,
		"FailedGetContainerResourceMetric": resourceMetrics,
		"FailedGetPodsMetric":              customMetrics,
		"FailedGetObjectMetric":            customMetrics,
		"FailedGetExternalMetric":          {"external.metrics.k8s.io", "a metrics adapter, such as KEDA"},
	}
)

// absentAPI explains an autoscaler whose metrics API is not installed, or is down.
func (q *inquiry) absentAPI() *framework.Finding {
	failure := status.FailingCondition(q.autoscaler, autoscalingv2.ScalingActive)
	if failure == nil || !q.View.HasSynced(kinds.APIServices.Scope("")) {
		return nil
	}
	api, known := apiByFailure[failure.Reason]
	if !known {
		return nil
	}
	finding := q.Find(v1alpha1.AutoscalerBlocked, q.AfterGrace(failure.LastTransitionTime.Time)).
		WithEvidence(q.Subject, "its controller says: %s", q.Quoted(failure.Message))
	for _, registered := range kinds.APIServices.In(q.View, "") {
		if _, group, _ := strings.Cut(registered.Name, "."); group != api.group {
			continue
		}
		available := meta.FindStatusCondition(registered.Status.Conditions, "Available")
		if available == nil || available.Status == metav1.ConditionTrue {
			return nil
		}
		finding.Because("metrics-api-down", "The %s API is down (%s), so it cannot measure %s", api.group, available.Reason, q.target).GroupBy(api.group).
			Blame(model.RefTo(registered), "spec.service").WithEvidence(model.RefTo(registered), "%s", q.Quoted(available.Message))
		if service := registered.Spec.Service; service != nil {
			finding.Await(framework.Dependency{Object: kinds.Services.Ref(service.Namespace, service.Name), Shared: true}).
				Advise("Bring back the server behind Service %s/%s.", service.Namespace, service.Name)
		}
		return finding.Otherwise("Bring back %s.", api.provider)
	}
	return finding.Because("metrics-api-absent", "Nothing serves the %s API, so it cannot measure %s", api.group, q.target).GroupBy(api.group).
		WithEvidence(q.Subject, "needs an APIService for %s, and there is none", api.group).Advise("Install %s.", api.provider)
}

// absentRequest explains a target in percent of a request that some container does not make. It goes by the pods,
// since the controller reports nothing while another metric asks for more replicas.
func (q *inquiry) absentRequest() *framework.Finding {
	for _, metric := range q.autoscaler.Spec.Metrics {
		resource, only := utilizationOf(metric)
		if resource == "" || len(q.replicas) == 0 {
			continue
		}
		// While the newest pod has its requests, a rollout is putting this right.
		pod := slices.MaxFunc(q.replicas, func(a, b *model.Pod) int { return a.CreationTimestamp.Compare(b.CreationTimestamp.Time) })
		if lacking := withoutRequest(pod.Spec(), resource, only); len(lacking) > 0 {
			return q.explainRequest(pod, resource, lacking)
		}
	}
	return nil
}

// utilizationOf returns the resource of a target in percent, and the one container that it is about, if any.
func utilizationOf(metric autoscalingv2.MetricSpec) (resource corev1.ResourceName, container string) {
	switch {
	case metric.Resource != nil && metric.Resource.Target.AverageUtilization != nil:
		return metric.Resource.Name, ""
	case metric.ContainerResource != nil && metric.ContainerResource.Target.AverageUtilization != nil:
		return metric.ContainerResource.Name, metric.ContainerResource.Container
	default:
		return "", ""
	}
}

func withoutRequest(spec *corev1.PodSpec, resource corev1.ResourceName, only string) []string {
	if _, shared := ptr.Deref(spec.Resources, corev1.ResourceRequirements{}).Requests[resource]; shared && only == "" {
		return nil
	}
	sidecars := slices.DeleteFunc(slices.Clone(spec.InitContainers), func(container corev1.Container) bool { return !model.IsSidecar(&container) })
	var lacking []string
	for _, container := range slices.Concat(spec.Containers, sidecars) {
		if _, set := container.Resources.Requests[resource]; !set && cmp.Or(only, container.Name) == container.Name {
			lacking = append(lacking, container.Name)
		}
	}
	return lacking
}

func (q *inquiry) explainRequest(pod *model.Pod, resource corev1.ResourceName, lacking []string) *framework.Finding {
	since := times.Latest(q.View.ChangedAt(q.autoscaler), q.servingSince())
	finding := q.Find(v1alpha1.AutoscalerBlocked, q.AfterGrace(since)).
		Because("request-absent", "%s %s of %s %s no %s request, so there is nothing to take a percentage of",
			text.ByNumber(len(lacking), "Container", "Containers"), text.List(lacking), q.target, text.ByNumber(len(lacking), "has", "have"), resource).
		WithParams(resource, lacking).WithEvidence(model.RefTo(pod), "requests no %s for %s", resource, text.List(lacking))
	workload, _ := q.View.Get(model.KeyFor(q.target)).(*model.Workload)
	switch {
	case workload == nil:
		finding.Blame(q.target, "").Advise("Give it a %s request in %s, at about what it uses.", resource, q.target)
	case slices.Contains(workload.ContainerNames, lacking[0]):
		finding.Blame(q.target, "spec.template.spec.containers["+lacking[0]+"].resources.requests").
			Change(workload, "", "Give it a %s request, at about what it uses. The pods are then replaced.", resource)
	default:
		finding.WithDetail("; a webhook injects %s", lacking[0]).Blame(q.Subject, "spec.metrics").WithEvidence(q.target, "has no container %s in its template", lacking[0]).
			Advise("Set the request in the settings of the webhook that injects %s.", lacking[0])
	}
	return finding.Edit("", "Or measure only the main container, with a metric of type ContainerResource, or set the target as an averageValue.")
}
