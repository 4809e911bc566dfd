package network_test

import (
	"slices"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/whystuck/whystuck/internal/network"
	"github.com/whystuck/whystuck/test/synthetic"
)

func TestADomainIsNotLookedUpAsAService(t *testing.T) {
	for _, host := range []string{"db.example.com", "db.example.cloud", "db.prod.internal"} {
		g, view := NewWithT(t), synthetic.StoreOf(world...).View()
		key, mayBeService := network.ServiceName(view, "shop", host)
		g.Expect(mayBeService).To(BeFalse(), host)
		g.Expect(slices.Concat(view.Consulted())).NotTo(ContainElement(key.Scope), host)
	}
}

func TestAPodOfAHeadlessServiceHasItsName(t *testing.T) {
	view := synthetic.StoreOf(slices.Concat(world, service("shop", "queue", "clusterIP: None", oneReady))...).View()
	for _, host := range []string{"queue-0.queue.shop", "primary.queue.shop"} {
		NewWithT(t).Expect(network.ServiceAt(view, "default", host)).To(HaveField("Name", "queue"), host)
	}
}
