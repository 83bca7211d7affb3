package ir

import (
	"strings"

	"github.com/orcx/orcx/core/source"
)

// Row is one line of the printed program.
type Row struct {
	// Text includes the indentation.
	Text string
	// Node owns the row. Extents has the other nodes that lie wholly in it, each before its kids.
	Node    ID
	Extents []Extent
	// Span is the place in the user's files that answers for the row.
	Span source.Span
	// Prelude marks orcx's own library code, and Folded a def whose body is hidden.
	Prelude, Folded bool
	// Closes marks a row that only ends what an earlier row began.
	Closes bool
}

// Code is the text without its indentation.
func (r Row) Code() string { return strings.TrimLeft(r.Text, " ") }

// NodeAt is the innermost node that covers a byte of the text.
func (r Row) NodeAt(offset int) ID {
	found := r.Node
	for _, e := range r.Extents {
		if e.Start <= offset && offset < e.End {
			found = e.Node
		}
	}
	return found
}

const (
	indentWidth = 2
	elision     = "⋯"
)

func (p *Program) render(at place) Row {
	n, w := p.Node(at.owner), newWriter(p)
	w.text(strings.Repeat(" ", indentWidth*int(at.depth)))
	if at.lead != 0 {
		w.line[len(w.line)-indentWidth] = at.lead
	}
	row := Row{Node: at.owner, Span: n.UserSpan(), Prelude: n.Via != nil, Folded: at.part == foldedPart}
	row.Closes = at.part == closingPart || at.part == bracketPart || at.part == leadPart || at.part == middlePart
	if at.part < kernelPart {
		w.part(at, n)
	} else if span := w.kernelLine(at, n); span.File != nil {
		row.Span = span
	}
	row.Text, row.Extents = strings.TrimRight(string(w.line), " "), w.extents
	return row
}

func (w *writer) part(at place, n *Node) {
	parent := w.p.Node(w.p.Parent(at.owner))
	switch at.part {
	case wholePart:
		w.wholeRow(at.owner, n, parent)
	case foldedPart:
		w.head(n)
		w.text(" " + elision)
		w.endFunction(at.owner)
	case headPart:
		w.headRow(n, parent)
	case middlePart:
		if n.IsFunc() {
			w.text("in")
		} else {
			w.text("else")
			w.ifFits(n.Body(), bindingLevel)
		}
	case closingPart:
		w.text(closerOf(n.Kind))
		w.endLeft(at.owner)
	case bracketPart:
		w.text(")")
		w.arrow(n)
	case elidedPart:
		w.text(elision)
	}
}

func (w *writer) wholeRow(id ID, n, parent *Node) {
	needed := otherwiseLevel
	switch {
	case parent.Kind == Par || parent.Kind == Otherwise:
		needed = levelOf(parent.Kind) + 1
	case levelOf(parent.Kind) == bindingLevel:
		needed = bindingLevel
	}
	w.inline(id, needed)
	w.extents = w.extents[1:]
	if n.IsFunc() {
		w.endFunction(id)
	}
}

func (w *writer) headRow(n, parent *Node) {
	if parent.Kind == Member && n.Kind == Future {
		w.head(parent)
		w.text(" ")
	}
	if w.head(n); n.Kind == IfLenient || n.Kind == Member {
		w.ifFits(n.Left(), otherwiseLevel)
	}
}

func (w *writer) ifFits(id ID, needed level) {
	if w.p.fits(id) {
		w.text(" ")
		w.inline(id, needed)
	}
}

func (w *writer) endFunction(id ID) {
	if w.p.endsGroup(id) {
		w.text(" in")
	}
}

// endLeft puts a Seq's arrow after the last row of its left side.
func (w *writer) endLeft(id ID) {
	if parent := w.p.Node(w.p.Parent(id)); parent.Kind == Seq && parent.Left() == id {
		w.arrow(parent)
	}
}
