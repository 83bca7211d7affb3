package lower

import (
	"github.com/orcx/orcx/core/source"
	"github.com/orcx/orcx/core/syntax"
)

const virtualClock = "Vclock"

// resolution is what the emitter needs to know about a tree.
type resolution struct {
	bindings []*binding // by Name.Index; nil for a well-placed Vclock
	prelude  *group
	groups   map[syntax.Decl]*group // by first declaration
	lambdas  map[*syntax.Lambda]*closure
	objects  map[*syntax.New]*class
	supers   map[*syntax.Super]*class
}

// resolver refuses a program by panicking with a *source.Error, which Load catches.
type resolver struct {
	resolution
	reader  *syntax.Reader
	values  namespace[binding]
	classes namespace[class]
	globals map[string]*binding
	open    []*closure // the closures around the current place, outermost first
	class   *class     // the innermost class body
	depth   int
	// serial numbers classes and members, to keep hidden labels apart.
	serial int
	// inherited counts the work of inheritance, which can outgrow the text.
	inherited int
}

func resolve(program syntax.Expr, reader *syntax.Reader) *resolution {
	r := &resolver{
		resolution: resolution{
			prelude: &group{},
			groups:  map[syntax.Decl]*group{},
			lambdas: map[*syntax.Lambda]*closure{},
			objects: map[*syntax.New]*class{},
			supers:  map[*syntax.Super]*class{},
		},
		reader:  reader,
		values:  newNamespace[binding](),
		classes: newNamespace[class](),
		globals: map[string]*binding{},
	}
	r.expr(program)
	r.units(r.prelude)
	return &r.resolution
}

func (r *resolver) exprs(all ...syntax.Expr) {
	for _, e := range all {
		r.expr(e)
	}
}

func (r *resolver) expr(e syntax.Expr) {
	if r.depth++; r.depth > syntax.MaxNesting {
		panic(syntax.TooDeep(e.Span()))
	}
	switch e := e.(type) {
	case *syntax.Name:
		r.name(e)
	case *syntax.Call:
		r.expr(e.Target)
		r.exprs(e.Args...)
	case *syntax.Field:
		r.expr(e.Object)
	case *syntax.Super:
		r.super(e)
	case *syntax.Tuple:
		r.exprs(e.Items...)
	case *syntax.List:
		r.exprs(e.Items...)
	case *syntax.Record:
		for _, field := range e.Fields {
			r.expr(field.Value)
		}
	case *syntax.Sequence:
		r.sequence(e)
	case *syntax.Parallel:
		r.exprs(e.Arms...)
	case *syntax.Otherwise:
		r.exprs(e.Arms...)
	case *syntax.Trim:
		r.expr(e.Body)
	case *syntax.If:
		r.exprs(e.Test, e.Then, e.Else)
	case *syntax.Lambda:
		r.lambdas[e] = r.function([]*syntax.Clause{e.Clause})
	case *syntax.Block:
		r.block(e)
	case *syntax.New:
		r.instantiation(e)
	case *syntax.Kernel:
		r.exprs(e.Free...)
	}
	r.depth--
}

func (r *resolver) sequence(e *syntax.Sequence) {
	mark := r.values.mark()
	for _, stage := range e.Stages {
		if name, order := clockForm(stage); name != nil && r.values.visible[virtualClock] == nil {
			r.record(name, nil)
			r.expr(order)
			continue
		}
		r.expr(stage.Source)
		r.declare(r.patterns(stage.Pattern)...)
	}
	r.expr(e.Last)
	r.values.leave(mark)
}

// clockForm takes apart a stage that reads `Vclock(order) >>`, or else gives nils.
func clockForm(stage syntax.Stage) (*syntax.Name, syntax.Expr) {
	if call, ok := stage.Source.(*syntax.Call); ok && stage.Pattern == nil && len(call.Args) == 1 {
		if name, ok := call.Target.(*syntax.Name); ok && name.Text == virtualClock {
			return name, call.Args[0]
		}
	}
	return nil, nil
}

func (r *resolver) block(e *syntax.Block) {
	values, classes := r.values.mark(), r.classes.mark()
	for rest := e.Decls; len(rest) > 0; {
		rest = rest[r.declaration(rest):]
	}
	r.expr(e.Body)
	r.values.leave(values)
	r.classes.leave(classes)
}

// declaration resolves the first declaration, or the group that it starts, and
// says how many it took.
func (r *resolver) declaration(decls []syntax.Decl) int {
	switch d := decls[0].(type) {
	case *syntax.Val:
		r.expr(d.Value)
		r.declare(r.patterns(d.Pattern)...)
	case *syntax.AbstractVal:
		panic(source.Errorf(d.Span(), "`val %s` needs `=` and a value: only a member of a class can be abstract", d.Name.Text))
	case *syntax.Import:
		r.declare(r.define(d.Name))
	case *syntax.Datatype:
		for _, constructor := range d.Constructors {
			r.declare(r.define(constructor.Name))
		}
	case *syntax.Clause, *syntax.Class:
		return r.group(decls).length
	}
	return 1
}

// function resolves the clauses of a def or a site.
func (r *resolver) function(clauses []*syntax.Clause) *closure {
	waiting, outer := &closure{}, len(r.open)
	if !clauses[0].Site {
		r.open = append(r.open, waiting)
	}
	for _, clause := range clauses {
		if first := clauses[0]; len(clause.Params) != len(first.Params) {
			panic(source.Errorf(clause.Span(), "the clauses of `%s` must have the same number of parameters: this has %d, and the one on line %d has %d",
				clause.Name.Text, len(clause.Params), first.Span().Line(), len(first.Params)))
		}
		mark := r.values.mark()
		r.declare(r.patterns(clause.Params...)...)
		if clause.Guard != nil {
			r.expr(clause.Guard)
		}
		r.expr(clause.Body)
		r.values.leave(mark)
	}
	r.open = r.open[:outer]
	return waiting
}

// patterns resolves extractors, and makes bindings that are not yet in scope.
func (r *resolver) patterns(all ...syntax.Pattern) []*binding {
	var bound []*binding
	seen := map[string]bool{}
	walkPatterns(all, func(p syntax.Pattern) {
		switch p := p.(type) {
		case *syntax.CallPattern:
			r.name(p.Extractor)
		case *syntax.AsPattern:
			if seen[p.Name.Text] {
				panic(source.Errorf(p.Name.Span(), "`%s` is bound twice here: use two names, and compare them with `=`", p.Name.Text))
			}
			seen[p.Name.Text] = true
			bound = append(bound, r.define(p.Name))
		}
	})
	return bound
}

// walkPatterns visits patterns and all their parts, from left to right.
func walkPatterns(all []syntax.Pattern, visit func(syntax.Pattern)) {
	for _, p := range all {
		switch p := p.(type) {
		case nil:
			continue
		case *syntax.AsPattern:
			walkPatterns([]syntax.Pattern{p.Inner}, visit)
		case *syntax.TuplePattern:
			walkPatterns(p.Items, visit)
		case *syntax.ListPattern:
			walkPatterns(p.Items, visit)
			walkPatterns([]syntax.Pattern{p.Rest}, visit)
		case *syntax.RecordPattern:
			for _, field := range p.Fields {
				walkPatterns([]syntax.Pattern{field.Value}, visit)
			}
		case *syntax.CallPattern:
			walkPatterns(p.Args, visit)
		}
		visit(p)
	}
}

// variables lists the names that patterns bind.
func variables(all ...syntax.Pattern) []*syntax.Name {
	var names []*syntax.Name
	walkPatterns(all, func(p syntax.Pattern) {
		if p, ok := p.(*syntax.AsPattern); ok {
			names = append(names, p.Name)
		}
	})
	return names
}
