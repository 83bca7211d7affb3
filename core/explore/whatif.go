package explore

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/orcx/orcx/core/analysis"
	"github.com/orcx/orcx/core/ir"
	"github.com/orcx/orcx/core/opt"
)

// WhatIf is one liberty that a history takes.
type WhatIf struct {
	// After is the last step that was made without it.
	After int
	Text  string
}

// Force starts a history that has this state's past, and goes on with a refused
// rewrite allowed. Its steps may be wrong; Check says whether it sees how.
func (s *State) Force(ctx context.Context, a Answer) (*History, error) {
	if a.Outcome != Refused {
		return nil, fmt.Errorf("only a refused rewrite can be forced, and %s %s", a.Rule.Name, a.Summary())
	}
	for _, c := range a.Conditions {
		if !c.Holds && c.Role == opt.Required {
			return nil, fmt.Errorf("this cannot be forced: the new code could be built only if %s", c.Text)
		}
	}
	options := s.History.Options
	options.Waive = append(slices.Clip(options.Waive), opt.Waiver{Rule: a.Rule.Name, Form: a.Form.Name, Node: a.Node, Subject: a.Subject})
	return s.branch(ctx, options, fmt.Sprintf("%s/%s is forced on line %d", a.Rule.Name, a.Form.Name, a.Span.Line())), nil
}

// Assume is like Force, but has the analyses take a query as met. The query is
// that of a Condition, or of a Reading.
func (s *State) Assume(ctx context.Context, q *analysis.Query) (*History, error) {
	switch {
	case q == nil:
		return nil, errors.New("there is no better fact to assume here")
	case q.Supposing.Future != nil:
		return nil, errors.New("forcing and dependence are worked out afresh each time; force the rewrite instead")
	}
	subject := ir.Brief(s.Program, q.Node, codeWidth)
	if q.Var != nil {
		subject = q.Var.Name
	}
	options := s.History.Options
	options.Assume = append(slices.Clip(options.Assume), analysis.Assumption{Need: q.Need, Node: q.Node, Var: q.Var})
	line := s.Program.Node(q.Node).UserSpan().Line()
	return s.branch(ctx, options, fmt.Sprintf("`%s` on line %d is assumed to be: %s", subject, line, q.Needed())), nil
}

// branch goes on from this very program, so that the nodes and variables in the
// options are the ones that the user chose.
func (s *State) branch(ctx context.Context, options Options, text string) *History {
	from := s.History
	h := &History{
		Input: from.Input, Options: options, WhatIfs: append(slices.Clip(from.WhatIfs), WhatIf{s.Step, text}),
		steps: slices.Clip(from.made()[:s.Step]),
	}
	for _, pass := range from.Passes() {
		if pass.Last = min(pass.Last, s.Step); pass.First <= s.Step {
			h.passes = append(h.passes, pass)
		}
	}
	from.mutex.Lock()
	h.checkpoints = slices.DeleteFunc(slices.Clone(from.checkpoints), func(c checkpoint) bool { return c.step >= s.Step })
	from.mutex.Unlock()
	h.checkpoints = append(h.checkpoints, checkpoint{s.Step, s.Program})
	h.launch(ctx, s.Program)
	return h
}
