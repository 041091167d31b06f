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
	var room [maxEdges]edge
	edges := room[:0]
	for live := s.live; live != 0; live &= live - 1 {
		edges = append(edges, g.edges[lowest(live)])
	}
	edges = append(edges, s.formed[:s.joined]...)

	near, far := &g.near, &g.far
	var junctions uint64
	for _, e := range edges {
		junctions |= bit(e.a) | bit(e.b)
		look := names[(2*e.boxes+(max(e.a, e.b)+1)/64)&63]
		near[e.a&63] += look
		near[e.b&63] += look
	}
	near[ground] = 0
	for _, e := range edges {
		weight := golden * uint64(2*e.boxes+1)
		far[e.a&63] += near[e.b&63] * weight
		far[e.b&63] += near[e.a&63] * weight
	}
	// Whatever the names are, the key describes the graph only if no two are the same.
	var seen [4]uint64
	for rest := junctions &^ bit(ground); rest != 0; rest &= rest - 1 {
		j := lowest(rest)
		name := mix(near[j] + far[j]>>1)
		for seen[name>>62]&bit(uint8(name>>56)) != 0 {
			name = mix(name + golden)
		}
		seen[name>>62] |= bit(uint8(name >> 56))
		far[j] = name
	}
	far[ground] = 0
	key := uint64(0)
	for _, e := range edges {
		key += mix(far[e.a&63] + far[e.b&63] + uint64(e.boxes))
	}
	for ; junctions != 0; junctions &= junctions - 1 {
		near[lowest(junctions)], far[lowest(junctions)] = 0, 0
	}
	return keyOf(key, s.pool)
}
