package tui

import (
	"math/rand/v2"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"github.com/orcx/orcx/core/source"
	"github.com/orcx/orcx/internal/gen"
	"github.com/orcx/orcx/samples"
	"github.com/orcx/orcx/tui/theme"
)

// mash presses random keys, clicks and resizes. Any panic fails the test, and so does work that fails.
func mash(t *testing.T, file *source.File, seed uint64, presses int) {
	chance := rand.New(rand.NewPCG(seed, 3))
	m := newModel(t.Context(), Config{Theme: theme.Dark})
	m.open(file, false, nil)
	m.Update(tea.WindowSizeMsg{Width: 120, Height: 36})
	m.settle()
	// The keys that would quit, or write a file, are left out.
	letters := []rune("llllhh][jjjjkkgG1234512345wwszvi!!aap KJcCRmd*f:/nNo?t")
	special := []rune{tea.KeyEnter, tea.KeyEnter, tea.KeyEscape, tea.KeyEscape, tea.KeyEscape, tea.KeyTab, tea.KeyTab, tea.KeyEnd, tea.KeyHome, tea.KeyBackspace}
	for range presses {
		switch choice := chance.IntN(40); {
		case choice == 0:
			m.Update(tea.WindowSizeMsg{Width: 45 + chance.IntN(200), Height: 12 + chance.IntN(50)})
		case choice == 1:
			m.Update(tea.MouseClickMsg{X: chance.IntN(m.width), Y: chance.IntN(m.height)})
		case choice == 2:
			m.Update(tea.MouseWheelMsg{X: chance.IntN(m.width), Y: chance.IntN(m.height), Button: tea.MouseWheelDown})
		case choice < 14:
			m.Update(tea.KeyPressMsg{Code: special[chance.IntN(len(special))]})
		default:
			letter := letters[chance.IntN(len(letters))]
			m.Update(tea.KeyPressMsg{Code: letter, Text: string(letter)})
		}
		select {
		case r := <-m.results:
			m.Update(r)
		default:
		}
		if status := m.status.String(); m.fatal != nil || strings.Contains(status, "internal error") || strings.Contains(status, "failed:") {
			t.Fatalf("%v %s", m.fatal, status)
		}
	}
}

func TestNoSequenceOfKeysBreaksTheScreen(t *testing.T) {
	files := []*source.File{{Name: "small.fut_gpu_mem", Text: gen.Dump}, {Name: "stop.orc", Text: "stop"}}
	for _, sample := range samples.All()[:5] {
		files = append(files, &source.File{Name: sample.Name, Text: sample.Source})
	}
	for seed := range uint64(10) {
		files = append(files, &source.File{Name: "program.orc", Text: gen.Program(seed).String()}, &source.File{Name: "kernel.orc", Text: gen.Kernel(seed)})
	}
	for seed, file := range files {
		t.Run(file.Name, func(t *testing.T) { mash(t, file, uint64(seed), 200) })
	}
}
