package gen

import (
	"fmt"
	"strings"
)

// Shape is a family of large programs. Each starts from Rtime(), which is not
// known until run time, so the optimizer cannot fold the program away.
type Shape struct {
	Name string
	// linesPerPart is how many lines write gives to each part.
	linesPerPart int
	write        func(p *page, parts int)
}

// Shapes lists the families.
func Shapes() []Shape {
	return []Shape{
		{"chain", 5, writeChain},
		{"vals", 1, writeVals},
		{"wide", 1, writeWide},
		{"defs", 2, writeDefs},
		{"group", 1, writeGroup},
		{"nested", 2, writeNested},
		{"object", 2, writeObject},
		{"kernel", 3, writeKernel},
	}
}

// Program writes the member of the family that has about so many lines.
func (s Shape) Program(lines int) string {
	var p page
	p.line("val x0 = Rtime() #")
	s.write(&p, max(2, lines/s.linesPerPart))
	return p.String()
}

// Chain is a program of mixed parts, each of which depends on the one before.
func Chain(lines int) string { return Shapes()[0].Program(lines) }

type page struct{ strings.Builder }

func (p *page) line(text string) { p.WriteString(text + "\n") }

// each writes the template for parts 1 to n, with %[1]d the part's number and
// %[2]d that of the one before.
func (p *page) each(n int, template string) {
	for i := 1; i <= n; i++ {
		p.line(fmt.Sprintf(template, i, i-1))
	}
}

func writeChain(p *page, parts int) {
	p.each(parts, `def step%[1]d(n) = if n %% 2 = 0 then n / 2 else n + %[1]d
val a%[1]d = step%[1]d(x%[2]d)
val b%[1]d = {| a%[1]d + 1 | Rwait(10) >> 0 |}
val (c%[1]d, d%[1]d) = (a%[1]d, b%[1]d)
val x%[1]d = (c%[1]d + d%[1]d) %% 1000 #`)
	p.line(fmt.Sprintf("x%d", parts))
}

func writeVals(p *page, parts int) {
	p.each(parts, "val x%[1]d = x%[2]d + %[1]d")
	p.line(fmt.Sprintf("x%d", parts))
}

func writeWide(p *page, parts int) {
	p.line("  x0")
	p.each(parts, "| x0 * %[1]d + %[2]d")
}

func writeDefs(p *page, parts int) {
	p.line("def f0(n) = n")
	p.each(parts, "def f%[1]d(n) =\n  f%[2]d(n + %[1]d) %% 1000")
	p.line(fmt.Sprintf("f%d(x0)", parts))
}

func writeGroup(p *page, parts int) {
	p.line(fmt.Sprintf("def f0(n) = f%d(n)", parts))
	p.each(parts, "def f%[1]d(n) = if n <= 0 then %[1]d else f%[2]d(n - 1)")
	p.line(fmt.Sprintf("f0(x0 + %d)", parts))
}

// writeNested starts again from the top at a depth that is within the limit on nesting.
func writeNested(p *page, parts int) {
	const deepest = 5000
	for done := 0; done < parts; done += deepest {
		depth := min(deepest, parts-done)
		p.line("val x0 =")
		p.each(depth, "(x%[2]d + 1 >x%[1]d> Ift(x%[1]d :> 0) >>")
		p.line(fmt.Sprintf("x%d", depth))
		p.each(depth, "; %[1]d - %[2]d)")
	}
	p.line("x0")
}

func writeObject(p *page, parts int) {
	p.line("val o = new {\n  val a0 = x0")
	p.each(parts, "  def m%[1]d(n) = (n + a%[2]d) %% 1000\n  val a%[1]d = m%[1]d(%[1]d)")
	p.line(fmt.Sprintf("}\no.a%d", parts))
}

func writeKernel(p *page, parts int) {
	p.line("SegMap(i < 2) {\n  let m0 = alloc 32\n  let a0@m0 = [i + x0 for j < 4]")
	p.each(parts, `  let m%[1]d = alloc 32
  let a%[1]d@m%[1]d =
    [(a%[2]d[j] + j) %% 1000 for j < 4]`)
	p.line(fmt.Sprintf("  in sum(a%d)\n}", parts))
}
