package kernel

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/orcx/orcx/core/source"
)

// Type is the type of a scalar, or of an array's elements.
type Type uint8

// The types. Untyped stands for one that was left out, or that takes no bytes.
const (
	Untyped Type = iota
	I8
	I16
	I32
	I64
	F16
	F32
	F64
	Bool
)

func (t Type) String() string {
	return [...]string{"", "i8", "i16", "i32", "i64", "f16", "f32", "f64", "bool"}[t]
}

// Bytes is the size of one element.
func (t Type) Bytes() int { return [...]int{0, 1, 2, 4, 8, 2, 4, 8, 1}[t] }

// TypeNamed is the type with that name, or Untyped.
func TypeNamed(name string) Type {
	for t := I8; t <= Bool; t++ {
		if t.String() == name {
			return t
		}
	}
	return Untyped
}

// Kind says what a variable holds.
type Kind uint8

// The kinds of variable.
const (
	Scalar Kind = iota // also anything else that is in no block, such as an accumulator
	Array
	Memory
	// Open comes from the Orc program around the kernel: a scalar or a list.
	Open
)

// Var is a variable. It is bound once, and compared by pointer.
type Var struct {
	Name string
	Span source.Span
	Kind Kind
	Type Type
	// Mem is the Memory variable that an array is in, or nil. Build supplies one
	// for a result or parameter of a Branch or Loop that has none, and resolves
	// second names.
	Mem *Var
	// Def, if known, is what a scalar equals or how long an array is. Sizes are
	// compared through it.
	Def *Expr

	// The rest is set by Build.

	// ID numbers the variables of a Code densely, in the order of the text, from 1.
	ID int
	// Block is set on a Memory variable that an Alloc inside a kernel binds.
	Block *Block
	// Sources are the Memory variables that a Memory result or parameter may be.
	Sources []*Var
}

// Op says what a statement does with memory.
type Op uint8

// The operations. Every one reads its Uses, Args and Count.
const (
	Compute Op = iota // binds scalars. In Orc, Args is the value
	Alloc             // Args: the size in bytes. Space says where
	Rename            // a second name for the Memory variable Args[0]
	Make              // writes new arrays. In Orc, [Args[0] for Indexes[0] < Count]
	View              // binds arrays that exist already. In Orc, Args: the array, then any bounds
	Update            // changes arrays in place. In Orc, Args: the array, index and value
	Call              // writes its results, whose memory may be any that it is given
	Branch            // runs one of Bodies, whose Results match Pattern. In Orc, Args is the test
	Loop              // Args are the start values of Bodies[0].Params; they and its Results match Pattern
	Enclose           // runs Bodies, and holds what it uses until they end, as with_acc does
	Launch            // a kernel: Bodies[0] runs for each thread or group, while Pattern is written
)

// Stm is one statement.
type Stm struct {
	Op      Op
	Pattern []*Var
	Args    []*Expr
	// Uses lists what an operation reads, where it is not spelt out in Args.
	Uses []*Var
	// Indexes are the counters that a Make, Loop or Launch binds, and Count their bound.
	Indexes []*Var
	Count   *Expr
	// Bodies of a Launch, after the first, are its operator lambdas.
	Bodies []*Body
	Space  Space
	Level  Level
	// Label is the word that names a Launch, such as SegMap or segred.
	Label string
	Span  source.Span

	// Kernel is set by Build on a Launch.
	Kernel *Kernel
	// firstVar and endVar bound the IDs of the variables bound inside the statement.
	firstVar, endVar int
}

// Outside reports whether v was bound before the statement.
func (s *Stm) Outside(v *Var) bool { return v.ID < s.firstVar }

// Body is a sequence of statements with results.
type Body struct {
	// Name is that of a dump's function.
	Name    string
	Params  []*Var
	Stms    []*Stm
	Results []*Expr
	// End is the place of the results.
	End source.Span
}

// Space is a kind of memory, by its name without the @.
type Space string

// The spaces with a meaning of their own. Any other name acts as Device does.
const (
	Device Space = "device"
	Shared Space = "shared"
	// Registers stands for all of Futhark's scalar spaces. Their blocks stay as they are.
	Registers Space = "scalar"
)

// Level says who runs a kernel's body.
type Level uint8

// The levels.
const (
	Thread Level = iota
	Group
)

func (l Level) String() string { return [...]string{"thread", "group"}[l] }

// Code is one kernel expression of an Orc program, or one whole Futhark dump.
type Code struct {
	// Roots has a body with one Launch, or a dump's constants and functions.
	Roots []*Body
	// Params are the free names of an Orc kernel, sorted. Each has the span of its first use.
	Params []*Var
	// Kernels and Blocks are in the order of the text. Blocks outside every kernel are left out.
	Kernels []*Kernel
	Blocks  []*Block
	// VarLimit is above every variable's ID.
	VarLimit int
	Listing  Listing

	dump bool
}

// IsDump reports whether the code came from Futhark. It cannot be run or expanded.
func (c *Code) IsDump() bool { return c.dump }

// Kernel is what Build knows of a Launch.
type Kernel struct {
	// Index is its place in Code.Kernels.
	Index int
	Stm   *Stm
	Root  *Body
	// Outer is the kernel around it, or nil.
	Outer *Kernel
	// Blocks are those that it allocates itself, and not in a nested kernel.
	Blocks []*Block
}

// Block is what Build knows of an Alloc inside a kernel.
type Block struct {
	// Index is its place in Code.Blocks, and Local that in Kernel.Blocks.
	Index, Local int
	Var          *Var
	Stm          *Stm
	Kernel       *Kernel
	// AtTop says that only allocations come before it in its kernel's body.
	AtTop bool
	// InOperator says that it is made in an operator lambda, which does not see the kernel's body.
	InOperator bool
	// CarriedBy is a loop that makes the block and passes it to its next iteration, or nil.
	CarriedBy *Stm
	// Elements has the sizes of the elements of all arrays that may be in it.
	Elements ElementSizes
	// TopSize is its size in terms of what is bound outside its kernel. Where
	// there is none, Varies is the variable in the way.
	TopSize *Expr
	Varies  *Var
}

// Name is the block's variable's.
func (b *Block) Name() string { return b.Var.Name }

// Size is the size in bytes, as written.
func (b *Block) Size() *Expr { return b.Stm.Args[0] }

// Space is where the block is.
func (b *Block) Space() Space { return b.Stm.Space }

// Interleaved reports whether expansion lays the block out element by element
// among all who run its kernel.
func (b *Block) Interleaved() bool {
	return b.Space() != Registers && (b.Space() != Shared || b.Kernel.Stm.Level != Group)
}

// ElementSizes is a set of sizes in bytes. They are powers of two, so each is its own bit.
type ElementSizes uint8

// Mixed reports whether there is more than one.
func (e ElementSizes) Mixed() bool { return e&(e-1) != 0 }

func (e ElementSizes) String() string {
	var sizes []string
	for size := 1; size <= int(e); size *= 2 {
		if int(e)&size != 0 {
			sizes = append(sizes, strconv.Itoa(size)+"-byte")
		}
	}
	return cmp.Or(strings.Join(sizes, " and "), "no") + " elements"
}

func (s Space) String() string { return string(s) }

// String names a kernel by its word and its line, and in a dump by its function too.
func (k *Kernel) String() string {
	name := fmt.Sprintf("%s, line %d", k.Stm.Label, k.Stm.Span.Line())
	if k.Root.Name != "" {
		name += ", in " + k.Root.Name
	}
	return name
}
