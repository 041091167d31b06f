package api

import (
	"errors"
	"time"

	"github.com/doublecross-dots/doublecross/ai"
	"github.com/doublecross-dots/doublecross/engine"
)

// web/coach/ops.ts describes the answers of these ops.
func init() {
	register("judge", proving(judge))
	register("hint", proving(hint))
	register("defend", proving(defend))
	register("playout", proving(playout))
	register("outcome", proving(outcome))
}

// An attempt searches for one slice. It answers with what it has, and says whether that is proven.
type attempt func(c *call, p engine.Position) (answer object, proven bool, err error)

// proving repeats an attempt until its answer is proven, the optional "patience"
// in milliseconds is spent, or the position turns out to be too large to search.
func proving(try attempt) op {
	return func(c *call) (any, error) {
		game, gameErr := c.game()
		patience, patienceErr := c.number("patience", -1)
		if err := errors.Join(gameErr, patienceErr); err != nil {
			return nil, err
		}
		nodes, began := solver.Nodes(), time.Now()
		answer, proven, err := try(c, game.Position())
		if err != nil {
			return nil, err
		}
		answer["proven"] = proven
		refused := solver.Nodes() == nodes && time.Since(began) < slice.Time
		spent := patience >= 0 && time.Since(c.started) >= time.Duration(patience)*time.Millisecond
		if proven || refused || spent {
			return answer, nil
		}
		return pending{answer}, nil
	}
}

var errOver = errors.New("the game is over, so there is no line to draw")

func judge(c *call, p engine.Position) (object, bool, error) {
	size := p.Size()
	l, err := size.ParseLine(c.args["line"])
	if err != nil {
		return nil, false, err
	}
	_, playErr := p.Play(l)
	goal, goalErr := c.number("goal", -1)
	if err := errors.Join(playErr, goalErr); err != nil {
		return nil, false, err
	}
	j := solver.Judge(p, l, slice)
	answer := object{
		"line": size.LineName(l), "player": p.Turn().String(), "reason": reasonOf(size, j.Reason),
		"keeps": true, "throwsWin": false, "best": nil, "after": nil, "cost": j.Cost(), "better": nil,
	}
	if !j.Proven {
		return answer, false, nil
	}
	needed, toWin := j.Best, p.ValueFor(size.Majority())
	if goal >= 0 {
		needed = p.ValueFor(goal)
	}
	answer["keeps"], answer["throwsWin"] = j.Value >= needed, j.Best >= toWin && j.Value < toWin
	answer["best"], answer["after"] = scoreOf(p, j.Best), scoreOf(p, j.Value)
	if j.Cost() > 0 {
		answer["better"] = size.LineName(j.Better)
	}
	return answer, true, nil
}

func hint(_ *call, p engine.Position) (object, bool, error) {
	if p.Over() {
		return nil, false, errOver
	}
	h, size := solver.Hint(p, slice), p.Size()
	answer := object{
		"idea": reasonOf(size, h.Idea), "region": size.BoxNames(h.Region),
		"line": size.LineName(h.Line), "reason": reasonOf(size, h.Reason), "shape": reasonOf(size, h.Shape), "best": nil,
	}
	if h.Proven {
		answer["best"] = scoreOf(p, h.Value)
	}
	return answer, h.Proven, nil
}

// defend plays the whole of the mover's turn. Its state is the lines proven so far.
func defend(c *call, p engine.Position) (object, bool, error) {
	lines, _ := c.state.([]engine.Line)
	proven := true
	for now := p.After(lines...); !now.Over() && now.Turn() == p.Turn(); now = p.After(lines...) {
		l, sure := solver.Defend(now, slice)
		lines = append(lines, l)
		if proven = proven && sure; proven {
			c.state = lines
		}
	}
	return object{"lines": p.Size().LineNames(lines)}, proven, nil
}

func playout(_ *call, p engine.Position) (object, bool, error) {
	lines, proven := solver.Playout(p, slice)
	end := p.After(lines...)
	return object{"lines": p.Size().LineNames(lines), "blue": end.Score(engine.Blue), "red": end.Score(engine.Red)}, proven, nil
}

// outcome gives the final score under best play.
func outcome(_ *call, p engine.Position) (object, bool, error) {
	value, proven := solver.Value(p, slice)
	if !proven {
		return object{"final": nil}, false, nil
	}
	return object{"final": finalOf(p, value)}, true, nil
}

func scoreOf(p engine.Position, value int) object {
	you, them := p.FinalScore(value)
	return object{"you": you, "them": them}
}

func finalOf(p engine.Position, value int) object {
	mover, opponent := p.FinalScore(value)
	return object{p.Turn().String(): mover, p.Turn().Other().String(): opponent}
}

func reasonOf(size engine.Size, r ai.Reason) object {
	pieces := object{}
	for name, named := range r.Pieces {
		list := make([]object, len(named))
		for i, piece := range named {
			list[i] = object{"kind": piece.Kind, "boxes": piece.Boxes}
		}
		pieces[name] = list
	}
	reason := object{"key": r.Key, "args": r.Numbers, "pieces": pieces, "lesson": r.Lesson, "boxes": size.BoxNames(r.Boxes)}
	if r.Detail != nil {
		reason["detail"] = reasonOf(size, *r.Detail)
	}
	return reason
}
