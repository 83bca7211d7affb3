package analysis

import (
	"slices"

	"github.com/orcx/orcx/core/ir"
	"github.com/orcx/orcx/core/sites"
	"github.com/orcx/orcx/core/value"
)

// callSite describes a call of a built-in site from its asserted metadata, or,
// for a pure site on constants, by running it.
func callSite(w world, id ir.ID, t Target, args []Variable) Expr {
	known := make([]value.Value, len(args))
	for i, arg := range args {
		if arg.Shape == nil {
			return unreached()
		}
		known[i] = arg.Shape.Constant()
	}
	if t.Site.Pure() && !slices.Contains(known, nil) {
		switch result, outcome := t.Site.Fold(known); {
		case outcome == sites.Silent:
			return silent()
		case outcome == sites.Failed:
			return fails()
		case outcome == sites.Published && value.IsLiteral(result):
			return publishes(holding(ofConstant(result)))
		}
	}
	meta := &t.Site.Meta
	kinds, fit := bestSignature(meta, args)
	behaviour := meta.Behaviour
	if fit == alwaysFits && meta.Refine != nil {
		behaviour = meta.Refine(known)
	}
	call := resultOf(w, id, meta, kinds, args)
	if meta.Passes != 0 && len(args) > 0 {
		call = tested(meta, args, call)
	} else if behaviour.Partial {
		call = call.orSilent()
	}
	if fit != alwaysFits || behaviour.Fallible {
		call = call.orFails()
	}
	// A call that can only halt or fail is not dead code: it is a test.
	if fit == neverFits || fit == mayFit && call.Count.Hi == 0 || behaviour.Fallible && dividesByZero(known) {
		call.Effects |= Console
	}
	return behaving(call, behaviour, t.Made)
}

// dividesByZero guesses that a fallible site fails on a last argument of zero.
// A wrong guess only keeps a call that might have gone.
func dividesByZero(known []value.Value) bool {
	return len(known) == 2 && known[1] != nil && value.Equal(known[1], value.Int(0))
}

func behaving(call Expr, b sites.Behaviour, receiver Place) Expr {
	call.Effects |= Effects(b.Effects)
	if receiver == 0 {
		receiver = elsewhere
	}
	if call.Effects&Read != 0 {
		call.Reads = receiver
	}
	if call.Effects&Write != 0 {
		call.Writes = receiver
	}
	if b.Blocks {
		call.Effects |= Sleeps
		call.First, call.Halt, call.Settle = max(call.First, Blocking), Blocking, Blocking
	}
	return call.tidy()
}

// fit is how well arguments match a site's signatures.
type fit uint8

const (
	neverFits fit = iota
	mayFit
	alwaysFits
)

// bestSignature gives the kinds that the call may publish.
func bestSignature(meta *sites.Meta, args []Variable) (value.Kind, fit) {
	if len(meta.Signatures) == 0 {
		return meta.Result, mayFit
	}
	best := neverFits
	for _, signature := range meta.Signatures {
		if best = max(best, fitOf(signature, args)); best == alwaysFits {
			return signature.Result, best
		}
	}
	return meta.Result, best
}

func fitOf(signature sites.Signature, args []Variable) fit {
	if len(args) < len(signature.Params) {
		return neverFits
	}
	result := alwaysFits
	for i, arg := range args {
		allowed := signature.Rest
		if i < len(signature.Params) {
			allowed = signature.Params[i]
		}
		switch kinds := arg.Shape.kinds(); {
		case kinds&allowed == 0:
			return neverFits
		case !kinds.Within(allowed):
			result = mayFit
		}
	}
	return result
}

// tested applies a test's verdict on its first argument to its call.
func tested(meta *sites.Meta, args []Variable, call Expr) Expr {
	switch kinds := args[0].Shape.kinds(); {
	case kinds&meta.Passes == 0:
		return silent()
	case !kinds.Within(meta.Passes):
		return call.orSilent()
	}
	return call
}

// guardOf describes a call of a test as a guard on the tested variable.
func guardOf(site *sites.Site, subject *ir.Var, args []Variable, call Expr) guard {
	g := guard{subject: subject, passes: site.Meta.Passes, lo: 1}
	switch {
	case subject == nil:
		return guard{}
	case args[0].Shape.kinds()&g.passes == 0:
		g.lo = Omega
	case len(args) > 1:
		// The other argument is a further test.
		g.lo, g.first = call.Count.Lo, call.First
	}
	return g
}

// resultOf follows data through a site according to its role.
func resultOf(w world, id ir.ID, meta *sites.Meta, kinds value.Kind, args []Variable) Expr {
	if call, ok := builds(w, meta.Role, args); ok {
		return call
	}
	if call, ok := takesApart(w, meta, args); ok {
		return call
	}
	if meta.Role != sites.Inspect && meta.Passes == 0 {
		loseAll(w, args)
	}
	if meta.Allocates && kinds&(kinds-1) == 0 && kinds&outside == 0 {
		return publishesShape(ofTarget(Target{Kind: kinds, Made: Place(id)}))
	}
	return publishesShape(ofKinds(kinds))
}

// publishesShape publishes a value of the set, if it has any.
func publishesShape(s *Shape) Expr {
	if s == nil {
		return silent()
	}
	return publishes(holding(s))
}
