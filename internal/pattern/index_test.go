package pattern_test

import (
	"fmt"
	"math/rand"
	"reflect"
	"regexp"
	"strings"
	"testing"
	"testing/quick"

	. "github.com/onsi/gomega"

	"github.com/whystuck/whystuck/internal/pattern"
)

type found struct {
	expression int
	spans      []int
}

func byIndex(index *pattern.Index, text string) (all []found) {
	for i, spans := range index.All(text) {
		all = append(all, found{i, spans})
	}
	return all
}

func byRunningEach(expressions []*regexp.Regexp, text string) (all []found) {
	for i, expression := range expressions {
		if spans := expression.FindStringSubmatchIndex(text); spans != nil {
			all = append(all, found{i, spans})
		}
	}
	return all
}

// letters are grouped by what (?i) takes for the same. Some groups have two lower-case forms, or forms of several lengths.
var letters = [][]string{
	{"a", "A"}, {"b", "B"}, {"i", "I"}, {"k", "K", "\u212a"}, {"s", "S", "ſ"}, {"é", "É"}, {"σ", "Σ", "ς"}, {"\u00b5", "\u03bc", "\u039c"},
	{"ß", "ẞ"}, {"İ"}, {"ı"}, {"界"}, {"\ufffd"}, {" "}, {"7"},
}

// piece is a pattern, and a way to write texts that it often matches. Texts made by chance alone would match nothing.
type piece struct {
	pattern string
	sample  func() string
}

type generator struct{ *rand.Rand }

func pick[T any](g generator, all []T) T { return all[g.Intn(len(all))] }

func (g generator) letter(folded bool) piece {
	forms := pick(g, letters)
	written := pick(g, forms)
	if !folded {
		forms = []string{written}
	}
	return piece{written, func() string { return pick(g, forms) }}
}

func (g generator) word(folded bool) piece {
	parts := make([]piece, 1+g.Intn(pick(g, []int{3, 6, 30})))
	for i := range parts {
		parts[i] = g.letter(folded)
	}
	return sequence(parts...)
}

func sequence(parts ...piece) piece {
	var whole strings.Builder
	for _, part := range parts {
		whole.WriteString(part.pattern)
	}
	return piece{whole.String(), func() (text string) {
		for _, part := range parts {
			text += part.sample()
		}
		return text
	}}
}

func (g generator) either(format string, a, b piece) piece {
	return piece{fmt.Sprintf(format, a.pattern, b.pattern), func() string { return pick(g, []piece{a, b}).sample() }}
}

func (g generator) piece(depth int, folded bool) piece {
	if depth == 0 {
		return g.word(folded)
	}
	inner := func() piece { return g.piece(depth-1, folded) }
	switch g.Intn(9) {
	case 0:
		return g.either("(%s|%s)", inner(), inner())
	case 1: // The parser takes a shared beginning out of alternatives.
		shared := g.word(folded)
		return g.either("(?:%s|%s)", sequence(shared, inner()), sequence(shared, inner()))
	case 2:
		repeated, operator := inner(), pick(g, []string{"?", "??", "*", "+", "{0,2}", "{2}", "{1,}"})
		return piece{"(?:" + repeated.pattern + ")" + operator, func() string { return strings.Repeat(repeated.sample(), g.Intn(3)) }}
	case 3:
		return g.either("[%s%s]", g.letter(folded), g.letter(folded))
	case 4:
		return piece{pick(g, []string{".", `\w`, `\S+`, "[^a]", "[a-c]", `\b`, `\B`, "^", "$"}), func() string { return pick(g, []string{"", "b", "é", "\xff"}) }}
	case 5:
		anyCase := g.piece(depth-1, true)
		return piece{"(?i:" + anyCase.pattern + ")", anyCase.sample}
	default:
		return sequence(inner(), inner(), inner())
	}
}

func TestIndexFindsWhatRunningEveryExpressionFinds(t *testing.T) {
	texts, matched := 0, 0
	agrees := func(seed int64) bool {
		g := generator{rand.New(rand.NewSource(seed))}
		var pieces []piece
		var expressions []*regexp.Regexp
		var sources []string
		for range 6 {
			next := g.piece(g.Intn(4), false)
			pieces, expressions = append(pieces, next), append(expressions, regexp.MustCompile(next.pattern))
			sources = append(sources, next.pattern)
		}
		index := pattern.AnyOf(sources...)
		for i := range 4 * len(pieces) {
			own, noise := i%len(pieces), []string{"", "", "\xff", g.word(true).sample()}
			text := pick(g, noise) + pieces[own].sample() + pick(g, noise)
			got, want := byIndex(index, text), byRunningEach(expressions, text)
			if !reflect.DeepEqual(got, want) || index.Matches(text) != (want != nil) {
				t.Logf("of %q in %q the index finds %v, and not %v", expressions, text, got, want)
				return false
			}
			texts++
			if expressions[own].MatchString(text) {
				matched++
			}
		}
		return true
	}
	g := NewWithT(t)
	g.Expect(quick.Check(agrees, &quick.Config{MaxCount: 1000, Rand: rand.New(rand.NewSource(1))})).To(Succeed())
	g.Expect(matched).To(BeNumerically(">", texts/2), "too few texts match to prove anything")
}

func TestIndexFoldsCaseAsExpressionsDo(t *testing.T) {
	for expression, text := range map[string]string{
		`(?i)refused`: "REFUſED", `(?i)σφάλματος`: "ΣΦΆΛΜΑΤΟΣ σφάλματος", `(?i)λάθος`: "λάθος", "(?i)5 \u00b5s": "5 \u03bcs", `bad \x{fffd} byte`: "bad \xff byte",
	} {
		NewWithT(t).Expect(pattern.AnyOf(expression).Matches(text)).To(BeTrue(), expression)
	}
}
