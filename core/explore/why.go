package explore

import (
	"cmp"
	"slices"

	"github.com/orcx/orcx/core/ir"
	"github.com/orcx/orcx/core/opt"
	"github.com/orcx/orcx/core/source"
)

// Why says what the rules make of some nodes of this state, such as those of one
// row: the most telling answers first. If a rule is given, it alone answers, and
// where it matches none of the nodes the answer is a NoMatch.
func (s *State) Why(nodes []ir.ID, rule *opt.Rule) ([]Answer, error) {
	answers, err := s.attempts(nodes, func(a opt.Attempt) bool { return rule == nil || a.Rule == rule })
	if err != nil {
		return nil, err
	}
	answers = s.foresee(nodes, rule, answers)
	if len(answers) == 0 && rule != nil && len(nodes) > 0 {
		return s.noMatch(s.Program.Node(nodes[0]).UserSpan(), rule)
	}
	slices.SortStableFunc(answers, func(a, b Answer) int { return s.rank(a) - s.rank(b) })
	return answers, nil
}

// Fate is Why for the nodes of one row, with the refusals as they stand in a later
// state. Of a kernel, it keeps the answers about one line.
func (s *State) Fate(nodes []ir.ID, line int, later *State) ([]Answer, error) {
	answers, err := s.Why(nodes, nil)
	if later != s && err == nil {
		var last []Answer
		last, err = later.Why(slices.DeleteFunc(slices.Clone(nodes), func(id ir.ID) bool { return later.Program.Node(id) == nil }), nil)
		answers = append(slices.DeleteFunc(answers, func(a Answer) bool { return a.Outcome != Later }), slices.DeleteFunc(last, func(a Answer) bool { return a.Outcome == Later })...)
		// A future that stays says more than the force that goes from inside it.
		slices.SortStableFunc(answers, func(a, b Answer) int { return s.weight(a) - s.weight(b) })
	}
	return slices.DeleteFunc(answers, func(a Answer) bool { return a.Rule.Phase == opt.Memory && a.Span.Line() != line }), err
}

func (s *State) attempts(nodes []ir.ID, wanted func(opt.Attempt) bool) ([]Answer, error) {
	return inspect(s, func(in *opt.Inspector) (answers []Answer) {
		for _, id := range nodes {
			for _, a := range in.Attempts(id) {
				if wanted(a) {
					answers = append(answers, attemptAnswer(in, a))
				}
			}
		}
		return answers
	})
}

// rank puts what happens first, and then what is refused.
func (s *State) rank(a Answer) int {
	if a.Outcome == Later {
		return -1
	}
	return s.weight(a)
}

// weight puts futures first, then trims, forces and the rest.
func (s *State) weight(a Answer) int {
	order := []ir.Kind{ir.Future, ir.Trim, ir.Force}
	switch at := slices.Index(order, s.Program.Node(a.Node).Kind); {
	case a.Minor:
		return len(order) + 1
	case at >= 0:
		return at
	}
	return len(order)
}

// foresee brings in the steps after this state that are about the nodes.
func (s *State) foresee(nodes []ir.ID, rule *opt.Rule, answers []Answer) []Answer {
	asked, removedAt := make([]bool, s.Program.IDLimit()), map[ir.ID]int{}
	for _, id := range nodes {
		asked[id] = true
	}
	isAsked := func(id ir.ID) bool { return int(id) < len(asked) && asked[id] }
	for i, step := range s.History.made()[s.Step:] {
		number := s.Step + i + 1
		if isAsked(step.At) && (rule == nil || step.Rule == rule) {
			answers = s.withLater(answers, Step{step, number})
		}
		for _, change := range step.Patch {
			if change.New == nil && isAsked(change.ID) {
				removedAt[change.ID] = number
			}
		}
	}
	for i, a := range answers {
		if a.Outcome == Ready {
			answers[i].Step = removedAt[a.Node]
		}
	}
	return answers
}

func (s *State) withLater(answers []Answer, step Step) []Answer {
	at := slices.IndexFunc(answers, func(a Answer) bool {
		return a.Node == step.At && a.Form == step.Form && a.Span == step.Span && a.Outcome != Later
	})
	if at < 0 {
		at, answers = len(answers), append(answers, Answer{
			Rule: step.Rule, Form: step.Form, Node: step.At, Span: step.Span,
			Code: ir.Brief(s.Program, step.At, codeWidth), Subject: step.Subject,
		})
	}
	answers[at].Outcome, answers[at].Step, answers[at].Minor = Later, step.Number, false
	return answers
}

// Settled waits for the optimizer, and gives the state that questions are about
// unless one is chosen: the last, or the last before blocks are expanded.
func (h *History) Settled() *State {
	<-h.done
	step := h.Len()
	for _, pass := range h.Passes() {
		if pass.Rule.Name == "alloc-expand" {
			step = min(step, pass.First-1)
		}
	}
	state := h.At(step)
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.settled = state
	return state
}

// WhyAt says what fired at a place up to this state, and then what the rules make
// of the code that is there now. For the whole file and no rule, it leaves out
// the Minor answers.
func (s *State) WhyAt(place Place, rule *opt.Rule) ([]Answer, error) {
	region, err := s.History.Input.Locate(place)
	if err != nil {
		return nil, err
	}
	if place.Col > 0 {
		region = narrow(region, s.spansOf(rule))
	}
	isHere := func(r *opt.Rule, span source.Span) bool {
		return (rule == nil || r == rule) && (place.Line == 0 || startsIn(span, region))
	}
	nodes := s.nodesNear(place, region)
	var open []Answer
	if place.Line == 0 {
		open, err = s.everywhere(rule)
	} else {
		open, err = s.attempts(nodes, func(a opt.Attempt) bool { return isHere(a.Rule, a.Span) })
	}
	if err != nil {
		return nil, err
	}
	open = slices.DeleteFunc(s.foresee(nodes, rule, open), func(a Answer) bool { return !isHere(a.Rule, a.Span) })
	slices.SortStableFunc(open, func(a, b Answer) int { return s.rank(a) - s.rank(b) })
	if len(open) == 0 && place.Line > 0 {
		if open, err = s.inCopies(region, rule); err != nil {
			return nil, err
		}
	}
	answers := append(s.fired(func(step *opt.Step) bool { return isHere(step.Rule, step.Span) }), open...)
	if len(answers) == 0 && rule != nil {
		return s.noMatch(region, rule)
	}
	return answers, nil
}

// everywhere answers for the whole program: for one rule, or else without the Minor answers.
func (s *State) everywhere(rule *opt.Rule) ([]Answer, error) {
	return inspect(s, func(in *opt.Inspector) (answers []Answer) {
		in.Survey(func(r *opt.Rule, f *opt.Form) bool { return r == rule || rule == nil && mayRemove(r, f) }, func(a opt.Attempt) {
			if rule != nil || removes(a, s.Program.Kind(a.At)) {
				answers = append(answers, attemptAnswer(in, a))
			}
		})
		return answers
	})
}

// inCopies answers for the code that has been copied to a region, which keeps the place that it was copied from.
func (s *State) inCopies(region source.Span, rule *opt.Rule) ([]Answer, error) {
	var copied []ir.ID
	isCopy := map[ir.ID]bool{}
	for _, step := range s.History.made()[:s.Step] {
		if step.Rule.Phase != opt.Enable || !isCopy[step.At] && !startsIn(step.Span, region) {
			continue
		}
		for _, change := range step.Patch {
			if isCopy[change.ID] = isCopy[change.ID] || change.Old == nil; change.Old == nil && s.Program.Node(change.ID) != nil {
				copied = append(copied, change.ID)
			}
		}
	}
	return s.attempts(copied, func(a opt.Attempt) bool { return rule == nil || a.Rule == rule })
}

// spansOf has the places of the steps so far and of the code that is left.
func (s *State) spansOf(rule *opt.Rule) []source.Span {
	var spans []source.Span
	for _, step := range s.History.made()[:s.Step] {
		if rule == nil || step.Rule == rule {
			spans = append(spans, step.Span)
		}
	}
	for _, id := range userNodes(s.Program) {
		spans = append(spans, s.Program.Node(id).UserSpan())
	}
	return spans
}

// nodesNear lists the nodes whose attempts may lie in a region. An attempt on a
// kernel lies at one of its statements.
func (s *State) nodesNear(place Place, region source.Span) (nodes []ir.ID) {
	if place.Line == 0 {
		for id := range s.Program.Walk(s.Program.Main()) {
			nodes = append(nodes, id)
		}
		return nodes
	}
	return slices.DeleteFunc(userNodes(s.Program), func(id ir.ID) bool {
		n := s.Program.Node(id)
		return !startsIn(n.UserSpan(), region) && (n.Kind != ir.Kernel || !covers(n.UserSpan(), region))
	})
}

// fired replays the steps up to this state, as a finding speaks of the program that it was found in.
func (s *State) fired(wanted func(*opt.Step) bool) (answers []Answer) {
	p := s.History.Input.Program.Clone()
	for i, step := range s.History.made()[:s.Step] {
		if wanted(step) {
			answers = append(answers, firedAnswer(Step{step, i + 1}, p))
		}
		p.Apply(step.Patch)
	}
	return answers
}

// maxSearched bounds the nodes at which the search for a nearest match tries the rules.
const maxSearched = 2000

func (s *State) noMatch(region source.Span, rule *opt.Rule) ([]Answer, error) {
	away := func(id ir.ID) int { return gap(s.Program.Node(id).UserSpan(), region) }
	nodes := userNodes(s.Program)
	slices.SortStableFunc(nodes, func(a, b ir.ID) int { return cmp.Compare(away(a), away(b)) })
	near, err := inspect(s, func(in *opt.Inspector) (near []Answer) {
		for i := 0; i < min(len(nodes), maxSearched) && len(near) == 0; i++ {
			for _, a := range in.Attempts(nodes[i]) {
				if a.Rule == rule {
					near = append(near, attemptAnswer(in, a))
				}
			}
		}
		return near
	})
	var closest Step
	for i, step := range s.History.made() {
		if step.Rule == rule && (closest.Step == nil || gap(step.Span, region) < gap(closest.Span, region)) {
			closest = Step{step, i + 1}
		}
	}
	if closest.Step != nil {
		near = append(near, firedAnswer(closest, s.History.At(closest.Number-1).Program))
	}
	answer := Answer{Outcome: NoMatch, Rule: rule, Span: region}
	if len(near) > 0 {
		answer.Nearest = new(slices.MinFunc(near, func(a, b Answer) int { return cmp.Compare(gap(a.Span, region), gap(b.Span, region)) }))
	}
	return []Answer{answer}, err
}
