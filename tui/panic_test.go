package tui

import (
	"context"
	"os"
	"os/exec"
	"testing"

	"github.com/orcx/orcx/core/source"
	"github.com/orcx/orcx/internal/ptytest"
	"github.com/orcx/orcx/tui/canvas"
	"github.com/orcx/orcx/tui/keys"
	"github.com/orcx/orcx/tui/theme"
)

// faultVariable has the test binary run the explorer, with a view that panics in the place that it names.
const faultVariable = "ORCX_TEST_FAULT"

func TestMain(m *testing.M) {
	if place := os.Getenv(faultVariable); place != "" {
		root := newModel(context.Background(), Config{Theme: theme.Dark})
		root.open(&source.File{Name: "a.orc", Text: "1"}, false, nil)
		root.view = &faultyView{place: place}
		if root.run() != nil {
			os.Exit(1)
		}
		return
	}
	m.Run()
}

type faultyView struct {
	diffView
	place   string
	pressed bool
}

func (v *faultyView) handle(s *session, _ keys.Action) bool {
	switch v.pressed = true; v.place {
	case "update":
		panic("a fault in update")
	case "background":
		s.spawn(func() { panic("a fault in background") })
	}
	return true
}

func (v *faultyView) draw(s *session, c canvas.Canvas) {
	if v.pressed && v.place == "view" {
		panic("a fault in view")
	}
	v.diffView.draw(s, c)
}

func TestTheTerminalIsRestoredAfterAPanic(t *testing.T) {
	for _, place := range []string{"update", "view", "background"} {
		command := exec.Command(os.Args[0])
		command.Env = []string{faultVariable + "=" + place}
		term := ptytest.Start(t, 120, 200, command)
		term.See("as lowered")
		if term.Press("l"); term.Exit() != 1 || !term.Restored() {
			t.Errorf("after a panic in %s, the status is %d and the screen:\n%s", place, term.Exit(), term.Screen())
		}
		term.See("a fault in " + place)
	}
}
