// Package gen writes Orc programs for tests and benchmarks: small random ones,
// which can be shrunk, and large ones in several shapes.
package gen

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// Term is a generated expression. It never changes. No name is bound twice in it.
type Term struct {
	// pieces is the text before, between and after the kids.
	pieces []string
	kids   []*Term
	binds  []string
	// variable says that the term is just a name, bound elsewhere.
	variable bool
}

func (t *Term) String() string {
	var text strings.Builder
	t.write(&text)
	return text.String()
}

func (t *Term) write(text *strings.Builder) {
	for i, piece := range t.pieces {
		text.WriteString(piece)
		if i < len(t.kids) {
			t.kids[i].write(text)
		}
	}
}

// maxSize bounds the productions in a program, so that a checker can try all its schedules.
const maxSize = 12

// Program makes a well-scoped program, rich in races, halting, trims, effects,
// errors, timers, recursion, closures, patterns and objects. A seed always gives
// the same one.
func Program(seed uint64) *Term {
	g := generator{chance: rand.New(rand.NewPCG(seed, 0))}
	return g.term(sortInt, 2+g.chance.IntN(maxSize-1), nil)
}

type generator struct {
	chance *rand.Rand
	names  int
}

type binding struct {
	name string
	sort sort
}

// term writes an expression with at most size productions that have holes.
func (g *generator) term(want sort, size int, scope []binding) *Term {
	var candidates []string
	for _, b := range scope {
		if b.sort == want {
			candidates = append(candidates, b.name)
		}
	}
	switch {
	case size > 0:
		return g.expand(g.pick(branches[:], want), want, size-1, scope)
	case len(candidates) > 0 && g.chance.IntN(4) > 0:
		return &Term{pieces: []string{candidates[g.chance.IntN(len(candidates))]}, variable: true}
	}
	return g.expand(g.pick(leaves[:], want), want, 0, scope)
}

func (g *generator) pick(productions []production, want sort) (template string) {
	total := 0
	for _, p := range productions {
		if p.makes != want && p.makes != wanted {
			continue
		}
		if total += p.weight; g.chance.IntN(total) < p.weight {
			template = p.template
		}
	}
	return template
}

var (
	holePattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`«([^»]*)»`) })
	namePattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`@\w`) })
)

func (g *generator) expand(template string, want sort, size int, scope []binding) *Term {
	g.names++
	suffix := strconv.Itoa(g.names)
	term := new(Term)
	template = namePattern().ReplaceAllStringFunc(template, func(mark string) string {
		term.binds = append(term.binds, mark[1:]+suffix)
		return mark[1:] + suffix
	})
	term.pieces = holePattern().Split(template, -1)

	actual := map[sort]sort{wanted: want, chosen: g.choose(scope)}
	resolve := func(spelled string) sort {
		if s, ok := actual[sort(spelled)]; ok {
			return s
		}
		return sort(spelled)
	}
	holes := holePattern().FindAllStringSubmatch(template, -1)
	sizes := make([]int, len(holes))
	for range size {
		sizes[g.chance.IntN(len(holes))]++
	}
	for i, hole := range holes {
		words, inner := strings.Fields(hole[1]), slices.Clip(scope)
		for _, declaration := range words[1:] {
			name, spelled, _ := strings.Cut(declaration, ":")
			inner = append(inner, binding{name + suffix, resolve(spelled)})
		}
		term.kids = append(term.kids, g.term(resolve(words[0]), sizes[i], inner))
	}
	return term
}

// choose favours the sorts of the variables in scope, so that they get used.
func (g *generator) choose(scope []binding) sort {
	if len(scope) > 0 && g.chance.IntN(3) == 0 {
		return scope[g.chance.IntN(len(scope))].sort
	}
	return choosable[g.chance.IntN(len(choosable))]
}
