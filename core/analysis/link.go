package analysis

import (
	"fmt"

	"github.com/orcx/orcx/core/ir"
	"github.com/orcx/orcx/core/sites"
	"github.com/orcx/orcx/core/source"
)

// Link is one step from a fact towards its cause. Chains share their tails.
type Link struct {
	Text string
	Node ir.ID
	// Span is always in the user's files: for prelude code, the user's call.
	Span source.Span

	next, root *Link
	// circular marks a chain that ends in recursion, for which another is preferred.
	circular bool
}

// NewLink makes a chain of one link.
func NewLink(text string, node ir.ID, at source.Span) *Link {
	link := &Link{Text: text, Node: node, Span: at}
	link.root = link
	return link
}

// After is a chain that goes on from a new link to this one.
func (l *Link) After(text string, node ir.ID, at source.Span) *Link {
	return &Link{Text: text, Node: node, Span: at, next: l, root: l.root}
}

// Root is the last link: the cause itself.
func (l *Link) Root() *Link { return l.root }

// maxChain is the most links that Chain lists.
const maxChain = 16

// Chain lists the links in order. Of a very long one it gives the start and the root.
func (l *Link) Chain() []*Link {
	var chain []*Link
	for ; l != nil; l = l.next {
		if len(chain) == maxChain-1 {
			return append(chain, l.root)
		}
		chain = append(chain, l)
	}
	return chain
}

func (t *tracer) link(id ir.ID, s *scene, text string, next *Link) *Link {
	n := t.program.Node(id)
	for ; n.Via != nil && s != nil && s.call != 0; s = s.outer {
		n = t.program.Node(s.call)
	}
	link := NewLink(text, id, n.UserSpan())
	if next != nil {
		link.next, link.root, link.circular = next, next.root, next.circular
	}
	return link
}

func (t *tracer) cycle(id ir.ID, s *scene, text string) *Link {
	link := t.link(id, s, text, nil)
	link.circular = true
	return link
}

func (t *tracer) brief(id ir.ID) string { return ir.Brief(t.program, id, briefWidth) }

// states gives the fact that fails a question.
func (t *tracer) states(q question, s *scene) string {
	switch {
	case q.variable != nil:
		return factOfVar(t.varIn(s, q.variable)).ofVariable(q.need, q.variable.Name)
	case q.out:
		return factOfVar(t.exprIn(s, q.node).Out).ofVariable(q.need, t.brief(q.node))
	}
	return factOf(t.exprIn(s, q.node)).ofExpr(q.need, t.brief(q.node))
}

func (t *tracer) calls(q question, callee *ir.Var, s *scene) string {
	return fmt.Sprintf("%s, from the body of %s", t.states(q, s), callee.Name)
}

func (t *tracer) passes(call ir.ID, param *ir.Var) string {
	return fmt.Sprintf("%s passes it in as %s", t.brief(call), param.Name)
}

func (t *tracer) letsEscape(u *unit) string {
	name := t.program.Node(u.id).Bound().Name
	if u.escape == ir.RootID {
		return fmt.Sprintf("the program publishes %s, so anything may call it", name)
	}
	return fmt.Sprintf("%s escapes at %s, so anything may call it", name, t.brief(u.escape))
}

func (t *tracer) secondPublication(arm ir.ID) string { return t.brief(arm) + " publishes as well" }

func wrongArity(call string, def *ir.Node) string {
	return fmt.Sprintf("%s fails: the number of parameters of %s is %d", call, def.Bound().Name, len(def.Params()))
}

func readsField(label string) string { return "it comes from the field " + label }

func fieldCycle(label string) string { return "the field " + label + " may be waiting for itself" }

func outOfReach() string {
	return fmt.Sprintf("the analysis looks %d nodes ahead, and assumes the worst from here on", DemandFuel)
}

func recursion(callee *ir.Var, n Need) string {
	if n.Aspect == AtMostOnce {
		return callee.Name + " calls itself, and each call may publish"
	}
	return callee.Name + " calls itself, and is not shown to end"
}

// fault says why a node fails a question whatever its inputs are like.
func (t *tracer) fault(q question, s *scene) string {
	n := t.program.Node(q.node)
	switch n.Kind {
	case ir.Future:
		if q.need.Aspect == NeverFuture {
			return t.brief(q.node) + " makes a future"
		}
	case ir.Par:
		return t.states(q, s) + ": both arms run"
	case ir.Group:
		return "a site declaration never counts as halted"
	case ir.Call:
		return t.states(q, s) + t.callFault(q, s)
	case ir.Publish:
		if q.need.Aspect == Silent {
			return t.brief(q.node) + " is published here"
		}
	}
	return t.states(q, s)
}

func (t *tracer) callFault(q question, s *scene) string {
	callee := atom(&inquiry{facts: t.Facts, scene: s, spareAll: true}, t.program.Node(q.node).Atoms[0]).Shape
	target, known := callee.Only()
	facts := t.exprIn(s, q.node)
	failing := facts.Effects&MayFail != 0 && (q.need.Banned&MayFail != 0 || q.need.Aspect == AtLeastOnce || q.need.Aspect == Prompt)
	switch {
	case !known && facts.Effects&Unknown != 0:
		return ": nothing is known of what it calls"
	case !known || target.Site == nil:
		return ""
	case facts.Effects&Console != 0 && target.Site.Meta.Effects&sites.Console == 0:
		return ": the call fails"
	case failing && facts.Effects&q.need.Banned&Proper == 0:
		return fmt.Sprintf(": %s may fail on these arguments", target.Site.Name)
	}
	return fmt.Sprintf(", as asserted for the site %s", target.Site.Name)
}
