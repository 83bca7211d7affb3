package ir

// scopeVisitor hears of each variable as it comes into scope, is used, and goes out.
type scopeVisitor struct {
	enter, leave func(*Var)
	use          func(ID, *Atom)
}

// walkScopes loops along last kids, as a chain may be as long as the program.
func (p *Program) walkScopes(id ID, visit scopeVisitor) {
	var entered []*Var
	enter := func(vars []*Var) {
		for _, v := range vars {
			visit.enter(v)
		}
		entered = append(entered, vars...)
	}
	for ; ; id = p.Node(id).Body() {
		n := p.Node(id)
		for i, a := range n.Atoms {
			if a.Var != nil {
				visit.use(id, &n.Atoms[i])
			}
		}
		if len(n.Kids) == 0 {
			break
		}
		early, late := p.bindings(n)
		enter(early)
		for _, kid := range n.Kids[:len(n.Kids)-1] {
			p.walkScopes(kid, visit)
		}
		enter(late)
	}
	for _, v := range entered {
		visit.leave(v)
	}
}

// bindings gives the variables that a node brings into scope in all of its kids, and in its last.
func (p *Program) bindings(n *Node) (inAll, inLast []*Var) {
	switch {
	case n.Kind == Group:
		for _, f := range n.Funcs() {
			inAll = append(inAll, p.Node(f).Bound())
		}
		return inAll, nil
	case n.Kind == New:
		return n.Vars, nil
	case n.IsFunc():
		return nil, n.Params()
	}
	return nil, n.Vars
}

// nameClashes lists the variables that break the rule on names: a name differs
// from every other that is bound in the same body (of a def, a site or the
// program) or in a body around it. Rules may then move a binding anywhere in its
// body, and the text still says which variable is meant.
func (p *Program) nameClashes() []*Var {
	c := clashFinder{p: p, taken: map[string]bool{}}
	c.body(p.Main(), nil)
	return c.clashes
}

type clashFinder struct {
	p       *Program
	taken   map[string]bool
	clashes []*Var
}

func (c *clashFinder) body(top ID, params []*Var) {
	var names []string
	var funcs []*Node
	claim := func(vars []*Var) {
		for _, v := range vars {
			if c.taken[v.Name] {
				c.clashes = append(c.clashes, v)
				continue
			}
			c.taken[v.Name], names = true, append(names, v.Name)
		}
	}
	claim(params)
	for pending := []ID{top}; len(pending) > 0; {
		n := c.p.Node(pending[len(pending)-1])
		pending = pending[:len(pending)-1]
		if n.IsFunc() {
			claim(n.Vars[:1])
			funcs = append(funcs, n)
			continue
		}
		claim(n.Vars)
		for i := range n.Kids {
			pending = append(pending, n.Kids[len(n.Kids)-1-i])
		}
	}
	for _, f := range funcs {
		c.body(f.Body(), f.Params())
	}
	for _, name := range names {
		delete(c.taken, name)
	}
}
