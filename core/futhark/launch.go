package futhark

import "github.com/orcx/orcx/core/kernel"

// launch reads a seg op, or a gpu body, which is a kernel of one thread.
func (r *reader) launch(s *kernel.Stm) {
	s.Op, s.Label = kernel.Launch, r.next().text
	defer r.scope.leave(r.scope.enter())
	flatID, inOperator := r.flatID, r.inOperator
	r.onGPU, r.inOperator = true, false
	if s.Label == "gpu" {
		r.resultTypes()
		s.Bodies = []*kernel.Body{r.bracedBody()}
	} else {
		r.segOp(s)
	}
	r.flatID, r.inOperator = flatID, inOperator
}

func (r *reader) segOp(s *kernel.Stm) {
	r.level(s)
	r.indexSpace(s)
	body := &kernel.Body{}
	s.Bodies = []*kernel.Body{body}
	if s.Label != "segmap" && r.at(":") {
		r.refuse(r.token, "the operators of this `%s` do not stand before its body, %s", s.Label, isOtherVersion)
	}
	switch s.Label {
	case "segred", "segscan":
		r.list("(", ")", func() { r.binaryOperator(s) })
	case "seghist":
		r.list("(", ")", func() { r.histogramOperator(s) })
	}
	r.resultTypes()
	r.expect("{")
	body.Stms = r.statements()
	start := r.token.start
	r.endStatements("return")
	r.list("{", "}", func() { r.kernelResult(s, body) })
	body.End = r.spanFrom(start)
	r.expect("}")
}

func (r *reader) level(s *kernel.Stm) {
	r.expect("(")
	switch level := r.token; {
	case r.accept("block"):
		s.Level = kernel.Group
	case r.accept("thread"), r.accept("inblock"):
	case r.at(")"):
		r.refuse(level, "this `%s` has no level, %s", s.Label, isForCPU)
	default:
		r.unexpected("`thread`, `block` or `inblock`")
	}
	r.expect(";")
	if r.accept("full") {
		r.numbers("[", "]")
	} else {
		r.accept("virtualise")
	}
	if r.accept(";") && r.acceptPrefix("grid=") {
		r.use(s)
		r.expect(";")
		if !r.acceptPrefix("blocksize=") {
			r.unexpected("`blocksize=`")
		}
		r.use(s)
	}
	r.expect(")")
}

func (r *reader) indexSpace(s *kernel.Stm) {
	var names []token
	r.list("(", ")", func() {
		names = append(names, r.expectKind(variable, "a variable"))
		r.expect("<")
		r.use(s)
	})
	r.expect("(", "~")
	flat := r.expectKind(variable, "a variable")
	r.expect(")")
	for _, name := range append(names, flat) {
		s.Indexes = append(s.Indexes, r.counter(name))
	}
	if r.flatID == "" {
		r.flatID = flat.text
	}
}

func (r *reader) binaryOperator(s *kernel.Stm) {
	r.useAll(s, "{", "}")
	r.expect(",")
	r.useShape(s)
	r.expect(",")
	r.accept("commutative")
	s.Bodies = append(s.Bodies, r.lambda())
}

func (r *reader) histogramOperator(s *kernel.Stm) {
	r.useShape(s)
	r.expect(",")
	r.use(s)
	r.expect(",")
	r.useAll(s, "{", "}")
	r.expect(",")
	r.useAll(s, "{", "}")
	r.expect(",")
	r.useShape(s)
	r.expect(",")
	s.Bodies = append(s.Bodies, r.lambda())
}

// kernelResult reads one result. What it reads is used at the end of the body,
// but an array that it updates is used by the whole kernel.
func (r *reader) kernelResult(s *kernel.Stm, body *kernel.Body) {
	result := func() { body.Results = append(body.Results, r.atom()) }
	r.certificates()
	switch {
	case r.accept("returns"):
		if r.at("(") && r.peek().kind == word {
			r.expect("(")
			if !r.accept("manifest") {
				r.expect("private")
			}
			r.expect(")")
		}
		result()
	case r.accept("tile"):
		r.list("(", ")", func() {
			result()
			r.expect("/")
			result()
		})
		result()
	case r.accept("blkreg_tile"):
		r.list("(", ")", func() {
			result()
			r.expect("/", "(")
			result()
			r.expect("*")
			result()
			r.expect(")")
		})
		result()
	case r.token.kind == variable:
		r.use(s)
		r.expect("with")
		r.list("(", ")", func() {
			r.slice(result)
			r.expect("=")
			result()
		})
	default:
		r.unexpected("the result of a kernel")
	}
}
