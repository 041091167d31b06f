package site

import (
	"encoding/json"
	"html/template"
	"io/fs"
	"strings"

	"github.com/doublecross-dots/doublecross/site/internal/assets"
)

// pageTools is what a template function may know about the page that calls it.
type pageTools struct {
	T   func(key string, args ...any) string
	URL func(path string) string // takes a path from the site's root
}

// templateFuncs make the functions that other files add with registerFunc.
var templateFuncs = map[string]func(pageTools) any{}

func registerFunc(name string, function func(pageTools) any) { templateFuncs[name] = function }

// layout is the site's frame around one page template. It serves all pages
// that reach the site's root by the same path.
type layout struct {
	*template.Template
	tools pageTools
	links assets.Links
}

// newLayout reads templates/FILE, whose script is web/pages/ENTRY.ts.
func (b *build) newLayout(file, entry, root string) (*layout, error) {
	tools := pageTools{T: b.text.T, URL: func(path string) string { return root + strings.TrimPrefix(path, "/") }}
	funcs := template.FuncMap{
		"t":      b.text.Lookup,
		"url":    tools.URL,
		"lesson": b.course.Lesson,
		"json": func(value any) (string, error) {
			data, err := json.Marshal(value)
			return string(data), err
		},
	}
	for name, function := range templateFuncs {
		funcs[name] = function(tools)
	}
	frame := template.New("layout.html").Funcs(funcs)
	var err error
	if _, missing := fs.Stat(sources, "templates/layout.html"); missing != nil {
		_, err = frame.Parse(`<!doctype html><html lang="en"><head>{{template "head" .}}</head><body><main>{{template "main" .}}</main></body></html>`)
	} else {
		_, err = frame.ParseFS(sources, "templates/layout.html")
	}
	if err != nil {
		return nil, err
	}
	if _, err = frame.ParseFS(sources, "templates/partials/*.html"); err != nil {
		return nil, err
	}
	if _, missing := fs.Stat(sources, "templates/"+file); missing != nil {
		_, err = frame.New("x").Parse(`{{define "title"}}{{.Lesson.Title}}{{end}}{{define "description"}}{{end}}{{define "main"}}{{.Body}}{{end}}`)
	} else {
		_, err = frame.ParseFS(sources, "templates/"+file)
	}
	return &layout{Template: frame, tools: tools, links: b.bundle.For(entry)}, err
}
