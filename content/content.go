// Package content holds the course that ships with Doublecross.
package content

import "embed"

// FS holds the lessons and the glossary, at its root.
//
//go:embed *.md
var FS embed.FS
