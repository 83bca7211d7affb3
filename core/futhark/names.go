package futhark

import (
	"strconv"
	"strings"

	"github.com/orcx/orcx/core/kernel"
)

// scope gives the variable that each number stands for at a place in a dump.
type scope struct {
	vars map[int64]*kernel.Var
	// undo has what each declaration replaced, the newest last.
	undo       []declaration
	highestTag int64
}

type declaration struct {
	tag      int64
	shadowed *kernel.Var
}

// enter opens a scope, and returns what leave needs to close it.
func (s *scope) enter() int { return len(s.undo) }

func (s *scope) leave(mark int) {
	for len(s.undo) > mark {
		last := s.undo[len(s.undo)-1]
		s.undo = s.undo[:len(s.undo)-1]
		if last.shadowed == nil {
			delete(s.vars, last.tag)
		} else {
			s.vars[last.tag] = last.shadowed
		}
	}
}

func (s *scope) declare(tag int64, v *kernel.Var) {
	s.undo = append(s.undo, declaration{tag, s.vars[tag]})
	s.vars[tag] = v
	s.highestTag = max(s.highestTag, tag)
}

// binders are variables that are read but not yet in scope. An array's type may
// name a block that comes later in the same list.
type binders struct {
	vars  []*kernel.Var
	tags  []int64
	homes []home
}

// home is an array and the name of its block.
type home struct {
	array *kernel.Var
	block token
}

func (r *reader) binders(open, end string) binders {
	var b binders
	r.list(open, end, func() {
		r.attributes()
		name := r.expectKind(variable, "a variable")
		r.expect(":")
		t := r.typ()
		v := &kernel.Var{Name: name.text, Span: r.span(name), Kind: t.kind, Type: t.element}
		b.vars, b.tags = append(b.vars, v), append(b.tags, r.tag(name))
		if t.kind == kernel.Array {
			r.checkStage(name, t)
			b.homes = append(b.homes, home{v, t.block})
		}
	})
	return b
}

func (r *reader) bind(b binders) []*kernel.Var {
	for i, v := range b.vars {
		r.scope.declare(b.tags[i], v)
	}
	for _, h := range b.homes {
		if h.array.Mem = r.lookUp(h.block); h.array.Mem.Kind != kernel.Memory {
			r.fail(h.block, h.block.shown()+" is not a memory block")
		}
	}
	return b.vars
}

// counter brings an index of a loop or kernel into scope.
func (r *reader) counter(name token) *kernel.Var {
	v := &kernel.Var{Name: name.text, Span: r.span(name), Type: kernel.I64}
	r.scope.declare(r.tag(name), v)
	return v
}

// tag is the number that a variable ends in, which alone identifies it. One bit
// is kept free, so that there are always unused numbers above.
func (r *reader) tag(name token) int64 {
	tag, err := strconv.ParseInt(name.text[len(withoutDigits(name.text)):], 10, 63)
	if err != nil {
		r.fail(name, "the number of "+name.shown()+" is too large")
	}
	return tag
}

// lookUp never returns nil: after an error, the variable is a stand-in.
func (r *reader) lookUp(name token) *kernel.Var {
	v := r.scope.vars[r.tag(name)]
	if v == nil {
		r.fail(name, name.shown()+" is not bound here")
		return &kernel.Var{}
	}
	return v
}

func (r *reader) variable() { r.lookUp(r.expectKind(variable, "a variable")) }

// atomToken consumes a variable or a literal.
func (c *cursor) atomToken() token {
	first := c.token
	switch {
	case first.kind == variable || first.kind == literal:
		return c.next()
	case c.accept("("):
		c.expect(")")
		return token{literal, first.start, c.lastEnd, "()"}
	}
	c.unexpected("a variable or a literal")
	return c.token
}

func (r *reader) atom() *kernel.Expr {
	t := r.atomToken()
	e := &kernel.Expr{Op: kernel.Literal, Text: t.text, Span: r.span(t)}
	if t.kind == variable {
		e.Op, e.Var = kernel.Name, r.lookUp(t)
	} else if digits, isSize := strings.CutSuffix(t.text, "i64"); isSize {
		var err error
		if e.Int, err = strconv.ParseInt(digits, 10, 64); err != nil {
			r.fail(t, t.shown()+" is not an integer of 64 bits")
		}
		e.Op = kernel.Number
	}
	return e
}

// use reads an atom, and notes that the statement reads it.
func (r *reader) use(s *kernel.Stm) {
	if t := r.atomToken(); t.kind == variable {
		s.Uses = append(s.Uses, r.lookUp(t))
	}
}

func (r *reader) useAll(s *kernel.Stm, open, end string) {
	r.list(open, end, func() { r.use(s) })
}

func (r *reader) useShape(s *kernel.Stm) {
	for r.accept("[") {
		r.use(s)
		r.expect("]")
	}
}
