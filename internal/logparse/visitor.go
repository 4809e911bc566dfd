package logparse

import (
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/whystuck/whystuck/internal/pattern"
)

// Whoever can reach a program chooses part of its log: a path, a user agent, a name that failed to log in. This file
// keeps such text from being taken for the program's own word.

var (
	methods = []string{"GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS", "CONNECT", "TRACE", "PROPFIND"}
	method  = "(?:" + strings.Join(methods, "|") + ")"
)

// matchAtMethod tries an expression that begins with ^ at each HTTP method of a text. Nearly every line of a server has
// one, and to let the expression search for it takes several times as long.
func matchAtMethod(expression *regexp.Regexp, text string) []string {
	for start := 0; start < len(text); start++ {
		end := start
		for end < len(text) && isWordByte(text[end]) {
			end++
		}
		if 'A' <= text[start] && text[start] <= 'Z' && slices.Contains(methods, text[start:end]) {
			if match := expression.FindStringSubmatch(text[start:]); match != nil {
				return match
			}
		}
		start = end
	}
	return nil
}

func isWordByte(c byte) bool {
	return 'a' <= c|0x20 && c|0x20 <= 'z' || '0' <= c && c <= '9' || c == '_'
}

var (
	// requestMark is where a line begins to repeat a request that the program was sent.
	requestMark = pattern.AnyOf(`\b`+method+`\b[\s:|"']+(?:/|\S+ HTTP/\d)`, `\S+ \[`+method+`\]`, `(?i:\bmethod["']?[=:] ?["']?)`+method+`\b`, `, client: |\[client |\*\d+ open\(\) `,
		`(?i)\b(?:(?:http_)?user[-_ ]?agent|(?:http_)?referr?er|x-forwarded-for|request_uri)["']?[=:]`, `(?i)\bua["']?[=:]`, `Invalid HTTP_HOST header: .[\d.:]*[^\d.:']`,
		`(?:^|WARNING |ERROR |\] )(?:Not Found|Bad Request|Forbidden|Internal Server Error): /`)
	// accessRecord is the common log format, in which even the user ahead of the request is the visitor's choice.
	accessRecord = regexp.MustCompile(`^\S+ (?:\S+ )?- .*?\[\d\d/[A-Z][a-z]{2}/\d{4}[: ]`)
	requestPath  = regexp.MustCompile(`^` + method + `[\s:|"']+(/[^\s?"']{3,})`)
	// upstream is where a proxy tried to pass the request on to.
	upstream = regexp.MustCompile(`", upstream: "\w+://([\w.-]+:\d+)`)
)

func isAccessRecord(text string) bool {
	return strings.Contains(text, " - ") && accessRecord.MatchString(text)
}

// requestAt returns where a line begins to tell of a request, or -1.
func requestAt(text string) int {
	if isAccessRecord(text) {
		return 0
	}
	first := -1
	for _, at := range requestMark.All(text) {
		if first < 0 || at[0] < first {
			first = at[0]
		}
	}
	return first
}

// aboutRequest keeps of a line only what precedes the request and any quotation: a server quotes the file that it
// looked for on the visitor's behalf.
func aboutRequest(text string, at int) record {
	own := text[:at]
	if quote := strings.IndexAny(own, `"'`); quote >= 0 {
		own = own[:quote]
	}
	if match := upstream.FindStringSubmatch(text); match != nil {
		own += " " + match[1]
	}
	l := record{text: strings.TrimSpace(own), weight: progress, request: true}
	if match := matchAtMethod(requestPath, text); match != nil {
		l.path = match[1]
	}
	return l
}

// afterPath is a request whose path the program follows with a word of its own.
var afterPath = regexp.MustCompile(`^` + method + ` /\S*?(?::| (?:failed|error|err=|->|-|5\d\d)) ?(.+)`)

// outcomeOf returns what follows a request's path, up to anything else that the visitor sent.
func outcomeOf(request string) string {
	match := afterPath.FindStringSubmatch(request)
	if match == nil {
		return ""
	}
	if at := requestAt(match[1]); at >= 0 {
		return match[1][:at]
	}
	return match[1]
}

// markErrorsOfRequests finds the errors that repeat the path of a request, where a server logs the two apart.
func markErrorsOfRequests(records []record) {
	if !slices.ContainsFunc(records, func(r record) bool { return r.weight >= failure }) {
		return
	}
	requested := sets.New[string]()
	for _, r := range records {
		requested.Insert(r.path)
	}
	paths := requested.Delete("").UnsortedList()
	for i, r := range records {
		namesFile := func(path string) bool {
			return strings.Contains(r.text, path) && slices.ContainsFunc(pathsIn(r.text), func(file string) bool { return strings.HasSuffix(file, path) })
		}
		if r.weight >= failure && slices.ContainsFunc(paths, namesFile) {
			records[i] = record{weight: progress, request: true}
		}
	}
}

var (
	quotation = regexp.MustCompile(`"(?:[^"\\]|\\.)*"|\B'[^']*'`)
	// introducesError precedes a quotation that is the program's own error, as in err="…" and OSError(28, '…').
	introducesError = regexp.MustCompile(`(?i)(?:^|err(?:or|no)?s?|exception|fail(?:ed|ure)|fatal|panic|msg|message|reason|cause|details?|desc(?:ription)?|code|status|response|body|output|\w\(|\(-?\d+,)\W{0,5}$`)
)

// withoutQuotations empties each quotation that would mislead, unless the program gives it as its own error.
func withoutQuotations(text string, misleads func(string) bool) string {
	const introduction = 24
	if !strings.ContainsAny(text, `"'`) {
		return text
	}
	for _, at := range slices.Backward(quotation.FindAllStringIndex(text, -1)) {
		if misleads(text[at[0]+1:at[1]-1]) && !introducesError.MatchString(text[max(0, at[0]-introduction):at[0]]) {
			text = text[:at[0]+1] + "…" + text[at[1]-1:]
		}
	}
	return text
}

// unquoted returns the words of a text that are surely the program's own.
func unquoted(text string) string { return withoutQuotations(text, failureWords.Matches) }
