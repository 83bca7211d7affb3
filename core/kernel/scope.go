package kernel

import (
	"fmt"

	"github.com/orcx/orcx/core/source"
)

// scope resolves the names of a kernel as it is read.
type scope struct {
	visible map[string]*Var
	// shadowed lets leave undo each binding.
	shadowed []binding
	free     map[string]*Var
	all      []*Var
	// blockOf has the block that an array is certain to be in.
	blockOf map[*Var]*Var
	// repeats counts the loops and kernels around the reader; repeatsAt, those around each binding.
	repeats   int
	repeatsAt map[*Var]int
	// usedUp has the update that consumed each array on the path being read.
	usedUp      map[*Var]*Expr
	usedUpOrder []*Expr
}

type binding struct {
	name string
	v    *Var
}

func newScope() *scope {
	return &scope{
		visible: map[string]*Var{}, free: map[string]*Var{}, blockOf: map[*Var]*Var{},
		repeatsAt: map[*Var]int{}, usedUp: map[*Var]*Expr{},
	}
}

func (s *scope) mark() int { return len(s.shadowed) }

func (s *scope) bind(vars ...*Var) {
	for _, v := range vars {
		s.shadowed = append(s.shadowed, binding{v.Name, s.visible[v.Name]})
		s.visible[v.Name], s.repeatsAt[v] = v, s.repeats
	}
	s.all = append(s.all, vars...)
}

func (s *scope) leave(mark int) {
	for i := len(s.shadowed) - 1; i >= mark; i-- {
		s.visible[s.shadowed[i].name] = s.shadowed[i].v
	}
	s.shadowed = s.shadowed[:mark]
}

// read resolves a name that stands for a value. One that the kernel does not bind is a parameter.
func (s *scope) read(name token) *Expr {
	v := s.visible[name.text]
	if v == nil {
		if s.free[name.text] == nil {
			s.free[name.text] = &Var{Name: name.text, Span: name.span, Kind: Open}
		}
		v = s.free[name.text]
	}
	if v.Kind == Memory {
		refuse(name.span, "`%s` is a block, not a value: it can only follow `@`", v.Name)
	}
	if update := s.usedUp[v]; update != nil {
		refuse(name.span, "`%s` was used up by the update on line %d: use the array that the update gives", v.Name, update.Span.Line())
	}
	return &Expr{Op: Name, Var: v, Span: name.span}
}

func (s *scope) block(name token) *Var {
	v := s.visible[name.text]
	if v == nil || v.Kind != Memory {
		refuse(name.span, "`%s` is not a block from `alloc` in this kernel%s", name.text, source.Suggest(name.text, s.blockNames))
	}
	return v
}

func (s *scope) blockNames(yield func(string) bool) {
	for name, v := range s.visible {
		if v != nil && v.Kind == Memory && !yield(name) {
			return
		}
	}
}

func (s *scope) useUp(array *Expr) {
	v := array.Var
	switch {
	case s.free[v.Name] == v:
		refuse(array.Span, "`%s` belongs to the Orc program and cannot change: copy it into a block first", v.Name)
	case s.repeatsAt[v] < s.repeats:
		refuse(array.Span, "this update would use up `%s` more than once: carry it in the loop, or copy it first", v.Name)
	case s.usedUp[v] == nil:
		s.usedUp[v] = array
		s.usedUpOrder = append(s.usedUpOrder, array)
	}
}

// restoreUsedUp takes back the updates of one arm, and lists them.
func (s *scope) restoreUsedUp(mark int) []*Expr {
	updates := append([]*Expr(nil), s.usedUpOrder[mark:]...)
	for _, array := range updates {
		delete(s.usedUp, array.Var)
	}
	s.usedUpOrder = s.usedUpOrder[:mark]
	return updates
}

// nameBlocksApart gives each block a name that nothing else has, so that it can move.
func (s *scope) nameBlocksApart() {
	written, taken := map[string]bool{}, map[string]bool{}
	for name := range s.free {
		written[name], taken[name] = true, true
	}
	for _, v := range s.all {
		written[v.Name] = true
		taken[v.Name] = taken[v.Name] || v.Kind != Memory
	}
	copies := map[string]int{}
	for _, v := range s.all {
		if v.Kind != Memory {
			continue
		}
		if base := v.Name; taken[base] {
			for written[v.Name] {
				copies[base]++
				v.Name = fmt.Sprintf("%s'%d", base, copies[base]+1)
			}
		}
		written[v.Name], taken[v.Name] = true, true
	}
}
