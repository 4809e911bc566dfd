package heap

import (
	"testing"

	. "github.com/onsi/gomega"
)

func TestTheHeadroomHoldsBetweenThePercentages(t *testing.T) {
	pace := Pace{Headroom: 10 << 20, LeastPercent: 10, MostPercent: 100}
	for live, want := range map[uint64]int{0: 100, 5 << 20: 100, 40 << 20: 25, 1 << 30: 10} {
		NewWithT(t).Expect(pace.percentAt(live)).To(Equal(want), "%d bytes", live)
	}
}
