package logparse

import (
	"net/url"
	"regexp"
	"slices"
	"strings"
)

// A structured line about a request has fields that its sender chose, and its message may repeat them. This file takes
// them out of the message.

var (
	// visitorFields name what only the record of a served request has. requestParts may be in one too.
	visitorFields = strings.Fields("useragent user-agent user_agent ua referer referrer requesturi request_uri remoteaddr remote_addr remoteip remote_ip " +
		"clientip client_ip req request httprequest")
	requestParts = []string{"path", "uri", "url", "query", "host"}
)

// isNamed reports whether a key in lower case is one of some names, or ends in one after a dot or an underscore.
func isNamed(key string, names []string) bool {
	return slices.ContainsFunc(names, func(name string) bool {
		before, found := strings.CutSuffix(key, name)
		return found && (before == "" || strings.HasSuffix(before, ".") || strings.HasSuffix(before, "_"))
	})
}

// requestFields reports whether a structured line is about a request that was served, and returns the values that its
// sender chose.
func requestFields(fields map[string]any) (sent []any, served bool) {
	hasMethod, hasPath := false, false
	for key, value := range fields {
		text, _ := value.(string)
		name := strings.ToLower(key)
		ofVisitor := isNamed(name, visitorFields)
		served, hasMethod = served || ofVisitor, hasMethod || slices.Contains(methods, text)
		if ofVisitor || isNamed(name, requestParts) {
			sent, hasPath = append(sent, value), hasPath || strings.HasPrefix(text, "/")
		}
	}
	return sent, served || (hasMethod && hasPath)
}

// withoutSent takes the values of fields out of a message, whole or in part.
func withoutSent(message string, sent []any) string {
	var texts []string
	for _, value := range sent {
		if text, _ := value.(string); len(text) > 1 {
			texts = append(texts, decodings(text)...)
		}
		if strings.Contains(message, " ") {
			texts = appendPhrases(texts, value)
		}
	}
	return without(message, texts)
}

// appendPhrases adds what has several words among the headers, path segments and parameters in a value. A single word is
// left alone: the db of /api/db may well be the host that the program failed to reach.
func appendPhrases(phrases []string, value any) []string {
	switch value := value.(type) {
	case map[string]any:
		for _, inner := range value {
			phrases = appendPhrases(phrases, inner)
		}
	case []any:
		for _, inner := range value {
			phrases = appendPhrases(phrases, inner)
		}
	case string:
		if !strings.ContainsAny(value, " +%") {
			break
		}
		pieces := strings.FieldsFunc(value, func(r rune) bool { return strings.ContainsRune("/?&=", r) })
		for _, piece := range append(pieces, value) {
			if forms := decodings(piece); strings.Contains(strings.TrimSpace(forms[len(forms)-1]), " ") {
				phrases = append(phrases, forms...)
			}
		}
	}
	return phrases
}

var percentEscape = regexp.MustCompile(`%[0-9A-Fa-f]{2}`)

// decodings returns a text as it was sent, as a path and as a query. Many servers keep a stray percent sign where the
// url package would refuse the whole.
func decodings(text string) []string {
	if !strings.ContainsAny(text, "+%") {
		return []string{text}
	}
	decode := func(text string) string {
		return percentEscape.ReplaceAllStringFunc(text, func(escape string) string {
			decoded, _ := url.PathUnescape(escape)
			return decoded
		})
	}
	return []string{text, decode(text), decode(strings.ReplaceAll(text, "+", " "))}
}

// without puts an ellipsis in the place of each run of text that some of the values cover. To take them out one by one
// would leave a rest of those that overlap.
func without(text string, values []string) string {
	values = slices.DeleteFunc(values, func(value string) bool { return !strings.Contains(text, value) })
	if len(values) == 0 {
		return text
	}
	var rest strings.Builder
	end, inRun := 0, false
	for at := range len(text) {
		for _, value := range values {
			if strings.HasPrefix(text[at:], value) {
				end = max(end, at+len(value))
			}
		}
		covered := at < end
		if !covered {
			rest.WriteByte(text[at])
		} else if !inRun {
			rest.WriteString("…")
		}
		inRun = covered
	}
	return rest.String()
}
