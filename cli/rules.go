package cli

import (
	"github.com/spf13/cobra"

	"github.com/orcx/orcx/core/opt"
	"github.com/orcx/orcx/tui/canvas"
	"github.com/orcx/orcx/tui/highlight"
	"github.com/orcx/orcx/tui/theme"
)

type ruleJSON struct {
	Name    string     `json:"name"`
	Summary string     `json:"summary"`
	Phase   string     `json:"phase"`
	Forms   []formJSON `json:"forms"`
}

type formJSON struct {
	Name       string     `json:"name"`
	Pattern    string     `json:"pattern"`
	Conditions []needJSON `json:"conditions"`
}

type needJSON struct {
	Name string `json:"name"`
	Text string `json:"text"`
	Role string `json:"role"`
}

func rulesCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "rules [RULE]", Short: "List the rules, with their forms and conditions", Args: cobra.MaximumNArgs(1), ValidArgsFunction: completeRule,
	}
	asJSON := cmd.Flags().Bool("json", false, "print a JSON list")
	cmd.RunE = action(func(_ *cobra.Command, out *printer, args []string) error {
		rules := opt.Rules()
		if len(args) == 1 {
			rule, err := ruleNamed(args[0])
			if err != nil {
				return err
			}
			rules = []*opt.Rule{rule}
		}
		var list []ruleJSON
		for _, rule := range rules {
			list = append(list, describeRule(rule))
		}
		if *asJSON {
			return encode(out, list)
		}
		for _, rule := range list {
			printRule(out, rule)
		}
		return nil
	})
	return cmd
}

func describeRule(rule *opt.Rule) ruleJSON {
	described := ruleJSON{Name: rule.Name, Summary: rule.Summary, Phase: rule.Phase.String()}
	for _, form := range rule.Forms {
		needs := []needJSON{}
		for _, c := range form.Conditions {
			needs = append(needs, needJSON{c.Name, c.Text(""), c.Role.String()})
		}
		described.Forms = append(described.Forms, formJSON{form.Name, form.Pattern, needs})
	}
	return described
}

func printRule(out *printer, rule ruleJSON) {
	out.line(canvas.Bold(theme.Accent, rule.Name), canvas.Plain("  "+rule.Summary), canvas.Muted("  ("+rule.Phase+")"))
	for _, form := range rule.Forms {
		out.lines(2, canvas.Line{canvas.Bold(theme.Plain, form.Name+": ")}.With(out.code(highlight.IR, form.Pattern)...))
		for _, c := range form.Conditions {
			out.lines(4, canvas.Line{canvas.Plain("· " + c.Text), canvas.Muted("  (" + c.Role + ")")})
		}
	}
	out.line()
}
