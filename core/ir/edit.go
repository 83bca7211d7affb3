package ir

import "slices"

// Editor changes a program, keeps track of where variables are used, and
// records the changes as patches.
type Editor struct {
	*Program
	// OnChange hears of every change, those that a trial takes back included.
	OnChange func(Change)

	log    []Change
	uses   []useList // by VarID
	names  *nameTable
	trials int
	// seen and stamp make a set of ids that empties in constant time.
	seen  []int32
	stamp int32
}

// useList may hold stale and repeated ids; Uses weeds them out.
type useList struct {
	nodes []ID
	count int32
}

// Slot is a position in the tree, which outlasts the node that fills it.
type Slot struct {
	Parent ID
	Index  int
}

// NewEditor edits p in place.
func NewEditor(p *Program) *Editor {
	e := &Editor{Program: p, uses: make([]useList, p.VarLimit())}
	for id, n := range p.all() {
		e.countUses(id, nil, n)
	}
	return e
}

// Add enters a new node.
func (e *Editor) Add(n Node) ID {
	id := ID(e.idLimit)
	e.record(id, &n)
	return id
}

// Set gives an id new contents. The caller deletes or re-homes its old kids.
func (e *Editor) Set(id ID, n Node) { e.record(id, &n) }

// Drop removes one node whose kids have found, or will find, other parents.
func (e *Editor) Drop(id ID) { e.record(id, nil) }

// Delete removes a whole subtree.
func (e *Editor) Delete(top ID) {
	for id := range e.Walk(top) {
		e.Drop(id)
	}
}

// SlotOf is the position that a node fills.
func (p *Program) SlotOf(id ID) Slot {
	parent := p.Parent(id)
	kids := p.Node(parent).Kids
	// A scope comes last, after what may be thousands of defs.
	if last := len(kids) - 1; kids[last] == id {
		return Slot{parent, last}
	}
	return Slot{parent, slices.Index(kids, id)}
}

// Fill puts a node in a slot.
func (e *Editor) Fill(slot Slot, id ID) {
	parent := *e.Node(slot.Parent)
	parent.Kids = slices.Clone(parent.Kids)
	parent.Kids[slot.Index] = id
	e.Set(slot.Parent, parent)
}

// Unwrap replaces a node by one of its kids, and deletes the others.
func (e *Editor) Unwrap(id, keep ID) {
	slot := e.SlotOf(id)
	for _, kid := range e.Node(id).Kids {
		if kid != keep {
			e.Delete(kid)
		}
	}
	e.Drop(id)
	e.Fill(slot, keep)
}

// Collapse replaces a subtree by a node with no kids, keeping its id and place
// in the source.
func (e *Editor) Collapse(id ID, kind Kind, atoms ...Atom) {
	old := e.Node(id)
	for _, kid := range old.Kids {
		e.Delete(kid)
	}
	e.Set(id, Node{Kind: kind, Atoms: atoms, Span: old.Span, Via: old.Via})
}

// Hoist moves a binding (a Seq, Force, Resolve or Group) up, so that it wraps
// one of its ancestors. Its body takes its old place.
func (e *Editor) Hoist(binding, over ID) {
	moved, top := *e.Node(binding), e.SlotOf(over)
	e.Fill(e.SlotOf(binding), moved.Body())
	moved.Kids = append(slices.Clone(moved.Kids[:len(moved.Kids)-1]), over)
	e.Set(binding, moved)
	e.Fill(top, binding)
}

// Substitute replaces each variable by the atom at the same index, everywhere.
func (e *Editor) Substitute(vars []*Var, atoms []Atom) {
	replacement := make(map[*Var]Atom, len(vars))
	for i, v := range vars {
		replacement[v] = atoms[i]
	}
	for _, v := range vars {
		if e.UseCount(v) == 0 {
			continue
		}
		for _, id := range e.Uses(v) {
			n := *e.Node(id)
			n.Atoms = replaced(n.Atoms, replacement)
			e.Set(id, n)
		}
	}
}

func replaced(atoms []Atom, replacement map[*Var]Atom) []Atom {
	atoms = slices.Clone(atoms)
	for i, a := range atoms {
		if with, ok := replacement[a.Var]; ok {
			atoms[i] = with
		}
	}
	return atoms
}

// UseCount is how many atoms refer to v.
func (e *Editor) UseCount(v *Var) int {
	if int(v.ID) >= len(e.uses) {
		return 0
	}
	return int(e.uses[v.ID].count)
}

// Uses lists the nodes that mention v. It is good until the next call for v.
func (e *Editor) Uses(v *Var) []ID {
	e.uses = Grown(e.uses, int(v.ID))
	e.stamp++
	list := &e.uses[v.ID]
	list.nodes = slices.DeleteFunc(list.nodes, func(id ID) bool {
		n := e.Node(id)
		return n == nil || !n.Mentions(v) || !e.firstSight(id)
	})
	return list.nodes
}

// Commit returns the changes since the last commit as one patch.
func (e *Editor) Commit() Patch {
	patch := e.since(0)
	e.log = e.log[:0]
	return patch
}

// Trial runs an experiment on the program and then takes it all back.
func (e *Editor) Trial(experiment func()) {
	mark, ids, vars := len(e.log), e.idLimit, e.varLimit
	e.trials++
	experiment()
	e.trials--
	for _, c := range e.since(mark) {
		e.change(c.ID, c.Old)
	}
	e.log = e.log[:mark]
	e.idLimit, e.varLimit = ids, vars
}

// since merges the log's tail into one change an id.
func (e *Editor) since(mark int) Patch {
	e.stamp++
	patch := make(Patch, 0, len(e.log)-mark)
	for _, c := range e.log[mark:] {
		if now := e.Node(c.ID); e.firstSight(c.ID) && now != c.Old {
			patch = append(patch, Change{c.ID, c.Old, now})
		}
	}
	return patch
}

func (e *Editor) firstSight(id ID) bool {
	e.seen = Grown(e.seen, int(id))
	first := e.seen[id] != e.stamp
	e.seen[id] = e.stamp
	return first
}

func (e *Editor) record(id ID, n *Node) {
	e.log = append(e.log, Change{id, e.Node(id), n})
	e.change(id, n)
}

func (e *Editor) change(id ID, n *Node) {
	old := e.Node(id)
	e.countUses(id, old, n)
	e.set(id, n)
	if e.OnChange != nil {
		e.OnChange(Change{id, old, n})
	}
}

func (e *Editor) countUses(id ID, old, now *Node) {
	var before, after []Atom
	if old != nil {
		before = old.Atoms
	}
	if now != nil {
		after = now.Atoms
	}
	for _, a := range before {
		if a.Var != nil {
			e.uses[a.Var.ID].count--
		}
	}
	for i, a := range after {
		if a.Var == nil {
			continue
		}
		e.uses = Grown(e.uses, int(a.Var.ID))
		list := &e.uses[a.Var.ID]
		list.count++
		if i >= len(before) || before[i].Var != a.Var {
			list.nodes = append(list.nodes, id)
		}
	}
}
