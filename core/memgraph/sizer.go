package memgraph

import (
	"slices"
	"strconv"
	"strings"

	"github.com/orcx/orcx/core/kernel"
	"github.com/orcx/orcx/core/value"
)

// Sizer works out the sizes of blocks. It is not safe for concurrent use.
type Sizer struct {
	constants map[*kernel.Var]value.Value
	given     map[string]int64
	known     map[*kernel.Var]Size
	owners    map[string]*kernel.Var
}

// NewSizer takes the constants that a kernel's Params stand for, nil where there
// is none, and values that the user gives to names. In a dump, n stands for n_5937 too.
func NewSizer(code *kernel.Code, constants []value.Value, given map[string]int64) *Sizer {
	s := &Sizer{constants: map[*kernel.Var]value.Value{}, given: given, known: map[*kernel.Var]Size{}, owners: map[string]*kernel.Var{}}
	for i, param := range code.Params {
		s.constants[param], s.owners[param.Name] = constants[i], param
	}
	return s
}

// Of is the size of a block as it was written.
func (s *Sizer) Of(b *kernel.Block) Size { return s.expr(b.Size()) }

// OfHome is the size of a block with its guests.
func (s *Sizer) OfHome(u *kernel.Unit, home *kernel.Block) Size { return s.largest(u.Largest(home)) }

func (s *Sizer) largest(blocks []*kernel.Block) Size {
	sizes := make([]Size, len(blocks))
	for i, b := range blocks {
		sizes[i] = s.Of(b)
	}
	return largest(sizes)
}

func (s *Sizer) expr(e *kernel.Expr) Size {
	switch {
	case e.Op == kernel.Number && number(e.Int).manageable():
		return number(e.Int)
	case e.Op == kernel.Name, e.Op == kernel.Length && e.Var.Kind == kernel.Array && e.Var.Def != nil:
		return s.variable(e.Var)
	case e.Op == kernel.Length:
		if list, known := s.constants[e.Var].(*value.List); known {
			return number(int64(len(slices.Collect(list.All()))))
		}
		return symbol("length(" + s.name(e.Var) + ")")
	case e.Op == kernel.Sum:
		return symbol("sum(" + s.name(e.Var) + ")")
	case e.Op == kernel.Index:
		return symbol(s.name(e.Var) + "[" + s.expr(e.Args[0]).String() + "]")
	case e.Op == kernel.Negate:
		return Size{}.Minus(s.expr(e.Args[0]))
	case len(e.Args) == 2:
		return arithmetic(e.Op, s.expr(e.Args[0]), s.expr(e.Args[1]))
	}
	return symbol(e.String())
}

func arithmetic(op kernel.Operator, left, right Size) Size {
	a, leftKnown := left.Number()
	b, rightKnown := right.Number()
	result := symbol("(" + bracketed(left) + " " + op.String() + " " + bracketed(right) + ")")
	exact := result
	switch {
	case op == kernel.Add:
		exact = sum([]Size{left, right})
	case op == kernel.Subtract:
		exact = left.Minus(right)
	case op == kernel.Multiply:
		exact = left.times(right)
	case op == kernel.Divide && leftKnown && rightKnown && b != 0:
		exact = number(a / b)
	case op == kernel.Remainder && leftKnown && rightKnown && b != 0:
		exact = number(a % b)
	case op == kernel.Power && rightKnown && b >= 0 && b < 64:
		for exact = number(1); b > 0 && exact.manageable(); b-- {
			exact = exact.times(left)
		}
	}
	if exact.manageable() {
		return exact
	}
	return result
}

func bracketed(s Size) string {
	if text := s.String(); strings.Contains(text, " ") {
		return "(" + text + ")"
	}
	return s.String()
}

// maxUnfolded is the longest text for which a variable's definition replaces its name.
const maxUnfolded = 200

func (s *Sizer) variable(v *kernel.Var) Size {
	size, known := s.known[v]
	if known {
		return size
	}
	stem := strings.TrimSuffix(strings.TrimRight(v.Name, "0123456789"), "_")
	constant, isConstant := s.constants[v].(value.Int)
	exact, isGiven := s.given[v.Name]
	if !isGiven && strings.HasPrefix(v.Name, stem+"_") {
		exact, isGiven = s.given[stem]
	}
	switch {
	case isConstant && number(int64(constant)).manageable():
		size = number(int64(constant))
	case isGiven:
		size = number(exact)
	case v.Def != nil:
		if size = s.expr(v.Def); len(size.String()) <= maxUnfolded {
			break
		}
		fallthrough
	default:
		size = symbol(s.name(v))
	}
	s.known[v] = size
	return size
}

// name tells apart two variables that are spelled alike.
func (s *Sizer) name(v *kernel.Var) string {
	if s.owners[v.Name] == nil {
		s.owners[v.Name] = v
	}
	if s.owners[v.Name] != v {
		return v.Name + "'" + strconv.Itoa(v.ID)
	}
	return v.Name
}
