package syntax

import (
	"strconv"

	"github.com/orcx/orcx/core/value"
)

func (p *parser) atom() Expr {
	switch p.tok.kind {
	case identifier:
		if p.atKernel() {
			return p.kernel()
		}
		return p.name()
	case "this":
		return p.newName(This, p.spanOf(p.advance()))
	case "_":
		return p.placeholder()
	case "stop":
		return &Stop{expr{p.from(p.advance().start)}}
	case "super":
		return p.super()
	case "(":
		return p.parenthesized()
	case "[":
		return p.list()
	case "{.":
		return p.record()
	case "{|":
		return p.trim()
	case "{":
		return p.sectionLambda()
	case "lambda":
		return p.lambda()
	case "new":
		return p.instantiation()
	}
	return p.literalAtom()
}

func (p *parser) literalAtom() Expr {
	start := p.tok.start
	if p.tok.kind == "if" || p.tok.kind.startsDeclaration() {
		panic(p.errorAt(start, "`%s` cannot be an operand: put parentheses around it and all that belongs to it", p.tok.kind))
	}
	if p.tok.kind != "-" {
		if constant := p.literal(); constant != nil {
			return &Literal{expr{p.from(start)}, constant}
		}
	}
	panic(p.unexpected("an expression"))
}

// literal takes a literal or a negative number, or else gives nil.
func (p *parser) literal() value.Value {
	switch p.tok.kind {
	case number:
		return p.number("")
	case text:
		return value.String(p.advance().value)
	case "true", "false":
		return value.Bool(p.advance().kind == "true")
	case "signal":
		p.advance()
		return value.Signal{}
	case "null":
		p.advance()
		return value.Null{}
	case "-":
		if p.peek().kind == number {
			p.advance()
			return p.number("-")
		}
	}
	return nil
}

func (p *parser) number(sign string) value.Value {
	digits := p.spanOf(p.advance())
	parsed, err := value.ParseNumber(sign + digits.Text())
	if err != nil {
		panic(p.errorAt(digits.Start, "cannot read this number: %v", err))
	}
	return parsed
}

func (p *parser) super() Expr {
	start := p.advance().start
	p.expect(".")
	label := p.expect(identifier).value
	return &Super{expr{p.from(start)}, label}
}

func (p *parser) parenthesized() Expr {
	start := p.tok.start
	switch items := commaList(p, ")", p.expr); len(items) {
	case 0:
		panic(p.errorAt(start, "`()` is not an expression: the value that carries nothing is `signal`"))
	case 1:
		return items[0]
	default:
		return &Tuple{expr{p.from(start)}, items}
	}
}

func (p *parser) list() Expr {
	start := p.tok.start
	items := commaList(p, "]", p.expr)
	return &List{expr{p.from(start)}, items}
}

func (p *parser) record() Expr {
	start := p.tok.start
	fields := recordFields(p, p.expr)
	return &Record{expr{p.from(start)}, fields}
}

func (p *parser) trim() Expr {
	opener := p.advance()
	body := p.expr()
	p.closeWith("|}", opener)
	return &Trim{expr{p.from(opener.start)}, body}
}

func (p *parser) lambda() Expr {
	start := p.advance().start
	p.typeVariables()
	clause := &Clause{Params: p.parameters()}
	p.expect("=")
	clause.Body = p.expr()
	clause.place = p.from(start)
	return &Lambda{expr{clause.place}, clause}
}

// sectionLambda reads `{ e }` as a lambda with a parameter for each `_` in e.
func (p *parser) sectionLambda() Expr {
	opener, outer, clause := p.advance(), p.section, &Clause{}
	p.section = &clause.Params
	clause.Body = p.expr()
	p.section = outer
	p.closeWith("}", opener)
	clause.place = p.from(opener.start)
	return &Lambda{expr{clause.place}, clause}
}

func (p *parser) placeholder() Expr {
	if p.section == nil {
		panic(p.errorAt(p.tok.start, "`_` is an expression only inside a section, such as `{ _ + 1 }`%s", p.advice()))
	}
	at, text := p.spanOf(p.advance()), "_"+strconv.Itoa(len(*p.section)+1)
	*p.section = append(*p.section, &AsPattern{pattern: pattern{place{at}}, Name: p.newName(text, at)})
	return p.newName(text, at)
}
