package conformance

import (
	"context"
	"fmt"

	"github.com/orcx/orcx/core/analysis"
	"github.com/orcx/orcx/core/interp"
	"github.com/orcx/orcx/core/ir"
)

// activation is what one evaluation of a node has done so far.
type activation struct {
	node      ir.ID
	parent    int
	facts     analysis.Expr
	published int32
	ended     bool
}

// watcher holds each note of a run against the facts.
type watcher struct {
	program *ir.Program
	facts   *analysis.Facts
	all     []activation
	breach  error
}

func factsHoldInRuns(p *ir.Program) error {
	facts := analysis.Analyze(p)
	for seed := range uint64(3) {
		w := &watcher{program: p, facts: facts, all: make([]activation, 1)}
		if interp.Run(context.Background(), p, interp.Options{Seed: seed, Budget: 5000, Observer: w.note}); w.breach != nil {
			return fmt.Errorf("with seed %d, %w in\n%s", seed, w.breach, ir.Print(p))
		}
	}
	return nil
}

func (w *watcher) require(holds bool, node ir.ID, what string) {
	if !holds && w.breach == nil {
		w.breach = fmt.Errorf("%s %s", ir.Brief(w.program, node, 80), what)
	}
}

func (w *watcher) note(n interp.Note) {
	if n.Kind == interp.Starts {
		w.all = append(w.all, activation{node: n.Node, parent: n.Parent, facts: w.facts.Of(n.Node)})
	}
	switch a := &w.all[n.Activation]; n.Kind {
	case interp.Publishes:
		a.published++
		w.require(a.published <= a.facts.Count.Hi, a.node, "publishes more than its count")
	case interp.Halts:
		a.ended = true
		w.require(a.published >= a.facts.Count.Lo, a.node, "halts with less than its count")
	case interp.Killed:
		a.ended = true
	case interp.Acts:
		for at := n.Activation; at != 0 && !w.inSite(at); at = w.all[at].parent {
			outer, effects := w.all[at], analysis.Effects(n.Effects)
			w.require(outer.facts.Effects&(effects|analysis.Unknown) != 0, outer.node, "has an effect that its facts lack")
			w.require(outer.published == 0 || outer.facts.Late&(effects|analysis.Unknown) != 0, outer.node, "has an effect after it published")
		}
	case interp.Binds:
		wanted := analysis.Never
		if interp.IsFuture(n.Value) {
			wanted = analysis.Always
		}
		w.require(w.facts.OfVar(n.Var).Futureness&wanted != 0, w.program.Binder(n.Var), "binds "+n.Var.Name+" against its futureness")
	case interp.Rests:
		for _, waiting := range w.all[1:] {
			w.require(waiting.ended || waiting.facts.Halt != analysis.Nonblocking, waiting.node, "waits, though it halts Nonblocking")
			w.require(waiting.ended || waiting.published > 0 || waiting.facts.First != analysis.Nonblocking, waiting.node, "waits, though it publishes Nonblocking")
		}
	}
}

// inSite reports whether an activation declares a site. The effects of its body are counted at its calls.
func (w *watcher) inSite(at int) bool {
	n := w.program.Node(w.all[at].node)
	return n.Kind == ir.Group && w.program.Node(n.Left()).Kind == ir.Site
}
