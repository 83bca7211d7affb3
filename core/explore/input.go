package explore

import (
	"io"

	"github.com/orcx/orcx/core/futhark"
	"github.com/orcx/orcx/core/ir"
	"github.com/orcx/orcx/core/lower"
	"github.com/orcx/orcx/core/source"
)

// Input is a loaded program. It never changes, so histories share it.
type Input struct {
	File *source.File
	// Includes are the other files that went into it.
	Includes []*source.File
	Program  *ir.Program
}

// StandardInput is the path that stands for Orc on standard input.
const StandardInput = "-"

// Load reads a file, or stdin for StandardInput. Its error is a *source.Error.
func Load(path string, stdin io.Reader) (*Input, error) {
	file, err := Read(path, stdin)
	if err != nil {
		return nil, err
	}
	return FromSource(file)
}

// Read is the first half of Load.
func Read(path string, stdin io.Reader) (*source.File, error) {
	if path == StandardInput {
		return source.ReadFrom(path, stdin)
	}
	return source.Read(path)
}

// FromSource loads IR text, a Futhark dump or Orc, as the file's name says.
func FromSource(file *source.File) (*Input, error) {
	input := &Input{File: file}
	var err error
	switch source.Extension(file.Name) {
	case ir.Extension:
		input.Program, err = ir.Read(file)
	case futhark.Extension:
		input.Program, err = readDump(file)
	default:
		var lowered lower.Result
		lowered, err = lower.Load(file)
		input.Program, input.Includes = lowered.Program, lowered.Includes
	}
	if err != nil {
		return nil, err
	}
	return input, nil
}

// Text is the program in the input's IR: a dump as a dump, and anything else as IR text.
func (s *State) Text() string {
	if s.History.Input.IsDump() {
		return s.Program.Node(s.Program.Main()).Kernel.String()
	}
	return ir.Print(s.Program)
}

// readDump makes a program whose one node is the whole dump.
func readDump(file *source.File) (*ir.Program, error) {
	unit, err := futhark.Read(file)
	if err != nil {
		return nil, err
	}
	p := ir.NewProgram()
	p.SetMain(p.Add(ir.Node{Kind: ir.Kernel, Kernel: unit, Span: source.Span{File: file, End: int32(len(file.Text))}}))
	return p, nil
}

// IsDump reports whether the input is a Futhark dump.
func (in *Input) IsDump() bool { return source.Extension(in.File.Name) == futhark.Extension }

// Files lists the main file and then those that it includes.
func (in *Input) Files() []*source.File { return append([]*source.File{in.File}, in.Includes...) }

// Extension is that of the text that a state of this input gives.
func (in *Input) Extension() string {
	if in.IsDump() {
		return futhark.Extension
	}
	return ir.Extension
}
