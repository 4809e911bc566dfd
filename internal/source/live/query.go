package live

import (
	"context"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	coreclient "k8s.io/client-go/kubernetes/typed/core/v1"

	"github.com/whystuck/whystuck/internal/cluster"
)

const maxLog = 16 << 10

// LastLog returns the end of a container's log. The controller never calls it, and has no right to.
func (a *API) LastLog(ctx context.Context, pod *cluster.Pod, container string, previous bool, lines int64) (string, error) {
	ctx, cancel := context.WithTimeout(ctx, reachTimeout)
	defer cancel()
	core, err := coreclient.NewForConfigAndClient(a.config, a.http)
	if err != nil {
		return "", err
	}
	options := &corev1.PodLogOptions{Container: container, Previous: previous, TailLines: &lines, LimitBytes: new(int64(maxLog))}
	result := core.Pods(pod.Namespace).GetLogs(pod.Name, options).Do(ctx)
	log, _ := result.Raw()
	return string(log), result.Error()
}

// Names lists the names of a kind, for shell completion.
func (a *API) Names(ctx context.Context, resource *cluster.Resource, namespace string) ([]string, error) {
	list, err := a.metadata.Resource(resource.GroupVersion().WithResource(resource.Plural)).Namespace(resource.Scope(namespace).Namespace).List(ctx, metav1.ListOptions{})
	if err != nil {
		return nil, err
	}
	var names []string
	for _, item := range list.Items {
		names = append(names, item.Name)
	}
	return names, nil
}
