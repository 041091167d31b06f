package mine

import (
	"fmt"
	"slices"
	"strings"

	"github.com/doublecross-dots/doublecross/engine"
)

// Drawing spells a position's size and lines in the same way for all its
// reflections and rotations. Ids are made from it, so it must never change.
func Drawing(p engine.Position) string {
	const flipX, flipY, transpose = 1, 2, 4
	var spellings []string
	for turn := range 8 {
		size := p.Size()
		// A line is known by its middle, in half boxes.
		var middles []string
		for _, l := range p.Drawn().Lines() {
			from, to := size.Ends(l)
			x, y := from.X+to.X, from.Y+to.Y
			if turn&flipX != 0 {
				x = 2*size.Cols - x
			}
			if turn&flipY != 0 {
				y = 2*size.Rows - y
			}
			if turn&transpose != 0 {
				x, y = y, x
			}
			middles = append(middles, string([]byte{'a' + byte(x), 'a' + byte(y)}))
		}
		if turn&transpose != 0 {
			size.Cols, size.Rows = size.Rows, size.Cols
		}
		slices.Sort(middles)
		spellings = append(spellings, size.String()+strings.Join(middles, ""))
	}
	return slices.Min(spellings)
}

// Shape describes a position's chains, loops and junctions, wherever they lie.
func Shape(p engine.Position) string {
	structure := p.Structure()
	var parts []string
	for _, c := range structure.Chains {
		parts = append(parts, fmt.Sprint(len(c.Boxes), c.Loop, c.Independent()))
	}
	for _, o := range structure.Offers {
		parts = append(parts, fmt.Sprint(len(o.Boxes), o.BothEnds))
	}
	slices.Sort(parts)
	return fmt.Sprint(len(structure.Junctions), parts)
}
