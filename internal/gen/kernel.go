package gen

import (
	_ "embed"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

// Dump is a small Futhark dump with a branch, a loop and a nested kernel, in which blocks merge.
//
//go:embed testdata/small.fut_gpu_mem
var Dump string

// Kernel writes a kernel with views, updates in place, branches, loops, nesting and
// reused blocks. Every array has four elements, so that no index is out of bounds.
func Kernel(seed uint64) string {
	k := &kernelWriter{Rand: rand.New(rand.NewPCG(seed, 2)), left: 14}
	word := "SegMap"
	if k.group = k.IntN(3) == 0; k.group {
		word = "SegMapGroup"
	}
	k.line("%s(i < 3) {", word)
	scope := k.statements(kernelScope{scalars: []string{"i"}}, 9)
	k.line("in %s + %s + %s", k.scalar(scope), k.scalar(scope), scope.scalars[len(scope.scalars)-1])
	k.line("}")
	return k.String()
}

type kernelWriter struct {
	*rand.Rand
	strings.Builder
	names, left int
	// group says that a nested kernel may stand here.
	group bool
}

// kernelScope has what may be read. owned are the arrays of this body that nothing else shares, which may be updated.
type kernelScope struct{ scalars, arrays, owned, blocks []string }

func (k *kernelWriter) line(format string, args ...any) {
	fmt.Fprintf(&k.Builder, format+"\n", args...)
}

func (k *kernelWriter) fresh(stem string) string {
	k.names++
	return fmt.Sprint(stem, k.names)
}

// pick prefers the latest, so that live ranges are short and blocks can merge.
func (k *kernelWriter) pick(names []string) string {
	return names[len(names)-1-min(k.IntN(len(names)), k.IntN(len(names)), k.IntN(4))]
}

func (k *kernelWriter) scalar(s kernelScope) string {
	switch choice := k.IntN(4); {
	case len(s.arrays) == 0 || choice == 0:
		return k.pick(s.scalars)
	case choice == 1:
		return fmt.Sprintf("%s[%d]", k.pick(s.arrays), k.IntN(4))
	}
	return "sum(" + k.pick(s.arrays) + ")"
}

func (k *kernelWriter) alloc(s *kernelScope) string {
	if len(s.blocks) > 0 && k.IntN(6) == 0 {
		return k.pick(s.blocks)
	}
	block := k.fresh("m")
	k.line("let %s = alloc %d", block, 32*(1+k.IntN(3)))
	s.blocks = append(slices.Clip(s.blocks), block)
	return block
}

func (k *kernelWriter) newArray(s *kernelScope) {
	block, array, element := k.alloc(s), k.fresh("a"), k.scalar(*s)
	if len(s.arrays) > 0 && k.IntN(2) == 0 {
		element = k.pick(s.arrays) + "[3 - j]"
	}
	k.line("let %s@%s%s = [(%s * 3 + j + %d) %% 101 for j < 4]", array, block, []string{"", "", "", "", "", ": i32"}[k.IntN(6)], element, k.names)
	s.arrays, s.owned = append(slices.Clip(s.arrays), array), append(slices.Clip(s.owned), array)
}

func (k *kernelWriter) statements(s kernelScope, most int) kernelScope {
	s.owned = nil
	for range 1 + k.IntN(most) {
		if k.left--; k.left < 0 || len(s.arrays) == 0 {
			k.newArray(&s)
		} else {
			k.statement(&s)
		}
	}
	return s
}

func (k *kernelWriter) statement(s *kernelScope) {
	made := k.fresh("v")
	switch choice := k.IntN(12); {
	case choice < 2:
		k.line("let %s = %s", made, k.scalar(*s))
		s.scalars = append(slices.Clip(s.scalars), made)
		return
	case choice == 2:
		k.line("let %s = %s[0 : 4]", made, k.pick(s.arrays))
	case choice == 3 && len(s.owned) > 0:
		used := k.pick(s.owned)
		k.line("let %s = %s with [%d] = %s %% 101", made, used, k.IntN(4), k.scalar(*s))
		s.arrays = slices.DeleteFunc(slices.Clone(s.arrays), func(a string) bool { return a == used })
	case choice == 4 || choice == 5:
		k.line("let %s = if %s %% 2 = 0 {", made, k.scalar(*s))
		k.line("in %s\n} else {", k.pick(k.statements(*s, 3).arrays))
		k.line("in %s\n}", k.pick(k.statements(*s, 3).arrays))
	case choice == 6 || choice == 7:
		if k.IntN(2) == 0 {
			k.alloc(s)
		}
		inner, param := *s, k.fresh("p")
		inner.arrays = append(slices.Clip(s.arrays), param)
		k.line("let %s = loop %s = %s for %s < %d {", made, param, k.pick(s.arrays), k.fresh("k"), k.IntN(4))
		k.line("in %s\n}", k.pick(k.statements(inner, 4).arrays))
	case choice == 8 && k.group:
		inner, index := kernelScope{arrays: s.arrays}, k.fresh("t")
		inner.scalars, k.group = append(slices.Clip(s.scalars), index), false
		k.line("let %s@%s = SegMap(%s < 4) {", made, k.alloc(s), index)
		k.line("in (%s + %s) %% 101\n}", k.scalar(k.statements(inner, 4)), index)
		k.group = true
	default:
		k.newArray(s)
		return
	}
	s.arrays, s.owned = append(slices.Clip(s.arrays), made), nil
}
