package tui

import (
	"testing"

	tea "charm.land/bubbletea/v2"

	"github.com/orcx/orcx/core/source"
	"github.com/orcx/orcx/internal/gen"
	"github.com/orcx/orcx/tui/theme"
)

func start(b *testing.B, text string) *model {
	m := newModel(b.Context(), Config{Theme: theme.Dark})
	m.open(&source.File{Name: "chain.orc", Text: text}, false, nil)
	m.Update(tea.WindowSizeMsg{Width: 120, Height: 36})
	return m
}

func (m *model) settle() {
	for m.history == nil || m.history.Running() {
		m.Update(m.awaitResult())
	}
}

func BenchmarkFirstFrame(b *testing.B) {
	text := gen.Chain(10_000)
	for b.Loop() {
		m := start(b, text)
		b.StopTimer()
		m.settle()
		b.StartTimer()
	}
}

func BenchmarkKeys(b *testing.B) {
	m := start(b, gen.Chain(10_000))
	m.settle()
	press := func(text string) { m.Update(tea.KeyPressMsg{Code: rune(text[0]), Text: text}) }
	for _, key := range []struct{ name, text string }{{"step", "l"}, {"scroll", "j"}} {
		b.Run(key.name, func(b *testing.B) {
			m.goTo(m.history.Len() / 10)
			for b.Loop() {
				press(key.text)
			}
		})
	}
	b.Run("jump", func(b *testing.B) {
		const stride = 7919
		for b.Loop() {
			m.goTo((m.step + stride) % m.history.Len())
			press("j")
		}
	})
}
