package opt_test

import (
	"testing"

	"github.com/orcx/orcx/core/explore"
	"github.com/orcx/orcx/core/ir"
	"github.com/orcx/orcx/core/opt"
	"github.com/orcx/orcx/internal/corpus"
	"github.com/orcx/orcx/internal/gen"
)

func BenchmarkOptimize10000Lines(b *testing.B) {
	for _, shape := range gen.Shapes() {
		b.Run(shape.Name, func(b *testing.B) {
			p := lowered(b, shape.Program(10_000))
			b.ReportAllocs()
			for b.Loop() {
				if err := opt.Run(b.Context(), p.Clone(), opt.Options{}, func(opt.Step) {}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func BenchmarkOptimizePublicPrograms(b *testing.B) {
	var programs []*ir.Program
	for _, program := range corpus.Accepted(b) {
		input, err := explore.Load(program.Path, nil)
		if err != nil {
			b.Fatal(err)
		}
		programs = append(programs, input.Program)
	}
	for b.Loop() {
		for _, p := range programs {
			optimize(b, p, opt.Options{})
		}
	}
}
