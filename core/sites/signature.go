package sites

import (
	"slices"
	"strings"

	"github.com/orcx/orcx/core/value"
)

// Accepts reports whether the arguments match the signature.
func (s *Signature) Accepts(args []value.Value) bool {
	if len(args) < len(s.Params) {
		return false
	}
	for i, arg := range args {
		allowed := s.Rest
		if i < len(s.Params) {
			allowed = s.Params[i]
		}
		if arg.Kind()&allowed == 0 {
			return false
		}
	}
	return true
}

// String lists the parameters, as in "(integer, string)".
func (s Signature) String() string {
	var params []string
	for _, kinds := range s.Params {
		params = append(params, kinds.String())
	}
	if s.Rest != 0 {
		params = append(params, s.Rest.String()+"...")
	}
	return "(" + strings.Join(params, ", ") + ")"
}

// narrowerThan reports whether s is only a special case of other.
func (s Signature) narrowerThan(other Signature) bool {
	return !slices.Equal(s.Params, other.Params) && slices.EqualFunc(s.Params, other.Params, value.Kind.Within)
}

// params is the first half of a signature: takes(integer).gives(text).
type params []value.Kind

func takes(kinds ...value.Kind) params { return kinds }

func (p params) gives(result value.Kind) Signature { return Signature{Params: p, Result: result} }

// Short names for the kinds that signatures use most.
const (
	anyKind    = value.KindAny
	integer    = value.KindInt
	number     = value.KindNumber
	boolean    = value.KindBool
	text       = value.KindString
	list       = value.KindList
	signalKind = value.KindSignal
	never      = value.Kind(0)
)

// define starts an entry of the table: a site that always publishes at once and
// has no effect. A signature with a sharper result goes before a wider one.
func define(name string, run func(call) Reply, signatures ...Signature) *Site {
	site := &Site{Name: name, run: run, Meta: Meta{Signatures: signatures}}
	for _, signature := range signatures {
		site.Meta.Result |= signature.Result
	}
	return site
}

func (s *Site) may(b Behaviour) *Site {
	s.Meta.Behaviour = b
	return s
}

func (s *Site) refined(refine func(known []value.Value) Behaviour) *Site {
	s.Meta.Refine = refine
	return s
}

func (s *Site) as(role Role) *Site {
	s.Meta.Role = role
	return s
}

func (s *Site) passing(kinds value.Kind) *Site {
	s.Meta.Passes, s.Meta.Partial = kinds, true
	return s
}

func (s *Site) allocating() *Site {
	s.Meta.Allocates = true
	return s
}

// methodsOf makes the sites methods of values of the given kinds.
func methodsOf(receivers value.Kind, methods ...*Site) []*Site {
	for _, method := range methods {
		method.receivers = receivers
	}
	return methods
}
