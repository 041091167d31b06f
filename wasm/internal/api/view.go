package api

import (
	"strings"

	"github.com/doublecross-dots/doublecross/engine"
)

func init() {
	register("view", func(c *call) (any, error) {
		game, err := c.game()
		if err != nil {
			return nil, err
		}
		return viewOf(game), nil
	})
}

// game reads the argument "record", and plays the optional "after" lines after it.
func (c *call) game() (engine.Game, error) {
	game, err := engine.Parse(c.args["record"])
	if err != nil || c.args["after"] == "" {
		return game, err
	}
	for name := range strings.SplitSeq(c.args["after"], ",") {
		line, err := game.Start.Size().ParseLine(name)
		if err != nil {
			return game, err
		}
		if game, err = game.Play(line); err != nil {
			return game, err
		}
	}
	return game, nil
}

// viewOf gives all that a board shows. web/engine/view.ts describes its fields.
func viewOf(game engine.Game) object {
	size, p := game.Start.Size(), game.Start
	moves := make([]object, len(game.Lines))
	for i, l := range game.Lines {
		moves[i] = object{"line": size.LineName(l), "player": p.Turn().String(), "claims": p.Claims(l)}
		p = p.After(l)
	}
	owners := object{}
	for b := range engine.Box(size.Boxes()) {
		if owner := p.Owner(b); owner != engine.Nobody {
			owners[size.BoxName(b)] = owner.String()
		}
	}
	var chains []object
	for _, chain := range p.Structure().Chains {
		chains = append(chains, object{
			"boxes": size.BoxNames(chain.Boxes), "lines": size.LineNames(chain.Lines),
			"loop": chain.Loop, "long": chain.Long(),
		})
	}
	var winner any
	if p.Over() && p.Leader() != engine.Nobody {
		winner = p.Leader().String()
	}
	return object{
		"record": game.String(), "start": game.Until(0).String(), "setUp": p.String(), "size": size.String(),
		"moves": moves, "drawn": size.LineNames(p.Drawn().Lines()), "owners": owners,
		"turn": p.Turn().String(), "over": p.Over(), "winner": winner,
		"score": object{"blue": p.Score(engine.Blue), "red": p.Score(engine.Red)}, "boxes": size.Boxes(),
		"safe": size.LineNames(p.SafeLines().Lines()), "captures": size.LineNames(p.Captures().Lines()), "chains": chains,
	}
}
