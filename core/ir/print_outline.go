package ir

// The layout has two halves. An outline says which rows there are and which node
// owns each, and makes no text; render makes the text of one row. Both look only
// at a node, its parent and a bounded part of what is below it. So a frame pays
// for the rows on screen, and a diff for the nodes in its patch.

// part says which of its owner's rows a row is.
type part int32

const (
	wholePart   part = iota // the whole subtree
	headPart                // what comes before the body
	middlePart              // "in" or "else"
	closingPart             // the closing bracket
	bracketPart             // the ")" that a Seq puts round its left side
	leadPart                // a lead with nothing after it
	foldedPart              // a def whose body is folded away
	elidedPart              // a subtree that a diff leaves out
	kernelPart              // the first part of a kernel's listing; the others count on from here
)

// place is a row without its text.
type place struct {
	owner ID
	part  part
	depth uint8
	// lead, unless 0, is the "(", "|" or ";" that hangs in the row's margin.
	lead byte
	// line is the row's index in its part of a kernel, and last marks a kernel's last row.
	last bool
	line int32
}

// maxDepth bounds indentation, so that the text of deep nesting stays linear.
const maxDepth = 20

type outliner struct {
	p      *Program
	places []place
	// folded and elided, if set, say which defs and which subtrees get one row only.
	folded, elided func(ID) bool
	// only, for the kernels that it has, lists the parts to show.
	only map[ID][]int
	lead byte
}

func (o *outliner) row(owner ID, part part, depth int) {
	o.places = append(o.places, place{owner: owner, part: part, depth: uint8(min(depth, maxDepth)), lead: o.lead})
	o.lead = 0
}

// block lays out a subtree. It loops along a chain of bindings, which may be as
// long as the program.
func (o *outliner) block(id ID, depth int) {
	for id != 0 {
		id = o.own(id, depth)
	}
}

// own lays out a node up to the kid that goes on at the same depth, if any.
func (o *outliner) own(id ID, depth int) (rest ID) {
	n := o.p.nodes[id]
	switch {
	case o.elided != nil && o.elided(id):
		o.row(id, elidedPart, depth)
	case n.IsFunc():
		o.function(id, n, depth)
	case o.p.takesOneRow(id):
		o.row(id, wholePart, depth)
	case n.Kind == Root:
		return n.Body()
	case n.Kind == Seq:
		o.left(id, n, depth)
		return n.Body()
	case n.Kind == Force || n.Kind == Resolve || n.Kind == Clock:
		o.row(id, headPart, depth)
		return n.Body()
	case n.Kind == Group:
		for _, f := range n.Funcs() {
			o.block(f, depth)
		}
		return n.Body()
	default:
		o.enclosure(id, n, depth)
	}
	return 0
}

func (o *outliner) enclosure(id ID, n *Node, depth int) {
	switch n.Kind {
	case Par, Otherwise:
		if o.p.continuesArms(n.Left()) {
			o.block(n.Left(), depth)
		} else {
			o.arm(id, '(', n.Left(), depth)
		}
		o.arm(id, operatorOf(n.Kind)[0], n.Body(), depth)
		if !o.p.continuesArms(id) {
			o.row(id, closingPart, depth)
		}
	case Future, Trim, New:
		o.row(id, headPart, depth)
		for _, kid := range n.Kids {
			o.block(kid, depth+1)
		}
		o.row(id, closingPart, depth)
	case Member:
		if o.p.nodes[n.Body()].Kind == Future {
			o.block(n.Body(), depth)
		} else {
			o.labelled(id, headPart, n.Body(), depth)
		}
	case IfLenient:
		o.labelled(id, headPart, n.Left(), depth)
		o.labelled(id, middlePart, n.Body(), depth)
	case Kernel:
		o.kernel(id, n.Kernel, depth)
	}
}

// labelled lays out a row, and a body that either ends that row or goes below it.
func (o *outliner) labelled(id ID, part part, body ID, depth int) {
	if o.row(id, part, depth); !o.p.fits(body) {
		o.block(body, depth+1)
	}
}

func (o *outliner) function(id ID, n *Node, depth int) {
	switch {
	case o.p.fits(n.Body()):
		o.row(id, wholePart, depth)
	case o.folded != nil && o.folded(id):
		o.row(id, foldedPart, depth)
	default:
		o.labelled(id, headPart, n.Body(), depth)
		if o.p.endsGroup(id) {
			o.row(id, middlePart, depth)
		}
	}
}

func (o *outliner) left(id ID, seq *Node, depth int) {
	switch left := seq.Left(); {
	case o.p.fits(left):
		o.row(id, headPart, depth)
	case levelOf(o.p.nodes[left].Kind) == bindingLevel:
		o.arm(id, '(', left, depth)
		o.row(id, bracketPart, depth)
	default:
		o.block(left, depth)
	}
}

// arm hangs a lead before a subtree's first row, unless that has a lead of its own.
func (o *outliner) arm(owner ID, lead byte, id ID, depth int) {
	if o.lead = lead; o.p.startsWithLead(id) {
		o.row(owner, leadPart, depth+1)
	}
	o.block(id, depth+1)
}

func (p *Program) startsWithLead(id ID) bool {
	if p.nodes[id].Kind == Seq {
		id = p.nodes[id].Left()
	} else if levelOf(p.nodes[id].Kind) >= bindingLevel {
		return false
	}
	return levelOf(p.nodes[id].Kind) < simpleLevel && !p.fits(id)
}

// takesOneRow is fits, except that a chain has one binding a row, and that arms
// are laid out all alike.
func (p *Program) takesOneRow(id ID) bool {
	if id == RootID {
		return false
	}
	parent := p.nodes[p.parents[id]]
	chained := parent.Kind == Root || levelOf(parent.Kind) == bindingLevel && parent.Body() == id
	if chained && levelOf(p.nodes[id].Kind) == bindingLevel {
		return false
	}
	if parent.Kind == Member && p.nodes[id].Kind == Future {
		return false
	}
	return !p.continuesArms(id) && p.fits(id)
}

// continuesArms reports whether a node is the a | b of a | b | c.
func (p *Program) continuesArms(id ID) bool {
	n, parent := p.nodes[id], p.nodes[p.parents[id]]
	return (n.Kind == Par || n.Kind == Otherwise) && parent.Kind == n.Kind && parent.Left() == id
}

func (p *Program) endsGroup(function ID) bool {
	funcs := p.nodes[p.parents[function]].Funcs()
	return funcs[len(funcs)-1] == function
}
