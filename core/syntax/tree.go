// Package syntax reads Orc text into a syntax tree.
//
// The tree is smaller than the grammar. Types are checked for form and dropped,
// operators become calls, sections become lambdas, and an include is replaced by
// the declarations of its file. Runs of declarations and of one combinator are
// slices, so a long program makes a wide tree and not a deep one.
package syntax

import (
	"github.com/orcx/orcx/core/kernel"
	"github.com/orcx/orcx/core/source"
	"github.com/orcx/orcx/core/value"
)

// Node is any part of the tree.
type Node interface{ Span() source.Span }

// Expr is an expression.
type Expr interface {
	Node
	isExpr()
}

// Pattern is a pattern.
type Pattern interface {
	Node
	isPattern()
}

// Decl is a declaration.
type Decl interface {
	Node
	isDecl()
}

type (
	place   struct{ span source.Span }
	expr    struct{ place }
	pattern struct{ place }
	decl    struct{ place }
)

// Span is the text that the node was read from.
func (p place) Span() source.Span { return p.span }

func (expr) isExpr()       {}
func (pattern) isPattern() {}
func (decl) isDecl()       {}

// Name is an identifier, `this`, or an operator without its parentheses.
// The parameters of a section are named _1, _2 and so on.
type Name struct {
	expr
	Text string
	// Index numbers the names that one Reader has read densely, for side tables.
	Index int
}

// This is the Text of the Name for the current object.
const This = "this"

// Labelled is one field of a record or of a record pattern.
type Labelled[T Node] struct {
	Label string
	Value T
}

// The expressions, besides Name.
type (
	// Literal is a number, a string, true, false, signal or null.
	Literal struct {
		expr
		Value value.Value
	}
	// Stop is `stop`.
	Stop struct{ expr }
	// Call is `f(a, b)`, or an operator with its operands.
	Call struct {
		expr
		Target Expr
		Args   []Expr
	}
	// Field is `o.f`.
	Field struct {
		expr
		Object Expr
		Label  string
	}
	// Super is `super.f`.
	Super struct {
		expr
		Label string
	}
	// Tuple is `(a, b)`.
	Tuple struct {
		expr
		Items []Expr
	}
	// List is `[a, b]`.
	List struct {
		expr
		Items []Expr
	}
	// Record is `{. a = e .}`.
	Record struct {
		expr
		Fields []Labelled[Expr]
	}
	// Sequence is `a >p> b >> c`.
	Sequence struct {
		expr
		Stages []Stage
		Last   Expr
	}
	// Parallel is `a | b | c`.
	Parallel struct {
		expr
		Arms []Expr
	}
	// Otherwise is `a ; b ; c`.
	Otherwise struct {
		expr
		Arms []Expr
	}
	// Trim is `{| e |}`.
	Trim struct {
		expr
		Body Expr
	}
	// If is `if c then a else b`.
	If struct {
		expr
		Test, Then, Else Expr
	}
	// Lambda is `lambda(ps) = e`, or a section.
	Lambda struct {
		expr
		Clause *Clause
	}
	// Block is declarations and the expression that is their scope.
	Block struct {
		expr
		Decls []Decl
		Body  Expr
	}
	// New is `new A with B`, or `new A { … }`, which alone has a Body.
	New struct {
		expr
		Parents []Parent
		Body    *ClassBody
	}
	// Kernel is a SegMap, with the Orc variables that it mentions.
	Kernel struct {
		expr
		Unit *kernel.Unit
		Free []Expr
	}
)

// Stage is `e >p>`; Pattern is nil for `e >>`.
type Stage struct {
	place
	Source  Expr
	Pattern Pattern
}

// The patterns.
type (
	// WildcardPattern is `_`.
	WildcardPattern struct{ pattern }
	// AsPattern is `p as x`. A plain variable is `_ as x`, with a nil Inner.
	AsPattern struct {
		pattern
		Inner Pattern
		Name  *Name
	}
	// LiteralPattern matches a value equal to its own.
	LiteralPattern struct {
		pattern
		Value value.Value
	}
	// TuplePattern is `(p, q)`.
	TuplePattern struct {
		pattern
		Items []Pattern
	}
	// ListPattern is `p:q:rest`, or `[p, q]` if Rest is nil.
	ListPattern struct {
		pattern
		Items []Pattern
		Rest  Pattern
	}
	// RecordPattern is `{. a = p .}`.
	RecordPattern struct {
		pattern
		Fields []Labelled[Pattern]
	}
	// CallPattern is `C(p, q)`.
	CallPattern struct {
		pattern
		Extractor *Name
		Args      []Pattern
	}
)

// The declarations.
type (
	// Val is `val p = e`.
	Val struct {
		decl
		Pattern Pattern
		Value   Expr
	}
	// AbstractVal is `val x :: T`.
	AbstractVal struct {
		decl
		Name *Name
	}
	// Clause is one clause of a def or a site. A signature has no Body, and a lambda no Name.
	Clause struct {
		decl
		Site   bool
		Name   *Name
		Params []Pattern
		Guard  Expr
		Body   Expr
	}
	// Class is `class C extends A with B { … }`.
	Class struct {
		decl
		Name    *Name
		Parents []Parent
		Body    *ClassBody
	}
	// Import is `import site X = "…"` or `import class X = "…"`.
	Import struct {
		decl
		Class bool
		Name  *Name
		Path  string
	}
	// Datatype is `type T = A(_, _) | B()`.
	Datatype struct {
		decl
		Constructors []Constructor
	}
	// Boundary binds nothing, but ends a recursive group: a type alias, an
	// imported type, or the start of an include.
	Boundary struct{ decl }
)

// Constructor is one alternative of a Datatype.
type Constructor struct {
	Name  *Name
	Arity int
}

// Parent is a class to inherit from: exactly one field is set.
type Parent struct {
	Name *Name
	Body *ClassBody
}

// ClassBody is `{ self # decls }`; Self may be nil.
type ClassBody struct {
	place
	Self  *Name
	Decls []Decl
}
