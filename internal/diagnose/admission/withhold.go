package admission

import (
	"regexp"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/whystuck/whystuck/internal/cluster"
)

// A value is looked for among the words with their equals signs, as in a flag or in base64, and then without.
var tokenizers = []*regexp.Regexp{
	regexp.MustCompile(`"[^"]*"|'[^']*'|[^\s"',;()\[\]{}]+`),
	regexp.MustCompile(`"[^"]*"|'[^']*'|[^\s"',;=()\[\]{}]+=*`),
	regexp.MustCompile(`"[^"]*"|'[^']*'|[^\s"',;=()\[\]{}]+`),
}

// withhold masks what a policy's message repeats from the template's env, args and annotations.
func withhold(maker *cluster.Workload, message string) string {
	template := maker.PodTemplate()
	digests := sets.New[string]()
	for value := range cluster.SecretValues(&template.Spec) {
		digests.Insert(strings.Fields(*value)...)
	}
	for _, value := range template.Annotations {
		digests.Insert(value)
	}
	// Only a policy's or a validator's own words can repeat a value.
	for _, marker := range []string{"request: ", " is invalid: "} {
		if before, words, found := strings.Cut(message, marker); found {
			for _, tokens := range tokenizers {
				words = mask(words, tokens, digests)
			}
			return before + marker + words
		}
	}
	return message
}

func mask(text string, tokens *regexp.Regexp, digests sets.Set[string]) string {
	return tokens.ReplaceAllStringFunc(text, func(token string) string {
		value := strings.Trim(token, `"'`)
		switch {
		case len(value) < cluster.MinSecretLength:
			return token
		case digests.HasAny(cluster.Digest(value), cluster.Digest(strings.TrimRight(value, ".:"))):
			return cluster.Withheld
		case len(token) == len(value)+2:
			return token[:1] + mask(value, tokens, digests) + token[len(token)-1:]
		default:
			return token
		}
	})
}
