package ir

import "math"

// bone is what a walk needs of most nodes. Bones lie side by side, so a walk over
// a large program does not wait on memory for each node.
type bone struct {
	kind   Kind
	traits trait
	// width estimates the node's own text, without its kids.
	width uint8
	// kids counts them, up to 255. first and last are 0 if there is none.
	kids        uint8
	first, last ID
}

type trait uint8

const (
	// binds marks a node that takes a row of its own in a chain.
	binds trait = 1 << iota
	inPrelude
)

func boneOf(n *Node) bone {
	b := bone{kind: n.Kind, width: widthOf(n), kids: uint8(min(len(n.Kids), math.MaxUint8))}
	if n.Kind == Force || n.Kind == Group || n.Kind == Seq && len(n.Vars) > 0 {
		b.traits |= binds
	}
	if n.Via != nil {
		b.traits |= inPrelude
	}
	if len(n.Kids) > 0 {
		b.first, b.last = n.Left(), n.Body()
	}
	return b
}

func (p *Program) bone(id ID) bone { return p.bones.At(id) }

// KidCount is how many kids a live node has.
func (p *Program) KidCount(id ID) int {
	if count := p.bone(id).kids; count < math.MaxUint8 {
		return int(count)
	}
	return len(p.Node(id).Kids)
}

// At is the node that fills a slot.
func (p *Program) At(slot Slot) ID {
	switch b := p.bone(slot.Parent); {
	case slot.Index == 0:
		return b.first
	case b.kids == 2:
		return b.last
	}
	return p.Node(slot.Parent).Kids[slot.Index]
}
