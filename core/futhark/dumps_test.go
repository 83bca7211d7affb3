package futhark_test

import (
	"testing"

	"github.com/orcx/orcx/core/futhark"
	"github.com/orcx/orcx/core/kernel"
	"github.com/orcx/orcx/core/source"
	"github.com/orcx/orcx/internal/corpus"
)

func load(t testing.TB, path string) *source.File {
	t.Helper()
	file, err := source.Read(path)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func read(t testing.TB, file *source.File) *kernel.Unit {
	t.Helper()
	unit, err := futhark.Read(file)
	if err != nil {
		t.Fatal(err)
	}
	return unit
}

func TestDumpsLoadWithTheirAllocationsAndText(t *testing.T) {
	for _, dump := range corpus.Dumps(t) {
		t.Run(dump.Name, func(t *testing.T) {
			file := load(t, dump.Path)
			unit := read(t, file)
			scalar := 0
			for _, block := range unit.Blocks {
				if block.Space() == kernel.Registers {
					scalar++
				}
			}
			if unit.Allocs() != dump.AllocsBefore || scalar != dump.ScalarSpaceAllocs {
				t.Errorf("found %d allocations, %d in scalar spaces; want %d and %d", unit.Allocs(), scalar, dump.AllocsBefore, dump.ScalarSpaceAllocs)
			}
			if unit.String() != file.Text {
				t.Error("the text changed with no step")
			}
		})
	}
}

func BenchmarkRead(b *testing.B) {
	file := load(b, corpus.Path(b, "futhark", "dumps", "issue1080.fut_gpu_mem"))
	b.SetBytes(int64(len(file.Text)))
	b.ReportAllocs()
	for b.Loop() {
		read(b, file)
	}
}
