package mcpserver

import "time"

// List is the answer of a tool that gives facts and no verdict.
type List[T any] struct {
	Notice  string      `json:"notice"`
	Omitted int         `json:"omitted,omitempty" jsonschema:"items that did not fit; narrow the question to see them"`
	Data    ListData[T] `json:"clusterData"`
}

// ListData is the part of a List that repeats the cluster.
type ListData[T any] struct {
	Items []T    `json:"items"`
	Notes string `json:"notes,omitempty" jsonschema:"what the items leave out, and what could not be read"`
}

// listOf keeps the first items.
func listOf[T any](items []T, notes string) List[T] {
	return largest(len(items), func(count int) List[T] {
		return List[T]{Notice: notice, Omitted: len(items) - count, Data: ListData[T]{Items: append([]T{}, items[:count]...), Notes: notes}}
	})
}

// stamp is "" for a time that is not known.
func stamp(at time.Time) string {
	if at.IsZero() {
		return ""
	}
	return at.UTC().Format(time.RFC3339)
}
