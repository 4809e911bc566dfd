package logparse

import (
	"bytes"
	"cmp"
	"slices"
	"strings"
)

const (
	// TailLines is how much is looked at of the log of a container that is unwell.
	TailLines = 200
	// ServingLines is the same for one that serves, whose errors lie among its work and must be seen to repeat.
	ServingLines = 1000
	// GlanceLines is enough to show whether such a log is worth reading.
	GlanceLines = 50
	maxLine     = 2048
)

// Tail keeps the last lines of what is written to it, and the start of each. Its zero value is ready.
type Tail struct {
	// Lines is how many it keeps. Zero is TailLines.
	Lines int

	lines   []string
	partial []byte
}

// Write implements io.Writer, and never fails.
func (t *Tail) Write(data []byte) (int, error) {
	for piece := range bytes.Lines(data) {
		text, ended := bytes.CutSuffix(piece, []byte("\n"))
		t.partial = append(t.partial, text[:min(len(text), maxLine-len(t.partial))]...)
		if ended {
			t.lines, t.partial = append(t.lines[max(0, len(t.lines)+1-cmp.Or(t.Lines, TailLines)):], string(t.partial)), t.partial[:0]
		}
	}
	return len(data), nil
}

func (t *Tail) String() string {
	return strings.Join(append(slices.Clip(t.lines), string(t.partial)), "\n")
}

// kubeletErrors are what kubectl and the kubelet write in the place of a log. They are not the program's words.
var kubeletErrors = []string{
	"unable to retrieve container logs for ", "Request log error: ", "failed to try resolving symlinks in path",
	"failed to create fsnotify watcher: too many open files", `failed to open log file "/var/log/pods/`, "failed to get parse function",
}

// Unavailable reports whether a text is an error that was handed over as if it were the log.
func Unavailable(text string) bool {
	text = strings.TrimSpace(text)
	return !strings.Contains(text, "\n") && slices.ContainsFunc(kubeletErrors, func(prefix string) bool { return strings.HasPrefix(text, prefix) })
}
