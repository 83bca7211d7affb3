package ir

import (
	"github.com/orcx/orcx/core/kernel"
	"github.com/orcx/orcx/core/source"
)

type kernelText struct {
	Text string
	Span source.Span
}

func kernelLines(*kernel.Unit) []kernelText { return []kernelText{{Text: "SegMap"}} }

func kernelParams(*kernel.Unit) []string { return nil }

func parseKernel(file *source.File, at int) (*kernel.Unit, int, error) {
	return nil, 0, source.Errorf(source.Span{File: file, Start: int32(at), End: int32(at)}, "kernels cannot be read")
}
