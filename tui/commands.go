package tui

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/orcx/orcx/core/explore"
	"github.com/orcx/orcx/tui/keys"
)

// command deals with the keys that mean the same in every view.
func (s *session) command(action keys.Action) {
	if s.stepCommand(action) {
		return
	}
	switch action {
	case keys.DiffView, keys.FactsView, keys.WhyView, keys.MemoryView, keys.RunView:
		s.show(s.views.all()[action-keys.DiffView])
	case keys.WhyNot:
		s.views.why.askHere(s)
	case keys.Source:
		s.source.shown = !s.source.shown
	case keys.Unfold:
		if !s.toggleFold() {
			s.views.diff.unfolded = !s.views.diff.unfolded
		}
	case keys.NextVariable:
		s.variable++
	case keys.Search:
		s.ask("search", "", func(text string) {
			s.search = text
			s.findNext(0, 1)
		})
	case keys.NextMatch:
		s.findNext(1, 1)
	case keys.PreviousMatch:
		s.findNext(-1, -1)
	case keys.Check:
		s.startChecks(1)
	case keys.Reset:
		s.resetPipeline()
	case keys.Edit:
		s.edit()
	case keys.Copy:
		s.copyIR()
	case keys.Save:
		s.saveIR()
	case keys.Back:
		s.back()
	default:
		s.dialog = s.dialogFor(action)
	}
}

func (s *session) dialogFor(action keys.Action) dialog {
	switch action {
	case keys.Help:
		return &help{term: s.view.explain(s)}
	case keys.Samples:
		return newPicker(s.lesson != nil)
	case keys.Pipeline:
		return &pipelineEditor{pipeline: s.history.Pipeline()}
	case keys.Compare:
		return &comparison{}
	case keys.Fixpoint:
		return &fixpoint{node: s.rowNodes()[0]}
	case keys.Follow:
		if _, v := s.subject(); v != nil {
			return &life{variable: v}
		}
		s.say("There is no variable on this row.")
	}
	return nil
}

func (s *session) stepCommand(action keys.Action) bool {
	switch action {
	case keys.NextStep:
		s.goTo(s.steps.next(s, 1))
	case keys.PreviousStep:
		s.goTo(s.steps.next(s, -1))
	case keys.NextPass, keys.PreviousPass:
		s.goTo(s.otherPass(action == keys.NextPass))
	case keys.FirstStep:
		s.goTo(0)
	case keys.LastStep:
		s.await(math.MaxInt)
	case keys.GoToStep:
		s.ask("go to step", "", func(text string) {
			if step, err := strconv.Atoi(strings.TrimSpace(text)); err != nil {
				s.say("A step is a number, from 0 to %d.", s.history.Len())
			} else {
				s.await(step)
			}
		})
	case keys.Filter:
		s.ask("filter by rule, line or variable", s.steps.filterText(), func(text string) { s.steps.setFilter(s, text) })
	case keys.Mark:
		if s.mark == noMark {
			s.mark = s.step
			s.say("Step %d is marked: the diff now starts there. %s again drops the mark.", s.step, s.keys.Label(keys.Mark))
		} else {
			s.mark = noMark
		}
		s.goTo(s.step)
	case keys.WholePass:
		if s.wholePass, s.mark = !s.wholePass, noMark; s.wholePass && s.step > 0 {
			s.step = s.pass().Last
		}
		s.goTo(s.step)
	default:
		return false
	}
	return true
}

// await goes towards a step now, and the rest of the way when the optimizer has made it.
func (s *session) await(step int) {
	if s.goTo(step); s.history.Running() && step > s.step {
		s.wanted = step
	}
}

// otherPass is the first step of the next or the previous pass; its last, if whole passes are shown.
func (s *session) otherPass(forward bool) int {
	passes := s.history.Passes()
	if len(passes) == 0 {
		return 0
	}
	at := slices.IndexFunc(passes, func(p explore.Pass) bool { return p.First <= s.step && s.step <= p.Last })
	switch {
	case forward && at == len(passes)-1:
		return passes[at].Last
	case forward:
		at++
	case at <= 0:
		return 0
	default:
		at--
	}
	if s.wholePass {
		return passes[at].Last
	}
	return passes[at].First
}

// back drops the latest of the things that narrow the screen.
func (s *session) back() {
	switch {
	case s.search != "":
		s.search = ""
	case s.steps.filter != nil:
		s.steps.filter = nil
	case s.mark != noMark || s.wholePass:
		s.mark, s.wholePass = noMark, false
		s.goTo(s.step)
	default:
		s.show(&s.views.diff)
	}
}
