package lower

import (
	"github.com/orcx/orcx/core/source"
	"github.com/orcx/orcx/core/syntax"
)

// group is a run of adjacent defs and classes, or of adjacent sites.
type group struct {
	length int // in declarations
	units  []*unit
	// current is the unit being resolved, which needs each name that is used.
	current *unit
	// components are strongly connected, and each comes after those that it needs.
	components [][]*unit
}

// unit becomes one Def or Site node. It has either clauses or a member.
type unit struct {
	group   *group
	index   int // in group.units
	name    *binding
	clauses []*syntax.Clause
	member  *member // the member of a named class that this unit initializes
	needs   []*unit
	waits   []*binding
	via     *source.Span // for a prelude def, the user's code that first reached it
}

func (g *group) add(u *unit) {
	u.group, u.index, u.name.unit = g, len(g.units), u
	g.units = append(g.units, u)
}

// group resolves the recursive group that starts a list of declarations, and
// leaves its names in scope.
func (r *resolver) group(decls []syntax.Decl) *group {
	g := &group{length: groupLength(decls)}
	decls = decls[:g.length]
	r.groups[decls[0]] = g

	functions, signatures := gatherClauses(decls)
	if len(signatures) > 0 {
		panic(source.Errorf(signatures[0].Span(), "`%s` has a signature but no clause with `=` beside it", signatures[0].Text))
	}
	for _, clauses := range functions {
		name := r.define(clauses[0].Name)
		g.add(&unit{name: name, clauses: clauses})
		r.declare(name)
	}
	for _, c := range r.declareClasses(g, decls) {
		r.classBody(c)
	}
	r.units(g)
	return g
}

// units resolves the clauses of a group, which may grow meanwhile, and orders it.
func (r *resolver) units(g *group) {
	for i := 0; i < len(g.units); i++ {
		if u := g.units[i]; u.clauses != nil {
			g.current = u
			u.waits = r.function(u.clauses).waits
		}
	}
	g.current = nil
	g.components = components(g.units)
}

func groupLength(decls []syntax.Decl) int {
	sites := isSiteClause(decls[0])
	for i, d := range decls {
		switch d.(type) {
		case *syntax.Clause, *syntax.Class:
			if isSiteClause(d) == sites {
				continue
			}
		}
		return i
	}
	return len(decls)
}

func isSiteClause(d syntax.Decl) bool {
	clause, ok := d.(*syntax.Clause)
	return ok && clause.Site
}

// gatherClauses sorts a group's clauses by name, in order of first appearance. It
// also lists the names that have only a signature.
func gatherClauses(decls []syntax.Decl) (functions [][]*syntax.Clause, signatures []*syntax.Name) {
	index := map[string]int{}
	for _, d := range decls {
		if clause, ok := d.(*syntax.Clause); ok && clause.Body != nil {
			at, known := index[clause.Name.Text]
			if !known {
				at, functions = len(functions), append(functions, nil)
				index[clause.Name.Text] = at
			}
			functions[at] = append(functions[at], clause)
		}
	}
	for _, d := range decls {
		if clause, ok := d.(*syntax.Clause); ok && clause.Body == nil {
			if _, defined := index[clause.Name.Text]; !defined {
				signatures = append(signatures, clause.Name)
			}
		}
	}
	return functions, signatures
}
