package ir

import (
	"strings"

	"github.com/orcx/orcx/core/source"
)

// MaxNesting is how deep the brackets and bodies of IR text may lie. A chain of
// bindings or of arms is no nesting, however long.
const MaxNesting = 40_000

// Read reads IR text, and gives a well-formed program or a *source.Error. Where
// two variables of one body share a name, the second gets a new one.
func Read(file *source.File) (p *Program, err error) {
	defer source.Catch(&err)
	r := &reader{scanner: scanner{file: file}, p: NewProgram()}
	r.advance()
	r.header()
	r.p.SetMain(r.expression())
	if r.token.kind != endToken {
		r.expected("`>`, `|`, `;` or the end of the file")
	}
	r.resolve()
	if clashes := r.p.nameClashes(); len(clashes) > 0 {
		names := newNameTable(r.p)
		for _, v := range clashes {
			v.Name = names.next(v.Name)
		}
	}
	return r.p, nil
}

type reader struct {
	scanner
	p *Program
	// token is the next one to take, and last the span of the one before it.
	token token
	last  source.Span
	depth int
}

func (r *reader) advance() token {
	taken := r.token
	r.last, r.token = taken.span, r.scan()
	return taken
}

func (r *reader) accept(text string) bool {
	found := r.token.is(text)
	if found {
		r.advance()
	}
	return found
}

func (r *reader) expect(text string) {
	if !r.accept(text) {
		r.expected("`" + text + "`")
	}
}

func (r *reader) expected(what string) {
	at := r.token.span
	if r.token.kind == endToken && r.last.File != nil {
		at.Start, at.End = r.last.End, r.last.End
	}
	refuse(at, "expected %s, but found %s", what, r.token)
}

// separated reads one or more items with commas between them.
func (r *reader) separated(item func()) {
	for item(); r.accept(","); {
		item()
	}
}

// until reads any number of items with commas between them, and then a closing mark.
func (r *reader) until(closing string, item func()) {
	if !r.token.is(closing) {
		r.separated(item)
	}
	r.expect(closing)
}

func (r *reader) nest() (leave func()) {
	if r.depth++; r.depth > MaxNesting {
		refuse(r.token.span, "this is nested deeper than the limit of %d levels", MaxNesting)
	}
	return func() { r.depth-- }
}

func (r *reader) header() {
	format, version, _ := strings.Cut(Header, " ")
	if !r.accept(format) {
		r.expected("`" + Header + "`, the first line of IR text")
	}
	if r.token.kind != numberToken || r.token.text != version {
		r.expected("the format version " + version + ", the only one that this orcx reads")
	}
	r.advance()
}

// add enters a node whose text runs from start to the last token taken.
func (r *reader) add(start source.Span, n Node) ID {
	n.Span = start.To(r.last)
	return r.p.Add(n)
}

func (r *reader) expression() ID {
	defer r.nest()()
	return r.arms(Otherwise, func() ID { return r.arms(Par, r.chain) })
}

func (r *reader) arms(kind Kind, arm func() ID) ID {
	start := r.token.span
	left := arm()
	for r.accept(operatorOf(kind)) {
		left = r.add(start, Node{Kind: kind, Kids: []ID{left, arm()}})
	}
	return left
}

// chain reads bindings in a loop, and then gives each its body, from the last up.
func (r *reader) chain() ID {
	var links []Node
	var body ID
	for body == 0 {
		link := Node{Span: r.token.span}
		if !r.binding(&link) {
			if body = r.simple(); !r.token.is(">") {
				break
			}
			link.Kind, link.Kids, link.Vars, body = Seq, []ID{body}, r.arrow(), 0
		}
		links = append(links, link)
	}
	for i := range links {
		link := links[len(links)-1-i]
		link.Kids = append(link.Kids, body)
		body = r.add(link.Span, link)
	}
	return body
}

func (r *reader) arrow() (vars []*Var) {
	r.expect(">")
	if !r.token.is(">") {
		vars = []*Var{r.newVariable()}
	}
	r.expect(">")
	return vars
}

// binding reads a construct up to its body, if one starts here.
func (r *reader) binding(n *Node) bool {
	switch {
	case r.accept("force"):
		n.Kind = Force
		r.separated(func() {
			n.Vars = append(n.Vars, r.newVariable())
			r.expect("=")
			n.Atoms = append(n.Atoms, r.atom())
		})
	case r.accept("resolve"):
		n.Kind = Resolve
		r.separated(func() { n.Atoms = append(n.Atoms, r.atom()) })
	case r.accept("vclock"):
		n.Kind, n.Atoms = Clock, []Atom{r.atom()}
	case r.token.is("def") || r.token.is("site"):
		n.Kind, n.Kids = Group, r.functions()
	case r.accept("iflenient"):
		n.Kind, n.Atoms = IfLenient, []Atom{r.atom()}
		r.expect("then")
		n.Kids = []ID{r.expression()}
		r.expect("else")
		return true
	default:
		return false
	}
	r.expect("in")
	return true
}

func (r *reader) functions() (funcs []ID) {
	keyword, kind := r.token.text, Def
	if keyword == "site" {
		kind = Site
	}
	for r.token.is(keyword) {
		start := r.advance().span
		vars := []*Var{r.newVariable()}
		r.expect("(")
		r.until(")", func() { vars = append(vars, r.newVariable()) })
		r.expect("=")
		funcs = append(funcs, r.add(start, Node{Kind: kind, Vars: vars, Kids: []ID{r.expression()}}))
	}
	if r.token.is("def") || r.token.is("site") {
		refuse(r.token.span, "a group has only defs or only sites; put `in` before this")
	}
	return funcs
}

func (r *reader) simple() ID {
	start := r.token.span
	switch {
	case r.accept("stop"):
		return r.add(start, Node{Kind: Stop})
	case r.accept("future"):
		r.expect("{")
		return r.enclosed(start, Future)
	case r.accept("{|"):
		return r.enclosed(start, Trim)
	case r.accept("new"):
		return r.object(start)
	case r.token.is("kernel") || r.token.is("SegMap") || r.token.is("SegMapGroup"):
		return r.add(start, r.kernel())
	case r.token.is("("):
		return r.parenthesized()
	}
	return r.add(start, r.operation())
}

func (r *reader) enclosed(start source.Span, kind Kind) ID {
	body := r.expression()
	r.expect(closerOf(kind))
	return r.add(start, Node{Kind: kind, Kids: []ID{body}})
}

func (r *reader) object(start source.Span) ID {
	n := Node{Kind: New, Vars: []*Var{r.newVariable()}}
	labels := map[string]bool{}
	for r.expect("{"); !r.accept("}"); r.accept(",") {
		at, label := r.token.span, r.label()
		if labels[label] {
			refuse(at, "this object has a field of that name already")
		}
		labels[label] = true
		r.expect("=")
		body := r.expression()
		if !r.p.canBeField(r.p.Node(body)) {
			refuse(r.p.Node(body).Span, "a field holds an atom, `future { … }` or `def … in` an atom")
		}
		n.Kids = append(n.Kids, r.add(at, Node{Kind: Member, Label: label, Kids: []ID{body}}))
	}
	return r.add(start, n)
}

func (r *reader) label() string {
	if r.token.kind != wordToken && r.token.kind != quotedToken {
		r.expected("the name of a field")
	}
	return r.advance().text
}
