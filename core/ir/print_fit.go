package ir

import (
	"github.com/orcx/orcx/core/sites"
	"github.com/orcx/orcx/core/value"
)

// lineRoom is about how many characters an expression may take and still share a row.
const lineRoom = 52

// fits reports whether a subtree is short, with at most one binding, or has no
// kids and so cannot be broken. It looks at a bounded number of nodes.
func (p *Program) fits(id ID) bool {
	if n := p.nodes[id]; len(n.Kids) == 0 {
		return n.Kind != Kernel
	}
	g := gauge{p: p, room: lineRoom, bindings: 1}
	return g.take(id)
}

// gauge estimates the width of text without making it.
type gauge struct {
	p              *Program
	room, bindings int
}

func (g *gauge) take(id ID) bool {
	n := g.p.nodes[id]
	if n.Kind == Root || n.Kind == Kernel {
		return false
	}
	if n.Kind == Force || n.Kind == Group || n.Kind == Seq && len(n.Vars) > 0 {
		g.bindings--
	}
	g.room -= syntaxWidth(n.Kind) + len(n.Label)
	for i := 0; i < len(n.Vars) && g.room >= 0; i++ {
		g.room -= len(n.Vars[i].Name) + 1
	}
	for i := 0; i < len(n.Atoms) && g.room >= 0; i++ {
		if a := n.Atoms[i]; a.Var != nil {
			g.room -= len(a.Var.Name) + 1
		} else {
			g.takeConstant(a.Const)
		}
	}
	if g.room < 0 || g.bindings < 0 {
		return false
	}
	for _, kid := range n.Kids {
		if !g.take(kid) {
			return false
		}
	}
	return true
}

func syntaxWidth(k Kind) int {
	switch k {
	case Publish:
		return 0
	case Call, Field:
		return 1
	case Stop, Seq, Par, Otherwise, Group, Member:
		return 4
	case Trim, Def, Site:
		return 7
	case IfLenient:
		return 22
	}
	return 11
}

func (g *gauge) takeConstant(c value.Value) {
	g.room -= 3
	switch c := c.(type) {
	case value.String:
		g.room -= len(c)
	case *sites.Site:
		g.room -= len(c.Name) - 2
	case sites.Import:
		g.room -= len(c.Name) + len(c.Path)
	case *value.Tuple:
		for i := 0; i < len(c.Items) && g.room >= 0; i++ {
			g.takeConstant(c.Items[i])
		}
	case *value.List:
		for ; c != nil && g.room >= 0; c = c.Tail {
			g.takeConstant(c.Head)
		}
	}
}
