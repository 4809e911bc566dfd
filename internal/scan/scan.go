// Package scan judges a whole view, or one named thing in it, once.
package scan

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/whystuck/whystuck/api/v1alpha1"
	"github.com/whystuck/whystuck/internal/cluster"
	"github.com/whystuck/whystuck/internal/cluster/kinds"
	"github.com/whystuck/whystuck/internal/cluster/model"
	"github.com/whystuck/whystuck/internal/diagnose"
	"github.com/whystuck/whystuck/internal/diagnose/framework"
	"github.com/whystuck/whystuck/internal/observe"
)

// Request says what to judge.
type Request struct {
	diagnose.Options
	// Namespace is "" for all.
	Namespace string
	// Targets, if there are any, are judged without grace, together with whatever is behind them.
	Targets []Target
	// Selector, if it is set, narrows the subjects to those that have the labels, or whose pods do.
	Selector labels.Selector
	Now      time.Time
	// ShowValues lets changes between revisions show values that are otherwise withheld.
	ShowValues bool
	// Files is set where the objects were saved, and Now is then not the present.
	Files *Files
	// LogSource is nil where no logs are read.
	LogSource observe.Source
	// ConfigMapSource may be nil. It is used only together with LogSource, and Live sets it to the cluster.
	ConfigMapSource observe.ConfigMapSource
	// SecretSource is like ConfigMapSource.
	SecretSource observe.SecretSource
	// Sampling says how many logs of Ready pods are read.
	Sampling Sampling
	// Topic chooses the Report's Inspection.
	Topic Topic
}

// round is one judgement of all that a request covers.
type round struct {
	Request
	store  *cluster.Store
	report *Report
	unread sets.Set[model.Scope]
	// tracer reads through its own view.
	tracer *diagnose.Tracer
	// ahead has the subjects that the request covers, judged by its Options.
	ahead judgements
}

// judgeAll adds to ahead, which holds what still stands of an earlier round of the same request.
func judgeAll(ctx context.Context, store *cluster.Store, request Request, ahead judgements) (*Report, error) {
	subjects, err := request.subjects(store.View())
	if err != nil {
		return nil, err
	}
	report := &Report{At: request.Now, Files: request.Files, Checked: map[string]int{}, needs: sets.New[observe.LogRequest]()}
	r := &round{Request: request, store: store, report: report, unread: sets.New[model.Scope](), ahead: ahead}
	traced := store.View()
	r.tracer = diagnose.NewTracer(traced, r.Now, r.upstream)
	r.Eager = r.Eager || r.Files.undated()
	var survey *Report
	if (request.named() || request.Selector != nil) && !request.Awaited {
		if survey, err = r.survey(ctx); err != nil {
			return nil, err
		}
	}
	for _, target := range request.Targets {
		r.Grace, r.Eager, report.Lead = 0, true, target.lead(store.View(), request.Namespace)
	}
	r.ahead.addAhead(ctx, store, subjects, r.Now, r.Options)
	for _, key := range subjects {
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		r.examine(key)
	}
	if len(request.Targets) == 1 {
		request.Targets[0].narrow(store.View(), request.Namespace, report)
	}
	if survey != nil {
		r.addBlaming(survey, subjects)
		report.configNeeds = append(report.configNeeds, survey.configNeeds...)
	}
	if request.named() || request.Selector != nil {
		r.addRoots()
	}
	if survey != nil && request.named() {
		r.addNearby(survey, subjects)
	}
	_, unread := traced.Consulted()
	report.wanted = append(report.wanted, unread...)
	report.DroppedEvents, report.Unlisted = store.View().DroppedEvents(), request.gaps()
	report.Unread = slices.SortedFunc(maps.Keys(r.unread), model.Scope.Compare)
	report.sortForReading()
	return report, nil
}

func (r Request) named() bool { return len(r.Targets) > 0 }

// coversAll reports whether the request is for everything in its namespace, or in the cluster.
func (r Request) coversAll() bool {
	return !r.named() || r.Targets[0].Resource == kinds.Namespaces.Resource || r.Targets[0].Resource == kinds.Nodes.Resource
}

// gaps returns what saved files lack of all that the request covers.
func (r Request) gaps() (problems []error) {
	if r.Files == nil || !r.coversAll() {
		return nil
	}
	namespace := r.Namespace
	if r.named() && r.Targets[0].Resource == kinds.Namespaces.Resource {
		namespace = r.Targets[0].Name
	}
	for _, scope := range r.Files.Gaps {
		if namespace == "" || scope.Namespace == namespace {
			problems = append(problems, fmt.Errorf("%s: they are not among the files", kinds.Describe(scope)))
		}
	}
	return problems
}

// StoreOptions keep what the request needs of each object.
func (r Request) StoreOptions() []cluster.Option {
	options := append(KeepLabelsOf(r.Selector), cluster.RuledBy(r.Rules))
	if r.ShowValues {
		return append(options, cluster.KeepValues())
	}
	return options
}

func (r Request) subjects(view *cluster.View) ([]model.Key, error) {
	if !r.named() {
		subjects := Selected(view, r.Namespace, r.Selector)
		if len(subjects) == 0 && r.Selector != nil {
			return nil, fmt.Errorf("nothing has the labels %s", r.Selector)
		}
		return subjects, nil
	}
	var all []model.Key
	for _, target := range r.Targets {
		subjects, err := target.subjects(view, r.Namespace, r.Awaited)
		if err != nil {
			return nil, err
		}
		all = append(all, subjects...)
	}
	slices.SortFunc(all, model.Key.Compare)
	return slices.Compact(all), nil
}

func (r *round) judge(key model.Key, rules diagnose.Options) diagnose.Verdict {
	judged := r.ahead[key]
	if judged == nil || rules.Awaited != r.Awaited {
		judged = judgementOf(r.store, key, r.Now, rules)
	}
	verdict := judged.Verdict
	r.report.needs.Insert(verdict.Needs...)
	r.report.configNeeds = append(r.report.configNeeds, verdict.ConfigNeeds...)
	if slices.ContainsFunc(verdict.Suspected, func(result diagnose.Result) bool { return r.named() || result.Notable || len(result.DependsOn) > 0 }) {
		r.report.wanted = append(r.report.wanted, verdict.Unread...)
	}
	if len(verdict.Results) > 0 || verdict.Standing == diagnose.Blind {
		r.unread.Insert(judged.missed...)
		r.report.wanted = append(r.report.wanted, verdict.Unread...)
	}
	for _, scope := range verdict.Unread {
		// Without its class, a route looks well. Such kinds are few and small.
		if kind := r.store.View().Served().Kind(scope.GroupKind); kind != nil && !kind.Namespaced && !slices.Contains(r.report.wanted, scope) {
			r.report.wanted = append(r.report.wanted, scope)
		}
	}
	return verdict
}

// upstream judges a subject that another waits for.
func (r *round) upstream(key model.Key) diagnose.Verdict {
	rules := r.Options
	rules.Awaited = false
	return r.judge(key, rules)
}

func (r *round) examine(key model.Key) {
	report := r.report
	defer func() {
		if problem := recover(); problem != nil { // one odd object must not hide the rest
			ref := v1alpha1.Ref{Kind: key.Kind, Namespace: key.Namespace, Name: key.Name}
			report.Unjudged = append(report.Unjudged, v1alpha1.Fact{Object: ref, Message: fmt.Sprint("hit a bug in whystuck: ", problem)})
		}
	}()
	verdict := r.tracer.Follow(r.judge(key, r.Options))
	if verdict.Standing == diagnose.Blind && !seemsSettled(r.store.View(), key) {
		report.Unjudged = append(report.Unjudged, v1alpha1.Fact{Object: verdict.Subject.Ref, Message: "is not fully available by its own status, and its pods were not read"})
		return
	}
	report.Checked[key.Kind]++
	explained, early := len(report.Stuck), len(report.Early)
	for _, result := range verdict.Results {
		switch {
		case result.Firing(r.Now) || (r.named() && result.Crash == framework.Relapsing && !result.Relieved):
			report.Stuck = append(report.Stuck, result)
		case r.Files.presumesLasting(result, r.Grace, r.Patience):
			report.Stuck, report.Presumed = append(report.Stuck, result), true
		case result.Course.IsPast() && result.Transient: // a failure that only a controller can have seen
		case r.named():
			report.Early = append(report.Early, result)
		case result.Diagnosis.Status.Severity == v1alpha1.Info:
		case verdict.Health == diagnose.Down || result.Firing(r.Now.Add(r.Grace)) || onlyAwaitsPatience(result):
			report.Early = append(report.Early, result)
		}
	}
	if len(report.Stuck) == explained {
		if doubt := r.Files.doubt(r.store.View(), verdict, len(report.Early) > early); doubt != "" {
			report.Early, report.Unjudged = report.Early[:early], append(report.Unjudged, v1alpha1.Fact{Object: verdict.Subject.Ref, Message: doubt})
			r.unread.Insert(slices.DeleteFunc(slices.Clone(verdict.Unread), isOptional)...)
		}
	}
	r.addSuspicions(verdict, len(report.Stuck) > explained)
	notes := verdict.AnnotationErrors
	for _, silencer := range verdict.IgnoredBy {
		notes = append(notes, v1alpha1.Fact{Object: silencer, Message: "its annotation " + v1alpha1.AnnotationIgnore + " hides a fault"})
	}
	for _, note := range notes {
		if !slices.Contains(report.Notes, note) {
			report.Notes = append(report.Notes, note)
		}
	}
}

// addSuspicions shows the errors that nothing confirms: all to someone who asks about the subject, and else the notable ones.
func (r *round) addSuspicions(verdict diagnose.Verdict, explained bool) {
	for _, suspicion := range verdict.Suspected {
		switch {
		case explained || r.Awaited:
		case !r.coversAll():
			r.report.Stuck = append(r.report.Stuck, suspicion.AsInfo())
		case suspicion.Notable && suspicion.Firing(r.Now):
			r.report.Unconfirmed = append(r.report.Unconfirmed, suspicion)
			return
		}
	}
}

// onlyAwaitsPatience recognises a fault that will not end by itself, unlike that of a pod which is still starting.
func onlyAwaitsPatience(result diagnose.Result) bool {
	return !result.Transient && result.Course != framework.Tentative && !result.MayBeMomentary() && len(result.Pods) == 0
}

// seemsSettled goes by the status of a subject's workloads, for when its pods were not read.
func seemsSettled(view *cluster.View, key model.Key) bool {
	if own, ok := view.Get(key).(*model.Workload); ok {
		return own.Settled()
	}
	parts, _ := view.Members(key)
	return len(parts) > 0 && !slices.ContainsFunc(parts, func(part *model.Workload) bool { return !part.Settled() })
}

// addRoots goes on from what was asked about to what holds it up.
func (r *round) addRoots() {
	told := sets.New[diagnose.Link]()
	for _, result := range r.report.Stuck {
		told.Insert(result.Link())
	}
	for i := 0; i < len(r.report.Stuck); i++ {
		via := r.report.Stuck[i].Via
		if via == nil || told.Has(*via) {
			continue
		}
		told.Insert(*via)
		for _, result := range r.tracer.Follow(r.tracer.VerdictOn(via.Subject)).Results {
			if result.Link() == *via {
				r.report.Stuck = append(r.report.Stuck, result)
			}
		}
	}
}
