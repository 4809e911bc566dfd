package controllers

import (
	"context"
	"sync"

	"github.com/go-logr/logr"

	"github.com/whystuck/whystuck/internal/observe"
)

// reportingDenial says once that logs are denied. Each Diagnosis that wanted one says so for itself.
func reportingDenial(source observe.Source, log logr.Logger) observe.Source {
	var once sync.Once
	return func(ctx context.Context, request observe.LogRequest) (string, observe.Problem) {
		text, problem := source(ctx, request)
		if problem == observe.Denied {
			once.Do(func() {
				log.Info("Logs are denied, so crashes and failing calls are judged without them; grant get on pods/log, or give --read-logs=false", "namespace", request.Namespace)
			})
		}
		return text, problem
	}
}
