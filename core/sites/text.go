package sites

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf16"

	"github.com/orcx/orcx/core/value"
)

func textSites() []*Site {
	const literal = integer | value.KindDecimal | text | boolean | signalKind | value.KindNull
	const readable = literal | value.KindTuple | list | value.KindRecord
	const programDefined = value.KindDef | value.KindSite | value.KindObject | value.KindOpaque
	fallible := Behaviour{Fallible: true}
	return slices.Concat(
		[]*Site{
			define("Write", func(c call) Reply { return publishText(value.Format(c.args[0])) }, takes(anyKind).gives(text)).as(Inspect),
			define("Read", func(c call) Reply { return publishOrFail(value.Parse(c.text(0))) }, takes(text).gives(readable)).may(fallible).as(Inspect),
		},
		methodsOf(anyKind&^programDefined,
			define("toString", func(c call) Reply { return publishText(value.Show(c.self)) }, takes().gives(text)),
		),
		methodsOf(text,
			define("length", func(c call) Reply { return publish(value.Int(len(units(c.self)))) }, takes().gives(integer)),
			define("substring", substring, takes(integer).gives(text), takes(integer, integer).gives(text)).may(fallible).as(Inspect),
			define("trim", trim, takes().gives(text)),
		),
	)
}

// splittingSites do the work of the prelude's functions on strings.
func splittingSites() []*Site {
	return []*Site{
		splitting("Lines", splitLines),
		splitting("Words", func(s string) []string { return strings.FieldsFunc(s, unicode.IsSpace) }),
		splitting("Characters", func(s string) []string { return strings.Split(s, "") }),
	}
}

func publishText(s string) Reply { return publish(value.String(s)) }

// units are the UTF-16 units of a string, which lengths and positions count.
func units(s value.Value) []uint16 { return utf16.Encode([]rune(s.(value.String))) }

func substring(c call) Reply {
	whole := units(c.self)
	start, end := c.args[0], value.Value(value.Int(len(whole)))
	if len(c.args) > 1 {
		end = c.args[1]
	}
	if !within(end, 0, int64(len(whole))) || !within(start, 0, int64(end.(value.Int))) {
		return fail("a string of length %d has no part from %s to %s", len(whole), brief(start), brief(end))
	}
	return publishText(string(utf16.Decode(whole[start.(value.Int):end.(value.Int)])))
}

func trim(c call) Reply {
	return publishText(strings.TrimFunc(value.Show(c.self), func(r rune) bool { return r <= ' ' }))
}

func splitting(name string, split func(string) []string) *Site {
	run := func(c call) Reply {
		var pieces []value.Value
		for _, piece := range split(c.text(0)) {
			pieces = append(pieces, value.String(piece))
		}
		return publish(value.NewList(pieces...))
	}
	return define(name, run, takes(text).gives(list)).as(Inspect)
}

func splitLines(s string) []string {
	s = strings.TrimRight(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(s), "\n")
	if s == "" {
		return nil
	}
	return strings.Split(s, "\n")
}
