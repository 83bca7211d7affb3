package interp

import (
	"github.com/orcx/orcx/core/ir"
	"github.com/orcx/orcx/core/value"
)

// The values below print without names: a rewrite may rename what they came from.

// closure is a def, or a declared site, with the variables around it.
type closure struct {
	node  ir.ID
	frame *frame
	// home is the scope that declared a site, where its body runs; nil for a def.
	home *scope
}

func (c *closure) Kind() value.Kind {
	if c.home != nil {
		return value.KindSite
	}
	return value.KindDef
}

// object has one field, a value or a future, for each member of its New node.
type object struct {
	node   ir.ID
	fields []value.Value
}

func (*object) Kind() value.Kind { return value.KindObject }

// probe stands for the result that a failed call did not give. See Setup.Excuse.
type probe struct{}

// ProbeText is how the result of an excused call prints, and all that is computed from it.
const ProbeText = "<result of the failed call>"

func (probe) Kind() value.Kind { return value.KindNull }
func (probe) String() string   { return ProbeText }
