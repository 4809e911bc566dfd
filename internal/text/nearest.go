package text

import (
	"slices"
	"strings"
)

// Nearest returns the candidate that a person most likely meant by a name that does not exist.
// It returns "" if none is close, or if two are equally close.
func Nearest(name string, candidates []string) string {
	best, bestDistance, tied := "", min(3, max(1, (len(name)+1)/3))+1, false
	for _, candidate := range candidates {
		if candidate == name || candidate == best || max(len(name)-len(candidate), len(candidate)-len(name)) > bestDistance {
			continue
		}
		d := Distance(strings.ToLower(name), strings.ToLower(candidate))
		switch {
		case d >= len(name) || d >= len(candidate):
		case d < bestDistance:
			best, bestDistance, tied = candidate, d, false
		case d == bestDistance:
			tied = true
		}
	}
	if tied {
		return ""
	}
	return best
}

// Distance counts the insertions, deletions, substitutions and swaps of neighbours between two strings.
func Distance(a, b string) int {
	older, previous, current := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range previous {
		previous[j] = j
	}
	for i := 1; i <= len(a); i++ {
		current[0] = i
		for j := 1; j <= len(b); j++ {
			substitution := previous[j-1]
			if a[i-1] != b[j-1] {
				substitution++
			}
			current[j] = min(previous[j]+1, current[j-1]+1, substitution)
			if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
				current[j] = min(current[j], older[j-2]+1)
			}
		}
		older, previous, current = previous, current, older
	}
	return previous[len(b)]
}

// Meant is Nearest, and failing that the one candidate of which the name is a longer or a shorter form.
func Meant(name string, candidates []string) string {
	if nearest := Nearest(name, candidates); nearest != "" {
		return nearest
	}
	forms := slices.DeleteFunc(slices.Clone(candidates), func(candidate string) bool {
		return candidate == name || (!strings.HasPrefix(candidate, name) && !strings.HasPrefix(name, candidate+"-"))
	})
	if len(forms) != 1 {
		return ""
	}
	return forms[0]
}

// DidYouMean ends an error message with the nearest candidate, if there is one.
func DidYouMean(name string, candidates []string) string {
	if meant := Nearest(name, candidates); meant != "" {
		return "; did you mean " + meant + "?"
	}
	return ""
}
