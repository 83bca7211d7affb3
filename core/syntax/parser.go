package syntax

import (
	"fmt"

	"github.com/orcx/orcx/core/source"
)

// parser descends through one file. It refuses by panicking with a *source.Error,
// which Reader catches. It backs up only over types, so its time is linear.
type parser struct {
	*Reader
	lexer
	cursor
	// section collects the parameters of the innermost section, if there is one.
	section *[]Pattern
}

// cursor is a position that the parser can return to.
type cursor struct {
	tok     token
	lastEnd int32
}

func (r *Reader) parser(part source.Span) *parser {
	p := &parser{Reader: r, lexer: lexer{part.File, part.File.Text[:part.End]}}
	p.resumeAt(part.Start)
	return p
}

func (p *parser) resumeAt(offset int32) {
	if p.tokens++; p.tokens > MaxTokens {
		panic(p.errorAt(offset, "the program passes the length limit of %d tokens", MaxTokens))
	}
	p.cursor = cursor{p.scan(offset), offset}
}

func (p *parser) advance() token {
	taken := p.tok
	p.resumeAt(taken.end)
	return taken
}

func (p *parser) peek() token { return p.scan(p.tok.end) }

func (p *parser) accept(k kind) bool {
	if p.tok.kind != k {
		return false
	}
	p.advance()
	return true
}

// attempt runs a recognizer, and backs up if it fails.
func (p *parser) attempt(recognize func() bool) bool {
	start := p.cursor
	if recognize() {
		return true
	}
	p.cursor = start
	return false
}

func (p *parser) expect(k kind) token {
	if p.tok.kind != k {
		panic(p.unexpected(quoted(k)))
	}
	return p.advance()
}

// closeWith expects the token that matches an opening one.
func (p *parser) closeWith(closer kind, opener token) {
	if !p.accept(closer) {
		line := p.spanOf(opener).Line()
		panic(p.unexpected(fmt.Sprintf("`%s` to go with the `%s` on line %d", closer, opener.kind, line)))
	}
}

func (p *parser) expectEnd() {
	switch {
	case p.tok.kind.startsDeclaration():
		panic(p.errorAt(p.tok.start, "a declaration cannot follow an expression: move it up, or join the two with `>> ( … )`"))
	case p.tok.kind != endOfFile:
		panic(p.unexpected("an operator, a combinator or the end of the file"))
	}
}

// commaList reads the items after an opening bracket, and its closing one.
func commaList[T any](p *parser, closer kind, item func() T) []T {
	opener := p.advance()
	var items []T
	for more := p.tok.kind != closer; more; more = p.accept(",") {
		items = append(items, item())
	}
	p.closeWith(closer, opener)
	return items
}

// recordFields reads `{. a = x, b = y .}`.
func recordFields[T Node](p *parser, item func() T) []Labelled[T] {
	return commaList(p, ".}", func() Labelled[T] {
		label := p.expect(identifier).value
		p.expect("=")
		return Labelled[T]{label, item()}
	})
}

func (p *parser) name() *Name {
	tok := p.expect(identifier)
	return p.newName(tok.value, p.spanOf(tok))
}

func (p *parser) newName(text string, at source.Span) *Name {
	p.names++
	return &Name{expr{place{at}}, text, p.names - 1}
}

func (p *parser) descend() {
	if p.depth++; p.depth > MaxNesting {
		panic(TooDeep(p.spanOf(p.tok)))
	}
}

func (p *parser) ascend() { p.depth-- }

// TooDeep is the error for code that passes MaxNesting.
func TooDeep(at source.Span) *source.Error {
	return source.Errorf(at, "this passes the nesting limit of %d levels", MaxNesting)
}

func (p *parser) spanOf(tok token) source.Span {
	return source.Span{File: p.file, Start: tok.start, End: tok.end}
}

// from is the text between an offset and the last token taken.
func (p *parser) from(start int32) place {
	return place{source.Span{File: p.file, Start: start, End: p.lastEnd}}
}

func (p *parser) unexpected(wanted string) *source.Error {
	const longestShown = 40
	at := p.spanOf(p.tok)
	found := quoted(p.tok.kind)
	switch {
	case p.tok.kind == endOfFile:
		// Comments may follow the last token; the fault is where the code stops.
		at.Start, at.End = p.lastEnd, p.lastEnd
	case len(at.Text()) <= longestShown:
		found = "`" + at.Text() + "`"
	}
	return source.Errorf(at, "expected %s, but found %s%s", wanted, found, p.advice())
}

// advice recognizes habits from other languages, and from older versions of Orc.
func (p *parser) advice() string {
	next := p.text[p.tok.end:min(int(p.tok.end)+1, len(p.text))]
	switch {
	case p.tok.kind == "<":
		return ": less than is `<:`, and `f <x< g` is now `val x = g # f`"
	case p.tok.kind == "=" && p.tok.start > 0 && p.text[p.tok.start-1] == '=':
		return ": equality is a single `=`"
	case p.tok.kind == "_" && p.peek().kind == identifier && next != " ":
		return ": a name cannot start with `_`"
	}
	return ""
}

func quoted(k kind) string {
	switch k {
	case endOfFile, identifier, number, text:
		return string(k)
	}
	return "`" + string(k) + "`"
}
