package model

import (
	"crypto/sha256"
	"runtime"
	"sync"
	"weak"
)

// pool has one value for each digest of what it was made from. It holds them weakly, so one goes away with its last user.
type pool[T any] struct {
	mutex  sync.Mutex
	values map[[sha256.Size]byte]weak.Pointer[T]
}

// share calls build only if the pool has no value for the digest.
func (p *pool[T]) share(digest [sha256.Size]byte, build func() *T) *T {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if value := p.values[digest].Value(); value != nil {
		return value
	}
	if p.values == nil {
		p.values = map[[sha256.Size]byte]weak.Pointer[T]{}
	}
	value := build()
	p.values[digest] = weak.Make(value)
	runtime.AddCleanup(value, p.forget, digest)
	return value
}

func (p *pool[T]) forget(digest [sha256.Size]byte) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.values[digest].Value() == nil {
		delete(p.values, digest)
	}
}
