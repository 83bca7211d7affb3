package tui

import (
	"testing"

	tea "charm.land/bubbletea/v2"

	"github.com/orcx/orcx/internal/gen"
)

func BenchmarkFirstFrame(b *testing.B) {
	text := gen.Chain(10_000)
	for b.Loop() {
		m := opened(b, text)
		b.StopTimer()
		m.settle()
		b.StartTimer()
	}
}

func BenchmarkKeys(b *testing.B) {
	m := opened(b, gen.Chain(10_000))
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
