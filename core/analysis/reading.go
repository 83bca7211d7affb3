package analysis

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/orcx/orcx/core/ir"
)

// The cost of an expression is its number of nodes.
const (
	SmallCost = 16
	LargeCost = 240
)

// Reading is one analysis's fact on one subject, ready to show.
type Reading struct {
	Analysis *Analysis
	// Variable names the variable that it is about, if any.
	Variable string
	Text     string
	// Marks has the labels of the value's points in the analysis's diagram.
	Marks []string
	// Details has further lines, such as one for each target or field.
	Details []string
	JSON    json.RawMessage
	// Query, for Blame, asks why the fact is no better; nil if it is as good as can be.
	Query *Query
}

// encodable lists what readings put into JSON, none of which can fail to encode.
type encodable interface {
	string | bool | int | []string | [2]*int32 | callableJSON | map[string]fieldJSON
}

func newReading[T encodable](a *Analysis, text string, data T, marks ...string) Reading {
	encoded, _ := json.Marshal(data)
	return Reading{Analysis: a, Text: text, Marks: marks, JSON: encoded}
}

func pointReading(a *Analysis, point fmt.Stringer) Reading {
	return newReading(a, point.String(), point.String(), point.String())
}

func boolReading(a *Analysis, truth bool) Reading {
	return newReading(a, strconv.FormatBool(truth), truth, strconv.FormatBool(truth))
}

// ExprReadings gives the facts on an expression; for a Def or Site, on its body.
func (f *Facts) ExprReadings(id ir.ID) []Reading {
	facts := f.Of(id)
	readings := append(f.exprReadings(facts), f.costReading(id))
	needs := map[*Analysis][]Need{
		&count:            {{Aspect: AtMostOnce}, {Aspect: AtLeastOnce}},
		&firstPublication: {{Aspect: Prompt}},
		&halting:          {{Aspect: Quick}},
		&effectTime:       {{WithoutLate, Proper}, {Without, Proper}},
		&effectTypes:      {{Without, Proper}},
	}
	for i, r := range readings {
		if at := slices.IndexFunc(needs[r.Analysis], func(n Need) bool { return !n.HoldsFor(facts) }); at >= 0 {
			readings[i].Query = &Query{Need: needs[r.Analysis][at], Node: id}
		}
	}
	return readings
}

func (f *Facts) exprReadings(e Expr) []Reading {
	effects := newReading(&effectTypes, (e.Effects & Proper).String(), (e.Effects & Proper).Names(), (e.Effects & Proper).Names()...)
	if e.Effects&Proper == 0 {
		effects.Marks = []string{"{}"}
	}
	effects.Details = slices.Concat(f.placeDetail("reads", e.Reads), f.placeDetail("writes", e.Writes))
	if rest := e.Effects &^ Proper; rest != 0 && e.Effects&Unknown == 0 {
		effects.Details = append(effects.Details, "also: "+strings.Join(rest.Names(), ", "))
	}
	return []Reading{
		countReading(e.Count.Shown()), pointReading(&firstPublication, e.First), pointReading(&halting, e.Halt),
		pointReading(&effectTime, e.EffectTime()), effects,
	}
}

func countReading(c Count) Reading {
	mark, bounds := "[0,ω]", [2]*int32{&c.Lo, &c.Hi}
	switch {
	case c.Hi <= 1:
		mark = c.String()
	case c.Lo == c.Hi:
		mark = "[n,n]"
	case c.Lo > 0:
		mark = "[1,ω]"
	}
	if c.Hi == Omega {
		bounds[1] = nil
	}
	return newReading(&count, c.String(), bounds, mark)
}

func (f *Facts) placeDetail(verb string, made Place) []string {
	if made <= 0 || f.program.Node(ir.ID(made)) == nil {
		return nil
	}
	line := f.program.Node(ir.ID(made)).UserSpan().Line()
	return []string{fmt.Sprintf("%s %s, line %d", verb, ir.Brief(f.program, ir.ID(made), briefWidth), line)}
}

func (f *Facts) costReading(id ir.ID) Reading {
	size, counted := f.program.SizeOf(id, LargeCost)
	text, mark := strconv.Itoa(size.Nodes), "medium"
	switch {
	case !counted:
		size.Nodes, text, mark = LargeCost+1, "over "+strconv.Itoa(LargeCost), "large"
	case size.Nodes <= SmallCost:
		mark = "small"
	}
	return newReading(&cost, text, size.Nodes, mark)
}

// DemandReadings gives forcing and dependence for an expression and a variable in scope there.
func (f *Facts) DemandReadings(id ir.ID, v *ir.Var) []Reading {
	pending, stopped := Supposition{Future: v}, Supposition{Future: v, Stopped: true}
	forced, depends := forcingOf(f.Supposing(pending, id, 0)), dependenceOf(f.Supposing(stopped, id, 0))
	var initials []string
	for _, name := range forced.Names() {
		initials = append(initials, name[:1])
	}
	readings := []Reading{
		newReading(&forcing, forced.String(), forced.Names(), "{"+strings.Join(initials, ",")+"}"),
		boolReading(&dependence, depends),
	}
	if forced&ForcesPublication == 0 || forced&ForcesEffects == 0 {
		readings[0].Query = &Query{Need: Need{Inert, Proper}, Node: id, Supposing: pending}
	}
	if !depends {
		readings[1].Query = &Query{Need: Need{Inert, Proper}, Node: id, Supposing: stopped}
	}
	return about(v, readings)
}

// Readings gives every analysis at a node. The variable is v, or if that is nil the
// node's own; at a node with none, the facts on variables describe what it publishes.
// The expression of a val is its right side.
func (f *Facts) Readings(id ir.ID, v *ir.Var) []Reading {
	if f.isVal(f.program.Node(id)) {
		return f.RowReadings(id, v)
	}
	return f.readings(id, id, v)
}

// RowReadings is Readings for the expression that a node's row shows.
func (f *Facts) RowReadings(id ir.ID, v *ir.Var) []Reading {
	return f.readings(id, RowExpr(f.program, id), v)
}

// RowExpr is e for e >x> and for future { e } >x>, and not all that follows. For any other node it is that node.
func RowExpr(p *ir.Program, id ir.ID) ir.ID {
	if p.Node(id).Kind != ir.Seq {
		return id
	}
	if id = p.Node(id).Left(); p.Node(id).Kind == ir.Future {
		return p.Node(id).Body()
	}
	return id
}

func (f *Facts) readings(id, shown ir.ID, v *ir.Var) []Reading {
	n := f.program.Node(id)
	if v == nil && n.Kind != ir.Root {
		v = SubjectOf(n)
	}
	if v == nil {
		return append(f.valueReadings(f.Of(shown).Out), f.ExprReadings(shown)...)
	}
	scope := id
	if f.program.Binder(v) == id && n.Kind != ir.New {
		scope = n.Body()
	}
	return slices.Concat(f.VarReadings(v), f.ExprReadings(shown), f.DemandReadings(scope, v))
}

// isVal reports whether a node is a user's val, whose expression is its right side.
// The future of an operand has no name in the source, so its variable spans it all.
func (f *Facts) isVal(n *ir.Node) bool {
	return n.Kind == ir.Seq && f.program.Node(n.Left()).Kind == ir.Future && n.Bound() != nil && n.Bound().Span != n.Span
}

// SubjectOf is the variable that a node is most about, or nil: the one that it
// waits for, binds, or mentions first.
func SubjectOf(n *ir.Node) *ir.Var {
	for _, a := range n.Atoms {
		if a.Var != nil {
			return a.Var
		}
	}
	return n.Bound()
}

func about(v *ir.Var, readings []Reading) []Reading {
	for i := range readings {
		readings[i].Variable = v.Name
	}
	return readings
}
