package syntax

func (p *parser) class() Decl {
	start := p.advance().start
	class := &Class{Name: p.name()}
	p.typeVariables()
	if p.accept("extends") {
		class.Parents = p.mixins(p.parent(nil))
	}
	class.Body = p.classBody()
	class.place = p.from(start)
	return class
}

func (p *parser) instantiation() Expr {
	start := p.advance().start
	anonymous := p.tok.kind == "{"
	made := &New{Parents: p.parent(nil)}
	if !anonymous && p.atClassBody() {
		made.Body = p.classBody()
	} else {
		made.Parents = p.mixins(made.Parents)
	}
	made.place = p.from(start)
	return made
}

// atClassBody tells the body in `new C { … }` from a section that starts the next expression.
func (p *parser) atClassBody() bool {
	if p.tok.kind != "{" {
		return false
	}
	first := p.peek()
	return first.kind == "}" || first.kind.startsDeclaration() || first.kind == identifier && p.scan(first.end).kind == "#"
}

// mixins adds each `with C` to parents.
func (p *parser) mixins(parents []Parent) []Parent {
	for p.accept("with") {
		parents = p.parent(parents)
	}
	return parents
}

// parent adds one class, or a parenthesized list of them, to parents.
func (p *parser) parent(parents []Parent) []Parent {
	switch p.tok.kind {
	case identifier:
		return append(parents, Parent{Name: p.name()})
	case "{":
		return append(parents, Parent{Body: p.classBody()})
	case "(":
		p.descend()
		opener := p.advance()
		parents = p.mixins(p.parent(parents))
		p.closeWith(")", opener)
		p.ascend()
		return parents
	}
	panic(p.unexpected("a class name or a `{ … }` body"))
}

func (p *parser) classBody() *ClassBody {
	p.descend()
	opener := p.expect("{")
	body := &ClassBody{}
	if p.tok.kind == identifier && p.peek().kind == "#" {
		body.Self = p.name()
		p.advance()
	}
	for p.tok.kind.startsDeclaration() {
		if k := p.tok.kind; k != "val" && k != "def" && k != "site" {
			panic(p.errorAt(p.tok.start, "`%s` cannot be a member: a class holds only `val`, `def` and `site` declarations", k))
		}
		body.Decls = append(body.Decls, p.decl())
		p.accept("#")
	}
	p.closeWith("}", opener)
	body.place = p.from(opener.start)
	p.ascend()
	return body
}
