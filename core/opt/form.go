package opt

import (
	"cmp"
	"slices"

	"github.com/orcx/orcx/core/ir"
	"github.com/orcx/orcx/core/source"
)

// spot is what every match has. A match type embeds it.
type spot struct {
	// focus is the node that a person would ask about: the matched one, a kid or a grandkid.
	focus   ir.ID
	subject string
	// span, if it has a file, stands in for the focus's place in the source.
	span source.Span
}

func (s spot) where() spot { return s }

type matched interface{ where() spot }

// form is how a rule's file writes a Form. M holds the parts that the pattern names.
type form[M matched] struct {
	name, pattern string
	on            kindSet
	// left, if set, has the kinds that the first kid must be of.
	left kindSet
	// with, if set, has a kind of node that the pattern also needs. A sweep is skipped where there is none.
	with kindSet
	when timing
	// early puts a form in the Simplify phase, whatever its rule's is.
	early bool
	// variants, if set, counts the ways in which one node may match.
	variants func(*rewriter, *ir.Node) int
	// resumes has a sweep go on from the variant that fired last, as no step helps an earlier one.
	resumes bool
	match   func(r *rewriter, id ir.ID, n *ir.Node, variant int) (M, bool)
	needs   []need[M]
	// One of these is set. rewriteAll takes every variant that passes in one
	// step, so that a node with thousands of parts is not copied for each.
	rewrite    func(*rewriter, M)
	rewriteAll func(r *rewriter, id ir.ID, matches []M)

	public *Form
}

// need is a condition together with the code that decides it.
type need[M matched] struct {
	name, text string
	role       Role
	check      func(*rewriter, M) verdict
}

// formBody is a form without its match type.
type formBody interface {
	fire(r *rewriter, id ir.ID, n *ir.Node) bool
	attempts(r *rewriter, id ir.ID, n *ir.Node) []Attempt
}

func (f form[M]) build() *Form {
	f.public = &Form{Name: f.name, Pattern: f.pattern, on: f.on, left: f.left, with: cmp.Or(f.with, f.left, f.on), when: f.when, early: f.early, body: &f}
	for _, n := range f.needs {
		f.public.Conditions = append(f.public.Conditions, &Condition{Name: n.name, Role: n.role, text: n.text})
	}
	return f.public
}

func (f *form[M]) count(r *rewriter, n *ir.Node) int {
	if f.variants == nil {
		return 1
	}
	return f.variants(r, n)
}

// judge appends what the conditions find to r.findings. In haste it stops at
// the first that fails; otherwise only where the rest would make no sense.
func (f *form[M]) judge(r *rewriter, m M) bool {
	passes := true
	for i, n := range f.needs {
		found := Finding{Condition: f.public.Conditions[i], subject: m.where().subject, verdict: n.check(r, m)}
		found.Holds = found.holds
		found.Waived = !found.Holds && r.waives(f.public, found.Condition, m.where())
		r.findings = append(r.findings, found)
		if found.Holds || found.Waived {
			continue
		}
		if passes = false; r.haste || n.role == Required {
			break
		}
	}
	return passes
}

// maxVariantsShown bounds the variants whose findings one step keeps.
const maxVariantsShown = 6

func (f *form[M]) fire(r *rewriter, id ir.ID, n *ir.Node) bool {
	start := len(r.findings)
	var passed []M
	from := 0
	if f.resumes && r.last.form == f.public && r.last.node == id {
		from = r.last.variant
	}
	for variant, count := from, f.count(r, n); variant < count; variant++ {
		m, ok := f.match(r, id, n, variant)
		if !ok {
			continue
		}
		mark := len(r.findings)
		ok = f.judge(r, m)
		if !ok || len(passed) >= maxVariantsShown {
			r.findings = r.findings[:mark]
		}
		if ok {
			r.last = firing{f.public, id, variant}
			if passed = append(passed, m); f.rewriteAll == nil {
				break
			}
		}
	}
	if len(passed) == 0 {
		return false
	}
	first := passed[0].where()
	step := Step{Rule: f.public.rule, Form: f.public, At: first.focus, Span: r.spanOf(first), Subject: first.subject}
	if r.trial == nil {
		step.Findings = slices.Clone(r.findings[start:])
	}
	r.findings = r.findings[:start]
	if f.rewriteAll != nil {
		f.rewriteAll(r, id, passed)
	} else {
		f.rewrite(r, passed[0])
	}
	r.finish(step)
	return true
}

func (f *form[M]) attempts(r *rewriter, id ir.ID, n *ir.Node) []Attempt {
	var list []Attempt
	for variant := range f.count(r, n) {
		if m, ok := f.match(r, id, n, variant); ok {
			list = append(list, f.attempt(r, m))
		}
	}
	return list
}

func (f *form[M]) attempt(r *rewriter, m M) Attempt {
	passes, at := f.judge(r, m), m.where()
	findings := r.findings
	r.findings = nil
	return Attempt{Rule: f.public.rule, Form: f.public, At: at.focus, Span: r.spanOf(at), Subject: at.subject, Findings: findings, Holds: passes}
}
