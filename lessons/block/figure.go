package block

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/doublecross-dots/doublecross/ai"
	"github.com/doublecross-dots/doublecross/engine"
	"github.com/doublecross-dots/doublecross/lessons/internal/names"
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
		s.add(f.at, "%s", names.Unknown("figure", f.name, slices.Sorted(maps.Keys(measures))))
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
