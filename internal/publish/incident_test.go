package publish_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/go-logr/logr"
	. "github.com/onsi/gomega"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/whystuck/whystuck/api/v1alpha1"
	"github.com/whystuck/whystuck/internal/cluster/kinds"
	"github.com/whystuck/whystuck/internal/diagnose"
	"github.com/whystuck/whystuck/internal/incident"
	"github.com/whystuck/whystuck/internal/recent"
)

const history = 7 * 24 * time.Hour

func (r *rig) newKeeper() *incident.Keeper {
	return incident.NewKeeper(r.incidents, r.publisher.Archive(), incident.Options{
		Namespace: "whystuck", History: history, Rejudged: 2 * grace, Receivers: r.receivers,
		Changes: func([]*v1alpha1.Diagnosis, time.Time) []recent.Change { return nil },
	}, r.clock, logr.Discard())
}

// keep is wait, with the Keeper at work.
func (r *rig) keep(length time.Duration) {
	for step := max(time.Second, length/100); length > 0; length -= step {
		r.wait(step)
		r.clock.SetTime(r.now)
		revision, before := r.keeper.Revision(), r.standings()
		r.Expect(r.keeper.Step(r.t.Context())).To(Succeed())
		if r.keeper.Revision() == revision { // at which a receiver does not look again
			r.Expect(r.standings().Difference(before)).To(BeEmpty(), "there is news under the same revision")
		}
	}
}

// standings are how bad each page says that its outage is, and whether that has ended.
func (r *rig) standings() sets.Set[string] {
	all := sets.New[string]()
	r.keeper.Pages(v1alpha1.Webhook, func(page incident.Page) bool {
		all.Insert(fmt.Sprint(page.ID(), page.Alert().Severity, page.Ending != nil))
		return false
	})
	return all
}

// deliver takes what the webhook is owed, as "root team Severity" for an opening and "root team Resolution" for an end.
func (r *rig) deliver() []string {
	pages := r.keeper.Pages(v1alpha1.Webhook, incident.Page.Owed)
	r.keeper.Delivered(pages)
	return news(pages)
}

func news(pages []incident.Page) (lines []string) {
	for _, page := range pages {
		about := strings.TrimSpace(page.Alert().Root.Name + " " + page.Labels["team"])
		if page.Opens() {
			lines = append(lines, fmt.Sprint(about, " ", page.Alert().Severity))
		}
		if page.Ending != nil {
			lines = append(lines, fmt.Sprint(about, " ", page.Ending.Resolution))
		}
	}
	return lines
}

func (r *rig) stored() []v1alpha1.Incident {
	var list v1alpha1.IncidentList
	r.Expect(r.client.List(r.t.Context(), &list)).To(Succeed())
	return list.Items
}

func ofTeam(team string) func(*diagnose.Result) {
	return func(r *diagnose.Result) { r.Diagnosis.Labels["team"] = team }
}

func TestEachTeamIsPagedAndClosedApart(t *testing.T) {
	r := newRig(t)
	for _, team := range []string{"a", "b"} {
		r.sees(team, diagnose.Down, r.fault(team, image, critical, causedBy("registry"), ofTeam(team)))
	}
	r.keep(5 * time.Second)
	r.Expect(r.deliver()).To(ConsistOf("a a Critical", "b b Critical"))
	r.Expect(r.pages()).To(HaveLen(2))

	r.sees("a", diagnose.Working)
	r.keep(2 * grace)
	r.Expect(r.deliver()).To(ConsistOf("a a Recovered"))
	r.sees("a", diagnose.Down, r.fault("a", image, critical, causedBy("registry"), ofTeam("a")))
	r.keep(grace)
	r.Expect(r.deliver()).To(ConsistOf("a a Critical"))
	r.Expect(r.stored()).To(ConsistOf(HaveField("Status.Subjects.Count", BeEquivalentTo(2))))
}

func TestAnIncidentIsKeptWhileItOwesAPageAndThenForItsTime(t *testing.T) {
	r := newRig(t)
	for _, wasDelivered := range []bool{false, true} {
		r.sees("web", diagnose.Down, r.fault("web", image, critical))
		r.keep(grace)
		r.sees("web", diagnose.Working)
		r.keep(2 * grace)
		if wasDelivered {
			r.deliver()
			r.keep(history - time.Hour)
		} else {
			r.keep(2 * history)
		}
		r.Expect(r.stored()).To(HaveLen(1))
		r.deliver()
		r.keep(2 * time.Hour)
		r.Expect(r.stored()).To(BeEmpty())
	}
}

func TestTheOldestOfMoreThanAThousandGo(t *testing.T) {
	r := newRig(t)
	for i := range 1002 {
		r.Expect(r.client.Create(t.Context(), &v1alpha1.Incident{
			ObjectMeta: metav1.ObjectMeta{Namespace: "whystuck", Name: fmt.Sprint("old-", i)},
			Status: v1alpha1.IncidentStatus{
				State: v1alpha1.Resolved, EndedAt: new(metav1.NewTime(r.now.Add(time.Duration(i-2000) * time.Second))),
				Subjects: v1alpha1.Subjects{Sample: []v1alpha1.Ref{kinds.Deployments.Ref(shop, "web")}},
			},
		})).To(Succeed())
	}
	r.keep(time.Second)
	r.Expect(r.stored()).To(And(HaveLen(1000), Not(ContainElement(HaveField("Name", BeElementOf("old-0", "old-1"))))))
}

func TestABacklogOfIncidentsIsPagedWithoutAPause(t *testing.T) {
	const outages = 120
	r := newRig(t)
	for i := range outages {
		name := fmt.Sprint("web-", i)
		r.sees(name, diagnose.Down, r.fault(name, image, critical))
	}
	r.wait(time.Second)
	r.clock.SetTime(r.now)
	ended := make(chan error)
	t.Cleanup(func() { r.Expect(<-ended).To(Succeed()) })
	go func() { ended <- r.keeper.Start(t.Context()) }()
	r.Eventually(r.clock.HasWaiters, time.Minute).Should(BeTrue())

	r.clock.Step(5 * time.Second) // and no further, so that a pause would never end
	r.Eventually(func() []incident.Page { return r.keeper.Pages(v1alpha1.Webhook, incident.Page.Owed) }, time.Minute).Should(HaveLen(outages))
}

func TestANewReceiverHearsOfWhatLastsAndNotOfThePast(t *testing.T) {
	r := newRig(t)
	r.receivers = nil
	r.restart()
	r.sees("over", diagnose.Down, r.fault("over", image, critical))
	r.sees("lasting", diagnose.Down, r.fault("lasting", image, critical))
	r.sees("over", diagnose.Working)
	r.keep(2 * grace)
	r.receivers = []v1alpha1.Receiver{v1alpha1.Webhook}
	r.restart()
	r.keep(grace)
	r.Expect(r.deliver()).To(ConsistOf("lasting Critical"))
}

func TestAPageIsSentThoughItsIncidentCannotBeStored(t *testing.T) {
	r := newRig(t)
	r.incidentError = errors.New("quota exceeded")
	r.sees("web", diagnose.Down, r.fault("web", image, critical))
	r.keep(5 * time.Second)
	r.Expect(r.deliver()).To(ConsistOf("web Critical"))
}

func TestNoPageIsLostToKillsAndFailures(t *testing.T) {
	for seed := range uint64(40) {
		r, random := newRig(t), rand.New(rand.NewPCG(seed, 0))
		var heard []string
		broken, begun := sets.New[string](), sets.New[string]()
		for step := range 150 {
			switch name := fmt.Sprint("w", step); random.IntN(12) {
			case 0:
				broken.Insert(name)
				r.sees(name, diagnose.Down, r.fault(name, image, critical))
			case 1:
				if mended := sets.List(broken.Intersection(begun)); len(mended) > 0 {
					broken.Delete(mended[0])
					r.sees(mended[0], diagnose.Working)
				}
			case 2:
				r.restart()
			case 3:
				heard = append(heard, r.deliver()...)
			case 4: // the answer is lost
				heard = append(heard, news(r.keeper.Pages(v1alpha1.Webhook, incident.Page.Owed))...)
			case 5:
				r.incidentError = []error{nil, errors.New("etcd is down")}[random.IntN(2)]
			default:
				r.keep(time.Duration(1+random.IntN(8)) * time.Second)
			}
			for _, diagnosis := range r.diagnoses() {
				begun.Insert(diagnosis.Spec.Subject.Name)
			}
		}
		r.incidentError = nil
		r.keep(grace)
		for name := range broken {
			begun.Insert(name)
			r.sees(name, diagnose.Working)
		}
		r.keep(3 * grace)
		heard = append(heard, r.deliver()...)
		r.Expect(begun).NotTo(BeEmpty())
		for name := range begun {
			r.Expect(heard).To(ContainElements(name+" Critical", name+" Recovered"), "seed %d", seed)
		}
		r.keep(grace)
		r.restart()
		r.keep(3 * grace)
		r.Expect(r.deliver()).To(BeEmpty(), "seed %d", seed)
		var recorded []string
		for _, stored := range r.stored() {
			r.Expect(stored.Status.Resolution).To(Equal(v1alpha1.Recovered), "seed %d", seed)
			recorded = append(recorded, stored.Status.Root.Subject.Name)
		}
		r.Expect(recorded).To(ConsistOf(sets.List(begun)), "seed %d", seed)
	}
}

func TestACauseTakesThePlaceOfAnEffectAndPagesWithoutOne(t *testing.T) {
	r := newRig(t)
	fill := func(prefix string, count int, changes ...func(*diagnose.Result)) {
		for i := range count {
			name := fmt.Sprint(prefix, i)
			r.sees(name, diagnose.Down, r.fault(name, image, critical, changes...))
		}
		r.keep(grace)
	}
	fill("effect", 200, causedBy("db"), func(r *diagnose.Result) { r.Diagnosis.Labels[v1alpha1.LabelRole] = v1alpha1.RoleEffect })
	r.deliver()
	r.sees("new", diagnose.Down, r.fault("new", image, v1alpha1.Warning))
	r.keep(grace)
	r.Expect(r.diagnoses()).To(And(HaveLen(200), ContainElement(HaveField("Spec.Subject.Name", "new"))))
	r.Expect(r.deliver()).To(ConsistOf("new Warning"))

	fill("cause", 205)
	r.Expect(r.diagnoses()).To(HaveLen(200))
	r.Expect(r.deliver()).To(HaveLen(205))
	r.Expect(r.pages()).To(HaveLen(207))
	r.keep(time.Second)
	r.restart()
	r.keep(4 * grace)
	r.Expect(r.diagnoses()).To(HaveLen(200))
	r.Expect(r.pages()).To(HaveLen(207))
}
