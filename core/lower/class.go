package lower

import (
	"maps"
	"slices"
	"strconv"

	"github.com/orcx/orcx/core/source"
	"github.com/orcx/orcx/core/syntax"
)

// class is a template for objects, named or not.
//
// The members of a class in a `new` expression are emitted in place. A declared
// class may be instantiated many times, even by its own methods, so each of its
// members becomes a def that takes the object and runs the member's expression.
type class struct {
	name    string // empty if anonymous
	serial  int
	at      source.Span
	group   *group // nil for a class in a `new` expression
	parents []syntax.Parent
	body    *syntax.ClassBody // nil for `new A with B`

	// order is the linearization, most specific first; nil until it is known.
	order       []*class
	linearizing bool
	members     []*member
	abstract    []*syntax.Name
	self        *binding
	superLabels []string // each x for which the body says super.x
}

// member is one field that a class defines: a val, a method, or a variable of a
// val's pattern.
type member struct {
	class  *class
	label  string // empty for a val with a pattern, whose field is hidden
	serial int
	at     source.Span

	val         *syntax.Val
	clauses     []*syntax.Clause
	waits       []*binding
	initializer *unit

	// A variable of a pattern is item index of the size that whole packs.
	whole       *member
	index, size int
}

// hiddenLabel names the field of a member that cannot have its own label. No Orc
// name starts with an underscore.
func (m *member) hiddenLabel() string { return "_" + wordFor(m.label) + "'" + strconv.Itoa(m.serial) }

// superLabel names the field that holds what super.label means to a class.
func (c *class) superLabel(label string) string {
	return "_super_" + wordFor(label) + "'" + strconv.Itoa(c.serial)
}

func (r *resolver) newClass(at source.Span, g *group, parents []syntax.Parent, body *syntax.ClassBody) *class {
	r.serial++
	return &class{serial: r.serial, at: at, group: g, parents: parents, body: body, self: r.newBinding("self", at)}
}

// declareClasses brings a group's classes into scope. It returns them with the
// anonymous classes that they extend.
func (r *resolver) declareClasses(g *group, decls []syntax.Decl) []*class {
	var declared []*class
	for _, d := range decls {
		if d, ok := d.(*syntax.Class); ok {
			if twin := r.classes.visible[d.Name.Text]; twin != nil && twin.group == g {
				panic(source.Errorf(d.Name.Span(), "class `%s` is already declared on line %d", twin.name, twin.at.Line()))
			}
			c := r.newClass(d.Name.Span(), g, d.Parents, d.Body)
			c.name = d.Name.Text
			r.classes.declare(c.name, c)
			declared = append(declared, c)
		}
	}
	var all []*class
	for _, c := range declared {
		all = r.prepare(c, all)
	}
	return all
}

// prepare finds the order and the members of a class and of its ancestors. It
// adds the classes that were not prepared before to a list.
func (r *resolver) prepare(c *class, prepared []*class) []*class {
	if c.order != nil {
		return prepared
	}
	if c.linearizing {
		panic(source.Errorf(c.at, "class `%s` inherits from itself", c.name))
	}
	c.linearizing = true
	parents := make([]*class, len(c.parents))
	for i, parent := range c.parents {
		parents[i] = r.parent(c, parent)
		prepared = r.prepare(parents[i], prepared)
	}
	c.order = linearize(c, parents)
	if c.body != nil {
		r.gatherMembers(c)
	}
	for _, ancestor := range c.order {
		r.inherited += len(parents) + len(ancestor.members) + len(ancestor.abstract)
	}
	if r.inherited > MaxNodes {
		panic(tooLarge(c.at))
	}
	return append(prepared, c)
}

func (r *resolver) parent(child *class, parent syntax.Parent) *class {
	if parent.Body != nil {
		return r.newClass(parent.Body.Span(), child.group, nil, parent.Body)
	}
	name := parent.Name.Text
	found := r.classes.visible[name]
	if found == nil {
		panic(source.Errorf(parent.Name.Span(), "there is no class `%s`%s", name, source.Suggest(name, maps.Keys(r.classes.visible))))
	}
	return found
}

func (r *resolver) gatherMembers(c *class) {
	for rest := c.body.Decls; len(rest) > 0; {
		taken := 1
		switch d := rest[0].(type) {
		case *syntax.AbstractVal:
			c.abstract = append(c.abstract, d.Name)
		case *syntax.Val:
			r.addVal(c, d)
		case *syntax.Clause:
			taken = groupLength(rest)
			methods, signatures := gatherClauses(rest[:taken])
			c.abstract = append(c.abstract, signatures...)
			for _, clauses := range methods {
				r.addMember(c, &member{label: clauses[0].Name.Text, at: clauses[0].Span(), clauses: clauses})
			}
		}
		rest = rest[taken:]
	}
}

func (r *resolver) addVal(c *class, val *syntax.Val) {
	whole := &member{at: val.Span(), val: val}
	if name := plainVariable(val.Pattern); name != nil {
		whole.label = name.Text
		r.addMember(c, whole)
		return
	}
	r.addMember(c, whole)
	names := variables(val.Pattern)
	for i, name := range names {
		r.addMember(c, &member{label: name.Text, at: name.Span(), whole: whole, index: i, size: len(names)})
	}
}

func (r *resolver) addMember(c *class, m *member) {
	r.serial++
	m.class, m.serial = c, r.serial
	c.members = append(c.members, m)
	if c.group != nil && m.whole == nil {
		owner := c.name
		if owner == "" {
			owner = "mixin"
		}
		m.initializer = &unit{name: r.newBinding(wordFor(owner)+"_"+wordFor(m.label), m.at), member: m}
		c.group.add(m.initializer)
	}
}

// classBody resolves the expressions of a class's own members.
func (r *resolver) classBody(c *class) {
	if c.body == nil {
		return
	}
	outer, mark := r.class, r.values.mark()
	r.class = c
	r.declareMembers(c)
	for _, m := range c.members {
		if m.initializer != nil {
			c.group.current = m.initializer
		}
		if m.val != nil {
			r.expr(m.val.Value)
			r.patterns(m.val.Pattern)
		} else if m.clauses != nil {
			m.waits = r.function(m.clauses).waits
		}
	}
	r.class = outer
	r.values.leave(mark)
}

func (r *resolver) declareMembers(c *class) {
	declare := func(label string) {
		b := r.newBinding(label, c.at)
		b.object = c.self
		r.declare(b)
	}
	for _, ancestor := range c.order {
		for _, m := range ancestor.members {
			declare(m.label)
		}
		for _, name := range ancestor.abstract {
			declare(name.Text)
		}
	}
	r.values.declare(syntax.This, c.self)
	if alias := c.body.Self; alias != nil {
		c.self.name = alias.Text
		r.declare(c.self)
	}
}

func (r *resolver) super(e *syntax.Super) {
	if r.class == nil {
		panic(source.Errorf(e.Span(), "`super` has a meaning only inside a class or `new { … }`"))
	}
	r.supers[e] = r.class
	r.class.superLabels = append(r.class.superLabels, e.Label)
}

func (r *resolver) instantiation(e *syntax.New) {
	c := r.newClass(e.Span(), nil, e.Parents, e.Body)
	r.objects[e] = c
	for _, anonymous := range r.prepare(c, nil) {
		r.classBody(anonymous)
	}
	defined := map[string]bool{}
	for _, ancestor := range c.order {
		for _, m := range ancestor.members {
			defined[m.label] = true
			if m.initializer != nil {
				r.use(m.initializer.name)
			}
		}
	}
	for _, ancestor := range c.order {
		if at := slices.IndexFunc(ancestor.abstract, func(name *syntax.Name) bool { return !defined[name.Text] }); at >= 0 {
			name := ancestor.abstract[at]
			panic(source.Errorf(e.Span(), "this object needs a definition of `%s`, which is declared abstract on line %d", name.Text, name.Span().Line()))
		}
	}
}
