package rules

import (
	"cmp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/whystuck/whystuck/internal/health"
)

// Health is the topic of the rules that judge a kind of custom resource, and match no message.
const Health Topic = "health"

// ofHealth names a rule after its kind, unless it has an id. One that is pasted from a Flux Kustomization has none.
func ofHealth(rule *health.Rule, position string) *Rule {
	const maxID = 63
	kind := strings.ToLower(rule.Kinds()[0].String())
	return &Rule{ID: cmp.Or(rule.ID, kind[:min(len(kind), maxID)], "health"), Topic: Health, Position: position, Health: rule}
}

func byKind(all []*Rule) map[schema.GroupKind]*health.Rule {
	ruled := map[schema.GroupKind]*health.Rule{}
	for _, rule := range slices.Backward(all) {
		if rule.Health == nil {
			continue
		}
		for _, kind := range rule.Health.Kinds() {
			ruled[kind] = rule.Health
		}
	}
	return ruled
}

// HealthOf returns the first rule for a kind, or nil.
func (s *Set) HealthOf(kind schema.GroupKind) *health.Rule {
	return cmp.Or(s, builtIn).health()[kind]
}
