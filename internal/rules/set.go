package rules

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"iter"
	"slices"
	"sync"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/whystuck/whystuck/internal/health"
	"github.com/whystuck/whystuck/internal/pattern"
)

// Set is rules in order of precedence. It must not be changed. A nil Set is the built-in rules.
type Set struct {
	all    []*Rule
	topics map[Topic]indexed
	health map[schema.GroupKind]*health.Rule
}

type indexed struct {
	rules []*Rule
	index *pattern.Index
}

//go:embed builtin
var embedded embed.FS

// The rules for logs are most of all, and are loaded only once there is a log to read. Their files go from the particular
// to the general, since the first rule that matches wins.
var (
	logRules     = sync.OnceValue(func() []*Rule { return load("log/programs/*.yaml", "log/libraries/*.yaml", "log/*.yaml") })
	messageRules = sync.OnceValue(func() []*Rule { return load("messages/*.yaml") })
	healthRules  = sync.OnceValue(func() []*Rule { return load("health/*.yaml") })
	builtIn      = sync.OnceValue(func() []*Rule { return slices.Concat(logRules(), messageRules(), healthRules()) })
)

// A Set with a user's rules has its own indexes, and builds none of these.
var (
	builtInForLogs     = sync.OnceValue(func() *Set { return newSet(logRules()) })
	builtInForMessages = sync.OnceValue(func() *Set { return newSet(messageRules()) })
	builtInForHealth   = sync.OnceValue(func() *Set { return newSet(healthRules()) })
)

func load(globs ...string) []*Rule {
	var all []*Rule
	for _, glob := range globs {
		names, _ := fs.Glob(embedded, "builtin/"+glob)
		for _, name := range names {
			content, _ := embedded.ReadFile(name)
			parsed, err := parse(name, content, true)
			if err != nil {
				panic(err) // which any test of this package shows
			}
			all = append(all, parsed...)
		}
	}
	return all
}

// With returns the built-in rules behind a user's own. One with the id of a built-in rule replaces that.
func With(own []*Rule) (*Set, error) {
	byID, err := uniqueIDs(own)
	if err != nil {
		return nil, err
	}
	kept := slices.DeleteFunc(slices.Clone(builtIn()), func(rule *Rule) bool { return byID[rule.ID] != nil })
	return newSet(slices.Concat(own, kept)), nil
}

func uniqueIDs(all []*Rule) (map[string]*Rule, error) {
	byID := map[string]*Rule{}
	var problems []error
	for _, rule := range all {
		if first := byID[rule.ID]; first != nil {
			problems = append(problems, fmt.Errorf("%s: rule %q: that id is taken by %s", rule.Position, rule.ID, first.Position))
			continue
		}
		byID[rule.ID] = rule
	}
	return byID, errors.Join(problems...)
}

func newSet(all []*Rule) *Set {
	set := &Set{all: all, topics: map[Topic]indexed{}, health: byKind(all)}
	for topic := range classes {
		var own []*Rule
		var expressions []*pattern.Expression
		for _, rule := range all {
			if rule.Topic == topic {
				own, expressions = append(own, rule), append(expressions, rule.expression)
			}
		}
		set.topics[topic] = indexed{own, pattern.NewIndex(expressions...)}
	}
	return set
}

func (s *Set) of(topic Topic) indexed {
	switch {
	case s != nil:
		return s.topics[topic]
	case topic == Log:
		return builtInForLogs().topics[topic]
	default:
		return builtInForMessages().topics[topic]
	}
}

// All returns the rules, in order of precedence.
func (s *Set) All() []*Rule {
	if s == nil {
		return builtIn()
	}
	return s.all
}

// Matches yields the rules of a topic that fit a message, in order of precedence.
func (s *Set) Matches(topic Topic, message string) iter.Seq[Match] {
	return func(yield func(Match) bool) {
		own := s.of(topic)
		for i, spans := range own.index.All(message) {
			if !yield(own.rules[i].matchAt(message, spans)) {
				return
			}
		}
	}
}

// Match returns the first rule of a topic that fits a message.
func (s *Set) Match(topic Topic, message string) (Match, bool) {
	for match := range s.Matches(topic, message) {
		return match, true
	}
	return Match{}, false
}
