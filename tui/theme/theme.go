package theme

import (
	"fmt"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/colorprofile"
)

// Name names a theme.
type Name string

// The themes. Auto follows the terminal's background.
const (
	Auto     Name = "auto"
	Dark     Name = "dark"
	Light    Name = "light"
	Contrast Name = "high-contrast"
	None     Name = "none"
)

// Names lists the themes.
func Names() []Name { return []Name{Auto, Dark, Light, Contrast, None} }

// Parse finds a theme by its name.
func Parse(text string) (Name, error) {
	var known []string
	for _, name := range Names() {
		if string(name) == text {
			return name, nil
		}
		known = append(known, string(name))
	}
	return "", fmt.Errorf("there is no theme named %q; the themes are %s", text, strings.Join(known, ", "))
}

// Theme paints text. It is not safe for concurrent use.
type Theme struct {
	// palette is nil where there is no colour.
	palette *palette
	ascii   bool
	escapes map[Style]escapes
}

// escapes are the sequences that begin and end a style.
type escapes struct{ on, off string }

// New makes a theme for a terminal with a dark or a light background.
func New(name Name, darkTerminal, ascii bool) *Theme {
	t := &Theme{ascii: ascii, escapes: map[Style]escapes{}}
	switch {
	case name == None:
	case name == Contrast && darkTerminal:
		t.palette = darkContrast()
	case name == Contrast:
		t.palette = lightContrast()
	case name == Dark || name == Auto && darkTerminal:
		t.palette = dark()
	default:
		t.palette = light()
	}
	return t
}

// For adapts a new theme to a terminal with few colours.
func (t *Theme) For(profile colorprofile.Profile) *Theme {
	switch {
	case t.palette == nil:
	case profile == colorprofile.ANSI256:
		t.palette.tints = t.palette.coarse
	case profile == colorprofile.ANSI:
		t.palette = basic()
	case profile == colorprofile.ASCII:
		t.palette = nil
	}
	return t
}

// Basic is the theme for text that scrolls past, on a background that is not known.
func Basic() *Theme { return &Theme{palette: basic(), escapes: map[Style]escapes{}} }

// ASCII reports whether the theme keeps to ASCII.
func (t *Theme) ASCII() bool { return t.ascii }

// Paint writes text in a style.
func (t *Theme) Paint(out *strings.Builder, style Style, text []byte) {
	e, known := t.escapes[style]
	if !known {
		// Rendering every run through Lip Gloss would cost more than the rest of a frame.
		const probe = "@"
		e.on, e.off, _ = strings.Cut(t.resolve(style).Render(probe), probe)
		t.escapes[style] = e
	}
	out.WriteString(e.on)
	out.Write(text)
	out.WriteString(e.off)
}

func (t *Theme) resolve(s Style) lipgloss.Style {
	style := lipgloss.NewStyle().Bold(s.Bold).Underline(s.Underline)
	if t.palette == nil {
		return colourless(style, s.Tint)
	}
	front, back := t.palette.inks[s.Ink], t.palette.tints[s.Tint]
	if t.palette.paper == "" {
		style = colourless(style, s.Tint)
	} else if s.Tint == Chip {
		front, back = t.palette.paper, front
	}
	if front != "" {
		style = style.Foreground(lipgloss.Color(front))
	}
	if back != "" {
		style = style.Background(lipgloss.Color(back))
	}
	return style
}

// colourless keeps the tints that have no mark of their own in a gutter.
func colourless(style lipgloss.Style, tint Tint) lipgloss.Style {
	switch tint {
	case Chip, Match:
		return style.Reverse(true)
	case AddedWord, RemovedWord:
		return style.Underline(true)
	case Cursor:
		return style.Bold(true)
	}
	return style
}
