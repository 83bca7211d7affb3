package lower

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/orcx/orcx/core/ir"
	"github.com/orcx/orcx/core/source"
)

// temporary is the stem of the variables that stand for no name of the user's: t1, t2.
const temporary = "t"

// naming gives variables their names once all are known, so that the user's own
// come first. A name differs from all others in its body and the bodies around it.
type naming struct {
	current *body
	demoted map[*ir.Var]bool
	taken   map[string]bool
	// numbered is the highest number given to each stem.
	numbered map[string]int
}

// body is the program, or a def or site.
type body struct {
	outer  *body
	inner  []*body
	claims []claim
}

type claim struct {
	v *ir.Var
	// users says that the user wrote the name; after, that it is that variable's with a prime.
	users bool
	after *ir.Var
}

func newNaming() naming {
	return naming{current: &body{}, demoted: map[*ir.Var]bool{}, taken: map[string]bool{}, numbered: map[string]int{}}
}

func (n *naming) enter() {
	inner := &body{outer: n.current}
	n.current.inner, n.current = append(n.current.inner, inner), inner
}

func (n *naming) leave() { n.current = n.current.outer }

// demote lets a later variable have the plain name that this one asked for.
func (n *naming) demote(v *ir.Var) { n.demoted[v] = true }

func (e *emitter) claim(name string, at source.Span, c claim) *ir.Var {
	c.v = e.program.NewVar(name, at)
	e.names.current.claims = append(e.names.current.claims, c)
	return c.v
}

func (e *emitter) named(b *binding) *ir.Var { return e.claim(b.name, b.at, claim{users: true}) }

func (e *emitter) derived(name string, at source.Span) *ir.Var { return e.claim(name, at, claim{}) }

func (e *emitter) primed(x *ir.Var, at source.Span) *ir.Var {
	return e.claim(x.Name, at, claim{after: x})
}

func (n *naming) assign() { n.assignIn(n.current) }

func (n *naming) assignIn(b *body) {
	rank := func(c claim) int {
		if c.users && !n.demoted[c.v] {
			return 0
		}
		return 1
	}
	slices.SortStableFunc(b.claims, func(x, y claim) int { return cmp.Compare(rank(x), rank(y)) })
	type count struct {
		stem string
		was  int
	}
	var counts []count
	for _, c := range b.claims {
		stem, isTemporary := c.v.Name, !c.users && c.after == nil && c.v.Name == temporary
		if c.after != nil {
			c.v.Name = c.after.Name
			stem, _, _ = strings.Cut(c.after.Name, "'")
		}
		if !isTemporary {
			stem += "'"
		}
		counts = append(counts, count{stem, n.numbered[stem]})
		for first := true; n.taken[c.v.Name] || first && isTemporary; first = false {
			n.numbered[stem]++
			if c.v.Name = stem; isTemporary || n.numbered[stem] > 1 {
				c.v.Name += strconv.Itoa(n.numbered[stem])
			}
		}
		n.taken[c.v.Name] = true
	}
	for _, inner := range b.inner {
		n.assignIn(inner)
	}
	for i, c := range slices.Backward(b.claims) {
		delete(n.taken, c.v.Name)
		n.numbered[counts[i].stem] = counts[i].was
	}
}

// wordFor makes a part of a name from a label, which may be an operator or empty.
func wordFor(label string) string {
	switch {
	case label == "":
		return "val"
	case strings.ContainsFunc(label, unicode.IsLetter):
		return label
	}
	return "op"
}
