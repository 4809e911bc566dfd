package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/whystuck/whystuck/test/synthetic"
)

// badDay has every fault begin at one moment, at which the controller starts too. An API server takes longer than the
// grace period to write so many, so they are written beforehand and dated ahead.
func badDay(pods int) step {
	return func(b *bench, ctx context.Context) error {
		began := time.Now()
		b.healthy = synthetic.NewBadDay(pods, began).Healthy
		fmt.Printf("\nThe bad day, with %d pods\n", pods)
		if err := b.fill(ctx, synthetic.Cluster{Pods: pods}.Namespaces(), nil, b.healthy); err != nil {
			return err
		}
		start := time.Now().Add(time.Since(began)*3/2 + settleTime).Truncate(time.Second)
		day := synthetic.NewBadDay(pods, start)
		if err := errors.Join(each(ctx, day.Nodes, b.AddNode), each(ctx, slices.Concat(day.Causes, day.Effects), b.addApp)); err != nil {
			return err
		}
		if time.Now().After(start) {
			return errors.New("the faults were not written in time")
		}
		if err := pause(ctx, time.Until(start)); err != nil {
			return err
		}

		var err error
		for caller, callee := range day.Awaits {
			b.crashes.Store(caller, synthetic.Refused(callee))
		}
		b.flags = append(b.flags, "--patience", b.grace.String())
		if b.controller, err = b.launchController(ctx); err != nil {
			return err
		}
		if err := each(ctx, day.Services, func(ctx context.Context, service *corev1.Service) error { return b.Client.Create(ctx, service) }); err != nil {
			return err
		}
		return b.awaitOutage(ctx, day, start.Add(b.grace))
	}
}

func (b *bench) awaitOutage(ctx context.Context, day synthetic.BadDay, due time.Time) error {
	var names []string
	for _, app := range slices.Concat(day.Causes, day.Effects) {
		names = append(names, app.Name)
	}
	for _, service := range day.Services {
		names = append(names, service.Name)
	}
	if err := pause(ctx, time.Until(due)); err != nil {
		return err
	}
	before := b.controller.cpu()
	sightings, err := b.await(ctx, names)
	if err != nil {
		return err
	}
	var lastCause, last time.Duration
	var effects, early int
	for i, seen := range sightings {
		if last = max(last, seen.at.Sub(due)); !seen.effect {
			lastCause = max(lastCause, seen.at.Sub(due))
			continue
		}
		root := names[i]
		for day.Awaits[root] != "" {
			root = day.Awaits[root]
		}
		if effects++; seen.at.Before(sightings[slices.Index(names, root)].at) {
			early++
		}
	}
	report("End of grace to the last cause", "%.1f s for %d", lastCause.Seconds(), len(names)-effects)
	report("End of grace to the last effect", "%.1f s for %d of %d, %d of them ahead of their root", last.Seconds(), effects, len(day.Effects), early)
	report("Processor time until then", "%.0f%% of a core", 100*float64(b.controller.cpu()-before)/float64(time.Since(due)))
	return b.awaitCalm(ctx)
}

func (b *bench) peak(context.Context) error {
	report("Peak resident memory", "%.0f MiB", b.controller.peak())
	b.controller.kill()
	return nil
}
