package say

import (
	"regexp"
	"strings"
)

const maxQuote = 400

// noise is what differs between two reports of one fault, or says nothing. With it gone, a retry causes no write.
var noise = []struct {
	pattern     *regexp.Regexp
	replacement string
}{
	{regexp.MustCompile(`\x1b\[[0-9;]*m`), ""},
	{regexp.MustCompile(`rpc error: code = \w+ desc = `), ""},
	{regexp.MustCompile(` for sandbox "[0-9a-f]{12,}"`), ""},
	{regexp.MustCompile(`(pods|Pod|jobs\.batch) "[^"]*" is (forbidden|invalid): `), ""},
	{regexp.MustCompile(` ?\(pod: "[^"]*", container: [^)]*\)`), ""},
	{regexp.MustCompile(`[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}`), "…"},
	{regexp.MustCompile(`(^|[^:0-9a-f])[0-9a-f]{32,}`), "$1…"},
	{regexp.MustCompile(`\d{4}[-/]\d\d[-/]\d\d[T ]\d\d:\d\d:\d\d([.,]\d+)?(Z|[+-]\d\d:?\d\d)?`), "…"},
	{regexp.MustCompile(`\b\d\d:\d\d:\d\d\.\d+`), "…"},
	{regexp.MustCompile(`\S+:\d+->`), ""},                         // the local end of a connection
	{regexp.MustCompile(`(://[^/\s"]*/[^?\s"]*)\?[^\s"]*`), "$1"}, // a query may carry a signature
	{regexp.MustCompile(`://[^/@\s"]+@`), "://"},                  // and a URL a password
	{regexp.MustCompile(`\s+`), " "},
}

// Quote prepares another program's message for a Diagnosis. A long one loses its middle, since errors are
// wrapped from the outside in and the end says the most.
func Quote(message string) string {
	for _, n := range noise {
		message = n.pattern.ReplaceAllString(message, n.replacement)
	}
	message = strings.TrimSpace(Plain(message))
	if len(message) > maxQuote {
		message = Clip(message, maxQuote/3) + strings.ToValidUTF8(message[len(message)-maxQuote*2/3:], "")
	}
	return message
}

// Gist is the end of a wrapped error, in as many whole clauses as fit a summary.
func Gist(message string) string {
	const limit = 130
	message = strings.TrimSuffix(strings.TrimSuffix(Quote(message), ": unknown"), ".")
	for len(message) > limit {
		_, rest, found := strings.Cut(message, ": ")
		if !found {
			break
		}
		message = rest
	}
	return Clip(message, limit)
}
