package opt

import (
	"fmt"
	"slices"

	"github.com/orcx/orcx/core/analysis"
	"github.com/orcx/orcx/core/ir"
)

// Options chooses a pipeline. The zero value is the default one.
type Options struct {
	// Passes, unless nil, lists the only rules to run. Within each phase they
	// run in this order. An empty list runs none.
	Passes  []string
	Disable []string
	// Sizes gives values to names in the sizes of blocks, to choose merges by.
	Sizes map[string]int64
	// Waive and Assume make a what-if, whose steps may be wrong.
	Waive  []Waiver
	Assume []analysis.Assumption
}

// Waiver lets a form fire although a condition fails. An empty Form, Condition
// or Subject, or a Node of 0, stands for any.
type Waiver struct {
	Rule, Form, Condition, Subject string
	// Node is an Attempt's At.
	Node ir.ID
}

// WhatIf reports whether the options give up soundness.
func (o Options) WhatIf() bool { return len(o.Waive)+len(o.Assume) > 0 }

// UnknownRuleError is a name in Options that is no rule's.
type UnknownRuleError struct{ Name string }

func (e *UnknownRuleError) Error() string { return fmt.Sprintf("there is no rule named %q", e.Name) }

// Enabled lists the rules that the options run, in order.
func (o Options) Enabled() ([]*Rule, error) {
	for _, name := range slices.Concat(o.Passes, o.Disable) {
		if RuleNamed(name) == nil {
			return nil, &UnknownRuleError{name}
		}
	}
	rules := slices.Clone(Rules())
	if o.Passes != nil {
		rules = rules[:0]
		for _, name := range o.Passes {
			if rule := RuleNamed(name); !slices.Contains(rules, rule) {
				rules = append(rules, rule)
			}
		}
	}
	slices.SortStableFunc(rules, func(a, b *Rule) int { return int(a.Phase) - int(b.Phase) })
	return slices.DeleteFunc(rules, func(r *Rule) bool { return slices.Contains(o.Disable, r.Name) }), nil
}

func (r *rewriter) waives(f *Form, c *Condition, at spot) bool {
	for _, w := range r.options.Waive {
		if w.Rule == f.rule.Name && (w.Form == "" || w.Form == f.Name) &&
			(w.Condition == "" || w.Condition == c.Name) && (w.Node == 0 || w.Node == at.focus) &&
			(w.Subject == "" || w.Subject == at.subject) {
			return c.Role != Required
		}
	}
	return false
}
