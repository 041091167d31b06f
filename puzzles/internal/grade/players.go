package grade

import (
	"slices"

	"github.com/doublecross-dots/doublecross/ai"
	"github.com/doublecross-dots/doublecross/engine"
)

// Choices gives the lines that a grade's player finds equally good, in a
// position that is not over. Each player falls back on the one below it.
func (e *Examiner) Choices(player int, p engine.Position) []engine.Line {
	asked := question{player, p}
	lines, known := e.choices[asked]
	if known {
		return lines
	}
	switch player {
	case 1:
		lines = ai.PlainLines(p)
	case 2:
		lines = doubleCrosser(p)
	case 3:
		lines = e.counter(p)
	case 4:
		lines = e.steerer(p)
	default:
		lines = e.best(p)
	}
	e.choices[asked] = lines
	return lines
}

// doubleCrosser leaves two, or four, whenever a long chain or a loop is still
// to come, and hands out 2-chains hard-heartedly.
func doubleCrosser(p engine.Position) []engine.Line {
	if d, ok := dilemmaOf(p); ok {
		return d.choose(d.rest.Structure().HasLongOrLoop())
	}
	if p.Captures().Len() > 0 {
		return []engine.Line{freeCapture(p)}
	}
	lines := ai.PlainLines(p)
	if p.Cost(lines[0]) == 2 {
		return filter(lines, func(l engine.Line) bool { return !declinable(p.After(l)) })
	}
	return lines
}

// counter counts exactly, but only once the long chains are fixed, when all
// there is to decide is what to open and whether to keep control.
func (e *Examiner) counter(p engine.Position) []engine.Line {
	d, inDilemma := dilemmaOf(p)
	if inDilemma && fixed(d.rest) || p.Captures().Len() == 0 && fixed(p) {
		return e.Choices(Top, p)
	}
	return e.Choices(2, p)
}

// steerer fights for control until the long chains are fixed. It plays the
// cheapest line that wins Nimstring, which is the long chain rule made exact.
func (e *Examiner) steerer(p engine.Position) []engine.Line {
	if d, ok := dilemmaOf(p); ok && !fixed(d.rest) {
		return d.choose(e.nimstring(d.rest).Control != p.Turn())
	}
	if p.Captures().Len() == 0 && !fixed(p) {
		if winning := e.nimstring(p).Winning(); len(winning) > 0 {
			return cheapest(p, winning)
		}
	}
	return e.Choices(3, p)
}

// fixed reports whether neither a safe line nor a small sacrifice at a
// junction is left to change the number of long chains.
func fixed(p engine.Position) bool {
	return p.SafeLines().Len() == 0 &&
		!slices.ContainsFunc(p.Structure().Chains, func(c engine.Chain) bool { return !c.Independent() && !c.Long() })
}

func cheapest(p engine.Position, lines []engine.Line) []engine.Line {
	var cost [engine.MaxLines]int
	least := p.Size().Boxes()
	for _, l := range lines {
		cost[l] = p.Cost(l)
		least = min(least, cost[l])
	}
	return filter(lines, func(l engine.Line) bool { return cost[l] == least })
}
