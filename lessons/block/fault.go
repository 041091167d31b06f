package block

import (
	"cmp"
	"fmt"
	"slices"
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
