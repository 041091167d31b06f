package block

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/doublecross-dots/doublecross/engine"
)

// proof is the proving of one block.
type proof struct {
	*Prover
	scene
	faults
}

// Prove checks a block's claims and fills in its proven fields. lesson holds
// every block of the page in order, with nil for one that did not parse.
func (p *Prover) Prove(b *Block, lesson []*Block) []Fault {
	work := &proof{Prover: p, scene: scene{b, b.Game, lesson}}
	b.Claims = 0
	work.uniqueID()
	for _, c := range b.claims {
		work.claim(c)
	}
	for _, text := range []*Text{&b.Caption, &b.Task, &b.Hint, &b.Explain} {
		work.fill(text, b.Game)
	}
	work.look(&b.Look, b.Game)
	for _, track := range b.Tracks {
		work.track(track)
	}
	if b.Goal != nil {
		work.goal(b.Goal)
	}
	if q := b.Question; q != nil {
		q.Working, q.Boxes = nil, nil
		p.startClock()
		work.failed(q.figure.at, quizzes[q.Topic](p, b))
	}
	return work.sorted()
}

// failed reports an error, if there is one.
func (w *proof) failed(at place, err error) bool {
	if err != nil && !errors.Is(err, ErrBrokenBoard) {
		w.add(at, "%v", err)
	}
	return err != nil
}

func (w *proof) uniqueID() {
	b := w.block
	earlier := w.lesson[:max(slices.Index(w.lesson, b), 0)]
	switch {
	case b.ID == "" || !slices.ContainsFunc(earlier, func(other *Block) bool { return other != nil && other.ID == b.ID }):
	case b.idAt == place{}:
		w.add(fence, "this %s repeats an earlier one of the lesson; change it, or give it an id of its own", b.Kind)
	default:
		w.add(b.idAt, "an earlier board of the lesson has the id %q; rename one", b.ID)
	}
}

// typed evens out what may differ between an author's answer and a computed one.
var typed = strings.NewReplacer("−", "-", "–", "-", "+", "", " ", "", "\n", "")

func (w *proof) claim(c claim) {
	w.block.Claims++
	if c.figure == nil {
		w.startClock()
		w.failed(c.at, w.isBest(w.game.Position(), c.line))
		return
	}
	word, err := w.compute(c.figure, w.scene)
	if w.failed(c.at, err) {
		return
	}
	truth := typed.Replace(word.In(func(key string) string { return strings.TrimPrefix(key, "board.") }))
	if strings.EqualFold(typed.Replace(c.answer), truth) {
		return
	}
	whose := ""
	if c.figure.name == "value" && !c.figure.hasSubject() {
		whose = " for " + w.game.Position().Turn().String() + ", who is to move"
	}
	w.add(c.at, "false claim: %s is %s%s, not %s; correct the claim or the position", c.figure.text, truth, whose, strings.TrimSpace(c.answer))
}

func (p *Prover) isBest(position engine.Position, l engine.Line) error {
	final, err := p.final(position)
	if err != nil {
		return err
	}
	best := position.ValueFor(final[position.Turn()])
	value, err := p.lineValue(position, l)
	if err != nil || value == best {
		return err
	}
	mend := "choose another"
	if lines, err := p.bestLines(position); err == nil {
		mend = "choose from " + strings.Join(position.Size().LineNames(lines), ", ")
	}
	return fmt.Errorf("false claim: %s is not a best line, as it is worth %d and the best are worth %d; %s", position.Size().LineName(l), value, best, mend)
}

// fill computes a text's figures, which speak of game unless they name another.
func (w *proof) fill(t *Text, game *engine.Game) {
	for _, slot := range t.figures {
		word, err := w.compute(slot.figure, scene{w.block, game, w.lesson})
		w.failed(slot.at, err)
		t.words[slot.index] = word
		w.block.Claims++
	}
}

func (w *proof) look(look *Look, game *engine.Game) {
	for _, label := range look.LineLabels {
		w.fill(label, game)
	}
	for _, label := range look.BoxLabels {
		w.fill(label, game)
	}
	if !slices.Contains(look.Show, lineValues) {
		return
	}
	w.startClock()
	position := game.Position()
	for _, l := range position.Undrawn().Lines() {
		value, err := w.lineValue(position, l)
		if w.failed(look.showAt, err) {
			return
		}
		if w.block.Claims++; look.LineLabels[l] == nil {
			look.LineLabels[l] = &Text{words: []Word{number(value)}}
		}
	}
}

func (w *proof) track(track *Track) {
	w.fill(&track.Title, w.game)
	game := *w.game
	for _, step := range track.Steps {
		if step.bestPlay {
			w.startClock()
			rest, err := w.bestPlay(game.Position().After(step.Draw...))
			if w.failed(step.drawAt, err) {
				return
			}
			step.Draw = append(step.Draw, rest...)
		}
		game.Lines = slices.Concat(game.Lines, step.Draw)
		step.Game = game
		w.fill(&step.Say, &step.Game)
		w.look(&step.Look, &step.Game)
	}
}

func (p *Prover) goalBoxes(b *Block) (int, error) {
	position := b.Game.Position()
	switch b.Goal.Aim {
	case aimWin:
		return position.Size().Majority(), nil
	case aimDraw:
		return (position.Size().Boxes() + 1) / 2, nil
	case aimMost:
		final, err := p.final(position)
		return final[position.Turn()], err
	}
	return b.Goal.Boxes, nil
}

func (w *proof) goal(goal *Goal) {
	w.startClock()
	if w.failed(goal.at, w.solve(w.block)) {
		return
	}
	for _, mistake := range goal.Wrong {
		if slices.Contains(goal.Answers, mistake.Line) {
			w.add(mistake.at, "%s is not wrong: it keeps the goal of %d boxes in reach; remove its comment", w.game.Start.Size().LineName(mistake.Line), goal.Boxes)
		}
		after, _ := w.game.Play(mistake.Line)
		w.fill(&mistake.Comment, &after)
		w.block.Claims++
	}
}

// solve proves that an exercise can be solved, and can be failed.
func (p *Prover) solve(b *Block) error {
	goal, position := b.Goal, b.Game.Position()
	final, err := p.final(position)
	if err != nil {
		return err
	}
	if goal.Boxes, err = p.goalBoxes(b); err != nil {
		return err
	}
	most := final[position.Turn()]
	if most < goal.Boxes {
		return fmt.Errorf("this exercise cannot be solved: its goal is %d boxes, and %s, who is to move, can force only %d; lower the goal or change the position",
			goal.Boxes, position.Turn(), most)
	}
	if goal.Answers, err = p.keeping(position, goal.Boxes); err != nil {
		return err
	}
	if len(goal.Answers) == position.Undrawn().Len() {
		mend := "change the position"
		if most > goal.Boxes {
			mend = fmt.Sprintf("raise the goal, up to %d, or change the position", most)
		}
		return fmt.Errorf("any line solves this exercise: every first line keeps the goal of %d in reach; %s", goal.Boxes, mend)
	}
	goal.Best, err = p.bestPlay(position)
	return err
}
