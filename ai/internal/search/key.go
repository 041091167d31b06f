package search

// A position's key is the sum of a hash of each edge and one of the pool. It
// says nothing of which lines an edge runs along, so positions that play alike
// share a key. A view is a reflection or rotation of the board; with several,
// the least of their keys is used.

const maxViews = 8

type keys [maxViews]uint64

type keyer struct {
	views    int
	names    [maxViews][64]uint64 // a hash of where each view puts each junction
	edgeKeys [maxEdges]keys
	sums     keys // of the live edges
}

// mix is the finishing step of the SplitMix64 generator.
func mix(x uint64) uint64 {
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

func junctionName(junction uint8) uint64 { return mix(0x9e3779b97f4a7c15 * uint64(junction+1)) }

func (k *keyer) edgeKey(e edge, view int) uint64 {
	names := &k.names[view&7]
	return mix(names[e.a&63] + names[e.b&63] + uint64(e.boxes))
}

func (g *graph) sumAfter(s *step, view int) uint64 {
	sum := g.sums[view&7]
	for gone := g.live &^ s.live; gone != 0; gone &= gone - 1 {
		sum -= g.edgeKeys[lowest(gone)][view&7]
	}
	for n := range s.joined {
		sum += g.edgeKey(s.formed[n&1], view)
	}
	return sum
}

func (g *graph) keyAfter(s *step) uint64 {
	sum := g.sumAfter(s, 0)
	for view := 1; view < g.views; view++ {
		sum = min(sum, g.sumAfter(s, view))
	}
	return mix(sum + uint64(s.pool)*0x9e3779b97f4a7c15)
}
