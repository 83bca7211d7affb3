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
	b := p.bone(id)
	if b.kids == 0 {
		return b.kind != Kernel
	}
	g := gauge{room: lineRoom, bindings: 1}
	return g.take(p, id, b)
}

// gauge estimates the width of text without making it.
type gauge struct{ room, bindings int }

func (g *gauge) take(p *Program, id ID, b bone) bool {
	for ; ; id, b = b.last, p.bone(b.last) {
		if b.traits&binds != 0 {
			g.bindings--
		}
		if g.room -= int(b.width); g.room < 0 || g.bindings < 0 || b.kind == Root || b.kind == Kernel {
			return false
		}
		switch b.kids {
		case 0:
			return true
		case 1:
		case 2:
			if !g.take(p, b.first, p.bone(b.first)) {
				return false
			}
		default:
			kids := p.Node(id).Kids
			for _, kid := range kids[:len(kids)-1] {
				if !g.take(p, kid, p.bone(kid)) {
					return false
				}
			}
		}
	}
}

// widthOf measures a node without its kids, as far as it could fit.
func widthOf(n *Node) uint8 {
	g := gauge{room: lineRoom - syntaxWidth(n.Kind) - len(n.Label)}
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
	return uint8(lineRoom - max(g.room, -1))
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
