package diagnose_test

import (
	"os"
	"regexp"
	"strings"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/whystuck/whystuck/api/v1alpha1"
	"github.com/whystuck/whystuck/internal/diagnose"
)

var (
	// expectedSummary finds a reason and its summary in what expectations writes.
	expectedSummary = regexp.MustCompile(`(?m)^# \w+ .* (\w+) \[.*\]\n#   (.*)$`)
	// watchedSummary finds the summary that TestFightsAreSeenInAWatch expects.
	watchedSummary = regexp.MustCompile(`(?s)func TestFightsAreSeenInAWatch.*?"Status.Summary", "(.*?)"`)
	manualExample  = regexp.MustCompile(`(?m)^> Example: (.*)$`)
)

// realSummaries returns, by reason, every summary that a test holds whystuck to.
func realSummaries(t *testing.T) map[v1alpha1.Reason][]string {
	t.Helper()
	summaries := map[v1alpha1.Reason][]string{}
	for _, name := range fixtureNames(t) {
		for _, match := range expectedSummary.FindAllStringSubmatch(load(t, name).want, -1) {
			reason := v1alpha1.Reason(match[1])
			summaries[reason] = append(summaries[reason], match[2])
		}
	}
	// A fight takes a watch, so no fixture can give one.
	source, err := os.ReadFile("variation_test.go")
	NewWithT(t).Expect(err).NotTo(HaveOccurred())
	if match := watchedSummary.FindSubmatch(source); match != nil {
		summaries[v1alpha1.ControllersFighting] = []string{string(match[1])}
	}
	return summaries
}

func TestEveryReasonHasAFixtureAndASectionInTheManual(t *testing.T) {
	g := NewWithT(t)
	manual, err := os.ReadFile("../../docs/reasons.md")
	g.Expect(err).NotTo(HaveOccurred())
	index, rest, found := strings.Cut(string(manual), "\n## When something counts\n")
	g.Expect(found).To(BeTrue(), "the heading that ends the index is gone")

	summaries := realSummaries(t)
	var sections []v1alpha1.Reason
	for _, section := range strings.Split(rest, "\n### ")[1:] {
		heading, body, _ := strings.Cut(section, "\n")
		reason := v1alpha1.Reason(heading)
		sections = append(sections, reason)
		t.Run(heading, func(t *testing.T) {
			g := NewWithT(t)
			g.Expect(strings.Contains(index, "](#"+strings.ToLower(heading)+")")).To(BeTrue(), "the index does not link to it")
			g.Expect(summaries[reason]).NotTo(BeEmpty(), "no fixture gives it")
			examples := manualExample.FindAllStringSubmatch(body, -1)
			g.Expect(examples).To(HaveLen(1), `it needs one line that begins with "> Example: "`)
			g.Expect(examples[0][1]).To(BeElementOf(summaries[reason]), "its example is not a summary that a fixture gives")
		})
	}
	g.Expect(sections).To(ConsistOf(diagnose.Reasons()))
}
