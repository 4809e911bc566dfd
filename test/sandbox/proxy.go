package sandbox

import (
	"context"
	"encoding/json"
	"encoding/pem"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
	"sync"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
	"k8s.io/client-go/util/cert"
)

// Proxy stands between a program and the API server, to record its requests and to fail them.
type Proxy struct {
	// Kubeconfig leads through the proxy.
	Kubeconfig string
	server     *httptest.Server

	mutex    sync.Mutex
	requests []string
	fault    Fault
	logOf    func(pod string) string
	open     context.Context
	hangUp   context.CancelFunc
}

// Fault returns the status code with which to fail a request, or 0 to let it pass.
type Fault func(*http.Request) int

// NewProxy returns a proxy that acts as the given user, or as the administrator for "".
func (s *Sandbox) NewProxy(user string) (*Proxy, error) {
	config := rest.CopyConfig(s.Config)
	config.Impersonate.UserName, config.DisableCompression = user, true // which leaves that to the program
	transport, err := rest.TransportFor(config)
	if err != nil {
		return nil, err
	}
	upstream, err := url.Parse(config.Host)
	if err != nil {
		return nil, err
	}
	forward := &httputil.ReverseProxy{
		Rewrite: func(r *httputil.ProxyRequest) {
			r.SetURL(upstream)
			r.Out.Header.Del("Authorization")
		},
		Transport: transport, FlushInterval: -1, BufferPool: &buffers{}, ErrorLog: log.New(io.Discard, "", 0),
	}
	p := &Proxy{}
	p.open, p.hangUp = context.WithCancel(context.Background())
	p.server = httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { p.serve(forward, w, r) }))
	// As a real server does. Without TLS, client-go also ignores its setting for compression.
	p.server.EnableHTTP2, p.server.Config.ErrorLog = true, forward.ErrorLog
	p.server.StartTLS()
	authority := pem.EncodeToMemory(&pem.Block{Type: cert.CertificateBlockType, Bytes: p.server.Certificate().Raw})

	file, err := os.CreateTemp(s.Dir, "kubeconfig-")
	if err != nil {
		return nil, err
	}
	defer file.Close()
	p.Kubeconfig = file.Name()
	return p, clientcmd.WriteToFile(clientcmdapi.Config{
		Clusters:  map[string]*clientcmdapi.Cluster{"proxy": {Server: p.server.URL, CertificateAuthorityData: authority}},
		AuthInfos: map[string]*clientcmdapi.AuthInfo{"proxy": {Token: "unchecked"}}, // or a password is asked for
		Contexts:  map[string]*clientcmdapi.Context{"proxy": {Cluster: "proxy", AuthInfo: "proxy"}}, CurrentContext: "proxy",
	}, p.Kubeconfig)
}

// buffers spares the proxy 32 KiB of garbage for each request, which a benchmark would take from what it measures.
type buffers struct{ pool sync.Pool }

func (b *buffers) Get() []byte {
	if buffer, ok := b.pool.Get().(*[]byte); ok {
		return *buffer
	}
	return make([]byte, 32<<10)
}

func (b *buffers) Put(buffer []byte) { b.pool.Put(&buffer) }

func (p *Proxy) serve(forward http.Handler, w http.ResponseWriter, r *http.Request) {
	p.mutex.Lock()
	verb := r.Method
	if IsWatch(r) {
		verb = "WATCH"
	} else if r.URL.Query().Has("dryRun") {
		verb = "DRYRUN"
	}
	p.requests = append(p.requests, verb+" "+r.URL.Path)
	fault, open, logOf := p.fault, p.open, p.logOf
	p.mutex.Unlock()

	if fault != nil {
		if code := fault(r); code != 0 {
			fail(w, r, code)
			return
		}
	}
	if pod, isLog := strings.CutSuffix(r.URL.Path, "/log"); isLog && logOf != nil {
		lines := slices.Collect(strings.Lines(logOf(path.Base(pod))))
		if tail, err := strconv.Atoi(r.FormValue("tailLines")); err == nil {
			lines = lines[max(0, len(lines)-tail):]
		}
		_, _ = io.WriteString(w, strings.Join(lines, ""))
		return
	}
	ctx, cancel := context.WithCancel(r.Context())
	defer cancel()
	if IsWatch(r) {
		defer context.AfterFunc(open, cancel)()
	}
	forward.ServeHTTP(w, r.WithContext(ctx))
}

func fail(w http.ResponseWriter, r *http.Request, code int) {
	status := apierrors.NewGenericServerResponse(code, r.Method, schema.GroupResource{}, "", "failed on purpose", 0, false).ErrStatus
	status.APIVersion, status.Kind = "v1", "Status"
	w.Header().Set("Content-Type", "application/json")
	var body any = status
	if code == http.StatusGone && IsWatch(r) { // which a server says within the stream
		status.Reason = metav1.StatusReasonExpired
		body, code = map[string]any{"type": "ERROR", "object": status}, http.StatusOK
	}
	w.WriteHeader(code)
	_ = json.NewEncoder(w).Encode(body)
}

// IsWatch reports whether a request opens a watch.
func IsWatch(r *http.Request) bool { return r.URL.Query().Get("watch") == "true" }

// Fail applies a fault to the requests from now on. Nil ends it.
func (p *Proxy) Fail(fault Fault) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.fault = fault
}

// EndWatches cuts every open watch.
func (p *Proxy) EndWatches() {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.hangUp()
	p.open, p.hangUp = context.WithCancel(context.Background())
}

// Requests returns every request so far, as "VERB path".
func (p *Proxy) Requests() []string {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return slices.Clone(p.requests)
}

// Close stops the proxy.
func (p *Proxy) Close() {
	p.server.CloseClientConnections()
	p.EndWatches()
	p.server.Close()
}

// ServeLogs answers for the kubelets, with logs of the caller's choice.
func (p *Proxy) ServeLogs(logOf func(pod string) string) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.logOf = logOf
}
