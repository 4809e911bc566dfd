package pattern

import (
	"regexp/syntax"
	"slices"
	"unicode"
	"unicode/utf8"
)

const (
	// shortestLiteral is the length below which a text is too common to rule anything out.
	shortestLiteral = 3
	// maxSpellings bounds how many ways of writing one piece are listed.
	maxSpellings = 64
)

// fold gives one spelling to all texts that (?i) takes for the same. Lower case would not: σ and ς are both lower case.
func fold(text string) string { return string(appendFolded(nil, text)) }

func appendFolded(folded []byte, text string) []byte {
	for _, r := range text {
		least := r
		if r >= utf8.RuneSelf {
			for other := unicode.SimpleFold(r); other != r; other = unicode.SimpleFold(other) {
				least = min(least, other)
			}
		}
		if 'A' <= least && least <= 'Z' {
			least += 'a' - 'A'
		}
		folded = utf8.AppendRune(folded, least)
	}
	return folded
}

// required returns folded texts, of which every match of an expression holds one. It is nil if none are known.
func required(re *syntax.Regexp) []string {
	if all := spellings(re); all != nil {
		return usable(all)
	}
	switch re.Op {
	case syntax.OpCapture, syntax.OpPlus:
		return required(re.Sub[0])
	case syntax.OpRepeat:
		if re.Min > 0 {
			return required(re.Sub[0])
		}
	case syntax.OpAlternate:
		return requiredOfAny(nil, re.Sub)
	case syntax.OpConcat:
		return requiredOfAll(re.Sub)
	default:
	}
	return nil
}

// requiredOfAny is for alternatives. The parser takes what they begin with out of them, and before puts it back.
func requiredOfAny(before, alternatives []*syntax.Regexp) []string {
	var all []string
	for _, alternative := range alternatives {
		parts := []*syntax.Regexp{alternative}
		if alternative.Op == syntax.OpConcat {
			parts = alternative.Sub
		}
		texts := requiredOfAll(slices.Concat(before, parts))
		if texts == nil {
			return nil
		}
		all = append(all, texts...)
	}
	return all
}

// requiredOfAll chooses the part of a sequence that rules out the most.
func requiredOfAll(parts []*syntax.Regexp) []string {
	var best []string
	consider := func(texts []string) {
		if shortest(texts) > shortest(best) {
			best = texts
		}
	}
	run, start := []string{""}, 0
	for i, part := range parts {
		own := spellings(part)
		switch joined := product(run, own); {
		case joined != nil:
			run = joined
		case own != nil:
			run, start = own, i
		case part.Op == syntax.OpAlternate:
			consider(requiredOfAny(parts[start:i], part.Sub))
			run, start = []string{""}, i+1
		default:
			consider(required(part))
			run, start = []string{""}, i+1
		}
		consider(usable(run))
	}
	return best
}

// spellings lists all that an expression matches, or is nil if that is too much.
func spellings(re *syntax.Regexp) []string {
	switch re.Op {
	case syntax.OpEmptyMatch, syntax.OpBeginText, syntax.OpEndText, syntax.OpBeginLine, syntax.OpEndLine, syntax.OpWordBoundary, syntax.OpNoWordBoundary:
		return []string{""}
	case syntax.OpLiteral:
		return []string{fold(string(re.Rune))}
	case syntax.OpCharClass:
		return characters(re.Rune)
	case syntax.OpCapture:
		return spellings(re.Sub[0])
	case syntax.OpQuest:
		if all := spellings(re.Sub[0]); all != nil {
			return append(all, "")
		}
	case syntax.OpAlternate:
		var all []string
		for _, sub := range re.Sub {
			own := spellings(sub)
			if all = append(all, own...); own == nil || len(all) > maxSpellings {
				return nil
			}
		}
		return all
	case syntax.OpConcat:
		all := []string{""}
		for _, sub := range re.Sub {
			all = product(all, spellings(sub))
		}
		return all
	default:
	}
	return nil
}

func characters(ranges []rune) []string {
	const few = 4
	var all []string
	for bounds := range slices.Chunk(ranges, 2) {
		for r := bounds[0]; r <= bounds[1]; r++ {
			if all = append(all, fold(string(r))); len(all) > few || r == utf8.RuneError {
				return nil
			}
		}
	}
	slices.Sort(all)
	return slices.Compact(all)
}

func product(heads, tails []string) []string {
	if len(heads)*len(tails) > maxSpellings {
		return nil
	}
	var all []string
	for _, head := range heads {
		for _, tail := range tails {
			all = append(all, head+tail)
		}
	}
	return all
}

func usable(texts []string) []string {
	if shortest(texts) < shortestLiteral {
		return nil
	}
	return texts
}

func shortest(texts []string) int {
	if len(texts) == 0 {
		return 0
	}
	return len(slices.MinFunc(texts, func(a, b string) int { return len(a) - len(b) }))
}
