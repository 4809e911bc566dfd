package logparse

import (
	"regexp"
	"slices"
	"strings"

	"github.com/whystuck/whystuck/internal/rules"
	"github.com/whystuck/whystuck/internal/secret"
	"github.com/whystuck/whystuck/internal/text"
)

// maxQuote bounds the line that is kept.
const maxQuote = 240

// Reader reads the output of one container.
type Reader struct {
	// Rules is nil for the built-in ones.
	Rules *rules.Set
	// Mask knows the values that the container was given.
	Mask *secret.Mask
	// Lines is how many Serving's output was cut to. Zero is ServingLines.
	Lines int
}

// Ended reads the output of a run that has ended.
func (r Reader) Ended(output string) Match {
	records := recordsOf(output)
	best, block := r.deciding(records)
	return r.conclude(records, best, block)
}

// Running reads the output of a program that still runs, and is stuck on whatever it complained of last.
func (r Reader) Running(output string) Match {
	records := recordsOf(output)
	best, block := r.latest(records)
	return r.conclude(records, best, block)
}

// Printed reads the output of a probe's command. That is often a table, which means something only as a whole.
func (r Reader) Printed(output string) Match {
	match := r.Ended(output)
	if match.Certain() {
		return match
	}
	whole := []record{{text: text.Clip(oneLine(escapes.ReplaceAllString(output, "")), maxRecord), weight: unmarked}}
	if read := r.read(whole, 0); read.strength == known {
		return r.conclude(whole, read, nil)
	}
	if !match.IsError {
		match.Line = r.quote(whole[0].text)
	}
	return match
}

// Example reads the example of a rule, as if a program had ended with it. Unlike Ended, it names a rule that is no cause.
func (r Reader) Example(output string) Match {
	records := recordsOf(output)
	for at := range slices.Backward(records) {
		if read := r.read(records, at); read.is(rules.Harmless) || (read.is(rules.Consequence) && read.match.Summary == "") {
			return Match{Rule: read.match.ID, Class: read.match.Class}
		}
	}
	return r.Printed(output)
}

func (r Reader) conclude(records []record, best *reading, block []*reading) Match {
	var match Match
	switch {
	case best == nil:
		match.Line = r.quote(r.lastWords(records))
	case best.strength == known:
		match = r.recognise(best, related(records, best, block))
	default:
		match = r.paraphrase(best, block)
	}
	match.Listens, match.IsFatal = listensIn(records), best != nil && best.weight == fatal
	return match
}

func (r Reader) lastWords(records []record) string {
	for _, last := range slices.Backward(records) {
		if !last.request && last.weight != aside {
			return withoutQuotations(last.text, r.knows)
		}
	}
	return ""
}

// related returns the texts that may name what a record leaves out, such as the address of a failed call.
func related(records []record, best *reading, block []*reading) []string {
	const nearby = 4
	var texts []string
	for _, other := range block[:min(len(block), nearby)] {
		if other != best {
			texts = append(texts, other.text)
		}
	}
	for _, earlier := range slices.Backward(records[max(0, best.at-nearby):best.at]) {
		if earlier.weight >= failure || (dialling.Matches(earlier.text) && !earlier.request) {
			texts = append(texts, earlier.text)
		}
	}
	return texts
}

var volatile = regexp.MustCompile(`\b0x[0-9a-f]{6,}|\b\d+#\d+|\b\d+(?:\.\d+)? ?ms\b`)

// quote masks and shortens a record. It keeps the names, even those that are a setting's value too.
func (r Reader) quote(message string, names ...string) string {
	message = volatile.ReplaceAllString(r.Mask.Apply(processNumber.ReplaceAllString(message, ""), names...), "…")
	line := text.Excerpt(message, maxQuote)
	if len(names) > 0 && !strings.Contains(line, names[0]) {
		// The name comes first, and a long list after it.
		if start := text.Clip(text.Excerpt(message, len(message)), maxQuote); strings.Contains(start, names[0]) {
			return start
		}
	}
	return line
}
