package ir

import (
	"slices"

	"github.com/orcx/orcx/core/kernel"
)

// touchedSet has the nodes whose rows a patch may have changed. Every other
// node has the same rows before and after, but for their indentation.
type touchedSet struct {
	has  map[ID]bool
	list []ID
	// parts has, for a kernel in which only blocks moved, the parts of its listing that changed.
	parts map[ID][]int
}

// mayChange reports whether a row of a touched node may differ.
func (t *touchedSet) mayChange(at place) bool {
	parts, restricted := t.parts[at.owner]
	_, changed := slices.BinarySearch(parts, int(at.part-kernelPart))
	return !restricted || changed || at.last
}

func touchedBy(patch Patch, before, after *Program) *touchedSet {
	t := &touchedSet{has: make(map[ID]bool, 4*len(patch))}
	for _, c := range patch {
		if len(patch) == 1 && c.Old != nil && c.New != nil && c.Old.Kernel != c.New.Kernel && c.Old.Kind == c.New.Kind {
			t.parts = map[ID][]int{c.ID: kernel.ChangedParts(c.Old.Kernel, c.New.Kernel)}
		}
		t.add(c.ID)
		for _, p := range [...]*Program{before, after} {
			if p.Node(c.ID) != nil {
				t.addKids(p, c.ID)
				t.addAncestors(p, c.ID)
			}
		}
	}
	// What shares one row in one program may have several rows in the other.
	for i := 0; i < len(t.list); i++ {
		for _, p := range [...]*Program{before, after} {
			if n := p.Node(t.list[i]); n != nil && p.showsKids(t.list[i]) {
				for _, kid := range n.Kids {
					if p.fits(kid) {
						t.add(kid)
					}
				}
			}
		}
	}
	return t
}

func (t *touchedSet) add(id ID) {
	if !t.has[id] {
		t.has[id], t.list = true, append(t.list, id)
	}
}

// showsKids reports whether a node's own rows may have its kids in them.
func (p *Program) showsKids(id ID) bool {
	kind := p.Node(id).Kind
	return kind != Group && kind != New || p.fits(id)
}

// addKids adds the kids that may have moved, as their place decides their
// brackets, and what their first row belongs to, as that has their lead.
func (t *touchedSet) addKids(p *Program, id ID) {
	n := p.Node(id)
	kids := n.Kids
	if n.Kind == Group {
		kids = []ID{n.Left(), n.Kids[len(n.Kids)-2], n.Body()}
	}
	if n.Kind == New {
		return
	}
	for _, kid := range kids {
		if t.add(kid); p.Node(kid).Kind == Seq || p.Node(kid).Kind == Group {
			t.add(p.Node(kid).Left())
		}
	}
}

// addAncestors adds the nodes whose layout looks at this one: those that fit on
// a row with it, and the two above them.
func (t *touchedSet) addAncestors(p *Program, id ID) {
	for broken := 0; broken < 2 && id != RootID; {
		if id = p.Parent(id); !p.showsKids(id) {
			return
		}
		if t.add(id); !p.fits(id) {
			broken++
		}
	}
}
