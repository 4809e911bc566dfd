package live

import (
	"net/http"
	"net/http/httptest"
	"strconv"
	"sync/atomic"
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/rest"

	"github.com/whystuck/whystuck/internal/cluster/kinds"
)

func TestAPageThatBreaksOffIsReadAgain(t *testing.T) {
	const page = `{"apiVersion":"v1","kind":"ServiceList","items":[{"metadata":{"name":"db"}}]}`
	var requests atomic.Int32
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/version" {
			return
		}
		w.Header().Set("Content-Length", strconv.Itoa(len(page)))
		sent := page
		if requests.Add(1) == 1 {
			sent = page[:len(page)/2]
		}
		_, _ = w.Write([]byte(sent))
	}))
	defer server.Close()

	g := NewWithT(t)
	api, err := Connect(t.Context(), &rest.Config{Host: server.URL})
	g.Expect(err).NotTo(HaveOccurred())
	source, err := api.source(kinds.Services.Resource, "")
	g.Expect(err).NotTo(HaveOccurred())
	list, err := source.ListWithContext(t.Context(), metav1.ListOptions{})
	g.Expect(err).NotTo(HaveOccurred())
	g.Expect(list).To(HaveField("Items", ConsistOf(corev1.Service{ObjectMeta: metav1.ObjectMeta{Name: "db"}})))
	g.Expect(requests.Load()).To(BeEquivalentTo(2))
}
