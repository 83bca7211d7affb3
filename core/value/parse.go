package value

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// maxNesting bounds the depth of the brackets that Parse accepts.
const maxNesting = 10_000

// Parse reads a literal, or a tuple, list or record of literals.
func Parse(text string) (Value, error) {
	p := parser{rest: text}
	v, err := p.value()
	if p.skipSpace(); err == nil && p.rest != "" {
		return nil, p.expected("the end")
	}
	return v, err
}

type parser struct {
	rest  string
	depth int
}

func (p *parser) skipSpace() { p.rest = strings.TrimLeftFunc(p.rest, unicode.IsSpace) }

func (p *parser) accept(token string) (found bool) {
	p.skipSpace()
	p.rest, found = strings.CutPrefix(p.rest, token)
	return found
}

func (p *parser) expected(what string) error {
	return fmt.Errorf("expected %s at %.20q", what, p.rest)
}

func (p *parser) value() (Value, error) {
	switch {
	case p.accept("["):
		items, err := separated(p, "]", p.value)
		return NewList(items...), err
	case p.accept("{."):
		fields, err := separated(p, ".}", p.field)
		return NewRecord(fields...), err
	case p.accept("("):
		return p.tuple()
	case strings.HasPrefix(p.rest, `"`):
		s, length, err := ScanString(p.rest)
		p.rest = p.rest[length:]
		return s, err
	}
	for _, keyword := range []Value{Bool(true), Bool(false), Signal{}, Null{}} {
		if p.accept(Format(keyword)) {
			return keyword, nil
		}
	}
	digits := p.rest[:numberLength(p.rest)]
	if digits == "" {
		return nil, p.expected("a value")
	}
	p.rest = p.rest[len(digits):]
	return ParseNumber(digits)
}

func (p *parser) tuple() (Value, error) {
	items, err := separated(p, ")", p.value)
	switch {
	case err != nil:
		return nil, err
	case len(items) == 0:
		return nil, p.expected("a value in the parentheses")
	case len(items) == 1:
		return items[0], nil
	}
	return &Tuple{Items: items}, nil
}

func (p *parser) field() (Field, error) {
	p.skipSpace()
	if first, _ := utf8.DecodeRuneInString(p.rest); !unicode.IsLetter(first) {
		return Field{}, p.expected("a field's name")
	}
	rest := strings.TrimLeftFunc(p.rest, func(r rune) bool {
		return r == '_' || r == '\'' || unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark)
	})
	name := strings.TrimSuffix(p.rest, rest)
	if p.rest = rest; !p.accept("=") {
		return Field{}, p.expected("=")
	}
	v, err := p.value()
	return Field{Name: name, Value: v}, err
}

// separated reads items with commas between them, and the closing bracket.
func separated[T any](p *parser, closing string, item func() (T, error)) ([]T, error) {
	if p.depth++; p.depth > maxNesting {
		return nil, fmt.Errorf("brackets nest deeper than the limit of %d", maxNesting)
	}
	var items []T
	for !p.accept(closing) {
		if len(items) > 0 && !p.accept(",") {
			return nil, p.expected("a comma or " + closing)
		}
		next, err := item()
		if err != nil {
			return nil, err
		}
		items = append(items, next)
	}
	p.depth--
	return items, nil
}
