package explore

import (
	"slices"
	"strconv"
	"strings"

	"github.com/orcx/orcx/core/ir"
	"github.com/orcx/orcx/core/opt"
)

// Filter chooses steps. A step must match every field that is set.
type Filter struct {
	Rule *opt.Rule
	// Line is in the main file.
	Line int
	// Variable is a name; x stands for x' and x'2 too.
	Variable string
}

// ParseFilter reads words such as "force-elim 12 x": a rule, a line, and anything else as a variable.
func ParseFilter(text string) Filter {
	var f Filter
	for word := range strings.FieldsSeq(text) {
		if line, err := strconv.Atoi(word); err == nil {
			f.Line = line
		} else if rule := opt.RuleNamed(word); rule != nil {
			f.Rule = rule
		} else {
			f.Variable = word
		}
	}
	return f
}

// Filter gives the numbers of the steps so far that match.
func (h *History) Filter(f Filter) []int {
	var numbers []int
	for i, step := range h.made() {
		if (f.Rule == nil || step.Rule == f.Rule) &&
			(f.Line == 0 || step.Span.File == h.Input.File && step.Span.Line() == f.Line) &&
			(f.Variable == "" || f.isAbout(step)) {
			numbers = append(numbers, i+1)
		}
	}
	return numbers
}

func (f Filter) isAbout(step *opt.Step) bool {
	return f.names(step.Subject) || effectOn(step.Patch, func(v *ir.Var) bool { return f.names(v.Name) }) != effect{}
}

func (f Filter) names(name string) bool {
	rest, found := strings.CutPrefix(name, f.Variable)
	return found && (rest == "" || rest[0] == '\'')
}

// effect is what a patch does to some variables.
type effect struct {
	// bindings and uses count what it adds, less what it takes away.
	bindings, uses int
	// rewritten says that a node that uses one now says something else.
	rewritten bool
}

func effectOn(patch ir.Patch, wanted func(*ir.Var) bool) effect {
	var e effect
	for _, change := range patch {
		was, now := mentions(change.Old, wanted), mentions(change.New, wanted)
		e.bindings += now.bindings - was.bindings
		e.uses += now.uses - was.uses
		e.rewritten = e.rewritten || was.uses != now.uses
	}
	return e
}

func mentions(n *ir.Node, wanted func(*ir.Var) bool) (count effect) {
	if n == nil {
		return count
	}
	for _, v := range n.Vars {
		if wanted(v) {
			count.bindings++
		}
	}
	for _, a := range n.Atoms {
		if a.Var != nil && wanted(a.Var) {
			count.uses++
		}
	}
	return count
}

// Event is what one step did to a variable.
type Event struct {
	Step int
	Text string
}

// Life follows a variable, and the copies that rules make of it, through the steps so far.
func (h *History) Life(v *ir.Var) []Event {
	isCopy := func(other *ir.Var) bool {
		for other != nil && other != v {
			other = other.Origin
		}
		return other == v
	}
	var events []Event
	for i, step := range h.made() {
		own := effectOn(step.Patch, func(other *ir.Var) bool { return other == v })
		text := describe(own, effectOn(step.Patch, isCopy))
		if text == "" && step.Subject == v.Name && slices.ContainsFunc(step.Patch, func(c ir.Change) bool {
			return c.New != nil && slices.Contains(c.New.Vars, v)
		}) {
			text = "its binding is rewritten"
		}
		if text != "" {
			events = append(events, Event{i + 1, text})
		}
	}
	return events
}

func describe(own, withCopies effect) string {
	switch {
	case own.bindings > 0:
		return "it is made"
	case own.bindings < 0:
		return "it is removed"
	case withCopies.bindings > 0:
		return "it is copied"
	case withCopies.bindings < 0:
		return "a copy of it is removed"
	case own.uses > 0:
		return "it gains " + Counted(own.uses, "use")
	case own.uses < 0:
		return "it loses " + Counted(-own.uses, "use")
	case own.rewritten:
		return "a use of it moves"
	}
	return ""
}
