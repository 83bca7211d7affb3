package futhark

import (
	"strings"

	"github.com/orcx/orcx/core/kernel"
)

// operation reads an expression that has no body, and so has one result.
func (r *reader) operation(s *kernel.Stm) {
	switch {
	case r.at("["):
		s.Op = kernel.Make
		r.useAll(s, "[", "]")
		r.expect(":", "[", "]")
		r.typ()
	case r.token.kind == word:
		r.namedOperation(s, r.next())
	case r.token.kind == variable || r.token.kind == literal || r.at("("):
		r.access(s)
	default:
		r.unexpected("an expression")
	}
}

// access reads an atom, with any slice or update that follows it.
func (r *reader) access(s *kernel.Stm) {
	use := func() { r.use(s) }
	r.passOn(s)
	switch {
	case r.at("["):
		r.slice(use)
	case r.accept("with"):
		s.Op = kernel.Update
		r.accept("?")
		r.slice(use)
		r.expect("=")
		use()
	}
}

// passOn reads an atom that the statement gives another name or shape.
func (r *reader) passOn(s *kernel.Stm) {
	first := r.token
	s.Args = []*kernel.Expr{r.atom()}
	if len(s.Pattern) == 0 {
		return
	}
	made, given := s.Pattern[0], s.Args[0].Var
	switch {
	case made.Kind == kernel.Scalar:
		if made.Type == kernel.I64 && isInteger(s.Args[0]) {
			made.Def = s.Args[0]
		}
	case given == nil || given.Kind != made.Kind:
		r.fail(first, first.shown()+" does not have the type that the pattern has")
	case made.Kind == kernel.Memory:
		s.Op = kernel.Rename
	default:
		s.Op = kernel.View
	}
}

// slice reads indexes and ranges, or a flat slice, and calls atom to read each part.
func (c *cursor) slice(atom func()) {
	c.list("[", "]", func() {
		atom()
		switch {
		case c.accept(";"):
			c.flatDimensions(atom)
		case c.accept(":"):
			c.expect("+")
			atom()
			c.expect("*")
			atom()
		}
	})
}

func (c *cursor) flatDimensions(atom func()) {
	for more := !c.at("]"); more; more = c.accept(",") {
		atom()
		c.expect(":")
		atom()
	}
}

func (r *reader) namedOperation(s *kernel.Stm, name token) {
	switch name.text {
	case "alloc":
		r.alloc(s, name)
	case "copy", "iota8", "iota16", "iota32", "iota64":
		s.Op = kernel.Make
		r.useAll(s, "(", ")")
	case "concat":
		s.Op = kernel.Make
		r.expect("@")
		r.expectNumber()
		r.useAll(s, "(", ")")
	case "scratch":
		s.Op = kernel.Make
		r.expect("(")
		r.primitive()
		for r.accept(",") {
			r.use(s)
		}
		r.expect(")")
	case "replicate", "manifest":
		s.Op = kernel.Make
		r.arrangement(s, name, r.use)
	case "reshape", "coerce", "rearrange", "opaque", "trace":
		r.arrangement(s, name, r.passOn)
	case "update_acc", "update_acc_unsafe":
		r.updateAccumulator(s)
	case "assert":
		r.assertion(s)
	case "get_size", "get_size_max", "cmp_size", "calc_num_tblocks":
		r.sizeQuery(s, name)
	default:
		r.arithmetic(s, name)
	}
}

// arrangement reads an operand in brackets, after the shape, permutation or label that the operation takes.
func (r *reader) arrangement(s *kernel.Stm, name token, operand func(*kernel.Stm)) {
	r.expect("(")
	switch name.text {
	case "replicate", "reshape", "coerce":
		r.useShape(s)
	case "manifest", "rearrange":
		r.numbers("(", ")")
	case "trace":
		r.expectString()
	}
	if name.text != "opaque" {
		r.expect(",")
	}
	operand(s)
	r.expect(")")
}

func (r *reader) alloc(s *kernel.Stm, name token) {
	s.Op, s.Space = kernel.Alloc, unnamedSpace
	r.expect("(")
	size := r.token
	s.Args = []*kernel.Expr{r.atom()}
	if !isInteger(s.Args[0]) {
		r.fail(size, "the size of a block must be an i64")
	}
	a := allocation{inOperator: r.inOperator}
	if r.accept(",") {
		start := r.token.start
		s.Space = r.space()
		a.space = r.spanFrom(start).Text()
	}
	r.expect(")")
	a.expression = r.spanFrom(name.start)
	r.allocations[s] = a
}

func (r *reader) updateAccumulator(s *kernel.Stm) {
	r.expect("(")
	r.use(s)
	r.expect(",")
	r.useAll(s, "{", "}")
	r.expect(",")
	r.useAll(s, "{", "}")
	r.expect(")")
}

func (r *reader) assertion(s *kernel.Stm) {
	r.expect("(")
	r.use(s)
	r.expect(",")
	r.list("{", "}", func() {
		if r.token.kind == quoted {
			r.next()
			return
		}
		r.use(s)
		r.expect(":")
		r.primitive()
	})
	r.expect(",")
	r.expectString()
	r.expect(")")
}

// sizeQuery reads a question about the device or the tuning of the program.
func (r *reader) sizeQuery(s *kernel.Stm, name token) {
	r.expect("(")
	switch name.text {
	case "calc_num_tblocks":
		r.use(s)
		r.expect(",")
		r.expectName()
		r.expect(",")
		r.use(s)
	case "get_size_max":
		r.sizeClass()
	default:
		r.expectName()
		r.expect(",")
		r.sizeClass()
	}
	r.expect(")")
	if name.text == "cmp_size" {
		r.expect("<=")
		r.use(s)
	}
}

func (c *cursor) sizeClass() {
	c.expectKind(word, "a class of sizes")
	if c.accept("(") {
		c.expectName()
		c.expect(",")
		c.sequenceUntil(")", func() { c.expectName() })
	}
}

// arithmetic reads an operation on scalars.
func (r *reader) arithmetic(s *kernel.Stm, name token) {
	stem := withoutDigits(name.text)
	if prefix, operand, _ := strings.Cut(name.text, "_"); prefix == "eq" || prefix == "neg" {
		if _, known := primitiveNamed(operand); known {
			stem = prefix
		}
	}
	switch stem {
	case "sext", "zext", "fpconv", "fptoui", "fptosi", "uitofp", "sitofp", "itob", "btoi", "ftob", "btof":
		r.primitive()
		r.use(s)
		r.expect("to")
		r.primitive()
	case "neg", "complement", "abs", "fabs", "ssignum", "usignum", "fsignum":
		r.use(s)
	case "add", "add_nw", "sub", "sub_nw", "mul", "mul_nw", "pow", "smin", "smax", "umin", "umax",
		"sdiv", "sdiv_up", "smod", "squot", "srem", "udiv", "udiv_up", "umod",
		"sdiv_safe", "sdiv_up_safe", "smod_safe", "squot_safe", "srem_safe", "udiv_safe", "udiv_up_safe", "umod_safe",
		"fadd", "fsub", "fmul", "fdiv", "fmod", "fpow", "fmin", "fmax",
		"shl", "lshr", "ashr", "and", "or", "xor", "logand", "logor",
		"eq", "slt", "sle", "ult", "ule", "lt", "le", "llt", "lle":
		r.expect("(")
		left := r.atom()
		r.expect(",")
		s.Args = []*kernel.Expr{left, r.atom()}
		r.expect(")")
		r.define(s, name.text)
	default:
		r.refuseOperation(name)
	}
}

// define records the arithmetic that sizes are made of, so that they can be compared.
func (r *reader) define(s *kernel.Stm, operation string) {
	left, right := s.Args[0], s.Args[1]
	if len(s.Pattern) != 1 || !isInteger(left) || !isInteger(right) {
		return
	}
	made := s.Pattern[0]
	switch operation {
	case "add64", "add_nw64":
		made.Def = &kernel.Expr{Op: kernel.Add, Args: s.Args}
	case "sub64", "sub_nw64":
		made.Def = &kernel.Expr{Op: kernel.Subtract, Args: s.Args}
	case "mul64", "mul_nw64":
		made.Def = &kernel.Expr{Op: kernel.Multiply, Args: s.Args}
	case "smax64":
		// Futhark clamps a size at zero in case the array turns out to be invalid.
		if left.Op == kernel.Number && left.Int == 0 {
			made.Def = right
		}
	case "umax64":
		r.maxima[s] = true
	}
}

// isInteger reports whether an atom is an i64.
func isInteger(atom *kernel.Expr) bool {
	return atom.Op == kernel.Number || atom.Var != nil && atom.Var.Kind == kernel.Scalar && atom.Var.Type == kernel.I64
}
