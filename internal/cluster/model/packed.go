package model

import (
	"crypto/sha256"
	"encoding/hex"
	"hash/maphash"
	"slices"
	"unique"

	corev1 "k8s.io/api/core/v1"
)

// message is a type with generated protobuf code.
type message interface {
	Marshal() ([]byte, error)
	Unmarshal([]byte) error
}

// packed is a pod spec or a template as protobuf, a fifth of its decoded size, without the values that may be secret.
// Containers are most of it, and are kept apart: a workload, its pods and its older revisions then share those that are
// the same, and each is redacted once.
type packed struct {
	rest       unique.Handle[string]
	containers []*packedContainer
}

type packedContainer struct{ encoded string }

var containers pool[packedContainer]

// pack redacts and encodes whole, of which spec is a part. It takes ownership of both.
func pack(whole message, spec *corev1.PodSpec) packed {
	for i := range spec.InitContainers {
		redactContainer(&spec.InitContainers[i])
	}
	var p packed
	for i := range spec.Containers {
		p.containers = append(p.containers, packContainer(&spec.Containers[i]))
	}
	spec.Containers = nil
	p.rest = unique.Make(string(mustEncode(whole)))
	return p
}

func packContainer(container *corev1.Container) *packedContainer {
	return containers.share(sha256.Sum256(mustEncode(container)), func() *packedContainer {
		redactContainer(container)
		return &packedContainer{string(mustEncode(container))}
	})
}

// unpack decodes into whole, of which spec is a part.
func (p packed) unpack(whole message, spec *corev1.PodSpec) {
	mustCode(whole.Unmarshal([]byte(p.rest.Value())))
	spec.Containers = slices.Grow(spec.Containers, len(p.containers))[:len(p.containers)]
	for i, container := range p.containers {
		mustCode(spec.Containers[i].Unmarshal([]byte(container.encoded)))
	}
}

func (p packed) equal(other packed) bool {
	return p.rest == other.rest && slices.EqualFunc(p.containers, other.containers, func(a, b *packedContainer) bool { return *a == *b })
}

// hash is the same for equal values within this process.
func (p packed) hash() uint64 {
	var hash maphash.Hash
	hash.SetSeed(hashSeed)
	maphash.WriteComparable(&hash, p.rest.Value())
	for _, container := range p.containers {
		maphash.WriteComparable(&hash, *container)
	}
	return hash.Sum64()
}

// digest is too short to check a guess at a withheld value against. Diagnoses store it, so it must never change.
func digest(encoded []byte) string {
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
