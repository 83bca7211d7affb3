package value

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
)

// MaxText is the most bytes in a string or a printed value. Printing stops soon
// after it, since a value that shares its parts can be small and print for ever.
const MaxText = 1 << 24

// Format is the printed form of a value, as a program publishes it. A value
// that has only an identity prints as its String method says, or else as its
// kind, which no rewrite changes.
func Format(v Value) string {
	var p printer
	p.value(v)
	return p.String()
}

// Show is what Print writes: a string bare, anything else as Format has it.
func Show(v Value) string {
	if s, ok := v.(String); ok {
		return string(s)
	}
	return Format(v)
}

// Literal is source text for a constant. Unlike Format it reads back as an
// Identical value, and has no character that a terminal would act on.
func Literal(v Value) string {
	p := printer{asSource: true}
	p.value(v)
	return p.String()
}

// IsLiteral reports whether v is an integer, decimal, string, boolean, signal
// or null, or a tuple or list of such.
func IsLiteral(v Value) bool {
	if !v.Kind().Within(KindTuple | KindList) {
		return v.Kind().Within(KindInt | KindDecimal | KindString | KindBool | KindSignal | KindNull)
	}
	for part := range Parts(v) {
		if !IsLiteral(part) {
			return false
		}
	}
	return true
}

type printer struct {
	strings.Builder
	asSource bool
}

func (p *printer) value(v Value) {
	if p.Len() > MaxText {
		return
	}
	switch v := v.(type) {
	case String:
		p.quoted(string(v))
	case *Decimal:
		p.WriteString(formatDecimal(&v.dec))
		if p.asSource && v.dec.Exponent == 0 {
			p.WriteString("E0")
		}
	case *Tuple:
		p.parts("(", v, ")")
	case *List:
		p.parts("[", v, "]")
	case *Some:
		p.parts("Some(", v, ")")
	case *Data:
		p.parts(v.Constructor.Name+"(", v, ")")
	case *Record:
		p.record(v)
	default:
		p.WriteString(formatScalar(v))
	}
}

func formatScalar(v Value) string {
	switch v := v.(type) {
	case Int:
		return strconv.FormatInt(int64(v), 10)
	case *Big:
		return v.int.String()
	case Double:
		return formatDouble(float64(v))
	case Bool, Signal, Null:
		return v.Kind().String()
	case None:
		return "None()"
	case *Constructor:
		return v.Name
	case fmt.Stringer:
		return v.String()
	}
	return "<" + v.Kind().String() + ">"
}

func (p *printer) parts(opening string, whole Value, closing string) {
	p.WriteString(opening)
	separator := ""
	for part := range Parts(whole) {
		p.WriteString(separator)
		p.value(part)
		separator = ", "
	}
	p.WriteString(closing)
}

func (p *printer) record(r *Record) {
	p.WriteString("{. ")
	for i, field := range r.Fields {
		if i > 0 {
			p.WriteString(", ")
		}
		p.WriteString(field.Name + " = ")
		p.value(field.Value)
	}
	p.WriteString(" .}")
}

// A character of escapedCharacters is written as a backslash and its escapeLetters.
const (
	escapedCharacters = "\\\"\n\r\t\f"
	escapeLetters     = `\"nrtf`
)

func (p *printer) quoted(s string) {
	p.WriteByte('"')
	for _, r := range s {
		switch at := strings.IndexRune(escapedCharacters, r); {
		case at >= 0:
			p.WriteByte('\\')
			p.WriteByte(escapeLetters[at])
		case p.asSource && !unicode.IsPrint(r):
			p.WriteString(`\u{` + strconv.FormatInt(int64(r), 16) + "}")
		default:
			p.WriteRune(r)
		}
	}
	p.WriteByte('"')
}
