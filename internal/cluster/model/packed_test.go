package model_test

import (
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/whystuck/whystuck/internal/cluster/model"
)

func cpu(amount string) corev1.ResourceList {
	return corev1.ResourceList{corev1.ResourceCPU: resource.MustParse(amount)}
}

func specWith(password string) corev1.PodSpec {
	container := func(name string) []corev1.Container {
		return []corev1.Container{{
			Name: name, Image: "shop:1", Env: []corev1.EnvVar{{Name: "DB_PASSWORD", Value: password}},
			Resources: corev1.ResourceRequirements{Requests: cpu("100m")},
		}}
	}
	return corev1.PodSpec{InitContainers: container("migrate"), Containers: container("app")}
}

func workloadOf(spec corev1.PodSpec) *model.Workload {
	workload := (&model.Workload{}).WithTemplate(&metav1.ObjectMeta{}, &corev1.PodTemplateSpec{Spec: spec}, 0)
	workload.Seal(false)
	return workload
}

// A Diagnosis that an earlier version stored has these, and would seem to be about another revision.
func TestDigestsOfTemplatesNeverChange(t *testing.T) {
	withoutTemplate := (&model.Workload{}).WithTemplate(&metav1.ObjectMeta{}, nil, 0)
	withoutTemplate.Seal(false)
	NewWithT(t).Expect([]string{
		workloadOf(specWith("hunter2")).TemplateDigest(), model.NewPod(&corev1.Pod{Spec: specWith("hunter2")}).Template.Digest(), withoutTemplate.TemplateDigest(),
	}).To(Equal([]string{"3dce", "cdce", "e3b0"}))
}

func TestASharedContainerIsRedactedForAllAndToldFromOthers(t *testing.T) {
	g := NewWithT(t)
	first, second := workloadOf(specWith("hunter2")), workloadOf(specWith("hunter2"))
	pod := model.NewPod(&corev1.Pod{Spec: specWith("hunter2")})
	g.Expect(second.PodTemplate().Spec).To(Equal(*pod.Spec()))
	g.Expect(pod.Spec().String()).To(And(ContainSubstring("DB_PASSWORD"), Not(ContainSubstring("hunter2"))))
	g.Expect(first.SameTemplate(second)).To(BeTrue())
	g.Expect(first.TemplateHash()).To(Equal(second.TemplateHash()))

	changed := specWith("hunter2")
	changed.Containers[0].Env[0].Value = "hunter3"
	other := workloadOf(changed)
	g.Expect(first.SameTemplate(other)).To(BeFalse())
	g.Expect(first.TemplateHash()).NotTo(Equal(other.TemplateHash()))
}

func TestAnInitContainerIsToldFromTheSameAmongTheOthers(t *testing.T) {
	g, moved := NewWithT(t), specWith("hunter2")
	moved.InitContainers, moved.Containers = nil, append(moved.InitContainers, moved.Containers...)
	before, after := workloadOf(specWith("hunter2")), workloadOf(moved)
	g.Expect(before.SameTemplate(after)).To(BeFalse())
	g.Expect(before.PodTemplate().Spec.InitContainers).To(ConsistOf(HaveField("Name", "migrate")))
	g.Expect(after.PodTemplate().Spec.InitContainers).To(BeEmpty())
}

func TestAResizedPodTakesWhatItsNodeHasGivenIt(t *testing.T) {
	infeasible := []corev1.PodCondition{{Type: corev1.PodResizePending, Status: corev1.ConditionTrue, Reason: corev1.PodReasonInfeasible}}
	for name, c := range map[string]struct {
		status     corev1.ContainerStatus
		conditions []corev1.PodCondition
		want       int64
	}{
		"as its spec says":  {corev1.ContainerStatus{AllocatedResources: cpu("0.1")}, nil, 100},
		"still allocated":   {corev1.ContainerStatus{AllocatedResources: cpu("2")}, nil, 2000},
		"still in force":    {corev1.ContainerStatus{Resources: &corev1.ResourceRequirements{Requests: cpu("3")}}, nil, 3000},
		"more does not fit": {corev1.ContainerStatus{AllocatedResources: cpu("50m")}, infeasible, 50},
	} {
		spec := specWith("")
		spec.InitContainers, c.status.Name = nil, "app"
		pod := model.NewPod(&corev1.Pod{Spec: spec, Status: corev1.PodStatus{Conditions: c.conditions, ContainerStatuses: []corev1.ContainerStatus{c.status}}})
		NewWithT(t).Expect(pod.Template.Requests).To(ContainElement(model.Request{Name: corev1.ResourceCPU, Amount: c.want}), name)
	}
}
