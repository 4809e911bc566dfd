package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/kubernetes/scheme"
	"k8s.io/client-go/rest"
	toolscache "k8s.io/client-go/tools/cache"
	"k8s.io/client-go/tools/clientcmd"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/whystuck/whystuck/internal/cluster/kinds"
)

// baselines are the programs that whystuck is compared with. This one plays each of them, in a process of its own.
var baselines = map[string]func(context.Context, *rest.Config) error{
	"bare-list":   bareList,
	"bare-stream": bareStream,
	"plain-cache": func(ctx context.Context, config *rest.Config) error { return syncCache(ctx, config, nil) },
	"stripped-cache": func(ctx context.Context, config *rest.Config) error {
		return syncCache(ctx, config, cache.TransformStripManagedFields())
	},
}

func playBaseline(ctx context.Context, name, kubeconfig string) error {
	config, err := clientcmd.BuildConfigFromFlags("", kubeconfig)
	if err != nil {
		return err
	}
	config.QPS, config.DisableCompression = -1, true
	return baselines[name](ctx, config)
}

func (b *bench) timeBaseline(ctx context.Context, name string) (took time.Duration, peak float64, err error) {
	self, err := os.Executable()
	if err != nil {
		return 0, 0, err
	}
	baseline, err := launch(ctx, self, "--play", name, "--kubeconfig", b.proxy.Kubeconfig)
	if err != nil {
		return 0, 0, err
	}
	if took, peak = baseline.finish(); !baseline.ProcessState.Success() {
		return 0, 0, errors.New(name + " failed")
	}
	return took, peak, nil
}

// others measures each other baseline up to the end of its first list.
func (b *bench) others(ctx context.Context) error {
	if took, _, err := b.timeBaseline(ctx, "bare-stream"); err == nil {
		report("The pods alone, as a bare streaming list", "%.1f s", took.Seconds())
	} else {
		report("The pods alone, as a bare streaming list", "not served; that takes etcd 3.4.31, 3.5.13 or later")
	}
	for _, name := range []string{"plain-cache", "stripped-cache"} {
		took, peak, err := b.timeBaseline(ctx, name)
		if err != nil {
			return err
		}
		report("A controller-runtime "+strings.ReplaceAll(name, "-", " "), "%.0f MiB peak, synced in %.1f s", peak, took.Seconds())
	}
	return nil
}

func (b *bench) stateMetrics(ctx context.Context) error {
	if _, err := exec.LookPath("kube-state-metrics"); err != nil {
		report("kube-state-metrics", "not on the PATH")
		return nil
	}
	address, err := freeAddress()
	if err != nil {
		return err
	}
	host, port, _ := net.SplitHostPort(address)
	exporter, err := launch(ctx, "kube-state-metrics", "--kubeconfig", b.proxy.Kubeconfig, "--host", host, "--port", port, "--telemetry-host", host, "--telemetry-port", "0")
	if err != nil {
		return err
	}
	defer exporter.kill()
	exporter.address = address
	last := b.healthy[len(b.healthy)-1]
	if err := until(ctx, func() bool { return strings.Contains(exporter.metrics(), fmt.Sprintf("pod=%q", last.PodName(0))) }); err != nil {
		return err
	}
	if err := pause(ctx, settleTime); err != nil {
		return err
	}
	exporter.metrics()
	report("kube-state-metrics", "%.0f MiB peak", exporter.peak())
	return nil
}

// bareList decodes every page and keeps nothing, one kind after another.
func bareList(ctx context.Context, config *rest.Config) error {
	c, err := client.New(config, client.Options{})
	if err != nil {
		return err
	}
	for _, resource := range kinds.Standard() {
		kind := resource.GroupVersion().WithKind(resource.Kind + "List")
		for next := ""; ; {
			var page client.ObjectList = &metav1.PartialObjectMetadataList{TypeMeta: metav1.TypeMeta{APIVersion: resource.GroupVersion().String(), Kind: kind.Kind}}
			if typed, err := scheme.Scheme.New(kind); err == nil {
				page, _ = typed.(client.ObjectList)
			}
			if err := c.List(ctx, page, client.Limit(500), client.Continue(next)); err != nil {
				return err
			}
			if next = page.GetContinue(); next == "" {
				break
			}
		}
	}
	return nil
}

// bareStream takes the pods, which are most of the work, from the watch cache.
func bareStream(ctx context.Context, config *rest.Config) error {
	c, err := client.NewWithWatch(config, client.Options{})
	if err != nil {
		return err
	}
	stream, err := c.Watch(ctx, &corev1.PodList{}, &client.ListOptions{Raw: &metav1.ListOptions{
		SendInitialEvents: new(true), ResourceVersionMatch: metav1.ResourceVersionMatchNotOlderThan, AllowWatchBookmarks: true,
	}})
	if err != nil {
		return err
	}
	defer stream.Stop()
	for event := range stream.ResultChan() {
		if event.Type == watch.Bookmark {
			return nil
		}
	}
	return errors.New("the stream ended before its list did")
}

func syncCache(ctx context.Context, config *rest.Config, transform toolscache.TransformFunc) error {
	informers, err := cache.New(config, cache.Options{DefaultTransform: transform})
	if err != nil {
		return err
	}
	for _, resource := range kinds.Standard() {
		var object client.Object = &metav1.PartialObjectMetadata{TypeMeta: metav1.TypeMeta{APIVersion: resource.GroupVersion().String(), Kind: resource.Kind}}
		if typed, err := scheme.Scheme.New(resource.GroupVersionKind); err == nil {
			object, _ = typed.(client.Object)
		}
		if _, err := informers.GetInformer(ctx, object); err != nil {
			return err
		}
	}
	go func() { _ = informers.Start(ctx) }()
	if !informers.WaitForCacheSync(ctx) {
		return errors.New("the cache did not sync")
	}
	return nil
}
