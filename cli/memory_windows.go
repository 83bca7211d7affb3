package cli

import "github.com/orcx/orcx/core/interp"

func memoryLimit() uint64 { return interp.DefaultMemoryLimit }
