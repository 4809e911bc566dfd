package model

import (
	"crypto/sha256"
	"encoding/hex"
	"hash/maphash"
	"slices"
	"sync"
	"unique"

	corev1 "k8s.io/api/core/v1"
)

// message is a type with generated protobuf code.
type message interface {
	Marshal() ([]byte, error)
	Unmarshal([]byte) error
}

// packed is a pod spec or a template as protobuf, a fifth of its decoded size, without the values that may be secret.
// Equal ones are the same. Containers are most of it, and are kept apart: a workload, its pods and its older revisions
// then share those that are equal, and each is redacted once.
type packed struct {
	// hash stands for it within this process. It is first, so that a deep comparison of two ends before digested.
	hash       uint64
	rest       unique.Handle[string]
	containers []*packedContainer

	digestOnce sync.Once
	digested   string
}

type packedContainer struct{ encoded []byte }

var (
	packedSpecs      pool[packed]
	packedContainers pool[packedContainer]
)

// pack redacts and encodes whole, of which spec is a part. It takes ownership of both.
func pack(whole message, spec *corev1.PodSpec) *packed {
	for i := range spec.InitContainers {
		redactContainer(&spec.InitContainers[i])
	}
	identity, containers := sha256.New(), make([]*packedContainer, len(spec.Containers))
	for i := range spec.Containers {
		containers[i] = packContainer(&spec.Containers[i])
		identity.Write(containers[i].encoded)
	}
	spec.Containers = nil
	rest := mustEncode(whole)
	identity.Write(rest)
	sum := [sha256.Size]byte(identity.Sum(nil))
	return packedSpecs.share(sum, func() *packed {
		return &packed{rest: unique.Make(string(rest)), containers: containers, hash: maphash.Comparable(hashSeed, sum)}
	})
}

func packContainer(container *corev1.Container) *packedContainer {
	return packedContainers.share(sha256.Sum256(mustEncode(container)), func() *packedContainer {
		redactContainer(container)
		return &packedContainer{mustEncode(container)}
	})
}

// unpack decodes into whole, of which spec is a part.
func (p *packed) unpack(whole message, spec *corev1.PodSpec) {
	mustCode(whole.Unmarshal([]byte(p.rest.Value())))
	spec.Containers = slices.Grow(spec.Containers, len(p.containers))[:len(p.containers)]
	for i, container := range p.containers {
		mustCode(spec.Containers[i].Unmarshal(container.encoded))
	}
}

// digest is given an empty whole, of which spec is a part. Few are ever asked for.
func (p *packed) digest(whole message, spec *corev1.PodSpec) string {
	p.digestOnce.Do(func() {
		p.unpack(whole, spec)
		p.digested = digestOf(mustEncode(whole))
	})
	return p.digested
}

// digestOf is too short to check a guess at a withheld value against. Diagnoses store it, so it must never change.
func digestOf(encoded []byte) string {
	sum := sha256.Sum256(encoded)
	return hex.EncodeToString(sum[:2])
}

func mustEncode(m message) []byte {
	encoded, err := m.Marshal()
	mustCode(err)
	return encoded
}

// mustCode stands for the errors of generated protobuf code on its own output, which cannot happen.
func mustCode(err error) {
	if err != nil {
		panic(err)
	}
}
