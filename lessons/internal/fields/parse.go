// Package fields reads the YAML of front matter and settings, and reports each
// fault at its place.
package fields

import (
	"regexp"
	"strings"

	"github.com/goccy/go-yaml/lexer"
	"github.com/goccy/go-yaml/parser"
	"github.com/goccy/go-yaml/token"

	"github.com/doublecross-dots/doublecross/lessons/internal/source"
	"github.com/doublecross-dots/doublecross/lessons/internal/yamltext"
)

// maxBytes is far above real use, and keeps the YAML parser quick.
const maxBytes = 256 << 10

// The start of a line, where spaces have meaning: indent, dashes, and a key with its colon.
var lineStart = regexp.MustCompile(`(?m)^[ \t\x{a0}]*(-[ \t\x{a0}]+)*([\w.-]+[ \t\x{a0}]*:[ \t\x{a0}]+)?`)

// document is the YAML in some lines of a file.
type document struct {
	file       *source.File
	linesAbove int
}

// Parse reads the YAML between two offsets of a file. It reports false if that is faulty.
func Parse(file *source.File, from, to int) (root Field, ok bool) {
	d := &document{file: file, linesAbove: file.Line(from) - 1}
	root = Field{Key: "this", At: from, document: d}
	if to-from > maxBytes {
		file.Errorf(from, "these keys are larger than the limit of %d KB; shorten them", maxBytes>>10)
		return root, false
	}
	text := string(file.Text[from:to])
	if strings.ContainsAny(text, "\t\u00a0") {
		text = lineStart.ReplaceAllStringFunc(text, yamltext.PlainSpaces)
	}
	tokens := lexer.Tokenize(text)
	if !d.checkTokens(tokens) {
		return root, false
	}
	parsed, err := parser.Parse(tokens, 0)
	if err != nil {
		d.syntaxError(err, from)
		return root, false
	}
	for _, doc := range parsed.Docs {
		if doc.Body != nil && root.node != nil {
			file.Errorf(d.offset(doc.Body.GetToken()), "there is a second set of keys here; remove the --- above it")
			return root, false
		} else if doc.Body != nil {
			root.node = doc.Body
		}
	}
	return root, true
}

// checkTokens refuses deep nesting, and text that YAML would silently cut short.
func (d *document) checkTokens(tokens token.Tokens) bool {
	brackets, inLine := 0, 0
	for i, t := range tokens {
		sameLine := i > 0 && tokens[i-1].Position.Line == t.Position.Line
		if !sameLine {
			inLine = 0
		}
		switch t.Type {
		case token.SequenceStartType, token.MappingStartType:
			brackets++
		case token.SequenceEndType, token.MappingEndType:
			brackets--
		case token.SequenceEntryType, token.MappingKeyType, token.AnchorType, token.TagType:
			inLine++
		case token.CommentType:
			if sameLine && tokens[i-1].Type == token.StringType && strings.IndexAny(t.Value, "0123456789") == 0 {
				d.file.Errorf(d.offset(t), `a # after a space starts a comment, so the rest would be lost; put the text in "quotes"`)
			}
		}
		if brackets+inLine > yamltext.MaxNesting {
			d.file.Errorf(d.offset(t), yamltext.TooDeep, yamltext.MaxNesting)
			return false
		}
	}
	return true
}

func (d *document) syntaxError(err error, at int) {
	fault := yamltext.FaultOf(err)
	if fault.At != nil {
		at = d.offset(fault.At)
	}
	if fault.Repeated != "" {
		d.file.Errorf(at, "the %s is given twice; keep one", fault.Repeated)
		return
	}
	d.file.Errorf(at, `this cannot be read as YAML (%s); write key: value with a space after the colon, `+
		`and put "quotes" around text that holds a colon or starts with a sign`, fault.Message)
}

func (d *document) offset(t *token.Token) int {
	return d.file.Offset(d.linesAbove+t.Position.Line, t.Position.Column)
}
