package search

import "math/bits"

// worker is one thread's search.
type worker struct {
	graph
	*Searcher
	nodes   int64
	checked int64 // nodes when the limits were last checked
	stopped bool
	pools   poolValues
	frames  [2 * maxEdges]frame
	touched uint64
}

// frame is the room for one level of the search.
type frame struct {
	children [moveCount]child
	step     step
	undo     undo
}

// child is a move and what is known of the position that it leaves.
type child struct {
	key       uint64
	rank      int32
	move      uint8
	gift      gift
	low, high int8
}

func (c *child) rest() span { return span{int(c.low), int(c.high)} }

// glance bounds the position after a step without searching it.
func (w *worker) glance(s *step) span {
	if s.live == 0 && s.joined == 0 {
		value := w.pools.of(s.pool)
		return span{value, value}
	}
	boxes := s.boxes + s.pool.get(poolsBoxes)
	return span{-boxes, boxes}
}

// search narrows known until it decides whether the value reaches target,
// which has the parity of the value. If the worker is stopped it may not.
func (w *worker) search(key uint64, known span, target, depth int) span {
	if w.nodes++; w.nodes-w.checked >= checkEvery {
		w.check()
	}
	if w.stopped {
		return known
	}
	began := w.nodes
	f := &w.frames[depth]
	children, found := w.expand(f, target)
	for n := 0; n < len(children) && found.low < target; n++ {
		best := n
		for i := n + 1; i < len(children); i++ {
			if children[i].rank > children[best].rank {
				best = i
			}
		}
		children[n], children[best] = children[best], children[n]
		worth := w.try(f, &children[n], target, depth)
		if w.stopped {
			return known
		}
		found = span{max(found.low, worth.low), max(found.high, worth.high)}
	}
	if found.low >= target {
		known.low = found.low
	} else {
		known.high = found.high
	}
	w.table.save(key, known, w.nodes-began+1)
	return known
}

// expand lists the moves that need a search, and gives the best bounds of the others.
func (w *worker) expand(f *frame, target int) ([]child, span) {
	found, count := span{-beyond, -beyond}, 0
	s := &f.step
	for moves, move := w.live, 0; move < openLoop; {
		if moves != 0 {
			move, moves = bits.TrailingZeros64(moves), moves&(moves-1)
		} else {
			move = max(move+1, openShort)
		}
		if !w.plan(move, s) {
			continue
		}
		rest := w.glance(s)
		if worth := s.gift.bounds(rest); worth.low >= target {
			return nil, worth
		} else if worth.high < target {
			found.high = max(found.high, worth.high)
			continue
		}
		f.children[count] = child{w.keyAfter(s), w.rank(move, s), uint8(move), s.gift, int8(rest.low), int8(rest.high)}
		count++
	}
	// Touching every bucket first lets the memory fetches overlap.
	for i := range count {
		w.touched += load(&w.table.bucket(f.children[i].key)[0])
	}
	open := f.children[:0]
	for _, c := range f.children[:count] {
		worth := c.gift.bounds(w.table.narrow(c.key, c.rest()))
		if worth.low >= target {
			return nil, worth
		} else if worth.high < target {
			found.high = max(found.high, worth.high)
		} else {
			open = append(open, c)
		}
	}
	return open, found
}

// try searches one move until its worth decides target.
func (w *worker) try(f *frame, c *child, target, depth int) span {
	rest := w.table.narrow(c.key, c.rest())
	if worth := c.gift.bounds(rest); worth.decides(target) {
		return worth
	}
	w.plan(int(c.move), &f.step)
	w.make(&f.step, &f.undo)
	worth := w.settle(c.key, c.gift, rest, target, depth+1)
	w.unmake(&f.step, &f.undo)
	return worth
}

// settle searches the graph, which a gift has left, until the gift's worth decides target.
func (w *worker) settle(key uint64, g gift, rest span, target, depth int) span {
	for {
		if worth := g.bounds(rest); worth.decides(target) || w.stopped {
			return worth
		}
		rest = w.search(key, rest, g.question(target, rest), depth)
	}
}

func (w *worker) rank(move int, s *step) int32 {
	return int32(-1000*int(s.gift.boxes) + 200*(bits.OnesCount64(w.live&^s.live)-s.joined) - move)
}
