package search

// A position's key is the sum of a hash of each edge and one of the pool. It
// says nothing of which lines an edge runs along, so positions that play alike
// share a key. Keys have 64 bits: two different positions among a million share
// one with odds of about one in 40 million.

// edgeHash holds an edge's plain hash, which is its ends' names plus its boxes,
// and the same mixed. Plain hashes add up when edges join.
type edgeHash struct{ plain, mixed uint64 }

const (
	golden   = 0x9e3779b97f4a7c15
	boxesEnd = 1 << 8 // names are multiples of this, which leaves room for the boxes
)

// names has a random number for each junction, and zero for the ground.
var names = func() (all [64]uint64) {
	for j := range uint64(ground) {
		all[j] = mix(golden*(j+1)) &^ (boxesEnd - 1)
	}
	return all
}()

// mix is the finishing step of the SplitMix64 generator.
func mix(x uint64) uint64 {
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

func hashOf(e edge) edgeHash {
	plain := names[e.a&63] + names[e.b&63] + uint64(e.boxes)
	return edgeHash{plain, mix(plain)}
}

func keyOf(sum uint64, p pool) uint64 { return sum + mix(uint64(p)) }

// key gives the key of the position after the step.
func (s *step) key() uint64 {
	sum := s.sum
	for _, e := range s.formed[:s.joined] {
		sum += hashOf(e).mixed
	}
	return keyOf(sum, s.pool)
}

// shapeKey gives another key of the position after a step, which names each
// junction by its surroundings and not by its place. Reflections, rotations and
// most other graphs of the same shape then share it.
func (g *graph) shapeKey(s *step) uint64 {
	edges := g.survey.edges[:0]
	for live := s.live; live != 0; live &= live - 1 {
		edges = append(edges, g.edges[lowest(live)])
	}
	for n := range s.joined {
		edges = append(edges, s.formed[n&1])
	}
	// near sums up a junction's own edges, and far its neighbours' as well.
	near, far := &g.survey.near, &g.survey.far
	*near, *far = [64]uint16{}, [64]uint16{}
	var junctions uint64
	for _, e := range edges {
		junctions |= bit(e.a) | bit(e.b)
		look := uint16(names[(2*e.boxes+(max(e.a, e.b)+1)/64)&63] >> 48)
		near[e.a&63] += look
		near[e.b&63] += look
	}
	near[ground] = 0
	for _, e := range edges {
		weight := 0x9e37 * uint16(2*e.boxes+1)
		far[e.a&63] += near[e.b&63] * weight
		far[e.b&63] += near[e.a&63] * weight
	}
	// Whatever the names are, the key describes the graph only if no two are the same.
	var taken [4]uint64
	for junctions &^= bit(ground); junctions != 0; junctions &= junctions - 1 {
		j := lowest(junctions)
		name := uint8((uint64(near[j])<<16 | uint64(far[j])) * golden >> 56)
		for taken[name>>6]&bit(name) != 0 {
			name++
		}
		taken[name>>6] |= bit(name)
		g.survey.names[j] = shapeNames[name]
	}
	key := uint64(0)
	for _, e := range edges {
		key += mix(g.survey.names[e.a&63] + g.survey.names[e.b&63] + uint64(e.boxes))
	}
	return keyOf(key, s.pool)
}

// survey is the room that shapeKey works in.
type survey struct {
	edges     [maxEdges]edge
	near, far [64]uint16
	names     [64]uint64 // zero for the ground
}

var shapeNames = func() (all [256]uint64) {
	for i := range uint64(len(all)) {
		all[i] = mix(golden * (i + 1 + ground))
	}
	return all
}()
