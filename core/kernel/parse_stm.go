package kernel

import "fmt"

func (p *parser) statement() *Stm {
	s := &Stm{Span: p.take().span}
	for more := true; more; more = p.accept(",") {
		s.Pattern = append(s.Pattern, p.pattern(s))
	}
	p.expect("=")
	p.operation(s)
	s.Span = s.Span.To(p.last.span)
	for _, v := range s.Pattern {
		switch isNew := s.Op == Make || s.Op == Launch; {
		case isNew && v.Mem == nil:
			refuse(v.Span, "a new array needs a block: write `%s@block`, with a block from `alloc`", v.Name)
		case isNew && v.Type == Untyped:
			v.Type = I64
		case !isNew && v.Mem != nil && s.Op != Alloc:
			p.inferBlock(s, v)
		}
	}
	p.scope.bind(s.Pattern...)
	return s
}

// inferBlock drops a block that a pattern names needlessly, and refuses a wrong one.
func (p *parser) inferBlock(s *Stm, v *Var) {
	named := v.Mem
	if v.Mem = nil; s.Op != View && s.Op != Update || p.scope.blockOf[s.Args[0].Var] != named {
		refuse(v.Span, "`%s` is no new array, so it cannot choose its block: leave out `@%s`", v.Name, named.Name)
	}
}

func (p *parser) pattern(s *Stm) *Var {
	v := p.newVar()
	if p.accept("@") {
		v.Mem = p.block()
		p.scope.blockOf[v] = v.Mem
	}
	if p.accept(":") {
		if v.Type = TypeNamed(p.next.text); v.Type == Untyped || v.Type == F16 {
			p.expected("a type (i8, i16, i32, i64, f32, f64 or bool)")
		}
		p.take()
	}
	for _, earlier := range s.Pattern {
		if earlier.Name == v.Name {
			refuse(v.Span, "this pattern binds `%s` twice", v.Name)
		}
	}
	if len(s.Pattern) == MaxResults {
		refuse(v.Span, "this pattern goes past the limit of %d results", MaxResults)
	}
	return v
}

// MaxResults is the most names that one pattern may bind.
const MaxResults = 1000

func (p *parser) operation(s *Stm) {
	first, second := p.next, p.after(p.next)
	switch {
	case first.text == "if":
		p.branch(s)
		return
	case first.text == "loop":
		p.loop(s)
		return
	case first.text == "SegMap" || first.text == "SegMapGroup":
		p.nested(s)
		return
	case len(s.Pattern) > 1:
		refuse(s.Pattern[1].Span, "only `if`, `loop` and a kernel give several results")
	case first.text == "alloc", (first.text == "reuse" || first.text == "slice") && second.kind == nameToken:
		p.alloc(s)
	case first.text == "[":
		p.comprehension(s)
	case first.kind == nameToken && second.text == "with":
		p.update(s)
	case first.kind == nameToken && second.text == "[" && p.isSlice(second):
		p.view(s)
	default:
		p.value(s)
	}
}

// isSlice reports whether a colon stands directly within the brackets that open starts.
func (p *parser) isSlice(open token) bool {
	depth := 1
	for t := p.after(open); t.kind != endToken && t.kind != keywordToken && depth > 0; t = p.after(t) {
		switch {
		case t.text == "[":
			depth++
		case t.text == "]":
			depth--
		case t.text == ":" && depth == 1:
			return true
		}
	}
	return false
}

func (p *parser) value(s *Stm) {
	v, value := s.Pattern[0], p.passed()
	s.Op, s.Args, v.Kind = Compute, []*Expr{value}, kindOf(value)
	if value.Op == Name && v.Kind != Scalar {
		s.Op = View
		p.scope.blockOf[v] = p.scope.blockOf[value.Var]
	}
	switch {
	case v.Kind == Array:
		v.Def = &Expr{Op: Length, Var: value.Var, Span: value.Span}
	case v.Type == Untyped || v.Type == I64:
		v.Def = value
	}
}

// kindOf says what an expression gives. An item of an Orc list may be a list.
func kindOf(e *Expr) Kind {
	if e.Op == Name || e.Op == Index && e.Var.Kind == Open {
		return e.Var.Kind
	}
	return Scalar
}

func (p *parser) comprehension(s *Stm) {
	p.expect("[")
	// The element comes before the counter that it uses, so the counter is found first.
	element := p.next
	for p.next.text != "for" {
		if p.next.kind == endToken || p.next.text == "let" || p.next.text == "in" {
			refuse(element.span, "this array needs a counter, as in `[0 for j < n]`")
		}
		p.take()
	}
	p.expect("for")
	p.counter(s)
	p.expect("]")
	end := p.last

	mark := p.scope.mark()
	p.scope.bind(s.Indexes...)
	p.next = element
	s.Op, s.Args = Make, []*Expr{p.scalar()}
	p.expect("for")
	p.scope.leave(mark)
	p.last, p.next = end, p.after(end)
	s.Pattern[0].Kind, s.Pattern[0].Def = Array, s.Count
}

func (p *parser) view(s *Stm) {
	array := p.array()
	p.expect("[")
	from := p.scalar()
	p.expect(":")
	to := p.scalar()
	p.expect("]")
	s.Op, s.Args = View, []*Expr{array, from, to}
	p.derive(s.Pattern[0], array, &Expr{Op: Subtract, Args: []*Expr{to, from}, Span: from.Span.To(to.Span)})
}

func (p *parser) update(s *Stm) {
	array := p.array()
	p.expect("with", "[")
	index := p.scalar()
	p.expect("]", "=")
	s.Op, s.Args = Update, []*Expr{array, index, p.scalar()}
	p.scope.useUp(array)
	p.derive(s.Pattern[0], array, &Expr{Op: Length, Var: array.Var, Span: array.Span})
}

func (p *parser) derive(v *Var, from, length *Expr) {
	v.Kind, v.Def = Array, length
	p.scope.blockOf[v] = p.scope.blockOf[from.Var]
}

func (p *parser) branch(s *Stm) {
	p.expect("if")
	s.Op, s.Args = Branch, []*Expr{p.scalar()}
	mark := len(p.scope.usedUpOrder)
	yes := p.body()
	usedUp := p.scope.restoreUsedUp(mark)
	p.expect("else")
	s.Bodies = []*Body{yes, p.body()}
	for _, array := range usedUp {
		p.scope.useUp(array)
	}
	takeKinds(s.Pattern, yes.Results, yes)
	agreeKinds(s.Pattern, s.Bodies[1])
}

func (p *parser) loop(s *Stm) {
	p.expect("loop")
	var params []*Var
	for more := true; more; more = p.accept(",") {
		param := p.newVar()
		p.expect("=")
		start := p.passed()
		param.Kind = kindOf(start)
		params, s.Args = append(params, param), append(s.Args, start)
	}
	if len(params) != len(s.Pattern) {
		refuse(params[0].Span, "this loop carries %s, but its pattern has %s", counted(len(params), "value"), counted(len(s.Pattern), "name"))
	}
	p.expect("for")
	p.counter(s)
	s.Op, s.Bodies = Loop, []*Body{p.repeatedBody(s.Indexes, params)}
	takeKinds(s.Pattern, s.Args, s.Bodies[0])
	agreeKinds(s.Pattern, s.Bodies[0])
}

func (p *parser) nested(s *Stm) {
	p.launch(s)
	body := s.Bodies[0]
	requireResults(s.Pattern, body)
	for i, v := range s.Pattern {
		if result := body.Results[i]; kindOf(result) == Array {
			refuse(result.Span, "each thread of a nested kernel gives one element, but `%s` is an array", result)
		}
		v.Kind, v.Def = Array, s.Count
	}
}

func takeKinds(pattern []*Var, values []*Expr, body *Body) {
	requireResults(pattern, body)
	for i, v := range pattern {
		v.Kind = kindOf(values[i])
	}
}

// agreeKinds holds a body's results to the kinds that the pattern has from elsewhere.
func agreeKinds(pattern []*Var, body *Body) {
	requireResults(pattern, body)
	for i, v := range pattern {
		switch result := body.Results[i]; {
		case kindOf(result) == v.Kind:
		case kindOf(result) == Open || v.Kind == Open:
			v.Kind = Open
		default:
			refuse(result.Span, "`%s` would be an array one way and a scalar the other", v.Name)
		}
	}
}

func requireResults(pattern []*Var, body *Body) {
	if len(body.Results) != len(pattern) {
		refuse(body.End, "this body gives %s, but the pattern has %s", counted(len(body.Results), "result"), counted(len(pattern), "name"))
	}
}

func counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
