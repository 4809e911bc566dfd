package recent_test

import (
	"fmt"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/whystuck/whystuck/api/v1alpha1"
	"github.com/whystuck/whystuck/internal/cluster"
	"github.com/whystuck/whystuck/internal/cluster/kinds"
	"github.com/whystuck/whystuck/internal/cluster/model"
	"github.com/whystuck/whystuck/internal/recent"
)

var began = time.Date(2026, time.January, 1, 3, 0, 0, 0, time.UTC)

func service(name, app, manager string, at time.Time) *corev1.Service {
	return &corev1.Service{
		ObjectMeta: metav1.ObjectMeta{Namespace: "shop", Name: name, CreationTimestamp: metav1.NewTime(began.Add(-24 * time.Hour)), ManagedFields: []metav1.ManagedFieldsEntry{{
			Manager: manager, Time: new(metav1.NewTime(at)), FieldsV1: metav1.NewFieldsV1(`{"f:spec":{"f:selector":{}}}`),
		}}},
		Spec: corev1.ServiceSpec{Selector: map[string]string{"app": app}},
	}
}

func TestTheObjectsTellTheLastChangeAndAJournalMore(t *testing.T) {
	g, store, journal := NewWithT(t), cluster.NewStore(), recent.NewJournal()
	store.SetSynced(kinds.Services.Scope(""), nil)
	for _, name := range []string{"cart", "untouched"} {
		store.Put(kinds.Services.Resource, service(name, "cart", "helm", began.Add(-2*time.Hour)), time.Time{})
		for i := range 6 {
			at := began.Add(time.Duration(i-6) * time.Minute)
			journal.Record(*store.Put(kinds.Services.Resource, service(name, fmt.Sprint(i), fmt.Sprint("editor-", i), at), at), at)
		}
	}
	told := func(journal *recent.Journal, began time.Time) (lines []string) {
		stuck := &v1alpha1.Diagnosis{Spec: v1alpha1.DiagnosisSpec{Subject: kinds.Services.Ref("shop", "cart")}}
		for _, change := range recent.Around(store.View(), journal, []*v1alpha1.Diagnosis{stuck}, began) {
			lines = append(lines, change.Object.Name+" "+change.String())
		}
		return lines
	}
	const last = "cart spec.selector changed, by editor-5"
	g.Expect(told(nil, began)).To(ConsistOf(last))
	g.Expect(told(journal, began)).To(HaveExactElements(HaveSuffix("editor-2"), HaveSuffix("editor-3"), HaveSuffix("editor-4"), last))
	g.Expect(told(journal, began.Add(time.Hour))).To(BeEmpty())

	journal.Record(*store.Delete(kinds.Services.Resource, service("cart", "", "", began)), began)
	g.Expect(told(journal, began)).To(ContainElement("cart was deleted"))
}

func TestWhatCameWithAnApplicationIsNoChange(t *testing.T) {
	store, subject := cluster.NewStore(), kinds.Services.Ref("shop", "cart")
	store.SetSynced(kinds.Services.Scope(""), nil)
	var keys []model.Key
	for name, after := range map[string]time.Duration{"older": -time.Hour, "cart": 0, "alongside": 2 * time.Second, "later": time.Minute} {
		created := service(name, name, "helm", began.Add(after))
		created.CreationTimestamp = metav1.NewTime(began.Add(after))
		store.Put(kinds.Services.Resource, created, time.Time{})
		keys = append(keys, kinds.Services.Key("shop", name))
	}
	g, changes := NewWithT(t), recent.ToldBy(store.View(), keys)
	g.Expect(changes).To(HaveLen(len(keys)))
	g.Expect(recent.WithoutInstall(store.View(), changes, subject)).To(ConsistOf(HaveField("Object.Name", "later")))
}
