package cli_test

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	"k8s.io/cli-runtime/pkg/genericiooptions"

	"github.com/whystuck/whystuck/internal/cli"
)

func tarred(files map[string][]byte) []byte {
	var buffer bytes.Buffer
	writer := tar.NewWriter(&buffer)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		must(0, writer.WriteHeader(&tar.Header{Name: name, Size: int64(len(files[name])), Mode: 0o644}))
		must(writer.Write(files[name]))
	}
	must(0, writer.Close())
	return buffer.Bytes()
}

func inZip(files map[string][]byte) []byte {
	var buffer bytes.Buffer
	writer := zip.NewWriter(&buffer)
	for name, content := range files {
		must(must(writer.Create(name)).Write(content))
	}
	must(0, writer.Close())
	return buffer.Bytes()
}

func scanSaved(t *testing.T, content []byte, arguments ...string) (code int, output string) {
	t.Helper()
	code, stdout, stderr := whystuck(t, bytes.NewReader(content), append([]string{"scan", "-f", "-"}, arguments...)...)
	return code, stdout + stderr
}

func savedAs(objects []object, kinds ...string) []byte {
	var kept []object
	for _, kind := range kinds {
		kept = append(kept, only(objects, kind)...)
	}
	return must(json.Marshal(listOf(kept)))
}

// getAll are the kinds of `kubectl get all`.
var getAll = []string{"Pod", "Service", "Deployment", "ReplicaSet", "StatefulSet", "DaemonSet", "Job", "CronJob"}

func TestAnUndatedDumpIsNoAllClear(t *testing.T) {
	for name, want := range map[string]struct {
		code int
		text string
	}{
		"container/image-tag":          {1, `(?s)ImageNotFound.*taken to have lasted`},
		"scheduling/selector-no-node":  {1, `(?s)nodes cannot be read.*This saves enough: kubectl get`},
		"dependency/config-map-absent": {2, `(?s)Not judged: .*This saves enough: kubectl get.*Cannot tell`},
		"healthy/web":                  {0, `^A failing call would not show in 1 Ready workload .*\nNothing is stuck\. `},
	} {
		code, output := scanSaved(t, savedAs(objectsOf(name), getAll...))
		NewWithT(t).Expect(output).To(MatchRegexp(want.text), name)
		NewWithT(t).Expect(code).To(Equal(want.code), name)
	}
}

func TestADumpThatShowsItsTimeIsJudgedByIt(t *testing.T) {
	g, objects := NewWithT(t), objectsOf("container/image-tag")
	code, output := scanSaved(t, savedAs(objects, append(getAll, "Lease")...), "--grace", "1h")
	g.Expect(code).To(Equal(0), output)

	renewed := only(objects, "Lease")[0]["spec"].(object)["renewTime"].(string)
	node := only(objects, "Node")[0]["status"].(object)
	node["conditions"].([]any)[0].(object)["lastHeartbeatTime"] = renewed
	code, output = scanSaved(t, savedAs(objects, append(getAll, "Node")...), "--grace", "1h")
	g.Expect(code).To(Equal(0), output)
}

func TestATimeInACustomSpecIsNotTheTimeOfSaving(t *testing.T) {
	planned := object{
		"apiVersion": "backups.example.com/v1", "kind": "Window", "spec": object{"startTime": "2099-01-01T00:00:00Z"},
		"metadata": object{"namespace": "image-tag", "name": "next", "uid": "1", "creationTimestamp": "2020-01-01T00:00:00Z"},
		"status":   object{"phase": "Ready"},
	}
	code, output := scanSaved(t, must(json.Marshal(listOf(append(objectsOf("container/image-tag"), planned)))), "--grace", "1h")
	NewWithT(t).Expect(code).To(Equal(0), output)
}

func TestFilesOfOneNamespaceEachSayNothingOfAnother(t *testing.T) {
	bundle := tarred(map[string][]byte{
		"web.json":       savedAs(objectsOf("healthy/web"), getAll...),
		"image-tag.json": savedAs(objectsOf("container/image-tag"), getAll...),
	})
	code, output := scanSaved(t, bundle, "--namespace", "shop")
	NewWithT(t).Expect(output).NotTo(ContainSubstring("Nothing is stuck"))
	NewWithT(t).Expect(code).To(Equal(2), output)
}

func TestAPodWhoseNodeWasNotSavedIsStillJudged(t *testing.T) {
	objects := objectsOf("container/image-tag")
	for _, node := range only(objects, "Node") {
		node["metadata"].(object)["name"] = "another"
	}
	code, output := scanSaved(t, must(json.Marshal(listOf(objects))))
	NewWithT(t).Expect(output).To(ContainSubstring("ImageNotFound"))
	NewWithT(t).Expect(code).To(Equal(1))
}

func TestABadFileInABundleIsNamedAndCostsOnlyItself(t *testing.T) {
	for name, want := range map[string]int{"healthy/web": 2, "container/image-tag": 1} {
		code, output := scanSaved(t, tarred(map[string][]byte{
			"a/broken.yaml":   []byte("a: b: c\n"),
			"b/manifest.yaml": must(os.ReadFile("../../config/samples/zone-typo.yaml")),
			"c/objects.json":  must(json.Marshal(listOf(objectsOf(name)))),
		}))
		NewWithT(t).Expect(output).To(MatchRegexp(`(?s)Passed over .*broken.yaml: .*Passed over .*manifest.yaml: .*is a manifest`))
		NewWithT(t).Expect(code).To(Equal(want), output)
	}
}

func TestAKindIsTakenFromThePathWhereTheFileHasNone(t *testing.T) {
	g, files := NewWithT(t), map[string][]byte{}
	for _, pod := range only(objectsOf("container/image-tag"), "Pod") {
		delete(pod, "kind")
		delete(pod, "apiVersion")
		files[fmt.Sprint("config/pod/image-tag/", pod["metadata"].(object)["name"], ".json")] = must(json.Marshal(pod))
	}
	_, output := scanSaved(t, tarred(files))
	g.Expect(output).To(MatchRegexp(`(?s)ImageNotFound.*Could not read: .*services`))

	files["services/image-tag.json"] = must(json.Marshal(listOf([]object{})))
	_, output = scanSaved(t, tarred(files))
	g.Expect(output).NotTo(MatchRegexp(`Could not read: .*services`))
}

func TestAWorkloadSavedAloneIsJudgedByItsStatus(t *testing.T) {
	g := NewWithT(t)
	code, output := scanSaved(t, savedAs(objectsOf("healthy/web"), "ReplicaSet"))
	g.Expect(code).To(Equal(0), output)
	code, output = scanSaved(t, savedAs(objectsOf("healthy/cron"), "Job"))
	g.Expect(code).To(Equal(0), output)

	failed := objectsOf("batch/job-gave-up")
	delete(only(failed, "Job")[0]["metadata"].(object), "creationTimestamp")
	code, output = scanSaved(t, savedAs(failed, "Job"))
	g.Expect(output).To(ContainSubstring("JobFailed"))
	g.Expect(code).To(Equal(1))
}

func TestAnOldClusterIsNamedAndItsAbsentFieldsAreNotZero(t *testing.T) {
	objects := objectsOf("healthy/on-delete")
	for _, set := range only(objects, "StatefulSet") {
		delete(set["status"].(object), "availableReplicas")
	}
	only(objects, "Node")[0]["status"].(object)["nodeInfo"] = object{"kubeletVersion": "v1.21.1+9807387"}
	code, output := scanSaved(t, must(json.Marshal(listOf(objects))), "--patience", "0s")
	NewWithT(t).Expect(output).To(ContainSubstring("not supported: it runs Kubernetes 1.21.1"))
	NewWithT(t).Expect(code).To(Equal(0), output)
}

func TestAPlatformsIdleServiceIsNoAlarm(t *testing.T) {
	whole := must(json.Marshal(listOf(objectsOf("service/service-selector-typo"))))
	code, output := scanSaved(t, bytes.ReplaceAll(whole, []byte("service-selector-typo"), []byte("openshift-machine-api")), "--patience", "0s")
	NewWithT(t).Expect(output).To(MatchRegexp(`^Info .* SelectorMismatch`))
	NewWithT(t).Expect(code).To(Equal(0))
}

// endless repeats a text for ever.
type endless struct {
	text string
	at   int
}

func (e *endless) Read(buffer []byte) (int, error) {
	for i := range buffer {
		buffer[i], e.at = e.text[e.at], (e.at+1)%len(e.text)
	}
	return len(buffer), nil
}

func TestInputWithoutEndIsRefused(t *testing.T) {
	from := func(start, repeated string) io.Reader {
		return io.MultiReader(strings.NewReader(start), &endless{text: repeated})
	}
	for limit, input := range map[string]io.Reader{
		"without a whole object": from("", " "),
		"no Kubernetes objects":  from(`{"items": [`, "{},"),
		"200,000 values":         from("", "---\n"),
		"600,000 values":         strings.NewReader("a: [" + strings.Repeat("1,", 1<<20) + "]"),
		"250 times its size":     bytes.NewReader(zipped(bytes.Repeat([]byte(" "), 9<<20))),
		"aliases expand":         strings.NewReader("a: &a " + strings.Repeat("x", 1<<16) + "\nb: &b [" + strings.Repeat("*a,", 30) + "]\nc: [" + strings.Repeat("*b,", 30) + "]"),
		"nested deeper":          strings.NewReader(strings.Repeat(`{"kind": "List", "items": [`, 4900) + strings.Repeat("]}", 4900)),
	} {
		code, _, stderr := whystuck(t, input, "scan", "-f", "-")
		NewWithT(t).Expect(stderr).To(ContainSubstring(limit))
		NewWithT(t).Expect(code).To(Equal(2))
	}
}

func TestALogThatPacksTightlyIsNotRefused(t *testing.T) {
	code, output := scanSaved(t, zipped(tarred(map[string][]byte{
		"all.json":                  must(json.Marshal(listOf(objectsOf("healthy/web")))),
		"pods/logs/shop/db/app.log": bytes.Repeat([]byte("retrying\n"), 2<<20),
	})))
	NewWithT(t).Expect(code).To(Equal(0), output)
}

func TestASignalEndsARead(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	silent, writer := io.Pipe()
	defer writer.Close()
	go func() {
		must(writer.Write([]byte("{")))
		interrupt()
	}()
	var stderr bytes.Buffer
	code := cli.Main(ctx, strings.Fields("whystuck scan -f -"), genericiooptions.IOStreams{In: silent, Out: io.Discard, ErrOut: &stderr})
	NewWithT(t).Expect(stderr.String()).To(Equal("whystuck: interrupted\n"))
	NewWithT(t).Expect(code).To(Equal(2))
}
