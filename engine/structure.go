package engine

import "slices"

// Structure sorts a position's open boxes by their place in the
// strings-and-coins graph. Each open box is in exactly one of its parts.
type Structure struct {
	Chains    []Chain // chains and loops that nobody has opened
	Offers    []Offer // boxes that the player to move can take now
	Junctions []Box   // boxes with three or four undrawn sides
}

// Chain is a run of boxes that each have exactly two sides drawn.
type Chain struct {
	Boxes []Box  // in order along the chain
	Lines []Line // Lines[i] leads into Boxes[i]; unless it is a loop, one more leads out
	Loop  bool
	Ends  [2]Box // where the first and last lines lead: Ground or a junction; Ground for a loop
}

// Long reports whether this is a chain, not a loop, of three boxes or more.
func (c Chain) Long() bool { return !c.Loop && len(c.Boxes) >= 3 }

// Independent reports whether the chain or loop touches no junction.
func (c Chain) Independent() bool { return c.Ends == [2]Box{Ground, Ground} }

// Offer is a chain or loop that has been opened.
type Offer struct {
	Boxes    []Box  // in the order of taking; the first has three sides
	Lines    []Line // Lines[i] takes Boxes[i]
	BothEnds bool   // the last box has three sides too, so the last line takes two boxes
}

// Price gives the boxes it costs to decline the offer: 2, or 4 if it is open at both ends.
func (o Offer) Price() int {
	if o.BothEnds {
		return 4
	}
	return 2
}

// Decline gives the turn that takes all but the last Price boxes and hands
// those over, or nil if the offer is too short to decline.
func (o Offer) Decline() []Line {
	taken := len(o.Boxes) - o.Price()
	if taken < 0 {
		return nil
	}
	return append(slices.Clone(o.Lines[:taken]), o.Lines[taken+1])
}

// Settled reports whether only independent chains and loops remain, none opened.
func (s Structure) Settled() bool { return len(s.Junctions) == 0 && len(s.Offers) == 0 }

// HasLongOrLoop reports whether a long chain or a loop is still unopened, so that control matters.
func (s Structure) HasLongOrLoop() bool {
	return slices.ContainsFunc(s.Chains, func(c Chain) bool { return c.Long() || c.Loop })
}

// Dilemma finds the moment of the double-cross: all that is on offer is the
// last two boxes of a chain or the last four of a loop.
func (s Structure) Dilemma() (offer Offer, found bool) {
	if len(s.Offers) != 1 || len(s.Offers[0].Boxes) != s.Offers[0].Price() {
		return Offer{}, false
	}
	return s.Offers[0], true
}

// Structure finds the position's chains, loops, offers and junctions.
func (p Position) Structure() Structure {
	var s Structure
	var seen uint64
	see := func(boxes []Box) {
		for _, b := range boxes {
			seen |= 1 << b
		}
	}
	// Offers come first, as they swallow the two-sided boxes behind them.
	for _, sides := range []int{3, 2} {
		for b := range Box(p.Size().Boxes()) {
			switch {
			case seen>>b&1 != 0 || p.SidesDrawn(b) != sides:
			case sides == 3:
				s.Offers = append(s.Offers, p.offerFrom(b))
				see(s.Offers[len(s.Offers)-1].Boxes)
			default:
				s.Chains = append(s.Chains, p.chainThrough(b))
				see(s.Chains[len(s.Chains)-1].Boxes)
			}
		}
	}
	for b := range Box(p.Size().Boxes()) {
		if p.SidesDrawn(b) < 2 {
			s.Junctions = append(s.Junctions, b)
		}
	}
	return s
}

// walk leaves start by a line and follows two-sided boxes. It gives the boxes
// passed through, the lines crossed, and the box or Ground where it stopped.
func (p Position) walk(start Box, by Line) (boxes []Box, lines []Line, end Box) {
	for at := start; ; {
		lines = append(lines, by)
		if beside := p.grid.beside[by]; beside[0] == at {
			at = beside[1]
		} else {
			at = beside[0]
		}
		if at == Ground || at == start || p.SidesDrawn(at) != 2 {
			return boxes, lines, at
		}
		boxes = append(boxes, at)
		by = p.openSides(at).Minus(SetOf(by)).first()
	}
}

func (p Position) offerFrom(start Box) Offer {
	boxes, lines, end := p.walk(start, p.openSides(start).first())
	offer := Offer{Boxes: append([]Box{start}, boxes...), Lines: lines}
	if end != Ground && p.SidesDrawn(end) == 3 {
		offer.Boxes, offer.BothEnds = append(offer.Boxes, end), true
	}
	return offer
}

func (p Position) chainThrough(middle Box) Chain {
	exits := p.openSides(middle).Lines()
	after, linesAfter, last := p.walk(middle, exits[1])
	if last == middle {
		return Chain{Boxes: append(after, middle), Lines: linesAfter, Loop: true, Ends: [2]Box{Ground, Ground}}
	}
	before, linesBefore, first := p.walk(middle, exits[0])
	slices.Reverse(before)
	slices.Reverse(linesBefore)
	return Chain{
		Boxes: slices.Concat(before, []Box{middle}, after),
		Lines: slices.Concat(linesBefore, linesAfter),
		Ends:  [2]Box{first, last},
	}
}
