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
	r     *rewriter
	forms []*Form
	// path leads from the root to the node whose scope r is in.
	path    []pathEntry
	depths  []int32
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
	var forms []*Form
	for _, rule := range Rules() {
		forms = append(forms, rule.Forms...)
	}
	return &Inspector{
		forms:  forms,
		r:      newRewriter(p.Clone(), options, rules, budget),
		depths: make([]int32, p.IDLimit()), matched: map[ir.ID]bool{}, about: map[ir.ID][]Attempt{},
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
	in.each(id, in.forms, func(a Attempt) { in.about[a.At] = append(in.about[a.At], a) })
}

// Survey visits the attempts of some forms all over the program, in the order of the text, and keeps none.
func (in *Inspector) Survey(wanted func(*Rule, *Form) bool, visit func(Attempt)) {
	forms := slices.DeleteFunc(slices.Clone(in.forms), func(f *Form) bool { return !wanted(f.rule, f) })
	// Trials change the program for a moment, so the walk comes first.
	var nodes []ir.ID
	for id := range in.r.Walk(in.r.Main()) {
		nodes = append(nodes, id)
	}
	for _, id := range nodes {
		in.each(id, forms, visit)
	}
}

func (in *Inspector) each(id ir.ID, forms []*Form, visit func(Attempt)) {
	for _, f := range forms {
		if !f.on.has(in.r.Kind(id)) || !f.suits(in.r.Program, id) {
			continue
		}
		in.moveInto(in.r.Parent(id))
		for _, a := range f.body.attempts(in.r, id, in.r.Node(id)) {
			a.Off = !slices.Contains(in.r.rules, f.rule)
			visit(a)
		}
	}
}

// moveInto puts the scope among a node's kids, by way of the nearest common ancestor.
func (in *Inspector) moveInto(id ir.ID) {
	var descent []ir.ID
	for ; id != 0 && in.depths[id] == 0; id = in.r.Parent(id) {
		descent = append(descent, id)
	}
	for len(in.path) > int(in.depths[id]) {
		last := in.path[len(in.path)-1]
		in.r.scope.leave(last.mark)
		in.depths[last.id] = 0
		in.path = in.path[:len(in.path)-1]
	}
	for _, next := range slices.Backward(descent) {
		in.path = append(in.path, pathEntry{next, in.r.scope.enter(in.r.Program, next)})
		in.depths[next] = int32(len(in.path))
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
	text, node, at := f.Found(in.r.Program), a.At, a.Span
	if f.span.File != nil {
		at = f.span
	} else if f.blame != 0 {
		node, at = f.blame, in.r.Node(f.blame).UserSpan()
	}
	if f.behind != nil {
		if id, how := f.behind(); id > ir.RootID && id != node {
			return analysis.NewLink(brief(in.r.Program, id)+" "+how, id, in.r.Node(id).UserSpan()).After(text, node, at)
		}
	}
	return analysis.NewLink(text, node, at)
}
