package block

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/doublecross-dots/doublecross/ai"
	"github.com/doublecross-dots/doublecross/engine"
	"github.com/doublecross-dots/doublecross/lessons/internal/names"
)

const (
	longestLabel = 4
	mostTracks   = 3
	noOverlay    = "none"
	bestPlay     = "best-play"
)

// The limits of an endgame that is written as lengths.
const (
	MostParts   = 12
	LongestPart = 30
)

var overlays = []string{
	string(Safe), string(Chains), string(Coins), string(CoinsBeside), string(Coordinates), string(Score), string(lineValues), noOverlay,
}

func (s *source) look(fields map[string]entry, size engine.Size, kind Kind) Look {
	look := Look{LineLabels: map[engine.Line]*Text{}, BoxLabels: map[engine.Box]*Text{}}
	if mark, ok := fields["mark"]; ok {
		for _, word := range s.words(mark) {
			s.lineOrBox(word, size,
				func(l engine.Line) { look.MarkedLines = append(look.MarkedLines, l) },
				func(b engine.Box) { look.MarkedBoxes = append(look.MarkedBoxes, b) })
		}
	}
	if labels, ok := fields["labels"]; ok {
		for _, e := range s.entries(labels, "a1b1: A") {
			label := s.text(e)
			if len(label.words) == 1 && utf8.RuneCountInString(label.words[0].Text) > longestLabel {
				s.add(s.placeOf(e.value), "a label has room for %d characters; put longer text in the caption", longestLabel)
			}
			for _, word := range e.key.words() {
				s.lineOrBox(word, size,
					func(l engine.Line) { look.LineLabels[l] = &label },
					func(b engine.Box) { look.BoxLabels[b] = &label })
			}
		}
	}
	if show, ok := fields["show"]; ok {
		look.Show, look.showAt = s.overlays(show, kind), show.key.at(0)
	}
	return look
}

// lineOrBox tells the two apart by length: a box's name is one dot, and a line's is two.
func (s *source) lineOrBox(word scalar, size engine.Size, onLine func(engine.Line), onBox func(engine.Box)) {
	if len(word.text) < len("a1b1") {
		if box, err := size.ParseBox(word.text); err != nil {
			s.syntaxFault(word, err)
		} else {
			onBox(box)
		}
	} else if line, err := size.ParseLine(word.text); err != nil {
		s.syntaxFault(word, err)
	} else {
		onLine(line)
	}
}

func (s *source) overlays(e entry, kind Kind) []Overlay {
	var shown []Overlay
	for _, word := range s.words(e) {
		switch overlay := Overlay(word.text); {
		case !slices.Contains(overlays, word.text):
			s.add(word.at(0), "%s", names.Unknown("overlay", word.text, overlays))
		case kind != kindDiagram && (overlay == CoinsBeside || overlay == lineValues):
			s.add(word.at(0), "only a diagram can show %s; remove it, or add a diagram", overlay)
		case overlay != noOverlay:
			shown = append(shown, overlay)
		}
	}
	return shown
}

func (s *source) tracks(fields map[string]entry, b *Block) []*Track {
	if steps, ok := fields["steps"]; ok {
		return []*Track{{Steps: s.steps(steps, b)}}
	}
	var tracks []*Track
	items := s.items(fields["compare"], "- title: Take all")
	if len(items) == 1 || len(items) > mostTracks {
		s.add(fields["compare"].key.at(0), "compare takes 2 or %d walkthroughs, not %d; for one, use steps", mostTracks, len(items))
	}
	for _, item := range items {
		known := len(s.faults)
		track := s.fields(item, "title: Take all", []string{"title", "steps"})
		if len(track) == 2 {
			tracks = append(tracks, &Track{s.text(track["title"]), s.steps(track["steps"], b)})
		} else if len(s.faults) == known {
			s.add(s.placeOf(item.value), "each side of compare needs a title and steps; add what is missing")
		}
	}
	return tracks
}

func (s *source) steps(e entry, b *Block) []*Step {
	var steps []*Step
	p, show, ended := b.Game.Position(), b.Show, false
	for _, item := range s.items(e, "- draw: a1b1") {
		fields := s.fields(item, "draw: a1b1", slices.Concat([]string{"draw", "say"}, lookKeys))
		step := &Step{Say: s.text(fields["say"]), Look: s.look(fields, p.Size(), kindWalkthrough)}
		if _, own := fields["show"]; own {
			show = step.Show
		}
		step.Show, steps = show, append(steps, step)
		draw, ok := fields["draw"]
		if !ok {
			continue
		}
		step.drawAt = draw.key.at(0)
		for _, word := range s.words(draw) {
			if ended || p.Over() {
				s.add(word.at(0), "the game is over before this; remove it")
				break
			}
			if word.text == bestPlay {
				step.bestPlay, ended = true, true
			} else if line, ok := s.undrawn(word, p); ok {
				step.Draw, p = append(step.Draw, line), p.After(line)
			}
		}
	}
	return steps
}

func (s *source) goal(fields map[string]entry, p engine.Position) *Goal {
	v, ok := s.scalar(fields["goal"])
	if !ok {
		return nil
	}
	goal := &Goal{Aim: Aim(strings.ToLower(v.text)), at: v.at(0)}
	if boxes, err := strconv.Atoi(v.text); err == nil {
		if goal.Aim, goal.Boxes = aimReach, boxes; boxes < 1 || boxes > p.Size().Boxes() {
			s.add(goal.at, "a goal is the boxes to finish with, so on this board it is from 1 to %d", p.Size().Boxes())
		}
	} else if goal.Aim != aimWin && goal.Aim != aimDraw && goal.Aim != aimMost {
		s.add(goal.at, "unknown goal %q; use win, draw, best or a number of boxes", v.text)
	} else if goal.Aim == aimDraw && p.Size().Boxes()%2 == 1 {
		s.add(goal.at, "a game of %d boxes cannot be drawn; use win or a number of boxes", p.Size().Boxes())
	}
	if wrong, ok := fields["wrong"]; ok {
		var seen engine.LineSet
		for _, e := range s.entries(wrong, "a1b1: That gives away three boxes.") {
			for _, word := range e.key.words() {
				line, ok := s.undrawn(word, p)
				if !ok {
					continue
				}
				if seen.Has(line) {
					s.add(word.at(0), "%s has two comments; keep one", word.text)
				}
				seen, goal.Wrong = seen.With(line), append(goal.Wrong, &Mistake{line, s.text(e), word.at(0)})
			}
		}
	}
	return goal
}

func (s *source) level(e entry) ai.Level {
	v, ok := s.scalar(e)
	if !ok {
		return ai.Easy
	}
	level, err := ai.ParseLevel(v.text)
	if err != nil {
		s.add(v.at(0), "%s", names.Unknown("level", v.text, []string{ai.Easy.String(), ai.Normal.String(), ai.Hard.String()}))
	}
	return level
}

// endgame reads lengths such as "5 6 8L".
func (s *source) endgame(words []scalar) *ai.Endgame {
	e := &ai.Endgame{}
	for i, word := range words {
		digits, loop := strings.CutSuffix(strings.ToUpper(word.text), "L")
		length, err := strconv.Atoi(digits)
		part := ai.Endgame{Chains: []int{length}}
		if loop {
			part = ai.Endgame{Loops: []int{length}}
		}
		switch {
		case err != nil:
			s.add(word.at(0), "expected a chain's length such as 5, or a loop's such as 8L, but found %q", word.text)
		case part.Check() != nil:
			s.add(word.at(0), "%v", part.Check())
		case length > LongestPart || i == MostParts:
			s.add(word.at(0), "an endgame has at most %d parts of at most %d boxes; make it smaller", MostParts, LongestPart)
		}
		e.Chains, e.Loops = append(e.Chains, part.Chains...), append(e.Loops, part.Loops...)
	}
	slices.Sort(e.Chains)
	slices.Sort(e.Loops)
	return e
}

func (s *source) numbers(words []scalar) []int {
	const largest = 255
	var numbers []int
	for _, word := range words {
		n, err := strconv.Atoi(word.text)
		if err != nil || n < 0 || n > largest {
			s.add(word.at(0), "expected a number from 0 to %d but found %q", largest, word.text)
			return nil
		}
		numbers = append(numbers, n)
	}
	return numbers
}
