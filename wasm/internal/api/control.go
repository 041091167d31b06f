package api

import (
	"github.com/doublecross-dots/doublecross/ai"
	"github.com/doublecross-dots/doublecross/engine"
)

// nimstringNodes keeps a Nimstring search to about one slice.
const nimstringNodes = 20_000

func init() {
	register("control", func(c *call) (any, error) {
		game, err := c.game()
		if err != nil {
			return nil, err
		}
		return controlOf(game), nil
	})
}

// controlOf says who gets control: by the count once it is settled, else by Nimstring if that is in reach.
func controlOf(game engine.Game) object {
	p := game.Position()
	answer := func(by string, player engine.Player, key, lesson string, numbers map[string]int) object {
		reason := ai.Reason{Key: "coach.control." + key, Lesson: lesson, Numbers: numbers}
		control := object{"by": by, "player": nil, "reason": reasonOf(p.Size(), reason)}
		if player != engine.Nobody {
			control["player"] = player.String()
		}
		return control
	}
	structure := p.Structure()
	if len(structure.Junctions) == 0 && !structure.HasLongOrLoop() {
		return answer("over", engine.Nobody, "nothing", "control-count", nil)
	}
	if count, known := ai.CountOf(game); known && count.Settled {
		player := count.Control()
		return answer("count", player, "count", "control-count", map[string]int{
			"chains": count.LongChains, "crosses": count.DoubleCrosses, "bonus": count.T(player), "total": count.Total(player),
		})
	}
	switch n, inReach := ai.NimstringOf(p, nimstringNodes); {
	case !inReach:
		return answer("unsettled", engine.Nobody, "unsettled", "steering-the-count", nil)
	case n.Loony:
		return answer("nimstring", n.Control, "offer", "loony-moves", nil)
	case len(structure.Junctions) == 0:
		return answer("nimstring", n.Control, "set-up", "nimstring", nil)
	default:
		return answer("nimstring", n.Control, "nimstring", "nimstring", nil)
	}
}
