package block

import (
	"fmt"
	"strings"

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
