package pattern

import (
	"bytes"
	"iter"
	"regexp"
	"regexp/syntax"
	"slices"
	"sync"
)

// Index matches a text against many regular expressions, and runs only those whose literal words the text holds. Its
// cost therefore depends on the text, and hardly on their number.
type Index struct {
	expressions []*Expression
	// always are the expressions that require no word.
	always []int
	roots  [256]*node
	// beginnings has a bit for the first two bytes of each word, which rules out most places in a text at once.
	beginnings [256]uint64
}

// Expression is a valid regular expression that is compiled when it is first run. Most rules never are.
type Expression struct {
	source   string
	once     sync.Once
	compiled *regexp.Regexp
}

// Lazy takes a source that is known to compile.
func Lazy(source string) *Expression { return &Expression{source: source} }

// Regexp compiles the expression, once.
func (e *Expression) Regexp() *regexp.Regexp {
	e.once.Do(func() { e.compiled = regexp.MustCompile(e.source) })
	return e.compiled
}

// node is a place in the radix tree of required words.
type node struct {
	// label leads here from the parent. edges has the first byte of each child's label.
	label    string
	edges    []byte
	children []*node
	// ends are the expressions that require the word which ends here.
	ends []int
}

// NewIndex takes expressions in order of precedence.
func NewIndex(expressions ...*Expression) *Index {
	index := &Index{expressions: expressions}
	for i, expression := range expressions {
		parsed, err := syntax.Parse(expression.source, syntax.Perl)
		if err != nil {
			panic(err) // as MustCompile would
		}
		words := required(parsed)
		if words == nil {
			index.always = append(index.always, i)
		}
		for _, word := range words {
			index.add(word, i)
		}
	}
	return index
}

// AnyOf indexes expressions that are part of the program.
func AnyOf(patterns ...string) *Index {
	var expressions []*Expression
	for _, pattern := range patterns {
		expressions = append(expressions, Lazy(pattern))
	}
	return NewIndex(expressions...)
}

func (x *Index) add(word string, expression int) {
	const enough = 24 // of a word to tell it from others
	word = word[:min(len(word), enough)]
	x.beginnings[word[0]] |= 1 << (word[1] % 64)
	if x.roots[word[0]] == nil {
		x.roots[word[0]] = &node{label: word}
	}
	at := x.roots[word[0]]
	for word = at.splitFor(word); word != ""; word = at.splitFor(word) {
		child := at.child(word[0])
		if child == nil {
			child = &node{label: word}
			at.edges, at.children = append(at.edges, word[0]), append(at.children, child)
		}
		at = child
	}
	if !slices.Contains(at.ends, expression) {
		at.ends = append(at.ends, expression)
	}
}

// splitFor makes the node end where its label and a word part, and returns the rest of the word.
func (n *node) splitFor(word string) string {
	common := 0
	for common < min(len(word), len(n.label)) && word[common] == n.label[common] {
		common++
	}
	if common < len(n.label) {
		below := *n
		below.label = n.label[common:]
		*n = node{label: n.label[:common], edges: []byte{below.label[0]}, children: []*node{&below}}
	}
	return word[common:]
}

func (n *node) child(edge byte) *node {
	if i := bytes.IndexByte(n.edges, edge); i >= 0 {
		return n.children[i]
	}
	return nil
}

// candidates returns, in order, the expressions that may match.
func (x *Index) candidates(text string) []int {
	const usualLine = 256 // which then needs no allocation
	found, folded := slices.Clone(x.always), appendFolded(make([]byte, 0, usualLine), text)
	for start := range len(folded) - 1 {
		if x.beginnings[folded[start]]&(1<<(folded[start+1]%64)) == 0 {
			continue
		}
		rest := folded[start:]
		for at := x.roots[rest[0]]; at != nil && bytes.HasPrefix(rest, []byte(at.label)); at = at.child(rest[0]) {
			found, rest = append(found, at.ends...), rest[len(at.label):]
			if len(rest) == 0 {
				break
			}
		}
	}
	slices.Sort(found)
	return slices.Compact(found)
}

// All yields the position of each expression that matches, and where it and its groups do.
func (x *Index) All(text string) iter.Seq2[int, []int] {
	return func(yield func(int, []int) bool) {
		for _, i := range x.candidates(text) {
			if spans := x.expressions[i].Regexp().FindStringSubmatchIndex(text); spans != nil && !yield(i, spans) {
				return
			}
		}
	}
}

// Matches reports whether any expression matches.
func (x *Index) Matches(text string) bool {
	return slices.ContainsFunc(x.candidates(text), func(i int) bool { return x.expressions[i].Regexp().MatchString(text) })
}

// Occurrences yields where each match of each expression, and its groups, stand in a text.
func (x *Index) Occurrences(text string) iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		for _, i := range x.candidates(text) {
			for _, spans := range x.expressions[i].Regexp().FindAllStringSubmatchIndex(text, -1) {
				if !yield(spans) {
					return
				}
			}
		}
	}
}
