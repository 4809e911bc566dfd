package mcpserver

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"testing"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"
	. "github.com/onsi/gomega"

	"github.com/whystuck/whystuck/api/v1alpha1"
	"github.com/whystuck/whystuck/internal/diagnose"
	"github.com/whystuck/whystuck/internal/observe"
	"github.com/whystuck/whystuck/internal/scan"
	"github.com/whystuck/whystuck/internal/source/saved"
)

// assistant is the SDK's client, with a copy of all that the server has sent since the last call.
type assistant struct {
	*WithT
	t       *testing.T
	session *mcp.ClientSession
	wire    bytes.Buffer
}

type arguments = map[string]any

func connect(t *testing.T, cluster Cluster) *assistant {
	a := &assistant{WithT: NewWithT(t), t: t}
	questions, ask := io.Pipe()
	answers, answer := io.Pipe()
	_, err := NewServer("test", cluster).Connect(t.Context(), &mcp.IOTransport{Reader: questions, Writer: answer}, nil)
	a.Expect(err).NotTo(HaveOccurred())
	a.session, err = mcp.NewClient(&mcp.Implementation{Name: "test"}, nil).Connect(t.Context(), &mcp.IOTransport{Reader: io.NopCloser(io.TeeReader(answers, &a.wire)), Writer: ask}, nil)
	a.Expect(err).NotTo(HaveOccurred())
	t.Cleanup(func() { _ = a.session.Close() })
	return a
}

func call[T any](a *assistant, tool string, given arguments) (answer T) {
	a.t.Helper()
	a.wire.Reset()
	result, err := a.session.CallTool(a.t.Context(), &mcp.CallToolParams{Name: tool, Arguments: given})
	a.Expect(err).NotTo(HaveOccurred())
	content := result.Content[0].(*mcp.TextContent).Text
	a.Expect(result.IsError).To(BeFalse(), content)
	a.Expect(a.wire.Len()).To(BeNumerically("<=", maxAnswer), tool)
	a.Expect(json.Unmarshal([]byte(content), &answer)).To(Succeed())
	return answer
}

// recorded serves a fixture. logs, unless it is nil, answers in the place of those that were saved.
func recorded(name string, logs observe.Source) Cluster {
	return Cluster{ReadsLogs: true, Scan: func(ctx context.Context, request scan.Request, _ bool) (*scan.Report, error) {
		path := "../diagnose/testdata/" + name
		files, err := saved.Read([]string{path + ".yaml", path + ".log"}, nil, func(int) {})
		if err != nil {
			return nil, err
		}
		for i := range request.Targets {
			request.Targets[i].Resolve(files.Store.View().Served())
		}
		request.Now, request.LogSource, request.ConfigMapSource = files.AsOf, files.Log, files.ConfigMap
		if logs != nil {
			request.LogSource = logs
		}
		return scan.Run(ctx, files.Store, request)
	}}
}

func TestEverySchemaHasProperties(t *testing.T) {
	a := connect(t, Cluster{ReadsLogs: true})
	tools, err := a.session.ListTools(t.Context(), nil)
	a.Expect(tools, err).To(HaveField("Tools", HaveLen(7)))
	described := HaveKeyWithValue("properties", Not(BeEmpty()))
	a.Expect(tools.Tools).To(HaveEach(And(HaveField("InputSchema", described), HaveField("OutputSchema", described), HaveField("Annotations.ReadOnlyHint", true))))
}

func TestCallsAreToldFromBothEnds(t *testing.T) {
	a := connect(t, recorded("calls/policy", nil))
	blocked := And(HaveField("From", HavePrefix("Deployment/api ")), HaveField("Failing", true), HaveField("Blocked", HavePrefix("NetworkPolicy/")), HaveField("SetIn", Not(BeEmpty())))
	a.Expect(call[List[Call]](a, "calls", arguments{"target": "deploy/api"}).Data.Items).To(ConsistOf(And(blocked, HaveField("Direction", "outgoing"))))
	a.Expect(call[List[Call]](a, "calls", arguments{"target": "orders"}).Data.Items).To(ConsistOf(And(blocked, HaveField("Direction", "incoming"))))
}

func TestACallThatIsLoggedByItsIPAddressIsFollowedToTheWorkload(t *testing.T) {
	a := connect(t, recorded("calls/scaled-to-zero", nil))
	a.Expect(call[List[Call]](a, "calls", arguments{"target": "deploy/cache"}).Data.Items).To(ConsistOf(And(
		HaveField("Address", HavePrefix("10.")), HaveField("Direction", "incoming"), HaveField("Backends", ConsistOf(HavePrefix("Deployment/cache "))))))
}

func TestErrorsThatAreNoOutageAreCountedAndMasked(t *testing.T) {
	a := connect(t, recorded("calls/policy", func(context.Context, observe.LogRequest) (string, observe.Problem) {
		return strings.Repeat("ERROR refund was declined by postgres://shop:hunter2secret@bank.example.com/ledger\nINFO GET /cart 200 5ms\n", 2), ""
	}))
	a.Expect(call[Answer](a, "scan", nil).Verdict).To(Equal("nothing is stuck"))
	logs := call[List[Log]](a, "errors", arguments{"target": "deploy/api"}).Data.Items
	a.Expect(logs).To(HaveEach(And(HaveField("Requests", 2), HaveField("Errors", ConsistOf(And(HaveField("Count", 2), HaveField("Line", ContainSubstring("refund was declined"))))))))
	a.Expect(a.wire.String()).NotTo(ContainSubstring("hunter2"))
}

func TestALogThatIsDeniedIsNotToldAsClean(t *testing.T) {
	a := connect(t, recorded("calls/policy", func(context.Context, observe.LogRequest) (string, observe.Problem) { return "", observe.Denied }))
	a.Expect(call[List[Log]](a, "errors", arguments{"target": "deploy/api"}).Data.Items).To(HaveEach(HaveField("Unread", string(observe.Denied))))
}

func TestChangesComeNewestFirst(t *testing.T) {
	a := connect(t, recorded("calls/bad-release", nil))
	changes := call[List[Change]](a, "changes", arguments{"since": "100y"}).Data.Items
	a.Expect(changes[0].What).To(ContainSubstring("changed"))
	a.Expect(changes[len(changes)-1].What).To(Equal("was created"))
	a.Expect(call[List[Change]](a, "changes", arguments{"since": "1s"}).Data.Items).To(BeEmpty())
}

// costly grows sevenfold on the wire.
var costly = strings.Repeat("<", 250)

func TestAnAnswerIsBoundedOnTheWireAndSaysWhatItLeftOut(t *testing.T) {
	const causes, victims = 500, 40
	report := &scan.Report{}
	var names []string
	for i := range causes * victims {
		diagnosis := &v1alpha1.Diagnosis{}
		diagnosis.Labels = map[string]string{v1alpha1.LabelCause: fmt.Sprint(i / victims)}
		diagnosis.Spec.Subject = v1alpha1.Ref{APIVersion: "v1", Kind: "Pod", Namespace: "shop", Name: fmt.Sprint("web-", i)}
		diagnosis.Status = v1alpha1.DiagnosisStatus{Severity: v1alpha1.Critical, Summary: costly}
		for range 10 {
			diagnosis.Status.Evidence = append(diagnosis.Status.Evidence, v1alpha1.Fact{Message: costly})
		}
		report.Stuck, names = append(report.Stuck, diagnose.Result{Diagnosis: diagnosis}), append(names, diagnosis.Spec.Subject.Name)
	}
	report.Notes = report.Stuck[0].Diagnosis.Status.Evidence
	a := connect(t, Cluster{
		Scan:       func(context.Context, scan.Request, bool) (*scan.Report, error) { return report, nil },
		Namespaces: func(context.Context) ([]string, error) { return names, nil },
	})
	for tool, given := range map[string]arguments{"scan": nil, "explain": {"target": "pod/web-0"}} {
		answer := call[Answer](a, tool, given)
		a.Expect(len(answer.Data.Causes) + answer.OmittedCauses).To(Equal(causes))
		a.Expect(answer.Data.Causes[0].AlsoStuck).To(ContainElement("and 29 more"))
	}
	list := call[namespaceList](a, "list_namespaces", nil)
	a.Expect(len(list.Names) + list.Omitted).To(Equal(len(names)))
}

func TestHistoryQuotesNoLogWhereLogsAreOff(t *testing.T) {
	stored := func(context.Context, string) ([]v1alpha1.Incident, error) {
		incidents := make([]v1alpha1.Incident, 1000)
		for i := range incidents {
			incidents[i].Name, incidents[i].Spec.StartedAt.Time = fmt.Sprint("db-", i), time.Now()
			incidents[i].Status.Root = v1alpha1.Root{Summary: costly, Evidence: []v1alpha1.Fact{{Message: "its log ends: disk full"}}}
		}
		return incidents, nil
	}
	on, off := connect(t, Cluster{Incidents: stored, ReadsLogs: true}), connect(t, Cluster{Incidents: stored})
	list := call[List[Incident]](on, "history", nil)
	on.Expect(len(list.Data.Items) + list.Omitted).To(Equal(1000))
	on.Expect(call[List[Incident]](on, "history", arguments{"namespace": "other"}).Data.Items).To(BeEmpty())
	on.Expect(call[List[Incident]](on, "history", arguments{"name": "db-7"}).Data.Items[0].Story).To(ContainSubstring("disk full"))
	off.Expect(call[List[Incident]](off, "history", arguments{"name": "db-7"}).Data.Items[0].Story).NotTo(ContainSubstring("disk full"))
	off.Expect(off.session.ListTools(t.Context(), nil)).To(HaveField("Tools", Not(ContainElement(HaveField("Name", "errors")))))
}
