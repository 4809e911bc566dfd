package index

import (
	"hash/maphash"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"
)

// fewItems is the most that a bag keeps in a slice. The pods of a node are within it.
const fewItems = 128

// bag is a set. Most hold an item or two, for which a map would cost ten times the memory.
type bag[V comparable] struct {
	few  []V
	many sets.Set[V]
}

func (b bag[V]) size() int { return len(b.few) + len(b.many) }

func (b bag[V]) items() []V {
	if b.many != nil {
		return b.many.UnsortedList()
	}
	return slices.Clone(b.few)
}

// first returns any item of a bag that has some.
func (b bag[V]) first() V {
	for item := range b.many {
		return item
	}
	return b.few[0]
}

// multimap maps a key to a bag, and holds no empty one.
type multimap[K, V comparable] map[fingerprint]bag[V]

// fingerprint stands for a key, in a fifth of the memory and without pointers for the garbage collector to follow. It is
// long enough for no two keys to share one.
type fingerprint [2]uint64

var seeds = [2]maphash.Seed{maphash.MakeSeed(), maphash.MakeSeed()}

func fingerprintOf[K comparable](key K) fingerprint {
	return fingerprint{maphash.Comparable(seeds[0], key), maphash.Comparable(seeds[1], key)}
}

func (i multimap[K, V]) get(key K) bag[V] { return i[fingerprintOf(key)] }

func (i multimap[K, V]) set(under K, value V, present bool) {
	key := fingerprintOf(under)
	b := i[key]
	switch {
	case !present:
		b.few = slices.DeleteFunc(b.few, func(item V) bool { return item == value })
		delete(b.many, value)
	case b.many != nil:
		b.many.Insert(value)
	case slices.Contains(b.few, value):
	case len(b.few) < fewItems:
		b.few = append(b.few, value)
	default:
		b = bag[V]{many: sets.New(b.few...).Insert(value)}
	}
	if i[key] = b; b.size() == 0 {
		delete(i, key)
	}
}
