package rules

import (
	"cmp"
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
//
// The rules of a topic are loaded and indexed when they are first needed. Those for logs are most of all, and a scan of
// saved objects, or one with logs off, may need none.
type Set struct {
	own    []*Rule
	ownIDs map[string]*Rule
	topics map[Topic]func() indexed
	all    func() []*Rule
	health func() map[schema.GroupKind]*health.Rule
}

type indexed struct {
	rules []*Rule
	index *pattern.Index
}

//go:embed builtin
var embedded embed.FS

// The files for logs go from the particular to the general, since the first rule that matches wins.
var (
	logRules     = sync.OnceValue(func() []*Rule { return load("log/programs/*.yaml", "log/libraries/*.yaml", "log/*.yaml") })
	messageRules = sync.OnceValue(func() []*Rule { return load("messages/*.yaml") })
	healthRules  = sync.OnceValue(func() []*Rule { return load("health/*.yaml") })
)

var builtIn = newSet(nil, nil)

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
	return newSet(own, byID), nil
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

func newSet(own []*Rule, ownIDs map[string]*Rule) *Set {
	set := &Set{own: own, ownIDs: ownIDs, topics: map[Topic]func() indexed{}}
	set.all = sync.OnceValue(func() []*Rule { return set.aheadOf(logRules(), messageRules(), healthRules()) })
	set.health = sync.OnceValue(func() map[schema.GroupKind]*health.Rule { return byKind(set.aheadOf(healthRules())) })
	for topic := range classes {
		set.topics[topic] = sync.OnceValue(func() indexed { return set.index(topic) })
	}
	return set
}

// aheadOf returns the user's rules, and then the given built-in ones that they do not replace.
func (s *Set) aheadOf(given ...[]*Rule) []*Rule {
	kept := slices.DeleteFunc(slices.Concat(given...), func(rule *Rule) bool { return s.ownIDs[rule.ID] != nil })
	return slices.Concat(s.own, kept)
}

func (s *Set) index(topic Topic) indexed {
	loaded := messageRules
	if topic == Log {
		loaded = logRules
	}
	rules := slices.DeleteFunc(s.aheadOf(loaded()), func(rule *Rule) bool { return rule.Topic != topic })
	expressions := make([]*pattern.Expression, len(rules))
	for i, rule := range rules {
		expressions[i] = rule.expression
	}
	return indexed{rules, pattern.NewIndex(expressions...)}
}

// Prepare loads the rules of a topic, so that the first match need not wait for them.
func (s *Set) Prepare(topic Topic) { s.of(topic) }

func (s *Set) of(topic Topic) indexed { return cmp.Or(s, builtIn).topics[topic]() }

// All returns the rules, in order of precedence. The list must not be changed.
func (s *Set) All() []*Rule { return cmp.Or(s, builtIn).all() }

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
