package ir

import (
	"maps"
	"slices"

	"github.com/orcx/orcx/core/sites"
	"github.com/orcx/orcx/core/source"
)

// A def may call one that comes later in its group, so the reader first gives
// each mention of a name a stand-in variable, and resolves them all at the end.

// newVariable reads a name that is being bound.
func (r *reader) newVariable() *Var {
	switch t := r.token; {
	case t.kind == wordToken && (isKeyword(t.text) || sites.Lookup(t.text) != nil):
		refuse(t.span, "%s is a keyword or a built-in site; a variable of that name goes between backquotes", t)
	case t.kind != wordToken && t.kind != quotedToken:
		r.expected("a name")
	}
	name := r.advance()
	return r.p.NewVar(name.text, name.span)
}

// mention is a built-in site, or a stand-in for a variable.
func (r *reader) mention(name token) Atom {
	if site := sites.Lookup(name.text); site != nil && name.kind == wordToken {
		return Const(site)
	}
	return Use(&Var{Name: name.text, Span: name.span})
}

func (r *reader) resolve() {
	scope := map[string][]*Var{}
	r.p.walkScopes(RootID, scopeVisitor{
		enter: func(v *Var) { scope[v.Name] = append(scope[v.Name], v) },
		leave: func(v *Var) {
			if scope[v.Name] = scope[v.Name][:len(scope[v.Name])-1]; len(scope[v.Name]) == 0 {
				delete(scope, v.Name)
			}
		},
		use: func(_ ID, a *Atom) {
			bound := scope[a.Var.Name]
			if len(bound) == 0 {
				refuse(a.Var.Span, "`%s` is not bound here%s", source.Escape(a.Var.Name), source.Suggest(a.Var.Name, slices.Values(slices.Sorted(maps.Keys(scope)))))
			}
			a.Var = bound[len(bound)-1]
		},
	})
}
