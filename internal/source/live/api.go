// Package live fills a Store from an API server, once or continuously.
//
// Only optional kinds depend on discovery, so a broken aggregated API cannot stop it.
package live

import (
	"bytes"
	"context"
	"fmt"
	"net/http"
	"time"

	"golang.org/x/sync/semaphore"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/serializer"
	utilnet "k8s.io/apimachinery/pkg/util/net"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/dynamic"
	authorizationclient "k8s.io/client-go/kubernetes/typed/authorization/v1"
	coreclient "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/cache"
	"k8s.io/client-go/util/retry"
	"sigs.k8s.io/controller-runtime/pkg/client/apiutil"

	"github.com/whystuck/whystuck/internal/cluster/kinds"
	"github.com/whystuck/whystuck/internal/cluster/model"
)

// reachTimeout is how long the first request may take before the server counts as unreachable.
const reachTimeout = 10 * time.Second

var codecs = serializer.NewCodecFactory(kinds.Scheme)

// API reads any kind from one API server.
type API struct {
	config    *rest.Config
	http      *http.Client
	dynamic   dynamic.Interface
	metadata  metadata.Interface
	discovery *discovery.DiscoveryClient
	core      coreclient.CoreV1Interface
	rights    authorizationclient.AuthorizationV1Interface

	podLane, otherLane *semaphore.Weighted
}

// Connect checks that the server answers.
func Connect(ctx context.Context, config *rest.Config) (*API, error) {
	config = rest.CopyConfig(config)
	config.QPS = -1 // reads are few, and the server has its own fairness
	config.WarningHandlerWithContext = rest.NoWarnings{}
	httpClient, err := rest.HTTPClientFor(config)
	if err != nil {
		return nil, fmt.Errorf("the kubeconfig's credentials cannot be used: %w", err)
	}
	api := &API{config: config, http: httpClient, podLane: semaphore.NewWeighted(1), otherLane: semaphore.NewWeighted(1)}
	if api.core, err = coreclient.NewForConfigAndClient(config, httpClient); err != nil {
		return nil, err
	}
	if api.rights, err = authorizationclient.NewForConfigAndClient(config, httpClient); err != nil {
		return nil, err
	}
	if api.dynamic, err = dynamic.NewForConfigAndClient(config, httpClient); err != nil {
		return nil, err
	}
	if api.metadata, err = metadata.NewForConfigAndClient(config, httpClient); err != nil {
		return nil, err
	}
	if api.discovery, err = discovery.NewDiscoveryClientForConfigAndClient(config, httpClient); err != nil {
		return nil, err
	}
	if config.ExecProvider == nil { // a credential plugin may be waiting for a person to log in
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, reachTimeout)
		defer cancel()
	}
	if err := api.discovery.RESTClient().Get().AbsPath("/version").Do(ctx).Error(); err != nil {
		return nil, fmt.Errorf("cannot use the API server at %s; check the kubeconfig, its credentials and the network: %w", config.Host, err)
	}
	return api, nil
}

// source lists and watches one kind in one namespace, or in all for "". Its lists must not overlap.
func (a *API) source(resource *kinds.Resource, namespace string) (*cache.ListWatch, error) {
	gvr := resource.GroupVersion().WithResource(resource.Plural)
	switch resource.Form {
	case kinds.Unstructured:
		return listWatch(a.dynamic.Resource(gvr).Namespace(namespace)), nil
	case kinds.MetadataOnly:
		return listWatch(a.metadata.Resource(gvr).Namespace(namespace)), nil
	default:
		client, err := apiutil.RESTClientForGVK(resource.GroupVersionKind, false, false, a.config, codecs, a.http)
		if err != nil {
			return nil, err
		}
		narrow := func(options *metav1.ListOptions) {
			if resource.Fields != nil {
				options.FieldSelector = resource.Fields.String()
			}
		}
		var page bytes.Buffer
		return &cache.ListWatch{
			ListWithContextFunc: func(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
				narrow(&options)
				return readPage(ctx, client.Get().Namespace(namespace).Resource(resource.Plural).VersionedParams(&options, metav1.ParameterCodec), &page)
			},
			WatchFuncWithContext: cache.NewFilteredListWatchFromClient(client, resource.Plural, namespace, narrow).WatchWithContext,
		}, nil
	}
}

// readPage is Do for a buffer that is used again. To grow a new one for each page is a quarter of a list's garbage.
func readPage(ctx context.Context, request *rest.Request, page *bytes.Buffer) (runtime.Object, error) {
	if err := retry.OnError(retry.DefaultBackoff, isBrokenConnection, func() error {
		body, err := request.Stream(ctx)
		if err != nil {
			return err
		}
		defer body.Close()
		page.Reset()
		_, err = page.ReadFrom(body)
		return err
	}); err != nil {
		return nil, err
	}
	return runtime.Decode(codecs.UniversalDeserializer(), page.Bytes())
}

func isBrokenConnection(err error) bool {
	return utilnet.IsConnectionReset(err) || utilnet.IsProbableEOF(err) || utilnet.IsHTTP2ConnectionLost(err)
}

type lister[List runtime.Object] interface {
	List(context.Context, metav1.ListOptions) (List, error)
	Watch(context.Context, metav1.ListOptions) (watch.Interface, error)
}

func listWatch[List runtime.Object](client lister[List]) *cache.ListWatch {
	return &cache.ListWatch{
		ListWithContextFunc: func(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
			return client.List(ctx, options)
		},
		WatchFuncWithContext: client.Watch,
	}
}

// target is one kind in one namespace, or in all for "".
type target struct {
	resource  *kinds.Resource
	namespace string
}

func (t target) scope() model.Scope { return t.resource.Scope(t.namespace) }

// targets spreads kinds over namespaces. No namespaces means all.
func targets(resources []*kinds.Resource, namespaces []string) []target {
	var all []target
	for _, resource := range resources {
		switch {
		case resource.OnlyIn != "":
			all = append(all, target{resource, resource.OnlyIn})
		case !resource.Namespaced || len(namespaces) == 0:
			all = append(all, target{resource, ""})
		default:
			for _, namespace := range namespaces {
				all = append(all, target{resource, namespace})
			}
		}
	}
	return all
}
