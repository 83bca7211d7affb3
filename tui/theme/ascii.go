package theme

import "strings"

// Fallback is the ASCII character that stands in for one cell of a drawing.
func Fallback(r rune) byte {
	for _, f := range [...]struct {
		glyphs string
		ascii  byte
	}{
		{"─╌┄–—╴╶⎯", '-'}, {"│┃┆╎╵╷▏", '|'}, {"━≡", '='}, {"╱", '/'}, {"╲", '\\'}, {"╳✗×", 'x'},
		{"✓", '+'}, {"→▸▶›↳⇒≥»", '>'}, {"←◂‹≤«", '<'}, {"↑▲▴", '^'}, {"↓▾▼∇", 'v'}, {"·…⋯░", '.'},
		{"●◆•■", '*'}, {"○◇◦□", 'o'}, {"ω", 'w'}, {"↔≈═║", '~'}, {"⊥", '_'}, {"⊤", 'T'}, {"∪", 'U'}, {"‘’", '\''}, {"“”", '"'},
	} {
		if strings.ContainsRune(f.glyphs, r) {
			return f.ascii
		}
	}
	switch {
	case '─' <= r && r <= '╿':
		return '+'
	case '▀' <= r && r <= '▟':
		return '#'
	case r == '⠀':
		return ' '
	case '⠁' <= r && r <= '⣿':
		return '.'
	}
	return '?'
}
