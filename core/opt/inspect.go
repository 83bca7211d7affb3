package opt

import (
	"slices"

	"github.com/orcx/orcx/core/analysis"
	"github.com/orcx/orcx/core/ir"
	"github.com/orcx/orcx/core/source"
)

// Attempt is one form whose pattern matches at one place, with all its conditions judged.
type Attempt struct {
	Rule    *Rule
	Form    *Form
	At      ir.ID
	Span    source.Span
	Subject string
	// Findings ends early only after a Required condition that fails.
	Findings []Finding
	// Holds says that nothing stops the form; Off, that the options leave its rule out.
	Holds, Off bool
}

// Inspector says what each rule makes of a program, without changing it. It is
// not safe for concurrent use.
type Inspector struct {
	r *rewriter
	// path leads from the root to the node whose scope r is in.
	path    []pathEntry
	depths  map[ir.ID]int
	matched map[ir.ID]bool
	about   map[ir.ID][]Attempt
}

type pathEntry struct {
	id   ir.ID
	mark int
}

// NewInspector analyzes a copy of p. The budget is that of the step that made
// p, or NewBudget's for the input.
func NewInspector(p *ir.Program, options Options, budget Budget) (*Inspector, error) {
	rules, err := options.Enabled()
	if err != nil {
		return nil, err
	}
	return &Inspector{
		r:      newRewriter(p.Clone(), options, rules, budget),
		depths: map[ir.ID]int{}, matched: map[ir.ID]bool{}, about: map[ir.ID][]Attempt{},
	}, nil
}

// Program is the inspector's copy, for Finding.Found.
func (in *Inspector) Program() *ir.Program { return in.r.Program }

// Facts are the facts that the conditions see.
func (in *Inspector) Facts() *analysis.Facts { return in.r.facts }

// focusDepth is how far below the matched node an Attempt's At may lie.
const focusDepth = 2

// Attempts lists every form that is about a node, those of rules that are off
// included. It is quickest when nodes are asked about in the order of the text.
func (in *Inspector) Attempts(id ir.ID) []Attempt {
	for at, up := id, 0; at != ir.RootID && up <= focusDepth; at, up = in.r.Parent(at), up+1 {
		in.matchAt(at)
	}
	list := in.about[id]
	slices.SortStableFunc(list, func(a, b Attempt) int { return a.Rule.index - b.Rule.index })
	return list
}

func (in *Inspector) matchAt(id ir.ID) {
	if in.matched[id] {
		return
	}
	in.matched[id] = true
	in.moveInto(in.r.Parent(id))
	n := in.r.Node(id)
	for _, rule := range Rules() {
		for _, f := range rule.Forms {
			if !f.on.has(n.Kind) || !f.suits(in.r.Program, id) {
				continue
			}
			for _, a := range f.body.attempts(in.r, id, n) {
				a.Off = !slices.Contains(in.r.rules, rule)
				in.about[a.At] = append(in.about[a.At], a)
			}
		}
	}
}

// moveInto puts the scope among a node's kids, by way of the nearest common ancestor.
func (in *Inspector) moveInto(id ir.ID) {
	var descent []ir.ID
	for ; id != 0 && in.depths[id] == 0; id = in.r.Parent(id) {
		descent = append(descent, id)
	}
	for len(in.path) > in.depths[id] {
		last := in.path[len(in.path)-1]
		in.r.scope.leave(last.mark)
		delete(in.depths, last.id)
		in.path = in.path[:len(in.path)-1]
	}
	for _, next := range slices.Backward(descent) {
		in.path = append(in.path, pathEntry{next, in.r.scope.enter(in.r.Program, next)})
		in.depths[next] = len(in.path)
	}
}

// Because leads from a failed finding of an attempt to the code that is
// responsible. It is nil if the finding holds.
func (in *Inspector) Because(a Attempt, f Finding) *analysis.Link {
	if f.Holds {
		return nil
	}
	if q, asked := f.Query(); asked {
		if link := in.r.facts.Blame(q); link != nil {
			return link
		}
	}
	if f.span.File != nil {
		return analysis.NewLink(f.Found(in.r.Program), a.At, f.span)
	}
	if f.blame == 0 {
		return analysis.NewLink(f.Found(in.r.Program), a.At, a.Span)
	}
	return analysis.NewLink(f.Found(in.r.Program), f.blame, in.r.Node(f.blame).UserSpan())
}
