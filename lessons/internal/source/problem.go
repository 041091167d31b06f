package source

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// Problem is a fault in a course, with its place.
type Problem struct {
	Path         string
	Line, Column int    // from 1; columns count characters
	Message      string // what is wrong, and how to mend it
	Source       string // the line's text, if there is one
	Warning      bool   // the site can be built all the same
}

// Heading gives "path:line:column: message".
func (p Problem) Heading() string {
	label := ""
	if p.Warning {
		label = "warning: "
	}
	return printable(fmt.Sprintf("%s:%d:%d: %s%s", p.Path, p.Line, p.Column, label, p.Message))
}

// Excerpt gives the source line with a caret under the column, or "" if there is no source.
func (p Problem) Excerpt() string {
	const width = 100
	if strings.TrimSpace(p.Source) == "" {
		return ""
	}
	line := []rune(printable(p.Source))
	caret := min(max(p.Column-1, 0), len(line))
	if cut := caret - width/2; cut > 0 && len(line) > width {
		line, caret = append([]rune{'…'}, line[cut+1:]...), caret-cut
	}
	if len(line) > width {
		line = append(line[:width], '…')
	}
	return fmt.Sprintf("%5d | %s\n      | %s^", p.Line, string(line), strings.Repeat(" ", caret))
}

func (p Problem) Error() string { return strings.TrimSuffix(p.Heading()+"\n"+p.Excerpt(), "\n") }

// printable keeps a file's control characters away from the terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
}

// Problems are all the faults of a course.
type Problems []Problem

func (ps Problems) Error() string {
	texts := make([]string, len(ps))
	for i, p := range ps {
		texts[i] = p.Error()
	}
	return strings.Join(texts, "\n")
}

// Sorted puts problems in the order of their places, without repeats, and parts
// the errors from the warnings.
func Sorted(all Problems) (errors, warnings Problems) {
	slices.SortStableFunc(all, func(a, b Problem) int {
		return cmp.Or(strings.Compare(a.Path, b.Path), a.Line-b.Line, a.Column-b.Column)
	})
	for _, p := range slices.Compact(all) {
		if p.Warning {
			warnings = append(warnings, p)
		} else {
			errors = append(errors, p)
		}
	}
	return errors, warnings
}
