package futhark

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/orcx/orcx/core/kernel"
	"github.com/orcx/orcx/core/source"
)

// allocation is what the listing needs to rewrite an Alloc.
type allocation struct {
	expression source.Span
	// space is as the dump spells it, with the @; "" if it names none.
	space      string
	inOperator bool
}

// role says what a part of the listing shows.
type role uint8

// The roles. Every block has a part of each but the first, in this order.
const (
	verbatim   role = iota // text that never changes
	maxima                 // at the top of the kernel: the size of the block's colour
	colour                 // after all the maxima: the allocation of the block's colour
	secondName             // the block's own statement
)

type part struct {
	role  role
	block *kernel.Block
	// span is the text that the part stands for. Parts at the top of a kernel
	// have none of their own, and this is their indentation.
	span source.Span
	// rows is how the part shows until its block moves.
	rows []kernel.Row
}

// listing is the text of a dump, cut where allocations leave and arrive.
type listing struct {
	parts       []part
	partsOf     [][]int // by Block.Index
	allocations map[*kernel.Stm]allocation
	// firstFreeTag is above the number of every variable in the dump.
	firstFreeTag int64
}

func newListing(file *source.File, code *kernel.Code, allocations map[*kernel.Stm]allocation, firstFreeTag int64) *listing {
	l := &listing{partsOf: make([][]int, len(code.Blocks)), allocations: allocations, firstFreeTag: firstFreeTag}
	var done int32
	copyUpTo := func(end int32) {
		if span := (source.Span{File: file, Start: done, End: end}); end > done {
			l.parts = append(l.parts, part{span: span, rows: rowsOf(span)})
			done = end
		}
	}
	for _, p := range changingParts(code) {
		copyUpTo(p.span.Start)
		l.partsOf[p.block.Index] = append(l.partsOf[p.block.Index], len(l.parts))
		if p.role == secondName {
			p.rows, done = rowsOf(p.span), p.span.End
		}
		l.parts = append(l.parts, p)
	}
	copyUpTo(int32(len(file.Text)))
	return l
}

// changingParts lists the parts of all blocks, in the order of the text.
func changingParts(code *kernel.Code) []part {
	var parts []part
	for _, k := range code.Kernels {
		body := k.Stm.Bodies[0]
		top := body.End
		if len(body.Stms) > 0 {
			top = body.Stms[0].Span
		}
		for _, b := range k.Blocks {
			parts = append(parts, part{role: maxima, block: b, span: indentation(top)},
				part{role: colour, block: b, span: indentation(top)},
				part{role: secondName, block: b, span: wholeLines(b.Stm.Span)})
		}
	}
	slices.SortFunc(parts, func(a, b part) int {
		return cmp.Or(cmp.Compare(a.span.Start, b.span.Start), cmp.Compare(a.role, b.role), cmp.Compare(a.block.Index, b.block.Index))
	})
	return parts
}

// indentation is the blanks just before a span.
func indentation(s source.Span) source.Span {
	before := strings.TrimRight(s.File.Text[:s.Start], " \t")
	return source.Span{File: s.File, Start: int32(len(before)), End: s.Start}
}

// wholeLines widens a span by its indentation, and to the next line if only blanks are between.
func wholeLines(s source.Span) source.Span {
	s.Start = indentation(s).Start
	if rest, ends := strings.CutPrefix(strings.TrimLeft(s.File.Text[s.End:], " \t\r"), "\n"); ends {
		s.End = int32(len(s.File.Text) - len(rest))
	}
	return s
}

// rowsOf cuts text into lines. Layout means nothing in a dump, so a part that
// starts or ends within a line may have a row to itself.
func rowsOf(span source.Span) []kernel.Row {
	rows := make([]kernel.Row, 0, strings.Count(span.Text(), "\n")+1)
	start := span.Start
	for line := range strings.Lines(span.Text()) {
		text := strings.TrimRight(line, "\r\n")
		rows = append(rows, kernel.Row{Text: text, Span: source.Span{File: span.File, Start: start, End: start + int32(len(text))}})
		start += int32(len(line))
	}
	return rows
}

func (l *listing) Parts() int { return len(l.parts) }

func (l *listing) PartsOf(b *kernel.Block) []int { return l.partsOf[b.Index] }

func (l *listing) Height(u *kernel.Unit, index int) int { return len(l.Rows(u, index)) }

func (l *listing) Rows(u *kernel.Unit, index int) []kernel.Row {
	p := l.parts[index]
	if p.role == verbatim {
		return p.rows
	}
	placement := u.Placement(p.block)
	isGuest := placement.Host != nil
	switch moved := isGuest || placement.Hoisted || placement.IsHost(); {
	case !moved:
		return p.rows
	case p.role == secondName:
		return l.secondNameRows(p, u.Home(p.block))
	case isGuest:
		return nil
	}
	size, helpers := l.size(u, p)
	if p.role == maxima {
		return helpers
	}
	space := l.allocations[p.block.Stm].space
	if space != "" {
		size += ", " + space
	}
	return p.statement(l.colourName(p.block), "mem"+space, "alloc("+size+")")
}

func (l *listing) secondNameRows(p part, home *kernel.Block) []kernel.Row {
	text, expression := p.span.File.Text, l.allocations[p.block.Stm].expression
	rows := newRows(text[p.span.Start:expression.Start]+l.colourName(home)+text[expression.End:p.span.End], p.span)
	for i := range rows {
		rows[i].Span = p.rows[min(i, len(p.rows)-1)].Span
	}
	return rows
}

// size is the atom that holds the size of a home, and the statements that compute it.
// It is the maximum over all members, even those that look smaller than another:
// sizes are compared as if no variable were negative, which a dump does not promise.
func (l *listing) size(u *kernel.Unit, p part) (atom string, helpers []kernel.Row) {
	seen := map[string]bool{}
	for _, member := range u.Members(p.block) {
		size := member.Size().Span.Text()
		switch {
		case atom == "":
			atom = size
		case !seen[size]:
			name := fmt.Sprintf("maxSubHelper_%d", l.freeTag(member)+1)
			helpers = append(helpers, p.statement(name, "i64", "umax64("+atom+", "+size+")")...)
			atom = name
		}
		seen[size] = true
	}
	return atom, helpers
}

// freeTag is the first of two unused numbers that belong to a block, so that
// its new names are the same at every step.
func (l *listing) freeTag(b *kernel.Block) int64 { return l.firstFreeTag + 2*int64(b.Index) }

func (l *listing) colourName(home *kernel.Block) string {
	return fmt.Sprintf("color_%d", l.freeTag(home))
}

// statement lays out a new statement at the top of a kernel, as Futhark would.
func (p part) statement(name, typ, expression string) []kernel.Row {
	indent := p.span.Text()
	return newRows(indent+"let {"+name+" : "+typ+"} =\n"+indent+"  "+expression, p.block.Stm.Span)
}

// newRows cuts text that is not in the file into rows that stand for a span.
func newRows(text string, at source.Span) []kernel.Row {
	var rows []kernel.Row
	for line := range strings.Lines(text) {
		rows = append(rows, kernel.Row{Text: strings.TrimRight(line, "\r\n"), Span: at})
	}
	return rows
}
