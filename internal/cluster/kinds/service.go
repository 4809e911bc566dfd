package kinds

import (
	"net/netip"
	"slices"

	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	"k8s.io/utils/ptr"

	"github.com/whystuck/whystuck/internal/cluster/model"
)

// Services are subjects where the fault is their own.
var Services = declare(entry[*corev1.Service, *corev1.Service]{
	APIVersion: "v1", Kind: "Service",
	Traits: Traits{Plural: "services", Short: "svc", Namespaced: true, Subject: true, Timed: true, NeedsStatus: true},
	Trim: func(s *corev1.Service) {
		s.Spec = corev1.ServiceSpec{
			Type: s.Spec.Type, Selector: s.Spec.Selector, Ports: s.Spec.Ports, ClusterIP: s.Spec.ClusterIP, ExternalIPs: s.Spec.ExternalIPs,
			LoadBalancerClass: s.Spec.LoadBalancerClass, PublishNotReadyAddresses: s.Spec.PublishNotReadyAddresses,
			InternalTrafficPolicy: s.Spec.InternalTrafficPolicy,
		}
	},
	Selects: model.SelectorOf,
	Links: func(s *corev1.Service) (links []model.Link) {
		if s.Spec.ClusterIP != "" && s.Spec.ClusterIP != corev1.ClusterIPNone {
			links = append(links, model.Link{Relation: model.AnswersAt, To: model.Key{Name: s.Spec.ClusterIP}})
		}
		if name := s.Labels[owningGateway]; name != "" {
			links = append(links, model.Link{Relation: model.DeployedBy, To: Gateways.Key(s.Labels[owningGatewayNamespace], name)})
		}
		return links
	},
})

// Envoy Gateway makes a Gateway's Service in a namespace of its own, where no owner reference can reach.
const (
	owningGateway          = "gateway.envoyproxy.io/owning-gateway-name"
	owningGatewayNamespace = "gateway.envoyproxy.io/owning-gateway-namespace"
)

// EndpointSlices stand in for the Endpoints API, which is deprecated.
var EndpointSlices = declare(entry[*discoveryv1.EndpointSlice, *model.EndpointSlice]{
	APIVersion: "discovery.k8s.io/v1", Kind: "EndpointSlice",
	Traits:  Traits{Plural: "endpointslices", Namespaced: true, Timed: true},
	Project: newEndpointSlice,
	Links: func(s *model.EndpointSlice) []model.Link {
		return []model.Link{{Relation: model.Describes, To: Services.Key(s.Namespace, s.Service)}}
	},
})

func newEndpointSlice(slice *discoveryv1.EndpointSlice) *model.EndpointSlice {
	projected := &model.EndpointSlice{
		ObjectMeta: slice.ObjectMeta,
		Service:    slice.Labels[discoveryv1.LabelServiceName],
		Managed:    slice.Labels[discoveryv1.LabelManagedBy] == "endpointslice-controller.k8s.io",
	}
	for _, endpoint := range slice.Endpoints {
		if !ptr.Deref(endpoint.Conditions.Ready, true) {
			continue
		}
		projected.Ready = append(projected.Ready, ptr.Deref(endpoint.TargetRef, corev1.ObjectReference{}).Name)
		if !projected.Managed && len(endpoint.Addresses) > 0 {
			address, _ := netip.ParseAddr(endpoint.Addresses[0]) // which stays invalid for a host name
			projected.Addresses = append(projected.Addresses, address)
		}
	}
	projected.Ready = slices.Clone(projected.Ready) // without the room to grow
	if !projected.Managed {
		for _, port := range slice.Ports {
			projected.Ports = append(projected.Ports, corev1.ContainerPort{Name: ptr.Deref(port.Name, ""), ContainerPort: ptr.Deref(port.Port, 0), Protocol: ptr.Deref(port.Protocol, corev1.ProtocolTCP)})
		}
	}
	return projected
}
