package ir

// Change is what happened to one id. Old is nil for a new node, and New for a
// deleted one.
type Change struct {
	ID       ID
	Old, New *Node
}

// Patch is one rewrite. It lists each id at most once, and lists every node
// that was made, deleted, or given other kids, atoms or variables. A subtree
// that only moved is not listed; its old and new parents are.
type Patch []Change

// Apply moves the program forward over a patch.
func (p *Program) Apply(patch Patch) {
	for _, c := range patch {
		p.set(c.ID, c.New)
	}
}

// Undo moves the program back over the patch that it last applied.
func (p *Program) Undo(patch Patch) {
	for _, c := range patch {
		p.set(c.ID, c.Old)
	}
}

// patchBetween finds the patch from one state of a history to another.
func patchBetween(before, after *Program) (patch Patch) {
	for first := ID(0); int(first) < max(before.idLimit, after.idLimit); first += pageSize {
		if before.nodes.sharesPage(&after.nodes, first) {
			continue
		}
		for id := first; id < first+pageSize; id++ {
			if old, now := before.Node(id), after.Node(id); old != now {
				patch = append(patch, Change{id, old, now})
			}
		}
	}
	return patch
}
