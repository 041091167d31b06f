package markdown

import (
	"bytes"

	"github.com/doublecross-dots/doublecross/lessons/internal/source"
)

// Limits far above real use. Beyond them the parser's time or memory grows with the square of the text.
const (
	maxNesting   = 32
	maxTreeDepth = 2*maxNesting + 8 // a list and its item are two levels
	maxIndent    = 8 * maxNesting
	maxParagraph = 64 << 10
	maxMarks     = 2000 // of links and emphasis, in a paragraph
	maxCells     = 200_000
	maxFootnotes = 2000 // marks and notes together
)

const tooDeep = "lists, quotes or emphasis are nested more than %d deep; flatten them"

// withinLimits takes any run of lines without a blank one for a paragraph.
func withinLimits(file *source.File, from int) bool {
	offset, paragraph := from, from
	marks, columns, cells, footnotes := 0, 0, 0, 0
	for line := range bytes.Lines(file.Text[from:]) {
		trimmed := bytes.TrimSpace(line)
		if len(trimmed) == 0 {
			paragraph, marks, columns = offset+len(line), 0, 0
		} else if bytes.HasPrefix(trimmed, []byte("- ")) || bytes.HasPrefix(trimmed, []byte("* ")) {
			marks = 0
		}
		for _, mark := range []string{"[", "*", "_", "~"} {
			marks += bytes.Count(line, []byte(mark))
		}
		columns = max(columns, bytes.Count(line, []byte("|"))) // a short row is filled out
		cells += columns
		footnotes += bytes.Count(line, []byte("[^"))
		switch {
		case nestedTooDeep(line):
			file.Errorf(offset, tooDeep, maxNesting)
		case offset+len(line)-paragraph > maxParagraph:
			file.Errorf(paragraph, "this runs for more than %d KB without a blank line; split it into paragraphs", maxParagraph>>10)
		case marks > maxMarks:
			file.Errorf(paragraph, "this has more than %d of the signs [ * _ ~ without a blank line; split it into paragraphs", maxMarks)
		case cells > maxCells:
			file.Errorf(paragraph, "this file's tables have more than %d cells; split it into lessons", maxCells)
		case footnotes > maxFootnotes:
			file.Errorf(offset, "this file has more than %d footnotes; split it into lessons", maxFootnotes/2)
		default:
			offset += len(line)
			continue
		}
		return false
	}
	return true
}

// nestedTooDeep counts the quote and list markers, and the indent, that start a line.
func nestedTooDeep(line []byte) bool {
	if len(bytes.Trim(line, "- \n")) == 0 || len(bytes.Trim(line, "* \n")) == 0 {
		return false // a rule
	}
	markers, indent := 0, 0
	for i, c := range line {
		switch {
		case c == ' ':
			indent++
		case c == '\t':
			indent += 4
		case c == '>', bytes.IndexByte([]byte("-*+.)"), c) >= 0 && (line[i+1] == ' ' || line[i+1] == '\t'):
			markers++
		case c < '0' || c > '9':
			return markers > maxNesting || indent > maxIndent
		}
	}
	return false
}
