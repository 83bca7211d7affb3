package kernel

import (
	"fmt"
	"slices"
	"strings"

	"github.com/orcx/orcx/core/source"
)

// indentStep is what each level of nesting adds, up to maxIndent levels.
const (
	indentStep = "  "
	maxIndent  = 24
)

// orcListing prints a kernel in Orc's notation. Each part is at most one row.
type orcListing struct {
	parts []orcPart
	// places has the parts at which each block can show, by Block.Index.
	places [][]int
}

// orcPart is a fixed row, or one of the places of a block, whose row holds only the indentation.
type orcPart struct {
	row   Row
	block *Block
	place place
}

type place uint8

const (
	asWritten place = iota
	atTop
	outside
)

func newOrcListing(code *Code) *orcListing {
	l := &orcListing{places: make([][]int, len(code.Blocks))}
	l.launch(0, "", code.Roots[0].Stms[0])
	return l
}

func (l *orcListing) Parts() int { return len(l.parts) }

func (l *orcListing) PartsOf(b *Block) []int { return l.places[b.Index] }

func (l *orcListing) Height(u *Unit, index int) int {
	part := &l.parts[index]
	if part.block == nil {
		return 1
	}
	placement := u.Placement(part.block)
	if part.place == outside && placement.Expanded || part.place != outside && placement.Hoisted == (part.place == atTop) {
		return 1
	}
	return 0
}

func (l *orcListing) Rows(u *Unit, index int) []Row {
	if l.Height(u, index) == 0 {
		return nil
	}
	part := l.parts[index]
	row, b := part.row, part.block
	if b == nil {
		return []Row{row}
	}
	placement := u.Placement(b)
	switch {
	case part.place == outside:
		row.Text += fmt.Sprintf("where %s'all = %s per %s", b.Name(), allocText(u, b), b.Kernel.Stm.Level)
	case placement.Expanded:
		row.Text += fmt.Sprintf("let %s = slice of %[1]s'all", b.Name())
	case placement.Host != nil:
		row.Text += fmt.Sprintf("let %s = reuse %s for %s%s", b.Name(), placement.Host.Name(), u.sizeOf(b), spaceText(b))
	default:
		row.Text += fmt.Sprintf("let %s = %s", b.Name(), allocText(u, b))
	}
	return []Row{row}
}

// sizeOf is a block's own size, in terms of what is in scope where it now stands.
func (u *Unit) sizeOf(b *Block) *Expr {
	if b.TopSize != nil && u.AtTop(b) {
		return b.TopSize
	}
	return b.Size()
}

func allocText(u *Unit, home *Block) string {
	var larger []string
	for _, guest := range u.Largest(home)[1:] {
		larger = append(larger, guest.TopSize.String())
	}
	size := u.sizeOf(home).String()
	if slices.Sort(larger); len(larger) > 0 {
		size = "max(" + size + ", " + strings.Join(larger, ", ") + ")"
	}
	return "alloc " + size + spaceText(home)
}

func spaceText(b *Block) string {
	if b.Space() == Device {
		return ""
	}
	return " @" + string(b.Space())
}

func (l *orcListing) add(depth int, text string, at source.Span) {
	l.parts = append(l.parts, orcPart{row: Row{strings.Repeat(indentStep, min(depth, maxIndent)) + text, at}})
}

func (l *orcListing) addPlace(depth int, b *Block, where place) {
	l.places[b.Index] = append(l.places[b.Index], len(l.parts))
	l.add(depth, "", b.Stm.Span)
	part := &l.parts[len(l.parts)-1]
	part.block, part.place = b, where
}

func (l *orcListing) launch(depth int, lead string, s *Stm) {
	l.add(depth, fmt.Sprintf("%s%s(%s) {", lead, s.Label, counterText(s)), s.Span)
	body, leading := s.Bodies[0], 0
	for _, b := range s.Kernel.Blocks {
		if b.AtTop {
			l.addPlace(depth+1, b, asWritten)
			leading++
		} else {
			l.addPlace(depth+1, b, atTop)
		}
	}
	l.body(depth, body.Stms[leading:], body, "}")
	for _, b := range s.Kernel.Blocks {
		l.addPlace(depth, b, outside)
	}
}

// body prints statements and results one level in, and then the row that closes them.
func (l *orcListing) body(depth int, stms []*Stm, body *Body, closing string) {
	for _, s := range stms {
		l.statement(depth+1, s)
	}
	l.add(depth+1, "in "+joined(body.Results, (*Expr).String), body.End)
	l.add(depth, closing, source.Span{File: body.End.File, Start: body.End.End - 1, End: body.End.End})
}

func (l *orcListing) statement(depth int, s *Stm) {
	lead := "let " + joined(s.Pattern, func(v *Var) string { return patternText(s, v) }) + " = "
	switch s.Op {
	case Alloc:
		l.addPlace(depth, s.Pattern[0].Block, asWritten)
	case Launch:
		l.launch(depth, lead, s)
	case Branch:
		l.add(depth, fmt.Sprintf("%sif %s {", lead, s.Args[0]), s.Span)
		l.body(depth, s.Bodies[0].Stms, s.Bodies[0], "} else {")
		l.body(depth, s.Bodies[1].Stms, s.Bodies[1], "}")
	case Loop:
		body, starts := s.Bodies[0], make([]string, len(s.Args))
		for i, param := range body.Params {
			starts[i] = param.Name + " = " + s.Args[i].String()
		}
		l.add(depth, fmt.Sprintf("%sloop %s for %s {", lead, strings.Join(starts, ", "), counterText(s)), s.Span)
		l.body(depth, body.Stms, body, "}")
	default:
		l.add(depth, lead+operationText(s), s.Span)
	}
}

func operationText(s *Stm) string {
	switch {
	case s.Op == Make:
		return fmt.Sprintf("[%s for %s]", s.Args[0], counterText(s))
	case s.Op == Update:
		return fmt.Sprintf("%s with [%s] = %s", s.Args[0], s.Args[1], s.Args[2])
	case len(s.Args) > 1:
		return fmt.Sprintf("%s[%s : %s]", s.Args[0], s.Args[1], s.Args[2])
	}
	return s.Args[0].String()
}

func patternText(s *Stm, v *Var) string {
	text, implied := v.Name, Untyped
	if s.Op == Make || s.Op == Launch {
		text, implied = text+"@"+v.Mem.Name, I64
	}
	if v.Type != implied {
		text += ": " + v.Type.String()
	}
	return text
}

func counterText(s *Stm) string { return s.Indexes[0].Name + " < " + s.Count.String() }

func joined[T any](items []T, text func(T) string) string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = text(item)
	}
	return strings.Join(texts, ", ")
}
