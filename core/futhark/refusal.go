package futhark

import (
	"fmt"
	"unicode/utf8"

	"github.com/orcx/orcx/core/source"
)

// Extension ends the name of a dump. Futhark reads a file back only under it.
const Extension = ".fut_gpu_mem"

// Version is the release of Futhark whose dumps this package reads.
const Version = "0.25.27"

// Passes are the options of `futhark dev` that stop the compiler just before
// it merges memory blocks.
const Passes = "--gpu -a -e --cse -e --double-buffer-gpu -e --cse --lift-allocations-gpu -e " +
	"--short-circuit-gpu -e --cse -e --lower-allocations-gpu --cse -e"

// remedy ends every refusal of a file that may be the wrong kind of dump.
const remedy = ". orcx reads the GPU-memory IR of Futhark " + Version +
	"; make it with: futhark dev " + Passes + " x.fut > x" + Extension

// Why a file is not the right kind of dump, where that can be told.
const (
	isSourceProgram  = "this is a Futhark program, not a dump of the compiler's IR"
	isBeforeMemory   = "so this dump is from a stage before memory is allocated"
	isBeforeKernels  = "so this dump is from a stage before kernels are extracted"
	isForCPU         = "so this dump is from a pipeline for CPUs"
	isAfterExpansion = "so this dump is from a stage after blocks are merged and moved out of their kernels"
	isOtherVersion   = "so this dump is from another version of Futhark"
)

// refuse fails with a cause and the way to make the right dump.
func (c *cursor) refuse(at token, format string, args ...any) {
	if c.err == nil {
		c.fail(at, fmt.Sprintf(format, args...)+remedy)
	}
}

func (c *cursor) unexpected(wanted string) {
	if c.token.kind == endOfFile {
		c.fail(c.token, "expected "+wanted+", but the dump ends here; it may have been cut short")
		return
	}
	c.refuse(c.token, "expected %s, found %s", wanted, c.token.shown())
}

// shown quotes a token for a message.
func (t token) shown() string {
	const longest = 60
	if utf8.RuneCountInString(t.text) > longest {
		return "`" + source.Escape(string([]rune(t.text)[:longest])) + "…`"
	}
	return "`" + source.Escape(t.text) + "`"
}

// refuseOperation explains a word that starts no expression of this stage.
func (c *cursor) refuseOperation(name token) {
	switch name.text {
	case "map", "redomap", "scanomap", "screma", "scatter", "hist", "streamSeq", "vjp", "jvp":
		c.refuse(name, "%s is an array combinator, %s", name.shown(), isBeforeKernels)
	case "par":
		c.refuse(name, "`par` is a multicore operation, %s", isForCPU)
	default:
		c.refuse(name, "%s is no operation of Futhark %s", name.shown(), Version)
	}
}

// refuseTopLevel explains a token that starts no constant or function.
func (c *cursor) refuseTopLevel() {
	switch c.token.text {
	case "def", "import", "module", "open", "type", "local":
		c.refuse(c.token, isSourceProgram)
	default:
		c.unexpected("`let`, `fun` or `entry`")
	}
}
