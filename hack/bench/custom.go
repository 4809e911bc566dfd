package main

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

const (
	reportsPerKind = 100
	scannerGroup   = "scanner.example.com"
)

// customKinds measures what CRDs add, with a hundred reports of a scanner for each. The controller may read them all.
func customKinds(count int) step {
	return func(b *bench, ctx context.Context) error {
		scanBefore, peakBefore, err := b.costs(ctx)
		if err != nil {
			return err
		}
		var definitions, reports []client.Object
		for i := range count - 1 {
			definitions = append(definitions, definition(fmt.Sprintf("group%d.example.com", i/10), fmt.Sprint("Kind", i), "status"))
		}
		definitions = append(definitions, definition(scannerGroup, "Report", "report"))
		for i := range count * reportsPerKind {
			reports = append(reports, scannerReport(b.healthy[i%len(b.healthy)].Namespace, i))
		}
		create := func(ctx context.Context, object client.Object) error { return b.Client.Create(ctx, object) }
		served := func() bool { // a busy API server takes its time over so many definitions
			_, err := b.Client.IsObjectNamespaced(reports[0])
			return err == nil
		}
		if err := each(ctx, definitions, create); err != nil {
			return err
		}
		if err := errors.Join(until(ctx, served), pause(ctx, settleTime), each(ctx, reports, create)); err != nil {
			return err
		}
		scan, peak, err := b.costs(ctx)
		report(fmt.Sprintf("With %d CRDs and %d reports", count, len(reports)), "the controller peaks %.0f MiB higher, and scan -A takes %.1f s longer", peak-peakBefore, (scan - scanBefore).Seconds())
		return err
	}
}

func (b *bench) costs(ctx context.Context) (scan time.Duration, peak float64, err error) {
	if scan, err = b.timeScan(ctx, 1, "--all-namespaces", "--grace", "0s"); err != nil {
		return 0, 0, err
	}
	controller, err := b.launchController(ctx)
	if err != nil {
		return 0, 0, err
	}
	defer controller.kill()
	err = errors.Join(until(ctx, func() bool { return strings.Contains(controller.metrics(), "whystuck_publishing 1") }), pause(ctx, settleTime))
	return scan, controller.peak(), err
}

// definition has a schema of about 20 KB, and one more field beside its spec.
func definition(group, kind, field string) client.Object {
	type properties = map[string]apiextensionsv1.JSONSchemaProps
	spec, plural := properties{}, strings.ToLower(kind)+"s"
	for i := range 80 {
		spec[fmt.Sprint("setting", i)] = apiextensionsv1.JSONSchemaProps{Type: "string", Description: strings.Repeat("What this setting does. ", 10)}
	}
	version := apiextensionsv1.CustomResourceDefinitionVersion{Name: "v1", Served: true, Storage: true, Schema: &apiextensionsv1.CustomResourceValidation{
		OpenAPIV3Schema: &apiextensionsv1.JSONSchemaProps{Type: "object", Properties: properties{
			"spec": {Type: "object", Properties: spec}, field: {Type: "object", XPreserveUnknownFields: new(true)},
		}},
	}}
	if field == "status" {
		version.Subresources = &apiextensionsv1.CustomResourceSubresources{Status: &apiextensionsv1.CustomResourceSubresourceStatus{}}
	}
	fields, _ := runtime.DefaultUnstructuredConverter.ToUnstructured(&apiextensionsv1.CustomResourceDefinition{ // which cannot fail
		TypeMeta:   metav1.TypeMeta{APIVersion: "apiextensions.k8s.io/v1", Kind: "CustomResourceDefinition"},
		ObjectMeta: metav1.ObjectMeta{Name: plural + "." + group},
		Spec: apiextensionsv1.CustomResourceDefinitionSpec{
			Group: group, Scope: apiextensionsv1.NamespaceScoped, Names: apiextensionsv1.CustomResourceDefinitionNames{Kind: kind, Plural: plural},
			Versions: []apiextensionsv1.CustomResourceDefinitionVersion{version},
		},
	})
	return &unstructured.Unstructured{Object: fields}
}

func scannerReport(namespace string, n int) client.Object {
	return &unstructured.Unstructured{Object: map[string]any{
		"apiVersion": scannerGroup + "/v1", "kind": "Report", "metadata": map[string]any{"namespace": namespace, "name": fmt.Sprint("report-", n)},
		"report": map[string]any{"critical": int64(0), "packages": strings.Repeat("libexample 1.2.3, ", 100)},
	}}
}
