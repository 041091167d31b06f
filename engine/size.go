// Package engine holds the rules of Dots and Boxes, its notation, and the
// chains, loops and junctions of a position.
//
// The browser runs this package, so it imports neither fmt nor encoding/json.
package engine

import (
	"errors"
	"strconv"
)

// The limits of a board. Within them no board has more than 56 boxes.
const (
	maxSide  = 9
	MaxLines = 128
)

// Size counts boxes. Its geometry methods need a size that passes Check.
type Size struct{ Cols, Rows int }

// Sizes lists every size that can be played, by columns and then rows.
func Sizes() []Size {
	var all []Size
	for cols := 1; cols <= maxSide; cols++ {
		for rows := 1; rows <= maxSide; rows++ {
			if s := (Size{cols, rows}); s.Lines() <= MaxLines {
				all = append(all, s)
			}
		}
	}
	return all
}

// Check says why a size cannot be played.
func (s Size) Check() error {
	if min(s.Cols, s.Rows) < 1 || max(s.Cols, s.Rows) > maxSide {
		return errors.New("the " + s.String() + " board cannot be played: each side has 1 to " + strconv.Itoa(maxSide) + " boxes")
	}
	if s.Lines() > MaxLines {
		return errors.New("the " + s.String() + " board is too large: it has " + strconv.Itoa(s.Lines()) +
			" lines and the limit is " + strconv.Itoa(MaxLines) + "; 7x7, 8x7 and 9x6 fit")
	}
	return nil
}

// Boxes counts the board's boxes.
func (s Size) Boxes() int { return s.Cols * s.Rows }

// Majority gives the fewest boxes that win.
func (s Size) Majority() int { return s.Boxes()/2 + 1 }

// Lines counts the board's lines, drawn or not.
func (s Size) Lines() int { return 2*s.Cols*s.Rows + s.Cols + s.Rows }

// Dots counts the board's dots.
func (s Size) Dots() int { return (s.Cols + 1) * (s.Rows + 1) }

// String writes the size columns first, as in "5x3".
func (s Size) String() string { return strconv.Itoa(s.Cols) + "x" + strconv.Itoa(s.Rows) }
