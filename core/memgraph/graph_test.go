package memgraph

import (
	"slices"
	"strings"
	"testing"

	"github.com/orcx/orcx/core/kernel"
	"github.com/orcx/orcx/core/source"
	"github.com/orcx/orcx/core/value"
)

func parsed(t *testing.T, text string) *kernel.Unit {
	t.Helper()
	unit, _, err := kernel.Parse(&source.File{Name: "case.orc", Text: text}, 0)
	if err != nil {
		t.Fatal(err)
	}
	return unit
}

func TestEdges(t *testing.T) {
	const start = "SegMapGroup(i < 2) { let A = alloc 8  let B = alloc 8  let C = alloc 8  let a@A = [1 for j < 1]\n"
	for name, c := range map[string][2]string{
		"an alloc alone makes nothing live":     {"let s = sum(a)  let b@B = [s for j < 1]  in sum(b)", ""},
		"what is read meets what is written":    {"let b@B = [a[j] for j < 1]  let c@C = [b[j] for j < 1]  in sum(c)", "AB BC"},
		"a view keeps its block":                {"let v = a[0 : 1]  let b@B = [1 for j < 1]  in sum(v)", "AB"},
		"an update keeps its block":             {"let u = a with [0] = 2  let b@B = [1 for j < 1]  in sum(u)", "AB"},
		"a second array keeps its block":        {"let b@B = [1 for j < 1]  let s = sum(b)  let again@A = [s for j < 1]  in sum(again)", "AB"},
		"a result may be in either arm's block": {"let r = if i = 0 { in a } else { let b@B = [1 for j < 1]  in b }  let c@C = [r[j] for j < 1]  in sum(c)", "AC BC"},
		"a block is free in the other arm":      {"let r = if i = 0 { let b@B = [1 for j < 1]  in sum(b) } else { in sum(a) }  in r", ""},
		"unless it is used afterwards":          {"let r = if i = 0 { let b@B = [1 for j < 1]  in sum(b) } else { in 0 }  in r + sum(a)", "AB"},
		"a loop reads from outside throughout":  {"let r = loop s = 0 for k < 2 { let x = sum(a)  let b@B = [x for j < 1]  in sum(b) }  in r", "AB"},
		"a loop's own arrays come and go":       {"let r = loop s = 0 for k < 2 { let b@B = [s for j < 1]  let x = sum(b)  let c@C = [x for j < 1]  in sum(c) }  in r", ""},
		"a loop carries across the back edge":   {"let r = loop p = a for k < 2 { let c@C = [1 for j < 1]  let x = sum(c) + sum(p)  let b@B = [x for j < 1]  in b }  in sum(r)", "AC BC"},
		"a nested kernel uses all at once":      {"let b@B = SegMap(t < 1) { let x = sum(a)  in x }  in sum(b)", "AB"},
	} {
		var edges []string
		for _, e := range Build(parsed(t, start+c[0]+"}").Kernels[0]).Edges {
			edges = append(edges, min(e.Held.Name(), e.Written.Name())+max(e.Held.Name(), e.Written.Name()))
		}
		if slices.Sort(edges); strings.Join(edges, " ") != c[1] {
			t.Errorf("%s: got %v, want %s", name, edges, c[1])
		}
	}
}

func TestSizesStaySymbolic(t *testing.T) {
	unit := parsed(t, "SegMap(i < 2) { let w = n + 1  let a = alloc 8 * n  let b = alloc 16 * n  let c = alloc 8 * w  let d = alloc 8  let e = alloc n / 2  in 0 }")
	sizer := NewSizer(unit.Code, make([]value.Value, 1), nil)
	size := func(i int) Size { return sizer.Of(unit.Blocks[i]) }
	if got := largest([]Size{size(0), size(1), size(2), size(4)}).String(); got != "max((n / 2), 16 * n, 8 * n + 8)" {
		t.Errorf("the largest is %s", got)
	}
	// With n = -1, the third is 0 bytes and the fourth still 8.
	if !size(1).Covers(size(0)) || !size(2).Covers(size(0)) || !size(2).AtLeast(size(3)) || size(2).Covers(size(3)) || size(0).AtLeast(size(3)) {
		t.Error("the sizes compare wrongly")
	}
}
