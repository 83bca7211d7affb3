package lower

import (
	"embed"
	"io/fs"
	"strings"
	"sync"

	"github.com/orcx/orcx/core/sites"
	"github.com/orcx/orcx/core/source"
	"github.com/orcx/orcx/core/syntax"
)

//go:embed prelude/*.orc
var preludeFiles embed.FS

// preludeIndex finds the text of each prelude def without parsing any. A def
// starts in column 1, its clauses are adjacent, and it runs up to the next def.
var preludeIndex = sync.OnceValue(func() map[string]source.Span {
	index := map[string]source.Span{}
	// The files are compiled in, so reading them cannot fail.
	paths, _ := fs.Glob(preludeFiles, "prelude/*.orc")
	for _, path := range paths {
		text, _ := preludeFiles.ReadFile(path)
		indexDefs(&source.File{Name: path, Text: string(text), Prelude: true}, index)
	}
	return index
})

func indexDefs(file *source.File, index map[string]source.Span) {
	var current string
	var start, end int32
	for line := range strings.Lines(file.Text) {
		for _, keyword := range [...]string{"def ", "import site "} {
			if header, ok := strings.CutPrefix(line, keyword); ok && defName(header) != current {
				current, start = defName(header), end
			}
		}
		end += int32(len(line))
		if current != "" {
			index[current] = source.Span{File: file, Start: start, End: end}
		}
	}
}

// defName is the name at the start of `f(x) = …` or of `(?)(r) = …`.
func defName(header string) string {
	header = strings.TrimPrefix(header, "(")
	return header[:strings.IndexAny(header, "() ")]
}

// reachPrelude adds the prelude def with a name to the program.
func (r *resolver) reachPrelude(name *syntax.Name) *binding {
	text, found := preludeIndex()[name.Text]
	if !found {
		panic(r.unbound(name))
	}
	decls, err := r.reader.Declarations(text)
	if err != nil {
		panic(err)
	}
	if imported, ok := decls[0].(*syntax.Import); ok {
		return &binding{name: name.Text, operand: constant(sites.Import{Name: name.Text, Path: imported.Path})}
	}
	functions, _ := gatherClauses(decls)
	via := new(name.Span())
	if user := r.prelude.current; user != nil {
		via = user.via
	}
	b := &binding{name: name.Text, at: functions[0][0].Name.Span()}
	r.prelude.add(&unit{name: b, clauses: functions[0], via: via})
	return b
}
