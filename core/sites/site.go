package sites

import (
	"slices"
	"strings"

	"github.com/orcx/orcx/core/value"
)

// Site is a built-in site, or a method of the built-in values of some kind.
type Site struct {
	Name string
	Meta Meta
	// receivers has the kinds that a method belongs to; 0 for a plain site.
	receivers value.Kind
	// run sees only arguments that match a signature.
	run func(call) Reply
	// costly, if set, tells when small arguments make for too much work to fold.
	costly func(args []value.Value) bool
}

// call is what an implementation is given. It must not keep args.
type call struct {
	host Host
	self value.Value
	args []value.Value
}

func (c call) text(i int) string { return string(c.args[i].(value.String)) }

// int takes an argument that is known to be within some range.
func (c call) int(i int) int { return int(c.args[i].(value.Int)) }

// Bound is a method together with the value that it was taken from.
type Bound struct {
	Method   *Site
	Receiver value.Value
}

// Import is a JVM site or class, about which nothing is known.
type Import struct {
	Name, Path string
	Class      bool
}

// Kind implements value.Value.
func (*Site) Kind() value.Kind { return value.KindSite }

// Kind implements value.Value.
func (Bound) Kind() value.Kind { return value.KindSite }

// Kind implements value.Value.
func (Import) Kind() value.Kind { return value.KindOpaque }

func (s *Site) String() string { return s.Name }

func (i Import) String() string { return i.Name }

// Pure reports whether the reply depends on the arguments alone.
func (s *Site) Pure() bool {
	return s.receivers == 0 && s.Meta.Effects == 0 && !s.Meta.Blocks && !s.Meta.Allocates
}

// maxFoldSize bounds the parts, characters and digits of what Fold takes and gives.
const maxFoldSize = 4096

// Fold calls a Pure site at compile time, unless that is TooCostly.
func (s *Site) Fold(args []value.Value) (value.Value, Outcome) {
	if !value.Fits(&value.Tuple{Items: args}, maxFoldSize) || s.costly != nil && s.accepts(args) && s.costly(args) {
		return nil, TooCostly
	}
	reply := s.call(call{args: args})
	if reply.Outcome == Published && !value.Fits(reply.Value, maxFoldSize) {
		return nil, TooCostly
	}
	return reply.Value, reply.Outcome
}

// Call calls a value that the program did not define: a site, a method, a
// tuple, an array or a constructor. Any other target fails. It does not keep args.
func Call(host Host, target value.Value, args []value.Value) Reply {
	if site, self := callee(target); site != nil {
		return site.call(call{host: host, self: self, args: args})
	}
	switch target := target.(type) {
	case Import:
		return Reply{Outcome: Unsupported, Message: target.Name + " is JVM code, which orcx cannot run"}
	case *value.Tuple:
		if len(args) == 1 {
			return item(target, args[0])
		}
		return fail("a tuple takes one index, not %d", len(args))
	}
	return fail("%s cannot be called", brief(target))
}

// Touches gives the effects that a call of target may have, and the mutable
// value that its Read and Write are on, which is nil if it has neither.
func Touches(target value.Value) (value.Value, Effects) {
	site, self := callee(target)
	switch {
	case site == nil && target.Kind() == value.KindOpaque:
		return nil, Unknown
	case site == nil:
		return nil, 0
	case site.Meta.Effects&(Read|Write) == 0:
		return nil, site.Meta.Effects
	}
	return self, site.Meta.Effects
}

func callee(target value.Value) (site *Site, self value.Value) {
	switch target := target.(type) {
	case *Site:
		return target, nil
	case Bound:
		return target.Method, target.Receiver
	}
	return Method(target.Kind(), "apply"), target
}

// Member is v.name, for any v but an object.
func Member(v value.Value, name string) (value.Value, bool) {
	if holder, ok := v.(fielded); ok {
		if field, found := holder.Get(name); found {
			return field, true
		}
	}
	if method := Method(v.Kind(), name); method != nil {
		return Bound{Method: method, Receiver: v}, true
	}
	return nil, false
}

// fielded is a value with members other than the methods of its kind.
type fielded interface {
	Get(name string) (value.Value, bool)
}

// Get gives an import's member, which is as opaque as the import.
func (i Import) Get(name string) (value.Value, bool) {
	return Import{Name: i.Name + "." + name, Path: i.Path}, true
}

func (s *Site) call(c call) Reply {
	if !s.accepts(c.args) {
		return s.refuse(c.args)
	}
	return s.run(c)
}

func (s *Site) accepts(args []value.Value) bool {
	for i := range s.Meta.Signatures {
		if s.Meta.Signatures[i].Accepts(args) {
			return true
		}
	}
	return false
}

func (s *Site) refuse(args []value.Value) Reply {
	var wanted, given []string
	for _, signature := range s.Meta.Signatures {
		if !slices.ContainsFunc(s.Meta.Signatures, signature.narrowerThan) {
			wanted = append(wanted, signature.String())
		}
	}
	for _, arg := range args {
		given = append(given, brief(arg))
	}
	return fail("%s takes %s, not (%s)", s.Name, strings.Join(wanted, " or "), strings.Join(given, ", "))
}

// brief shows a value in an error message, on one line.
func brief(v value.Value) string {
	const maxSize = 40
	if !value.Fits(v, maxSize) {
		return "<" + v.Kind().String() + ">"
	}
	return value.Literal(v)
}
