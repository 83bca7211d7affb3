package ir

import (
	"math"

	"github.com/orcx/orcx/core/source"
)

// Check is the one well-formedness check. It gives a *source.Error for the first
// of these that does not hold:
//
//   - The live nodes are one tree, and the tables of parents, binders and sizes agree with it.
//   - Each node has the kids, atoms and variables that its kind calls for, and a span.
//   - A group has only defs or only sites, and an object has each label once, with
//     an atom, a future or a method behind it.
//   - Each variable is bound once, is used only in its scope, and has a name of its own.
//
// It does not check that only values reach a place that needs one, such as a
// site's argument: that is a fact about runs.
func Check(p *Program) error {
	c := checker{p: p, seen: make([]bool, p.idLimit), states: make([]varState, p.varLimit)}
	if root := p.Node(RootID); root == nil || root.Kind != Root {
		return source.Errorf(source.Span{}, "the program has no root")
	}
	if err := c.tree(); err != nil {
		return err
	}
	for id := range p.all() {
		if !c.seen[id] {
			return c.fault(id, "is live, but not in the tree")
		}
	}
	if size, _ := p.SizeOf(RootID, math.MaxInt); size != p.size {
		return c.fault(RootID, "has size %v, but %v is on record", size, p.size)
	}
	if err := c.scopes(); err != nil {
		return err
	}
	if clashes := p.nameClashes(); len(clashes) > 0 {
		return c.fault(p.Binder(clashes[0]), "binds %s, a name that its body or one around it has already", clashes[0].Name)
	}
	return nil
}

type varState struct {
	// bound is the variable that has this id.
	bound   *Var
	inScope bool
}

type checker struct {
	p      *Program
	seen   []bool
	states []varState
}

func (c *checker) fault(id ID, format string, args ...any) error {
	n := c.p.Node(id)
	return source.Errorf(n.UserSpan(), "ill-formed IR: node %d (%s) "+format, append([]any{id, n.Kind}, args...)...)
}

func (c *checker) tree() error {
	c.seen[RootID] = true
	for id, n := range c.p.Walk(RootID) {
		for _, kid := range n.Kids {
			switch {
			case kid <= RootID || c.p.Node(kid) == nil:
				return c.fault(id, "has the kid %d, which is no live expression", kid)
			case c.seen[kid]:
				return c.fault(kid, "is in the tree twice")
			case c.p.Parent(kid) != id:
				return c.fault(kid, "has the parent %d, but %d is on record", id, c.p.Parent(kid))
			}
			c.seen[kid] = true
		}
		if err := c.node(id, n); err != nil {
			return err
		}
	}
	return nil
}

func (c *checker) node(id ID, n *Node) error {
	if !hasRightCounts(n) {
		return c.fault(id, "cannot have %d kids, %d atoms and %d variables", len(n.Kids), len(n.Atoms), len(n.Vars))
	}
	if n.Span.File == nil {
		return c.fault(id, "has no place in the source")
	}
	for _, a := range n.Atoms {
		if (a.Var == nil) == (a.Const == nil) {
			return c.fault(id, "has an atom that is not just a variable or just a constant")
		}
	}
	for _, v := range n.Vars {
		if int(v.ID) >= len(c.states) || c.states[v.ID].bound != nil || c.p.Binder(v) != id {
			return c.fault(id, "is not the one binder of %s", v.Name)
		}
		c.states[v.ID].bound = v
	}
	return c.kids(id, n)
}

func hasRightCounts(n *Node) bool {
	kids, atoms, vars := len(n.Kids), len(n.Atoms), len(n.Vars)
	switch n.Kind {
	case Root, Trim, Future, Member:
		return kids == 1 && atoms+vars == 0
	case Stop:
		return kids+atoms+vars == 0
	case Publish, Field:
		return atoms == 1 && kids+vars == 0
	case Call:
		return atoms > 0 && kids+vars == 0
	case Seq:
		return kids == 2 && atoms == 0 && vars <= 1
	case Par, Otherwise:
		return kids == 2 && atoms+vars == 0
	case Force:
		return kids == 1 && atoms > 0 && vars == atoms
	case Resolve:
		return kids == 1 && atoms > 0 && vars == 0
	case Group:
		return kids > 1 && atoms+vars == 0
	case Def, Site:
		return kids == 1 && atoms == 0 && vars > 0
	case New:
		return atoms == 0 && vars == 1
	case IfLenient:
		return kids == 2 && atoms == 1 && vars == 0
	case Clock:
		return kids == 1 && atoms == 1 && vars == 0
	case Kernel:
		return n.Kernel != nil && atoms == len(n.Kernel.Params) && kids+vars == 0
	}
	return false
}

func (c *checker) kids(id ID, n *Node) error {
	var labels map[string]bool
	if n.Kind == New {
		labels = make(map[string]bool, len(n.Kids))
	}
	for i, kidID := range n.Kids {
		kid, declared := c.p.Node(kidID), n.Kind == Group && i < len(n.Kids)-1
		switch {
		case kid.Kind == Root || kid.IsFunc() != declared || (kid.Kind == Member) != (n.Kind == New):
			return c.fault(id, "cannot have a %s as kid %d", kid.Kind, i+1)
		case declared && kid.Kind != c.p.Node(n.Left()).Kind:
			return c.fault(kidID, "is in a group that has both defs and sites")
		case n.Kind == Member && !c.p.canBeField(kid):
			return c.fault(id, "holds neither an atom, a future nor a method")
		case n.Kind == New && labels[kid.Label]:
			return c.fault(kidID, "is a second field named %s", kid.Label)
		case n.Kind == New:
			labels[kid.Label] = true
		}
	}
	return nil
}

func (p *Program) canBeField(n *Node) bool {
	if n.Kind == Group && len(n.Kids) > 0 {
		scope := p.Node(n.Body())
		return scope != nil && scope.Kind == Publish
	}
	return n.Kind == Publish || n.Kind == Future
}

func (c *checker) scopes() (err error) {
	c.p.walkScopes(RootID, scopeVisitor{
		enter: func(v *Var) { c.states[v.ID].inScope = true },
		leave: func(v *Var) { c.states[v.ID].inScope = false },
		use: func(id ID, a *Atom) {
			if v := a.Var; err == nil && (int(v.ID) >= len(c.states) || c.states[v.ID] != varState{v, true}) {
				err = c.fault(id, "uses %s outside its scope", v.Name)
			}
		},
	})
	return err
}

func (k Kind) String() string {
	return [...]string{
		"program", "stop", "atom", "call", "seq", "par", "otherwise", "trim", "future", "force", "resolve",
		"group", "def", "site", "new", "field", "field read", "iflenient", "vclock", "kernel",
	}[k]
}
