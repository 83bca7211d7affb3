package syntax

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/orcx/orcx/core/source"
)

// The limits on a program's text, with its includes.
const (
	// MaxNesting bounds how deeply expressions, patterns and types nest.
	MaxNesting = 60_000
	// MaxTokens bounds the length of a program.
	MaxTokens = 5_000_000
	// MaxIncludes bounds how many times files are included.
	MaxIncludes = 1000
)

// Reader reads one program. The zero Reader is ready to use.
type Reader struct {
	// Includes lists the files read so far for `include`, once for each time.
	Includes []*source.File

	including                           []os.FileInfo
	names, tokens, depth, includedBytes int
}

// Program reads a whole file as one expression. Every error is a *source.Error.
func (r *Reader) Program(file *source.File) (program Expr, err error) {
	defer source.Catch(&err)
	p := r.parser(whole(file))
	program = p.expr()
	p.expectEnd()
	return program, nil
}

// Declarations reads a part of a file that holds only declarations.
func (r *Reader) Declarations(part source.Span) (decls []Decl, err error) {
	defer source.Catch(&err)
	return r.declarations(part), nil
}

func (r *Reader) declarations(part source.Span) []Decl {
	p := r.parser(part)
	decls := p.decls()
	if p.tok.kind != endOfFile {
		panic(p.unexpected("a declaration, as an included file holds nothing else"))
	}
	return decls
}

func whole(file *source.File) source.Span {
	return source.Span{File: file, End: int32(len(file.Text))}
}

// include reads the declarations of the file that an include at some place names.
func (r *Reader) include(name string, at source.Span) []Decl {
	path, info := locate(name, at)
	if slices.ContainsFunc(r.including, func(open os.FileInfo) bool { return os.SameFile(open, info) }) {
		panic(source.Errorf(at, "%q includes itself, so it would pass any include limit", name))
	}
	if len(r.Includes) == MaxIncludes {
		panic(source.Errorf(at, "this passes the include limit of %d files", MaxIncludes))
	}
	if r.includedBytes += int(info.Size()); r.includedBytes > source.MaxFileSize {
		panic(source.Errorf(at, "the included files together pass the file size limit of %d MiB", source.MaxFileSize>>20))
	}
	file, err := source.Read(path)
	if errors.Is(err, source.ErrEmpty) {
		file = &source.File{Name: path}
	} else if err != nil {
		panic(err)
	}
	r.Includes = append(r.Includes, file)
	r.including = append(r.including, info)
	decls := r.declarations(whole(file))
	r.including = r.including[:len(r.including)-1]
	return decls
}

func locate(name string, at source.Span) (string, os.FileInfo) {
	if strings.Contains(name, "://") {
		panic(source.Errorf(at, "cannot include a URL: save %q beside this file and include it by name", name))
	}
	path := filepath.FromSlash(name)
	if !filepath.IsAbs(path) {
		path = filepath.Join(filepath.Dir(at.File.Name), path)
	}
	info, err := os.Stat(path)
	if err != nil {
		panic(source.Errorf(at, "cannot include %q: %v", path, errors.Unwrap(err)))
	}
	if !info.Mode().IsRegular() {
		panic(source.Errorf(at, "cannot include %q: it is not an ordinary file", path))
	}
	return path, info
}
