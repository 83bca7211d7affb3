package kernel

import (
	"strconv"
	"strings"

	"github.com/orcx/orcx/core/source"
)

// Operator says what an Expr computes.
type Operator uint8

// The operators. A dump needs only Number, Literal, Name, Add, Subtract and Multiply.
const (
	Number  Operator = iota // Int
	Literal                 // Text: a decimal, true or false
	Name                    // Var
	Index                   // Var[Args[0]]
	Sum                     // sum(Var)
	Length                  // length(Var)
	Negate
	Not
	Power
	Multiply
	Divide
	Remainder
	Add
	Subtract
	Equal
	Unequal
	Less
	Greater
	AtMost
	AtLeast
	And
	Or
)

func (o Operator) String() string {
	return [...]string{
		Sum: "sum", Length: "length", Negate: "-", Not: "~", Power: "**", Multiply: "*", Divide: "/", Remainder: "%",
		Add: "+", Subtract: "-", Equal: "=", Unequal: "/=", Less: "<:", Greater: ":>", AtMost: "<=", AtLeast: ">=",
		And: "&&", Or: "||",
	}[o]
}

// The levels of precedence, which are Orc's, from the loosest.
const (
	logicLevel = iota
	comparisonLevel
	sumLevel
	productLevel
	powerLevel
	prefixLevel
	atomLevel
)

func (o Operator) level() int {
	switch {
	case o >= And:
		return logicLevel
	case o >= Equal:
		return comparisonLevel
	case o >= Add:
		return sumLevel
	case o >= Multiply:
		return productLevel
	case o == Power:
		return powerLevel
	case o >= Negate:
		return prefixLevel
	}
	return atomLevel
}

// Expr is a scalar expression, or a variable that is passed on.
type Expr struct {
	Op   Operator
	Int  int64
	Text string
	Var  *Var
	Args []*Expr
	Span source.Span
}

// Reads calls visit for each variable whose contents the expression needs. To
// take an array's length is not to read its block.
func (e *Expr) Reads(visit func(*Var)) {
	if e.Var != nil && e.Op != Length {
		visit(e.Var)
	}
	for _, arg := range e.Args {
		arg.Reads(visit)
	}
}

// Reads calls visit for each variable that the statement reads, outside its bodies.
func (s *Stm) Reads(visit func(*Var)) {
	for _, v := range s.Uses {
		visit(v)
	}
	for _, arg := range s.Args {
		arg.Reads(visit)
	}
	if s.Count != nil {
		s.Count.Reads(visit)
	}
}

// Risk is a part of the expression that can fail on operands of the right
// kinds, or nil.
func (e *Expr) Risk() *Expr {
	switch e.Op {
	case Index:
		return e
	case Divide, Remainder, Power:
		if right := e.Args[1]; right.Op != Number || right.Int <= 0 {
			return e
		}
	}
	for _, arg := range e.Args {
		if risk := arg.Risk(); risk != nil {
			return risk
		}
	}
	return nil
}

// String is the expression in Orc's notation, with no needless parentheses.
func (e *Expr) String() string {
	var text strings.Builder
	e.write(&text, logicLevel)
	return text.String()
}

func (e *Expr) write(text *strings.Builder, context int) {
	level := e.Op.level()
	if level < context {
		text.WriteByte('(')
		defer text.WriteByte(')')
	}
	switch e.Op {
	case Number:
		text.WriteString(strconv.FormatInt(e.Int, 10))
	case Literal:
		text.WriteString(e.Text)
	case Name:
		text.WriteString(e.Var.Name)
	case Index:
		text.WriteString(e.Var.Name + "[")
		e.Args[0].write(text, logicLevel)
		text.WriteByte(']')
	case Sum, Length:
		text.WriteString(e.Op.String() + "(" + e.Var.Name + ")")
	case Negate, Not:
		text.WriteString(e.Op.String())
		e.Args[0].write(text, atomLevel)
	default:
		left, right := operandLevels(level)
		e.Args[0].write(text, left)
		text.WriteString(" " + e.Op.String() + " ")
		e.Args[1].write(text, right)
	}
}

// operandLevels gives the loosest operators that may stand bare on each side of one at a level.
func operandLevels(level int) (left, right int) {
	switch level {
	case powerLevel:
		return level + 1, level
	case comparisonLevel:
		return level + 1, level + 1
	}
	return level, level + 1
}
