package cli

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"k8s.io/cli-runtime/pkg/genericiooptions"
	"k8s.io/cli-runtime/pkg/printers"

	"github.com/whystuck/whystuck/internal/logparse"
	"github.com/whystuck/whystuck/internal/rules"
	"github.com/whystuck/whystuck/internal/secret"
	"github.com/whystuck/whystuck/internal/text"
)

func rulesCommand(name string, streams genericiooptions.IOStreams) *cobra.Command {
	command := &cobra.Command{
		Use: "rules", Short: "List and test the rules by which messages are recognised", Args: cobra.NoArgs,
		// Unless the command can run, cobra answers a misspelt subcommand with help and exit code 0.
		RunE: func(command *cobra.Command, _ []string) error { return command.Help() },
	}
	command.AddCommand(listRulesCommand(name, streams.Out), testRulesCommand(name, streams.Out))
	return command
}

func listRulesCommand(name string, out io.Writer) *cobra.Command {
	var set *rules.Set
	formats := []string{"table", "yaml"}
	format := formats[0]
	command := &cobra.Command{
		Use:   "list",
		Short: "List the rules, in order of precedence",
		Example: examples(name,
			"Your own and the built-in ones", "rules list --rules my-rules.yaml",
			"In the format of a file, to copy one and change it", "rules list --output yaml"),
		Args: cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			if format == "table" {
				return printRuleTable(out, set.All())
			}
			content, err := rules.Format(set.All())
			if err != nil {
				return err
			}
			_, err = io.WriteString(out, content)
			return err
		},
	}
	addRulesFlag(command, &set)
	command.Flags().VarP(choice{&format, formats}, "output", "o", "Output format: "+strings.Join(formats, ", "))
	cobra.CheckErr(command.RegisterFlagCompletionFunc("output", cobra.FixedCompletions(formats, cobra.ShellCompDirectiveNoFileComp)))
	return command
}

func printRuleTable(out io.Writer, all []*rules.Rule) error {
	table := printers.GetNewTabWriter(out)
	fmt.Fprintln(table, "ID\tTOPIC\tCLASS\tSOURCE")
	for _, rule := range all {
		source := "built-in"
		if !rule.BuiltIn {
			source = text.Plain(rule.Position)
		}
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\n", rule.ID, rule.Topic, rule.Class, source)
	}
	return table.Flush()
}

func testRulesCommand(name string, out io.Writer) *cobra.Command {
	return &cobra.Command{
		Use:   "test [FILE|DIR...]",
		Short: "Check that each rule decides its own examples",
		Long: "Check that each example is decided by its own rule, among all of yours and the built-in ones.\n" +
			"With no argument, the built-in rules are checked.\n\n" +
			"Exit code 0: all pass. 1: an example fails. 2: a file is bad.",
		Example: examples(name, "Before installing them", "rules test my-rules.yaml"),
		RunE: func(command *cobra.Command, paths []string) error {
			set, err := loadRules(command, paths)
			if err != nil {
				return err
			}
			tested := set.All()
			if len(paths) > 0 {
				tested = tested[:firstBuiltIn(tested)]
			}
			if !testRules(out, set, tested) {
				return exit(exitStuck)
			}
			return nil
		},
	}
}

// firstBuiltIn is where a user's rules end.
func firstBuiltIn(all []*rules.Rule) int {
	if i := slices.IndexFunc(all, func(rule *rules.Rule) bool { return rule.BuiltIn }); i >= 0 {
		return i
	}
	return len(all)
}

// decide returns the rule that whystuck would go by if it met one of a rule's examples, or nil, and what it would say.
func decide(set *rules.Set, rule *rules.Rule, example string) (decider *rules.Rule, summary string) {
	if rule.Topic != rules.Log {
		if match, found := set.Match(rule.Topic, example); found {
			return match.Rule, rules.Fill(match.Summary, match.Groups)
		}
		return nil, ""
	}
	match := logparse.Reader{Rules: set, Mask: &secret.Mask{}}.Example(example)
	all := set.All()
	if at := slices.IndexFunc(all, func(other *rules.Rule) bool { return other.ID == match.Rule }); at >= 0 {
		return all[at], match.Summary
	}
	return nil, ""
}

func testRules(out io.Writer, set *rules.Set, tested []*rules.Rule) (passed bool) {
	say := func(verdict string, rule *rules.Rule, what string) {
		fmt.Fprintln(out, text.Plain(fmt.Sprintf("%-4s  %s: %s: %s", verdict, rule.Position, rule.ID, what)))
	}
	overridden, failed := overriddenBy(set), 0
	for _, rule := range tested {
		meanings, failures := tryExamples(set, rule)
		for _, failure := range failures {
			say("FAIL", rule, failure)
		}
		if len(failures) > 0 {
			failed++
		} else if !rule.BuiltIn {
			for _, meaning := range meanings {
				say("ok", rule, meaning)
			}
		}
		if ids := overridden[rule.ID]; len(ids) > 0 {
			say("note", rule, "it also decides an example of the built-in "+text.Distinct(ids))
		}
	}
	fmt.Fprintf(out, "%s passed, %d failed.\n", text.Count(len(tested)-failed, "rule"), failed)
	return failed == 0
}

// tryExamples returns what the examples that a rule decides are taken to mean, and why it does not decide the others.
func tryExamples(set *rules.Set, rule *rules.Rule) (meanings, failures []string) {
	const longestShown = 200
	if rule.Health != nil {
		return []string{text.Count(len(rule.Health.Examples), "example") + " of " + rule.Health.Kind}, rule.Health.Try()
	}
	for _, example := range rule.Examples {
		shown := text.Clip(example, longestShown)
		switch match, summary := decide(set, rule, example); {
		case match == nil:
			failures = append(failures, "no match: "+shown)
		case match.ID != rule.ID:
			failures = append(failures, fmt.Sprintf("decided by rule %s at %s: %s", match.ID, match.Position, shown))
		default:
			meanings = append(meanings, fmt.Sprintf("%s: %s", rule.Class, cmp.Or(summary, "(worded by its class)")))
		}
	}
	return slices.Compact(meanings), failures
}

// overriddenBy gives, for the id of a user's rule, the built-in rules whose examples it takes. That may be meant, and
// so is no failure, but it is also the sign of a pattern that is too wide.
func overriddenBy(set *rules.Set) map[string][]string {
	overridden, all := map[string][]string{}, set.All()
	for _, rule := range all[firstBuiltIn(all):] {
		for _, example := range rule.Examples {
			if match, _ := decide(set, rule, example); match != nil && !match.BuiltIn {
				overridden[match.ID] = append(overridden[match.ID], rule.ID)
			}
		}
	}
	return overridden
}
