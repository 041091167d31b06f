package api

import (
	"github.com/doublecross-dots/doublecross/engine"
)

func init() {
	register("picture", readPicture)
	register("edit", edit)
}

// readPicture turns the picture in "text" into a set-up with "turn" to move.
func readPicture(c *call) (any, error) {
	turn, err := engine.ParsePlayer(c.args["turn"])
	if err != nil {
		return nil, err
	}
	p, err := engine.ParsePicture(c.args["text"], turn)
	if err != nil {
		return nil, err
	}
	return engine.Game{Start: p}.String(), nil
}

// edit gives the set-up after any of three changes: "line" is drawn or rubbed
// out, "box" changes its owner, "turn" is to move. A box that a new line closes
// goes to the player to move.
func edit(c *call) (any, error) {
	game, err := c.game()
	if err != nil {
		return nil, err
	}
	p := game.Position()
	size, drawn, turn := p.Size(), p.Drawn(), p.Turn()
	if name, given := c.args["turn"]; given {
		if turn, err = engine.ParsePlayer(name); err != nil {
			return nil, err
		}
	}
	if name, given := c.args["line"]; given {
		l, err := size.ParseLine(name)
		if err != nil {
			return nil, err
		}
		if drawn = drawn.With(l); p.Drawn().Has(l) {
			drawn = drawn.Minus(engine.SetOf(l))
		}
	}
	tapped := engine.Ground
	if name, given := c.args["box"]; given {
		if tapped, err = size.ParseBox(name); err != nil {
			return nil, err
		}
	}
	owners := make([]engine.Player, size.Boxes())
	for b := range engine.Box(size.Boxes()) {
		switch sides := size.Sides(b); {
		case engine.SetOf(sides[:]...).Minus(drawn).Len() > 0:
		case p.Owner(b) == engine.Nobody:
			owners[b] = turn
		case b == tapped:
			owners[b] = p.Owner(b).Other()
		default:
			owners[b] = p.Owner(b)
		}
	}
	if p, err = engine.SetUp(size, drawn, owners, turn); err != nil {
		return nil, err
	}
	return engine.Game{Start: p}.String(), nil
}
