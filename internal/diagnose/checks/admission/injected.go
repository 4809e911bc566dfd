package admission

import (
	"regexp"
	"slices"

	"github.com/whystuck/whystuck/internal/diagnose/framework"
	"github.com/whystuck/whystuck/internal/diagnose/shared/injection"
	"github.com/whystuck/whystuck/internal/text"
)

var (
	containerMention = regexp.MustCompile(`(?i)containers? ((?:["'<][-a-z0-9]+["'>](?:, )?)+)`)
	containerName    = regexp.MustCompile(`[-a-z0-9]+`)
)

func containersNamedIn(message string) (names []string) {
	for _, mention := range containerMention.FindAllStringSubmatch(message, -1) {
		names = append(names, containerName.FindAllString(mention[1], -1)...)
	}
	return names
}

// unlessInjected corrects a finding about containers that the template does not have.
func (a *attempt) unlessInjected(finding *framework.Finding, containers []string) *framework.Finding {
	injected := slices.DeleteFunc(slices.Clone(containers), func(name string) bool { return slices.Contains(a.maker.ContainerNames, name) })
	switch {
	case len(injected) == 0:
		return finding
	case len(injected) < len(containers):
		return finding.WithEvidence(a.Subject, "has no container %s in its template: a webhook injects that, and must be changed as well", text.Distinct(injected))
	default:
		return injection.Blame(a.Context, finding, text.Distinct(injected))
	}
}
