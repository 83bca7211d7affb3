package opt

import (
	"slices"

	"github.com/orcx/orcx/core/analysis"
	"github.com/orcx/orcx/core/ir"
	"github.com/orcx/orcx/core/sites"
	"github.com/orcx/orcx/core/value"
)

// This file has the small patterns and edits that several rules share.

// unseen are the effects that make code more than a dead pure call. Waiting for
// another future's effects counts, because it orders them before what follows.
const unseen = analysis.Visible | analysis.Follows

// node is a match that needs no more than the node itself.
type node struct {
	spot
	*ir.Node
}

func matchAny(_ *rewriter, id ir.ID, n *ir.Node, _ int) (node, bool) {
	return node{spot{focus: id, subject: boundName(n)}, n}, true
}

// part is a match of one atom, variable or kid of a node.
type part struct {
	node
	index int
}

func (p part) atom() ir.Atom { return p.Atoms[p.index] }

func eachAtom(_ *rewriter, n *ir.Node) int { return len(n.Atoms) }
func eachKid(_ *rewriter, n *ir.Node) int  { return len(n.Kids) }
func eachVar(_ *rewriter, n *ir.Node) int  { return len(n.Vars) }

func boundName(n *ir.Node) string {
	if x := n.Bound(); x != nil {
		return x.Name
	}
	return ""
}

// without drops the items at the indexes of some matches, which are in order.
func without[T any](items []T, matches []part) []T {
	kept := make([]T, 0, len(items))
	for i, item := range items {
		if len(matches) > 0 && matches[0].index == i {
			matches = matches[1:]
		} else {
			kept = append(kept, item)
		}
	}
	return kept
}

// like is a node for code that stands where another stood in the source.
func like(origin *ir.Node, kind ir.Kind, kids ...ir.ID) ir.Node {
	return ir.Node{Kind: kind, Kids: kids, Span: origin.Span, Via: origin.Via}
}

// withKid is a node with one kid changed.
func withKid(n *ir.Node, index int, kid ir.ID) ir.Node {
	changed := *n
	changed.Kids = slices.Clone(n.Kids)
	changed.Kids[index] = kid
	return changed
}

// withBody is a binding with another scope.
func withBody(n *ir.Node, body ir.ID) ir.Node { return withKid(n, len(n.Kids)-1, body) }

// setAtom changes one atom of a node.
func (r *rewriter) setAtom(id ir.ID, index int, a ir.Atom) {
	changed := *r.Node(id)
	changed.Atoms = slices.Clone(changed.Atoms)
	changed.Atoms[index] = a
	r.Set(id, changed)
}

func (r *rewriter) substitute(vars []*ir.Var, atoms []ir.Atom) {
	r.standFor(vars, atoms)
	r.Substitute(vars, atoms)
}

func (r *rewriter) standFor(vars []*ir.Var, atoms []ir.Atom) {
	for i, a := range atoms {
		if a.Var != nil {
			r.facts.StandsFor(a.Var, vars[i])
		}
	}
}

func (r *rewriter) isUnused(v *ir.Var) bool { return v == nil || r.UseCount(v) == 0 }

// source is the expression whose publications v is bound to, if a Seq binds it.
func (r *rewriter) source(v *ir.Var) (ir.ID, *ir.Node) {
	if v == nil {
		return 0, nil
	}
	binder := r.Node(r.Binder(v))
	if binder.Kind != ir.Seq {
		return 0, nil
	}
	return binder.Left(), r.Node(binder.Left())
}

// siteCalled is the built-in site that a node calls, or nil.
func siteCalled(n *ir.Node) *sites.Site {
	if n == nil || n.Kind != ir.Call {
		return nil
	}
	site, _ := n.Atoms[0].Const.(*sites.Site)
	return site
}

// mentions finds a node under top that uses v; 0 if there is none.
func (r *rewriter) mentions(top ir.ID, v *ir.Var) ir.ID {
	if r.isUnused(v) {
		return 0
	}
	for id, n := range r.Walk(top) {
		if n.Mentions(v) {
			return id
		}
	}
	return 0
}

// independent asks whether an expression can stand outside the scope of v.
func (r *rewriter) independent(top ir.ID, v *ir.Var) verdict {
	use := r.mentions(top, v)
	return observed(use == 0, "no use", func(p *ir.Program) string {
		if use == 0 {
			return "it has no use of it"
		}
		return brief(p, use) + " uses " + v.Name
	}).at(use)
}

// unused asks whether nothing mentions a variable.
func (r *rewriter) unused(v *ir.Var) verdict {
	if r.isUnused(v) {
		return stated(true, "it has no use", "")
	}
	if r.haste {
		return stated(false, "no use", "it is used")
	}
	use := slices.Min(r.Uses(v))
	return observed(false, "no use", func(p *ir.Program) string { return brief(p, use) + " uses " + v.Name }).at(use)
}

func sameAtom(a, b ir.Atom) bool {
	return a.Var == b.Var && (a.Var != nil || value.Identical(a.Const, b.Const))
}
