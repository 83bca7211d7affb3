package ptytest

import (
	"os/exec"
	"strings"
	"testing"
)

func TestAFrameShowsOnlyOnceItIsWhole(t *testing.T) {
	script := `stty -echo; printf 'old\033[?2026h\rnew half'; read line; printf ' and the rest\033[?2026l'`
	term := Start(t, 40, 5, exec.Command("sh", "-c", script))
	term.Until("half a frame", func(string) bool { return strings.Contains(term.Output(), "half") })
	if screen := term.Screen(); strings.TrimSpace(screen) != "old" {
		t.Errorf("half a frame shows:\n%s", screen)
	}
	term.Press("enter")
	term.See("new half and the rest")
}
