package ir

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/orcx/orcx/core/source"
	"github.com/orcx/orcx/core/value"
)

type tokenKind uint8

const (
	endToken tokenKind = iota
	wordToken
	quotedToken // a name between backquotes
	stringToken
	numberToken
	operatorToken // an operator in parentheses, which names its site
	markToken     // punctuation, or a bare operator
)

type token struct {
	kind tokenKind
	// text has no quotes, escapes or, for an operatorToken, parentheses.
	text string
	span source.Span
}

// is reports whether the token is that keyword or mark.
func (t token) is(text string) bool {
	return t.text == text && (t.kind == wordToken || t.kind == markToken)
}

// maxQuoted is the most characters of a token that a message repeats.
const maxQuoted = 30

func (t token) String() string {
	if t.kind == endToken {
		return "the end of the file"
	}
	text := []rune(t.span.Text())
	if len(text) > maxQuoted {
		text = append(text[:maxQuoted], '…')
	}
	return "`" + source.Escape(string(text)) + "`"
}

// refuse leaves the reader, however deep it is, for the source.Catch in Read.
func refuse(at source.Span, format string, args ...any) {
	panic(source.Errorf(at, format, args...))
}

// scanner gives tokens on demand, since the kernel parser reads parts of the same file.
type scanner struct {
	file *source.File
	at   int
}

func (s *scanner) rest() string { return s.file.Text[s.at:] }

func (s *scanner) from(start int) source.Span {
	return source.Span{File: s.file, Start: int32(start), End: int32(s.at)}
}

func (s *scanner) skip(accept func(rune) bool) { s.at = skipWhile(s.file.Text, s.at, accept) }

func (s *scanner) scan() token {
	for s.skip(unicode.IsSpace); strings.HasPrefix(s.rest(), "--"); s.skip(unicode.IsSpace) {
		s.skip(func(r rune) bool { return !source.IsLineEnd(r) })
	}
	start := s.at
	kind, text := s.next()
	return token{kind, text, s.from(start)}
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

func (s *scanner) next() (tokenKind, string) {
	start := s.at
	first, size := utf8.DecodeRuneInString(s.rest())
	switch {
	case size == 0:
		return endToken, ""
	case first == '"':
		return stringToken, s.string()
	case first == '`':
		return quotedToken, s.quotedName()
	case startsWord(first):
		s.at += size
		s.skip(continuesWord)
		return wordToken, s.from(start).Text()
	case isDigit(first):
		s.number()
		return numberToken, s.from(start).Text()
	}
	if name, ok := parenthesizedOperator(s.rest()); ok {
		s.at += len(name) + len("()")
		return operatorToken, name
	}
	if two := s.rest()[:min(2, len(s.rest()))]; isInfix(two) || two == "{|" || two == "|}" {
		size = len(two)
	}
	s.at += size
	return markToken, s.from(start).Text()
}

func parenthesizedOperator(text string) (string, bool) {
	if text[0] != '(' {
		return "", false
	}
	name, _, closed := strings.Cut(text[1:min(len(text), len("(**)"))], ")")
	return name, closed && (isInfix(name) || name == "0-" || name == "~")
}

func (s *scanner) number() {
	digitsAfter := func(prefixes ...string) {
		for _, prefix := range prefixes {
			if rest, ok := strings.CutPrefix(s.rest(), prefix); ok && rest != "" && isDigit(rune(rest[0])) {
				s.at += len(prefix)
				s.skip(isDigit)
				return
			}
		}
	}
	digitsAfter("")
	digitsAfter(".")
	digitsAfter("e", "E", "e+", "E+", "e-", "E-")
}

func (s *scanner) string() string {
	text, length, err := value.ScanString(s.rest())
	if s.at += length; err != nil {
		refuse(s.from(s.at), "%v", err)
	}
	return string(text)
}

func (s *scanner) quotedName() string {
	start := s.at
	s.at++
	s.skip(func(r rune) bool { return r != '`' && unicode.IsPrint(r) })
	name := s.file.Text[start+1 : s.at]
	if name == "" || !strings.HasPrefix(s.rest(), "`") {
		refuse(s.from(start), "a name in backquotes has one or more printable characters, and then its closing backquote")
	}
	s.at++
	return name
}
