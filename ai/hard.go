package ai

import (
	"math/rand/v2"

	"github.com/doublecross-dots/doublecross/engine"
)

// hardNodes is how long Hard thinks when it is given no limit.
const hardNodes = 300_000

// Defend gives a best line in a position that is not over: among equals, one
// that is natural to watch and hard to answer. If the limits cut the proof
// short, it gives a sensible line and proven is false.
func (s *Solver) Defend(p engine.Position, limits Limits) (l engine.Line, proven bool) {
	prover, lines := s.within(limits), plainestFirst(p, randomFor(p, 0))
	if value, proven := prover.value(p, 0); proven {
		if l, found := prover.firstKeeping(p, lines, value); found {
			return l, true
		}
	}
	return lines[0], false
}

func (s *Solver) hardLine(p engine.Position, random *rand.Rand, limits Limits) engine.Line {
	prover, lines := s.within(limits), plainestFirst(p, random)
	if p.SafeLines().Len() > 40 || prover.spent() {
		return lines[0]
	}
	if value, proven := prover.value(p, 0); proven {
		if l, found := prover.firstKeeping(p, lines, value); found {
			return l
		}
	}
	return lines[0]
}
