package opt

import "sync"

// Phase says when a rule runs.
type Phase uint8

// The phases.
const (
	Simplify Phase = iota // in rounds, until nothing fires
	Enable                // when that has ended, and then Simplify again
	Memory                // once, at the end
)

func (p Phase) String() string { return [...]string{"simplify", "enable", "memory"}[p] }

// pipeline has one row for each rule, in the order in which they run, with the
// reason for its place.
func pipeline() []*Rule {
	return []*Rule{
		row(Simplify, deadDef(), "no work is spent on code that never runs"),
		row(Simplify, callResolve(), "each call is one call before the others look at it"),
		row(Simplify, futureElim(), "each future that goes makes its forces needless"),
		row(Simplify, forceElim(), "it follows future-elim, which makes values"),
		row(Simplify, fieldForceElim(), "it follows future-elim, which makes strict fields"),
		row(Simplify, forceLift(), "only the forces that stay are worth moving"),
		row(Simplify, constProp(), "it leaves dead calls and arms for the rules below"),
		row(Simplify, stopEquiv(), "it makes the stops that stop-elim removes"),
		row(Simplify, stopElim(), "fewer arms give the trims sharper counts"),
		row(Simplify, trimChoice(), "one arm may then need no trim"),
		row(Simplify, trimElim(), "it follows trim-choice"),
		row(Simplify, tupleScalar(), "it leaves dead tuples for seq-elim"),
		row(Simplify, objectScalar(), "it leaves dead reads for seq-elim"),
		row(Simplify, seqElim(), "it clears up after all the others"),
		row(Enable, inline(), "it is the cheapest way to give a body its caller's facts"),
		row(Enable, clone(), "it takes the calls that inline has left"),
		row(Enable, unroll(), "a clone improves every level, and this only the first"),
		row(Enable, seqExpand(), "it copies the most for what it gains"),
		row(Enable, lift(), "it moves only what the other rules could not remove"),
		row(Memory, allocHoist(), "sizes are known by now, and a merged block stands at the top"),
		row(Memory, memMerge(), "it follows alloc-hoist"),
		row(Memory, allocExpand(), "nothing can merge after it"),
	}
}

func row(phase Phase, rule *Rule, reason string) *Rule {
	rule.Phase, rule.Reason = phase, reason
	return rule
}

var allRules = sync.OnceValue(func() []*Rule {
	rules := pipeline()
	for i, rule := range rules {
		rule.index = i
	}
	return rules
})

// Rules lists every rule, in the default order. The caller must not change the list.
func Rules() []*Rule { return allRules() }

// RuleNamed is the rule of that name, or nil.
func RuleNamed(name string) *Rule {
	for _, rule := range Rules() {
		if rule.Name == name {
			return rule
		}
	}
	return nil
}
