package ir

import (
	"slices"
	"strings"
	"sync"
)

// Header is the first line of IR text: the format and its version.
const Header = "orcir 1"

// Extension ends the name of a file of IR text.
const Extension = ".orcir"

// Print gives the text that Read reads back.
func Print(p *Program) string {
	var text strings.Builder
	text.WriteString(Header + "\n")
	listing := new(Drafter).Listing(p, nil)
	for i := range listing.Len() {
		text.WriteString(listing.Row(i).Text)
		text.WriteByte('\n')
	}
	return text.String()
}

// Listing is a program's rows, whose text is made only when it is asked for.
// The program must not change while the listing is in use.
type Listing struct {
	p      *Program
	places []place
}

// Drafter lays out programs in scratch space that it keeps, as growing a large listing
// anew for each step would keep the collector busy. It is safe for concurrent use.
type Drafter struct{ scratch sync.Pool }

// Listing lays out a program. A def of the prelude for which folded is true takes
// one row; nil folds none.
func (d *Drafter) Listing(p *Program, folded func(def ID) bool) *Listing {
	o := outliner{p: p, folded: folded}
	if scratch, kept := d.scratch.Get().(*[]place); kept {
		o.places = (*scratch)[:0]
	}
	o.block(RootID, 0)
	defer d.scratch.Put(new(o.places))
	return &Listing{p, slices.Clone(o.places)}
}

// Len is the number of rows.
func (l *Listing) Len() int { return len(l.places) }

// Row makes the row with that index, from 0.
func (l *Listing) Row(index int) Row { return l.p.render(l.places[index]) }

// Owner is Row(index).Node, without the cost of the text.
func (l *Listing) Owner(index int) ID { return l.places[index].owner }

// RowOf is the first row that shows a live node, or the def that it is folded into.
func (l *Listing) RowOf(id ID) int {
	first := make([]int32, l.p.idLimit)
	for row, at := range slices.Backward(l.places) {
		if at.part != closingPart && at.part != bracketPart && at.part != leadPart {
			first[at.owner] = int32(row) + 1
		}
	}
	// A node with no row of its own starts on its first kid's, or lies in an ancestor's.
	for at := id; ; at = l.p.Node(at).Left() {
		if first[at] != 0 {
			return int(first[at] - 1)
		}
		if len(l.p.Node(at).Kids) == 0 {
			break
		}
	}
	for first[id] == 0 {
		id = l.p.Parent(id)
	}
	return int(first[id] - 1)
}
