package network_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/whystuck/whystuck/internal/cluster/kinds"
	"github.com/whystuck/whystuck/internal/hostport"
	"github.com/whystuck/whystuck/internal/network"
	"github.com/whystuck/whystuck/test/synthetic"
)

func pod(namespace, name, ip, spec string) string {
	return fmt.Sprintf(`{apiVersion: v1, kind: Pod, metadata: {namespace: %s, name: %s, labels: {app: %[2]s}}, spec: {nodeName: node-1, %s},
		status: {phase: Running, podIP: %s, conditions: [{type: Ready, status: "True"}]}}`, namespace, name, spec, ip)
}

func service(namespace, name, spec, slice string) []string {
	return []string{
		fmt.Sprintf(`{apiVersion: v1, kind: Service, metadata: {namespace: %s, name: %s}, spec: {%s}}`, namespace, name, spec),
		fmt.Sprintf(`{apiVersion: discovery.k8s.io/v1, kind: EndpointSlice, addressType: IPv4,
			metadata: {namespace: %s, name: %s, labels: {kubernetes.io/service-name: %[2]s}}, %s}`, namespace, name, slice),
	}
}

func policy(spec string) []string {
	return []string{`{apiVersion: networking.k8s.io/v1, kind: NetworkPolicy, metadata: {namespace: shop, name: fence}, spec: {` + spec + `}}`}
}

func egress(rules string) []string {
	return policy(`podSelector: {matchLabels: {app: web}}, policyTypes: [Egress], egress: [` + rules + `]`)
}

func ingress(rules string) []string {
	return policy(`podSelector: {matchLabels: {app: db}}, policyTypes: [Ingress], ingress: [` + rules + `]`)
}

const (
	dbSpec   = `selector: {app: db}, clusterIP: 10.96.0.7, ports: [{port: 80, targetPort: sql}]`
	oneReady = `endpoints: [{addresses: [10.1.0.2]}]`
	dnsSpec  = `selector: {app: dns}, ports: [{name: tcp, port: 53, targetPort: 53, protocol: TCP}, {name: udp, port: 53, targetPort: 53, protocol: UDP}]`
)

// world is web, which calls db, with cluster DNS and the API server.
var world = slices.Concat(
	[]string{
		`{apiVersion: v1, kind: Namespace, metadata: {name: shop, labels: {team: shop}}}`,
		`{apiVersion: v1, kind: Namespace, metadata: {name: default}}`,
		pod("shop", "web", "10.1.0.1", "containers: [{name: app}]"),
		pod("shop", "db", "10.1.0.2", "containers: [{name: app, ports: [{name: sql, containerPort: 5432}]}]"),
		pod("kube-system", "dns", "10.1.0.3", "containers: [{name: app}]"),
	},
	service("shop", "db", dbSpec, oneReady),
	service("kube-system", "kube-dns", dnsSpec, oneReady),
	service("default", "kubernetes", `clusterIP: 10.96.0.1, ports: [{name: https, port: 443, targetPort: 6443}]`,
		`endpoints: [{addresses: [192.168.0.9]}], ports: [{name: https, port: 6443}]`),
)

func trace(changes []string, host string, port int32, phase network.Phase) network.Path {
	view := synthetic.StoreOf(slices.Concat(world, changes)...).View()
	return network.Trace(view, kinds.Pods.Get(view, "shop", "web"), hostport.Address{Host: host, Port: port}, phase)
}

func TestWhatBlocksAConnection(t *testing.T) {
	const open, denied = network.NoFault, network.DeniedByPolicy
	for name, c := range map[string]struct {
		changes []string
		host    string
		port    int32
		want    network.Fault
	}{
		"nothing":                        {nil, "db", 80, open},
		"by its address":                 {nil, "10.96.0.7", 81, network.NoSuchPort},
		"no such Service":                {nil, "cache.shop.svc", 80, network.NoSuchService},
		"a domain like a namespace":      {nil, "stripe.shop", 443, open},
		"the pod's port":                 {nil, "db", 5432, network.NoSuchPort},
		"no endpoints":                   {service("shop", "db", dbSpec, "endpoints: []"), "db", 80, network.NoEndpoints},
		"a wrong targetPort":             {service("shop", "db", `selector: {app: db}, ports: [{port: 80, targetPort: 3306}]`, oneReady), "db", 80, network.WrongTargetPort},
		"ingress for nobody":             {ingress(``), "db", 80, denied},
		"ingress for the caller":         {ingress(`{from: [{podSelector: {matchLabels: {app: web}}}]}`), "db", 80, open},
		"ingress for another":            {ingress(`{from: [{podSelector: {matchLabels: {app: api}}}]}`), "db", 80, denied},
		"ingress for its namespace":      {ingress(`{from: [{namespaceSelector: {matchLabels: {team: shop}}}]}`), "db", 80, open},
		"ingress for another namespace":  {ingress(`{from: [{namespaceSelector: {matchLabels: {team: ops}}}]}`), "db", 80, denied},
		"the Service's port is allowed":  {ingress(`{ports: [{port: 80}]}`), "db", 80, denied},
		"the port behind it is allowed":  {ingress(`{ports: [{port: 5432}]}`), "db", 80, open},
		"that port by name":              {ingress(`{ports: [{port: sql}]}`), "db", 80, open},
		"that port in a range":           {ingress(`{ports: [{port: 5000, endPort: 6000}]}`), "db", 80, open},
		"that port for UDP only":         {ingress(`{ports: [{port: 5432, protocol: UDP}]}`), "db", 80, denied},
		"a port that is not known":       {ingress(`{ports: [{port: 1, protocol: UDP}]}`), "db", 0, open},
		"egress to all addresses":        {egress(`{to: [{ipBlock: {cidr: 0.0.0.0/0}}]}`), "db", 80, open},
		"egress to all but private ones": {egress(`{to: [{ipBlock: {cidr: 0.0.0.0/0, except: [10.0.0.0/8]}}]}`), "db", 80, denied},
		"the API server's 443":           {egress(`{ports: [{port: 443}]}`), "10.96.0.1", 443, denied},
		"the API server's 6443":          {egress(`{ports: [{port: 6443}]}`), "10.96.0.1", 443, open},
		"the API server's ClusterIP":     {egress(`{to: [{ipBlock: {cidr: 10.96.0.1/32}}]}`), "kubernetes.default", 443, denied},
		"the API server's own address":   {egress(`{to: [{ipBlock: {cidr: 192.168.0.0/24}}]}`), "kubernetes.default", 443, open},
		"from the host's network":        {append(egress(``), pod("shop", "web", "10.1.0.1", "hostNetwork: true, containers: [{name: app}]")), "db", 80, open},
	} {
		NewWithT(t).Expect(trace(c.changes, c.host, c.port, network.Connection).Blocked().Fault).To(Equal(c.want), name)
	}
}

func TestWhatBlocksALookup(t *testing.T) {
	for name, c := range map[string]struct {
		changes []string
		host    string
		want    network.Fault
	}{
		"nothing":                  {nil, "db", network.NoFault},
		"no such Service":          {nil, "cache", network.NoSuchService},
		"DNS is down":              {service("kube-system", "kube-dns", dnsSpec, "endpoints: []"), "example.com", network.NoEndpoints},
		"headless, and empty":      {service("shop", "db", `selector: {app: db}, clusterIP: None`, "endpoints: []"), "db", network.EmptyHeadless},
		"the node's DNS":           {[]string{pod("shop", "web", "10.1.0.1", "dnsPolicy: Default, containers: [{name: app}]")}, "db", network.NotClusterDNS},
		"egress allows DNS on TCP": {egress(`{ports: [{port: 53, protocol: TCP}]}`), "db", network.DeniedByPolicy},
		"egress allows DNS on UDP": {egress(`{ports: [{port: 53, protocol: UDP}]}`), "db", network.NoFault},
	} {
		NewWithT(t).Expect(trace(c.changes, c.host, 0, network.Lookup).Blocked().Fault).To(Equal(c.want), name)
	}
}

func TestAStepThatCannotBeReadIsUnknown(t *testing.T) {
	g, store := NewWithT(t), synthetic.StoreOf(world...)
	policyHop := func() network.Hop {
		view := store.View()
		hops := network.Trace(view, kinds.Pods.Get(view, "shop", "web"), hostport.Address{Host: "db", Port: 80}, network.Connection).Hops
		return hops[slices.IndexFunc(hops, func(hop network.Hop) bool { return hop.Step == network.Policy })]
	}
	g.Expect(policyHop()).To(HaveField("Outcome", network.Open))
	store.SetSynced(kinds.NetworkPolicies.Scope(""), errors.New("forbidden"))
	g.Expect(policyHop()).To(HaveField("Outcome", network.Unknown))
}

func TestADomainIsNotTakenForAService(t *testing.T) {
	g, view := NewWithT(t), synthetic.StoreOf(world...).View()
	g.Expect(network.ServiceAt(view, "shop", "db.example.com")).To(BeNil())
	read, unread := view.Consulted()
	g.Expect(slices.Concat(read, unread)).NotTo(ContainElement(kinds.Services.Scope("com")), "a scan would ask for the right to list them")
}
