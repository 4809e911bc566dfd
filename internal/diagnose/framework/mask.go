package framework

import (
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/whystuck/whystuck/internal/cluster/kinds"
	"github.com/whystuck/whystuck/internal/cluster/model"
	"github.com/whystuck/whystuck/internal/secret"
	"github.com/whystuck/whystuck/internal/text"
)

// maxMasked bounds the different pods and revisions whose values are looked for. They differ in little.
const maxMasked = 32

// Mask replaces whatever a text repeats from the subject's env, args, commands and annotations.
func (c *Context) Mask(text string) string { return c.Secrets().Apply(text) }

// Secrets returns the Mask of those values.
func (c *Context) Secrets() *secret.Mask {
	if c.mask == nil {
		c.mask = c.newMask()
	}
	return c.mask
}

// Quoted is text.Quote of a masked message.
func (c *Context) Quoted(message string) string { return text.Quote(c.Mask(message)) }

func (c *Context) newMask() *secret.Mask {
	public := []string{c.Subject.Name}
	var specs []*corev1.PodSpec
	seen := sets.New[*model.Template]()
	for _, pod := range c.Pods {
		if seen.Has(pod.Template) || (pod.Ready() && !pod.Restarted() && len(seen) >= maxMasked) {
			continue
		}
		seen.Insert(pod.Template)
		specs = append(specs, pod.Spec())
		for container := range model.ContainersOf(pod.Spec()) {
			public = append(public, container.Name)
		}
	}
	mask := c.View.NewMask(c.Namespace, public...)
	for _, spec := range specs {
		model.MaskValuesOf(mask, spec)
	}
	workloads := c.Workloads[:min(len(c.Workloads), maxMasked)]
	if c.Workload != nil {
		workloads = append([]*model.Workload{c.Workload}, workloads...)
	}
	model.MaskValuesOfWorkloads(mask, workloads...)
	if kinds.IsCustom(model.KeyFor(c.Subject).GroupKind) && c.Namespace != "" {
		mask.AddCredentialsOf(c.View.MaskOfNamespace(c.Namespace)) // an operator's message may repeat what any workload was given
	}
	return mask
}
