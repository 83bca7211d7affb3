package kernel

import (
	"cmp"
	"math"
	"strconv"
)

func (t *thread) evalAll(exprs []*Expr) []datum {
	values := make([]datum, len(exprs))
	for i, e := range exprs {
		values[i] = t.eval(e)
	}
	return values
}

// eval gives the integer 0 after an error.
func (t *thread) eval(e *Expr) datum {
	if !t.spend(1) {
		return datum{}
	}
	switch e.Op {
	case Number:
		return integer(e.Int)
	case Literal:
		return literal(e.Text)
	case Name:
		return *t.slot(e.Var)
	case Length:
		return integer(int64(t.array(e).length))
	case Index:
		a := t.array(e)
		return t.element(a, t.index(a, e.Var, e.Args[0]))
	case Sum:
		return t.sum(e)
	case Negate:
		return t.arithmetic(e, Multiply, integer(-1), t.number(e.Args[0]))
	case Not:
		return boolean(!t.test(e.Args[0]))
	case And, Or:
		// Both sides run, as they do in Orc.
		left, right := t.test(e.Args[0]), t.test(e.Args[1])
		return boolean(left && right || e.Op == Or && left != right)
	}
	if e.Op.level() == comparisonLevel {
		return boolean(t.compare(e))
	}
	return t.arithmetic(e, e.Op, t.number(e.Args[0]), t.number(e.Args[1]))
}

func literal(text string) datum {
	if text == "true" || text == "false" {
		return boolean(text == "true")
	}
	// The scanner has checked the form, and a number out of range is infinite.
	x, _ := strconv.ParseFloat(text, 64)
	return float(x)
}

func (t *thread) mistype(e *Expr, found datum, needed string) {
	if t.err == nil {
		t.fail(e.Span, "`%s` is %s, and the kernel needs %s here", e, found.tag, needed)
		t.mistyped = true
	}
}

func (t *thread) evalAs(e *Expr, needed tag) datum {
	d := t.eval(e)
	if d.tag != needed {
		t.mistype(e, d, needed.String())
	}
	return d
}

func (t *thread) integer(e *Expr) int64 { return t.evalAs(e, integerTag).bits }

func (t *thread) test(e *Expr) bool { return t.evalAs(e, boolTag).bits != 0 }

func (t *thread) number(e *Expr) datum {
	d := t.eval(e)
	if !d.isNumber() {
		t.mistype(e, d, "a number")
	}
	return d
}

// count evaluates a number of threads or elements.
func (t *thread) count(e *Expr) int {
	n := t.integer(e)
	if n < 0 {
		t.fail(e.Span, "a number of threads or elements cannot be negative, and this is %d", n)
	}
	return int(min(max(n, 0), math.MaxInt))
}

// array is the array that an expression names, or an empty one after an error.
func (t *thread) array(e *Expr) *array {
	d := *t.slot(e.Var)
	if d.tag != arrayTag {
		t.mistype(&Expr{Op: Name, Var: e.Var, Span: e.Span}, d, arrayTag.String())
		return &array{}
	}
	return d.array
}

func (t *thread) index(a *array, name *Var, e *Expr) int {
	index := t.integer(e)
	if index < 0 || index >= int64(a.length) {
		t.fail(e.Span, "index %d is out of bounds: `%s` has %s", index, name.Name, counted(a.length, "element"))
	}
	return int(index)
}

func (t *thread) element(a *array, index int) datum {
	switch {
	case t.err != nil:
		return datum{}
	case a.block == nil:
		return t.fromOrc(a.items[a.offset+index])
	}
	return a.load(index)
}

func (t *thread) sum(e *Expr) datum {
	a, total := t.array(e), integer(0)
	for i := 0; i < a.length && t.spend(1); i++ {
		item := t.element(a, i)
		if !item.isNumber() {
			t.mistype(&Expr{Op: Index, Var: e.Var, Args: []*Expr{{Int: int64(i)}}, Span: e.Span}, item, "a number")
		}
		total = t.arithmetic(e, Add, total, item)
	}
	return total
}

func (t *thread) compare(e *Expr) bool {
	left := t.eval(e.Args[0])
	if left.tag == boolTag {
		return ordered(e.Op, left.bits, t.evalAs(e.Args[1], boolTag).bits)
	}
	if !left.isNumber() {
		t.mistype(e.Args[0], left, "a number or a boolean")
	}
	right := t.number(e.Args[1])
	if left.tag == integerTag && right.tag == integerTag {
		return ordered(e.Op, left.bits, right.bits)
	}
	return ordered(e.Op, left.float(), right.float())
}

func ordered[T cmp.Ordered](op Operator, a, b T) bool {
	switch op {
	case Equal:
		return a == b
	case Unequal:
		return a != b
	case Less:
		return a < b
	case Greater:
		return a > b
	case AtMost:
		return a <= b
	}
	return a >= b
}

// arithmetic wraps integers at 64 bits, and uses doubles once either side is one.
func (t *thread) arithmetic(e *Expr, op Operator, left, right datum) datum {
	if left.tag != integerTag || right.tag != integerTag {
		return float(floatArithmetic(op, left.float(), right.float()))
	}
	a, b := left.bits, right.bits
	switch {
	case op == Add:
		return integer(a + b)
	case op == Subtract:
		return integer(a - b)
	case op == Multiply:
		return integer(a * b)
	case op == Power && b >= 0:
		return integer(power(a, b))
	case op == Power:
		t.fail(e.Span, "an integer has no negative power")
	case b == 0:
		t.fail(e.Span, "division by zero")
	case op == Divide:
		return integer(a / b)
	default:
		return integer(a % b)
	}
	return datum{}
}

func floatArithmetic(op Operator, a, b float64) float64 {
	switch op {
	case Add:
		return a + b
	case Subtract:
		return a - b
	case Multiply:
		return a * b
	case Divide:
		return a / b
	case Remainder:
		return math.Mod(a, b)
	}
	return math.Pow(a, b)
}

func power(base, exponent int64) int64 {
	result := int64(1)
	for ; exponent > 0; base, exponent = base*base, exponent/2 {
		if exponent%2 == 1 {
			result *= base
		}
	}
	return result
}
