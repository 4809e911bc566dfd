package live

import (
	"context"
	"io"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/whystuck/whystuck/internal/logparse"
	"github.com/whystuck/whystuck/internal/observe"
)

// maxLogBytes bounds one answer. The kubelet cuts the end off, so this allows for some very long lines.
const maxLogBytes = 8 << 20

// Log is an observe.Source.
func (a *API) Log(ctx context.Context, request observe.LogRequest) (string, observe.Problem) {
	tail := logparse.Tail{Lines: request.Lines()}
	options := &corev1.PodLogOptions{
		Container: request.Container, Previous: request.Previous, Timestamps: request.Serving,
		TailLines: new(int64(tail.Lines)), LimitBytes: new(int64(maxLogBytes)),
	}
	if request.Since != 0 {
		options.SinceTime = new(metav1.Unix(request.Since, 0))
	}
	stream, err := a.core.Pods(request.Namespace).GetLogs(request.Pod, options).Stream(ctx)
	if err == nil {
		defer stream.Close()
		_, err = io.Copy(&tail, io.LimitReader(stream, maxLogBytes))
	}
	switch {
	case err == nil:
		return tail.String(), ""
	case apierrors.IsForbidden(err):
		return "", observe.Denied
	case apierrors.IsNotFound(err) || apierrors.IsBadRequest(err):
		return "", observe.Gone
	default:
		return "", observe.NodeSilent
	}
}
