package controllers_test

import (
	"cmp"
	"os"
	"slices"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/yaml"

	"github.com/whystuck/whystuck/internal/cluster/kinds"
)

func TestTheRoleGrantsEveryKindAndNothingSecret(t *testing.T) {
	g := NewWithT(t)
	text, err := os.ReadFile("../config/rbac/role.yaml")
	g.Expect(err).NotTo(HaveOccurred())
	var role rbacv1.ClusterRole
	g.Expect(yaml.Unmarshal([]byte(strings.Split(string(text), "---\n")[1]), &role)).To(Succeed())
	var watched []schema.GroupResource
	for _, rule := range role.Rules {
		g.Expect(rule.Resources).NotTo(ContainElement(BeElementOf("*", "secrets", "configmaps", "pods/exec", "nodes/proxy")))
		for _, group := range rule.APIGroups {
			for _, resource := range rule.Resources {
				if slices.Contains(rule.Verbs, "watch") {
					watched = append(watched, schema.GroupResource{Group: group, Resource: resource})
				}
			}
		}
	}
	// A family has no name of its own, so one of its kinds stands for it. One that is not listed here fails.
	families := map[*kinds.Resource]schema.GroupResource{
		kinds.GatewayRoutes.Resource:      {Group: "gateway.networking.k8s.io", Resource: "httproutes"},
		kinds.MemberClusters.Resource:     {Group: "core.kubefed.io", Resource: "kubefedclusters"},
		kinds.TypeConfigs.Resource:        {Group: "core.kubefed.io", Resource: "federatedtypeconfigs"},
		kinds.FederatedResources.Resource: {Group: "types.kubefed.io", Resource: "federateddeployments"},
		kinds.Customs.Resource:            {Group: "cert-manager.io", Resource: "certificates"},
	}
	for _, kind := range kinds.All() {
		g.Expect(watched).To(ContainElement(cmp.Or(families[kind], kind.GroupResource())))
	}
}
