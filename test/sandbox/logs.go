package sandbox

import (
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
)

// logServer is the part of a kubelet that the API server asks for logs. It serves every simulated node.
type logServer struct {
	*httptest.Server
	mutex sync.Mutex
	logs  map[types.NamespacedName][]logLine
}

type logLine struct {
	at   time.Time
	text string
}

func newLogServer() *logServer {
	s, routes := &logServer{logs: map[types.NamespacedName][]logLine{}}, http.NewServeMux()
	routes.HandleFunc("GET /containerLogs/{namespace}/{pod}/{container}", s.serve)
	s.Server = httptest.NewTLSServer(routes)
	return s
}

// announceOn has the API server come here for the logs of a node.
func (s *logServer) announceOn(node *corev1.Node) {
	address := s.Listener.Addr().(*net.TCPAddr)
	node.Status.Addresses = []corev1.NodeAddress{{Type: corev1.NodeInternalIP, Address: address.IP.String()}}
	node.Status.DaemonEndpoints.KubeletEndpoint.Port = int32(address.Port)
}

func (s *logServer) write(pod *corev1.Pod, text string) {
	const kept = 500
	s.mutex.Lock()
	defer s.mutex.Unlock()
	key := types.NamespacedName{Namespace: pod.Namespace, Name: pod.Name}
	s.logs[key] = append(s.logs[key][max(0, len(s.logs[key])+1-kept):], logLine{time.Now(), text})
}

func (s *logServer) serve(w http.ResponseWriter, r *http.Request) {
	s.mutex.Lock()
	lines := s.logs[types.NamespacedName{Namespace: r.PathValue("namespace"), Name: r.PathValue("pod")}]
	s.mutex.Unlock()
	for _, line := range lines {
		if r.FormValue("timestamps") == "true" {
			line.text = line.at.UTC().Format("2006-01-02T15:04:05.000000000Z ") + line.text
		}
		_, _ = io.WriteString(w, line.text+"\n")
	}
}
