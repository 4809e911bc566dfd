package synthetic

import (
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/whystuck/whystuck/internal/cluster"
	"github.com/whystuck/whystuck/internal/cluster/kinds"
	"github.com/whystuck/whystuck/test/sandbox"
)

const (
	replicas         = 10
	podsPerNode      = 30
	appsPerNamespace = 40
	callees          = 2
	// Stuck is the number of Deployments that are stuck: half on their image, half on their size.
	Stuck = 20
)

// Cluster is Deployments of ten two-container pods, thirty to a node. Each calls the two before it in its namespace.
type Cluster struct{ Pods int }

// Nodes are in three zones.
func (c Cluster) Nodes() []*corev1.Node {
	nodes := make([]*corev1.Node, (c.Pods+podsPerNode-1)/podsPerNode)
	for i := range nodes {
		nodes[i] = sandbox.NewNode(fmt.Sprint("node-", i), fmt.Sprint("zone-", i%3))
		nodes[i].CreationTimestamp = longAgo
	}
	return nodes
}

// Apps has the stuck ones last.
func (c Cluster) Apps() []App {
	apps := make([]App, c.Pods/replicas)
	for i := range apps {
		apps[i] = App{Namespace: fmt.Sprint("team-", i/appsPerNamespace), Name: fmt.Sprint("app-", i), Replicas: replicas, NodeOf: func(replica int) string {
			return fmt.Sprint("node-", (i*replicas+replica)%((c.Pods+podsPerNode-1)/podsPerNode))
		}}
		for back := 1; back <= min(callees, i%appsPerNamespace); back++ {
			apps[i].Calls = append(apps[i].Calls, apps[i-back].Name)
		}
		switch fromEnd := len(apps) - i; {
		case fromEnd <= Stuck/2:
			apps[i].Change = func(spec *corev1.PodSpec) { spec.Containers[0].Image = "app:" + sandbox.MissingTag }
		case fromEnd <= Stuck:
			apps[i].NodeOf = nil
			apps[i].Change = func(spec *corev1.PodSpec) {
				spec.Containers[0].Resources.Requests[corev1.ResourceCPU] = resource.MustParse("64")
			}
		}
	}
	return apps
}

// Namespaces are those of the apps.
func (c Cluster) Namespaces() []string {
	names := sets.New[string]()
	for _, app := range c.Apps() {
		names.Insert(app.Namespace)
	}
	return sets.List(names)
}

// Store feeds the cluster to a view, in process.
func (c Cluster) Store() *cluster.Store {
	store := cluster.NewStore()
	for _, kind := range kinds.Standard() {
		store.SetSynced(kind.Scope(""), nil)
	}
	for _, node := range c.Nodes() {
		put(store, kinds.Nodes.Resource, node, &corev1.Node{})
	}
	for _, app := range c.Apps() {
		app.Put(store)
	}
	return store
}

// Put feeds the app to a view.
func (a App) Put(store *cluster.Store) {
	deployment := a.Deployment()
	set := a.ReplicaSet(deployment)
	for replica := range a.Replicas {
		put(store, kinds.Pods.Resource, a.Pod(set, replica), &corev1.Pod{})
	}
	store.Put(kinds.Deployments.Resource, deployment, time.Time{})
	store.Put(kinds.ReplicaSets.Resource, set, time.Time{})
	store.Put(kinds.Services.Resource, a.Service(), time.Time{})
	store.Put(kinds.EndpointSlices.Resource, a.EndpointSlice(), time.Time{})
}

type message interface {
	runtime.Object
	Marshal() ([]byte, error)
	Unmarshal([]byte) error
}

// put goes through the wire format, so that objects share no strings that those from a server would not.
func put(store *cluster.Store, kind *kinds.Resource, object, decoded message) {
	wire, err := object.Marshal()
	if err == nil {
		err = decoded.Unmarshal(wire)
	}
	if err != nil {
		panic(err)
	}
	store.Put(kind, decoded, time.Time{})
}
