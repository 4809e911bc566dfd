package controllers

import (
	"math"
	"runtime/debug"
	"testing"

	. "github.com/onsi/gomega"
)

func TestTheRuntimeKeepsAMarginBelowTheContainersLimit(t *testing.T) {
	g := NewWithT(t)
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(math.MaxInt64))
	limitUnder := func(container, explicit string) (int64, error) {
		t.Setenv(memoryLimitVariable, container)
		t.Setenv("GOMEMLIMIT", explicit)
		err := limitMemory()
		return debug.SetMemoryLimit(math.MaxInt64), err
	}
	g.Expect(limitUnder("1000000000", "")).To(BeEquivalentTo(850_000_000))
	g.Expect(limitUnder("1G", "990MiB")).To(BeEquivalentTo(math.MaxInt64), "the runtime has read GOMEMLIMIT itself")
	g.Expect(limitUnder("", "")).To(BeEquivalentTo(math.MaxInt64))
	_, err := limitUnder("plenty", "")
	g.Expect(err).To(MatchError(ContainSubstring(memoryLimitVariable)))
}
