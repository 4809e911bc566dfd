package cluster

import (
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// KubeFed is the fixed kinds of one of KubeFed's two API groups.
type KubeFed struct {
	Members     Table[*MemberCluster]
	TypeConfigs Table[*TypeConfig]
}

// KubeFeds has the group of the releases from v0.1.0-rc5 on, and that of the earlier ones.
var KubeFeds = []KubeFed{kubeFed("core.kubefed.io/v1beta1"), kubeFed("core.kubefed.k8s.io/v1beta1")}

func kubeFed(apiVersion string) KubeFed {
	return KubeFed{
		Members:     namespaced[*MemberCluster](apiVersion, "KubeFedCluster", "kubefedclusters", "").as(Unstructured),
		TypeConfigs: namespaced[*TypeConfig](apiVersion, "FederatedTypeConfig", "federatedtypeconfigs", "ftc").as(Unstructured),
	}
}

// MemberCluster is a KubeFedCluster. Its conditions have no probe time, so a probe that finds nothing new is no change.
type MemberCluster struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata"`

	Spec struct {
		SecretRef struct {
			Name string `json:"name"`
		} `json:"secretRef"`
	} `json:"spec"`
	Status struct {
		Conditions []metav1.Condition `json:"conditions"`
	} `json:"status"`
}

// TypeConfig is a FederatedTypeConfig, which announces a federated kind.
type TypeConfig struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata"`

	Spec struct {
		Propagation   string `json:"propagation"`
		FederatedType struct {
			Group      string `json:"group"`
			Version    string `json:"version"`
			Kind       string `json:"kind"`
			PluralName string `json:"pluralName"`
			Scope      string `json:"scope"`
		} `json:"federatedType"`
	} `json:"spec"`
}

// Federates returns the kind that the configuration announces.
func (t *TypeConfig) Federates() *Resource {
	kind := t.Spec.FederatedType
	return &Resource{
		GroupVersionKind: schema.GroupVersionKind{Group: kind.Group, Version: kind.Version, Kind: kind.Kind},
		Plural:           kind.PluralName, Namespaced: kind.Scope != "Cluster", Form: Unstructured,
	}
}

// Federated is a resource of any federated kind, without the object that it carries.
type Federated struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata"`

	Spec struct {
		Placement Placement `json:"placement"`
	} `json:"spec"`
	Status struct {
		ObservedGeneration int64              `json:"observedGeneration"`
		Conditions         []metav1.Condition `json:"conditions"`
		Clusters           []MemberStatus     `json:"clusters"`
	} `json:"status"`
}

// Placement chooses member clusters.
type Placement struct {
	Clusters        []MemberStatus        `json:"clusters"`
	ClusterSelector *metav1.LabelSelector `json:"clusterSelector"`
}

// MemberStatus names a member cluster and, in a status, what went wrong there.
type MemberStatus struct {
	Name   string `json:"name"`
	Status string `json:"status"`
}

// FederatedIn returns the federated resources of all kinds in a namespace, or in all for "".
func (v *View) FederatedIn(namespace string) []*Federated {
	var all []*Federated
	for kind := range v.store.objects {
		if ResourceFor(kind) == nil {
			all = append(all, list[*Federated](v, Scope{kind, namespace})...)
		}
	}
	slices.SortFunc(all, func(a, b *Federated) int { return KeyOf(a).Compare(KeyOf(b)) })
	return all
}

// IsKubeFed reports whether a kind is a member cluster, a federated kind or the configuration of one.
func IsKubeFed(kind schema.GroupKind) bool {
	return (strings.HasSuffix(kind.Group, ".kubefed.io") || strings.HasSuffix(kind.Group, ".kubefed.k8s.io")) &&
		(kind.Kind == "KubeFedCluster" || strings.HasPrefix(kind.Kind, "Federated"))
}

// FederatedKinds returns the kinds that the known FederatedTypeConfigs announce, but for the one that carries Secrets.
func (v *View) FederatedKinds() []*Resource {
	var kinds []*Resource
	for _, kubeFed := range KubeFeds {
		for _, config := range kubeFed.TypeConfigs.In(v, "") {
			kind := config.Federates()
			listed := slices.ContainsFunc(kinds, func(r *Resource) bool { return r.GroupKind() == kind.GroupKind() })
			if IsKubeFed(kind.GroupKind()) && kind.Kind != "FederatedSecret" && config.Spec.Propagation != "Disabled" && !listed {
				kinds = append(kinds, kind)
			}
		}
	}
	return kinds
}

// Undefined reports whether a custom kind is known to have no CustomResourceDefinition.
func (v *View) Undefined(kind schema.GroupKind) bool {
	stem := strings.TrimSuffix(strings.ToLower(kind.Kind), "y") // of any plural
	return v.Knows(Definitions.Scope("")) && !slices.ContainsFunc(Definitions.Names(v, ""), func(name string) bool {
		return strings.HasPrefix(name, stem) && strings.HasSuffix(name, "."+kind.Group)
	})
}
