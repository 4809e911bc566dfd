package cluster

import (
	"crypto/sha256"
	"encoding/base64"
	"iter"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
)

// Withheld stands in the place of a value that may be secret.
const Withheld = "(withheld)"

// MinSecretLength is the length below which a value is taken for a setting and left in quoted text.
const MinSecretLength = 8

// Digest replaces a value in a workload's template. It shows that the value changed, and not what it is.
func Digest(value string) string {
	sum := sha256.Sum256([]byte(value))
	return base64.RawStdEncoding.EncodeToString(sum[:6])
}

// withholdTemplate digests every value that may be secret, so that no later code can leak one.
func withholdTemplate(template *corev1.PodTemplateSpec) {
	for key, value := range template.Annotations {
		template.Annotations[key] = Digest(value)
	}
	for value := range SecretValues(&template.Spec) {
		_, flagValue, _ := strings.Cut(*value, "=")
		*value = Digest(*value)
		if len(flagValue) >= MinSecretLength { // a message may repeat this part alone
			*value += " " + Digest(flagValue)
		}
	}
	keepProgramNames(&template.Spec)
}

// withholdPod drops those values from a pod, and from whatever its containers said as they died.
func withholdPod(pod *corev1.Pod) {
	for status := range statusesOf(&pod.Status) {
		for _, end := range []*corev1.ContainerStateTerminated{status.State.Terminated, status.LastTerminationState.Terminated} {
			if end != nil && end.Message != "" {
				end.Message = redact(end.Message, &pod.Spec)
			}
		}
		if waiting := status.State.Waiting; waiting != nil && (strings.HasSuffix(waiting.Reason, "ContainerError") || strings.HasSuffix(waiting.Reason, "HookError")) {
			waiting.Message = redact(waiting.Message, &pod.Spec)
		}
	}
	for value := range SecretValues(&pod.Spec) {
		*value = ""
	}
	keepProgramNames(&pod.Spec)
	for container := range ContainersOf(&pod.Spec) {
		container.Args, container.Command = nil, container.Command[:min(1, len(container.Command))]
		container.Env = slices.DeleteFunc(container.Env, func(e corev1.EnvVar) bool { return e.ValueFrom == nil })
	}
}

func redact(message string, spec *corev1.PodSpec) string {
	var secrets []string
	for value := range SecretValues(spec) {
		_, flagValue, _ := strings.Cut(*value, "=")
		secrets = append(secrets, *value, flagValue)
	}
	for container := range ContainersOf(spec) {
		if len(container.Command) > 0 {
			_, arguments, _ := strings.Cut(container.Command[0], " ")
			secrets = append(secrets, arguments)
		}
	}
	slices.SortStableFunc(secrets, func(a, b string) int { return len(b) - len(a) })
	for _, secret := range secrets {
		if len(secret) >= MinSecretLength {
			message = strings.ReplaceAll(message, secret, Withheld)
		}
	}
	return message
}

// keepProgramNames cuts a whole command line that was given as the program, a common slip, down to the program.
func keepProgramNames(spec *corev1.PodSpec) {
	for container := range ContainersOf(spec) {
		if len(container.Command) == 0 {
			continue
		}
		if program, arguments, ok := strings.Cut(container.Command[0], " "); ok {
			container.Command = slices.Concat([]string{program + " …", Digest(arguments)}, container.Command[1:])
		}
	}
}

// SecretValues yields the values of a pod spec that may be secret: those of env, args, and commands but for the program.
func SecretValues(spec *corev1.PodSpec) iter.Seq[*string] {
	var values []*string
	add := func(list []string, from int) {
		for i := from; i < len(list); i++ {
			values = append(values, &list[i])
		}
	}
	addHandler := func(exec *corev1.ExecAction, get *corev1.HTTPGetAction) {
		if exec != nil {
			add(exec.Command, 0)
		}
		if get != nil {
			for i := range get.HTTPHeaders {
				values = append(values, &get.HTTPHeaders[i].Value)
			}
		}
	}
	for container := range ContainersOf(spec) {
		for i := range container.Env {
			if container.Env[i].ValueFrom == nil {
				values = append(values, &container.Env[i].Value)
			}
		}
		add(container.Args, 0)
		add(container.Command, 1)
		for _, probe := range []*corev1.Probe{container.LivenessProbe, container.ReadinessProbe, container.StartupProbe} {
			if probe != nil {
				addHandler(probe.Exec, probe.HTTPGet)
			}
		}
		if lifecycle := container.Lifecycle; lifecycle != nil {
			for _, hook := range []*corev1.LifecycleHandler{lifecycle.PostStart, lifecycle.PreStop} {
				if hook != nil {
					addHandler(hook.Exec, hook.HTTPGet)
				}
			}
		}
	}
	return slices.Values(values)
}

// ContainersOf yields the init containers of a pod spec and then the others.
func ContainersOf(spec *corev1.PodSpec) iter.Seq[*corev1.Container] {
	return pointersTo(spec.InitContainers, spec.Containers)
}

func statusesOf(status *corev1.PodStatus) iter.Seq[*corev1.ContainerStatus] {
	return pointersTo(status.InitContainerStatuses, status.ContainerStatuses)
}

func pointersTo[T any](lists ...[]T) iter.Seq[*T] {
	return func(yield func(*T) bool) {
		for _, list := range lists {
			for i := range list {
				if !yield(&list[i]) {
					return
				}
			}
		}
	}
}
