package opt_test

import (
	"testing"

	"github.com/orcx/orcx/core/opt"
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
