package hostport

import (
	"regexp"
	"strings"
)

// byKeyword is how connection strings without a URL name their host and port.
var byKeyword = regexp.MustCompile(`(?i)(?:^|[\s;])(?:host|server|data source)=(?:tcp:)?([a-z][-a-z0-9.]*)(?:(?:[:,]|\b.*?[\s;]port=)(\d{2,5}))?`)

// locate returns the first host in a value, or "", and its port if it has one. It sees every variable of a cluster, for
// which one regular expression is too slow.
func locate(value string) (host, port string) {
	if strings.Contains(value, "=") {
		if match := byKeyword.FindStringSubmatch(value); match != nil {
			return match[1], match[2]
		}
	}
	host, port = leading(strings.TrimPrefix(value, "dns:///"))
	for at := 0; host == "" && at < len(value); at++ {
		switch rest := value[at:]; {
		case rest[0] == '=':
			host, port = leading(rest[1:])
		case strings.HasPrefix(rest, "://"):
			host, port = afterLogin(rest[len("://"):])
		case strings.HasPrefix(rest, "@tcp("): // as Go's driver for MySQL has it
			host, port = leading(rest[len("@tcp("):])
		}
	}
	return host, port
}

// afterLogin is leading for a URL without its scheme. A password may hold an at sign, so the last one is tried first.
func afterLogin(url string) (host, port string) {
	end := strings.IndexAny(url, " \t\n\f\r")
	if end < 0 {
		end = len(url)
	}
	for host == "" && end >= 0 {
		end = strings.LastIndexByte(url[:end], '@')
		host, port = leading(url[end+1:])
	}
	return host, port
}

// leading returns the address with which a text begins, if a path, a separator or nothing follows it.
func leading(text string) (host, port string) {
	if end := strings.IndexAny(text, "/?,;)"); end >= 0 {
		text = text[:end]
	}
	host, port, hasPort := strings.Cut(text, ":")
	if !looksLikeHost(host) || (hasPort && !looksLikePort(port)) {
		return "", ""
	}
	return host, port
}

const digits = "0123456789"

var dottedQuad = regexp.MustCompile(`^\d+\.\d+\.\d+\.\d+$`)

func looksLikeHost(text string) bool {
	if text != "" && 'a' <= text[0] && text[0] <= 'z' {
		return strings.TrimLeft(text, "abcdefghijklmnopqrstuvwxyz-."+digits) == ""
	}
	return dottedQuad.MatchString(text)
}

func looksLikePort(text string) bool {
	return len(text) >= len("80") && len(text) <= len("65535") && strings.TrimLeft(text, digits) == ""
}
