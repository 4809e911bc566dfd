package incident

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/whystuck/whystuck/api/v1alpha1"
)

// Page is what one receiver should know of one audience's outage. It is a copy.
type Page struct {
	Incident, Namespace, Cause string
	Test                       bool
	v1alpha1.Audience
	// Told is what the receiver has taken so far.
	Told v1alpha1.Delivery
}

// ID is the same for every Page of one audience of one Incident.
func (p Page) ID() string {
	if len(p.Labels) == 0 { // as with most, and each is asked twice a second
		return p.Incident
	}
	return p.Incident + "/" + labels.Set(p.Labels).String()
}

// Alert returns the worst.
func (p Page) Alert() v1alpha1.Alert { return alertOf(&p.Audience) }

// Opens reports whether the receiver has yet to hear of the outage, or that it has grown worse.
func (p Page) Opens() bool { return p.Told.Severity.Rank() < p.Alert().Severity.Rank() }

// Owed reports whether the receiver has yet to hear anything of it.
func (p Page) Owed() bool { return p.Opens() || (p.Ending != nil && !p.Told.Ended) }

// Revision changes whenever there may be a new page, or news of an old one.
func (k *Keeper) Revision() uint64 {
	k.mutex.Lock()
	defer k.mutex.Unlock()
	return k.revision
}

// Pages returns those of a receiver that it wants, oldest first. wanted must not keep its argument.
func (k *Keeper) Pages(receiver v1alpha1.Receiver, wanted func(Page) bool) (pages []Page) {
	k.mutex.Lock()
	defer k.mutex.Unlock()
	for _, r := range k.records {
		for page := range r.pagesTo(receiver) {
			if r.tried && wanted(page) {
				page.Audience = *page.DeepCopy()
				pages = append(pages, page)
			}
		}
	}
	slices.SortFunc(pages, func(a, b Page) int {
		return cmp.Or(a.Alerts[0].Since.Compare(b.Alerts[0].Since.Time), strings.Compare(a.ID(), b.ID()))
	})
	return pages
}

func (r *record) pagesTo(receiver v1alpha1.Receiver) iter.Seq[Page] {
	return func(yield func(Page) bool) {
		for i := range r.Status.Audiences {
			audience := &r.Status.Audiences[i]
			told := deliveryTo(audience, receiver)
			if told != nil && !yield(Page{Incident: r.Name, Namespace: r.Namespace, Cause: r.Spec.Cause, Test: IsTest(r.Incident), Audience: *audience, Told: *told}) {
				return
			}
		}
	}
}

// owes reports whether a receiver that is still configured lacks a page of an Incident.
func (k *Keeper) owes(r *record) bool {
	for _, receiver := range k.options.Receivers {
		for page := range r.pagesTo(receiver) {
			if page.Owed() {
				return true
			}
		}
	}
	return false
}

// Delivered takes note that a receiver has taken some pages. The outage may have moved on since they were taken.
func (k *Keeper) Delivered(pages []Page) {
	k.mutex.Lock()
	defer k.mutex.Unlock()
	now := k.clock.Now()
	for _, page := range pages {
		r := k.records[page.Incident]
		if r == nil || !page.Owed() {
			continue
		}
		audience := &r.Status.Audiences[r.audienceAt(page.Labels)]
		told := deliveryTo(audience, page.Told.Receiver)
		if !equality.Semantic.DeepEqual(*told, page.Told) { // another Alertmanager was quicker
			continue
		}
		told.Severity, told.Ended, told.Late, told.At = page.Alert().Severity, page.Ending != nil, page.Ending != nil && page.Opens(), new(stamp(now))
		if audience.Ending == nil {
			resume(audience)
		}
		r.note(v1alpha1.EntryPaged, now, nil, page.describeDelivery())
		r.dirty = true
	}
}

func (p Page) describeDelivery() string {
	what := "a " + string(p.Alert().Severity) + " page"
	switch {
	case p.Ending != nil && p.Opens():
		what += ", after the outage had ended"
	case p.Ending != nil:
		what = "word of the end"
	}
	if len(p.Labels) > 0 {
		what += ", for " + labels.Set(p.Labels).String()
	}
	return fmt.Sprintf("%s took %s", p.Told.Receiver, what)
}
