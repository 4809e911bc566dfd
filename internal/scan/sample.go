package scan

import (
	"context"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/whystuck/whystuck/internal/cluster"
	"github.com/whystuck/whystuck/internal/cluster/model"
	"github.com/whystuck/whystuck/internal/network"
	"github.com/whystuck/whystuck/internal/observe"
)

// Sampling is how the logs of Ready pods are read.
type Sampling int

// The ways.
const (
	// Sparingly is for a cluster: one replica of each workload, within a budget.
	Sparingly Sampling = iota
	// Thoroughly is for saved logs, which cost nothing to ask for.
	Thoroughly
	// NotAtAll is for files without logs.
	NotAtAll
)

const (
	// The most workloads whose logs are read, of the cluster and of one namespace.
	clusterBudget, namespaceBudget = 100, 200
	// mostReplicas are read of a workload that is looked at closely.
	mostReplicas = 5
	// These are why a log was not read.
	overBudget observe.Problem = "one scan reads only so many, the suspects first; scan a namespace or a name for more"
	notSaved   observe.Problem = "the files hold none"
)

// selection is the Ready pods whose logs a scan reads at its start. Judgement asks for more, such as a twin's.
type selection struct {
	pods    []*model.Pod
	leftOut int
}

func (r *reader) sample(ctx context.Context) error {
	switch {
	case r.collector == nil || r.Sampling == NotAtAll:
		return nil
	case r.sampled != nil:
		r.collector.Resolve()
		return nil
	}
	view := r.store.View()
	subjects, err := r.subjects(view)
	if err != nil {
		return err
	}
	if r.Sampling == Sparingly && !r.named() && r.Selector == nil {
		r.requestCrashLogs(ctx)
	}
	r.sampled = &selection{}
	switch {
	case r.Sampling == Thoroughly:
		r.sampled.add(view, view.Subjects(r.Namespace), mostReplicas)
	case r.coversAll():
		r.sampled.addWithinBudget(view, subjects, r.budget(), r.Now)
		r.sampled.coverNodes(view, subjects)
	default:
		r.sampled.add(view, subjects, mostReplicas)
		r.sampled.addWithinBudget(view, r.neighbours(ctx, view, subjects), namespaceBudget, r.Now)
	}
	for _, pod := range r.sampled.pods {
		r.collector.Request(ctx, observe.SamplesOf(pod))
	}
	r.collector.Wait()
	return nil
}

func (r *reader) budget() int {
	if r.Namespace == "" {
		return clusterBudget
	}
	return namespaceBudget
}

func (s *selection) add(view *cluster.View, subjects []model.Key, replicas int) {
	for _, subject := range subjects {
		pods := observe.Replicas(view, subject)
		s.pods = append(s.pods, pods[:min(len(pods), replicas)]...)
	}
}

// addWithinBudget takes one replica of each subject, the suspects first.
func (s *selection) addWithinBudget(view *cluster.View, subjects []model.Key, budget int, now time.Time) {
	var all selection
	all.add(view, subjects, 1)
	if len(all.pods) > budget {
		ranks := map[*model.Pod]int{}
		for _, pod := range all.pods {
			ranks[pod] = suspicionOf(view, pod, now)
		}
		slices.SortStableFunc(all.pods, func(a, b *model.Pod) int { return ranks[b] - ranks[a] })
		all.pods, s.leftOut = all.pods[:budget], len(all.pods)-budget
	}
	s.pods = append(s.pods, all.pods...)
}

// coverNodes adds a few callers from nodes on which none would be read, since calls may fail from one node alone.
func (s *selection) coverNodes(view *cluster.View, subjects []model.Key) {
	covered, added := sets.New[string](), 0
	for _, pod := range s.pods {
		if len(pod.Template.AddressRefs) > 0 {
			covered.Insert(pod.Node)
		}
	}
	for _, subject := range subjects {
		if s.leftOut > 0 || added == mostReplicas {
			return
		}
		for _, pod := range observe.Replicas(view, subject) {
			if len(pod.Template.AddressRefs) > 0 && !covered.Has(pod.Node) && added < mostReplicas {
				covered.Insert(pod.Node)
				s.pods, added = append(s.pods, pod), added+1
			}
		}
	}
}

// suspicionOf ranks a pod by how likely its calls are to fail: one that the objects block, one to a Service that has
// just changed, a pod that has, and then any that is known to call.
func suspicionOf(view *cluster.View, pod *model.Pod, now time.Time) int {
	const lately = time.Hour
	const calls, isNew, calleeChanged, blocked = 1, 2, 3, 4
	rank := 0
	if now.Sub(pod.CreationTimestamp.Time) < lately {
		rank = isNew
	}
	for _, ref := range pod.Template.AddressRefs {
		switch path := network.Trace(view, pod, ref.Address, network.Connection); {
		case path.Blocked().Fault != network.NoFault:
			return blocked
		case path.Service != nil && now.Sub(view.ChangedAt(path.Service)) < lately:
			rank = calleeChanged
		default:
			rank = max(rank, calls)
		}
	}
	return rank
}

// unsampled counts the workloads of the selection that were not read. A saved cluster need not have every log.
func (r *reader) unsampled(report *Report) map[observe.Problem]int {
	if r.collector != nil && r.Sampling == NotAtAll && len(report.Stuck) == 0 {
		return r.unsaved()
	}
	if r.sampled == nil || r.Sampling != Sparingly {
		return nil
	}
	counts, seen := map[observe.Problem]int{}, sets.New[model.Key]()
	if r.sampled.leftOut > 0 {
		counts[overBudget] = r.sampled.leftOut
	}
	for _, pod := range r.sampled.pods {
		for _, request := range observe.SamplesOf(pod) {
			if sample := r.Logs.Sample(request); sample != nil && sample.Problem != "" && !seen.Has(sample.Subject) {
				seen.Insert(sample.Subject)
				counts[sample.Problem]++
			}
		}
	}
	return counts
}

// unsaved counts the workloads that files without logs show to be Ready, which is not to say that they work.
func (r *reader) unsaved() map[observe.Problem]int {
	var all selection
	view := r.store.View()
	subjects, _ := r.subjects(view) // which have just been judged
	if all.add(view, subjects, 1); len(all.pods) == 0 {
		return nil
	}
	return map[observe.Problem]int{notSaved: len(all.pods)}
}
