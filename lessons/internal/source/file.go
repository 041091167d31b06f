// Package source reads a text file however it was saved, and notes the problems
// found in it with their places.
package source

import (
	"bytes"
	"fmt"
	"slices"
	"unicode/utf8"
)

// File is a text file and the problems found in it so far.
type File struct {
	Path     string // as messages show it
	Text     []byte // composed UTF-8, each line ended by \n
	Problems Problems

	starts []int // of the lines
}

// Errorf notes a fault at a byte of Text.
func (f *File) Errorf(offset int, format string, args ...any) { f.note(offset, false, format, args) }

// Warnf notes something at a byte of Text that is probably not what the author meant.
func (f *File) Warnf(offset int, format string, args ...any) { f.note(offset, true, format, args) }

// maxProblems bounds the work and the report for a file that is wrong throughout.
const maxProblems = 1000

func (f *File) note(offset int, warning bool, format string, args []any) {
	switch count := len(f.Problems); {
	case count > maxProblems, count >= maxProblems/2 && warning:
		return
	case count == maxProblems:
		format, args = "this file has more than %d problems; mend those above to see the rest", []any{maxProblems}
	}
	line := f.Line(offset)
	start := f.starts[line-1]
	text, _, _ := bytes.Cut(f.Text[start:], []byte("\n"))
	f.Problems = append(f.Problems, Problem{
		Path:    f.Path,
		Line:    line,
		Column:  utf8.RuneCount(text[:min(max(offset-start, 0), len(text))]) + 1,
		Message: fmt.Sprintf(format, args...),
		Source:  string(text),
		Warning: warning,
	})
}

// Line gives the line, from 1, that holds a byte of Text.
func (f *File) Line(offset int) int {
	line, _ := slices.BinarySearch(f.lineStarts(), max(offset, 0)+1)
	return line
}

// Offset finds a line and a column, both from 1, in Text.
func (f *File) Offset(line, column int) int {
	starts := f.lineStarts()
	return f.Advance(starts[min(max(line, 1), len(starts))-1], column-1)
}

// Advance moves on from a byte of Text by so many characters, within its line.
func (f *File) Advance(offset, characters int) int {
	for ; characters > 0 && offset < len(f.Text) && f.Text[offset] != '\n'; characters-- {
		_, size := utf8.DecodeRune(f.Text[offset:])
		offset += size
	}
	return offset
}

func (f *File) lineStarts() []int {
	if f.starts == nil {
		f.starts = []int{0}
		for i, c := range f.Text {
			if c == '\n' && i+1 < len(f.Text) {
				f.starts = append(f.starts, i+1)
			}
		}
	}
	return f.starts
}

// Replace puts other text in place of all from an offset on.
func (f *File) Replace(from int, text []byte) {
	f.Text, f.starts = slices.Concat(f.Text[:from], text), nil
}
