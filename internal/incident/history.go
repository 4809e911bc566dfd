package incident

import (
	"fmt"
	"slices"
	"time"

	"github.com/whystuck/whystuck/api/v1alpha1"
)

// Concerns reports whether an Incident is about a namespace or is kept there, and had not ended before a time.
// The namespace "" and the zero time admit any.
func Concerns(incident *v1alpha1.Incident, namespace string, from time.Time) bool {
	if ended := incident.Status.EndedAt; ended != nil && ended.Time.Before(from) {
		return false
	}
	return namespace == "" || incident.Namespace == namespace || slices.Contains(incident.Status.Subjects.Namespaces, namespace)
}

// Named returns one of some Incidents.
func Named(all []v1alpha1.Incident, name string) (*v1alpha1.Incident, error) {
	at := slices.IndexFunc(all, func(stored v1alpha1.Incident) bool { return stored.Name == name })
	if at < 0 {
		return nil, fmt.Errorf("there is no Incident named %s; history without a name lists them", name)
	}
	return &all[at], nil
}
