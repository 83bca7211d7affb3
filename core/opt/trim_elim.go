package opt

import (
	"github.com/orcx/orcx/core/analysis"
	"github.com/orcx/orcx/core/ir"
)

func trimElim() *Rule {
	untrim := func(r *rewriter, m node) { r.Unwrap(m.focus, m.Body()) }
	return newRule("trim-elim", "Drops a trim that has nothing to kill.",
		form[node]{
			name: "silent", pattern: "{| e |} → e", on: kinds(ir.Trim), when: upward, match: matchAny,
			needs: []need[node]{
				{"silent", "the body never publishes", Soundness, func(r *rewriter, m node) verdict {
					return r.is(m.Body(), analysis.Silent)
				}},
			},
			rewrite: untrim,
		}.build(),
		form[node]{
			name: "single", pattern: "{| e |} → e", on: kinds(ir.Trim), when: upward, match: matchAny,
			needs: []need[node]{
				{"once", "the body publishes at most once", Soundness, func(r *rewriter, m node) verdict {
					return r.is(m.Body(), analysis.AtMostOnce)
				}},
				{"effects", "no effect follows the publication", Soundness, func(r *rewriter, m node) verdict {
					late := analysis.Need{Aspect: analysis.WithoutLate, Banned: analysis.Proper | analysis.MayFail | analysis.Follows}
					return r.ask(analysis.Query{Need: late, Node: m.Body()})
				}},
				{"delay", "no delay follows the publication", Soundness, func(r *rewriter, m node) verdict {
					return r.is(m.Body(), analysis.NoLingering)
				}},
			},
			rewrite: untrim,
		}.build())
}
