package search

import "math/bits"

const (
	maxEdges = 64 // far more than a search can finish
	ground   = 63 // a junction's number is its box's, which is always lower
)

// edge is a chain between two junctions, or between one and the ground. With
// no boxes it is a safe line.
type edge struct{ a, b, boxes uint8 }

// graph is a position with nothing to take, reduced to what decides its value.
// A move is a whole edge: the opponent takes or declines its boxes, and every
// junction that is left with two edges melts into one longer edge.
type graph struct {
	state
	edges [maxEdges]edge
	at    [64]uint64 // the edges at each junction; only the live ones count
	keyer
}

// state is the part of a graph that is cheaper to copy than to undo.
type state struct {
	live  uint64 // the edges that remain
	forks uint64 // the junctions with three ways out, not four
	pool  pool
	boxes int // in the junctions and edges
}

// step is a move worked out but not yet made.
type step struct {
	state
	gift   gift
	joined int      // how many longer edges it forms
	slots  [2]uint8 // each takes the number of one of its parts
	formed [2]edge
}

func lowest(set uint64) uint8 { return uint8(bits.TrailingZeros64(set)) & 63 }

func bit(i uint8) uint64 { return 1 << (i & 63) }

// plan works out a move, and reports whether the graph has it.
func (g *graph) plan(move int, s *step) bool {
	s.state, s.joined = g.state, 0
	if move >= maxEdges {
		s.pool, s.gift = g.pool.open(move)
		return s.gift.boxes > 0
	}
	e := g.edges[move]
	s.live &^= 1 << move
	given, ends := e.boxes, bit(e.a)|bit(e.b)
	melting := ends & g.forks
	if e.a == e.b && melting == 0 {
		melting = ends
	} else if e.a == e.b {
		// A ring on a stem: the junction and the stem fall with it.
		i := lowest(g.at[e.a&63] & s.live)
		stem := g.edges[i]
		s.live &^= bit(i)
		given, ends = given+1+stem.boxes, bit(stem.a^stem.b^e.a)
		melting = ends & g.forks
	}
	s.forks |= ends &^ bit(ground)
	s.boxes -= int(given)
	s.gift = gift{boxes: int8(given)}
	if given >= 3 {
		s.gift.price = chainPrice
	}
	for melting != 0 {
		melting = g.melt(melting, s)
	}
	return true
}

// melt joins the edges on either side of the lowest melting junction, and
// gives the junctions that are still to melt.
func (g *graph) melt(melting uint64, s *step) uint64 {
	start := lowest(melting)
	melting &= melting - 1
	slot := lowest(g.at[start] & s.live)
	var ends [2]uint8
	boxes := uint8(1)
	for side := range ends {
		at := start
		for {
			i := lowest(g.at[at&63] & s.live)
			e := g.edges[i]
			s.live &^= bit(i)
			at ^= e.a ^ e.b
			boxes += e.boxes
			if melting&bit(at) == 0 {
				break
			}
			melting &^= bit(at)
			boxes++
		}
		if at == start {
			s.pool, s.boxes = s.pool.withLoop(int(boxes)), s.boxes-int(boxes)
			return melting
		}
		ends[side] = at
	}
	if ends[0]&ends[1] == ground && ends[0] == ground {
		s.pool, s.boxes = s.pool.withChain(int(boxes)), s.boxes-int(boxes)
		return melting
	}
	s.slots[s.joined&1], s.formed[s.joined&1] = slot, edge{ends[0], ends[1], boxes}
	s.joined++
	return melting
}

// undo is what a move overwrote.
type undo struct {
	state
	sums     keys
	edges    [2]edge
	edgeKeys [2]keys
	at       [2][2]uint64
}

func (g *graph) make(s *step, u *undo) {
	u.state, u.sums = g.state, g.sums
	for view := range g.views {
		g.sums[view] = g.sumAfter(s, view)
	}
	g.state = s.state
	for n, e := range s.formed[:s.joined] {
		i := s.slots[n] & 63
		u.edges[n], u.edgeKeys[n], u.at[n] = g.edges[i], g.edgeKeys[i], [2]uint64{g.at[e.a&63], g.at[e.b&63]}
		g.place(i, e)
	}
}

func (g *graph) unmake(s *step, u *undo) {
	for n := s.joined - 1; n >= 0; n-- {
		i, e := s.slots[n]&63, s.formed[n]
		g.edges[i], g.edgeKeys[i], g.at[e.a&63], g.at[e.b&63] = u.edges[n], u.edgeKeys[n], u.at[n][0], u.at[n][1]
	}
	g.state, g.sums = u.state, u.sums
}

func (g *graph) place(i uint8, e edge) {
	g.live |= bit(i)
	g.edges[i] = e
	g.at[e.a&63] |= bit(i)
	g.at[e.b&63] |= bit(i)
	for view := range g.views {
		g.edgeKeys[i][view] = g.edgeKey(e, view)
	}
}
