package hostport

import (
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
)

func TestLocateFollowsItsGrammar(t *testing.T) {
	grammar := regexp.MustCompile(`(?:^|=|://(?:\S*@)?|@tcp\(|^dns:///)([a-z][-a-z0-9.]*|\d+\.\d+\.\d+\.\d+)(?::(\d{2,5}))?(?:$|[/?,;)])`)
	pieces := []string{"db", "db.shop", "10.0.0.1", "1.2", "Db", "é", "dns:///", "http://", "://", "@", "@tcp(", ")", ":", ":80", ":5", ":123456", "=", "/", "?", ",", ";", " ", "\n", "-", "_"}
	g, random, found := NewWithT(t), rand.New(rand.NewPCG(1, 2)), 0
	for range 50_000 {
		var value strings.Builder
		for range 1 + random.IntN(8) {
			value.WriteString(pieces[random.IntN(len(pieces))])
		}
		want := []string{"", ""}
		if match := grammar.FindStringSubmatch(value.String()); match != nil {
			want, found = match[1:], found+1
		}
		host, port := locate(value.String())
		g.Expect([]string{host, port}).To(Equal(want), "%q", value.String())
	}
	g.Expect(found).To(BeNumerically(">", 1000))
}
