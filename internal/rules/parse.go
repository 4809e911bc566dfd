package rules

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/whystuck/whystuck/internal/health"
	"github.com/whystuck/whystuck/internal/pattern"
)

// MaxRules is how many rules a user may add.
const MaxRules = 5000

const (
	maxPattern = 2000
	maxSummary = 200
	maxRemedy  = 500
)

// document is the format of a file.
type document struct {
	Topic  Topic          `yaml:"topic"`
	Rules  []*Rule        `yaml:"rules"`
	Health []*health.Rule `yaml:"health"`
}

// outline is the same document, with the line of each value.
type outline struct {
	Topic  yaml.Node   `yaml:"topic"`
	Rules  []yaml.Node `yaml:"rules"`
	Health []yaml.Node `yaml:"health"`
}

// Parse reads one file's rules. Each error begins with the file's name and a line.
func Parse(name string, content []byte) ([]*Rule, error) { return parse(name, content, false) }

func parse(name string, content []byte, builtIn bool) ([]*Rule, error) {
	decoded, nodes, err := decode(name, content)
	if err != nil {
		return nil, err
	}
	var all []*Rule
	var problems []error
	for i, rule := range decoded {
		rule.BuiltIn = builtIn
		if field, err := rule.prepare(); err != nil {
			problems = append(problems, fmt.Errorf("%s:%d: rule %q: %w", name, lineOf(field, &nodes[i]), rule.ID, err))
			continue
		}
		all = append(all, rule)
	}
	return all, errors.Join(problems...)
}

// decode returns the rules of every document, and the node of each. It compiles none, so that too many are refused quickly.
func decode(name string, content []byte) (all []*Rule, nodes []yaml.Node, _ error) {
	// A Node cannot refuse unknown fields, so values and positions have a decoder each.
	values, positions := yaml.NewDecoder(bytes.NewReader(content)), yaml.NewDecoder(bytes.NewReader(content))
	values.KnownFields(true)
	for {
		var doc document
		var lines outline
		switch err := cmp.Or(values.Decode(&doc), positions.Decode(&lines)); {
		case errors.Is(err, io.EOF) && len(all) == 0:
			return nil, nil, fmt.Errorf("%s:1: no rules: the file needs a list under \"rules:\" or \"health:\"", name)
		case errors.Is(err, io.EOF):
			return all, nodes, nil
		case err != nil:
			return nil, nil, positioned(name, err)
		}
		topic := cmp.Or(doc.Topic, Log)
		if classes[topic] == nil {
			return nil, nil, fmt.Errorf("%s:%d: unknown topic %q: use one of %s", name, lines.Topic.Line, topic, keysOf(classes))
		}
		nodes = slices.Concat(nodes, lines.Rules, lines.Health)
		if len(nodes) > MaxRules {
			return nil, nil, fmt.Errorf("%s:%d: more than %d rules", name, nodes[MaxRules].Line, MaxRules)
		}
		for i, rule := range doc.Rules {
			rule = cmp.Or(rule, &Rule{})
			rule.Topic, rule.Position = topic, fmt.Sprintf("%s:%d", name, lines.Rules[i].Line)
			all = append(all, rule)
		}
		for i, rule := range doc.Health {
			all = append(all, ofHealth(cmp.Or(rule, &health.Rule{}), fmt.Sprintf("%s:%d", name, lines.Health[i].Line)))
		}
	}
}

func lineOf(field string, rule *yaml.Node) int {
	for pair := range slices.Chunk(rule.Content, 2) {
		if pair[0].Value == field {
			return pair[0].Line
		}
	}
	return rule.Line
}

var (
	yamlLine  = regexp.MustCompile(`^(?:yaml: )?(?:line (\d+): )?`)
	wrongType = regexp.MustCompile(`(?s)^cannot unmarshal (\S+) ?(.*) into (\S+)$`)
	notText   = regexp.MustCompile(`UTF-(8|16)|Unicode character|surrogate|control characters`)

	yamlTypes = map[string]string{"!!map": "a mapping", "!!seq": "a list"}
	goTypes   = map[string]string{
		"rules.document": `a mapping with "rules:"`, "[]*rules.Rule": "a list of rules", "rules.Rule": "a rule",
		"[]*health.Rule": "a list of rules", "health.Rule": "a rule", "[]health.Example": "a list", "health.Example": "an example",
		"map[string]interface {}": "a mapping", "[]string": "a list", "map[string]string": "a mapping",
	}
	knownFields = strings.NewReplacer(
		"not found in type rules.Rule", "is not one of id, pattern, class, summary, remedy, implies and examples",
		"not found in type rules.document", "is not one of topic, rules and health",
		"not found in type health.Rule", "is not one of id, apiVersion, kind, suspended, inProgress, failed, current, message, since, remedy and examples",
		"not found in type health.Example", "is not one of is, says and object")
)

// reword turns the decoder's words into the format's.
func reword(message string) string {
	const quoteIt = ": put the value in single quotes"
	if parts := wrongType.FindStringSubmatch(message); parts != nil {
		found := cmp.Or(yamlTypes[parts[1]], parts[2])
		if wanted := goTypes[parts[3]]; wanted != "" {
			return fmt.Sprintf("found %s where %s belongs", found, wanted)
		}
		return fmt.Sprintf("found %s where a text belongs%s", found, quoteIt)
	}
	switch {
	case strings.Contains(message, "unknown escape character"), strings.Contains(message, "mapping values are not allowed"):
		return message + quoteIt
	case notText.MatchString(message):
		return message + ": save the file as UTF-8 text"
	default:
		return knownFields.Replace(message)
	}
}

func positioned(name string, err error) error {
	messages := []string{err.Error()}
	if typeError, ok := errors.AsType[*yaml.TypeError](err); ok {
		messages = typeError.Errors
	}
	var all []error
	for _, message := range messages {
		found := yamlLine.FindStringSubmatch(message)
		all = append(all, fmt.Errorf("%s:%s: %s", name, cmp.Or(found[1], "1"), reword(message[len(found[0]):])))
	}
	return errors.Join(all...)
}

var validID = regexp.MustCompile(`^[a-z0-9][a-z0-9.-]{0,62}$`)

// prepare compiles a rule, or says which of its fields is wrong.
func (r *Rule) prepare() (field string, err error) {
	r.Pattern, r.Summary, r.Remedy = strings.TrimRight(r.Pattern, "\n"), strings.TrimSpace(r.Summary), strings.TrimSpace(r.Remedy)
	wanted, known := classes[r.Topic][r.Class]
	switch {
	case !validID.MatchString(r.ID):
		return "id", errors.New("id must be 1 to 63 lower-case letters, digits, dots and dashes")
	case r.Health != nil && r.BuiltIn: // which is compiled when it is first needed
		return "", nil
	case r.Health != nil:
		return r.Health.Check()
	case !known:
		return "class", fmt.Errorf("unknown class %q: use one of %s", r.Class, keysOf(classes[r.Topic]))
	case len(r.Pattern) > maxPattern:
		return "pattern", fmt.Errorf("pattern is longer than %d bytes", maxPattern)
	case wanted.summary && r.Summary == "":
		return "summary", fmt.Errorf("class %s needs a summary", r.Class)
	case len(r.Examples) == 0:
		return "examples", errors.New("it needs at least one example")
	}
	trial, err := regexp.Compile(r.Pattern)
	if err != nil {
		return "pattern", err
	}
	r.expression, r.groups = pattern.Lazy(r.Pattern), trial.SubexpNames()
	if trial.MatchString("") {
		return "pattern", errors.New("pattern is missing, or matches an empty text")
	}
	for _, group := range wanted.groups {
		if !r.has(group) {
			return "pattern", fmt.Errorf("class %s needs a group (?<%s>...)", r.Class, group)
		}
	}
	if err := r.checkTemplate(r.Summary, maxSummary); err != nil {
		return "summary", fmt.Errorf("summary %w", err)
	}
	if err := r.checkTemplate(r.Remedy, maxRemedy); err != nil {
		return "remedy", fmt.Errorf("remedy %w", err)
	}
	return "", nil
}

func (r *Rule) has(group string) bool {
	return slices.Contains(r.groups, group) || r.Implies[group] != "" || (group == About && r.Class == General)
}

func (r *Rule) checkTemplate(template string, limit int) error {
	if len(template) > limit {
		return fmt.Errorf("is longer than %d bytes", limit)
	}
	if strings.Contains(template, "\n") {
		return errors.New("must be one line: write >- before a long text")
	}
	for _, letter := range template {
		if invisible(letter) {
			return fmt.Errorf("holds %U, which cannot be shown", letter)
		}
	}
	for _, found := range placeholder.FindAllStringSubmatch(template, -1) {
		if !r.has(found[1]) {
			return fmt.Errorf("uses %s, and the pattern has no group of that name", found[0])
		}
	}
	return nil
}

func keysOf[K ~string, V any](all map[K]V) string {
	var names []string
	for _, key := range slices.Sorted(maps.Keys(all)) {
		names = append(names, string(key))
	}
	return strings.Join(names, ", ")
}
