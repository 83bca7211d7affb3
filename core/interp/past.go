package interp

import (
	"math/bits"
	"slices"
)

const wordBits = 64

// Past is the set of operations that must come before some point of a run. They
// are numbered in the order in which they were taken. A Past never changes, and
// nil is the empty set.
type Past struct {
	// floor numbers the first operation since the clock last moved. All below it are members.
	floor int
	words []uint64
}

// Since is the past of all that happens after the clock moves, with n operations taken.
func Since(n int) *Past { return &Past{floor: n} }

func (p *Past) parts() (floor int, words []uint64) {
	if p == nil {
		return 0, nil
	}
	return p.floor, p.words
}

// Has reports whether operation i is a member.
func (p *Past) Has(i int) bool {
	floor, words := p.parts()
	if i < floor {
		return true
	}
	i -= floor
	return i/wordBits < len(words) && words[i/wordBits]>>(i%wordBits)&1 == 1
}

// With adds operation i, which is later than every member.
func (p *Past) With(i int) *Past {
	floor, words := p.parts()
	i -= floor
	grown := make([]uint64, i/wordBits+1)
	copy(grown, words)
	grown[i/wordBits] |= 1 << (i % wordBits)
	return &Past{floor, grown}
}

// Within reports whether every member of p is in q.
func (p *Past) Within(q *Past) bool {
	if p == nil || p == q {
		return true
	}
	floor, words := q.parts()
	if p.floor != floor {
		return p.floor < floor
	}
	if len(p.words) > len(words) {
		return false
	}
	for i, word := range slices.Backward(p.words) {
		if word&^words[i] != 0 {
			return false
		}
	}
	return true
}

// Join is the union.
func (p *Past) Join(q *Past) *Past {
	if q == nil {
		return p
	}
	return p.union(q)
}

func (p *Past) union(q *Past) *Past {
	if p.Within(q) {
		return q
	}
	if q.Within(p) {
		return p
	}
	if len(p.words) < len(q.words) {
		p, q = q, p
	}
	words := slices.Clone(p.words)
	for i, word := range q.words {
		words[i] |= word
	}
	return &Past{p.floor, words}
}

// earlierInstant reports whether the clock moved between p and q.
func (p *Past) earlierInstant(q *Past) bool {
	before, _ := p.parts()
	after, _ := q.parts()
	return before < after
}

// last is the latest member of a past that With made.
func (p *Past) last() int {
	top := len(p.words) - 1
	return p.floor + top*wordBits + bits.Len64(p.words[top]) - 1
}
