package tui

import (
	"fmt"
	"slices"
	"strings"

	"github.com/orcx/orcx/core/explore"
	"github.com/orcx/orcx/core/kernel"
	"github.com/orcx/orcx/core/memgraph"
	"github.com/orcx/orcx/tui/canvas"
	"github.com/orcx/orcx/tui/keys"
	"github.com/orcx/orcx/tui/memview"
	"github.com/orcx/orcx/tui/present"
	"github.com/orcx/orcx/tui/theme"
)

// memoryView replays analyseStm under the cursor, and shows the graph and the merges as of the step.
type memoryView struct {
	list, code, blocks pane
	graph              memview.Graph
	// picked has the blocks chosen for "why not these two?".
	picked []*kernel.Block
	// listing is of the kernel on screen, and line is where its cursor was last put.
	listing *memview.Listing
	line    int
	shown   explore.Placement
	empty   bool

	kernels job[*explore.State, []explore.Placement]
	pair    job[blockPair, explore.Answer]
}

type blockPair struct {
	state *explore.State
	a, b  *kernel.Block
}

func (v *memoryView) name() string { return "Memory" }
func (v *memoryView) home() *pane  { return &v.code }

func (v *memoryView) hints() []keys.Hint {
	if v.empty {
		return []keys.Hint{keys.Does("open a sample", keys.Enter)}
	}
	return []keys.Hint{
		keys.Does("replay", keys.Up, keys.Down), keys.Does("pane", keys.NextPane), keys.Does("pick two blocks", keys.Toggle),
		keys.Does("pass", keys.PreviousPass, keys.NextPass),
	}
}

func (v *memoryView) explain(*session) []canvas.Line {
	return definitions(
		"bar", "a block is live from its first write (┳) to the last use of any array in it (┻).",
		"edge", "two blocks are live together, so they cannot share bytes. A dotted one is found further down.",
		"colour", "blocks with one letter have been merged, and a double line joins them.",
		"total and peak", "all the bytes that are allocated, and the most that are in use at once.",
	)
}

func (v *memoryView) lacksAnswer(s *session, action keys.Action) bool {
	return action == keys.Toggle && slices.Contains(s.unanswered, &v.code)
}

func (v *memoryView) handle(s *session, action keys.Action) bool {
	switch {
	case action == keys.Back && len(v.picked) > 0:
		v.picked = nil
	case action == keys.Toggle && s.focus != &v.blocks:
		s.focus = &v.blocks
		s.say("Pick two blocks with %s to see why they are not one.", s.keys.Label(keys.Toggle))
	case action == keys.Toggle && v.blocks.enter != nil:
		v.blocks.enter()
	default:
		return false
	}
	return true
}

// asked is the state whose merges show. At step 0, where none is made, it is the last before expansion.
func (v *memoryView) asked(s *session) *explore.State {
	if s.step == 0 && s.lesson == nil && !s.history.Running() {
		return s.history.Settled()
	}
	return s.state()
}

func (v *memoryView) draw(s *session, c canvas.Canvas) {
	c = s.steps.beside(s, c, 170)
	asked := v.asked(s)
	v.kernels.get(s, asked, func() ([]explore.Placement, error) { return asked.Ranked(), nil })
	// The last answer stays on screen until the next has come.
	state, kernels := v.kernels.question, v.kernels.answer
	ready := v.kernels.known && state.History == s.history
	switch v.empty, v.code.enter = ready && len(kernels) == 0, nil; {
	case !ready:
		s.pending(c, &v.code, canvas.Pane{Title: "Memory"}, "building the graphs")
		return
	case v.empty:
		v.drawNothing(s, s.frame(c, &v.code, canvas.Pane{Title: "Memory"}))
		return
	}
	v.follow(s, kernels)
	body, sets := c.CutBottom(2)
	left, right := body.CutLeft(body.Width() * 11 / 20)
	if len(kernels) > 1 {
		var list canvas.Canvas
		list, left = left.CutTop(min(len(kernels)+2, max(left.Height()/4, 4)))
		v.drawKernels(s, list, kernels)
	}
	frame := v.listing.FrameAt(v.code.Cursor)
	v.drawCode(s, left)
	notes := v.notes(s, state, right.Width()-4)
	graph, blocks := right.CutBottom(min(len(v.shown.Sizes)+len(notes)+3, max(right.Height()*2/5, len(notes)+5)))
	v.drawBlocks(s, blocks, state, notes)
	v.graph.Draw(graph, memview.Scene{Placement: v.shown, Frame: frame, Picked: v.picked, Focus: v.blockAt(v.blocks.Cursor)})
	sets.Inset(1, 0).Lines(replayLines(v.shown, frame))
}

func (v *memoryView) drawNothing(s *session, c canvas.Canvas) {
	v.code.pick, v.code.enter = nil, func() {
		s.openSample("kernel.orc")
		s.show(&s.views.memory)
	}
	c.Notice(canvas.Line{canvas.Bold(theme.Plain, "No kernel here allocates memory.")}, nil,
		canvas.Line{canvas.Plain("A kernel is a SegMap expression: one body that many threads run, each with arrays in memory blocks of its own. " +
			"Blocks that are never live together can be merged into one.")}, nil,
		canvas.Line{canvas.Bold(theme.Accent, s.keys.Label(keys.Enter)), canvas.Plain(" opens a sample.")})
}

// follow shows the innermost kernel round the shared cursor, if that has moved, or else keeps the one on screen.
func (v *memoryView) follow(s *session, kernels []explore.Placement) {
	chosen := slices.IndexFunc(kernels, func(k explore.Placement) bool { return v.listing != nil && k.Graph.Kernel == v.shown.Graph.Kernel })
	moved, inner := v.line != s.line || chosen < 0, -1
	for i, k := range kernels {
		span, line := k.Graph.Kernel.Stm.Span, s.file.Line(min(max(s.line, 1), s.file.LineCount()))
		if moved && span.File == s.file && span.Start <= line.End && line.Start < span.End && (inner < 0 || span.Start > kernels[inner].Graph.Kernel.Stm.Span.Start) {
			chosen, inner = i, i
		}
	}
	v.choose(kernels, max(chosen, 0))
	if v.line = s.line; inner >= 0 {
		v.code.Cursor = v.listing.RowAt(s.line)
	}
}

func (v *memoryView) choose(kernels []explore.Placement, index int) {
	k := kernels[index]
	if v.listing == nil || k.Graph.Kernel != v.shown.Graph.Kernel {
		v.listing, v.picked, v.blocks.Cursor = memview.NewListing(k), nil, 0
		v.code.Cursor = v.listing.Busiest()
		v.code.Top = v.code.Cursor - 6
	}
	v.shown, v.list.Cursor = k, index
}

func (v *memoryView) drawKernels(s *session, c canvas.Canvas, kernels []explore.Placement) {
	v.list.pick = func(int) { v.choose(kernels, v.list.Cursor) }
	inside := s.frame(c, &v.list, canvas.Pane{Title: "Kernels", Note: canvas.Line{canvas.Muted(fmt.Sprintf("%d, by bytes saved", len(kernels)))}})
	v.list.Draw(inside, len(kernels), s.focused() == &v.list, func(c canvas.Canvas, i int) {
		k := kernels[i]
		line := canvas.Line{canvas.Plain(fmt.Sprintf("%s, line %d", k.Graph.Kernel.Stm.Label, k.Graph.Kernel.Stm.Span.Line()))}.Pad(20).
			With(canvas.Bold(theme.Plain, present.Change(k.Before.Blocks, k.Best.Blocks))).Pad(29)
		if k.Best.Blocks < k.Before.Blocks {
			line = line.With(canvas.Text(theme.Good, "saves "+k.Saving().String()+" B"))
		}
		c.Line(0, line)
	})
}

func (v *memoryView) drawCode(s *session, c canvas.Canvas) {
	inside := s.frame(c, &v.code, canvas.Pane{Title: v.shown.Graph.Kernel.String()})
	rows := v.listing.Rows
	v.code.pick = func(int) {
		if at := rows[v.code.Cursor].Span; at.File == s.file {
			s.goToLine(at.Line())
			v.line = s.line
		}
	}
	heading, body := inside.CutTop(1)
	v.code.area = body.Bounds()
	v.code.Place(body, len(rows))
	end := min(v.code.Top+body.Height(), len(rows))
	bars := v.listing.Bars(v.shown, v.code.Top, end, inside.Width()*2/5)
	heading.Right(0, bars.Heading())
	var texts []string
	for _, row := range rows[v.code.Top:end] {
		texts = append(texts, row.Text)
	}
	indent := margin(texts)
	v.code.Draw(body, len(rows), s.focused() == &v.code, func(c canvas.Canvas, i int) {
		live := bars.Row(i)
		c.Line(0, canvas.Line{s.gutter(rows[i].Span)}.With(s.irLine(dedent(rows[i].Text, indent))...).Fit(c.Width()-live.Width()-1))
		c.Right(0, live)
	})
}

// blockAt is the block on a row of the list of merges, which has each home and then its guests.
func (v *memoryView) blockAt(row int) *kernel.Block {
	for _, merge := range v.shown.Merges {
		if row < len(merge.Blocks) {
			return merge.Blocks[row]
		}
		row -= len(merge.Blocks)
	}
	return nil
}

func (v *memoryView) drawBlocks(s *session, c canvas.Canvas, state *explore.State, notes []canvas.Line) {
	inside := s.frame(c, &v.blocks, canvas.Pane{Title: "Merges", Note: canvas.Line{canvas.Muted(fmt.Sprint("after step ", state.Step))}})
	list, below := inside.CutBottom(min(len(notes), inside.Height()-2))
	below.Inset(1, 0).Lines(notes)
	v.blocks.area, v.blocks.enter = list.Bounds(), func() {
		if b := v.blockAt(v.blocks.Cursor); slices.Contains(v.picked, b) {
			v.picked = nil
		} else {
			v.picked = append(v.picked[max(len(v.picked)-1, 0):], b)
		}
	}
	v.blocks.Draw(list, len(v.shown.Sizes), s.focused() == &v.blocks, func(c canvas.Canvas, row int) {
		b := v.blockAt(row)
		line := canvas.Line{memview.Tag(v.shown.Unit.Home(b)), canvas.Plain(" " + b.Name())}
		if v.shown.Unit.Home(b) != b {
			line = canvas.Line{canvas.Text(line[0].Ink, "  + "+present.Letter(b.Local)), line[1]}
		}
		if slices.Contains(v.picked, b) {
			line = line.With(canvas.Bold(theme.Caution, " ◆"))
		}
		c.Line(0, line.With(canvas.Muted(fmt.Sprintf("  %s B", v.shown.Sizes[b.Local]))))
	})
}

// notes sums up the merges, or answers "why not these two?".
func (v *memoryView) notes(s *session, state *explore.State, width int) []canvas.Line {
	if len(v.picked) < 2 {
		lines := present.Savings(v.shown)
		return append(lines[:len(lines)-1:len(lines)-1], wrapped(lines[len(lines)-1:], width)...)
	}
	a, b, node := v.picked[0], v.picked[1], v.shown.Node
	lines := []canvas.Line{{canvas.Bold(theme.Plain, fmt.Sprintf("Why not %s and %s?", a.Name(), b.Name()))}}
	if v.shown.Unit.Home(a) == v.shown.Unit.Home(b) {
		return wrapped(append(lines, canvas.Line{canvas.Text(theme.Good, "They are one block already.")}), width)
	}
	answer, ready := v.pair.get(s, blockPair{state, a, b}, func() (explore.Answer, error) { return state.WhyNotThese(node, a, b) })
	for _, c := range answer.Conditions {
		if !c.Holds && len(lines) == 1 {
			lines = append(lines, canvas.Line{present.Mark(c), canvas.Plain(c.Text)}, present.Link(c.Because[0]))
		}
	}
	if ready && len(lines) == 1 {
		lines = append(lines, canvas.Line{canvas.Text(theme.Good, "Nothing stops them: mem-merge pairs them.")})
	}
	return wrapped(lines, width)
}

// replayLines gives the state of analyseStm at the cursor.
func replayLines(k explore.Placement, frame memgraph.Frame) []canvas.Line {
	set := func(label string, blocks []*kernel.Block) canvas.Line {
		const longest = 4
		names := present.Names(blocks)
		for i := 0; len(blocks) > longest && i < len(blocks); i++ {
			names[i] = present.Letter(blocks[i].Local)
		}
		return canvas.Line{canvas.Muted(label + " "), canvas.Plain("{" + strings.Join(names, ", ") + "}   ")}
	}
	lines := []canvas.Line{set("in use", frame.InUse).With(set("last used", frame.LastUsed)...), {canvas.Muted("no new edge")}}
	if frame.NewEdges > 0 {
		e := k.Edges[frame.Edges-1]
		lines[1] = canvas.Line{canvas.Muted("new edge "), canvas.Bold(theme.Accent, e.Held.Name()+"–"+e.Written.Name()), canvas.Plain(": " + e.Reason())}
		if frame.NewEdges > 1 {
			lines[1][0].Text = fmt.Sprintf("%d new edges, the last ", frame.NewEdges)
		}
	}
	return lines
}
