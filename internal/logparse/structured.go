package logparse

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// logfmtField also matches a quotation by itself, so that nothing inside one is taken for a field.
var logfmtField = regexp.MustCompile(`(?:^| )([\w.@-]+)=("(?:[^"\\]|\\.)*"|\S*)|"(?:[^"\\]|\\.)*"`)

// fieldsOf reads a line of JSON or logfmt. It returns nil for any other.
func fieldsOf(raw string) map[string]any {
	if strings.HasPrefix(raw, "{") {
		var decoded any // which, unlike a map, is filled without reflection
		if json.Unmarshal([]byte(raw), &decoded) == nil {
			fields, _ := decoded.(map[string]any)
			return fields
		}
	}
	levelAt := max(strings.Index(raw, "level="), strings.Index(raw, "lvl="))
	if levelAt < 0 || requestAt(raw[:levelAt]) >= 0 {
		return nil
	}
	fields := map[string]any{}
	for _, match := range logfmtField.FindAllStringSubmatch(raw, -1) {
		key, value := match[1], match[2]
		if unquoted, err := strconv.Unquote(value); err == nil {
			value = unquoted
		}
		if fields[key] == nil {
			fields[key] = value
		}
	}
	if fields["level"] == nil && fields["lvl"] == nil {
		return nil
	}
	return fields
}

// fromFields keeps only the message, the error and the subject of a structured line: other fields may hold anything.
func fromFields(raw string) (record, bool) {
	fields := fieldsOf(raw)
	if fields == nil {
		return record{}, false
	}
	var parts []string
	for _, key := range messageFields {
		if text := messageIn(fields[key]); text != "" && !slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(part, text) }) {
			parts = append(parts, text)
		}
	}
	l := record{text: strings.Join(parts, ": "), weight: weightOf(fields)}
	if sent, served := requestFields(fields); served && l.weight != fatal {
		l.text = withoutSent(l.text, sent)
		if l.weight >= failure {
			l.outcome = l.text
		}
		l.weight, l.request = progress, true
		return l, true
	}
	for _, key := range subjectFields {
		if name, _ := fields[key].(string); l.weight >= failure && subjectShape.MatchString(name) && !strings.Contains(l.text, name) {
			l.text += fmt.Sprintf(" (%s %q)", key, name)
		}
	}
	if l.text == "" {
		l.weight = noise
	} else if l.weight == unmarked && failureWords.Matches(unquoted(l.text)) {
		l.weight = failure
	}
	return l, true
}

// messageFields hold the message and then, from the outside in, its error. MongoDB keeps that under attr.
var messageFields = []string{"msg", "message", "Message", "event", "@m", "@message", "error", "err", "errmsg", "errorMessage", "error.message", "exception", "Exception", "@x", "attr"}

// subjectFields name what an error is about, where its message is a fixed text.
var (
	subjectFields = []string{"file", "filename", "dir", "path", "kind", "controller", "plugin"}
	subjectShape  = regexp.MustCompile(`^[\w./-]{1,100}$`)
)

// messageIn returns the text of a field, without stack frames.
func messageIn(value any) string {
	const mostLines = 6
	switch value := value.(type) {
	case map[string]any:
		for _, key := range slices.Concat([]string{"reason", "what"}, messageFields) {
			if text := messageIn(value[key]); text != "" {
				return text
			}
		}
	case string:
		if !strings.Contains(value, "\n") {
			return value
		}
		lines := slices.DeleteFunc(strings.Split(value, "\n"), isFrame)
		return oneLine(strings.Join(lines[:min(len(lines), mostLines)], " "))
	}
	return ""
}

func weightOf(fields map[string]any) weight {
	keys := []string{"level", "lvl", "severity", "levelname", "log.level", "LogLevel", "@l", "@level", "s"}
	at := slices.IndexFunc(keys, func(key string) bool { return fields[key] != nil })
	if at < 0 {
		return unmarked
	}
	switch strings.ToLower(fmt.Sprint(fields[keys[at]])) {
	case "fatal", "panic", "dpanic", "critical", "crit", "emergency", "f", "60": // the numbers are pino's
		return fatal
	case "error", "err", "e", "50":
		return failure
	case "warn", "warning", "w", "40":
		return warning
	default:
		return progress
	}
}
