package hostport

import (
	"regexp"
	"slices"
	"strings"

	"github.com/whystuck/whystuck/internal/pattern"
)

// Ref is a host or a Job that a container's settings name.
type Ref struct {
	Address
	// Awaited is set where a command such as nc or nslookup is given it, and so it is certainly a host.
	Awaited bool
	// Job is set where Host is the name of a Job that kubectl or the like is told to wait for.
	Job bool
	// Whole is set where the value has nothing but the address and, before it, Scheme. It can then be written anew.
	Whole  bool
	Scheme string
}

const optionsOfCommand = `(?:\s+(?:-\w+\s+\d+|--?[\w=-]+))*?\s+`

// awaiters captures the host and the port for which a command waits.
var awaiters = pattern.NewTable(
	pattern.Means(true, `\b(?:pg_isready|redis-cli|mysqladmin|mysql|psql|mongosh)\b[^;|&]*?(?:-h ?|--host[= ])`+HostPattern+`(?:[^;|&]*?(?:-p |--port[= ])`+PortPattern+`)?`, `until pg_isready -h db -p 5432; do sleep 1; done`),
	pattern.Means(true, `\b(?:nc|ncat|netcat|telnet)`+optionsOfCommand+HostPattern+`\s+`+PortPattern+`\b`, `until nc -z -w 2 db 5432; do sleep 1; done`),
	pattern.Means(true, `\b(?:nslookup|getent hosts|dig)`+optionsOfCommand+HostPattern+`()(?:[\s;]|$)`, `until nslookup db; do sleep 1; done`),
	pattern.Means(true, `(?:/dev/tcp/|wait-for\S*\s+(?:tcp[:/ ]+)?|-wait tcp://)`+HostPattern+`[/:]`+PortPattern, `./wait-for-it.sh db:5432`),
	pattern.Means(true, `\b(?:curl|wget)\b[^;|&]*?\bhttps?://`+HostPattern+`(?::`+PortPattern+`)?(?:[/\s;"']|$)`, `until curl -fs http://api:8080/ready; do sleep 1; done`),
)

var (
	awaitedJob = regexp.MustCompile(`(?:\bwait\b[^;|&]*?\bjobs?(?:\.batch)?[/ ]|^job(?:-w[er])? )` + pattern.Name)
	hostHints  = []string{"HOST", "ADDR", "SERVER", "URL", "URI", "ENDPOINT", "SERVICE", "BROKER", "UPSTREAM", "BACKEND", "TARGET", "DSN", "CONNECTION"}
)

// AwaitedBy returns what a command line waits for. Variables in it must have been expanded.
func AwaitedBy(commandLine string) []Ref {
	var mentions []Ref
	for command := range strings.FieldsFuncSeq(commandLine, func(r rune) bool { return r == ';' || r == '\n' }) {
		if match := awaitedJob.FindStringSubmatch(command); match != nil {
			mentions = append(mentions, Ref{Address: Address{Host: strings.Clone(match[1])}, Awaited: true, Job: true})
		} else if _, groups, ok := awaiters.Match(command); ok && Parse(groups[0], "").Host != "" {
			mentions = append(mentions, Ref{Address: Parse(groups[0], groups[1]), Awaited: true})
		}
	}
	return mentions
}

// NamedBy returns the host in the value of a variable or a flag, if it looks like one.
func NamedBy(name, value string) (Ref, bool) {
	const longest = 512
	hinted := NamesAddress(name)
	if len(value) > longest || (!hinted && !strings.Contains(value, ":")) {
		return Ref{}, false
	}
	host, port := locate(value)
	if host == "" || (!hinted && port == "" && !strings.Contains(value, "://")) {
		return Ref{}, false
	}
	ref := Ref{Address: Parse(host, port)}
	written := ref.String()
	for _, scheme := range []string{"", "http://", "https://", "redis://", "grpc://", "tcp://"} {
		if value == scheme+written {
			ref.Whole, ref.Scheme = true, scheme
		}
	}
	return ref, ref.Host != "" && ref.Host != "0.0.0.0"
}

// PortSetting returns the name of the setting that would hold the port for one that holds only a host, or "".
func PortSetting(name string) string {
	for _, suffix := range []string{"HOSTNAME", "HOST", "ADDRESS", "ADDR", "SERVER"} {
		if prefix, found := strings.CutSuffix(name, suffix); found {
			return prefix + "PORT"
		}
	}
	return ""
}

// NamesAddress reports whether a variable or a flag is called like one that holds an address.
func NamesAddress(name string) bool {
	name = strings.ToUpper(name)
	return slices.ContainsFunc(hostHints, func(hint string) bool { return strings.Contains(name, hint) })
}
