package theme

// palette has a colour for each ink and tint; "" leaves the terminal's own.
type palette struct {
	inks  [inkCount]string
	tints [tintCount]string
	// coarse has the tints for a terminal of 256 colours, whose nearest to a quiet tint is a loud one.
	coarse [tintCount]string
	// paper is the text colour of a Chip.
	paper string
}

func dark() *palette {
	return &palette{
		inks: [...]string{
			Plain: "#dadce2", Muted: "#a4a7b0", Faint: "#62656e", Accent: "#7aa2f7",
			Good: "#8fd67a", Bad: "#ff8095", Caution: "#e8bb6a",
			Keyword: "#c5a3ff", Future: "#ffa866", Callee: "#7dcfff", Literal: "#f0d38a",
			Quoted: "#a9d98a", Combinator: "#6fdcc8", Comment: "#94979f",
			firstSeries: "#7dcfff", "#ffa866", "#c5a3ff", "#8fd67a", "#ff9ed2", "#f0d38a",
		},
		tints: [tintCount]string{
			Bar: "#222436", Cursor: "#2c3558", Removed: "#35202a", RemovedWord: "#632a39",
			Added: "#1b3026", AddedWord: "#235236", Match: "#574812",
		},
		coarse: darkCoarse(),
		paper:  "#16161e",
	}
}

func light() *palette {
	return &palette{
		inks: [...]string{
			Plain: "#1f2430", Muted: "#565e73", Faint: "#9aa1b3", Accent: "#1f5bd0",
			Good: "#14702e", Bad: "#c01c33", Caution: "#875a00",
			Keyword: "#7437c9", Future: "#ad4400", Callee: "#075f9c", Literal: "#7d5700",
			Quoted: "#28691a", Combinator: "#006d66", Comment: "#616a80",
			firstSeries: "#075f9c", "#ad4400", "#7437c9", "#14702e", "#b01e78", "#7d5700",
		},
		tints: [tintCount]string{
			Bar: "#edf0f6", Cursor: "#dbe6fd", Removed: "#ffeef0", RemovedWord: "#ffcdd3",
			Added: "#e8f9ec", AddedWord: "#b6edc3", Match: "#ffec8f",
		},
		coarse: lightCoarse(),
		paper:  "#ffffff",
	}
}

func darkContrast() *palette {
	return &palette{
		inks: [...]string{
			Plain: "#ffffff", Muted: "#e6e6e6", Faint: "#b8b8b8", Accent: "#70e0ff",
			Good: "#70ff90", Bad: "#ffb0b0", Caution: "#ffe95c",
			Keyword: "#f0c0ff", Future: "#ffc978", Callee: "#9ce9ff", Literal: "#fff08a",
			Quoted: "#b5ffa0", Combinator: "#7dffe6", Comment: "#d6d6d6",
			firstSeries: "#9ce9ff", "#ffc978", "#f0c0ff", "#70ff90", "#ffc0e4", "#fff08a",
		},
		tints: [tintCount]string{
			Bar: "#262626", Cursor: "#002a80", Removed: "#380000", RemovedWord: "#6e0000",
			Added: "#002606", AddedWord: "#004712", Match: "#423500",
		},
		coarse: darkCoarse(),
		paper:  "#000000",
	}
}

func lightContrast() *palette {
	return &palette{
		inks: [...]string{
			Plain: "#000000", Muted: "#242424", Faint: "#555555", Accent: "#0028a0",
			Good: "#00470f", Bad: "#800000", Caution: "#4f3400",
			Keyword: "#4b0090", Future: "#6b2400", Callee: "#00386b", Literal: "#4a3500",
			Quoted: "#104500", Combinator: "#00423e", Comment: "#363636",
			firstSeries: "#00386b", "#6b2400", "#4b0090", "#00470f", "#73004a", "#4a3500",
		},
		tints: [tintCount]string{
			Bar: "#e8e8e8", Cursor: "#c8dcff", Removed: "#ffe8e8", RemovedWord: "#ffc2c2",
			Added: "#e0fbe4", AddedWord: "#9cf0ae", Match: "#ffe94d",
		},
		coarse: lightCoarse(),
		paper:  "#ffffff",
	}
}

// basic keeps to the terminal's own colours, which suit any background.
func basic() *palette {
	return &palette{inks: [inkCount]string{
		Muted: "8", Faint: "8", Accent: "4", Good: "2", Bad: "1", Caution: "3",
		Keyword: "5", Future: "3", Callee: "4", Literal: "6", Quoted: "2", Combinator: "6", Comment: "8",
	}}
}

func darkCoarse() [tintCount]string {
	return [tintCount]string{Bar: "235", Cursor: "237", Removed: "234", RemovedWord: "52", Added: "234", AddedWord: "22", Match: "58"}
}

func lightCoarse() [tintCount]string {
	return [tintCount]string{Bar: "255", Cursor: "189", Removed: "224", RemovedWord: "217", Added: "194", AddedWord: "157", Match: "228"}
}
