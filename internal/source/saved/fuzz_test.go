package saved_test

import (
	"bytes"
	"strings"
	"testing"

	"github.com/whystuck/whystuck/internal/source/saved"
)

func FuzzRead(f *testing.F) {
	for _, seed := range []string{
		`{"kind": "PodList", "apiVersion": "v1", "items": [{"metadata": {"name": "a", "creationTimestamp": "2026-01-01T00:00:00Z"}, "status": {}}, null]}`,
		"apiVersion: v1\nitems:\n  - kind: Node\n    apiVersion: v1\n# note\n  - 3\nkind: List\n---\n- {}\n",
		`[{"apiVersion": "types.kubefed.io/v1beta1", "kind": "FederatedJob", "spec": {"placement": 1}}]`,
		"\x1f\x8b", "\xff\xfe{",
	} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, content []byte) {
		files, err := saved.Read([]string{"-"}, bytes.NewReader(content), func(int) {})
		switch {
		case err != nil && !strings.HasPrefix(err.Error(), "standard input: "):
			t.Errorf("the error does not name the file: %v", err)
		case err == nil && len(files.Store.Coverage()) == 0:
			t.Error("nothing was read, and no error says so")
		}
	})
}
