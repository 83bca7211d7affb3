package tui

import (
	"context"
	"fmt"
	"time"

	"github.com/orcx/orcx/core/explore"
	"github.com/orcx/orcx/core/verify"
	"github.com/orcx/orcx/tui/canvas"
	"github.com/orcx/orcx/tui/keys"
	"github.com/orcx/orcx/tui/theme"
)

// checks has the verdicts that have arrived on the history on screen. nil is none asked for.
type checks struct {
	from     int
	verdicts []verify.Verdict
	totals   verify.Totals
	done     bool
	stop     context.CancelFunc
}

func (c *checks) verdict(step int) (verify.Verdict, bool) {
	if c == nil || step < c.from || step-c.from >= len(c.verdicts) {
		return verify.Verdict{}, false
	}
	return c.verdicts[step-c.from], true
}

func (c *checks) progress() canvas.Line {
	if c == nil || c.done {
		return nil
	}
	return canvas.Line{canvas.Text(theme.Caution, "checking…")}
}

func (s *session) stopChecks() {
	if s.checks != nil {
		s.checks.stop()
	}
	s.checks = nil
}

// startChecks has the steps from one on checked in the background, unless that has begun.
func (s *session) startChecks(from int) {
	if s.checks != nil {
		return
	}
	ctx, stop := context.WithCancel(s.ctx)
	c, h := &checks{from: from, stop: stop}, s.history
	s.checks = c
	s.spawn(func() {
		var batch []verify.Verdict
		sent := time.Now()
		send := func(done bool) {
			arrived := batch
			batch, sent = nil, time.Now()
			s.deliver(func() { s.receive(c, arrived, done) })
		}
		<-h.Done()
		for _, verdict := range h.Check(ctx, from) {
			if batch = append(batch, verdict); time.Since(sent) > progressInterval {
				send(false)
			}
		}
		send(true)
	})
}

func (s *session) receive(c *checks, verdicts []verify.Verdict, done bool) {
	if s.checks != c {
		return
	}
	whatIf := len(s.history.WhatIfs) > 0
	for _, verdict := range verdicts {
		if c.totals.Add(verdict.Outcome); whatIf && verdict.Outcome == verify.Refuted && c.totals.Refuted == 1 {
			s.goTo(c.from + len(c.verdicts))
		}
		c.verdicts = append(c.verdicts, verdict)
	}
	c.done = done
}

// whatIf shows a history that takes a liberty, and has the checker look for what goes wrong.
func (s *session) whatIf(h *explore.History, err error) {
	if err != nil {
		s.complain(err)
		return
	}
	next := h.WhatIfs[len(h.WhatIfs)-1].After + 1
	s.step, s.line = next, 0
	s.replace(h)
	s.startChecks(next)
	s.show(&s.views.run)
}

// whatIfReport says what a what-if takes for granted, and what the checker makes of that.
func (s *session) whatIfReport() (lines []canvas.Line) {
	for _, w := range s.history.WhatIfs {
		lines = append(lines, canvas.Line{canvas.Bold(theme.Caution, "! What if: "), canvas.Plain(w.Text)})
	}
	switch c := s.checks; {
	case lines == nil || !c.done || c.totals.Refuted > 0:
	case c.totals.Steps == 0:
		lines = append(lines, canvas.Line{canvas.Plain("No rule fires even so: another condition is in the way.")})
	case c.totals.Inconclusive > 0:
		lines = append(lines, canvas.Line{canvas.Plain("The checker could not tell whether anything goes wrong; the steps marked ? say why.")})
	default:
		lines = append(lines, canvas.Line{canvas.Plain(fmt.Sprintf(
			"The checker found no schedule that goes wrong, so an analysis may be too weak here. %s goes back.", s.keys.Label(keys.Reset)))})
	}
	return lines
}
