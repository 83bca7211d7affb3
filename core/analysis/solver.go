package analysis

import (
	"slices"

	"github.com/orcx/orcx/core/ir"
	"github.com/orcx/orcx/core/value"
)

// growthsBeforeWidening is how often a summary's count may rise before it goes to ω.
const growthsBeforeWidening = 4

// maxCallDepth bounds the units that wait on the stack for their callees. Deeper ones take their turn in the queue.
const maxCallDepth = 256

// solver is the world that iterates over the whole program. It evaluates a callee
// when it first meets a call, so a program without recursion needs about one pass.
type solver struct {
	*solution
	current *unit
	node    ir.ID
	context mark
	depth   int

	queue []*unit
	// owners has the unit that binds each variable; capturers, the other units that read it.
	owners    []*unit
	capturers [][]*unit
	edges     map[[2]ir.ID]struct{}

	// shuffle, in tests, disturbs the order of work.
	shuffle func(queue []*unit)
	// watch hears of each new summary.
	watch func(u *unit, widened bool)
}

func newSolver(p *ir.Program, assumed assumptions) *solver {
	s := &solver{
		solution: &solution{
			program: p, assumed: assumed,
			vars: make([]Variable, p.VarLimit()), units: make([]*unit, p.IDLimit()), marks: make([]mark, p.IDLimit()),
			members: map[memberKey]*unit{}, exposed: map[*ir.Var]bool{}, escaped: map[*ir.Var]bool{},
			labels: map[string]*labelUse{},
		},
		owners: make([]*unit, p.VarLimit()), capturers: make([][]*unit, p.VarLimit()),
		edges: map[[2]ir.ID]struct{}{},
	}
	for id := ir.RootID; int(id) < p.IDLimit(); id++ {
		n := p.Node(id)
		if n == nil {
			continue
		}
		if s.noteRecords(n); n.Kind != ir.Root && n.Kind != ir.Member && !n.IsFunc() {
			continue
		}
		s.units[id] = &unit{id: id, summary: unreached()}
		if n.Kind == ir.Member {
			s.members[memberKey{p.Node(p.Parent(id)).Bound(), n.Label}] = s.units[id]
		}
	}
	return s
}

func (s *solver) solve() *solution {
	s.reach(s.units[ir.RootID], 0)
	for len(s.queue) > 0 {
		for len(s.queue) > 0 {
			if s.shuffle != nil {
				s.shuffle(s.queue)
			}
			next := s.queue[0]
			s.queue = s.queue[1:]
			s.run(next)
		}
		for _, u := range markCycles(s.units) {
			s.schedule(u)
		}
	}
	return s.solution
}

// reach notes that a unit runs in some context.
func (s *solver) reach(u *unit, context mark) {
	if !u.reached || context&^u.context != 0 {
		u.reached, u.context = true, u.context|context
		s.schedule(u)
		s.scheduleAll(u.neededBy)
	}
}

func (s *solver) schedule(u *unit) {
	if !u.dirty {
		u.dirty = true
		s.queue = append(s.queue, u)
	}
}

func (s *solver) scheduleAll(units []*unit) {
	for _, u := range units {
		s.schedule(u)
	}
}

// run brings a unit's summary up to date, unless that is already under way.
func (s *solver) run(u *unit) {
	if !u.dirty || u.running || s.depth > maxCallDepth {
		return
	}
	s.depth++
	outer, outerContext := s.current, s.context
	u.dirty, u.running = false, true
	s.current, s.context = u, u.context
	s.summarize(u, s.evaluate(u.id))
	u.running, s.depth = false, s.depth-1
	s.current, s.context = outer, outerContext
}

func (s *solver) summarize(u *unit, body Expr) {
	summary := u.summary.join(body, s)
	if u.escape != 0 || u.id == ir.RootID {
		s.lose(summary.Out.Shape)
	}
	if summary.Equal(u.summary) {
		return
	}
	if summary.Count.Hi > u.summary.Count.Hi {
		u.growths++
	}
	widened := u.growths > growthsBeforeWidening && summary.Count.Hi != Omega
	if widened {
		summary.Count.Hi = Omega
	}
	u.summary = summary
	s.scheduleAll(u.neededBy)
	if s.watch != nil {
		s.watch(u, widened)
	}
}

// need runs a unit for the current one, and reports whether it may in turn be
// waiting for the current one.
func (s *solver) need(u *unit) (cyclic bool) {
	s.run(u)
	if s.newEdge(s.current.id, u.id) {
		s.current.needs, u.neededBy = append(s.current.needs, u), append(u.neededBy, s.current)
	}
	return u.recursive && u.cycle == s.current.cycle
}

func (s *solver) newEdge(from, to ir.ID) bool {
	before := len(s.edges)
	s.edges[[2]ir.ID{from, to}] = struct{}{}
	return len(s.edges) > before
}

func (s *solver) visit(id ir.ID) Expr {
	if u := s.units[id]; u != nil {
		s.reach(u, s.context)
		s.need(u)
		return u.summary
	}
	outer := s.context
	switch parent := s.program.Node(s.program.Parent(id)); parent.Kind {
	case ir.Trim, ir.Clock:
		s.context |= killable
	case ir.Seq:
		if id == parent.Body() && s.marks[parent.Left()]&fansOut != 0 {
			s.context |= repeated
		}
	case ir.Group:
		s.declare(parent)
	}
	facts := s.evaluate(id)
	s.context = outer
	return facts
}

// declare records the context of a group. A site's body runs there, not in its callers'.
func (s *solver) declare(group *ir.Node) {
	for _, id := range group.Funcs() {
		s.marks[id] |= visited | s.context
		if u := s.units[id]; u.reached && s.program.Node(id).Kind == ir.Site {
			s.reach(u, s.context)
		}
	}
}

func (s *solver) evaluate(id ir.ID) Expr {
	outer := s.node
	s.node = id
	facts := s.assumed.onExpr(id, transfer(s, s.program, id))
	s.node = outer
	if s.units[id] == nil {
		s.marks[id] |= visited | s.context
	}
	if facts.Count.Hi > 1 {
		s.marks[id] |= fansOut
	}
	return facts
}

func (s *solver) bind(v *ir.Var, facts Variable) { s.bindIn(s.current, s.context, v, facts) }

// bindIn widens a variable, and reports whether that changed it.
func (s *solver) bindIn(owner *unit, context mark, v *ir.Var, facts Variable) bool {
	s.owners[v.ID] = owner
	if context&killable != 0 && facts.Futureness.Possible() && len(s.capturers[v.ID]) > 0 {
		s.exposed[v] = true
	}
	old := s.vars[v.ID]
	s.vars[v.ID] = old.join(s.adjusted(v, facts), s)
	if s.vars[v.ID] == old {
		return false
	}
	s.scheduleAll(s.capturers[v.ID])
	return true
}

func (s *solver) variable(v *ir.Var) Variable {
	facts := s.vars[v.ID]
	// A variable and a node never share an edge key: variables count down from -1.
	if owner := s.owners[v.ID]; owner != s.current && s.newEdge(s.current.id, ir.ID(-1-v.ID)) {
		if s.capturers[v.ID] = append(s.capturers[v.ID], s.current); len(s.capturers[v.ID]) == 1 && facts.Futureness.Possible() {
			s.rebind(v, owner)
		}
	}
	return facts
}

// rebind has a future bound again, now that it is known to be captured.
func (s *solver) rebind(v *ir.Var, owner *unit) {
	if s.program.Binder(v) != owner.id {
		s.schedule(owner)
	} else if s.bindIn(owner, owner.context, v, s.vars[v.ID]) {
		s.schedule(owner)
	}
}

func (s *solver) call(at ir.ID, callee *ir.Var, args []Variable) Expr {
	u := s.unitOf(callee)
	if !s.accepts(u, args) {
		return fails()
	}
	if s.newEdge(at, u.id) {
		u.callers = append(u.callers, at)
	}
	s.enter(u, s.context, args)
	cyclic := s.need(u)
	call := s.asCall(u, u.summary)
	if cyclic {
		call.First, call.Halt, call.Settle = Forever, Forever, Forever
		call.Effects |= Spins
	}
	return call
}

// enter passes arguments to a def or site.
func (s *solver) enter(u *unit, caller mark, args []Variable) {
	n := s.program.Node(u.id)
	if n.Kind == ir.Site {
		caller = s.marks[u.id]
	}
	s.reach(u, caller&killable|repeated)
	for i, param := range n.Params() {
		if s.bindIn(u, u.context, param, args[i]) {
			s.schedule(u)
		}
	}
}

func (s *solver) field(self *ir.Var, label string) (Variable, bool) {
	member, ok := s.members[memberKey{self, label}]
	if !ok {
		return Variable{}, false
	}
	s.reach(member, s.marks[s.program.Binder(self)]&(killable|repeated))
	member.read = true
	cyclic := s.need(member)
	field := member.asField()
	if cyclic && s.program.Node(s.program.Node(member.id).Body()).Kind == ir.Future {
		field.Futureness, field.Time, field.Waits = Always, Forever, field.Waits|Awaits|Spins
	}
	return field, true
}

// lose lets everything in a shape escape: unknown code may call it or read it.
func (s *solver) lose(shape *Shape) {
	if shape == nil {
		return
	}
	for _, p := range shape.parts {
		s.lose(p.shape)
	}
	for _, t := range shape.Targets {
		if t.Var != nil && !s.escaped[t.Var] {
			s.escaped[t.Var] = true
			s.release(t)
		}
	}
}

func (s *solver) release(t Target) {
	escape := max(s.node, ir.RootID)
	n := s.program.Node(s.program.Binder(t.Var))
	if t.Kind == value.KindObject {
		for _, id := range n.Kids {
			s.units[id].escape = escape
			s.expose(t.Var, s.program.Node(id).Label)
			s.lose(s.units[id].summary.Out.Shape)
		}
		return
	}
	u, arg := s.unitOf(t.Var), anyVariable()
	if t.Kind == value.KindSite {
		arg = holding(anyShape)
	}
	u.escape = escape
	s.enter(u, killable, slices.Repeat([]Variable{arg}, len(n.Params())))
	s.lose(u.summary.Out.Shape)
}
