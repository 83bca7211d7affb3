package explore

import (
	"context"
	"iter"

	"github.com/orcx/orcx/core/verify"
)

// Check judges the steps so far from one on, in order, and yields each with its number.
func (h *History) Check(ctx context.Context, from int) iter.Seq2[int, verify.Verdict] {
	return func(yield func(int, verify.Verdict) bool) {
		checker := verify.NewChecker(h.At(from-1).Program, h.Len()-from+1)
		for i, step := range h.made()[from-1:] {
			if ctx.Err() != nil || !yield(from+i, checker.Step(step.Patch)) {
				return
			}
		}
	}
}

// CheckStep judges one step.
func (h *History) CheckStep(step int) verify.Verdict {
	return verify.NewChecker(h.At(step-1).Program, 1).Step(h.Step(step).Patch)
}

// CheckRewrite judges a rewrite that was made by hand.
func CheckRewrite(old, now *Input) verify.Verdict { return verify.Pair(old.Program, now.Program) }
