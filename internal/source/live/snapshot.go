package live

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"
	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/whystuck/whystuck/internal/cluster"
	"github.com/whystuck/whystuck/internal/cluster/kinds"
	"github.com/whystuck/whystuck/internal/cluster/model"
)

const concurrentLists = 12

// Snapshot is a cluster read once.
type Snapshot struct {
	Store *cluster.Store
	// Denied are the scopes that the user may not list, but for those of optional kinds that are never stuck.
	Denied []model.Scope
	// Unlisted says why a kind that may be stuck could not be listed: the user may not, or its webhook or server is down.
	Unlisted []error

	api      *API
	served   *kinds.Served
	progress func(objects int)
	mutex    sync.Mutex
	tried    map[model.Scope]bool
	// sampled are the scopes given up for lack of a status. They are read whole if judgement asks for them.
	sampled []model.Scope
}

// Snapshot lists what is needed to judge one namespace, or all for "". It tells progress of every object.
func (a *API) Snapshot(ctx context.Context, served *kinds.Served, namespace string, progress func(objects int), options ...cluster.Option) (*Snapshot, error) {
	s := &Snapshot{Store: cluster.NewStore(options...), api: a, served: served, progress: progress, tried: map[model.Scope]bool{}}
	s.Store.Serve(served)
	for _, group := range served.SilentGroups() {
		s.Unlisted = append(s.Unlisted, fmt.Errorf("the kinds of %s: the API server cannot say which there are", group))
	}
	var namespaces []string
	if namespace != "" {
		namespaces = []string{namespace}
	}
	kinds := slices.DeleteFunc(served.All(), func(r *kinds.Resource) bool {
		// For one namespace, an optional kind that has none is read when judgement asks for it.
		return r == kinds.Definitions.Resource || (namespace != "" && r.Optional && !r.Namespaced)
	})
	return s, s.read(ctx, targets(kinds, namespaces), false)
}

// Extend reads scopes that judgement turned out to want, such as the pods of other namespaces.
// It reports whether any of them was new.
func (s *Snapshot) Extend(ctx context.Context, scopes []model.Scope) (bool, error) {
	var wanted []target
	for _, scope := range scopes {
		resource := s.served.Kind(scope.GroupKind)
		if resource != nil && !s.tried[scope] && !s.tried[scope.Everywhere()] {
			s.tried[scope] = true
			wanted = append(wanted, target{resource, scope.Namespace})
		}
	}
	return len(wanted) > 0, s.read(ctx, wanted, true)
}

func (s *Snapshot) read(ctx context.Context, all []target, thorough bool) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(concurrentLists)
	for _, t := range all {
		s.tried[t.scope()] = true
		group.Go(func() error {
			sample := kinds.Customs.Is(t.resource.GroupKind()) && !t.resource.StatusSubresource && !thorough && !s.Store.View().HasHealthRule(t.resource.GroupKind())
			_, err := s.api.load(ctx, s.Store, t, loading{pageSize: snapshotPageSize, progress: s.progress, sample: sample})
			s.mutex.Lock()
			defer s.mutex.Unlock()
			switch {
			case err == nil:
				s.Store.SetSynced(t.scope(), nil)
			case apierrors.IsNotFound(err):
			case errors.Is(err, errNoStatus):
				s.Store.Drop(t.scope())
				s.sampled = append(s.sampled, t.scope())
			case t.resource.Optional:
				s.Store.SetSynced(t.scope(), err)
				s.noteUnread(t, err, thorough)
			case apierrors.IsForbidden(err):
				s.noteUnread(t, err, thorough)
			default:
				return fmt.Errorf("cannot list %s: %w", kinds.Describe(t.scope()), err)
			}
			return nil
		})
	}
	err := group.Wait()
	for _, scope := range s.sampled {
		delete(s.tried, scope)
	}
	s.sampled = nil
	slices.SortFunc(s.Denied, model.Scope.Compare)
	slices.SortFunc(s.Unlisted, func(a, b error) int { return strings.Compare(a.Error(), b.Error()) })
	return err
}

// noteUnread takes a kind for a gap in the answer if its objects were to be judged. Most users may list few custom
// kinds, and can make none of the others either.
func (s *Snapshot) noteUnread(t target, err error, onlyConsulted bool) {
	denied := apierrors.IsForbidden(err)
	if denied && (t.resource.Subject || !t.resource.Optional) {
		s.Denied = append(s.Denied, t.scope())
	}
	switch {
	case !t.resource.Subject:
	case !denied:
		s.Unlisted = append(s.Unlisted, fmt.Errorf("%s: %w", kinds.Describe(t.scope()), err))
	case t.resource.Namespaced && !onlyConsulted && !kinds.IsCustom(t.resource.GroupKind()):
		s.Unlisted = append(s.Unlisted, fmt.Errorf("%s: you may not", kinds.Describe(t.scope())))
	}
}
