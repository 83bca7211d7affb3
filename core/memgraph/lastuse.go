package memgraph

import (
	"slices"

	"github.com/orcx/orcx/core/kernel"
)

// memory is a Memory variable that may be one of the kernel's blocks.
type memory struct {
	blocks []*kernel.Block
	// uses has the points at which it is mentioned, in order.
	uses []int32
	// array is the latest array in it. pins counts the loops that keep it in use.
	array *kernel.Var
	pins  int
}

// extent is the points of a statement or a body. A statement with bodies has one before and one after them.
type extent struct{ first, last int32 }

// lastUse numbers the points of a kernel in the order of the text, and knows where memory is mentioned.
type lastUse struct {
	kernel   *kernel.Kernel
	memories map[*kernel.Var]*memory
	points   int32
	stms     map[*kernel.Stm]extent
	bodies   map[*kernel.Body]extent
	work     int
}

func findLastUses(k *kernel.Kernel) *lastUse {
	l := &lastUse{kernel: k, memories: map[*kernel.Var]*memory{}, stms: map[*kernel.Stm]extent{}, bodies: map[*kernel.Body]extent{}}
	for _, body := range k.Stm.Bodies {
		l.body(body)
	}
	return l
}

// memoryOf is the memory that v is or is in, or nil if that is no block of this kernel.
func (l *lastUse) memoryOf(v *kernel.Var) *memory {
	if v.Kind != kernel.Memory {
		v = v.Mem
	}
	if v == nil {
		return nil
	}
	m, known := l.memories[v]
	if !known {
		if blocks := l.blocksOf(v); len(blocks) > 0 {
			m = &memory{blocks: blocks}
		}
		l.memories[v] = m
	}
	return m
}

func (l *lastUse) blocksOf(start *kernel.Var) (blocks []*kernel.Block) {
	seen := map[*kernel.Var]bool{start: true}
	for pending := []*kernel.Var{start}; len(pending) > 0 && l.work <= MaxWork; pending = pending[1:] {
		v := pending[0]
		if v.Block != nil && v.Block.Kernel == l.kernel {
			blocks = append(blocks, v.Block)
		}
		for _, from := range v.Sources {
			if l.work++; !seen[from] && !l.kernel.Stm.Outside(from) {
				seen[from], pending = true, append(pending, from)
			}
		}
	}
	return blocks
}

func (l *lastUse) next() int32 {
	l.points++
	return l.points - 1
}

// mention notes a use at the latest point.
func (l *lastUse) mention(v *kernel.Var) {
	point := l.points - 1
	if m := l.memoryOf(v); m != nil && (len(m.uses) == 0 || m.uses[len(m.uses)-1] != point) {
		m.uses = append(m.uses, point)
	}
}

func (l *lastUse) body(b *kernel.Body) {
	first := l.next()
	eachArray(b.Params, l.mention)
	for _, s := range b.Stms {
		l.statement(s)
	}
	l.bodies[b] = extent{first, l.next()}
	for _, result := range b.Results {
		result.Reads(l.mentionContents)
	}
}

// mentionContents leaves out a block that is only passed on, as the spare one of
// a double-buffered loop is: if what it holds is needed, an array goes with it.
func (l *lastUse) mentionContents(v *kernel.Var) {
	if v.Kind != kernel.Memory {
		l.mention(v)
	}
}

func (l *lastUse) statement(s *kernel.Stm) {
	first := l.next()
	if s.Op == kernel.Launch {
		eachMention(s, l.mention)
		return
	}
	if s.Op == kernel.Call {
		s.Reads(l.mention)
	} else {
		s.Reads(l.mentionContents)
	}
	if len(s.Bodies) > 0 {
		for _, b := range s.Bodies {
			l.body(b)
		}
		l.stms[s] = extent{first, l.next()}
	}
	eachArray(s.Pattern, l.mention)
}

// usedAfter reports whether memory is mentioned after a point, outside the arms that are skipped.
func (m *memory) usedAfter(point int32, skipped []extent) bool {
	for {
		at, _ := slices.BinarySearch(m.uses, point+1)
		if at == len(m.uses) {
			return false
		}
		use := m.uses[at]
		arms := slices.IndexFunc(skipped, func(e extent) bool { return e.first <= use && use <= e.last })
		if arms < 0 {
			return true
		}
		point = skipped[arms].last
	}
}

func (m *memory) usedWithin(e extent) bool {
	at, _ := slices.BinarySearch(m.uses, e.first+1)
	return at < len(m.uses) && m.uses[at] < e.last
}

func eachArray(vars []*kernel.Var, visit func(*kernel.Var)) {
	for _, v := range vars {
		if v.Mem != nil {
			visit(v)
		}
	}
}

// eachMention visits what a statement and its bodies read, and the arrays that they bind.
func eachMention(s *kernel.Stm, visit func(*kernel.Var)) {
	s.Reads(visit)
	eachArray(s.Pattern, visit)
	for _, b := range s.Bodies {
		eachArray(b.Params, visit)
		for _, inner := range b.Stms {
			eachMention(inner, visit)
		}
		for _, result := range b.Results {
			result.Reads(visit)
		}
	}
}
