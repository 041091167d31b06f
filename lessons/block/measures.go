package block

import (
	"errors"
	"fmt"
	"slices"

	"github.com/doublecross-dots/doublecross/ai"
	"github.com/doublecross-dots/doublecross/engine"
)

// measure computes a figure. One that has only ofEndgame also takes a board that is an endgame.
type measure struct {
	ofBoard   func(*Prover, subject) (Word, error)
	ofEndgame func(ai.Endgame) int
	ofNumbers func([]int) int
}

var measures = map[string]measure{
	"score":       seen(func(s subject) Word { return score(s.Score(engine.Blue), s.Score(engine.Red)) }),
	"mover":       seen(func(s subject) Word { return playerWord(s.Turn()) }),
	"opponent":    seen(func(s subject) Word { return playerWord(s.Turn().Other()) }),
	"blue":        counted(func(s subject) int { return s.Score(engine.Blue) }),
	"red":         counted(func(s subject) int { return s.Score(engine.Red) }),
	"dots":        counted(func(s subject) int { return s.Size().Dots() }),
	"boxes-left":  counted(func(s subject) int { return s.Score(engine.Nobody) }),
	"lines-drawn": counted(func(s subject) int { return s.Drawn().Len() }),
	"lines-left":  counted(func(s subject) int { return s.Undrawn().Len() }),
	"safe-lines":  counted(func(s subject) int { return s.SafeLines().Len() }),
	"loony-lines": counted(func(s subject) int { return len(loonyLines(s.Position)) }),
	"on-offer":    counted(func(s subject) int { return onOffer(s.Position) }),
	"chains":      parts(isChain, func(e ai.Endgame) int { return len(e.Chains) }),
	"long-chains": parts(engine.Chain.Long, func(e ai.Endgame) int { return len(e.Chains) }),
	"loops":       parts(isLoop, func(e ai.Endgame) int { return len(e.Loops) }),
	"junctions":   counted(func(s subject) int { return len(s.Structure().Junctions) }),
	"length":      {ofBoard: lengthAt},
	"boxes": {
		ofBoard:   counted(func(s subject) int { return s.Size().Boxes() }).ofBoard,
		ofEndgame: func(e ai.Endgame) int { return e.Controlled().Boxes },
	},

	"value":      {ofBoard: valueAfter, ofEndgame: func(e ai.Endgame) int { return -e.Value() }},
	"loss":       {ofBoard: lossAfter},
	"best-lines": {ofBoard: countBestLines},
	"goal":       {ofBoard: goalBoxes},
	"final":      ending(score),
	"final-blue": ending(func(blue, _ int) Word { return number(blue) }),
	"final-red":  ending(func(_, red int) Word { return number(red) }),
	"result":     ending(func(blue, red int) Word { return score(max(blue, red), min(blue, red)) }),
	"margin":     ending(func(blue, red int) Word { return number(max(blue-red, red-blue)) }),
	"winner":     decided(func(winner engine.Player) engine.Player { return winner }),
	"loser":      decided(engine.Player.Other),

	"control":        {ofBoard: control},
	"count-blue":     settled(func(c ai.Count) int { return c.Total(engine.Blue) }),
	"count-red":      settled(func(c ai.Count) int { return c.Total(engine.Red) }),
	"double-crosses": {ofBoard: doubleCrosses},

	"controlled-value": {ofEndgame: func(e ai.Endgame) int { return e.Controlled().Value }},
	"chain-cost":       {ofEndgame: func(e ai.Endgame) int { return e.Controlled().ChainCost }},
	"loop-cost":        {ofEndgame: func(e ai.Endgame) int { return e.Controlled().LoopCost }},
	"bonus":            {ofEndgame: func(e ai.Endgame) int { return e.Controlled().Bonus }},
	"endgame-value":    {ofEndgame: ai.Endgame.Value},

	"nimber": {ofBoard: nimberAt},
	"mex":    {ofNumbers: mex},
	"xor":    {ofNumbers: xor},
}

func playerWord(p engine.Player) Word { return Word{Key: "board." + p.String()} }

func score(first, second int) Word { return Word{Text: fmt.Sprintf("%d–%d", first, second)} }

// seen makes a measure of what needs no search.
func seen(read func(subject) Word) measure {
	return measure{ofBoard: func(_ *Prover, s subject) (Word, error) { return read(s), nil }}
}

func counted(count func(subject) int) measure {
	return seen(func(s subject) Word { return number(count(s)) })
}

// parts makes a measure that counts the chains or loops of one sort.
func parts(wanted func(engine.Chain) bool, ofEndgame func(ai.Endgame) int) measure {
	m := counted(func(s subject) int { return len(lengths(s.Position, wanted)) })
	m.ofEndgame = ofEndgame
	return m
}

// ending makes a measure of the final score under best play.
func ending(read func(blue, red int) Word) measure {
	return measure{ofBoard: func(p *Prover, s subject) (Word, error) {
		final, err := p.final(s.Position)
		return read(final[engine.Blue], final[engine.Red]), err
	}}
}

func decided(pick func(winner engine.Player) engine.Player) measure {
	return measure{ofBoard: func(p *Prover, s subject) (Word, error) {
		final, err := p.final(s.Position)
		if err == nil && final.winner() == engine.Nobody {
			err = fmt.Errorf("nobody wins: best play is a draw, %s; say so, and claim margin: 0", score(final[engine.Blue], final[engine.Red]).Text)
		}
		if err != nil {
			return Word{}, err
		}
		return playerWord(pick(final.winner())), nil
	}}
}

func settled(read func(ai.Count) int) measure {
	return measure{ofBoard: func(_ *Prover, s subject) (Word, error) {
		count, err := settledCount(s.game)
		return number(read(count)), err
	}}
}

func valueAfter(p *Prover, s subject) (Word, error) {
	final, err := p.final(s.Position)
	return number(s.before.ValueFor(final[s.before.Turn()])), err
}

func lossAfter(p *Prover, s subject) (Word, error) {
	best, err := p.final(s.before)
	if err != nil {
		return Word{}, err
	}
	after, err := p.final(s.Position)
	return number(best[s.before.Turn()] - after[s.before.Turn()]), err
}

func countBestLines(p *Prover, s subject) (Word, error) {
	lines, err := p.bestLines(s.Position)
	return number(len(lines)), err
}

func goalBoxes(p *Prover, s subject) (Word, error) {
	if s.block == nil || s.block.Goal == nil {
		return Word{}, errors.New("only an exercise has a goal; name one with of")
	}
	boxes, err := p.goalBoxes(s.block)
	return number(boxes), err
}

func isChain(c engine.Chain) bool { return !c.Loop }
func isLoop(c engine.Chain) bool  { return c.Loop }

// lengths lists the unopened chains or loops of one sort, shortest first.
func lengths(p engine.Position, wanted func(engine.Chain) bool) []int {
	var all []int
	for _, chain := range p.Structure().Chains {
		if wanted(chain) {
			all = append(all, len(chain.Boxes))
		}
	}
	slices.Sort(all)
	return all
}

func lengthAt(_ *Prover, s subject) (Word, error) {
	boxes, err := runThrough(s)
	return number(len(boxes)), err
}

// runThrough gives the chain or loop, opened or not, that holds the subject's box.
func runThrough(s subject) ([]engine.Box, error) {
	structure := s.Structure()
	for _, chain := range structure.Chains {
		if slices.Contains(chain.Boxes, s.box) {
			return chain.Boxes, nil
		}
	}
	for _, offer := range structure.Offers {
		if slices.Contains(offer.Boxes, s.box) {
			return offer.Boxes, nil
		}
	}
	return nil, fmt.Errorf("box %s is in no chain or loop, as it has %d sides drawn; name another", s.Size().BoxName(s.box), s.SidesDrawn(s.box))
}

func onOffer(p engine.Position) int { return p.Score(engine.Nobody) - p.TakeAll().Score(engine.Nobody) }

func loonyLines(p engine.Position) []engine.Line {
	return slices.DeleteFunc(p.Undrawn().Minus(p.Captures()).Lines(), func(l engine.Line) bool {
		// Whether an offer can be declined is known before any search.
		n, _ := ai.NimstringOf(p.After(l), 1)
		return !n.Loony
	})
}
