package rules

import (
	"cmp"
	"maps"
	"regexp"

	"github.com/whystuck/whystuck/internal/pattern"
)

// Meaning is what a rule makes of a message. The zero value is that of a message that no rule knows.
type Meaning struct {
	Class  Class
	Groups map[string]string

	summary, remedy string
}

// Summary is the rule's summary with the groups filled in, or "".
func (m Meaning) Summary() string { return Fill(m.summary, m.Groups) }

// RemedyOr is the rule's remedy with the groups filled in, or the fallback if it has none.
func (m Meaning) RemedyOr(fallback string) string { return cmp.Or(Fill(m.remedy, m.Groups), fallback) }

// Interpret is Match for a caller that shows the groups, or takes them for names.
//
// A user's pattern may capture anything. Its groups are therefore taken from the message as redact leaves it, and the
// rule is passed over if a group that its class needs is then empty, or if a name is malformed.
func (s *Set) Interpret(topic Topic, message string, redact func(string) string) (Meaning, bool) {
	for match := range s.Matches(topic, message) {
		if !match.BuiltIn {
			// The whole message is redacted, since it is often the words around a credential that show it to be one.
			match.Groups = match.groupsIn(redact(message))
			if !match.isUsable() {
				continue
			}
		}
		return Meaning{Class: match.Class, Groups: match.Groups, summary: match.Summary, remedy: match.Remedy}, true
	}
	return Meaning{}, false
}

func (r *Rule) groupsIn(message string) map[string]string {
	if spans := r.expression.Regexp().FindStringSubmatchIndex(message); spans != nil {
		return r.matchAt(message, spans).Groups
	}
	return maps.Clone(r.Implies)
}

var (
	objectName = regexp.MustCompile(`^` + pattern.Name + `$`)
	// nameForms are for the groups that go into a reference, a field path or a command. None can be taken for a flag.
	nameForms = map[string]*regexp.Regexp{
		"name": objectName, "namespace": objectName, "container": objectName, "volume": objectName, "handler": objectName,
		"driver":   regexp.MustCompile(`^[a-zA-Z0-9][-\w.]{0,62}$`),
		"resource": regexp.MustCompile(`^[a-zA-Z0-9][-\w./]{0,252}$`),
		"key":      regexp.MustCompile(`^[\w.][-\w.]{0,252}$`),
	}
)

func (m Match) isUsable() bool {
	for _, group := range classes[m.Topic][m.Class].groups {
		if m.Groups[group] == "" {
			return false
		}
	}
	for group, value := range m.Groups {
		if form := nameForms[group]; form != nil && !form.MatchString(value) {
			return false
		}
	}
	return true
}
