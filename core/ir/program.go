package ir

import (
	"iter"
	"slices"

	"github.com/orcx/orcx/core/source"
)

// RootID is the id of every program's Root node.
const RootID ID = 1

// Program is a tree of nodes. Any number of goroutines may read one; to change
// it while others read, Clone it.
type Program struct {
	nodes   []*Node
	parents []ID
	bones   []bone
	census  [KindCount]int32
	binders []ID // by VarID
	size    Size
}

// NewProgram starts an empty program. Build it with NewVar and Add, kids first,
// and finish with SetMain.
func NewProgram() *Program {
	return &Program{nodes: make([]*Node, RootID+1), parents: make([]ID, RootID+1), bones: make([]bone, RootID+1)}
}

// NewVar makes a variable, for one node to bind.
func (p *Program) NewVar(name string, at source.Span) *Var {
	p.binders = append(p.binders, 0)
	return &Var{ID: VarID(len(p.binders) - 1), Name: name, Span: at}
}

// Add enters a node, which must end up in the tree exactly once.
func (p *Program) Add(n Node) ID {
	id := ID(len(p.nodes))
	p.set(id, &n)
	return id
}

// SetMain makes an expression the whole program. Variables may be renamed until then.
func (p *Program) SetMain(main ID) {
	for id, n := range p.nodes {
		if n != nil {
			p.bones[id].width = widthOf(n)
		}
	}
	p.set(RootID, &Node{Kind: Root, Kids: []ID{main}, Span: p.Node(main).UserSpan()})
}

// Main is the expression that is the whole program.
func (p *Program) Main() ID { return p.nodes[RootID].Body() }

// Node is the node with that id, or nil if there is none now.
func (p *Program) Node(id ID) *Node {
	if int(id) >= len(p.nodes) {
		return nil
	}
	return p.nodes[id]
}

// Kind is that of a live node.
func (p *Program) Kind(id ID) Kind { return p.bones[id].kind }

// Has reports, in constant time, whether any node is of a kind.
func (p *Program) Has(kind Kind) bool { return p.census[kind] > 0 }

// Parent is the node that has a live node as a kid; 0 for the root.
func (p *Program) Parent(id ID) ID { return p.parents[id] }

// Binder is the node that lists a live variable in its Vars.
func (p *Program) Binder(v *Var) ID { return p.binders[v.ID] }

// IDLimit is above every id used so far, for sizing tables.
func (p *Program) IDLimit() int { return len(p.nodes) }

// VarLimit is above every VarID used so far.
func (p *Program) VarLimit() int { return len(p.binders) }

// Size counts what the program holds, in constant time.
func (p *Program) Size() Size { return p.size }

// Clone makes an independent program that shares the immutable nodes.
func (p *Program) Clone() *Program {
	return &Program{slices.Clone(p.nodes), slices.Clone(p.parents), slices.Clone(p.bones), p.census, slices.Clone(p.binders), p.size}
}

// Walk yields a subtree, each node before its kids, in the order of the text.
func (p *Program) Walk(top ID) iter.Seq2[ID, *Node] {
	return func(yield func(ID, *Node) bool) {
		pending := append(make([]ID, 0, 32), top)
		for len(pending) > 0 {
			id := pending[len(pending)-1]
			pending = pending[:len(pending)-1]
			n := p.nodes[id]
			if !yield(id, n) {
				return
			}
			for _, kid := range slices.Backward(n.Kids) {
				pending = append(pending, kid)
			}
		}
	}
}

func (p *Program) set(id ID, n *Node) {
	p.nodes, p.parents = Grown(p.nodes, int(id)), Grown(p.parents, int(id))
	p.size.count(p.nodes[id], -1)
	p.size.count(n, 1)
	if old := p.nodes[id]; old != nil {
		p.census[old.Kind]--
	}
	if p.nodes[id], p.bones = n, Grown(p.bones, int(id)); n != nil {
		p.bones[id] = boneOf(n)
		p.census[n.Kind]++
	}
	p.adopt(id, n)
}

func (p *Program) adopt(id ID, n *Node) {
	if n == nil {
		return
	}
	for _, kid := range n.Kids {
		p.parents = Grown(p.parents, int(kid))
		p.parents[kid] = id
	}
	for _, v := range n.Vars {
		p.binders = Grown(p.binders, int(v.ID))
		p.binders[v.ID] = id
	}
}

// Grown extends a table keyed by ID or VarID with zeros until it has that index.
func Grown[T any](table []T, index int) []T {
	if index < len(table) {
		return table
	}
	if index >= cap(table) {
		// append grows a large table by a quarter only, which would copy it many times.
		table = slices.Grow(table, max(index+1-len(table), len(table)/2))
	}
	return append(table, make([]T, index+1-len(table))...)
}
