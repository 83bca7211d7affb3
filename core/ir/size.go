package ir

// Size counts the constructs of a program or a part of one.
type Size struct {
	// Nodes counts expressions and their atoms: x % 4 is four, and a lone x one.
	Nodes    int
	Futures  int // future fields too
	Forces   int
	Resolves int
	Trims    int
	Calls    int
}

func (s *Size) count(n *Node, times int) {
	if n == nil {
		return
	}
	s.Nodes += times * len(n.Atoms)
	switch n.Kind {
	case Root, Member, Def, Site, Publish:
		return
	case Future:
		s.Futures += times
	case Force:
		s.Forces += times
	case Resolve:
		s.Resolves += times
	case Trim:
		s.Trims += times
	case Call:
		s.Calls += times
	}
	s.Nodes += times
}

// SizeOf counts a subtree. It gives up, and reports false, past limit nodes.
func (p *Program) SizeOf(top ID, limit int) (Size, bool) {
	var size Size
	for _, n := range p.Walk(top) {
		if size.count(n, 1); size.Nodes > limit {
			return size, false
		}
	}
	return size, true
}

// Minus is the difference, count by count.
func (s Size) Minus(t Size) Size {
	return Size{s.Nodes - t.Nodes, s.Futures - t.Futures, s.Forces - t.Forces, s.Resolves - t.Resolves, s.Trims - t.Trims, s.Calls - t.Calls}
}
