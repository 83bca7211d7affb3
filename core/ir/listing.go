package ir

import (
	"slices"
	"strings"
)

// Header is the first line of IR text: the format and its version.
const Header = "orcir 1"

// Extension ends the name of a file of IR text.
const Extension = ".orcir"

// Print gives the text that Read reads back.
func Print(p *Program) string {
	var text strings.Builder
	text.WriteString(Header + "\n")
	listing := NewListing(p, nil)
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

// NewListing lays out a program. A def for which folded is true takes one row;
// nil folds none.
func NewListing(p *Program, folded func(def ID) bool) *Listing {
	o := outliner{p: p, folded: folded, places: make([]place, 0, p.likelyRows())}
	o.block(RootID, 0)
	return &Listing{p, o.places}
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

// likelyRows is seldom too few, which saves growing a large listing.
func (p *Program) likelyRows() int {
	rows := 0
	for kind, count := range p.census {
		switch Kind(kind) {
		case Seq, Force, Resolve, Member:
			rows += int(count)
		case Par, Otherwise, Future, Def, Site, IfLenient:
			rows += 2 * int(count)
		}
	}
	return rows
}
