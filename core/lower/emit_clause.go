package lower

import (
	"slices"

	"github.com/orcx/orcx/core/ir"
	"github.com/orcx/orcx/core/source"
	"github.com/orcx/orcx/core/syntax"
	"github.com/orcx/orcx/core/value"
)

// function emits the Def or Site node for some clauses.
func (e *emitter) function(name *ir.Var, clauses []*syntax.Clause) ir.ID {
	first := clauses[0]
	n := ir.Node{Kind: ir.Def, Vars: []*ir.Var{name}, Span: first.Span()}
	if last := clauses[len(clauses)-1].Span(); last.File == n.Span.File {
		n.Span = n.Span.To(last)
	}
	sort := future
	if first.Site {
		n.Kind, sort = ir.Site, variable
	}
	e.names.enter()
	params := make([]operand, len(first.Params))
	for i := range params {
		n.Vars = append(n.Vars, e.parameter(clauses, i))
		params[i] = operand{atom: ir.Use(n.Vars[i+1]), sort: sort}
	}
	mark := e.mark()
	n.Kids = []ir.ID{e.close(mark, e.clauses(clauses, params))}
	e.names.leave()
	return e.add(n)
}

// parameter is named by the first clause that gives it a name.
func (e *emitter) parameter(clauses []*syntax.Clause, index int) *ir.Var {
	for _, clause := range clauses {
		if as, ok := clause.Params[index].(*syntax.AsPattern); ok {
			return e.named(e.bound(as.Name))
		}
	}
	return e.derived("arg", clauses[0].Params[index].Span())
}

// clauses tries each clause in turn. Those after one that always matches are dropped.
func (e *emitter) clauses(clauses []*syntax.Clause, params []operand) ir.ID {
	for ; len(clauses) > 1 && canFail(clauses[0]); clauses = clauses[1:] {
		if len(clauses) == 2 && splitList(clauses[0], clauses[1]) {
			return e.listCases(clauses, params)
		}
		e.tryClause(clauses[0], params)
	}
	e.enterClause(clauses[0], params)
	return e.tail(clauses[0].Body)
}

func canFail(c *syntax.Clause) bool { return c.Guard != nil || slices.ContainsFunc(c.Params, isStrict) }

// enterClause opens the matching and the guard of a clause, which halt if they fail.
func (e *emitter) enterClause(c *syntax.Clause, params []operand) {
	guard := e.startClause(c, params)
	e.testClause(c, e.forceSubjects(c, params), guard)
}

// startClause names the arguments. It grafts the guard of a clause with no strict
// pattern, outside the test, since the guard may run on after its first publication.
func (e *emitter) startClause(c *syntax.Clause, params []operand) (grafted *operand) {
	for i, p := range c.Params {
		e.alias(p, params[i])
	}
	if c.Guard == nil || slices.ContainsFunc(c.Params, isStrict) {
		return nil
	}
	return new(e.operand(c.Guard))
}

// forceSubjects forces together the arguments that have strict patterns.
func (e *emitter) forceSubjects(c *syntax.Clause, params []operand) []ir.Atom {
	subjects := slices.Clone(params)
	for i, p := range c.Params {
		if !isStrict(p) {
			subjects[i].sort = settled
		}
	}
	return e.force(c.Span(), subjects...)
}

func (e *emitter) testClause(c *syntax.Clause, subjects []ir.Atom, grafted *operand) {
	for i, p := range c.Params {
		e.match(core(p), subjects[i])
	}
	if c.Guard == nil {
		return
	}
	at := c.Guard.Span()
	var verdict ir.Atom
	if grafted != nil {
		verdict = e.force(at, *grafted)[0]
	} else {
		verdict = e.let(at, e.node(ir.Trim, at, e.expr(c.Guard)))
	}
	e.then(at, e.apply(at, builtIn("Ift"), verdict))
}

// tryClause emits a clause that can fail, and opens the way on to the next one:
//
//	(match >> Some(variables) ; None()) >m> (MatchSome(m) >variables> body | MatchNone(m) >> …
//
// A match that binds nothing gives true or false instead.
func (e *emitter) tryClause(c *syntax.Clause, params []operand) {
	at, guard, carried := c.Span(), e.startClause(c, params), e.matchedVariables(c)
	mark := e.mark()
	e.testClause(c, e.forceSubjects(c, params), guard)
	success, failure := e.outcomes(at, carried)
	outcome := e.bind(at, e.node(ir.Otherwise, at, e.close(mark, success), failure), e.derived("match", at))

	mark, failed := e.mark(), "Iff"
	if len(carried) == 0 {
		e.then(at, e.apply(at, builtIn("Ift"), outcome))
	} else {
		e.unpack(at, e.apply(at, builtIn("MatchSome"), outcome), carried)
		failed = "MatchNone"
	}
	e.open(ir.Node{Kind: ir.Par, Kids: firstOfTwo(e.close(mark, e.tail(c.Body))), Span: at})
	e.then(at, e.apply(at, builtIn(failed), outcome))
}

func (e *emitter) outcomes(at source.Span, carried []*syntax.Name) (success, failure ir.ID) {
	if len(carried) == 0 {
		return e.publish(at, ir.Const(value.Bool(true))), e.publish(at, ir.Const(value.Bool(false)))
	}
	packet := e.bound(carried[0]).atom
	if len(carried) > 1 {
		packet = e.let(at, e.pack(at, carried))
	}
	e.names.demote(packet.Var)
	return e.apply(at, builtIn("Some"), packet), e.apply(at, builtIn("None"))
}

// matchedVariables lists the variables inside strict patterns that the clause uses.
func (e *emitter) matchedVariables(c *syntax.Clause) []*syntax.Name {
	var names []*syntax.Name
	for _, p := range c.Params {
		names = append(names, variables(core(p))...)
	}
	return slices.DeleteFunc(names, func(name *syntax.Name) bool { return !e.bound(name).used })
}

// splitList reports whether two clauses are strict in one argument only, which one
// needs to be an empty list and the other a longer one. Neither need wait for the other.
func splitList(a, b *syntax.Clause) bool {
	split := false
	for i := range a.Params {
		p, q := core(a.Params[i]), core(b.Params[i])
		if p == nil && q == nil {
			continue
		}
		first, firstIsList := p.(*syntax.ListPattern)
		second, secondIsList := q.(*syntax.ListPattern)
		if split || !firstIsList || !secondIsList || (len(first.Items) == 0) == (len(second.Items) == 0) {
			return false
		}
		split = true
	}
	return split
}

func (e *emitter) listCases(clauses []*syntax.Clause, params []operand) ir.ID {
	subjects := e.forceSubjects(clauses[0], params)
	arm := func(c *syntax.Clause) ir.ID {
		mark := e.mark()
		e.testClause(c, subjects, e.startClause(c, params))
		return e.close(mark, e.tail(c.Body))
	}
	return e.node(ir.Par, clauses[0].Span(), arm(clauses[0]), arm(clauses[1]))
}
