// Package pattern reads the messages of other programs, for what objects cannot show.
package pattern

import (
	"fmt"
	"regexp"
)

// Row gives the meaning of the messages that match a regular expression.
type Row[T any] struct {
	Means   T
	Pattern string
	// Example is a real message, or one in the format that the program's source gives.
	Example string
}

// Table is rows in order of precedence.
type Table[T any] struct {
	rows     []Row[T]
	compiled []*regexp.Regexp
}

// MustCompile panics unless each example is matched first by its own row, so that no row can shadow another.
func MustCompile[T any](rows ...Row[T]) Table[T] {
	table := Table[T]{rows: rows}
	for _, row := range rows {
		table.compiled = append(table.compiled, regexp.MustCompile(row.Pattern))
	}
	for i, row := range rows {
		if matched, _ := table.find(row.Example); matched != i {
			panic(fmt.Sprintf("pattern: the example of row %d is matched by row %d: %s", i, matched, row.Example))
		}
	}
	return table
}

// Means is shorthand for a Row.
func Means[T any](meaning T, pattern, example string) Row[T] {
	return Row[T]{Means: meaning, Pattern: pattern, Example: example}
}

// Match returns the meaning of the first row that matches, and what its groups captured.
func (t Table[T]) Match(message string) (meaning T, groups []string, ok bool) {
	row, groups := t.find(message)
	if row < 0 {
		return meaning, nil, false
	}
	return t.rows[row].Means, groups, true
}

func (t Table[T]) find(message string) (row int, groups []string) {
	for i, compiled := range t.compiled {
		if match := compiled.FindStringSubmatch(message); match != nil {
			return i, match[1:]
		}
	}
	return -1, nil
}

// Name captures the name of a Kubernetes object, and nothing that a command could take for a flag.
const Name = `([a-z0-9][-a-z0-9.]{0,252})`
