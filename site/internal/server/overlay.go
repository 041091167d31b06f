package server

import (
	"bytes"
	"errors"
	"html/template"
	"slices"
	"strings"

	"github.com/doublecross-dots/doublecross/lessons"
)

// blankPage stands behind the errors until a build has succeeded.
const blankPage = `<!doctype html><html lang="en"><head><meta charset="utf-8">` +
	`<meta name="viewport" content="width=device-width, initial-scale=1"><title>The course has errors</title></head><body></body></html>`

var overlayTemplate = template.Must(template.New("").Parse(`<link rel="stylesheet" href="` + ownFolder + `reload.css">
<dialog class="build-errors" open lang="en" role="alertdialog" aria-labelledby="build-errors-title">
<form method="dialog"><h2 id="build-errors-title">The course could not be built</h2><button>Hide</button></form>
<p>Mend {{if eq (len .) 1}}this{{else}}these{{end}} and save: the page will reload.</p>
<ol>{{range .}}<li>{{if .Path}}<code>{{.Path}}:{{.Line}}:{{.Column}}</code>{{end}}<p>{{if .Warning}}Warning: {{end}}{{.Message}}</p>
{{- with .Excerpt}}<pre tabindex="0">{{.}}</pre>{{end}}</li>{{end}}</ol>
</dialog>`))

func overlayFor(err error) string {
	var html strings.Builder
	_ = overlayTemplate.Execute(&html, problemsIn(err)) // a builder takes every write
	return html.String()
}

func problemsIn(err error) (problems lessons.Problems) {
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		for _, each := range joined.Unwrap() {
			problems = append(problems, problemsIn(each)...)
		}
		return problems
	}
	if problems, ok := errors.AsType[lessons.Problems](err); ok {
		return problems
	}
	return lessons.Problems{{Message: err.Error()}}
}

// dress adds the reloading script, and any errors, to a page.
func (s *state) dress(page []byte) []byte {
	end := bytes.LastIndex(page, []byte("</body>"))
	if end < 0 {
		end = len(page)
	}
	script := `<script type="module" src="` + ownFolder + `reload.js" data-version="` + s.version + `"></script>`
	return slices.Concat(page[:end], []byte(s.overlay+script), page[end:])
}
