package scan

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"golang.org/x/time/rate"

	"github.com/whystuck/whystuck/internal/cluster/kinds"
	"github.com/whystuck/whystuck/internal/cluster/model"
	"github.com/whystuck/whystuck/internal/rules"
	"github.com/whystuck/whystuck/internal/source/live"
)

// Cluster is Live for a request whose targets are yet to be resolved. A node or a namespace sets the scope itself.
func Cluster(ctx context.Context, api *live.API, request Request, progress func(objects int)) (*Report, error) {
	served, err := api.Discover(ctx)
	if err != nil {
		return nil, err
	}
	for i := range request.Targets {
		target := &request.Targets[i]
		switch target.Resolve(served); target.Resource {
		case kinds.Namespaces.Resource:
			request.Namespace = target.Name
		case kinds.Nodes.Resource:
			request.Namespace = ""
		}
	}
	return Live(ctx, api, served, request, progress)
}

// Live reads a cluster and judges it. If judgement wants more than the namespace, such as the other pods of a node,
// that is read too where the user may.
func Live(ctx context.Context, api *live.API, served *kinds.Served, request Request, progress func(objects int)) (*Report, error) {
	// Each kind is as it was at some later moment, so nothing can seem to have lasted longer than it has.
	request.Now = time.Now()
	if request.LogSource != nil {
		go request.Rules.Prepare(rules.Log) // while the lists are awaited
	}
	snapshot, err := api.Snapshot(ctx, served, request.Namespace, progress, request.StoreOptions()...)
	if err != nil {
		return nil, err
	}
	read := request.Namespace
	if err := request.locateLive(ctx, snapshot); err != nil {
		return nil, err
	}
	if read != "" && request.Namespace != read {
		return Live(ctx, api, served, request, progress)
	}
	for i, target := range request.Targets {
		switch kind := target.Resource; {
		case kind == nil:
		case served.Kind(kind.GroupKind()) == nil || kind == kinds.Definitions.Resource:
			err = api.Exists(ctx, kind, request.Namespace, target.Name)
			request.Targets[i].Exists = true
		default:
			_, err = snapshot.Extend(ctx, []model.Scope{kind.Scope(cmp.Or(kind.OnlyIn, request.Namespace))})
		}
		if err != nil {
			return nil, err
		}
	}
	switch view := snapshot.Store.View(); {
	case request.Namespace != "" && view.IsAbsent(kinds.Namespaces.Key("", request.Namespace)):
		return nil, fmt.Errorf("there is no namespace %s", request.Namespace)
	case !view.HasSynced(kinds.Pods.Scope(request.Namespace)):
		return nil, fmt.Errorf("you may not list %s, and without them nothing can be told; choose a namespace of yours with --namespace", kinds.Describe(kinds.Pods.Scope(request.Namespace)))
	}
	request.ConfigMapSource, request.SecretSource = api.ConfigMap, api.SecretWritten
	reader := newReader(snapshot.Store, request, rate.NewLimiter(logsPerSecond, logBurst))
	for {
		report, err := reader.run(ctx)
		if err != nil {
			return nil, err
		}
		extended, err := snapshot.Extend(ctx, report.wanted)
		if err != nil {
			return nil, err
		}
		if !extended {
			report.Unread = slices.Compact(slices.SortedFunc(slices.Values(append(report.Unread, snapshot.Denied...)), model.Scope.Compare))
			if request.coversAll() {
				report.Unlisted = snapshot.Unlisted
			}
			return report, nil
		}
	}
}
