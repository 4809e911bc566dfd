package mcpserver

import (
	"encoding/json"
	"sort"
	"strings"
)

// The bounds on an answer, which has to fit in an assistant's context beside the rest of its work.
const (
	// maxAnswer is the whole message, and envelope is what the protocol may put around the answer.
	maxAnswer = 24 << 10
	envelope  = 512
	// maxText bounds an error, and the notes of an answer.
	maxText = 2 << 10
)

// wireSize counts an answer twice: the protocol sends it as data, and again as JSON within a string.
func wireSize(answer any) int {
	data, _ := json.Marshal(answer) // of plain structs, which cannot fail
	quoted, _ := json.Marshal(string(data))
	return envelope + len(data) + len(quoted)
}

// largest returns the answer with the most items, of count, that keeps to maxAnswer.
func largest[T any](count int, with func(items int) T) T {
	const leastItem = 8
	return with(sort.Search(min(count, maxAnswer/leastItem), func(items int) bool { return wireSize(with(items+1)) > maxAnswer }))
}

// firstLines cuts between lines only, since half a command may do harm.
func firstLines(lines []string, count int) string {
	kept := strings.Join(lines[:count], "")
	if count < len(lines) {
		kept += "(the rest did not fit)\n"
	}
	return kept
}
