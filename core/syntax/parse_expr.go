package syntax

func (p *parser) expr() Expr {
	p.descend()
	var e Expr
	switch {
	case p.tok.kind.startsDeclaration():
		e = p.block()
	case p.tok.kind == "if":
		e = p.conditional()
	default:
		e = p.otherwise()
		if p.accept("::") || p.accept(":!:") {
			p.expectType()
		}
	}
	p.ascend()
	return e
}

func (p *parser) block() Expr {
	start := p.tok.start
	decls := p.decls()
	if p.tok.kind == endOfFile {
		panic(p.unexpected("an expression after the declarations (put `#` before one that starts with `(` or `-`)"))
	}
	body := p.expr()
	return &Block{expr{p.from(start)}, decls, body}
}

func (p *parser) conditional() Expr {
	keyword := p.advance()
	test := p.expr()
	p.closeWith("then", keyword)
	then := p.expr()
	p.closeWith("else", keyword)
	otherwise := p.expr()
	return &If{expr{p.from(keyword.start)}, test, then, otherwise}
}

func (p *parser) otherwise() Expr {
	return p.arms(";", p.parallel, func(at expr, arms []Expr) Expr { return &Otherwise{at, arms} })
}

func (p *parser) parallel() Expr {
	return p.arms("|", p.sequence, func(at expr, arms []Expr) Expr { return &Parallel{at, arms} })
}

// arms reads operands with an operator between them. One alone stands for itself.
func (p *parser) arms(operator kind, operand func() Expr, join func(expr, []Expr) Expr) Expr {
	start := p.tok.start
	first := operand()
	if p.tok.kind != operator {
		return first
	}
	arms := []Expr{first}
	for p.accept(operator) {
		arms = append(arms, operand())
	}
	return join(expr{p.from(start)}, arms)
}

func (p *parser) sequence() Expr {
	var stages []Stage
	for {
		start := p.tok.start
		e := p.infix(1)
		if p.tok.kind == ">" {
			stages = append(stages, p.stage(start, e))
			continue
		}
		if stages == nil {
			return e
		}
		return &Sequence{expr{p.from(stages[0].span.Start)}, stages, e}
	}
}

func (p *parser) stage(start int32, source Expr) Stage {
	opener := p.advance()
	var pattern Pattern
	if p.tok.kind != ">" {
		pattern = p.pattern()
	}
	if !p.accept(">") {
		panic(p.errorAt(opener.start, "this `>` starts a `>pattern>` that is not closed; greater than is `:>`"))
	}
	return Stage{p.from(start), source, pattern}
}

// infix reads operands joined by operators that bind at least as tightly as weakest.
func (p *parser) infix(weakest int) Expr {
	start := p.tok.start
	left := p.unary()
	for {
		level, associates := precedence(p.tok.kind)
		if level < weakest {
			return left
		}
		operator := p.operator()
		var right Expr
		if associates == rightAssociative {
			p.descend()
			right = p.infix(level)
			p.ascend()
		} else {
			right = p.infix(level + 1)
		}
		left = &Call{expr{p.from(start)}, operator, []Expr{left, right}}
		if next, _ := precedence(p.tok.kind); next == level && associates == nonAssociative {
			panic(p.unchained(operator))
		}
	}
}

func (p *parser) unchained(operator *Name) error {
	return p.errorAt(p.tok.start, "`%s` cannot follow `%s` without parentheses", p.tok.kind, operator.Text)
}

// operator takes the current token as the name of what it calls.
func (p *parser) operator() *Name {
	tok := p.advance()
	return p.newName(string(tok.kind), p.spanOf(tok))
}

func (p *parser) unary() Expr {
	if p.tok.kind != "-" && p.tok.kind != "~" {
		return p.postfix()
	}
	start := p.tok.start
	if negative := p.literal(); negative != nil {
		return &Literal{expr{p.from(start)}, negative}
	}
	operator := p.operator()
	if operator.Text == "-" {
		operator.Text = "0-"
	}
	operand := p.postfix()
	return &Call{expr{p.from(start)}, operator, []Expr{operand}}
}

func (p *parser) postfix() Expr {
	start := p.tok.start
	e := p.atom()
	for {
		switch {
		case p.accept("."):
			label := p.expect(identifier).value
			e = &Field{expr{p.from(start)}, e, label}
		case p.tok.kind == "?":
			operator := p.operator()
			e = &Call{expr{p.from(start)}, operator, []Expr{e}}
		case p.tok.kind == "(" || p.tok.kind == "[" && p.attempt(p.skipTypeArguments):
			args := commaList(p, ")", p.expr)
			e = &Call{expr{p.from(start)}, e, args}
		default:
			return e
		}
	}
}
