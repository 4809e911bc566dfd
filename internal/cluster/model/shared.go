package model

import (
	"hash/maphash"
	"sync/atomic"
)

// recentWords has the labels, nodes and other words that were last seen, by hash. Most recur on thousands of objects.
var recentWords [1024]atomic.Pointer[string]

// shared returns an equal string that other objects may hold too.
func shared(word string) string {
	slot := &recentWords[maphash.String(hashSeed, word)%uint64(len(recentWords))]
	if known := slot.Load(); known != nil && *known == word {
		return *known
	}
	slot.Store(new(word))
	return word
}

func sharedLabels(labels map[string]string) map[string]string {
	if labels == nil {
		return nil
	}
	result := make(map[string]string, len(labels))
	for key, value := range labels {
		result[shared(key)] = shared(value)
	}
	return result
}
