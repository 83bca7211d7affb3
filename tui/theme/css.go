package theme

import (
	"fmt"
	"strings"
)

// CSS declares a palette as custom properties.
func CSS(darkPage bool) string {
	p, scheme := light(), "light"
	if darkPage {
		p, scheme = dark(), "dark"
	}
	var css strings.Builder
	fmt.Fprintf(&css, "color-scheme:%s;--paper:%s;", scheme, p.paper)
	for ink, colour := range p.inks {
		fmt.Fprintf(&css, "--ink-%d:%s;", ink, colour)
	}
	for tint, colour := range p.tints {
		if colour != "" {
			fmt.Fprintf(&css, "--tint-%d:%s;", tint, colour)
		}
	}
	return css.String()
}

// ClassCSS has a rule for each class that Classes gives.
func ClassCSS() string {
	var css strings.Builder
	for ink := range inkCount {
		fmt.Fprintf(&css, ".ink-%d{color:var(--ink-%[1]d)}", ink)
	}
	for tint := range tintCount {
		fmt.Fprintf(&css, ".tint-%d{background:var(--tint-%[1]d)}", tint)
	}
	return css.String()
}

// Classes names a style on a web page.
func (s Style) Classes() string {
	var classes []string
	if s.Ink != Plain {
		classes = append(classes, fmt.Sprint("ink-", s.Ink))
	}
	if s.Tint != NoTint {
		classes = append(classes, fmt.Sprint("tint-", s.Tint))
	}
	if s.Bold {
		classes = append(classes, "bold")
	}
	return strings.Join(classes, " ")
}
