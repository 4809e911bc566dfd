package model

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"hash/maphash"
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
	// inits is how many of the containers, from the first, are init containers.
	inits int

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
	identity, inits := sha256.New(), len(spec.InitContainers)
	identity.Write(binary.AppendVarint(nil, int64(inits)))
	containers := make([]*packedContainer, 0, inits+len(spec.Containers))
	for container := range ContainersOf(spec) {
		kept := packContainer(container)
		containers = append(containers, kept)
		identity.Write(kept.encoded)
	}
	spec.InitContainers, spec.Containers = nil, nil
	rest := mustEncode(whole)
	identity.Write(rest)
	sum := [sha256.Size]byte(identity.Sum(nil))
	return packedSpecs.share(sum, func() *packed {
		return &packed{rest: unique.Make(string(rest)), containers: containers, inits: inits, hash: maphash.Comparable(hashSeed, sum)}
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
	spec.InitContainers, spec.Containers = unpackContainers(p.containers[:p.inits]), unpackContainers(p.containers[p.inits:])
}

func unpackContainers(kept []*packedContainer) []corev1.Container {
	if len(kept) == 0 {
		return nil
	}
	containers := make([]corev1.Container, len(kept))
	for i, container := range kept {
		mustCode(containers[i].Unmarshal(container.encoded))
	}
	return containers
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
