package block

import (
	"errors"
	"fmt"
	"math/bits"
	"slices"
	"strings"

	"github.com/doublecross-dots/doublecross/ai"
	"github.com/doublecross-dots/doublecross/engine"
)

func doubleCrossesQuiz(_ *Prover, b *Block) error {
	q, position := b.Question, b.Game.Start
	count, err := recordCount(*b.Game)
	var lines []engine.Line
	for _, l := range b.Game.Lines {
		if position.Claims(l) == 2 {
			lines = append(lines, l)
		}
		position = position.After(l)
	}
	if q.Answer = number(count.DoubleCrosses); len(lines) == 0 {
		q.say("no-double-crosses")
	} else {
		q.say("double-crosses", "lines", strings.Join(position.Size().LineNames(lines), ", "))
	}
	return err
}

func controlQuiz(_ *Prover, b *Block) error {
	q := b.Question
	count, err := settledCount(*b.Game)
	if err != nil {
		return err
	}
	if nothingToControl(b.Game.Position()) {
		return errNothingToControl
	}
	q.Answer, q.Reveal = playerWord(count.Control()), []Overlay{Chains}
	q.Choices = []Word{playerWord(engine.Blue), playerWord(engine.Red)}
	q.say("count-terms", "L", count.LongChains, "D", count.DoubleCrosses)
	q.say("count-t-"+count.Extra.String(), "dots", b.Game.Start.Size().Dots())
	for _, player := range []engine.Player{engine.Blue, engine.Red} {
		q.say("count", "player", player, "L", count.LongChains, "D", count.DoubleCrosses, "T", count.T(player), "total", count.Total(player))
	}
	q.say("count-odd", "player", count.Control())
	return nil
}

func endgameQuiz(work func(*Question, ai.Endgame)) func(*Prover, *Block) error {
	return func(_ *Prover, b *Block) error {
		if b.Endgame != nil {
			work(b.Question, *b.Endgame)
			return nil
		}
		endgame, err := endgameOf(b.Game.Position())
		if err == nil {
			b.Question.Reveal = []Overlay{Chains}
			work(b.Question, endgame)
		}
		return err
	}
}

func controlledValueQuiz(q *Question, e ai.Endgame) {
	c := e.Controlled()
	q.Answer = number(c.Value)
	q.say("boxes", "sum", join(slices.Concat(e.Chains, e.Loops), " + "), "boxes", c.Boxes)
	q.say("costs", "chains", len(e.Chains), "chainCost", c.ChainCost, "loops", len(e.Loops), "loopCost", c.LoopCost)
	q.say(fmt.Sprint("bonus-", c.Bonus))
	q.say("controlled", "boxes", c.Boxes, "chainCost", c.ChainCost, "loopCost", c.LoopCost, "bonus", c.Bonus, "value", c.Value)
}

func endgameValueQuiz(q *Question, e ai.Endgame) {
	q.Answer = number(e.Value())
	for _, o := range e.Openings() {
		key := "open-chain"
		if o.Loop {
			key = "open-loop"
		}
		q.say(key, "length", o.Length, "rest", o.Rest, "keep", o.Keep, "giveUp", o.GiveUp, "value", o.Value)
	}
	q.say("least", "value", e.Value())
}

func nimberQuiz(_ *Prover, b *Block) error {
	q, position := b.Question, b.Game.Position()
	s, err := askedAbout(b)
	if err != nil {
		return err
	}
	n, err := nimbersAt(s)
	switch {
	case err != nil:
		return err
	case len(n.Regions) == 0:
		return errors.New("no box is left to play for; give an earlier position")
	case len(n.Free) > 0:
		q.say("free-boxes")
	}
	if q.Marked {
		q.Boxes = n.Regions[0].Boxes
	}
	var nimbers []int
	for _, region := range n.Regions {
		var options []int
		for _, move := range region.Moves {
			if !move.Loony {
				options = append(options, move.Nimber)
			}
		}
		slices.Sort(options)
		key := "region"
		if len(n.Regions) == 1 {
			key = "moves"
		}
		if len(options) == 0 {
			key += "-loony"
		}
		q.say(key, "box", position.Size().BoxName(region.Boxes[0]), "options", slices.Compact(options), "nimber", region.Nimber)
		nimbers = append(nimbers, region.Nimber)
		if len(n.Regions) > 1 {
			q.Boxes = append(q.Boxes, region.Boxes[0])
		}
	}
	if q.Answer = number(n.Nimber); len(nimbers) > 1 {
		q.say("regions", "sum", join(nimbers, " ⊕ "), "nimber", n.Nimber)
	}
	return nil
}

func mexQuiz(_ *Prover, b *Block) error {
	q := b.Question
	missing := mex(q.Numbers)
	if q.Answer = number(missing); missing == 0 {
		q.say("mex-zero")
	} else {
		q.say("mex", "mex", missing)
	}
	return nil
}

func xorQuiz(_ *Prover, b *Block) error {
	q := b.Question
	width, sum := bits.Len(uint(slices.Max(q.Numbers))), xor(q.Numbers)
	var terms []string
	for _, n := range q.Numbers {
		terms = append(terms, fmt.Sprintf("%0*b", width, n))
	}
	q.Answer = number(sum)
	q.say("binary", "numbers", q.Numbers, "binary", strings.Join(terms, ", "))
	q.say("xor", "binary", fmt.Sprintf("%0*b", width, sum), "sum", sum)
	return nil
}
