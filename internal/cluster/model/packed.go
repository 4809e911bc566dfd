package model

import (
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"unique"

	corev1 "k8s.io/api/core/v1"
)

// message is a type with generated protobuf code.
type message interface {
	Marshal() ([]byte, error)
	Unmarshal([]byte) error
}

// packed is a pod spec or a template as protobuf, a fifth of its decoded size. Containers are most of it, and are kept
// apart: a workload, its pods and its older revisions then share those that are the same.
type packed struct {
	sum        [sha256.Size]byte
	rest       unique.Handle[string]
	containers []unique.Handle[string]
}

// pack encodes whole, of which spec is a part.
func pack(whole message, spec *corev1.PodSpec) packed {
	p, containers := packed{sum: sha256.Sum256(mustEncode(whole))}, spec.Containers
	for i := range containers {
		p.containers = append(p.containers, unique.Make(string(mustEncode(&containers[i]))))
	}
	spec.Containers = nil
	p.rest = unique.Make(string(mustEncode(whole)))
	spec.Containers = containers
	return p
}

// unpack decodes into whole, of which spec is a part.
func (p packed) unpack(whole message, spec *corev1.PodSpec) {
	mustCode(whole.Unmarshal([]byte(p.rest.Value())))
	spec.Containers = slices.Grow(spec.Containers, len(p.containers))[:len(p.containers)]
	for i, encoded := range p.containers {
		mustCode(spec.Containers[i].Unmarshal([]byte(encoded.Value())))
	}
}

// digest is too short to check a guess at a withheld value against.
func (p packed) digest() string { return hex.EncodeToString(p.sum[:2]) }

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
