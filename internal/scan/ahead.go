package scan

import (
	"context"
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

// judgeAhead judges subjects on every core. It leaves out one that hits a bug, which is met again when its turn comes.
func judgeAhead(ctx context.Context, store *cluster.Store, subjects []model.Key, now time.Time, options diagnose.Options) map[model.Key]*judgement {
	var mutex sync.Mutex
	judged := make(map[model.Key]*judgement, len(subjects))
	workqueue.ParallelizeUntil(ctx, runtime.GOMAXPROCS(0), len(subjects), func(i int) {
		defer func() { _ = recover() }()
		one := judgementOf(store, subjects[i], now, options)
		mutex.Lock()
		defer mutex.Unlock()
		judged[subjects[i]] = one
	})
	return judged
}

// requestCrashLogs asks for the logs of the subjects whose containers have restarted, which spares judging all the
// others once more when those have been read.
func (r *reader) requestCrashLogs(ctx context.Context) {
	view := r.store.View()
	restarted := slices.DeleteFunc(kinds.Pods.In(view, r.Namespace), func(pod *model.Pod) bool { return !pod.Restarted() })
	for _, judged := range judgeAhead(ctx, r.store, view.SubjectsOf(model.AsObjects(restarted)), r.Now, r.Options) {
		r.collector.Request(ctx, judged.Needs)
	}
}
