package syntax

func (p *parser) decls() []Decl {
	var decls []Decl
	for p.tok.kind.startsDeclaration() {
		if p.tok.kind == "include" {
			start := p.advance().start
			name := p.expect(text).value
			boundary := &Boundary{decl{p.from(start)}}
			decls = append(append(decls, boundary), p.include(name, boundary.span)...)
		} else {
			decls = append(decls, p.decl())
		}
		p.accept("#")
	}
	return decls
}

func (p *parser) decl() Decl {
	switch p.tok.kind {
	case "val":
		return p.val()
	case "class":
		return p.class()
	case "import":
		return p.importDecl()
	case "type":
		return p.typeDecl()
	}
	return p.clause()
}

func (p *parser) val() Decl {
	start := p.advance().start
	target := p.pattern()
	if variable, ok := target.(*AsPattern); ok && variable.Inner == nil && p.tok.kind != "=" {
		return &AbstractVal{decl{p.from(start)}, variable.Name}
	}
	p.expect("=")
	value := p.expr()
	return &Val{decl{p.from(start)}, target, value}
}

func (p *parser) clause() Decl {
	keyword := p.advance()
	clause := &Clause{Site: keyword.kind == "site", Name: p.name()}
	p.typeVariables()
	if !p.attempt(p.skipBareSignature) {
		clause.Params = p.parameters()
		if p.accept("if") {
			opener := p.expect("(")
			clause.Guard = p.expr()
			p.closeWith(")", opener)
		}
		p.expect("=")
		clause.Body = p.expr()
	}
	clause.place = p.from(keyword.start)
	return clause
}

func (p *parser) skipBareSignature() bool {
	return p.skipSignature() && p.tok.kind != "=" && p.tok.kind != "if"
}

// parameters reads `(p, q) :: T`.
func (p *parser) parameters() []Pattern {
	if p.tok.kind != "(" {
		panic(p.unexpected("`(` and the parameters"))
	}
	params := commaList(p, ")", p.pattern)
	if p.accept("::") {
		p.expectType()
	}
	return params
}

func (p *parser) importDecl() Decl {
	start := p.advance().start
	sort := p.tok.kind
	if !p.accept("site") && !p.accept("class") && !p.accept("type") {
		panic(p.unexpected("`site`, `class` or `type`"))
	}
	name := p.name()
	p.expect("=")
	path := p.expect(text).value
	if sort == "type" {
		return &Boundary{decl{p.from(start)}}
	}
	return &Import{decl{p.from(start)}, sort == "class", name, path}
}

func (p *parser) typeDecl() Decl {
	start := p.advance().start
	p.expect(identifier)
	p.typeVariables()
	p.expect("=")
	var constructors []Constructor
	constructor := func() bool {
		found, ok := p.constructor()
		constructors = append(constructors, found)
		return ok
	}
	if !p.attempt(constructor) {
		p.expectType()
		return &Boundary{decl{p.from(start)}}
	}
	for p.accept("|") {
		if !constructor() {
			panic(p.unexpected("a constructor such as `Node(_, _)`"))
		}
	}
	return &Datatype{decl{p.from(start)}, constructors}
}

func (p *parser) constructor() (found Constructor, ok bool) {
	if p.tok.kind != identifier {
		return found, false
	}
	found.Name = p.name()
	untyped := p.tok.kind == "(" && p.peek().kind == "_"
	ok = p.skipList("(", ")", func() bool {
		found.Arity++
		if untyped {
			return p.accept("_")
		}
		return p.skipType()
	})
	return found, ok
}
