package network

import (
	"net/netip"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/whystuck/whystuck/internal/cluster"
	"github.com/whystuck/whystuck/internal/cluster/kinds"
	"github.com/whystuck/whystuck/internal/cluster/model"
	"github.com/whystuck/whystuck/internal/hostport"
)

// ServiceName returns the Service that a host stands for in a namespace, by the forms that cluster DNS knows.
// It is false for a host that cannot be one.
func ServiceName(view *cluster.View, namespace, host string) (model.Key, bool) {
	name, _, qualified := strings.Cut(host+".", ".svc.")
	parts := strings.Split(strings.TrimSuffix(name, "."), ".")
	last := parts[len(parts)-1]
	switch _, err := netip.ParseAddr(host); {
	case err == nil || host == "" || host == "localhost":
		return model.Key{}, false
	case len(parts) == 1:
		return kinds.Services.Key(namespace, last), !qualified
	case qualified:
		return kinds.Services.Key(last, parts[len(parts)-2]), true
	case len(parts) == 2 && isHeadless(kinds.Services.Get(view, namespace, last)): // one pod of a headless Service
		return kinds.Services.Key(namespace, last), true
	case len(parts) == 2:
		return kinds.Services.Key(last, parts[0]), last == namespace || kinds.Namespaces.Get(view, "", last) != nil
	case len(parts) == 3: // db-0.db.shop, and not api.stripe.dev
		numbered, isNamespace := strings.HasPrefix(parts[0], parts[1]+"-"), last == namespace || kinds.Namespaces.Get(view, "", last) != nil
		if !numbered && !isNamespace { // to look for a Service would have a scan ask for that namespace
			return kinds.Services.Key(last, parts[1]), false
		}
		return kinds.Services.Key(last, parts[1]), (numbered && isNamespace) || isHeadless(kinds.Services.Get(view, last, parts[1]))
	default:
		return model.Key{}, false
	}
}

func isHeadless(service *corev1.Service) bool {
	return service != nil && service.Spec.ClusterIP == corev1.ClusterIPNone
}

// onlyInCluster reports whether nothing but cluster DNS could answer to a name. A name such as stripe.dev may be
// a domain, though there is a namespace called dev.
func onlyInCluster(host string) bool {
	return !strings.Contains(host, ".") || strings.Contains(host+".", ".svc.")
}

// ServiceAt returns the Service that a pod reaches at a name or an address, or nil.
func ServiceAt(view *cluster.View, namespace, host string) *corev1.Service {
	if key, ok := ServiceName(view, namespace, host); ok {
		return kinds.Services.Get(view, key.Namespace, key.Name)
	}
	if address, err := netip.ParseAddr(host); err != nil || address.IsLoopback() {
		return nil
	}
	if found := cluster.LinkedTo[*corev1.Service](view, model.AnswersAt, model.Key{Name: host}); len(found) > 0 {
		return found[0]
	}
	view.HasSynced(kinds.Services.Scope("")) // so that a scan of one namespace looks further
	return nil
}

// IsAPIServer reports whether a Service is the one through which pods reach the API server.
func IsAPIServer(service *corev1.Service) bool {
	return service.Namespace == metav1.NamespaceDefault && service.Name == "kubernetes"
}

// AddressOf returns the name of a Service that stands for it in any namespace.
func AddressOf(service model.Key, port int32) hostport.Address {
	return hostport.Address{Host: service.Name + "." + service.Namespace + ".svc", Port: port}
}

// Through returns the address of the Service that leads to a port of a pod, for a caller that goes to the pods by
// itself, as an ingress controller does. It is false unless there is one such Service.
func Through(view *cluster.View, to hostport.Address) (hostport.Address, bool) {
	if _, err := netip.ParseAddr(to.Host); err != nil || to.Loopback() {
		return to, false
	}
	pod := view.PodAt(to.Host)
	if pod == nil {
		return to, false
	}
	var found []hostport.Address
	for _, service := range kinds.Services.Selecting(view, pod.Namespace, pod.Labels) {
		for _, port := range service.Spec.Ports {
			if targetOn(pod, &port).ContainerPort == to.Port {
				found = append(found, AddressOf(model.KeyOf(service), port.Port))
			}
		}
	}
	if len(found) != 1 {
		return to, false
	}
	return found[0], true
}

// KeyAt returns the Service that a pod reaches at a host or, where nothing else could have that name, the absent one.
func KeyAt(view *cluster.View, namespace, host string) (model.Key, bool) {
	if service := ServiceAt(view, namespace, host); service != nil {
		return model.KeyOf(service), true
	}
	return ServiceName(view, namespace, host)
}

// Names reports whether an address in a pod's settings is the one that a call went to. The log may have the Service's
// IP address, and either may lack the port.
func Names(view *cluster.View, namespace string, setting, called hostport.Address) bool {
	if setting.Port != 0 && called.Port != 0 && setting.Port != called.Port {
		return false
	}
	named, isService := KeyAt(view, namespace, setting.Host)
	reached, _ := KeyAt(view, namespace, called.Host)
	return setting.Host == called.Host || (isService && named == reached) || (setting.Loopback() && called.Loopback())
}

// longestDomain is the length up to which the last part of a host is taken for a top-level domain.
const longestDomain = 3

// Misqualified returns the Service that a host such as orders.prod would stand for, if there is no such namespace and
// there is a Service of that name.
func Misqualified(view *cluster.View, host string) (model.Key, bool) {
	name, namespace, _ := strings.Cut(host, ".")
	if len(namespace) <= longestDomain || strings.Contains(namespace, ".") || !view.IsAbsent(kinds.Namespaces.Key("", namespace)) {
		return model.Key{}, false
	}
	return kinds.Services.Key(namespace, name), len(kinds.Services.Named(view, name)) > 0
}
