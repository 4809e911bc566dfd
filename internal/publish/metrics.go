package publish

import (
	"sync"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/whystuck/whystuck/api/v1alpha1"
)

// maxActive is the cap on Active Diagnoses for the subjects of one namespace.
const maxActive = 200

// Metrics counts what a Publisher does. It is a prometheus.Collector.
type Metrics struct {
	opened, resolved, writeFailures *prometheus.CounterVec
	dropped                         prometheus.Counter

	mutex  sync.Mutex
	active map[string]map[string]series // by the subject's namespace and the Diagnosis's name
}

type series struct{ reason, severity, cause string }

var activeDescription = prometheus.NewDesc("whystuck_diagnoses_active", "Active Diagnoses. Only the leader reports them.",
	[]string{"subject_namespace", "reason", "severity", "cause"}, nil)

// NewMetrics returns Metrics that are not yet registered.
func NewMetrics() *Metrics {
	counter := func(name, help string, labels ...string) *prometheus.CounterVec {
		return prometheus.NewCounterVec(prometheus.CounterOpts{Name: name, Help: help}, labels)
	}
	m := &Metrics{
		opened:        counter("whystuck_diagnoses_opened_total", "Episodes opened.", "reason", "severity"),
		resolved:      counter("whystuck_diagnoses_resolved_total", "Episodes ended.", "reason", "resolution"),
		writeFailures: counter("whystuck_write_failures_total", "Writes that failed, and will be retried.", "kind"),
		dropped:       prometheus.NewCounter(prometheus.CounterOpts{Name: "whystuck_diagnoses_dropped_total", Help: "Diagnoses not written, because their namespace was at the cap."}),
		active:        map[string]map[string]series{},
	}
	m.writeFailures.WithLabelValues("Diagnosis")
	m.writeFailures.WithLabelValues("Event")
	return m
}

// Describe implements prometheus.Collector.
func (m *Metrics) Describe(descriptions chan<- *prometheus.Desc) {
	descriptions <- activeDescription
	for _, counter := range m.counters() {
		counter.Describe(descriptions)
	}
}

// Collect implements prometheus.Collector. A series of Active Diagnoses ends with the last of them.
func (m *Metrics) Collect(metrics chan<- prometheus.Metric) {
	for _, counter := range m.counters() {
		counter.Collect(metrics)
	}
	m.mutex.Lock()
	defer m.mutex.Unlock()
	for namespace, diagnoses := range m.active {
		counts := map[series]float64{}
		for _, s := range diagnoses {
			counts[s]++
		}
		for s, count := range counts {
			metrics <- prometheus.MustNewConstMetric(activeDescription, prometheus.GaugeValue, count, namespace, s.reason, s.severity, s.cause)
		}
	}
}

func (m *Metrics) counters() []prometheus.Collector {
	return []prometheus.Collector{m.opened, m.resolved, m.writeFailures, m.dropped}
}

// reserve counts a Diagnosis that is about to open, unless its namespace is at the cap.
func (m *Metrics) reserve(diagnosis *v1alpha1.Diagnosis) bool {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if len(m.active[diagnosis.Spec.Subject.Namespace]) >= maxActive {
		return false
	}
	m.set(diagnosis, true)
	return true
}

func (m *Metrics) release(diagnosis *v1alpha1.Diagnosis) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.set(diagnosis, false)
}

func (m *Metrics) track(diagnosis *v1alpha1.Diagnosis) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.set(diagnosis, diagnosis.Status.State == v1alpha1.Active)
}

func (m *Metrics) set(diagnosis *v1alpha1.Diagnosis, active bool) {
	namespace := diagnosis.Spec.Subject.Namespace
	if m.active[namespace] == nil {
		m.active[namespace] = map[string]series{}
	}
	m.active[namespace][diagnosis.Name] = series{string(diagnosis.Spec.Reason), string(diagnosis.Status.Severity), diagnosis.Labels[v1alpha1.LabelCause]}
	if !active {
		delete(m.active[namespace], diagnosis.Name)
	}
	if len(m.active[namespace]) == 0 {
		delete(m.active, namespace)
	}
}
