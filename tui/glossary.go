package tui

import (
	"slices"

	"github.com/orcx/orcx/core/ir"
	"github.com/orcx/orcx/core/opt"
	"github.com/orcx/orcx/tui/canvas"
	"github.com/orcx/orcx/tui/present"
	"github.com/orcx/orcx/tui/theme"
)

// definitions takes terms and their meanings in turn.
func definitions(pairs ...string) (lines []canvas.Line) {
	for pair := range slices.Chunk(pairs, 2) {
		lines = append(lines, canvas.Line{canvas.Bold(theme.Plain, pair[0]+": "), canvas.Plain(pair[1])})
	}
	return lines
}

var roleMeanings = [...]string{
	opt.Soundness: "without this, the program could behave differently.",
	opt.Profit:    "without this, the rewrite would be sound but not worth making.",
	opt.Required:  "without this, the new code could not be built, so it cannot be forced.",
}

var constructs = [ir.KindCount][2]string{
	ir.Stop:      {"stop", "halts at once, and publishes nothing."},
	ir.Publish:   {"a", "a name or a constant publishes itself, once. If it is a future, that is not waited for."},
	ir.Call:      {"f(a)", "a call. A def starts at once and takes futures; a site needs values."},
	ir.Seq:       {"e >x> f", "runs f once for each publication of e, with x for its value."},
	ir.Par:       {"e | f", "runs both side by side, and publishes what either does."},
	ir.Otherwise: {"e ; f", "runs f only if e halts without publishing."},
	ir.Trim:      {"{| e |}", "a trim publishes the first publication of e, and kills the rest of it."},
	ir.Future:    {"future { e }", "starts e, and at once publishes a box that its first publication will fill."},
	ir.Force:     {"force x' = x in e", "waits for the future x, and names its value x'. It halts if x is stopped."},
	ir.Resolve:   {"resolve x in e", "waits until x is bound or stopped. A def does so for the futures that it mentions."},
	ir.Def:       {"def", "a function whose body runs in its caller, and need not wait for its arguments."},
	ir.Site:      {"site", "a strict function whose body runs where it was declared, outside its caller's trims."},
	ir.New:       {"new self { … }", "makes an object. A field is a value, a def or a future."},
	ir.Field:     {"o.f", "reads a field as it is, which may be a future."},
	ir.IfLenient: {"iflenient f", "tells at run time a def, which takes futures, from anything else, which needs values."},
	ir.Clock:     {"vclock", "runs what follows under a virtual clock of its own."},
	ir.Kernel:    {"kernel", "runs one body on many threads, each with arrays in memory blocks of its own."},
}

// explainRow says what the constructs on the cursor's row mean, and what the step's rule does.
func (s *session) explainRow() (lines []canvas.Line) {
	var seen []ir.Kind
	for _, id := range s.rowNodes() {
		if kind := s.state().Program.Node(id).Kind; constructs[kind][0] != "" && !slices.Contains(seen, kind) {
			seen, lines = append(seen, kind), append(lines, s.irLine(constructs[kind][0]).With(canvas.Plain(": "+constructs[kind][1])))
		}
	}
	if s.step > 0 {
		step := s.history.Step(s.step)
		lines = append(lines, s.explainForm(step.Rule, step.Form)...)
	}
	return lines
}

func (s *session) explainForm(rule *opt.Rule, form *opt.Form) []canvas.Line {
	return append(definitions(present.Name(rule, form), rule.Summary), canvas.Line{canvas.Space(2)}.With(s.irLine(form.Pattern)...))
}
