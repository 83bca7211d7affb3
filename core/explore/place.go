package explore

import (
	"math"
	"unicode/utf8"

	"github.com/orcx/orcx/core/ir"
	"github.com/orcx/orcx/core/source"
)

// Place is a position in the main file. A Col of 0 stands for the whole line,
// and a Line of 0 for the whole file.
type Place struct{ Line, Col int }

// Locate gives the text that a place stands for, or a *source.Error if the file has no such place.
func (in *Input) Locate(place Place) (source.Span, error) {
	if place.Line == 0 {
		return source.Span{File: in.File, End: int32(len(in.File.Text))}, nil
	}
	if last := in.File.LineCount(); place.Line < 0 || place.Line > last {
		return source.Span{}, source.Errorf(in.File.Line(last), "there is no line %d: the file ends on line %d", place.Line, last)
	}
	line := in.File.Line(place.Line)
	if place.Col == 0 {
		return line, nil
	}
	col := 0
	for offset, r := range line.Text() {
		if col++; col == place.Col {
			start := line.Start + int32(offset)
			return source.Span{File: in.File, Start: start, End: start + int32(utf8.RuneLen(r))}, nil
		}
	}
	line.Start = line.End
	return source.Span{}, source.Errorf(line, "there is no column %d: line %d has %d characters", place.Col, place.Line, col)
}

func startsIn(code, region source.Span) bool {
	return code.File == region.File && region.Start <= code.Start && code.Start < region.End
}

func covers(code, region source.Span) bool {
	return code.File == region.File && code.Start <= region.Start && region.Start < code.End
}

// narrow turns a column at which none of the spans starts into the start of the
// shortest one around it, on that line.
func narrow(region source.Span, spans []source.Span) source.Span {
	line, shortest := region.File.Line(region.Line()), int32(math.MaxInt32)
	found := region
	for _, span := range spans {
		if startsIn(span, region) {
			return region
		}
		if covers(span, region) && startsIn(span, line) && span.End-span.Start < shortest {
			found.Start, found.End, shortest = span.Start, span.Start+1, span.End-span.Start
		}
	}
	return found
}

// userNodes lists, in the order of the text, the nodes that are not inside a def of the prelude.
func userNodes(p *ir.Program) []ir.ID {
	var ids []ir.ID
	inPrelude := make([]bool, p.IDLimit())
	for id, n := range p.Walk(p.Main()) {
		if inPrelude[id] = inPrelude[p.Parent(id)] || n.IsFunc() && n.Via != nil; !inPrelude[id] {
			ids = append(ids, id)
		}
	}
	return ids
}

// NodeAt is the node that a place means: the largest that starts there, or else
// the smallest around it. For the whole file it is ir.RootID.
func (s *State) NodeAt(place Place) (ir.ID, error) {
	region, err := s.History.Input.Locate(place)
	if err != nil || place.Line == 0 {
		return ir.RootID, err
	}
	ids := userNodes(s.Program)
	if id := s.starting(region, ids); id != 0 {
		return s.withOperands(id), nil
	}
	if id := s.around(region, ids); id != 0 && (place.Col > 0 || s.Program.Node(id).Kind == ir.Kernel) {
		return id, nil
	}
	nearest := s.Program.Node(s.nearestNode(place)).UserSpan()
	return 0, source.Errorf(region, "no code is here at step %d; the nearest is on line %d", s.Step, nearest.Line())
}

// withOperands widens a node by the bindings that compute its operands, which start later in the source.
func (s *State) withOperands(id ir.ID) ir.ID {
	whole := s.Program.Node(id).UserSpan()
	for {
		parent := s.Program.Node(s.Program.Parent(id))
		binds := parent.Kind == ir.Seq || parent.Kind == ir.Force
		if !binds || parent.Body() != id || !startsIn(parent.UserSpan(), whole) {
			return id
		}
		id = s.Program.Parent(id)
	}
}

func (s *State) starting(region source.Span, ids []ir.ID) (best ir.ID) {
	var chosen *ir.Node
	for _, id := range ids {
		n := s.Program.Node(id)
		if n.Kind != ir.Group && startsIn(n.UserSpan(), region) && (chosen == nil || standsBefore(n, chosen)) {
			best, chosen = id, n
		}
	}
	return best
}

// standsBefore prefers the user's own code to the prelude's, what starts first,
// and a def to the future that its name is.
func standsBefore(n, other *ir.Node) bool {
	if (n.Via == nil) != (other.Via == nil) {
		return n.Via == nil
	}
	if a, b := n.UserSpan().Start, other.UserSpan().Start; a != b {
		return a < b
	}
	return n.IsFunc() && !other.IsFunc()
}

func (s *State) around(region source.Span, ids []ir.ID) (best ir.ID) {
	shortest := int32(math.MaxInt32)
	for _, id := range ids {
		if span := s.Program.Node(id).UserSpan(); covers(span, region) && span.End-span.Start < shortest {
			best, shortest = id, span.End-span.Start
		}
	}
	return best
}

// nearestNode is like NodeAt for a line, but always finds something.
func (s *State) nearestNode(place Place) ir.ID {
	file, ids := s.History.Input.File, userNodes(s.Program)
	line := file.Line(min(max(place.Line, 1), file.LineCount()))
	if id := s.starting(line, ids); id != 0 {
		return id
	}
	if id := s.around(line, ids); id != 0 && s.Program.Node(id).Kind == ir.Kernel {
		return id
	}
	best, least := s.Program.Main(), math.MaxInt
	for _, id := range ids {
		if away := gap(s.Program.Node(id).UserSpan(), line); away < least {
			best, least = id, away
		}
	}
	return best
}

// gap is how many bytes lie between a region and the start of some code.
func gap(code, region source.Span) int {
	if code.File != region.File {
		return math.MaxInt32
	}
	return int(max(region.Start-code.Start, code.Start-region.End, 0))
}
