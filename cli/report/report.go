// Package report writes a history as one HTML page.
//
// The page holds its data as JSON and draws it with a small script, which puts a
// program's text only into text nodes. A policy in the page forbids all requests.
package report

import (
	"context"
	_ "embed"
	"html/template"
	"io"
	"path/filepath"

	"github.com/orcx/orcx/core/explore"
	"github.com/orcx/orcx/tui/theme"
)

var (
	//go:embed page.html
	pageHTML string
	//go:embed page.css
	pageCSS string
	//go:embed page.js
	pageJS string
	//go:embed drawings.js
	drawingsJS string
)

// Write writes the page of a history that has ended.
func Write(ctx context.Context, to io.Writer, h *explore.History) error {
	data, err := gather(ctx, h)
	if err != nil {
		return err
	}
	page, err := template.New("page").Parse(pageHTML)
	if err != nil {
		return err
	}
	colours := ":root{" + theme.CSS(false) + "}\n:root[data-theme=dark]{" + theme.CSS(true) + "}\n" + theme.ClassCSS()
	return page.Execute(to, struct {
		Title  string
		Style  template.CSS
		Script template.JS
		Data   *exploration
	}{filepath.Base(h.Input.File.Name), template.CSS(colours + pageCSS), template.JS(drawingsJS + pageJS), data})
}
