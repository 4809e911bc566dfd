package container

import (
	"slices"
	"strings"

	"github.com/whystuck/whystuck/api/v1alpha1"
	"github.com/whystuck/whystuck/internal/cluster"
	"github.com/whystuck/whystuck/internal/diagnose/check"
	"github.com/whystuck/whystuck/internal/diagnose/kubectl"
)

// Init explains an init container that runs and does not finish.
func Init(c *check.Case, container check.Container) *check.Finding {
	running := container.Status.State.Running
	if running == nil || !container.RunsOnce() {
		return nil
	}
	finding := c.Find(v1alpha1.InitContainerStuck, c.AfterPatience(running.StartedAt.Time),
		"Init container %s runs without finishing, so the pod's other containers cannot start", container.Name).
		Shows(v1alpha1.NotStarting).BlameSpec(container.Field("")).
		Saw(container.PodRef(), "waits for %s, which has not exited", container).
		Run(kubectl.On("logs", container.PodRef(), "--container="+container.Name, "--tail=50"), "Read its log for what it is waiting for.").
		Amend(nil, "If it is meant to keep running, make it a sidecar with restartPolicy: Always.")

	// Its command is withheld, so its name is the only hint of what it waits for.
	for _, service := range cluster.Services.In(c.View, c.Namespace) {
		serves := slices.ContainsFunc(c.View.SlicesOf(c.Namespace, service.Name), func(s *cluster.EndpointSlice) bool { return len(s.Ready) > 0 })
		if strings.HasSuffix(container.Name, "-"+service.Name) && len(service.Spec.Selector) > 0 && !serves {
			finding.Saw(cluster.RefTo(service), "has no ready endpoints, and by its name may be what %s waits for", container.Name)
		}
	}
	return finding
}
