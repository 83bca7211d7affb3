package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/orcx/orcx/core/explore"
	"github.com/orcx/orcx/core/opt"
	"github.com/orcx/orcx/tui/canvas"
	"github.com/orcx/orcx/tui/present"
	"github.com/orcx/orcx/tui/theme"
)

type answerJSON struct {
	Rule string `json:"rule"`
	Form string `json:"form"`
	placeJSON
	Fired      bool            `json:"fired"`
	Outcome    explore.Outcome `json:"outcome"`
	Summary    string          `json:"summary"`
	Step       int             `json:"step,omitempty"`
	Code       string          `json:"code,omitempty"`
	Subject    string          `json:"subject,omitempty"`
	Conditions []conditionJSON `json:"conditions"`
	Nearest    *answerJSON     `json:"nearest,omitempty"`
}

func answerToJSON(a explore.Answer) answerJSON {
	j := answerJSON{
		Rule: a.Rule.Name, placeJSON: placeOf(a.Span), Fired: a.Outcome == explore.Fired, Outcome: a.Outcome, Summary: a.Summary(),
		Step: a.Step, Code: a.Code, Subject: a.Subject, Conditions: conditionsJSON(a.Conditions),
	}
	if a.Form != nil {
		j.Form = a.Form.Name
	}
	if a.Nearest != nil {
		j.Nearest = new(answerToJSON(*a.Nearest))
	}
	return j
}

func whyCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "why FILE[:LINE[:COL]]", Short: "Say what fired at a place, what did not, and what is to blame", Args: cobra.ExactArgs(1),
		Example: "  orcx why prog.orc\n  orcx why prog.orc:12 --rule future-elim",
	}
	pipeline := addPipelineFlags(cmd)
	ruleName := cmd.Flags().String("rule", "", "ask about this `rule` only")
	step := cmd.Flags().Int("step", 0, "ask about the program after this `step` (default: the last, before any expansion)")
	all := cmd.Flags().Bool("all", false, "also list the refusals that few ask about")
	asJSON := cmd.Flags().Bool("json", false, "print a JSON list of answers")
	completeRules(cmd, "rule")
	cmd.RunE = action(func(_ *cobra.Command, out *printer, args []string) (err error) {
		var rule *opt.Rule
		if cmd.Flags().Changed("rule") {
			if rule, err = ruleNamed(*ruleName); err != nil {
				return err
			}
		}
		state, place, err := pipeline.stateAt(args[0], *step, (*explore.History).Settled)
		if err != nil {
			return err
		}
		if place.Line == 0 && rule == nil && !*asJSON {
			return printCauses(out, state)
		}
		answers, err := state.WhyAt(place, rule)
		if err != nil {
			return err
		}
		if !*asJSON {
			printAnswers(out, state, answers, *all || rule != nil)
			return nil
		}
		list := make([]answerJSON, len(answers))
		for i, a := range answers {
			list[i] = answerToJSON(a)
		}
		return encode(out, list)
	})
	return cmd
}

// stateAt optimizes the file of a FILE:LINE:COL, and gives the state that --step names, or else the usual one.
func (f *pipelineFlags) stateAt(argument string, step int, usual func(*explore.History) *explore.State) (*explore.State, explore.Place, error) {
	path, place, err := splitPlace(argument)
	if err != nil {
		return nil, place, err
	}
	history, err := f.optimize(path)
	switch {
	case err != nil:
		return nil, place, err
	case !f.command.Flags().Changed("step"):
		return usual(history), place, nil
	case step < 0 || step > history.Len():
		return nil, place, usageError("there is no step %d: the steps go from 0 to %d", step, history.Len())
	}
	return history.At(step), place, nil
}

func printAnswers(out *printer, state *explore.State, answers []explore.Answer, all bool) {
	language := present.IRLanguage(state.History.Input)
	hidden := 0
	for _, a := range answers {
		if a.Minor && !all {
			hidden++
			continue
		}
		out.lines(0, present.Answer(a, out.code(language, a.Code))...)
	}
	switch {
	case hidden > 0:
		out.line(canvas.Muted(fmt.Sprintf("--all lists %s of rules that seldom apply here.", explore.Counted(hidden, "refusal"))))
	case len(answers) == 0:
		out.line(canvas.Plain("No rule fired or matches here. With --rule, the answer names that rule's nearest match."))
	}
}

// survivorsShown is how many of one cause are listed.
const survivorsShown = 4

func printCauses(out *printer, state *explore.State) error {
	causes, err := state.Causes()
	if err != nil {
		return err
	}
	size := state.Program.Size()
	out.line(canvas.Plain(fmt.Sprintf("After %s, what is left has %s, %s, %s and %s.", explore.Counted(state.Step, "step"), explore.Counted(size.Futures, "future"),
		explore.Counted(size.Forces, "force"), explore.Counted(size.Trims, "trim"), explore.Counted(size.Calls, "call"))))
	language := present.IRLanguage(state.History.Input)
	for _, cause := range causes {
		out.line()
		out.line(canvas.Bold(theme.Plain, cause.Summary()))
		if cause.Root != nil {
			out.lines(2, present.Link(cause.Root))
		}
		for _, s := range cause.Survivors[:min(len(cause.Survivors), survivorsShown)] {
			out.lines(2, canvas.Line{canvas.Muted(s.Span.Position().String() + "  ")}.With(out.code(language, s.Code)...))
		}
		if more := len(cause.Survivors) - survivorsShown; more > 0 {
			out.lines(2, canvas.Line{canvas.Muted(fmt.Sprintf("and %d more", more))})
		}
	}
	if len(causes) > 0 {
		out.line()
		out.line(canvas.Muted("Add :LINE to the file's name for the conditions at a place."))
	}
	return nil
}
