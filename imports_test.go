package main

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/orcx/orcx/"

// layers lists the packages of the core so that each imports only from those before it.
var layers = []string{
	"source", "value", "sites", "kernel", "memgraph", "futhark", "syntax", "ir", "lower", "interp", "verify", "analysis", "opt", "explore",
}

func TestImportsGoOneWay(t *testing.T) {
	listing, err := exec.CommandContext(t.Context(), "go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "./core/...", "./tui/...").Output()
	if err != nil {
		t.Fatal(err)
	}
	layer := func(path string) int { return slices.Index(layers, strings.TrimPrefix(path, module+"core/")) }
	for line := range strings.Lines(string(listing)) {
		paths := strings.Fields(line)
		inCore := strings.HasPrefix(paths[0], module+"core/")
		for _, imported := range paths[1:] {
			upward := strings.HasPrefix(imported, module) && (layer(imported) < 0 || layer(imported) >= layer(paths[0]))
			if inCore && (upward || strings.Contains(imported, "charm")) || strings.HasPrefix(imported, module+"cli") {
				t.Errorf("%s imports %s", paths[0], imported)
			}
		}
	}
}
