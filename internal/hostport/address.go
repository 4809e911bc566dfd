// Package hostport is the addresses that programs call: their type, and where a pod spec names them.
package hostport

import (
	"fmt"
	"net"
	"net/netip"
	"path"
	"slices"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"
)

// Address is a host, by name or number, and a port. Either may be unknown.
type Address struct {
	Host string
	Port int32
}

func (a Address) String() string {
	switch {
	case a.Port == 0:
		return a.Host
	case a.Host == "":
		return fmt.Sprint("port ", a.Port)
	default:
		return net.JoinHostPort(a.Host, fmt.Sprint(a.Port))
	}
}

// Loopback reports whether the host is the pod itself.
func (a Address) Loopback() bool {
	address, _ := netip.ParseAddr(a.Host)
	return address.IsLoopback() || a.Host == "localhost"
}

// HostPattern and PortPattern capture the two parts of an address in a regular expression.
const (
	HostPattern = `([a-zA-Z0-9][-a-zA-Z0-9.]{0,200}|\[?::1\]?)`
	PortPattern = `(\d{1,5})`
)

var sourceExtensions = strings.Fields(".go .py .js .mjs .ts .java .rb .rs .php .cs .c .cc")

// isName is false for what else may stand before a colon and a number, such as main.go or 1.25.
func isName(host string) bool {
	return !slices.Contains(sourceExtensions, path.Ext(host)) && strings.Trim(host, "0123456789.") != "" && len(validation.IsDNS1123Subdomain(host)) == 0
}

// Parse keeps of a host only what is an IP address or a valid name.
func Parse(host, port string) Address {
	var address Address
	host = strings.TrimSuffix(strings.ToLower(strings.Trim(host, "[]")), ".")
	if _, err := netip.ParseAddr(host); err == nil || isName(host) {
		address.Host = strings.Clone(host)
	}
	if number, err := strconv.ParseUint(port, 10, 16); err == nil {
		address.Port = int32(number)
	}
	return address
}
