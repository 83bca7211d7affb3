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
	// folded and elided, if set, say which defs of the prelude and which subtrees get one row only.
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
	switch b := o.p.bone(id); {
	case o.elided != nil && o.elided(id):
		o.row(id, elidedPart, depth)
	case b.kind == Def || b.kind == Site:
		o.function(id, b.last, depth)
	case o.p.takesOneRow(id, b):
		o.row(id, wholePart, depth)
	case b.kind == Root:
		return b.last
	case b.kind == Seq:
		o.left(id, b.first, depth)
		return b.last
	case b.kind == Force || b.kind == Resolve || b.kind == Clock:
		o.row(id, headPart, depth)
		return b.last
	case b.kind == Group:
		o.kids(id, o.p.KidCount(id)-1, depth)
		return b.last
	default:
		o.enclosure(id, b, depth)
	}
	return 0
}

func (o *outliner) kids(id ID, count, depth int) {
	for i := range count {
		o.block(o.p.At(Slot{id, i}), depth)
	}
}

func (o *outliner) enclosure(id ID, b bone, depth int) {
	switch b.kind {
	case Par, Otherwise:
		if o.p.continuesArms(b.first) {
			o.block(b.first, depth)
		} else {
			o.arm(id, '(', b.first, depth)
		}
		o.arm(id, operatorOf(b.kind)[0], b.last, depth)
		if !o.p.continuesArms(id) {
			o.row(id, closingPart, depth)
		}
	case Future, Trim, New:
		o.row(id, headPart, depth)
		o.kids(id, o.p.KidCount(id), depth+1)
		o.row(id, closingPart, depth)
	case Member:
		if o.p.Kind(b.last) == Future {
			o.block(b.last, depth)
		} else {
			o.labelled(id, headPart, b.last, depth)
		}
	case IfLenient:
		o.labelled(id, headPart, b.first, depth)
		o.labelled(id, middlePart, b.last, depth)
	case Kernel:
		o.kernel(id, o.p.Node(id).Kernel, depth)
	}
}

// labelled lays out a row, and a body that either ends that row or goes below it.
func (o *outliner) labelled(id ID, part part, body ID, depth int) {
	if o.row(id, part, depth); !o.p.fits(body) {
		o.block(body, depth+1)
	}
}

func (o *outliner) function(id, body ID, depth int) {
	switch {
	case o.p.fits(body):
		o.row(id, wholePart, depth)
	case o.folded != nil && o.p.bone(id).traits&inPrelude != 0 && o.folded(id):
		o.row(id, foldedPart, depth)
	default:
		o.row(id, headPart, depth)
		o.block(body, depth+1)
		if o.p.endsGroup(id) {
			o.row(id, middlePart, depth)
		}
	}
}

func (o *outliner) left(id, left ID, depth int) {
	switch {
	case o.p.fits(left):
		o.row(id, headPart, depth)
	case levelOf(o.p.Kind(left)) == bindingLevel:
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
	if p.Kind(id) == Seq {
		id = p.bone(id).first
	} else if levelOf(p.Kind(id)) >= bindingLevel {
		return false
	}
	return levelOf(p.Kind(id)) < simpleLevel && !p.fits(id)
}

// takesOneRow is fits, except that a chain has one binding a row, and that arms
// are laid out all alike.
func (p *Program) takesOneRow(id ID, b bone) bool {
	if id == RootID {
		return false
	}
	parent := p.bone(p.Parent(id))
	chained := parent.kind == Root || levelOf(parent.kind) == bindingLevel && parent.last == id
	if chained && levelOf(b.kind) == bindingLevel || parent.kind == Member && b.kind == Future {
		return false
	}
	return !b.continuesArms(id, parent) && p.fits(id)
}

// continuesArms reports whether a node is the a | b of a | b | c.
func (p *Program) continuesArms(id ID) bool {
	return p.bone(id).continuesArms(id, p.bone(p.Parent(id)))
}

func (b bone) continuesArms(id ID, parent bone) bool {
	return (b.kind == Par || b.kind == Otherwise) && parent.kind == b.kind && parent.first == id
}

func (p *Program) endsGroup(function ID) bool {
	group := p.Parent(function)
	return p.At(Slot{group, p.KidCount(group) - 2}) == function
}
