package explore

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/orcx/orcx/core/analysis"
	"github.com/orcx/orcx/core/ir"
	"github.com/orcx/orcx/core/opt"
	"github.com/orcx/orcx/core/source"
)

// Survivor is a future, force, trim or call that a rule matches, and that is still there.
type Survivor struct {
	Node ir.ID
	Kind ir.Kind
	Span source.Span
	Code string
	// Rule is the first that one would expect to remove it.
	Rule *opt.Rule
}

// Cause is one thing that keeps some survivors.
type Cause struct {
	// Root ends the chains of them all, and Code shows its node. It is nil where no
	// condition is in the way: Rule is then switched Off, or has not had its turn.
	Root *analysis.Link
	Code string
	Rule *opt.Rule
	Off  bool

	Survivors []Survivor
}

func survivorKinds() []ir.Kind { return []ir.Kind{ir.Future, ir.Force, ir.Trim, ir.Call} }

// Causes ranks what is left by root cause: first by the futures, forces and
// trims that a cause keeps, and then by the calls.
func (s *State) Causes() ([]Cause, error) {
	return inspect(s, func(in *opt.Inspector) []Cause {
		if s.causes == nil {
			s.causes = findCauses(in)
		}
		return s.causes
	})
}

type causeKey struct {
	node ir.ID
	rule *opt.Rule
}

// standing is what keeps one node: the attempt that would remove it, or else the first that was meant to.
type standing struct {
	Survivor
	cause Cause
	holds bool
}

func findCauses(in *opt.Inspector) []Cause {
	p, standings, placeOf := in.Program(), []standing{}, map[ir.ID]int{}
	in.Survey(func(rule *opt.Rule, form *opt.Form) bool { return rule.Phase != opt.Memory && mayRemove(rule, form) }, func(a opt.Attempt) {
		at, known := placeOf[a.At]
		if kind := p.Kind(a.At); !slices.Contains(survivorKinds(), kind) || !removes(a, kind) || known && (standings[at].holds || !a.Holds) {
			return
		}
		if !known {
			at, placeOf[a.At], standings = len(standings), len(standings), append(standings, standing{})
		}
		standings[at] = standing{Survivor{a.At, p.Kind(a.At), a.Span, ir.Brief(p, a.At, codeWidth), a.Rule}, Cause{Rule: a.Rule, Off: a.Off}, a.Holds}
		if !a.Holds {
			failed := slices.IndexFunc(a.Findings, func(f opt.Finding) bool { return !f.Holds && !f.Waived })
			standings[at].cause = Cause{Root: in.Because(a, a.Findings[failed]).Root()}
		}
	})
	causes, index := []Cause{}, map[causeKey]int{}
	for _, s := range standings {
		key := causeKey{rule: s.cause.Rule}
		if s.cause.Root != nil {
			key.node = s.cause.Root.Node
		}
		if _, known := index[key]; !known {
			if index[key] = len(causes); s.cause.Root != nil {
				s.cause.Code = ir.Brief(p, key.node, codeWidth)
			}
			causes = append(causes, s.cause)
		}
		causes[index[key]].Survivors = append(causes[index[key]].Survivors, s.Survivor)
	}
	return ranked(causes)
}

func ranked(causes []Cause) []Cause {
	type weighed struct {
		Cause
		waits int
	}
	list := make([]weighed, len(causes))
	for i, c := range causes {
		list[i] = weighed{c, len(c.Survivors) - c.Count(ir.Call)}
	}
	slices.SortStableFunc(list, func(a, b weighed) int {
		return cmp.Or(b.waits-a.waits, len(b.Survivors)-len(a.Survivors))
	})
	for i, w := range list {
		causes[i] = w.Cause
	}
	return causes
}

// Count is how many of the survivors are of a kind.
func (c Cause) Count(kind ir.Kind) int {
	count := 0
	for _, s := range c.Survivors {
		if s.Kind == kind {
			count++
		}
	}
	return count
}

// Summary is a sentence such as "14 forces wait on `Prompt(q)`, line 12".
func (c Cause) Summary() string {
	var counts []string
	for _, kind := range survivorKinds() {
		if count := c.Count(kind); count > 0 {
			counts = append(counts, Counted(count, kind.String()))
		}
	}
	subject := counts[len(counts)-1]
	if len(counts) > 1 {
		subject = strings.Join(counts[:len(counts)-1], ", ") + " and " + subject
	}
	ending := ""
	if len(c.Survivors) == 1 {
		ending = "s"
	}
	switch {
	case c.Off:
		return fmt.Sprintf("%s stay%s because %s is switched off", subject, ending, c.Rule.Name)
	case c.Root == nil:
		return fmt.Sprintf("%s can go by %s", subject, c.Rule.Name)
	case c.Count(ir.Force) > 0:
		return fmt.Sprintf("%s wait%s on `%s`, line %d", subject, ending, c.Code, c.Root.Span.Line())
	}
	return fmt.Sprintf("%s stay%s because of `%s`, line %d", subject, ending, c.Code, c.Root.Span.Line())
}
