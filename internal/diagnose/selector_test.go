package diagnose_test

import (
	"testing"

	. "github.com/onsi/gomega"
	resourcev1 "k8s.io/api/resource/v1"

	"github.com/whystuck/whystuck/api/v1alpha1"
	"github.com/whystuck/whystuck/internal/cluster/kinds"
)

func TestTheSchedulerIsQuotedForADeviceSelectorOfAnUnknownForm(t *testing.T) {
	unknown := []resourcev1.DeviceSelector{{}}
	for name, change := range map[string]func(*fixture){
		"in the class": func(f *fixture) {
			edit(f, func(class *resourcev1.DeviceClass) { class.Spec.Selectors = unknown })
		},
		"in the request": func(f *fixture) {
			edit(f, func(claim *resourcev1.ResourceClaim) { claim.Spec.Devices.Requests[0].Exactly.Selectors = unknown })
		},
		"in the first of two alternatives": func(f *fixture) {
			edit(f, func(claim *resourcev1.ResourceClaim) {
				request := &claim.Spec.Devices.Requests[0]
				plain := resourcev1.DeviceSubRequest{
					Name: "plain", DeviceClassName: request.Exactly.DeviceClassName,
					AllocationMode: request.Exactly.AllocationMode, Count: request.Exactly.Count,
				}
				choosy := plain
				choosy.Name, choosy.Selectors = "choosy", unknown
				request.Exactly, request.FirstAvailable = nil, []resourcev1.DeviceSubRequest{choosy, plain}
			})
		},
	} {
		t.Run(name, func(t *testing.T) {
			f := load(t, "platform/too-few-devices")
			change(f)
			NewWithT(t).Expect(f.judge(t)).To(ConsistOf(And(
				HaveField("Spec.Reason", v1alpha1.Unexplained),
				HaveField("Status.Summary", MatchRegexp("cannot judge the devices.*cannot allocate all claims")))))
		})
	}
}

func TestDevicesAreNotCalledFitWhereTheirClaimsAreUnread(t *testing.T) {
	g := NewWithT(t)
	files, err := load(t, "platform/too-few-devices").read()
	g.Expect(err).NotTo(HaveOccurred())
	files.Store.Drop(kinds.DeviceClaims.Scope(""))
	g.Expect(judgeAll(t, files.Store, files.AsOf)).To(ConsistOf(And(
		HaveField("Spec.Reason", v1alpha1.Unexplained), HaveField("Status.Summary", ContainSubstring("cannot judge the devices")))))
}
