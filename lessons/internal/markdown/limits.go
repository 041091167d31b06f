package markdown

import (
	"bytes"

	"github.com/doublecross-dots/doublecross/lessons/internal/source"
)

// Limits far above real use. Beyond them the parser's time grows with the square of the text.
const (
	maxNesting   = 32
	maxTreeDepth = 2*maxNesting + 8 // a list and its item are two levels
	maxIndent    = 8 * maxNesting
	maxParagraph = 64 << 10
)

const tooDeep = "lists, quotes or emphasis are nested more than %d deep; flatten them"

func withinLimits(file *source.File, from int) bool {
	offset, paragraph := from, from
	for line := range bytes.Lines(file.Text[from:]) {
		if len(bytes.TrimSpace(line)) == 0 {
			paragraph = offset + len(line)
		} else if nestedTooDeep(line) {
			file.Errorf(offset, tooDeep, maxNesting)
			return false
		}
		if offset += len(line); offset-paragraph > maxParagraph {
			file.Errorf(paragraph, "this runs for more than %d KB without a blank line; split it into paragraphs", maxParagraph>>10)
			return false
		}
	}
	return true
}

// nestedTooDeep counts the quote and list markers, and the indent, that start a line.
func nestedTooDeep(line []byte) bool {
	markers, indent := 0, 0
	for i, c := range line {
		switch {
		case c == ' ':
			indent++
		case c == '\t':
			indent += 4
		case c == '>', bytes.IndexByte([]byte("-*+.)"), c) >= 0 && (line[i+1] == ' ' || line[i+1] == '\t'):
			markers++
		case c == '\n' && line[0] != '>':
			return false // a rule such as "- - -"
		case c < '0' || c > '9':
			return markers > maxNesting || indent > maxIndent
		}
	}
	return false
}
