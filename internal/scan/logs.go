package scan

import (
	"context"
	"time"

	"golang.org/x/time/rate"

	"github.com/whystuck/whystuck/internal/cluster"
	"github.com/whystuck/whystuck/internal/observe"
)

const (
	// logTimeout is how long a scan waits for one node.
	logTimeout = 4 * time.Second
	// A scan reads logs faster than the controller, since it does so once and someone is waiting.
	logsPerSecond, logBurst = 250, 500
	// logRounds allows for a log that leads to a workload whose own log is then needed, and for the ConfigMap that
	// the last log leads to.
	logRounds = 8
)

// Run judges every subject that the request covers, with the logs and ConfigMaps that judgement asks for.
func Run(ctx context.Context, store *cluster.Store, request Request) (*Report, error) {
	if err := request.locate(store.View()); err != nil {
		return nil, err
	}
	return newReader(store, request, nil).run(ctx)
}

// reader is a scan with what it has read so far.
type reader struct {
	Request
	store *cluster.Store
	// Either is nil where its kind is not read.
	collector  *observe.Collector
	configMaps *observe.ConfigReader
	// sampled is nil until the logs of Ready pods have been chosen.
	sampled *selection
}

func newReader(store *cluster.Store, request Request, pace *rate.Limiter) *reader {
	r := &reader{Request: request, store: store}
	if r.LogSource == nil { // whoever turns logs off wants only the objects judged
		return r
	}
	r.collector = observe.NewCollector(store, observe.Options{Source: r.LogSource, Rules: r.Rules, Timeout: logTimeout, Pace: pace, Now: func() time.Time { return r.Now }})
	r.Logs = r.collector.Cache()
	if r.ConfigMapSource != nil {
		r.configMaps = observe.NewConfigReader(r.ConfigMapSource, r.SecretSource)
		r.ConfigMaps = r.configMaps.Answers()
	}
	return r
}

// run may be called again once the Store holds more.
func (r *reader) run(ctx context.Context) (*Report, error) {
	if err := r.sample(ctx); err != nil {
		return nil, err
	}
	ahead := judgements{}
	for round := 0; ; round++ {
		report, err := judgeAll(ctx, r.store, r.Request, ahead)
		if err != nil {
			return nil, err
		}
		if len(report.needs)+len(report.configNeeds) == 0 || round == logRounds {
			report.Unsampled, report.Calls, report.Recent = r.unsampled(report), r.callsAround(report), r.recentChanges(ctx, report)
			return report, r.inspect(ctx, report)
		}
		r.collector.Request(ctx, report.needs.UnsortedList())
		r.readConfig(ctx, report.configNeeds)
		r.collector.Wait()
		ahead.dropOutdated(report)
	}
}

func (r *reader) readConfig(ctx context.Context, requests []observe.ConfigRequest) {
	if r.configMaps != nil {
		r.configMaps.Read(ctx, requests)
	}
}
