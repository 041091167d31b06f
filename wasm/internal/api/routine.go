package api

import (
	"errors"

	"github.com/doublecross-dots/doublecross/ai"
	"github.com/doublecross-dots/doublecross/engine"
)

func init() { register("routine", routine) }

// routine reports whether the player to move has no decision left: against
// the solver's defence, every plain line at every turn keeps "goal" in reach.
func routine(c *call) (any, error) {
	game, gameErr := c.game()
	goal, goalErr := c.number("goal", 0)
	if err := errors.Join(gameErr, goalErr); err != nil {
		return nil, err
	}
	learner := game.Position().Turn()
	p, resumed := c.state.(engine.Position)
	if !resumed {
		p = game.Position()
	}
	for p.Score(learner) < goal {
		if p.Over() {
			return false, nil
		}
		c.state = p
		nodes := solver.Nodes()
		next, keeps, proven := plainStep(p, learner, goal)
		if !proven && solver.Nodes() > nodes {
			return pending{}, nil
		}
		if !proven || !keeps {
			return false, nil
		}
		p = next
	}
	return true, nil
}

// plainStep draws one line: the defence's, or a plain one of the learner's
// once all the plain ones are known to keep the goal.
func plainStep(p engine.Position, learner engine.Player, goal int) (next engine.Position, keeps, proven bool) {
	var line engine.Line
	if p.Turn() != learner {
		if line, proven = solver.Defend(p, slice); !proven {
			return p, false, false
		}
		return p.After(line), true, true
	}
	for _, line = range ai.PlainLines(p) {
		if keeps, proven = solver.Keeps(p, line, p.ValueFor(goal), slice); !keeps || !proven {
			return p, keeps, proven
		}
	}
	return p.After(line), true, true
}
