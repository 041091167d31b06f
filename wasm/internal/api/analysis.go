package api

import (
	"cmp"

	"github.com/doublecross-dots/doublecross/ai"
	"github.com/doublecross-dots/doublecross/engine"
)

// web/analysis/ops.ts describes the answers of these ops.
func init() {
	register("lines", proving(lineValues))
	register("theory", func(c *call) (any, error) {
		game, err := c.game()
		if err != nil {
			return nil, err
		}
		p := game.Position()
		return object{"endgame": endgameOf(p), "nimstring": nimbersOf(p)}, nil
	})
}

// lineValues values the position, and then one line after another.
func lineValues(_ *call, p engine.Position) (object, bool, error) {
	lines := object{}
	best, proven := solver.Value(p, slice)
	if !proven {
		return object{"value": nil, "final": nil, "lines": lines}, false, nil
	}
	result := func(value int) int { return cmp.Compare(p.FinalScore(value)) }
	solution := solver.SolveLines(p, slice)
	for l, value := range solution.Lines {
		lines[p.Size().LineName(l)] = object{"value": value, "best": value == best, "holds": result(value) >= max(result(best), 0)}
	}
	return object{"value": best, "final": finalOf(p, best), "lines": lines}, solution.Exact, nil
}

// endgameOf gives the controlled value term by term, or nil unless only long chains and loops are left.
func endgameOf(p engine.Position) any {
	endgame, applies := ai.EndgameOf(p)
	if !applies {
		return nil
	}
	c := endgame.Controlled()
	return object{
		"boxes": c.Boxes, "chainCost": c.ChainCost, "loopCost": c.LoopCost, "bonus": c.Bonus,
		"controlled": c.Value, "exact": endgame.Value(),
	}
}

// nimbersOf gives each region's nimber, or nil if there is a box to take or they are out of reach.
func nimbersOf(p engine.Position) any {
	if p.Over() || p.Captures().Len() > 0 {
		return nil
	}
	n, inReach := ai.NimstringOf(p, nimstringNodes)
	if !inReach {
		return nil
	}
	regions := make([]object, len(n.Regions))
	for i, region := range n.Regions {
		regions[i] = object{"boxes": p.Size().BoxNames(region.Boxes), "nimber": region.Nimber}
	}
	return object{"nimber": n.Nimber, "winner": n.Control.String(), "regions": regions}
}
