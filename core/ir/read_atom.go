package ir

import (
	"slices"

	"github.com/orcx/orcx/core/kernel"
	"github.com/orcx/orcx/core/sites"
	"github.com/orcx/orcx/core/value"
)

// parenthesized reads an expression in parentheses, or what starts with a tuple.
func (r *reader) parenthesized() ID {
	start := r.advance().span
	inner := r.expression()
	if !r.token.is(",") {
		r.expect(")")
		return inner
	}
	first := r.p.Node(inner)
	if first.Kind != Publish {
		refuse(first.Span, "the items of a tuple are variables or constants; bind this with `>x>` first")
	}
	r.p.set(inner, nil)
	items := slices.Clone(first.Atoms)
	for r.accept(",") {
		items = append(items, r.atom())
	}
	r.expect(")")
	if hasVariable(items) {
		return r.add(start, siteCall("Tuple", items...))
	}
	return r.add(start, r.after(tupleOf(items)))
}

func siteCall(name string, args ...Atom) Node {
	return Node{Kind: Call, Atoms: append([]Atom{Const(sites.Lookup(name))}, args...)}
}

// operation reads an atom, a call in any of its notations, or a field read.
func (r *reader) operation() Node {
	switch {
	case r.accept("~"):
		return siteCall("~", r.atom())
	case r.accept("-"):
		if r.token.kind != numberToken {
			return siteCall("0-", r.atom())
		}
		return r.after(r.literal("-"))
	case r.accept("["):
		items := r.atomsUntil("]")
		if hasVariable(items) {
			return siteCall("List", items...)
		}
		return r.after(listOf(items))
	}
	return r.after(r.atomOr("an expression"))
}

// after reads what may follow an atom.
func (r *reader) after(first Atom) Node {
	switch {
	case r.accept("("):
		return Node{Kind: Call, Atoms: append([]Atom{first}, r.atomsUntil(")")...)}
	case r.accept("."):
		return Node{Kind: Field, Atoms: []Atom{first}, Label: r.label()}
	case r.token.kind == markToken && isInfix(r.token.text):
		operator := r.advance().text
		return siteCall(operator, first, r.atom())
	}
	return Node{Kind: Publish, Atoms: []Atom{first}}
}

func (r *reader) atomsUntil(closing string) (atoms []Atom) {
	r.until(closing, func() { atoms = append(atoms, r.atom()) })
	return atoms
}

func (r *reader) atom() Atom { return r.atomOr("a variable or a constant") }

func (r *reader) atomOr(wanted string) Atom {
	switch {
	case r.token.kind == numberToken:
		return r.literal("")
	case r.accept("-"):
		return r.literal("-")
	case r.token.kind == stringToken:
		return Const(value.String(r.advance().text))
	case r.token.kind == operatorToken:
		return Const(sites.Lookup(r.advance().text))
	case r.token.is("(") || r.token.is("["):
		return r.compound()
	case r.accept("true"):
		return Const(value.Bool(true))
	case r.accept("false"):
		return Const(value.Bool(false))
	case r.accept("signal"):
		return Const(value.Signal{})
	case r.accept("null"):
		return Const(value.Null{})
	case r.accept("class"):
		return r.imported(r.label(), true)
	case r.token.kind != quotedToken && (r.token.kind != wordToken || isKeyword(r.token.text)):
		r.expected(wanted)
	}
	name := r.advance()
	if r.token.is("@") {
		return r.imported(name.text, false)
	}
	return r.mention(name)
}

func (r *reader) literal(sign string) Atom {
	if r.token.kind != numberToken {
		r.expected("a number")
	}
	number, err := value.ParseNumber(sign + r.advance().text)
	if err != nil {
		refuse(r.last, "%v", err)
	}
	return Const(number)
}

func (r *reader) imported(name string, class bool) Atom {
	if r.expect("@"); r.token.kind != stringToken {
		r.expected("the import's path, as a string")
	}
	return Const(sites.Import{Name: name, Path: r.advance().text, Class: class})
}

// compound reads a constant tuple or list.
func (r *reader) compound() Atom {
	defer r.nest()()
	open, closing := r.advance(), "]"
	if open.is("(") {
		closing = ")"
	}
	items := r.atomsUntil(closing)
	switch {
	case hasVariable(items):
		refuse(open.span.To(r.last), "only a constant can stand here; bind this with `>x>` first")
	case open.is("["):
		return listOf(items)
	case len(items) < 2:
		refuse(open.span.To(r.last), "a tuple has two or more items")
	}
	return tupleOf(items)
}

func tupleOf(items []Atom) Atom {
	tuple := &value.Tuple{Items: make([]value.Value, len(items))}
	for i, item := range items {
		tuple.Items[i] = item.Const
	}
	return Const(tuple)
}

func listOf(items []Atom) Atom {
	var list *value.List
	for _, item := range slices.Backward(items) {
		list = &value.List{Head: item.Const, Tail: list}
	}
	return Const(list)
}

// kernel reads a kernel. A free name that it is given no argument for stands for
// the variable of that name.
func (r *reader) kernel() Node {
	given := map[string]Atom{}
	if r.accept("kernel") {
		r.expect("(")
		r.until(")", func() {
			name := r.label()
			r.expect("=")
			given[name] = r.atom()
		})
	}
	start := r.token.span
	if !r.token.is("SegMap") && !r.token.is("SegMapGroup") {
		r.expected("`SegMap` or `SegMapGroup`")
	}
	unit, end, err := kernel.Parse(r.file, int(start.Start))
	if err != nil {
		panic(err)
	}
	r.at, r.token.span.End = end, int32(end)
	r.advance()
	n := Node{Kind: Kernel, Kernel: unit}
	for _, param := range unit.Params {
		name := param.Name
		a, ok := given[name]
		if !ok {
			a = r.mention(token{quotedToken, name, start})
		}
		n.Atoms = append(n.Atoms, a)
	}
	return n
}
