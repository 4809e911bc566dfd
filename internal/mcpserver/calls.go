package mcpserver

import (
	"cmp"
	"context"
	"slices"

	"github.com/whystuck/whystuck/internal/cluster/model"
	"github.com/whystuck/whystuck/internal/diagnose/shared/witness"
	"github.com/whystuck/whystuck/internal/network"
	"github.com/whystuck/whystuck/internal/scan"
)

const callsNote = "These are the Services that a spec or a ConfigMap names, and the addresses that a log fails at. " +
	"An address in a Secret or in the program is seen only when a call to it fails.\n"

// Call is one address that one workload calls.
type Call struct {
	Direction string   `json:"direction" jsonschema:"outgoing for a call by the target, incoming for one to it"`
	From      string   `json:"from"`
	Address   string   `json:"address"`
	SetIn     string   `json:"setIn,omitempty" jsonschema:"the variable, flag or ConfigMap that has the address"`
	Service   string   `json:"service,omitempty"`
	Backends  []string `json:"backends,omitempty" jsonschema:"the workloads behind the Service"`
	Blocked   string   `json:"blocked,omitempty" jsonschema:"what in the objects stands in the way; the program may not need the call"`
	Failing   bool     `json:"failing" jsonschema:"the caller's log says that the call fails; false where that log was not read"`
}

func (c Cluster) calls(ctx context.Context, input targetInput) (List[Call], error) {
	report, err := c.inspect(ctx, input, scan.Calls)
	if err != nil {
		return List[Call]{}, err
	}
	var calls []Call
	for _, dial := range report.Inspection.Outgoing {
		calls = append(calls, callOf("outgoing", dial))
	}
	for _, dial := range report.Inspection.Incoming {
		calls = append(calls, callOf("incoming", dial))
	}
	slices.SortStableFunc(calls, func(a, b Call) int { return b.urgency() - a.urgency() })
	return listOf(calls, callsNote+notesOf(report)), nil
}

func (c Call) urgency() int {
	switch {
	case c.Failing:
		return 2
	case c.Blocked != "":
		return 1
	default:
		return 0
	}
}

func callOf(direction string, dial scan.Dial) Call {
	call := Call{
		Direction: direction, From: dial.From.Located(), Address: dial.Address.String(), SetIn: placeOf(dial.Setting),
		Blocked: obstacleIn(dial.Path.Blocked()), Failing: dial.Failing,
	}
	if dial.Path.Service != nil {
		call.Service = model.RefTo(dial.Path.Service).Located()
	}
	for _, backend := range dial.Backends[:min(len(dial.Backends), maxVictims)] {
		call.Backends = append(call.Backends, backend.Located())
	}
	return call
}

func placeOf(setting *witness.Setting) string {
	switch {
	case setting == nil:
		return ""
	case setting.InSpec == nil:
		return "ConfigMap/" + setting.ConfigMap
	default:
		return cmp.Or(setting.InSpec.Variable, setting.InSpec.Flag, "the command") + " of container " + setting.InSpec.Container
	}
}

var obstacles = map[network.Fault]string{
	network.NoSuchService:    "there is no such Service",
	network.NoSuchPort:       "the Service does not have that port",
	network.NoEndpoints:      "the Service has no ready endpoints",
	network.WrongProtocol:    "the Service has that port, but not for TCP",
	network.NoLocalEndpoint:  "the Service keeps traffic on the caller's node, and has no pod there",
	network.WrongTargetPort:  "perhaps the Service's targetPort, which none of its pods declares",
	network.SelectsStrangers: "perhaps the Service's selector, which also matches pods without that port",
	network.ProxyDown:        "perhaps kube-proxy, which is not Ready on the caller's node",
}

func obstacleIn(hop network.Hop) string {
	if hop.Fault == network.DeniedByPolicy {
		return model.RefTo(hop.Denial.Policies[0]).Located() + " does not allow it"
	}
	return obstacles[hop.Fault]
}
