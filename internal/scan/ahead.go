package scan

import (
	"context"
	"maps"
	"runtime"
	"slices"
	"sync"
	"time"

	"k8s.io/client-go/util/workqueue"

	"github.com/whystuck/whystuck/internal/cluster"
	"github.com/whystuck/whystuck/internal/cluster/kinds"
	"github.com/whystuck/whystuck/internal/cluster/model"
	"github.com/whystuck/whystuck/internal/diagnose"
)

// judgement is a verdict, with those of its unread scopes that are worth a mention.
type judgement struct {
	diagnose.Verdict
	missed []model.Scope
}

func judgementOf(store *cluster.Store, key model.Key, now time.Time, options diagnose.Options) *judgement {
	view := store.View()
	return &judgement{Verdict: diagnose.Judge(view, key, now, options), missed: view.Missed()}
}

// judgements are by subject, and all by the same options.
type judgements map[model.Key]*judgement

// addAhead judges on every core the subjects that it lacks. It leaves out one that hits a bug, which is met again when
// its turn comes.
func (all judgements) addAhead(ctx context.Context, store *cluster.Store, subjects []model.Key, now time.Time, options diagnose.Options) {
	lacking := slices.DeleteFunc(slices.Clone(subjects), func(key model.Key) bool { return all[key] != nil })
	var mutex sync.Mutex
	workqueue.ParallelizeUntil(ctx, runtime.GOMAXPROCS(0), len(lacking), func(i int) {
		defer func() { _ = recover() }()
		judged := judgementOf(store, lacking[i], now, options)
		mutex.Lock()
		defer mutex.Unlock()
		all[lacking[i]] = judged
	})
}

// dropOutdated is for when the needs of a report have been read. A log may tell of any subject, and a ConfigMap only
// of those that asked for it.
func (all judgements) dropOutdated(report *Report) {
	maps.DeleteFunc(all, func(_ model.Key, judged *judgement) bool { return len(report.needs) > 0 || len(judged.ConfigNeeds) > 0 })
}

// requestCrashLogs asks for the logs of the subjects whose containers have restarted, which spares judging all the
// others once more when those have been read.
func (r *reader) requestCrashLogs(ctx context.Context) {
	view := r.store.View()
	restarted := slices.DeleteFunc(kinds.Pods.In(view, r.Namespace), func(pod *model.Pod) bool { return !pod.Restarted() })
	suspects := judgements{}
	suspects.addAhead(ctx, r.store, view.SubjectsOf(model.AsObjects(restarted)), r.Now, r.Options)
	for _, judged := range suspects {
		r.collector.Request(ctx, judged.Needs)
	}
}
