package tui

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"github.com/charmbracelet/x/ansi"
	"github.com/orcx/orcx/core/source"
	"github.com/orcx/orcx/internal/gen"
	"github.com/orcx/orcx/tui/theme"
)

// opened has a file that may still be loading.
func opened(t testing.TB, text string) *model {
	m := newModel(t.Context(), Config{Theme: theme.Dark})
	m.open(&source.File{Name: "program.orc", Text: text}, false, nil)
	m.Update(tea.WindowSizeMsg{Width: 120, Height: 36})
	return m
}

// typeText presses keys, and lets no late result in between them.
func (m *model) typeText(text string) {
	for _, letter := range text {
		if letter == '\n' {
			m.Update(tea.KeyPressMsg{Code: tea.KeyEnter})
		} else {
			m.Update(tea.KeyPressMsg{Code: letter, Text: string(letter)})
		}
	}
}

func (m *model) settle() {
	for m.history == nil || m.history.Running() || m.moving != "" || len(m.unanswered) > 0 {
		m.Update(m.awaitResult())
	}
}

// slowProgram is long enough that a search of it, or its facts, outlast a blink.
func slowProgram() string {
	var text strings.Builder
	for i := range 20_000 {
		fmt.Fprintf(&text, "Println(%d) |\n", i)
	}
	return text.String() + "(val late = Rwait(5)\nPrintln(0) >> late)\n"
}

func TestKeysTypedAheadMeanTheSame(t *testing.T) {
	for typed, want := range map[string]string{
		"/late\n*":     "The life of late",
		"/Rwait\nw!":   "is forced on line 20001",
		"/Rwait\n2?":   "Is it a future?",
		"4\n":          "kernel.orc",
		"/late\n/q\n2": "Lattices",
	} {
		t.Run(typed, func(t *testing.T) {
			m := opened(t, slowProgram())
			m.typeText(typed)
			if m.settle(); !strings.Contains(m.screen(), want) {
				t.Errorf("%q is not on the screen:\n%s", want, m.screen())
			}
		})
	}
}

func TestAKeyThatNeedsNoAnswerDoesNotWait(t *testing.T) {
	m := opened(t, slowProgram())
	m.settle()
	if m.typeText("2?1"); len(m.held) > 0 {
		t.Errorf("%d keys are held, and the screen is\n%s", len(m.held), m.screen())
	}
}

func TestTheMemoryViewShowsTheMergesOfItsStep(t *testing.T) {
	shapes := gen.Shapes()
	m := opened(t, shapes[slices.IndexFunc(shapes, func(s gen.Shape) bool { return s.Name == "kernel" })].Program(2000))
	m.settle()
	m.typeText("4")
	m.settle()
	m.typeText("l")
	for m.views.memory.kernels.question.Step != 1 {
		m.Update(m.awaitResult())
	}
	if shown := m.views.memory.shown; len(shown.Merges) != len(shown.Sizes) {
		t.Errorf("before any merge, %d blocks show as %d", len(shown.Sizes), len(shown.Merges))
	}
}

func (m *model) screen() string { return ansi.Strip(m.frame) }
