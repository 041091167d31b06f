package block

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/doublecross-dots/doublecross/ai"
	"github.com/doublecross-dots/doublecross/engine"
)

// figure is something to compute: FIGURE at BOX of SUBJECT after LINES.
type figure struct {
	name  string
	text  string // as the author wrote it
	at    place
	box   string
	after []string

	// At most one of these is set, by "of".
	id      string
	game    *engine.Game
	endgame *ai.Endgame
	numbers []int
}

func (f *figure) hasSubject() bool {
	return f.id != "" || f.game != nil || f.endgame != nil || f.numbers != nil
}

// ErrBrokenBoard is the error of a figure whose board may be a block that did not parse.
var ErrBrokenBoard = errors.New("the board for this figure has faults of its own")

// figure reads a figure. It gives nil if that is faulty.
func (s *source) figure(v scalar) *figure {
	const form = "a figure reads FIGURE at BOX of SUBJECT after LINES, as in score after a1b1"
	words := v.words()
	if len(words) == 0 {
		s.add(v.at(0), "these braces are empty; %s", form)
		return nil
	}
	f := &figure{name: words[0].text, text: strings.TrimSpace(v.text), at: words[0].at(0)}
	m, ok := measures[f.name]
	if !ok {
		s.add(f.at, "%s", unknown("figure", f.name, slices.Sorted(maps.Keys(measures))))
		return nil
	}
	known := len(s.faults)
	parts, part := map[string][]scalar{}, ""
	for i, word := range words[1:] {
		switch _, seen := parts[word.text]; {
		case slices.Contains([]string{"at", "of", "after"}, word.text) && !seen && i+2 < len(words):
			part, parts[word.text] = word.text, nil
		case part == "" || part == "at" && f.box != "":
			s.add(word.at(0), "unexpected %q; %s", word.text, form)
			return nil
		case part == "at":
			f.box = word.text
		default:
			parts[part] = append(parts[part], word)
		}
	}
	for _, line := range parts["after"] {
		f.after = append(f.after, line.text)
	}
	s.subjectOf(f, m, parts["of"])
	switch {
	case len(s.faults) > known:
	case f.box != "" && f.name != "length" && f.name != "nimber":
		s.add(f.at, "only length and nimber take at; remove it")
	case f.box == "" && f.name == "length":
		s.add(f.at, "length needs a box of the chain, as in length at b2")
	case f.after == nil && f.name == "loss":
		s.add(f.at, "loss needs lines, as in loss after a1b1")
	case f.after != nil && (f.endgame != nil || f.numbers != nil):
		s.add(f.at, "after needs a board to draw on; remove it")
	default:
		return f
	}
	return nil
}

func (s *source) subjectOf(f *figure, m measure, words []scalar) {
	switch {
	case m.ofNumbers != nil && len(words) == 0:
		s.add(f.at, "%s needs numbers, as in %[1]s of 0 1 3", f.name)
	case m.ofNumbers != nil:
		f.numbers = s.numbers(words)
	case len(words) == 0:
	case len(words) == 1 && validID.MatchString(words[0].text):
		f.id = words[0].text
	case m.ofEndgame != nil && !strings.ContainsAny(words[0].text, "xX×"):
		f.endgame = s.endgame(words)
	default:
		var record []string
		for _, word := range words {
			record = append(record, word.text)
		}
		game, err := engine.Parse(strings.Join(record, " "))
		if syntax, ok := errors.AsType[*engine.SyntaxError](err); ok {
			s.add(words[0].at(0), "%s", syntax.Message)
		}
		f.game = &game
	}
}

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
	return nil, errors.New(unknown("board", id, ids))
}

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
