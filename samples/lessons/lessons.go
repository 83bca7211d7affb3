// Package lessons reads guided lessons, and has the ones that come with orcx.
//
// A lesson is a plain Orc file. Its first line is a comment with the title. A note
// is a comment that starts with --@ and a cue, and the comments right after it:
//
//	--@ step future-elim
//	-- The body publishes at once, so the future goes.
//	val x = 1 + 2
//
// A note is about the next line of code. It names a rule and never a step, so a
// lesson outlives changes to the optimizer.
package lessons

import (
	"embed"
	"io/fs"
	"strings"

	"github.com/orcx/orcx/core/source"
)

//go:embed *.orc
var files embed.FS

// Entry is a lesson that comes with orcx.
type Entry struct {
	// Name is the file's name, without its number and its .orc.
	Name  string
	Title string
	File  *source.File
}

// All lists the lessons in the order of the course.
func All() []Entry {
	paths, _ := fs.Glob(files, "*.orc") // the pattern is valid
	all := make([]Entry, len(paths))
	for i, path := range paths {
		text, _ := files.ReadFile(path) // it was just listed
		_, name, _ := strings.Cut(path, "-")
		file := &source.File{Name: name, Text: string(text)}
		all[i] = Entry{strings.TrimSuffix(name, ".orc"), titleOf(file), file}
	}
	return all
}

func titleOf(file *source.File) string {
	if title, found := strings.CutPrefix(file.Line(1).Text(), "-- "); found {
		return strings.TrimSpace(title)
	}
	return file.Name
}
