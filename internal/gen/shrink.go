package gen

import (
	"iter"
	"slices"
)

// Shrink gives a well-scoped program that still fails, and in which no one
// expression can be made simpler without losing that.
func Shrink(t *Term, fails func(*Term) bool) *Term {
	for shrunk := true; shrunk; {
		shrunk = false
		for candidate := range t.simpler() {
			if candidate.closedUnder(nil) && fails(candidate) {
				t, shrunk = candidate, true
				break
			}
		}
	}
	return t
}

// simpler yields t with one expression replaced by a constant or by a part of itself.
func (t *Term) simpler() iter.Seq[*Term] {
	return func(yield func(*Term) bool) {
		for _, replacement := range slices.Concat(t.simplerConstants(), t.descendants()) {
			if !yield(replacement) {
				return
			}
		}
		for i, kid := range t.kids {
			for replacement := range kid.simpler() {
				changed := *t
				changed.kids = slices.Clone(t.kids)
				if changed.kids[i] = replacement; !yield(&changed) {
					return
				}
			}
		}
	}
}

// simplerConstants ranks the constants, so that shrinking cannot go round in a circle.
func (t *Term) simplerConstants() []*Term {
	var constants []*Term
	for _, text := range []string{"1", "stop", `Println("effect")`} {
		if len(t.kids) == 0 && t.pieces[0] == text {
			break
		}
		constants = append(constants, &Term{pieces: []string{text}})
	}
	return constants
}

func (t *Term) descendants() []*Term {
	all := slices.Clone(t.kids)
	for _, kid := range t.kids {
		all = append(all, kid.descendants()...)
	}
	return all
}

// closedUnder reports whether each variable still has its binder above it. That
// is enough, since names are unique and shrinking moves nothing sideways.
func (t *Term) closedUnder(bound []string) bool {
	if t.variable {
		return slices.Contains(bound, t.pieces[0])
	}
	inner := slices.Concat(bound, t.binds)
	return !slices.ContainsFunc(t.kids, func(kid *Term) bool { return !kid.closedUnder(inner) })
}
