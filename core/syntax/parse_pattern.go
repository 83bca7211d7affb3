package syntax

func (p *parser) pattern() Pattern {
	p.descend()
	start := p.tok.start
	whole := p.patternAtom()
	var heads []Pattern
	for p.accept(":") {
		heads, whole = append(heads, whole), p.patternAtom()
	}
	if heads != nil {
		whole = &ListPattern{pattern{p.from(start)}, heads, whole}
	}
	if p.accept("as") {
		name := p.name()
		whole = &AsPattern{pattern{p.from(start)}, whole, name}
	}
	if p.accept("::") {
		p.expectType()
	}
	p.ascend()
	return whole
}

func (p *parser) patternAtom() Pattern {
	start := p.tok.start
	switch p.tok.kind {
	case "_":
		if p.advice() != "" {
			panic(p.unexpected("a pattern"))
		}
		p.advance()
		return &WildcardPattern{pattern{p.from(start)}}
	case identifier:
		return p.namedPattern()
	case "(":
		return p.parenthesizedPattern()
	case "[":
		items := commaList(p, "]", p.pattern)
		return &ListPattern{pattern: pattern{p.from(start)}, Items: items}
	case "{.":
		fields := recordFields(p, p.pattern)
		return &RecordPattern{pattern{p.from(start)}, fields}
	}
	constant := p.literal()
	if constant == nil {
		panic(p.unexpected("a pattern"))
	}
	return &LiteralPattern{pattern{p.from(start)}, constant}
}

func (p *parser) namedPattern() Pattern {
	name := p.name()
	if p.tok.kind != "(" {
		return &AsPattern{pattern: pattern{name.place}, Name: name}
	}
	args := commaList(p, ")", p.pattern)
	return &CallPattern{pattern{p.from(name.span.Start)}, name, args}
}

func (p *parser) parenthesizedPattern() Pattern {
	start := p.tok.start
	switch items := commaList(p, ")", p.pattern); len(items) {
	case 0:
		panic(p.errorAt(start, "`()` is not a pattern: write `_` to match anything, or `signal`"))
	case 1:
		return items[0]
	default:
		return &TuplePattern{pattern{p.from(start)}, items}
	}
}
