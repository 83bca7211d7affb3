package verify

import (
	"fmt"
	"slices"

	"github.com/orcx/orcx/core/kernel"
)

// checkBlocks checks where a unit puts the blocks of some kernels, with no
// interference graph: it follows each path, notes which arrays a write into a
// shared block spoils, and looks for a read of one.
func checkBlocks(u *kernel.Unit, kernels []*kernel.Kernel) Verdict {
	for _, k := range kernels {
		t := &tracker{unit: u, kernel: k, intact: map[*kernel.Block][]holding{}, spoiled: map[*kernel.Var]*kernel.Var{}}
		t.placements()
		for _, body := range k.Stm.Bodies {
			t.body(body)
		}
		if t.fault != "" {
			return Verdict{Outcome: Refuted, Reason: t.fault}
		}
	}
	return Verdict{Outcome: Proved, Reason: "on no path is an array read after another block has overwritten it"}
}

// holding is an array, and one block that it may be in.
type holding struct {
	array *kernel.Var
	block *kernel.Block
}

type tracker struct {
	unit   *kernel.Unit
	kernel *kernel.Kernel
	// intact has the arrays of each home that no other block has overwritten.
	intact map[*kernel.Block][]holding
	// spoiled gives, for an array that is overwritten, the array that did it. lost lists them in order.
	spoiled map[*kernel.Var]*kernel.Var
	lost    []holding
	fault   string
}

func (t *tracker) fail(format string, args ...any) {
	if t.fault == "" {
		t.fault = fmt.Sprintf(format, args...)
	}
}

func (t *tracker) placements() {
	elements := map[*kernel.Block]kernel.ElementSizes{}
	for _, b := range t.kernel.Blocks {
		home, placed := t.unit.Home(b), t.unit.Placement(b)
		elements[home] |= b.Elements
		switch {
		case home.Space() != b.Space() || home.Kernel != b.Kernel:
			t.fail("%s and %s are of different spaces or levels", b.Name(), home.Name())
		case home != b && b.Interleaved() && elements[home].Mixed():
			t.fail("%s now has %s, which overlap once threads are interleaved", home.Name(), elements[home])
		case b.CarriedBy != nil && (placed.Hoisted || home != b):
			t.fail("the loop on line %d needs a new %s in each iteration", b.CarriedBy.Span.Line(), b.Name())
		}
	}
}

func (t *tracker) blocksOf(array *kernel.Var) (blocks []*kernel.Block) {
	if array.Kind != kernel.Memory {
		array = array.Mem
	}
	seen := map[*kernel.Var]bool{nil: true}
	var visit func(*kernel.Var)
	visit = func(mem *kernel.Var) {
		if seen[mem] {
			return
		}
		if seen[mem] = true; mem.Block != nil && mem.Block.Kernel == t.kernel {
			blocks = append(blocks, mem.Block)
		}
		for _, from := range mem.Sources {
			visit(from)
		}
	}
	visit(array)
	return blocks
}

func (t *tracker) bind(vars []*kernel.Var) {
	for _, v := range vars {
		if v.Mem == nil {
			continue
		}
		for _, b := range t.blocksOf(v) {
			t.intact[t.unit.Home(b)] = append(t.intact[t.unit.Home(b)], holding{v, b})
		}
	}
}

func (t *tracker) write(v *kernel.Var) {
	for _, b := range t.blocksOf(v) {
		home := t.unit.Home(b)
		t.intact[home] = slices.DeleteFunc(t.intact[home], func(h holding) bool {
			overwritten := h.block != b && h.array.Mem != v.Mem && h.array.Mem != v
			if overwritten {
				t.spoiled[h.array], t.lost = v, append(t.lost, h)
			}
			return overwritten
		})
	}
}

func (t *tracker) read(v *kernel.Var) {
	if by := t.spoiled[v]; by != nil {
		t.fail("%s is read after %s, on line %d, has overwritten it", v.Name, by.Name, by.Span.Line())
	}
}

func (t *tracker) body(b *kernel.Body) {
	t.bind(b.Params)
	for _, s := range b.Stms {
		t.statement(s)
	}
	for _, result := range b.Results {
		result.Reads(t.read)
	}
}

func (t *tracker) statement(s *kernel.Stm) {
	switch s.Op {
	case kernel.Branch:
		s.Reads(t.read)
		t.arms(s.Bodies)
	case kernel.Loop, kernel.Enclose:
		s.Reads(t.read)
		for _, b := range s.Bodies {
			t.body(b)
		}
		// The next iteration reads again what was made before the loop.
		eachNested(s, func(v *kernel.Var) {
			if s.Outside(v) {
				t.read(v)
			}
		}, func(*kernel.Var) {})
	case kernel.Make, kernel.Call, kernel.Launch:
		t.atOnce(s)
		return
	default:
		s.Reads(t.read)
	}
	t.bind(s.Pattern)
}

// atOnce takes a statement's writes to come before, and among, all of its reads.
func (t *tracker) atOnce(s *kernel.Stm) {
	written := slices.Clone(s.Pattern)
	eachNested(s, func(*kernel.Var) {}, func(v *kernel.Var) { written = append(written, v) })
	t.bind(written)
	for _, v := range written {
		t.write(v)
	}
	for _, v := range written {
		t.read(v)
	}
	s.Reads(t.read)
	eachNested(s, t.read, func(*kernel.Var) {})
}

// arms starts each from the same state. An array is spoiled after them if any spoils it.
func (t *tracker) arms(arms []*kernel.Body) {
	start, spoiledBy := len(t.lost), map[*kernel.Var]*kernel.Var{}
	var lost []holding
	for _, arm := range arms {
		t.body(arm)
		for _, h := range t.lost[start:] {
			if by := t.spoiled[h.array]; by != nil {
				spoiledBy[h.array] = by
			}
			delete(t.spoiled, h.array)
			t.intact[t.unit.Home(h.block)] = append(t.intact[t.unit.Home(h.block)], h)
		}
		lost, t.lost = append(lost, t.lost[start:]...), t.lost[:start]
	}
	for _, h := range lost {
		t.spoiled[h.array], t.lost = spoiledBy[h.array], append(t.lost, h)
		home := t.unit.Home(h.block)
		t.intact[home] = slices.DeleteFunc(t.intact[home], func(other holding) bool { return other == h })
	}
}

// eachNested visits what the bodies of a statement read, and the arrays that they write.
func eachNested(s *kernel.Stm, read, write func(*kernel.Var)) {
	for _, b := range s.Bodies {
		for _, inner := range b.Stms {
			inner.Reads(read)
			eachNested(inner, read, write)
			if inner.Op == kernel.Make || inner.Op == kernel.Launch || inner.Op == kernel.Call {
				for _, v := range inner.Pattern {
					write(v)
				}
			}
		}
		for _, result := range b.Results {
			result.Reads(read)
		}
	}
}
