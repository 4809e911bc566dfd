// Package batch explains Jobs that have failed or cannot finish.
package batch

import (
	"fmt"
	"slices"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"

	"github.com/whystuck/whystuck/api/v1alpha1"
	"github.com/whystuck/whystuck/internal/cluster/kinds"
	"github.com/whystuck/whystuck/internal/cluster/model"
	"github.com/whystuck/whystuck/internal/diagnose/framework"
	"github.com/whystuck/whystuck/internal/diagnose/shared/exits"
	"github.com/whystuck/whystuck/internal/diagnose/shared/rejection"
	"github.com/whystuck/whystuck/internal/kubectl"
	"github.com/whystuck/whystuck/internal/times"
)

// Failed explains a Job that has given up, or a CronJob whose last run did.
var Failed = framework.Check{
	Name:    "batch/failed",
	Reasons: framework.Reasons{v1alpha1.JobFailed: framework.Ordinary},
	Kinds:   []*kinds.Resource{kinds.Jobs.Resource, kinds.CronJobs.Resource},
	Run:     framework.OnSubject(findFailed),
}

func findFailed(c *framework.Context) *framework.Finding {
	job := lastRun(c)
	if job == nil || job.Failure() == nil {
		return nil
	}
	failure := job.Failure()
	at := failure.LastTransitionTime.Time
	if c.Expired(at) || c.Workload.Paused || c.Workload.Batch.LastSuccess.After(at) {
		return nil
	}
	who, timing := "The Job", c.AfterGrace(at)
	if c.Is(kinds.CronJobs) { // its next run may replace this one before any grace is over
		who, timing = "The last run", framework.Timing{Since: at, FiresAt: at}
	} else if ttl := job.Batch.TTL; ttl != nil && times.Seconds(*ttl) < 2*c.Grace { // its pods and their logs are about to go
		timing.FiresAt = at
	}

	var field, outcome string
	switch failure.Reason {
	case batchv1.JobReasonDeadlineExceeded:
		field, outcome = "activeDeadlineSeconds", fmt.Sprintf("was stopped at its activeDeadlineSeconds of %d", job.Batch.ActiveDeadlineSeconds)
	case batchv1.JobReasonBackoffLimitExceeded:
		field, outcome = "template", fmt.Sprintf("gave up at its backoffLimit of %d", job.Batch.BackoffLimit)
	default:
		field, outcome = "template", "failed ("+failure.Reason+")"
	}
	if c.Is(kinds.CronJobs) {
		field = "jobTemplate.spec." + field
	}
	finding := c.Find(v1alpha1.JobFailed, timing).
		Because("job-gave-up", "%s %s", who, outcome).
		WithSeverity(v1alpha1.Warning).WithSymptoms(v1alpha1.NotProgressing).Blame(c.Subject, "spec."+field).
		WithEvidence(model.RefTo(job), "has failed for good: %s", c.Quoted(failure.Message))
	finding.Course = framework.Past
	finding.Pods = slices.DeleteFunc(c.PodsOf(job), func(pod *model.Pod) bool { return pod.Phase != corev1.PodFailed })

	switch {
	case job.Batch.CleanedUp:
		finding.Pods, finding.Course = nil, framework.Faded
		finding.WithEvidence(model.RefTo(job), "was deleted soon after it failed, with its pods and their logs").
			Edit("", "Keep failed runs for longer, with ttlSecondsAfterFinished or failedJobsHistoryLimit, so that the next one leaves its log behind.")
	case failure.Reason == batchv1.JobReasonDeadlineExceeded:
		finding.Advise("Find out what it was waiting for, or raise the deadline.")
	case len(finding.Pods) > 0:
		addCause(c, finding, slices.MaxFunc(finding.Pods, func(a, b *model.Pod) int { return a.CreationTimestamp.Compare(b.CreationTimestamp.Time) }))
	case job.PodTemplate().Spec.RestartPolicy == corev1.RestartPolicyOnFailure:
		finding.WithEvidence(model.RefTo(job), "has restartPolicy OnFailure, so its pod and that pod's log were deleted when it gave up").
			Advise("Use restartPolicy Never, so that the next failure leaves its log behind.")
	}
	if c.Is(kinds.CronJobs) {
		return finding.NextStep(kubectl.Run(c.Namespace, "create", "job", "--from="+kubectl.Target(c.Subject), rerunName(job)), "Once it is fixed, run it now instead of at its next time.")
	}
	if job.Batch.CleanedUp {
		return finding.NextStep("", "A failed Job is not tried again: create it again once it is fixed.")
	}
	return finding.NextStep("", "A failed Job is not tried again: delete it and create it again once it is fixed.")
}

// Discarded keeps a CronJob's JobFailed open when the run has been deleted and none has succeeded since. It opens
// none, since a run may also be deleted by hand, or before its success is noted.
var Discarded = framework.Check{
	Name:    "batch/discarded",
	Reasons: framework.Reasons{v1alpha1.JobFailed: framework.Ordinary},
	Kinds:   []*kinds.Resource{kinds.CronJobs.Resource},
	Run:     framework.AsLastResort(findDiscarded),
}

func findDiscarded(c *framework.Context) *framework.Finding {
	if c.Workload.Paused {
		return nil
	}
	runs := c.Workload.Batch
	if !runs.DiscardsFailures || !runs.LastScheduled.After(runs.LastSuccess) || c.Reached(runs.LastScheduled.Add(framework.PastFailureLifetime)) {
		return nil
	}
	finding := c.Find(v1alpha1.JobFailed, c.AfterGrace(runs.LastScheduled).AsTransient()).
		Because("run-discarded", "The last run has not succeeded").WithSeverity(v1alpha1.Warning)
	finding.Course = framework.Past
	return finding
}

func lastRun(c *framework.Context) *model.Workload {
	finished := slices.DeleteFunc(c.PodControllers(), func(job *model.Workload) bool { return !job.Finished() })
	if len(finished) == 0 {
		return nil
	}
	return slices.MaxFunc(finished, func(a, b *model.Workload) int { return a.CreationTimestamp.Compare(b.CreationTimestamp.Time) })
}

func addCause(c *framework.Context, finding *framework.Finding, pod *model.Pod) {
	if refusal := rejection.Why(c, pod); refusal != "" {
		finding.WithDetail(": the kubelet on %s refused its pod, as %s", pod.Node, refusal).WithEvidence(model.RefTo(pod), "%s", c.Quoted(pod.Message()))
		return
	}
	if pod.Reason() != "" { // evicted, or past its own deadline
		finding.WithDetail(": its pod was ended (%s): %s", pod.Reason(), c.Gist(pod.Message())).WithEvidence(model.RefTo(pod), "%s", c.Quoted(pod.Message()))
		return
	}
	containers := framework.ContainersOf(pod)
	for _, failed := range containers {
		// A sidecar is killed when the others have ended, and its exit code means nothing.
		if end := failed.LastEnd(); end != nil && end.ExitCode != 0 && (!failed.Init || failed.RunsOnce()) {
			finding.WithDetail(": %s ended with %s", failed, exits.Exit(end)).
				WithParams(end.ExitCode).WithEvidence(model.RefTo(pod), "%s ended with %s", failed, exits.Exit(end))
			exits.Ended(finding, failed).NextStep(exits.LogsCommand(failed), "Read what it logged.")
			return
		}
	}
}

func rerunName(job *model.Workload) string {
	const suffix, maxJobName = "-again", 63
	return job.Name[:min(len(job.Name), maxJobName-len(suffix))] + suffix
}
