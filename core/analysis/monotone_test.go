package analysis

import (
	"testing"

	"github.com/orcx/orcx/core/ir"
	"github.com/orcx/orcx/core/sites"
	"github.com/orcx/orcx/core/source"
)

// given is a world with fixed facts on kids and variables.
type given struct {
	keeper
	kids map[ir.ID]Expr
	vars map[*ir.Var]Variable
}

func (g given) visit(id ir.ID) Expr                    { return g.kids[id] }
func (g given) bind(*ir.Var, Variable)                 {}
func (g given) variable(v *ir.Var) Variable            { return g.vars[v] }
func (g given) call(ir.ID, *ir.Var, []Variable) Expr   { return anything() }
func (g given) field(*ir.Var, string) (Variable, bool) { return anyVariable(), true }
func (g given) foreign(string) Variable                { return anyVariable() }
func (g given) applies(*Shape) bool                    { return false }

// With worse inputs a transfer function must give no better facts. Console is
// set aside for calls: it marks one that is known to fail, which only better facts show.
func TestTransferFunctionsAreMonotone(t *testing.T) {
	p := ir.NewProgram()
	x, y, z := p.NewVar("x", source.Span{}), p.NewVar("y", source.Span{}), p.NewVar("z", source.Span{})
	a, b := p.Add(ir.Node{Kind: ir.Stop}), p.Add(ir.Node{Kind: ir.Stop})
	one, two, both := []ir.ID{a}, []ir.ID{a, b}, []ir.Atom{ir.Use(x), ir.Use(y)}
	call := func(site string, args ...ir.Atom) ir.Node {
		return ir.Node{Kind: ir.Call, Atoms: append([]ir.Atom{ir.Const(sites.Lookup(site))}, args...)}
	}
	nodes := map[string]ir.Node{
		"seq": {Kind: ir.Seq, Kids: two}, "par": {Kind: ir.Par, Kids: two}, "otherwise": {Kind: ir.Otherwise, Kids: two},
		"trim": {Kind: ir.Trim, Kids: one}, "future": {Kind: ir.Future, Kids: one}, "clock": {Kind: ir.Clock, Kids: one, Atoms: both[:1]},
		"force":     {Kind: ir.Force, Kids: one, Atoms: both, Vars: []*ir.Var{z, z}},
		"resolve":   {Kind: ir.Resolve, Kids: one, Atoms: both},
		"iflenient": {Kind: ir.IfLenient, Kids: two, Atoms: both[:1]},
		"new":       {Kind: ir.New, Kids: two, Vars: []*ir.Var{z}},
		"publish":   {Kind: ir.Publish, Atoms: both[:1]},
		"add":       call("+", both...), "tuple": call("Tuple", both...), "equal": call("=", both...),
		"ift": call("Ift", both[0]), "match": call("MatchCons", both[0]), "print": call("Println", both[0]),
	}
	for name, n := range nodes {
		id, d := p.Add(n), newDraws()
		for range 3000 {
			low := given{kids: map[ir.ID]Expr{a: d.expr(), b: d.expr()}, vars: map[*ir.Var]Variable{x: d.variable(), y: d.variable()}}
			high := given{kids: map[ir.ID]Expr{}, vars: map[*ir.Var]Variable{}}
			for kid, e := range low.kids {
				high.kids[kid] = joinExprs(e, pick(d, e, d.expr()))
			}
			for v, facts := range low.vars {
				high.vars[v] = facts.join(pick(d, facts, d.variable()), keeper{})
			}
			better, worse := transfer(low, p, id), transfer(high, p, id)
			if worse.guard = (guard{}); n.Kind == ir.Call {
				worse.Effects |= better.Effects & Console
			}
			if !joinExprs(better, worse).Equal(worse) {
				t.Errorf("%s:\nfrom %+v\ngives %+v,\nbut from %+v\ngives %+v", name, low, better, high, worse)
				break
			}
		}
	}
}
