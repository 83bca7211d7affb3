package kernel

import (
	"cmp"
	"maps"
	"slices"

	"github.com/orcx/orcx/core/source"
)

// MaxNesting is how deep the bodies and operators of a kernel may lie within each other.
const MaxNesting = 1000

// Parse reads the kernel expression whose first word is at an offset, as written
// in Orc or as printed at any stage. It gives the offset just past its end.
// Every error is a *source.Error.
func Parse(file *source.File, offset int) (unit *Unit, end int, err error) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case *source.Error:
			err = cause
		default:
			panic(cause)
		}
	}()
	p := &parser{next: scan(file, offset), scope: newScope(), staging: newStaging()}
	launch := &Stm{Span: p.next.span}
	p.launch(launch)
	launch.Span = launch.Span.To(p.last.span)
	p.scope.nameBlocksApart()
	params := slices.SortedFunc(maps.Values(p.scope.free), func(a, b *Var) int { return cmp.Compare(a.Name, b.Name) })
	unit = build(&Code{Roots: []*Body{{Stms: []*Stm{launch}}}, Params: params})
	unit.Listing = newOrcListing(unit.Code)
	return p.staging.restore(unit), int(p.last.span.End), nil
}

// parser reads by recursive descent, and refuses by a panic that Parse recovers.
type parser struct {
	last, next token
	scope      *scope
	staging    *staging
	depth      int
	// kernel is the innermost Launch being read.
	kernel *Stm
}

func refuse(at source.Span, format string, args ...any) {
	panic(source.Errorf(at, format, args...))
}

func (p *parser) take() token {
	p.last, p.next = p.next, p.after(p.next)
	return p.last
}

func (p *parser) after(t token) token { return scan(t.span.File, int(t.span.End)) }

func (p *parser) accept(text string) bool {
	if p.next.text != text {
		return false
	}
	p.take()
	return true
}

func (p *parser) expect(texts ...string) {
	for _, text := range texts {
		if !p.accept(text) {
			p.expected("`" + text + "`")
		}
	}
}

func (p *parser) expected(what string) {
	if p.next.kind == strayToken {
		refuse(p.next.span, "expected %s in this kernel, found %s (%U)", what, p.next, []rune(p.next.text)[0])
	}
	refuse(p.next.span, "expected %s in this kernel, found %s", what, p.next)
}

func (p *parser) name() token {
	if p.next.kind != nameToken {
		p.expected("a name")
	}
	return p.take()
}

func (p *parser) newVar() *Var {
	name := p.name()
	return &Var{Name: name.text, Span: name.span}
}

func (p *parser) descend() {
	if p.depth++; p.depth > MaxNesting {
		refuse(p.next.span, "this kernel goes past the kernel nesting limit of %d", MaxNesting)
	}
}

// counter reads `name < scalar`.
func (p *parser) counter(s *Stm) {
	s.Indexes = []*Var{p.newVar()}
	p.expect("<")
	s.Count = p.scalar()
}

func (p *parser) launch(s *Stm) {
	if s.Op, s.Label = Launch, p.next.text; p.accept("SegMapGroup") {
		s.Level = Group
	} else {
		p.expect("SegMap")
	}
	outer := p.kernel
	if outer != nil && (outer.Level != Group || s.Level != Thread) {
		refuse(p.last.span, "a %s cannot stand inside a %s: only a SegMap inside a SegMapGroup can", s.Label, outer.Label)
	}
	p.expect("(")
	p.counter(s)
	p.expect(")")
	p.kernel = s
	s.Bodies = []*Body{p.repeatedBody(s.Indexes, nil)}
	p.kernel = outer
	p.outsideBlocks(s)
}

// repeatedBody reads a body that runs many times, so it may use up no outer array.
func (p *parser) repeatedBody(indexes, params []*Var) *Body {
	p.scope.repeats++
	mark := p.scope.mark()
	p.scope.bind(indexes...)
	p.scope.bind(params...)
	body := p.body()
	body.Params = params
	p.scope.leave(mark)
	p.scope.repeats--
	return body
}

func (p *parser) body() *Body {
	p.descend()
	p.expect("{")
	body, mark := &Body{}, p.scope.mark()
	for p.next.text == "let" {
		body.Stms = append(body.Stms, p.statement())
	}
	if !p.accept("in") {
		p.expected("`let` or `in`")
	}
	body.End = p.last.span
	for more := true; more; more = p.accept(",") {
		body.Results = append(body.Results, p.passed())
	}
	p.expect("}")
	body.End = body.End.To(p.last.span)
	p.scope.leave(mark)
	p.depth--
	return body
}
