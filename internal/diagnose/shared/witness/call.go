// Package witness says which failed calls in the logs go on, and what the objects make of them.
package witness

import (
	"regexp"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/whystuck/whystuck/internal/cluster/model"
	"github.com/whystuck/whystuck/internal/diagnose/framework"
	"github.com/whystuck/whystuck/internal/network"
	"github.com/whystuck/whystuck/internal/observe"
	"github.com/whystuck/whystuck/internal/rules"
	"github.com/whystuck/whystuck/internal/times"
)

const (
	// An error is recent for this long in a log that has been silent since: while the objects still block the call, and otherwise.
	recentIfBlocked = 15 * time.Minute
	recent          = 3 * time.Minute
	// endpointLag is how long after a pod is Ready a call to its Service may still fail.
	endpointLag = 5 * time.Second
)

// Call is an error that a Ready pod has repeated, and that has not given way to success.
type Call struct {
	observe.Failure
	Sample *observe.Sample
	Pod    *model.Pod
}

// Samples returns what has been read of the subject's Ready pods.
func Samples(c *framework.Context) []*observe.Sample {
	return slices.DeleteFunc(c.Logs.SamplesOf(model.KeyFor(c.Subject)), func(sample *observe.Sample) bool { return podOf(c, sample) == nil })
}

// podOf returns nil unless the pod still serves, in the run that was read.
func podOf(c *framework.Context, sample *observe.Sample) *model.Pod {
	pod := sample.Request.PodIn(c.View)
	if pod == nil || !pod.Ready() || pod.Since(corev1.PodReady).Unix() != sample.Request.Started {
		return nil
	}
	// One that crashes is Ready for a moment in each turn.
	if pod.Restarted() && !c.Reached(pod.Since(corev1.PodReady).Add(time.Minute)) {
		return nil
	}
	return pod
}

// In returns the calls that some samples tell of.
func In(c *framework.Context, samples ...*observe.Sample) []Call {
	var calls []Call
	for _, sample := range samples {
		for _, failure := range sample.Failures {
			if !failure.Repeated() || failure.GaveWay() {
				continue
			}
			if pod := podOf(c, sample); pod != nil {
				calls = append(calls, Call{failure, sample, pod})
			}
		}
	}
	return calls
}

// To returns the calls to a Service, which need not exist, whose failure is a loss.
func To(c *framework.Context, service model.Key) []Call {
	return slices.DeleteFunc(In(c, c.Logs.SamplesCalling(service)...), func(call Call) bool { return call.Callee.Service != service || !call.Matters() })
}

// Read returns what is known of a Ready pod's containers, and asks for what is missing or old.
func Read(c *framework.Context, pod *model.Pod) (samples []*observe.Sample) {
	if c.Logs == nil {
		return nil
	}
	for _, request := range observe.SamplesOf(pod) {
		sample := c.Logs.Sample(request)
		if !sample.Answers(request, c.Now) {
			c.Need(request)
		}
		if sample != nil && sample.Problem == "" {
			samples = append(samples, sample)
		}
	}
	return samples
}

// Refresh asks for a sample again once it is old, or at an earlier time if that is set.
func Refresh(c *framework.Context, sample *observe.Sample, sooner time.Time) {
	due := sample.ReadAt.Add(observe.SamplePeriod)
	if sooner.After(sample.ReadAt) && sooner.Before(due) {
		due = sooner
	}
	if c.Reached(due) {
		request := sample.Request
		request.Since, request.NotBefore, request.Glance = 0, due.Unix(), false
		c.Need(request)
	}
}

// telemetryName and telemetryPorts are those of programs that take or make traces, metrics and logs.
var (
	telemetryName  = regexp.MustCompile(`otel|otlp|opentelemetry|jaeger|zipkin|statsd|datadog|\btempo\b|\bloki\b|sentry|fluent|\bapm\b|exporter\b|pushgateway|^metadata\b`)
	telemetryPorts = []int32{4317, 4318, 6831, 8125, 8126, 9411, 14250, 14268, 24224}
)

// Matters is false where what is lost is telemetry, or something that the program says it can do without.
func (w Call) Matters() bool {
	to := w.Callee
	return !w.Dispensable && !slices.Contains(telemetryPorts, to.Address.Port) &&
		!slices.ContainsFunc([]string{to.Address.Host, to.Service.Name, w.Sample.Request.Container}, telemetryName.MatchString)
}

// Container is the one whose log it is or, for a call that another pod has told of, the first.
func (w Call) Container() framework.Container {
	containers := framework.ContainersOf(w.Pod)
	at := slices.IndexFunc(containers, func(container framework.Container) bool { return container.Name == w.Sample.Request.Container })
	if at < 0 {
		at = len(w.Pod.Spec().InitContainers)
	}
	return containers[at]
}

// Path follows the call in the phase in which it failed.
func (w Call) Path(c *framework.Context) network.Path {
	return network.Trace(c.View, w.Pod, w.Callee.Address, phaseOf(w.Class))
}

// Fault returns why the objects block the call. It is NoFault where they only may, and the errors do not bear that out.
func (w Call) Fault(c *framework.Context) network.Fault {
	if !w.Class.IsCall() {
		return network.NoFault
	}
	switch fault := w.Path(c).Blocked().Fault; fault {
	case network.WrongTargetPort, network.SelectsStrangers, network.ProxyDown:
		if !w.FailedWhileReady(c) || (!w.Dense() && (w.Class != rules.ConnectionRefused || fault == network.ProxyDown)) {
			return network.NoFault
		}
		return fault
	default:
		return fault
	}
}

// FailedWhileReady reports whether the call has failed since its Service last changed, or got a ready pod.
func (w Call) FailedWhileReady(c *framework.Context) bool {
	return w.Last.IsZero() || w.Last.After(network.ReadySince(c.View, w.Callee.Service).Add(endpointLag))
}

// IsRecent is false for an error after which its log has long been silent.
func (w Call) IsRecent() bool { return !w.silentFor(recent) }

func (w Call) silentFor(period time.Duration) bool {
	return !w.Last.IsZero() && w.Sample.ReadAt.Sub(w.Last) > max(period, 3*w.Interval())
}

// Timing fires once the error has been seen to go on for the grace period. Silence is no sign that it has ended, so one
// that is no longer recent keeps a Diagnosis open while the objects block the call.
func (w Call) Timing(c *framework.Context, blocked bool) framework.Timing {
	timing, lasted := framework.Timing{Since: w.Sample.ReadAt, FiresAt: w.Sample.ReadAt}, time.Time{} // for a saved log without times
	if !w.First.IsZero() {
		timing = c.AfterGrace(w.First)
		lasted = timing.FiresAt.Add(w.Interval() + time.Second).Truncate(time.Second)
	}
	if w.Matters() && (blocked || w.Dense() || !w.Class.IsCall()) { // any other is left to the sweep
		Refresh(c, w.Sample, lasted)
	}
	switch {
	case w.First.IsZero():
		return timing
	case (blocked && w.silentFor(recentIfBlocked)) || (!blocked && w.silentFor(recent)):
		return timing.AsTransient()
	case w.FromStart || !w.Last.Before(timing.FiresAt):
		timing.FiresAt = times.Earliest(timing.FiresAt, w.Sample.ReadAt) // a log may have been saved after the objects
		return timing
	case w.Sample.ReadAt.Before(timing.FiresAt) && c.Now.Before(timing.FiresAt):
		return timing
	default:
		return timing.AsTransient()
	}
}

// Quote adds the error to a finding's evidence.
func (w Call) Quote(finding *framework.Finding) *framework.Finding {
	return finding.WithEvidence(model.RefTo(w.Pod), "is Ready, and its log keeps saying: “%s”", w.Line)
}
