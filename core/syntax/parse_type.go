package syntax

// Types have no effect at run time, so these functions only recognize them. One
// that fails leaves the parser at the token that it could not use.

func (p *parser) expectType() {
	if !p.skipType() {
		panic(p.unexpected("a type"))
	}
}

func (p *parser) skipType() bool {
	p.descend()
	defer p.ascend()
	switch {
	case p.accept(identifier):
		// In `val x = e :: T [1]` the brackets are the next expression.
		p.attempt(func() bool { return p.skipList("[", "]", p.skipType) })
		return true
	case p.accept("lambda"):
		p.typeVariables()
		return p.skipSignature()
	case p.tok.kind == "{.":
		return p.skipList("{.", ".}", p.skipFieldType)
	}
	return p.skipList("(", ")", p.skipType)
}

func (p *parser) skipFieldType() bool { return p.accept(identifier) && p.accept("::") && p.skipType() }

// skipSignature recognizes `(T, U) :: V`.
func (p *parser) skipSignature() bool {
	return p.skipList("(", ")", p.skipType) && p.accept("::") && p.skipType()
}

// skipTypeArguments recognizes `[T, U]` when the arguments of a call follow.
func (p *parser) skipTypeArguments() bool {
	return p.skipList("[", "]", p.skipType) && p.tok.kind == "("
}

func (p *parser) typeVariables() {
	if p.tok.kind == "[" {
		commaList(p, "]", func() token { return p.expect(identifier) })
	}
}

func (p *parser) skipList(opener, closer kind, item func() bool) bool {
	if !p.accept(opener) {
		return false
	}
	for more := p.tok.kind != closer; more; more = p.accept(",") {
		if !item() {
			return false
		}
	}
	return p.accept(closer)
}
