package kernel

import (
	"strconv"
	"strings"
)

// passed reads a scalar, or the name of an array that is passed on.
func (p *parser) passed() *Expr { return p.binary(logicLevel) }

func (p *parser) scalar() *Expr { return requireScalar(p.passed()) }

func requireScalar(e *Expr) *Expr {
	if kindOf(e) == Array {
		refuse(e.Span, "`%s` is an array, and a scalar is needed here: index it, or take its sum or length", e)
	}
	return e
}

// infix is the binary operator that comes next, if any.
func (p *parser) infix() (Operator, bool) {
	for op := Power; op <= Or && p.next.kind == symbolToken; op++ {
		if op.String() == p.next.text {
			return op, true
		}
	}
	return 0, false
}

// binary reads operators of a level and tighter. A chain counts as nesting, since its tree is as deep.
func (p *parser) binary(level int) *Expr {
	depth := p.depth
	p.descend()
	left, compared := p.prefixed(), false
	for op, ok := p.infix(); ok && op.level() >= level; op, ok = p.infix() {
		if compared && op.level() == comparisonLevel {
			refuse(p.next.span, "comparisons do not chain: add parentheses")
		}
		compared = op.level() == comparisonLevel
		p.descend()
		p.take()
		_, rightLevel := operandLevels(op.level())
		right := p.binary(rightLevel)
		left = &Expr{Op: op, Args: []*Expr{requireScalar(left), requireScalar(right)}, Span: left.Span.To(p.last.span)}
	}
	p.depth = depth
	return left
}

func (p *parser) prefixed() *Expr {
	start := p.next.span
	for _, op := range []Operator{Negate, Not} {
		if p.accept(op.String()) {
			return &Expr{Op: op, Args: []*Expr{requireScalar(p.operand())}, Span: start.To(p.last.span)}
		}
	}
	return p.operand()
}

func (p *parser) operand() *Expr {
	first := p.next
	switch {
	case first.kind == numberToken:
		return number(p.take())
	case p.accept("true") || p.accept("false"):
		return &Expr{Op: Literal, Text: first.text, Span: first.span}
	case p.accept("("):
		inner := p.passed()
		p.expect(")")
		return inner
	case first.kind != nameToken:
		p.expected("a number, a name or `(`")
	}
	switch p.after(first).text {
	case "(":
		return p.reduction()
	case "[":
		array := p.array()
		p.expect("[")
		index := p.scalar()
		p.expect("]")
		return &Expr{Op: Index, Var: array.Var, Args: []*Expr{index}, Span: first.span.To(p.last.span)}
	}
	return p.scope.read(p.take())
}

func number(t token) *Expr {
	if strings.ContainsAny(t.text, ".eE") {
		return &Expr{Op: Literal, Text: t.text, Span: t.span}
	}
	n, err := strconv.ParseInt(t.text, 10, 64)
	if err != nil {
		refuse(t.span, "this number does not fit the 64 bits of a kernel's integers")
	}
	return &Expr{Op: Number, Int: n, Span: t.span}
}

func (p *parser) reduction() *Expr {
	function, op := p.take(), Sum
	if function.text == Length.String() {
		op = Length
	} else if function.text != Sum.String() {
		refuse(function.span, "a kernel can call only `sum` and `length`, not `%s`", function.text)
	}
	p.expect("(")
	array := p.array()
	p.expect(")")
	return &Expr{Op: op, Var: array.Var, Span: function.span.To(p.last.span)}
}

func (p *parser) array() *Expr {
	array := p.scope.read(p.name())
	if array.Var.Kind == Scalar {
		refuse(array.Span, "`%s` is a scalar, and an array is needed here", array)
	}
	return array
}

func (p *parser) block() *Var { return p.scope.block(p.name()) }
