package synthetic

import (
	"fmt"
	"strings"
	"time"

	"github.com/whystuck/whystuck/internal/logparse"
)

// CrashLog is that of a program which has ended on an error.
func CrashLog(problem string) string {
	return strings.Repeat("INFO loading a module\n", logparse.TailLines-1) + "FATAL " + problem + "\n"
}

// Refused is the error of a call to a Service.
func Refused(service string) string {
	return "dial tcp " + service + ":80: connect: connection refused"
}

// ServingLog is the minute before a time, of a server so busy that it fills a read. If a problem is given, every other
// line tells of it.
func ServingLog(until time.Time, problem string) string {
	const kubeletStamp = "2006-01-02T15:04:05.000000000Z"
	var log strings.Builder
	for i := range logparse.ServingLines {
		at := until.UTC().Add(time.Minute * time.Duration(i+1-logparse.ServingLines) / logparse.ServingLines)
		log.WriteString(at.Format(kubeletStamp) + " ")
		switch own := at.Format(time.RFC3339); {
		case problem != "" && i%2 == 1:
			fmt.Fprintf(&log, "%s ERROR %s\n", own, problem)
		case i%3 == 0:
			fmt.Fprintf(&log, `{"time":%q,"level":"info","msg":"handled","method":"GET","path":"/orders/%d","status":200,"ms":%d}`+"\n", own, i, i%40)
		case i%3 == 1:
			fmt.Fprintf(&log, `10.244.3.%d - - [%s] "GET /cart/%d HTTP/1.1" 200 512 "-" "Mozilla/5.0"`+"\n", i%250, at.Format("02/Jan/2006:15:04:05 -0700"), i)
		default:
			fmt.Fprintf(&log, "%s INFO stored order %d for customer %d in %d ms\n", own, i, 7*i, i%40)
		}
	}
	return log.String()
}
