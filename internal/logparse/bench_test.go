package logparse_test

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/whystuck/whystuck/internal/logparse"
	"github.com/whystuck/whystuck/internal/rules"
	"github.com/whystuck/whystuck/internal/secret"
	"github.com/whystuck/whystuck/test/synthetic"
)

// crashLogs are 200 lines each, and end in an error.
func crashLogs() map[string]string {
	repeat := func(end string, formats ...string) string {
		var log strings.Builder
		for i := range logparse.TailLines - strings.Count(end, "\n") {
			fmt.Fprintf(&log, formats[i%len(formats)]+"\n", i)
		}
		return log.String() + end
	}
	return map[string]string{
		"levelled": repeat("2026-03-10 11:59:38,112 ERROR cannot open the ledger: segment /data/ledger/0007 is corrupt\n",
			"2026-03-10 11:59:37,%03d INFO [main] com.example.shop.Loader - Loaded the partition of the catalogue from /data/ledger in 12 ms",
			`2026-03-10 11:59:37,%03d WARN [pool-1] com.example.shop.Cache - Entry "prices" is stale, and will be fetched again from the server`),
		"bare": repeat("dial tcp 10.96.0.7:5432: connect: connection refused\n",
			"worker %d has taken the next batch of orders from the queue, and will write them to the store", "batch %d: 250 orders, 3 returns, 0 duplicates"),
		"errors": repeat("FATAL giving up\n", "2026-03-10T11:59:37Z ERROR attempt %d: the coordinator of group billing_main is not available yet, so the job has to wait"),
		"access": repeat("panic: assignment to entry in nil map\n",
			`203.0.113.9 - - [10/Mar/2026:11:59:38 +0000] "GET /items/%d HTTP/1.1" 200 612 "-" "Mozilla/5.0 (X11; Linux x86_64)"`),
	}
}

// timesTen adds nine variants of each built-in rule for logs, which begin with its words and never match.
func timesTen(b *testing.B) *rules.Set {
	var file strings.Builder
	var added []*rules.Rule
	for variant := range 9 {
		file.Reset()
		file.WriteString("rules:\n")
		for i, rule := range (*rules.Set)(nil).All() {
			if rule.Topic != rules.Log {
				continue
			}
			words := strings.Fields(rule.Examples[0])
			pattern := fmt.Sprintf(`%s of program%d (?<name>\w+)`, regexp.QuoteMeta(strings.Join(words[:min(len(words), 2)], " ")), variant)
			fmt.Fprintf(&file, "- {id: v%d-%d, pattern: %q, class: Other, summary: fails, examples: [none]}\n", variant, i, pattern)
		}
		parsed, err := rules.Parse("variants.yaml", []byte(file.String()))
		if err != nil {
			b.Fatal(err)
		}
		added = append(added, parsed...)
	}
	set, err := rules.With(added)
	if err != nil {
		b.Fatal(err)
	}
	return set
}

func BenchmarkEnded(b *testing.B) {
	logs := crashLogs()
	for _, set := range []*rules.Set{nil, timesTen(b)} {
		reader := logparse.Reader{Rules: set, Mask: &secret.Mask{}}
		for _, name := range slices.Sorted(maps.Keys(logs)) {
			b.Run(fmt.Sprintf("rules=%d/log=%s", len(set.All()), name), func(b *testing.B) {
				for b.Loop() {
					reader.Ended(logs[name])
				}
			})
		}
	}
}

// BenchmarkServing reads a busy server's log in which nothing is wrong, as most are.
func BenchmarkServing(b *testing.B) {
	log := synthetic.ServingLog(noon, "")
	for b.Loop() {
		logparse.Reader{Mask: &secret.Mask{}}.Serving(logparse.Activity{}, log, noon.Add(-time.Hour), noon)
	}
}
