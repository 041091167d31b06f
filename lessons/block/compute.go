package block

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/doublecross-dots/doublecross/ai"
	"github.com/doublecross-dots/doublecross/engine"
	"github.com/doublecross-dots/doublecross/lessons/internal/names"
)

// scene is where a figure stands.
type scene struct {
	block  *Block
	game   *engine.Game
	lesson []*Block
}

// subject is the board that a figure speaks of.
type subject struct {
	engine.Position                 // after the figure's lines
	before          engine.Position // before them
	game            engine.Game
	box             engine.Box // Ground if none was named
	block           *Block     // nil for a bare record
}

func (f *figure) subjectIn(here scene) (subject, error) {
	switch {
	case f.game != nil:
		here.block, here.game = nil, f.game
	case f.id != "":
		named, err := findBlock(f.id, here.lesson)
		if err != nil {
			return subject{}, err
		}
		here.block, here.game = named, named.Game
	case here.block == nil && slices.Contains(here.lesson, nil):
		return subject{}, ErrBrokenBoard
	}
	if here.game == nil {
		return subject{}, errors.New("there is no board for this figure; put it after one, or name one with of")
	}
	s := subject{before: here.game.Position(), game: *here.game, box: engine.Ground, block: here.block}
	size := s.before.Size()
	for _, name := range f.after {
		line, err := size.ParseLine(name)
		if err == nil {
			s.game, err = s.game.Play(line)
		}
		if err != nil {
			return s, withoutPlace(err)
		}
	}
	s.Position = s.game.Position()
	if f.box == "" {
		return s, nil
	}
	var err error
	s.box, err = size.ParseBox(f.box)
	return s, withoutPlace(err)
}

// endgameIn gives the bare endgame that a figure speaks of, if it speaks of one.
func (f *figure) endgameIn(here scene) *ai.Endgame {
	if f.endgame != nil || f.game != nil || f.id != "" || f.after != nil || here.block == nil {
		return f.endgame
	}
	return here.block.Endgame
}

func withoutPlace(err error) error {
	if syntax, ok := errors.AsType[*engine.SyntaxError](err); ok {
		return errors.New(syntax.Message)
	}
	return err
}

func findBlock(id string, lesson []*Block) (*Block, error) {
	var ids []string
	for _, b := range lesson {
		if b != nil && b.idAt != (place{}) {
			if b.ID == id {
				return b, nil
			}
			ids = append(ids, b.ID)
		}
	}
	switch {
	case slices.Contains(lesson, nil):
		return nil, ErrBrokenBoard
	case len(ids) == 0:
		return nil, fmt.Errorf("no board of this lesson has the id %q; add id: %[1]s to one", id)
	}
	return nil, errors.New(names.Unknown("board", id, ids))
}

// ErrBrokenBoard is the error of a figure whose board may be a block that did not parse.
var ErrBrokenBoard = errors.New("the board for this figure has faults of its own")

// compute gives a figure, within the time allowed for one proof.
func (p *Prover) compute(f *figure, here scene) (Word, error) {
	p.startClock()
	m := measures[f.name]
	if m.ofNumbers != nil {
		return number(m.ofNumbers(f.numbers)), nil
	}
	if endgame := f.endgameIn(here); endgame != nil && m.ofEndgame != nil {
		return number(m.ofEndgame(*endgame)), nil
	}
	s, err := f.subjectIn(here)
	if err != nil {
		return Word{}, err
	}
	if m.ofBoard != nil {
		return m.ofBoard(p, s)
	}
	endgame, err := endgameOf(s.Position)
	if err != nil {
		return Word{}, err
	}
	return number(m.ofEndgame(endgame)), nil
}

// Figure computes a placeholder of a lesson's prose, braces and all. above is
// the nearest block before it, if any, and lesson holds every block of the
// page, with nil for one that did not parse.
func (p *Prover) Figure(placeholder string, above *Block, lesson []*Block) (Word, error) {
	text := strings.TrimSuffix(strings.TrimPrefix(placeholder, "{{"), "}}")
	s := &source{rows: [][]rune{[]rune(text)}, widened: []int{0}}
	f := s.figure(scalar{text: text, source: s})
	if f == nil {
		return Word{}, errors.New(s.faults[0].Message)
	}
	here := scene{block: above, lesson: lesson}
	if above != nil {
		here.game = above.Game
	}
	return p.compute(f, here)
}
