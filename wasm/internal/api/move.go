package api

import (
	"errors"
	"time"

	"github.com/doublecross-dots/doublecross/ai"
)

func init() { register("move", move) }

// move gives the line that "level" draws. Hard thinks by the clock, for at most
// "patience" milliseconds, so that it answers as promptly on a slow phone.
func move(c *call) (any, error) {
	game, gameErr := c.game()
	level, levelErr := ai.ParseLevel(c.args["level"])
	seed, seedErr := c.number("seed", 0)
	patience, patienceErr := c.number("patience", 650)
	if err := errors.Join(gameErr, levelErr, seedErr, patienceErr); err != nil {
		return nil, err
	}
	p := game.Position()
	if p.Over() {
		return nil, errOver
	}
	limits := ai.Limits{Time: time.Duration(max(patience, 1)) * time.Millisecond}
	return p.Size().LineName(solver.Move(level, p, uint64(seed), limits)), nil
}
