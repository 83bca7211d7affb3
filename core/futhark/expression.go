package futhark

import (
	"fmt"

	"github.com/orcx/orcx/core/kernel"
)

// expression reads what follows a statement's equals sign into the statement.
func (r *reader) expression(s *kernel.Stm) {
	first := r.token
	switch first.text {
	case "if":
		r.conditional(s)
	case "match":
		r.match(s)
	case "loop":
		r.loop(s)
	case "apply":
		r.call(s)
	case "with_acc":
		r.withAccumulators(s)
	case "gpu", "segmap", "segred", "segscan", "seghist":
		r.launch(s)
	default:
		r.operation(s)
		r.checkCount(first, "result", 1, len(s.Pattern))
	}
	r.checkPattern(first, s)
}

// checkPattern refuses a variable that the operation cannot make, since the
// analysis would lose track of its block.
func (r *reader) checkPattern(operation token, s *kernel.Stm) {
	for _, v := range s.Pattern {
		fits := true
		switch s.Op {
		case kernel.Compute:
			fits = v.Kind == kernel.Scalar
		case kernel.Alloc, kernel.Rename:
			fits = v.Kind == kernel.Memory
		case kernel.Make, kernel.View, kernel.Update, kernel.Launch:
			fits = v.Kind != kernel.Memory
		}
		if !fits {
			r.fail(operation, operation.shown()+" does not make a value of the type that its pattern has")
		}
	}
}

func (r *reader) checkCount(at token, what string, given, wanted int) {
	if given != wanted {
		r.fail(at, fmt.Sprintf("the number of %ss of this %s is %d, but %d are bound", what, at.shown(), given, wanted))
	}
}

// checkBodies holds each body to one result for each variable of the pattern.
func (r *reader) checkBodies(keyword token, s *kernel.Stm) {
	for _, body := range s.Bodies {
		r.checkCount(keyword, "result", len(body.Results), len(s.Pattern))
	}
}

func (r *reader) conditional(s *kernel.Stm) {
	keyword := r.branchKeyword(s)
	r.use(s)
	r.expect("then")
	r.arm(s)
	r.expect("else")
	r.arm(s)
	r.resultTypes()
	r.checkBodies(keyword, s)
}

func (r *reader) match(s *kernel.Stm) {
	keyword := r.branchKeyword(s)
	r.useAll(s, "{", "}")
	for r.accept("case") {
		r.list("{", "}", func() {
			if !r.accept("_") {
				r.atomToken()
			}
		})
		r.expect("->")
		r.arm(s)
	}
	r.expect("default", "->")
	r.arm(s)
	r.resultTypes()
	r.checkBodies(keyword, s)
}

func (r *reader) branchKeyword(s *kernel.Stm) token {
	s.Op = kernel.Branch
	keyword := r.next()
	if r.at("<equiv>") || r.at("<fallback>") {
		r.next()
	}
	return keyword
}

func (r *reader) arm(s *kernel.Stm) {
	if inside := r.peek().text; inside == "let" || inside == "in" || inside == "{" {
		s.Bodies = append(s.Bodies, r.bracedBody())
	} else {
		s.Bodies = append(s.Bodies, r.body())
	}
}

func (r *reader) loop(s *kernel.Stm) {
	s.Op = kernel.Loop
	keyword := r.next()
	params := r.binders("{", "}")
	r.expect("=")
	r.list("{", "}", func() { s.Args = append(s.Args, r.atom()) })
	defer r.scope.leave(r.scope.enter())
	if r.accept("for") {
		name := r.expectKind(variable, "a variable")
		r.expect(":")
		r.primitive()
		r.expect("<")
		s.Count = r.atom()
		s.Indexes = []*kernel.Var{r.counter(name)}
		r.bind(params)
	} else {
		r.expect("while")
		r.bind(params)
		r.variable()
	}
	r.expect("do")
	body := r.bracedBody()
	body.Params, s.Bodies = params.vars, []*kernel.Body{body}
	r.checkCount(keyword, "start value", len(s.Args), len(body.Params))
	r.checkCount(keyword, "parameter", len(body.Params), len(s.Pattern))
	r.checkBodies(keyword, s)
}

func (r *reader) call(s *kernel.Stm) {
	s.Op = kernel.Call
	r.next()
	r.accept("<unsafe>")
	r.expectName()
	r.list("(", ")", func() {
		// The star of a consumed variable is part of its token, and the number alone is looked up.
		if r.token.kind != variable {
			r.acceptPrefix("*")
		}
		r.use(s)
	})
	r.resultTypes()
}

func (r *reader) withAccumulators(s *kernel.Stm) {
	s.Op = kernel.Enclose
	r.expect("with_acc", "(")
	r.list("{", "}", func() {
		r.expect("(")
		r.useShape(s)
		r.expect(",")
		r.useAll(s, "{", "}")
		if r.accept(",") {
			r.accumulatorOperator(s)
		}
		r.expect(")")
	})
	r.expect(",")
	s.Bodies = append(s.Bodies, r.lambda())
	r.expect(")")
}

func (r *reader) accumulatorOperator(s *kernel.Stm) {
	outer := r.inOperator
	r.inOperator = true
	r.expect("(")
	s.Bodies = append(s.Bodies, r.lambda())
	r.expect(",")
	r.useAll(s, "{", "}")
	r.expect(")")
	r.inOperator = outer
}
