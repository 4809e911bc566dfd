package admission

import (
	"cmp"
	"slices"
	"time"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/whystuck/whystuck/api/v1alpha1"
	"github.com/whystuck/whystuck/internal/cluster/model"
	"github.com/whystuck/whystuck/internal/diagnose/framework"
	"github.com/whystuck/whystuck/internal/diagnose/shared/refusal"
	"github.com/whystuck/whystuck/internal/kubectl"
	"github.com/whystuck/whystuck/internal/rules"
	"github.com/whystuck/whystuck/internal/text"
)

func deadWebhook(a *attempt, groups []string) *framework.Finding {
	hook := refusal.WebhookCalled(a.Context, groups[0], groups[1])
	if hook.FailsOpen {
		return a.backingOff(v1alpha1.WebhookUnavailable, "Webhook "+hook.Name+" no longer blocks anything")
	}
	fault, _ := a.Interpret(rules.WebhookCall, groups[1])
	finding := a.find(v1alpha1.WebhookUnavailable).WithEvidence(hook.Configuration, "has failurePolicy Fail, and the call ends with: %s", a.Gist(groups[1]))
	switch service, state := hook.Backend(a.Context); {
	case service != nil && service.Namespace == a.Namespace && model.SelectorOf(service).Matches(labels.Set(a.maker.PodLabels)) && state != "":
		finding.Because("webhook-blocks-itself", "Webhook %s blocks itself: its own pods cannot be created until one of them is there to answer", hook.Name).
			Blame(hook.Configuration, hook.Field()).
			WithEvidence(model.RefTo(service), "is the webhook's backend, and selects the very pods that are refused").
			Run(kubectl.Then(hook.Exempt(a.Namespace), "sleep 2", a.nudge()), "Exempt namespace %s from the webhook, and have the creation retried. It goes on guarding the others. Make the same change where the webhook is installed from.", a.Namespace)
	case service != nil && state == "" && fault.Class == rules.BackendMissing:
		return a.backingOff(v1alpha1.WebhookUnavailable, "Webhook "+hook.Name+" has a backend again")
	default:
		refusal.ExplainCall(a.Context, finding, hook, groups[1], "the workload cannot create "+a.what())
	}
	return a.offerFailOpen(finding, hook)
}

// slowWebhooks explains a request that timed out as a whole. The error names none of the webhooks that used up its time.
func slowWebhooks(a *attempt, _ []string) *framework.Finding {
	const requestTimeout = 30 * time.Second
	asked := a.webhooksOfNewPods()
	slices.SortStableFunc(asked, func(x, y refusal.Webhook) int { return cmp.Compare(y.Timeout, x.Timeout) })
	var names []string
	var total time.Duration
	for _, hook := range asked {
		names, total = append(names, hook.Name), total+hook.Timeout
	}
	if total < requestTimeout {
		return a.Find(v1alpha1.Unexplained, a.AfterPatience(a.timing.Since)).
			Because("create-times-out", "Creating %s times out in the API server, and no webhook may take that long", a.what()).
			Quote(model.RefTo(a.maker), "its controller", a.message).Advise("Check the API server and etcd for overload.")
	}
	finding := a.find(v1alpha1.WebhookUnavailable).
		Because("webhooks-too-slow", "Creating a pod times out, most likely in webhook %s, which may use up all of the request's time", text.List(names)).
		Blame(asked[0].Configuration, asked[0].Field()+".timeoutSeconds").Quote(model.RefTo(a.maker), "its controller", a.message)
	for _, hook := range asked[:min(len(asked), 4)] {
		finding.WithEvidence(hook.Configuration, "is asked about every new pod, and may take %s", text.Duration(hook.Timeout))
	}
	return finding.Advise("Check that the API server can reach these webhooks; a firewall between it and the nodes is the usual cause. Lower their timeoutSeconds, and the error will name the slow one.")
}

// badPatch explains a mutating webhook whose answer does not fit the object. The error does not name it.
func badPatch(a *attempt, groups []string) *framework.Finding {
	finding := a.find(v1alpha1.AdmissionDenied).
		Because("patch-does-not-apply", "A mutating webhook answers with a patch that does not fit, so the workload cannot create %s: %s", a.what(), a.Gist(groups[0])).
		Quote(model.RefTo(a.maker), "its controller", a.message)
	asked := slices.DeleteFunc(a.webhooksOfNewPods(), func(hook refusal.Webhook) bool { return hook.Configuration.Kind != "MutatingWebhookConfiguration" })
	for _, hook := range asked[:min(len(asked), 4)] {
		finding.WithEvidence(hook.Configuration, "may change every new pod here")
	}
	if len(asked) == 1 {
		finding.Blame(asked[0].Configuration, asked[0].Field())
	}
	return finding.Edit("", "The webhook takes that field for granted. Give the pod's template one, or upgrade the webhook.")
}

func (a *attempt) webhooksOfNewPods() []refusal.Webhook {
	return slices.DeleteFunc(refusal.Webhooks(a.Context), func(hook refusal.Webhook) bool { return !hook.JudgesNewPods() || !hook.Covers(a.Context) })
}

func (a *attempt) offerFailOpen(finding *framework.Finding, hook refusal.Webhook) *framework.Finding {
	if !hook.Found {
		return finding.WithEvidence(hook.Configuration, "was not found: the provider may manage it out of sight, or it was just deleted").
			Run(a.nudge(), "If the webhook is back or gone, have the creation retried now.")
	}
	patch := kubectl.Patch(hook.Configuration, "webhooks", []any{kubectl.Fields{"name": hook.Name, "failurePolicy": admissionv1.Ignore}})
	return finding.Force(kubectl.Then(patch, "sleep 2", a.nudge()),
		"As a last resort, let requests pass while the webhook is down, and have this one retried. Until failurePolicy is Fail again, they go unchecked and unchanged by it, in every namespace that it covers.")
}
