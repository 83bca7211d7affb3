package ir

import (
	"iter"
	"slices"
	"sync/atomic"

	"github.com/orcx/orcx/core/source"
)

// RootID is the id of every program's Root node.
const RootID ID = 1

// Program is a tree of nodes. Any number of goroutines may read one; to change
// it while others read, Clone it.
type Program struct {
	nodes   Table[ID, *Node]
	parents Table[ID, ID]
	bones   Table[ID, bone]
	binders Table[VarID, ID]
	// cloned says that the tables have been shared since they were last written.
	cloned atomic.Bool

	idLimit, varLimit int
	census            [KindCount]int32
	size              Size
}

// NewProgram starts an empty program. Build it with NewVar and Add, kids first,
// and finish with SetMain.
func NewProgram() *Program { return &Program{idLimit: int(RootID) + 1} }

// NewVar makes a variable, for one node to bind.
func (p *Program) NewVar(name string, at source.Span) *Var {
	v := &Var{ID: VarID(p.varLimit), Name: name, Span: at}
	p.prepareToWrite()
	p.bind(v, 0)
	return v
}

// Add enters a node, which must end up in the tree exactly once.
func (p *Program) Add(n Node) ID {
	id := ID(p.idLimit)
	p.set(id, &n)
	return id
}

// SetMain makes an expression the whole program. Variables may be renamed until then.
func (p *Program) SetMain(main ID) {
	p.set(RootID, &Node{Kind: Root, Kids: []ID{main}, Span: p.Node(main).UserSpan()})
	for id, n := range p.all() {
		p.bones.Ref(id).width = widthOf(n)
	}
}

// Main is the expression that is the whole program.
func (p *Program) Main() ID { return p.Node(RootID).Body() }

// Node is the node with that id, or nil if there is none now.
func (p *Program) Node(id ID) *Node { return p.nodes.At(id) }

// Kind is that of a live node.
func (p *Program) Kind(id ID) Kind { return p.bone(id).kind }

// Has reports, in constant time, whether any node is of a kind.
func (p *Program) Has(kind Kind) bool { return p.census[kind] > 0 }

// Parent is the node that has a live node as a kid; 0 for the root.
func (p *Program) Parent(id ID) ID { return p.parents.At(id) }

// Binder is the node that lists a live variable in its Vars.
func (p *Program) Binder(v *Var) ID { return p.binders.At(v.ID) }

// IDLimit is above every id used so far, for sizing tables.
func (p *Program) IDLimit() int { return p.idLimit }

// VarLimit is above every VarID used so far.
func (p *Program) VarLimit() int { return p.varLimit }

// Size counts what the program holds, in constant time.
func (p *Program) Size() Size { return p.size }

// Clone makes an independent program. The two share what neither changes.
func (p *Program) Clone() *Program {
	p.cloned.Store(true)
	return &Program{
		nodes: p.nodes.share(), parents: p.parents.share(), bones: p.bones.share(), binders: p.binders.share(),
		idLimit: p.idLimit, varLimit: p.varLimit, census: p.census, size: p.size,
	}
}

// all yields the live nodes, in the order of their ids.
func (p *Program) all() iter.Seq2[ID, *Node] {
	return func(yield func(ID, *Node) bool) {
		for id := range ID(p.idLimit) {
			if n := p.Node(id); n != nil && !yield(id, n) {
				return
			}
		}
	}
}

// Walk yields a subtree, each node before its kids, in the order of the text.
func (p *Program) Walk(top ID) iter.Seq2[ID, *Node] {
	return func(yield func(ID, *Node) bool) {
		pending := append(make([]ID, 0, 32), top)
		for len(pending) > 0 {
			id := pending[len(pending)-1]
			pending = pending[:len(pending)-1]
			n := p.Node(id)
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
	p.prepareToWrite()
	entry := p.nodes.Ref(id)
	if old := *entry; old != nil {
		p.size.count(old, -1)
		p.census[old.Kind]--
	}
	if *entry, p.idLimit = n, max(p.idLimit, int(id)+1); n == nil {
		return
	}
	p.size.count(n, 1)
	p.census[n.Kind]++
	// An entry that stays the same is not written, so that its page stays shared.
	if b := boneOf(n); p.bones.At(id) != b {
		*p.bones.Ref(id) = b
	}
	for _, kid := range n.Kids {
		if p.parents.At(kid) != id {
			*p.parents.Ref(kid) = id
		}
	}
	for _, v := range n.Vars {
		p.bind(v, id)
	}
}

func (p *Program) bind(v *Var, binder ID) {
	if p.varLimit = max(p.varLimit, int(v.ID)+1); p.binders.At(v.ID) != binder {
		*p.binders.Ref(v.ID) = binder
	}
}

func (p *Program) prepareToWrite() {
	if p.cloned.Load() {
		p.cloned.Store(false)
		p.nodes.disown()
		p.parents.disown()
		p.bones.disown()
		p.binders.disown()
	}
}
