// Package source holds the text that orcx reads, places in it, and the errors
// that point at those places.
package source

import (
	"path/filepath"
	"sort"
	"strings"
	"sync"
	"unicode/utf8"
)

// File is one decoded input. It is immutable and safe to share.
type File struct {
	Name string
	Text string
	// Prelude marks orcx's own library code, which is never blamed on the user.
	Prelude bool

	indexOnce  sync.Once
	lineStarts []int32
}

// Span is a range of bytes in a file. The zero Span is nowhere.
type Span struct {
	File       *File
	Start, End int32
}

// Position is a place as people count it: from 1, in characters.
type Position struct {
	File      string
	Line, Col int
}

// IsLineEnd reports whether r ends a line in Orc.
func IsLineEnd(r rune) bool {
	switch r {
	case '\n', '\r', '\f', '\u0085', '\u2028', '\u2029':
		return true
	}
	return false
}

func (f *File) lines() []int32 {
	f.indexOnce.Do(func() {
		f.lineStarts = []int32{0}
		for at, r := range f.Text {
			next := at + utf8.RuneLen(r)
			if IsLineEnd(r) && (r != '\r' || next == len(f.Text) || f.Text[next] != '\n') {
				f.lineStarts = append(f.lineStarts, int32(next))
			}
		}
	})
	return f.lineStarts
}

// LineCount is the number of lines, counting an empty last one.
func (f *File) LineCount() int { return len(f.lines()) }

// Line is the span of a line, counted from 1, without its line end.
func (f *File) Line(number int) Span {
	starts := f.lines()
	span := Span{f, starts[number-1], int32(len(f.Text))}
	if number < len(starts) {
		span.End = starts[number]
	}
	for span.End > span.Start {
		r, size := utf8.DecodeLastRuneInString(span.Text())
		if !IsLineEnd(r) {
			break
		}
		span.End -= int32(size)
	}
	return span
}

// Text is the source text that the span covers.
func (s Span) Text() string {
	if s.File == nil {
		return ""
	}
	return s.File.Text[s.Start:s.End]
}

// Line is the line on which the span starts, or 0 if it is nowhere.
func (s Span) Line() int {
	if s.File == nil {
		return 0
	}
	starts := s.File.lines()
	return sort.Search(len(starts), func(i int) bool { return starts[i] > s.Start })
}

// Position is where the span starts.
func (s Span) Position() Position {
	if s.File == nil {
		return Position{}
	}
	line := s.Line()
	before := s.File.Text[s.File.lines()[line-1]:s.Start]
	return Position{s.File.Name, line, utf8.RuneCountInString(before) + 1}
}

// To extends the span to the end of another in the same file.
func (s Span) To(last Span) Span { return Span{s.File, s.Start, last.End} }

// InPrelude reports whether the span is in orcx's own library code.
func (s Span) InPrelude() bool { return s.File != nil && s.File.Prelude }

// Extension is the end of a file's name that says what it holds, in lower case.
func Extension(name string) string { return strings.ToLower(filepath.Ext(name)) }
