// Package highlight colours Orc, IR and Futhark dumps with chroma, a line at a
// time, so that a frame pays only for the rows that it shows.
package highlight

import (
	"strings"

	"github.com/alecthomas/chroma/v2"

	"github.com/orcx/orcx/tui/canvas"
	"github.com/orcx/orcx/tui/theme"
)

// Language chooses a lexer.
type Language uint8

// The languages. Orc and IR include their kernels.
const (
	IR Language = iota
	Orc
	Dump

	languageCount int = iota
)

const (
	// maxLexed is how many bytes of a line are coloured; the rest is plain.
	maxLexed = 600
	// maxRemembered is how many lines a Highlighter keeps.
	maxRemembered = 4096
)

// Highlighter remembers the lines that it has coloured. The zero value is ready
// for use by one goroutine.
type Highlighter struct {
	lexers [languageCount]chroma.Lexer
	lines  map[lineKey]canvas.Line
}

type lineKey struct {
	language Language
	text     string
}

// Line colours one line. The spans' texts add up to the line.
func (h *Highlighter) Line(language Language, text string) canvas.Line {
	key := lineKey{language, text}
	if line, known := h.lines[key]; known {
		return line
	}
	if h.lines == nil || len(h.lines) >= maxRemembered {
		h.lines = map[lineKey]canvas.Line{}
	}
	if h.lexers[language] == nil {
		h.lexers[language] = newLexer(language)
	}
	h.lines[key] = lex(h.lexers[language], text)
	return h.lines[key]
}

func lex(lexer chroma.Lexer, text string) canvas.Line {
	tokens, err := lexer.Tokenise(&chroma.TokeniseOptions{State: "root"}, text[:min(len(text), maxLexed)])
	if err != nil {
		return canvas.Line{canvas.Plain(text)}
	}
	var line canvas.Line
	// Chroma replaces bytes that are not UTF-8, such as a character cut in two.
	for token := tokens(); token != chroma.EOF && strings.HasPrefix(text, token.Value); token = tokens() {
		line = append(line, canvas.Text(inkOf(token.Type), token.Value))
		text = text[len(token.Value):]
	}
	return line.With(canvas.Plain(text))
}

func inkOf(token chroma.TokenType) theme.Ink {
	switch token {
	case chroma.Keyword:
		return theme.Keyword
	case chroma.KeywordReserved:
		return theme.Future
	case chroma.NameFunction:
		return theme.Callee
	case chroma.LiteralNumber, chroma.KeywordConstant:
		return theme.Literal
	case chroma.LiteralString:
		return theme.Quoted
	case chroma.Operator, chroma.KeywordType:
		return theme.Combinator
	case chroma.Comment:
		return theme.Comment
	case chroma.Punctuation:
		return theme.Muted
	}
	return theme.Plain
}
