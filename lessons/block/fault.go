package block

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// Fault says what is wrong with a block and how to mend it.
type Fault struct {
	// Line and Column count from 1 in the block's text. Line 0 is the fence.
	Line, Column int
	Message      string
}

type place struct{ line, column int }

// fence is the place of a fault in the block as a whole.
var fence = place{0, 1}

type faults []Fault

func (f *faults) add(at place, format string, args ...any) {
	fault := Fault{at.line, at.column, fmt.Sprintf(format, args...)}
	if !slices.Contains(*f, fault) {
		*f = append(*f, fault)
	}
}

func (f faults) sorted() []Fault {
	slices.SortStableFunc(f, func(a, b Fault) int { return cmp.Or(a.Line-b.Line, a.Column-b.Column) })
	return f
}

// unknown words the fault of a name that is not among the known ones.
func unknown(what, word string, known []string) string {
	if near := Nearest(word, known); near != "" {
		return fmt.Sprintf("unknown %s %q; did you mean %q?", what, word, near)
	}
	return fmt.Sprintf("unknown %s %q; use one of %s", what, word, strings.Join(known, ", "))
}

// Nearest gives the known word that word is most likely a slip for, or "" if none is close.
func Nearest(word string, known []string) string {
	typed := []rune(strings.ToLower(word))
	nearest, least := "", min(len(typed)/3+2, 5)
	for _, candidate := range known {
		if len(typed) > len(candidate)+least {
			continue
		}
		if d := editDistance(typed, []rune(candidate)); d < least {
			nearest, least = candidate, d
		}
	}
	return nearest
}

func editDistance(a, b []rune) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range a {
		diagonal := row[0]
		row[0] = i + 1
		for j := range b {
			if a[i] != b[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}
