// Package rules loads and checks the rules by which the messages of other programs are recognised. The built-in ones
// are embedded files, in the format that users write.
package rules

import (
	"regexp"
	"strings"

	"github.com/whystuck/whystuck/internal/health"
	"github.com/whystuck/whystuck/internal/pattern"
)

// Rule gives the meaning of the messages that match a regular expression.
type Rule struct {
	ID      string `yaml:"id"`
	Pattern string `yaml:"pattern"`
	Class   Class  `yaml:"class"`
	// Summary and Remedy are templates: {x} is the group of that name, and [a {x}] is left out where x is not known.
	Summary string `yaml:"summary"`
	Remedy  string `yaml:"remedy"`
	// Implies gives the groups that a message is about without naming them.
	Implies  map[string]string `yaml:"implies"`
	Examples []string          `yaml:"examples"`

	// Health takes the place of all those in a rule of that topic.
	Health *health.Rule `yaml:"-"`

	Topic Topic `yaml:"-"`
	// Position is the rule's file and line.
	Position string `yaml:"-"`
	BuiltIn  bool   `yaml:"-"`

	expression *pattern.Expression
	// groups are the names of the pattern's groups, by number.
	groups []string
}

// Match is a rule that fits a message.
type Match struct {
	*Rule
	// Groups is what the named groups captured, and what the rule implies.
	Groups map[string]string
	// Start and End are where in the message the pattern matched.
	Start, End int
}

func (r *Rule) matchAt(message string, spans []int) Match {
	match := Match{Rule: r, Groups: map[string]string{}, Start: spans[0], End: spans[1]}
	for name, value := range r.Implies {
		match.Groups[name] = value
	}
	// Alternatives may use one name.
	for i, name := range r.groups {
		if start, end := spans[2*i], spans[2*i+1]; name != "" && start < end {
			match.Groups[name] = message[start:end]
		}
	}
	return match
}

var (
	placeholder = regexp.MustCompile(`\{(\w+)\}`)
	optional    = regexp.MustCompile(`\[[^\[\]]*\{\w+\}[^\[\]]*\]`)
)

// unknown stands for a group that captured nothing that may be shown.
const unknown = "…"

// Fill puts values in the place of a template's placeholders.
func Fill(template string, values map[string]string) string {
	template = optional.ReplaceAllStringFunc(template, func(part string) string {
		for _, found := range placeholder.FindAllStringSubmatch(part, -1) {
			if values[found[1]] == "" {
				return ""
			}
		}
		return part[1 : len(part)-1]
	})
	return placeholder.ReplaceAllStringFunc(template, func(found string) string {
		if value := values[strings.Trim(found, "{}")]; value != "" {
			return value
		}
		return unknown
	})
}
