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

func tapQuiz(find func(*Prover, engine.Position) ([]engine.Line, error)) func(*Prover, *Block) error {
	return func(p *Prover, b *Block) (err error) {
		q, position := b.Question, b.Game.Position()
		if q.Lines, err = find(p, position); err != nil {
			return err
		}
		sort := strings.TrimSuffix(q.Topic, "-lines")
		switch len(q.Lines) {
		case 0:
			return fmt.Errorf("this board has no %s line to tap; change the position", sort)
		case position.Undrawn().Len():
			return fmt.Errorf("every undrawn line here is a %s line, so any tap is right; change the position", sort)
		}
		q.Answer = Word{Text: strings.Join(position.Size().LineNames(q.Lines), ", ")}
		q.say(q.Topic, "lines", len(q.Lines), "all", position.Undrawn().Len())
		return nil
	}
}

func longChainsQuiz(_ *Prover, b *Block) error {
	q, position := b.Question, b.Game.Position()
	long := lengths(position, engine.Chain.Long)
	q.Answer, q.Reveal = number(len(long)), []Overlay{Chains}
	if len(long) == 0 {
		q.say("no-long-chains")
	} else {
		q.say("long-chains", "lengths", long)
	}
	if chains := lengths(position, isChain); len(chains) > len(long) {
		q.say("short-chains", "lengths", chains[:len(chains)-len(long)])
	}
	if loops := lengths(position, isLoop); len(loops) > 0 {
		q.say("loops-apart", "lengths", loops)
	}
	return nil
}

func partsQuiz(wanted func(engine.Chain) bool) func(*Prover, *Block) error {
	return func(_ *Prover, b *Block) error {
		q, found := b.Question, lengths(b.Game.Position(), wanted)
		q.Answer, q.Reveal = number(len(found)), []Overlay{Chains}
		if len(found) == 0 {
			q.say("no-" + q.Topic)
		} else {
			q.say(q.Topic, "lengths", found)
		}
		return nil
	}
}

func junctionsQuiz(_ *Prover, b *Block) error {
	q := b.Question
	q.Boxes = b.Game.Position().Structure().Junctions
	if q.Answer = number(len(q.Boxes)); len(q.Boxes) == 0 {
		q.say("no-junctions")
	} else {
		q.say("junctions", "boxes", boxNames(b, q.Boxes))
	}
	return nil
}

func boxNames(b *Block, boxes []engine.Box) string {
	return strings.Join(b.Game.Start.Size().BoxNames(boxes), ", ")
}

// askedAbout gives the board of a quiz, and marks the box that it names, if it names one.
func askedAbout(b *Block) (subject, error) {
	s, err := b.Question.figure.subjectIn(scene{block: b, game: b.Game})
	if err == nil && s.box != engine.Ground {
		b.Question.Marked, b.MarkedBoxes = true, append(b.MarkedBoxes, s.box)
	}
	return s, err
}

func lengthQuiz(_ *Prover, b *Block) error {
	q := b.Question
	s, err := askedAbout(b)
	if err != nil {
		return err
	}
	q.Boxes, err = runThrough(s)
	q.Answer = number(len(q.Boxes))
	q.say("length", "boxes", boxNames(b, q.Boxes))
	return err
}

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

func onOfferQuiz(_ *Prover, b *Block) error {
	q, position := b.Question, b.Game.Position()
	q.Answer = number(onOffer(position))
	var taken []engine.Line
	for position.Captures().Len() > 0 {
		taken = append(taken, position.Captures().Lines()[0])
		position = position.After(taken[len(taken)-1])
	}
	if len(taken) == 0 {
		q.say("nothing-on-offer")
		return nil
	}
	q.say("on-offer", "lines", strings.Join(position.Size().LineNames(taken), ", "))
	return nil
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

// sayBestPlay tells how the game ends, and gives that.
func sayBestPlay(p *Prover, b *Block) (outcome, error) {
	q, position := b.Question, b.Game.Position()
	final, err := p.final(position)
	if err != nil {
		return final, err
	}
	lines, err := p.bestPlay(position)
	if len(lines) > 0 {
		q.say("best-line", "player", position.Turn(), "line", position.Size().LineName(lines[0]))
	}
	q.say("final", "blue", final[engine.Blue], "red", final[engine.Red])
	return final, err
}

func winnerQuiz(p *Prover, b *Block) error {
	q, draw := b.Question, Word{Key: "block.draw"}
	q.Choices = []Word{playerWord(engine.Blue), playerWord(engine.Red)}
	if b.Game.Start.Size().Boxes()%2 == 0 {
		q.Choices = append(q.Choices, draw)
	}
	final, err := sayBestPlay(p, b)
	if q.Answer = draw; final.winner() != engine.Nobody {
		q.Answer = playerWord(final.winner())
	}
	return err
}

func valueQuiz(p *Prover, b *Block) error {
	position := b.Game.Position()
	mover, other := position.Turn(), position.Turn().Other()
	final, err := sayBestPlay(p, b)
	value := position.ValueFor(final[mover])
	b.Question.Answer = number(value)
	b.Question.say("value", "player", mover, "other", other,
		"takes", final[mover]-position.Score(mover), "gives", final[other]-position.Score(other), "value", value)
	return err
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
