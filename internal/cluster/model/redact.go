package model

import (
	"iter"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/whystuck/whystuck/internal/secret"
)

// redactAnnotations is redactContainer for the annotations of a pod template.
func redactAnnotations(annotations map[string]string) {
	for key, value := range annotations {
		if !IsRestartStamp(key, value) {
			annotations[key] = secret.Digest(key, value)
		}
	}
}

// IsRestartStamp recognises the annotation by which `kubectl rollout restart` and its like change a template.
func IsRestartStamp(key, value string) bool {
	if !strings.HasSuffix(key, "/restartedAt") {
		return false
	}
	_, err := time.Parse(time.RFC3339, value)
	return err == nil
}

// redactContainer puts a stand-in in the place of every value that may be secret, so that no later code can leak one.
func redactContainer(container *corev1.Container) {
	container.Image = withoutLogin(container.Image)
	// A whole command line given as the program is a common slip. It is cut down to the program.
	if command := container.Command; len(command) > 0 && strings.ContainsAny(command[0], " =") {
		container.Command = slices.Insert(command, 0, programIn(command[0])+cutMark)
	}
	for name, value := range secretValues(container) {
		*value = secret.Digest(name, *value)
	}
}

// cutMark ends a program's name that was cut out of a command line.
const cutMark = " …"

// HasCommandLineAsProgram reports whether the first item of a container's command was a whole command line.
func HasCommandLineAsProgram(container *corev1.Container) bool {
	return len(container.Command) > 0 && strings.HasSuffix(container.Command[0], cutMark)
}

// programIn skips the assignments with which a shell's command line may begin.
func programIn(line string) string {
	words := strings.Fields(line)
	at := slices.IndexFunc(words, func(word string) bool { return !strings.Contains(word, "=") })
	if at < 0 || strings.ContainsAny(strings.Join(words[:at+1], ""), `"'\`) {
		return ""
	}
	return words[at]
}

// withoutLogin cuts the login out of an image that was written like a URL.
func withoutLogin(image string) string {
	name, _, _ := strings.Cut(image, "@sha")
	if at := strings.LastIndex(name, "@"); at >= 0 && strings.Contains(name[:at], ":") {
		return secret.Withheld + image[at:]
	}
	return image
}

// MaskValuesOf makes a Mask look for the values that were withheld from a pod spec.
func MaskValuesOf(mask *secret.Mask, spec *corev1.PodSpec) {
	for container := range ContainersOf(spec) {
		for _, standIn := range secretValues(container) {
			mask.Add(*standIn)
		}
	}
}

// MaskValuesOfWorkloads does the same for workloads. A template that several have is decoded once.
func MaskValuesOfWorkloads(mask *secret.Mask, workloads ...*Workload) {
	for i, workload := range workloads {
		mask.Add(workload.annotations)
		if slices.ContainsFunc(workloads[:i], workload.SameTemplate) {
			continue
		}
		template := workload.PodTemplate()
		MaskValuesOf(mask, &template.Spec)
		for _, standIn := range template.Annotations {
			mask.Add(standIn)
		}
	}
}

// digestAnnotations covers those that a person has set. Kubernetes's own hold nothing of theirs, or the whole object.
func digestAnnotations(annotations map[string]string) string {
	var standIns []string
	for key, value := range annotations {
		if !strings.Contains(key, "kubernetes.io/") && !slices.Contains(KeptAnnotations, key) {
			standIns = append(standIns, secret.Digest(key, value))
		}
	}
	slices.Sort(standIns)
	return strings.Join(standIns, " ")
}

// secretValues yields the values of a container that may be secret, each with its name if it has one: those of env,
// args, and commands but for the program.
func secretValues(container *corev1.Container) iter.Seq2[string, *string] {
	return func(yield func(string, *string) bool) {
		going := true
		add := func(name string, value *string) { going = going && yield(name, value) }
		addAll := func(list []string) {
			flag := ""
			for i, item := range list {
				add(flag, &list[i])
				if flag = ""; strings.HasPrefix(item, "-") && !strings.Contains(item, "=") {
					flag = item
				}
			}
		}
		addHandler := func(exec *corev1.ExecAction, get *corev1.HTTPGetAction) {
			if exec != nil {
				addAll(exec.Command)
			}
			if get != nil {
				for i, header := range get.HTTPHeaders {
					add(header.Name, &get.HTTPHeaders[i].Value)
				}
			}
		}
		for i, variable := range container.Env {
			add(variable.Name, &container.Env[i].Value)
		}
		addAll(container.Args)
		addAll(container.Command[min(1, len(container.Command)):])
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
}
