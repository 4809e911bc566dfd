package diagnose_test

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	"github.com/onsi/gomega/format"
	"sigs.k8s.io/yaml"

	"github.com/whystuck/whystuck/api/v1alpha1"
	"github.com/whystuck/whystuck/internal/cluster"
	"github.com/whystuck/whystuck/internal/cluster/kinds"
	"github.com/whystuck/whystuck/internal/diagnose"
	"github.com/whystuck/whystuck/internal/scan"
	"github.com/whystuck/whystuck/internal/source/saved"
)

var update = flag.Bool("update", false, "rewrite the expectations at the top of each fixture")

// recordedWith are the periods that had passed when the fixtures were recorded.
var recordedWith = diagnose.Options{Grace: 10 * time.Second, Patience: time.Minute}

// fixture is one namespace of a real cluster. It begins with a statement of each cause, which -update leaves alone, and
// goes on with every Diagnosis that it must give.
type fixture struct {
	path, want, body string
	t                testing.TB
	statements       []string
	objects          []map[string]any
	// logs are from the file beside it that ends in .log, as `kubectl cluster-info dump` writes them.
	logs string
	// later is added to the time of the recording.
	later time.Duration
}

const statementPrefix = "# expect: "

func init() { format.MaxLength = 1500 }

func load(t testing.TB, name string) *fixture {
	t.Helper()
	f := &fixture{t: t, path: filepath.Join("testdata", name+".yaml")}
	text, err := os.ReadFile(f.path)
	NewWithT(t).Expect(err).NotTo(HaveOccurred())
	logs, _ := os.ReadFile(filepath.Join("testdata", name+".log")) // which most have not
	f.logs = string(logs)
	header, body, _ := strings.Cut(string(text), "---\n")
	for line := range strings.Lines(header) {
		if statement, ok := strings.CutPrefix(line, statementPrefix); ok {
			f.statements = append(f.statements, strings.TrimSpace(statement))
		} else {
			f.want += line
		}
	}
	f.body = body
	for document := range strings.SplitSeq(f.body, "\n---\n") {
		var object map[string]any
		NewWithT(t).Expect(yaml.Unmarshal([]byte(document), &object)).To(Succeed())
		f.objects = append(f.objects, object)
	}
	return f
}

func fixtureNames(t testing.TB) []string {
	t.Helper()
	paths, err := filepath.Glob("testdata/*/*.yaml")
	NewWithT(t).Expect(paths, err).NotTo(BeEmpty())
	for i, path := range paths {
		paths[i] = strings.TrimSuffix(strings.TrimPrefix(filepath.ToSlash(path), "testdata/"), ".yaml")
	}
	return paths
}

// read goes through all that `scan -f` does. A fixture has no object of a kind that its cluster had none of, so it is
// followed by the empty list with which the API server says that.
func (f *fixture) read(options ...cluster.Option) (saved.Cluster, error) {
	input := string(mustJSON(f.objects)) + "\n"
	for _, resource := range kinds.Standard() {
		if resource != kinds.Definitions.Resource {
			input += fmt.Sprintf(`{"apiVersion": %q, "kind": "%sList", "items": []}`+"\n", resource.GroupVersion(), resource.Kind)
		}
	}
	return saved.Read([]string{"-"}, strings.NewReader(input+f.logs), func(int) {}, options...)
}

func (f *fixture) judge(t testing.TB, options ...cluster.Option) []*v1alpha1.Diagnosis {
	t.Helper()
	return diagnosesOf(f.results(t, options...))
}

func (f *fixture) results(t testing.TB, options ...cluster.Option) []diagnose.Result {
	t.Helper()
	files, err := f.read(options...)
	NewWithT(t).Expect(err).NotTo(HaveOccurred())
	request := scan.Request{Options: recordedWith, Now: files.AsOf.Add(f.later)}
	if f.logs != "" {
		request.LogSource, request.ConfigMapSource, request.SecretSource, request.Sampling = files.Log, files.ConfigMap, files.SecretWritten, scan.Thoroughly
	}
	if strings.Contains(f.path, "reported") { // which are written for the default periods
		request.Grace, request.Patience = 30*time.Second, 5*time.Minute
	}
	return resultsFor(t, files.Store, request)
}

func judgeAll(t testing.TB, store *cluster.Store, now time.Time) []*v1alpha1.Diagnosis {
	t.Helper()
	return scanFor(t, store, scan.Request{Options: recordedWith, Now: now})
}

func scanFor(t testing.TB, store *cluster.Store, request scan.Request) []*v1alpha1.Diagnosis {
	t.Helper()
	return diagnosesOf(resultsFor(t, store, request))
}

func resultsFor(t testing.TB, store *cluster.Store, request scan.Request) []diagnose.Result {
	t.Helper()
	report, err := scan.Run(t.Context(), store, request)
	NewWithT(t).Expect(err).NotTo(HaveOccurred())
	NewWithT(t).Expect(report.Unjudged).NotTo(ContainElement(HaveField("Message", ContainSubstring("bug"))))
	return report.Stuck
}

func diagnosesOf(results []diagnose.Result) []*v1alpha1.Diagnosis {
	var diagnoses []*v1alpha1.Diagnosis
	for _, result := range results {
		diagnoses = append(diagnoses, result.Diagnosis)
	}
	return diagnoses
}

// one returns the first object of T's kind that satisfies all conditions. The test ends if there is none.
func one[T any](f *fixture, conditions ...func(*T) bool) *T {
	f.t.Helper()
	for _, object := range f.objects {
		if object["kind"] != reflect.TypeFor[T]().Name() {
			continue
		}
		typed := new(T)
		mustDecode(mustJSON(object), typed)
		if !slices.ContainsFunc(conditions, func(holds func(*T) bool) bool { return !holds(typed) }) {
			return typed
		}
	}
	f.t.Fatalf("%s has no such %s", f.path, reflect.TypeFor[T]().Name())
	return nil
}

// edit changes every object of T's kind. The test fails if that changes nothing, since the test would then prove nothing.
func edit[T any](f *fixture, change func(*T)) {
	kind, changed := reflect.TypeFor[T]().Name(), false
	for i, object := range f.objects {
		if object["kind"] == kind {
			typed := new(T)
			mustDecode(mustJSON(object), typed)
			before := mustJSON(typed)
			change(typed)
			changed = changed || !bytes.Equal(before, mustJSON(typed))
			f.objects[i] = nil
			mustDecode(mustJSON(typed), &f.objects[i])
		}
	}
	if !changed {
		f.t.Helper()
		f.t.Errorf("the edit changes no %s of %s", kind, f.path)
	}
}

// replace changes text in every object.
func (f *fixture) replace(t testing.TB, old, updated string) {
	t.Helper()
	quoted := func(text string) []byte { return bytes.TrimSuffix(mustJSON(text)[1:], []byte(`"`)) }
	all := mustJSON(f.objects)
	NewWithT(t).Expect(bytes.Contains(all, quoted(old))).To(BeTrue(), "%s has no %q", f.path, old)
	f.objects = nil
	mustDecode(bytes.ReplaceAll(all, quoted(old), quoted(updated)), &f.objects)
}

func mustJSON(value any) []byte {
	encoded, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return encoded
}

func mustDecode(encoded []byte, into any) {
	if err := json.Unmarshal(encoded, into); err != nil {
		panic(err)
	}
}

func expectations(diagnoses []*v1alpha1.Diagnosis) string {
	if len(diagnoses) == 0 {
		return "# Nothing is stuck.\n"
	}
	var text strings.Builder
	for _, d := range diagnoses {
		fmt.Fprintf(&text, "# %s %s %s %s\n#   %s\n", d.Status.Severity, d.Spec.Subject, d.Spec.Reason, d.Status.Symptoms, d.Status.Summary)
		if root := d.Status.CausedBy; root != nil {
			fmt.Fprintf(&text, "#   caused by: %s %s\n", root.Subject, root.Reason)
		}
		if culprit := d.Status.Culprit; culprit != nil {
			fmt.Fprintln(&text, strings.TrimSpace("#   blame: "+culprit.Object.String()+" "+culprit.Field))
		}
		for _, fact := range d.Status.Evidence {
			fmt.Fprintf(&text, "#   saw: %s: %s\n", fact.Object, fact.Message)
		}
		for _, fact := range d.Status.Impact {
			fmt.Fprintf(&text, "#   impact: %s: %s\n", fact.Object, fact.Message)
		}
		for _, change := range d.Status.Changes {
			fmt.Fprintf(&text, "#   changed: %s: %q to %q\n", change.Field, change.From, change.To)
		}
		for _, remedy := range d.Status.Remedies {
			fmt.Fprintf(&text, "#   fix: %s\n", remedy.Description)
			if remedy.Command != "" {
				fmt.Fprintf(&text, "#   $ %s\n", remedy.Command)
			}
		}
	}
	return text.String()
}

// statementsOf gives the subject, the reason, the id of the cause and the culprit of each root above Info.
func statementsOf(results []diagnose.Result) []string {
	var statements []string
	for _, result := range results {
		d := result.Diagnosis
		if d.Status.CausedBy != nil || d.Status.Severity == v1alpha1.Info {
			continue
		}
		statement := fmt.Sprintf("%s %s because %s", d.Spec.Subject, d.Spec.Reason, result.CauseID)
		if culprit := d.Status.Culprit; culprit != nil && culprit.Object != d.Spec.Subject {
			statement += " of " + culprit.Object.String()
		}
		statements = append(statements, statement)
	}
	if len(statements) == 0 {
		return []string{"nothing above Info"}
	}
	return statements
}

func TestFixtures(t *testing.T) {
	for _, name := range fixtureNames(t) {
		t.Run(name, func(t *testing.T) {
			g, f := NewWithT(t), load(t, name)
			results := f.results(t)
			diagnoses := diagnosesOf(results)
			g.Expect(statementsOf(results)).To(ConsistOf(f.statements), "its lines that begin with %q", statementPrefix)
			if *update {
				f.want = expectations(diagnoses)
				header := statementPrefix + strings.Join(f.statements, "\n"+statementPrefix) + "\n"
				g.Expect(os.WriteFile(f.path, []byte(header+f.want+"---\n"+f.body), 0o644)).To(Succeed())
			}
			g.Expect(expectations(diagnoses)).To(Equal(f.want))
			g.Expect(f.judge(t, cluster.Untrimmed())).To(Equal(diagnoses), "trimming changed the findings")
		})
	}
}
