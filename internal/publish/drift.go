package publish

import (
	"context"
	"encoding/json"
	"hash/maphash"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/whystuck/whystuck/api/v1alpha1"
	"github.com/whystuck/whystuck/internal/cluster/model"
	"github.com/whystuck/whystuck/internal/lifecycle"
)

// Stub is what a watch has to keep of a stored Diagnosis: enough to tell whether it is as it was written.
type Stub struct {
	metav1.ObjectMeta
	Spec v1alpha1.DiagnosisSpec
	// content stands for the status and for whystuck's labels.
	content uint64
}

var contentSeed = maphash.MakeSeed()

// StubOf keeps nothing that is large.
func (p *Publisher) StubOf(diagnosis *v1alpha1.Diagnosis) *Stub {
	return &Stub{Spec: diagnosis.Spec, content: p.contentOf(diagnosis), ObjectMeta: metav1.ObjectMeta{
		Namespace: diagnosis.Namespace, Name: diagnosis.Name, UID: diagnosis.UID, ResourceVersion: diagnosis.ResourceVersion, Generation: diagnosis.Generation,
	}}
}

func (p *Publisher) contentOf(diagnosis *v1alpha1.Diagnosis) uint64 {
	encoded, _ := json.Marshal([]any{diagnosis.Status, ownLabels(diagnosis, p.options.Labels)}) // of plain fields
	return maphash.Bytes(contentSeed, encoded)
}

// watchEvent is a Diagnosis as the watch saw it.
type watchEvent struct {
	*Stub
	deleted bool
}

// Watched takes note of a change to a stored Diagnosis, and has its subject published again. Nearly all are echoes of
// this Publisher's own writes, which cost no judgement.
func (p *Publisher) Watched(seen *Stub, deleted bool) {
	if !p.isOurs(&seen.ObjectMeta, seen.Spec) {
		return
	}
	key, event := model.KeyFor(seen.Spec.Subject), watchEvent{seen, deleted}
	p.mutex.Lock()
	defer p.mutex.Unlock()
	switch s := p.subjectFor(key); {
	case s.publishing: // an echo may be ahead of the answer to its write
		s.watchEvents = append(s.watchEvents, event)
	case !s.isEcho(event):
		s.watchEvents = append(s.watchEvents, event)
		p.wake(key)
	}
}

// isEcho reports whether the watch saw a Diagnosis as it was last written, or as it was before that.
func (s *subject) isEcho(seen watchEvent) bool {
	e := s.episodes[seen.Spec.Reason]
	if seen.deleted || e == nil || e.Diagnosis == nil || seen.UID != e.Diagnosis.UID {
		return false
	}
	return seen.Generation < e.Diagnosis.Generation || seen.ResourceVersion == e.Diagnosis.ResourceVersion
}

func (p *Publisher) adopt(diagnosis *v1alpha1.Diagnosis, now time.Time) *tracked {
	adopted := &tracked{Episode: lifecycle.Adopt(diagnosis, now)}
	migrate(adopted)
	p.quota.track(diagnosis)
	p.incidents.Adopt(diagnosis, now)
	return adopted
}

// detectDrift tells changes by others from the echoes of this Publisher's own writes.
func (p *Publisher) detectDrift(ctx context.Context, s *subject, events []watchEvent, now time.Time) error {
	for _, seen := range events {
		e := s.episodes[seen.Spec.Reason]
		switch {
		case e == nil || e.Diagnosis == nil:
			if seen.deleted {
				continue
			}
			current := &v1alpha1.Diagnosis{}
			if err := p.client.Get(ctx, client.ObjectKey{Namespace: seen.Namespace, Name: seen.Name}, current); err == nil {
				s.episodes[seen.Spec.Reason] = p.adopt(current, now)
			} else if !apierrors.IsNotFound(err) {
				return err
			}
		case seen.UID != e.Diagnosis.UID:
		case seen.deleted:
			e.Deleted = true
		case !s.isEcho(seen):
			e.drifted = seen.content != p.contentOf(e.Diagnosis)
		}
	}
	return nil
}
