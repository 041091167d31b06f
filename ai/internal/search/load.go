package search

import (
	"math/bits"

	"github.com/doublecross-dots/doublecross/engine"
)

// takeAll plays every capture that p offers. It gives the position that
// results, and the offer as the gift that led to p.
//
// The boxes on offer form trees. The mover may take them all, or stop short
// with a line that takes nothing. If a tree of two boxes or more hangs on the
// ground or on a box that stays, that can be done with 2 boxes left; in a tree
// that stands alone it needs 4.
func takeAll(p engine.Position) (engine.Position, gift) {
	rest := p
	for captures := p.Captures(); captures.Len() > 0; captures = rest.Captures() {
		rest = rest.After(captures.Lines()...)
	}
	offer := gift{boxes: int8(p.Score(engine.Nobody) - rest.Score(engine.Nobody))}
	for _, l := range rest.Drawn().Minus(p.Drawn()).Minus(p.Captures()).Lines() {
		offer.price = loopPrice
		for _, b := range p.Size().Beside(l) {
			if b == engine.Ground || rest.Owner(b) == engine.Nobody {
				return rest, gift{offer.boxes, chainPrice}
			}
		}
	}
	return rest, offer
}

// load makes g the graph of a position with nothing to take, and reports whether it fits.
func (g *graph) load(p engine.Position) bool {
	g.state, g.at, g.sums = state{}, [64]uint64{}, keys{}
	junction := func(b engine.Box) uint8 { return uint8(min(b, ground)) }
	structure := p.Structure()
	var edges []edge
	for _, l := range p.SafeLines().Lines() {
		beside := p.Size().Beside(l)
		edges = append(edges, edge{junction(beside[0]), junction(beside[1]), 0})
	}
	for _, c := range structure.Chains {
		switch {
		case c.Loop:
			g.pool = g.pool.withLoop(len(c.Boxes))
		case c.Independent():
			g.pool = g.pool.withChain(len(c.Boxes))
		default:
			edges = append(edges, edge{junction(c.Ends[0]), junction(c.Ends[1]), uint8(len(c.Boxes))})
			g.boxes += len(c.Boxes)
		}
	}
	if len(edges) > maxEdges {
		return false
	}
	for _, b := range structure.Junctions {
		g.boxes++
		if p.SidesDrawn(b) == 1 {
			g.forks |= bit(junction(b))
		}
	}
	g.chooseViews(p)
	for i, e := range edges {
		g.place(uint8(i), e)
		for view := range g.views {
			g.sums[view] += g.edgeKeys[i][view]
		}
	}
	return true
}

// chooseViews turns symmetry on for a nearly empty board, the only place where it pays.
func (g *graph) chooseViews(p engine.Position) {
	size := p.Size()
	g.views = 1
	for j := range uint8(len(g.names[0])) {
		g.names[0][j] = junctionName(j)
	}
	if 4*p.Drawn().Len() > size.Lines() || bits.OnesCount64(g.live) > maxEdges {
		return
	}
	for _, image := range size.Symmetries()[1:] {
		g.names[g.views] = g.names[0]
		for b := range engine.Box(size.Boxes()) {
			// A box's image is the box between the images of its top and bottom.
			sides := size.Sides(b)
			first, second := size.Beside(image[sides[0]]), size.Beside(image[sides[2]])
			between := first[0]
			if between == engine.Ground || between != second[0] && between != second[1] {
				between = first[1]
			}
			g.names[g.views][b] = g.names[0][between]
		}
		g.views++
	}
}
