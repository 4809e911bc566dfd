package nodefit

import (
	"context"
	"errors"
	"slices"
	"sync"

	corev1 "k8s.io/api/core/v1"
	resourcev1 "k8s.io/api/resource/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/component-helpers/scheduling/corev1/nodeaffinity"
	"k8s.io/dynamic-resource-allocation/cel"
	"k8s.io/dynamic-resource-allocation/structured"
	"k8s.io/utils/ptr"

	"github.com/whystuck/whystuck/internal/cluster"
	"github.com/whystuck/whystuck/internal/cluster/kinds"
)

// maxAllocationSteps bounds the search on one node, which can take exponential time. The scheduler has a timeout for it.
const maxAllocationSteps = 20_000

var (
	// A field of a feature that the cluster has turned off is never stored, so it does no harm to know them all.
	deviceFeatures = structured.Features{
		AdminAccess: true, ConsumableCapacity: true, DeviceBindingAndStatus: true, DeviceTaints: true,
		FractionalCapacityRange: true, PartitionableDevices: true, PrioritizedList: true,
	}
	// expressions is made on first use, since most clusters have no devices.
	expressions = sync.OnceValue(func() *cel.Cache { return cel.NewCache(64, cel.Features{EnableConsumableCapacity: true}) })
)

// DeviceClaim is one of a pod's claims.
type DeviceClaim struct {
	*resourcev1.ResourceClaim
	// Source is the object that a person wrote, as in "ResourceClaimTemplate gpu".
	Source string
}

// SourceOfClaim names the claim or the template behind one entry of a pod's resourceClaims.
func SourceOfClaim(wanted corev1.PodResourceClaim) string {
	if wanted.ResourceClaimName != nil {
		return "ResourceClaim " + *wanted.ResourceClaimName
	}
	return "ResourceClaimTemplate " + ptr.Deref(wanted.ResourceClaimTemplateName, "")
}

// DeviceRequestsOf returns a claim's requests. Of alternatives it takes the last, which asks for the least.
func DeviceRequestsOf(claim *resourcev1.ResourceClaim) []resourcev1.DeviceSubRequest {
	var requests []resourcev1.DeviceSubRequest
	for _, request := range claim.Spec.Devices.Requests {
		if exact := request.Exactly; exact != nil {
			requests = append(requests, resourcev1.DeviceSubRequest{
				Name: request.Name, DeviceClassName: exact.DeviceClassName, Selectors: exact.Selectors,
				AllocationMode: exact.AllocationMode, Count: exact.Count, Tolerations: exact.Tolerations, Capacity: exact.Capacity,
			})
		} else if len(request.FirstAvailable) > 0 {
			requests = append(requests, request.FirstAvailable[len(request.FirstAvailable)-1])
		}
	}
	return requests
}

// DeviceClaims returns those of the pod's claims that exist.
func (m *Model) DeviceClaims() []DeviceClaim {
	var claims []DeviceClaim
	for _, wanted := range m.Spec.ResourceClaims {
		if claim := m.view.DeviceClaimOf(m.Pod, wanted); claim != nil {
			claims = append(claims, DeviceClaim{claim, SourceOfClaim(wanted)})
		}
	}
	return claims
}

// Serves reports whether a claim that has its devices can be used from a node.
func (c DeviceClaim) Serves(node *corev1.Node) bool {
	if c.Status.Allocation == nil || c.Status.Allocation.NodeSelector == nil {
		return true
	}
	matches, _ := nodeaffinity.NewLazyErrorNodeSelector(c.Status.Allocation.NodeSelector).Match(node)
	return matches
}

// AllocatorFault is an error of the allocator on one node, for which the scheduler gives up on the pod altogether.
type AllocatorFault struct {
	Node Node
	Err  error
}

// markDevices asks the scheduler's own allocator about each node. It comes after the other constraints, as it does
// in the scheduler, which never meets a fault on a node that those have ruled out.
func (m *Model) markDevices() (judged bool) {
	claims := m.DeviceClaims()
	if len(claims) == 0 {
		return len(m.Spec.ResourceClaims) == 0 // claims that cannot be seen may be what keeps the pod off
	}
	if !m.view.HasSynced(kinds.DeviceSlices.Scope("")) || !m.view.HasSynced(kinds.DeviceClasses.Scope("")) {
		return false
	}
	var pending []*resourcev1.ResourceClaim
	for _, claim := range claims {
		if slices.ContainsFunc(claim.Spec.Devices.Requests, m.newerThanAllocator) {
			return false
		}
		if claim.Status.Allocation == nil {
			pending = append(pending, claim.ResourceClaim)
		}
	}
	allocator, err := structured.NewAllocator(context.Background(), deviceFeatures, m.allocated(), classLister{m.view}, kinds.DeviceSlices.In(m.view, ""), expressions())
	if err != nil {
		return false
	}
	for i, node := range m.Nodes {
		fails := slices.ContainsFunc(claims, func(claim DeviceClaim) bool { return !claim.Serves(node.Node) })
		if !fails && len(pending) > 0 {
			steps := &stepBudget{Context: context.Background(), left: maxAllocationSteps}
			results, err := allocator.Allocate(steps, node.Node, pending)
			fails = len(results) == 0 && steps.left >= 0
			fatal := fails && err != nil && !errors.Is(err, structured.ErrFailedAllocationOnNode)
			if fatal && node.Fails == 0 && m.AllocatorFault == nil {
				m.AllocatorFault = &AllocatorFault{node, err}
			}
		}
		m.Nodes[i].Fails |= when(fails, Devices)
	}
	if m.AllocatorFault != nil {
		for i := range m.Nodes {
			m.Nodes[i].Fails |= Devices
		}
	}
	return true
}

// newerThanAllocator reports a form of request or of selector that a later release added, and that decodes as empty.
// The allocator would panic on such a selector.
func (m *Model) newerThanAllocator(request resourcev1.DeviceRequest) bool {
	unknown := func(className string, selectors []resourcev1.DeviceSelector) bool {
		if class := kinds.DeviceClasses.Get(m.view, "", className); class != nil {
			selectors = slices.Concat(class.Spec.Selectors, selectors)
		}
		return slices.ContainsFunc(selectors, func(selector resourcev1.DeviceSelector) bool { return selector.CEL == nil })
	}
	if exact := request.Exactly; exact != nil {
		return unknown(exact.DeviceClassName, exact.Selectors)
	}
	return len(request.FirstAvailable) == 0 || slices.ContainsFunc(request.FirstAvailable, func(choice resourcev1.DeviceSubRequest) bool {
		return unknown(choice.DeviceClassName, choice.Selectors)
	})
}

// holders returns the claims that have devices and would keep them.
func (m *Model) holders() []*resourcev1.ResourceClaim {
	return slices.DeleteFunc(kinds.DeviceClaims.In(m.view, ""), func(claim *resourcev1.ResourceClaim) bool {
		released := len(claim.Status.ReservedFor) > 0 && !slices.ContainsFunc(claim.Status.ReservedFor, func(user resourcev1.ResourceClaimConsumerReference) bool {
			return !m.gone.Has(kinds.Pods.Get(m.view, claim.Namespace, user.Name))
		})
		return claim.Status.Allocation == nil || released
	})
}

func (m *Model) allocated() structured.AllocatedState {
	state := structured.AllocatedState{
		AllocatedDevices: sets.New[structured.DeviceID](), AllocatedSharedDeviceIDs: sets.New[structured.SharedDeviceID](),
		AggregatedCapacity: structured.NewConsumedCapacityCollection(),
	}
	for _, claim := range m.holders() {
		for _, result := range claim.Status.Allocation.Devices.Results {
			switch id := structured.MakeDeviceID(result.Driver, result.Pool, result.Device); {
			case ptr.Deref(result.AdminAccess, false):
			case result.ShareID == nil:
				state.AllocatedDevices.Insert(id)
			default:
				state.AllocatedSharedDeviceIDs.Insert(structured.MakeSharedDeviceID(id, result.ShareID))
				state.AggregatedCapacity.Insert(structured.NewDeviceConsumedCapacity(id, result.ConsumedCapacity))
			}
		}
	}
	return state
}

type classLister struct{ view *cluster.View }

func (l classLister) List() ([]*resourcev1.DeviceClass, error) {
	return kinds.DeviceClasses.In(l.view, ""), nil
}

func (l classLister) Get(name string) (*resourcev1.DeviceClass, error) {
	if class := kinds.DeviceClasses.Get(l.view, "", name); class != nil {
		return class, nil
	}
	return nil, apierrors.NewNotFound(kinds.DeviceClasses.GroupResource(), name)
}

// stepBudget is a context that ends by work done, so that judgement needs no clock. The allocator asks at every step.
type stepBudget struct {
	context.Context
	left int
}

func (b *stepBudget) Err() error {
	if b.left--; b.left < 0 {
		return context.DeadlineExceeded
	}
	return nil
}
