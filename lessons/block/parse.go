package block

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/doublecross-dots/doublecross/engine"
)

// maxIDLength is not part of validID, as a counted repeat of Unicode classes is slow to compile.
const maxIDLength = 64

var (
	boardKeys = []string{"position", "turn", "caption", "id", "value", "best", "claims"}
	lookKeys  = []string{"mark", "labels", "show"}

	keysOf = map[Kind][]string{
		kindDiagram:     slices.Concat(boardKeys, lookKeys),
		kindWalkthrough: slices.Concat(boardKeys, lookKeys, []string{"steps", "compare"}),
		kindExercise:    slices.Concat(boardKeys, lookKeys, []string{"goal", "task", "hint", "wrong", "explain"}),
		kindQuiz:        slices.Concat(boardKeys, lookKeys, []string{"quiz", "task", "hint", "explain"}),
		kindCalculator:  {"calculator", "caption"},
		kindGame:        slices.Concat(boardKeys, []string{"play", "you"}),
	}
	allKeys = slices.Compact(slices.Sorted(slices.Values(slices.Concat(slices.Collect(maps.Values(keysOf))...))))

	kindKeys = []struct {
		key  string
		kind Kind
	}{
		{"steps", kindWalkthrough}, {"compare", kindWalkthrough}, {"goal", kindExercise},
		{"quiz", kindQuiz}, {"calculator", kindCalculator}, {"play", kindGame},
	}

	validID = regexp.MustCompile(`^\pL[\pL\pN-]*$`)
)

// Parse reads the text between a block's fences. It gives every fault that it
// can find, and no block if there is one.
func Parse(text string) (*Block, []Fault) {
	if len(text) > maxBytes {
		return nil, []Fault{{0, 1, fmt.Sprintf("this block is over %d KB; split it, or close its fence", maxBytes>>10)}}
	}
	s := split(strings.ToValidUTF8(text, "\ufffd"))
	fields := map[string]entry{}
	if root := s.keys(); root != nil {
		fields = s.fields(entry{value: root}, "position: 3x3", allKeys)
	} else if len(s.faults) > 0 {
		return nil, s.sorted()
	}
	b := &Block{Kind: s.kind(fields)}
	s.fill(b, fields)
	if len(s.faults) > 0 {
		return nil, s.sorted()
	}
	return b, nil
}

// kind finds what the block is, and drops the keys that do not belong to that.
func (s *source) kind(fields map[string]entry) Kind {
	kind, chosenBy := kindDiagram, ""
	for _, k := range kindKeys {
		switch field, ok := fields[k.key]; {
		case !ok:
		case chosenBy == "":
			kind, chosenBy = k.kind, k.key
		default:
			s.add(field.key.at(0), "a block cannot have both %s and %s; make them two blocks", chosenBy, k.key)
			delete(fields, k.key)
		}
	}
	for key, field := range fields {
		if slices.Contains(keysOf[kind], key) {
			continue
		}
		delete(fields, key)
		if chosenBy != "" {
			s.add(field.key.at(0), "%s does not go with %s; remove it", key, chosenBy)
			continue
		}
		var needs []string
		for _, k := range kindKeys {
			if slices.Contains(keysOf[k.kind], key) {
				needs = append(needs, k.key)
			}
		}
		s.add(field.key.at(0), "%s needs %s in the same block; add that, or remove %[1]s", key, strings.Join(needs, " or "))
	}
	return kind
}

func (s *source) fill(b *Block, fields map[string]entry) {
	slipped := len(s.faults) > 0
	b.Caption, b.Task = s.text(fields["caption"]), s.text(fields["task"])
	b.Hint, b.Explain = s.text(fields["hint"]), s.text(fields["explain"])
	if v, ok := s.optional(fields["id"]); ok {
		if b.ID, b.idAt = v.text, v.at(0); !validID.MatchString(b.ID) || utf8.RuneCountInString(b.ID) > maxIDLength {
			s.add(b.idAt, "an id is a letter and then up to %d letters, digits and hyphens, such as two-chains", maxIDLength-1)
		}
	}
	if b.Kind == kindQuiz {
		b.Question = s.question(fields["quiz"])
	}
	_, hasPosition := fields["position"]
	hasBoard := hasPosition || s.picture != ""
	switch {
	case b.Kind == kindCalculator:
		b.Endgame = s.endgame(s.words(fields["calculator"]))
		if len(s.faults) == 0 && b.Endgame.Controlled().Boxes == 0 {
			s.add(fields["calculator"].key.at(0), "a calculator starts from an endgame, such as 5 6 8L")
		}
		s.refuseBoard(fields, "a calculator")
	case b.Question != nil && b.Question.figure.hasSubject():
		b.Endgame = b.Question.figure.endgame
		s.refuseBoard(fields, "a quiz with of")
	case hasBoard:
		if b.Game = s.game(fields); b.Game != nil {
			s.fillBoard(b, fields)
		}
	case !slipped && (b.Kind != kindQuiz || b.Question != nil):
		s.add(fence, "this block has no board; start it with a picture, or add a key such as position: 3x3")
	}
	if b.ID == "" && b.Kind.IsTask() && len(s.faults) == 0 {
		b.ID = taskID(b)
	}
}

func (s *source) optional(e entry) (scalar, bool) {
	if e.value == nil {
		return scalar{}, false
	}
	return s.scalar(e)
}

func (s *source) refuseBoard(fields map[string]entry, what string) {
	if s.picture != "" {
		s.add(place{1, 1}, "%s has no board; remove the picture", what)
	}
	for _, key := range slices.Concat([]string{"position", "turn", "value", "best", "claims"}, lookKeys) {
		if field, ok := fields[key]; ok {
			s.add(field.key.at(0), "%s has no board; remove %s", what, key)
		}
	}
}

// game reads the picture or the position. It gives nil if that is faulty.
func (s *source) game(fields map[string]entry) *engine.Game {
	position, hasPosition := fields["position"]
	if !hasPosition {
		return s.pictured(s.player(fields["turn"], engine.Blue))
	}
	if s.picture != "" {
		s.add(position.key.at(0), "this block has both a picture and a position; keep one")
		return nil
	}
	if turn, ok := fields["turn"]; ok {
		s.add(turn.key.at(0), "turn goes with a picture; a position already says whose turn it is, so remove it")
	}
	v, ok := s.scalar(position)
	if !ok {
		return nil
	}
	game, err := engine.Parse(v.text)
	if err != nil {
		s.syntaxFault(v, err)
		return nil
	}
	return &game
}

func (s *source) pictured(turn engine.Player) *engine.Game {
	if first := strings.TrimSpace(s.picture); !strings.Contains(first, "\n") && !engine.IsPictureRow(first) {
		line := strings.Count(s.picture[:strings.Index(s.picture, first)], "\n") + 1
		s.add(place{line, 1}, "expected a picture, or a key with a colon such as position: 3x3")
		return nil
	}
	p, err := engine.ParsePicture(s.picture, turn)
	if syntax, ok := errors.AsType[*engine.SyntaxError](err); ok {
		s.add(place{syntax.Line, syntax.Column}, "%s", syntax.Message)
		return nil
	}
	return &engine.Game{Start: p}
}

func (s *source) player(e entry, otherwise engine.Player) engine.Player {
	v, ok := s.optional(e)
	if !ok {
		return otherwise
	}
	player, err := engine.ParsePlayer(v.text)
	if err != nil {
		s.syntaxFault(v, err)
		return otherwise
	}
	return player
}

func (s *source) fillBoard(b *Block, fields map[string]entry) {
	p := b.Game.Position()
	b.Look = s.look(fields, p.Size(), b.Kind)
	b.claims = s.claims(fields, p)
	switch b.Kind {
	case kindWalkthrough:
		b.Tracks = s.tracks(fields, b)
	case kindExercise:
		b.Goal = s.goal(fields, p)
	case kindGame:
		b.Level, b.You = s.level(fields["play"]), s.player(fields["you"], p.Turn())
	}
	if p.Over() && (b.Kind == kindExercise || b.Kind == kindGame) {
		s.add(fence, "every line is drawn, so there is nothing to play; give an earlier position")
	}
}

func (s *source) claims(fields map[string]entry, p engine.Position) []claim {
	var claims []claim
	hold := func(e entry) {
		f := s.figure(e.key)
		if answer, ok := s.scalar(e); ok && f != nil {
			claims = append(claims, claim{figure: f, answer: answer.text, at: answer.at(0)})
		}
	}
	if value, ok := fields["value"]; ok {
		hold(value)
	}
	if best, ok := fields["best"]; ok {
		for _, word := range s.words(best) {
			if line, ok := s.undrawn(word, p); ok {
				claims = append(claims, claim{line: line, at: word.at(0)})
			}
		}
	}
	if more, ok := fields["claims"]; ok {
		for _, e := range s.entries(more, "winner: blue") {
			hold(e)
		}
	}
	return claims
}

// undrawn reads a line that can be drawn in a position.
func (s *source) undrawn(word scalar, p engine.Position) (engine.Line, bool) {
	line, err := p.Size().ParseLine(word.text)
	if err != nil {
		s.syntaxFault(word, err)
		return 0, false
	}
	if _, err := p.Play(line); err != nil {
		s.add(word.at(0), "%v; choose a line that is still free", err)
		return 0, false
	}
	return line, true
}

// taskID is what stored progress knows a task by, so its recipe must never change.
func taskID(b *Block) string {
	var recipe string
	if b.Game != nil {
		recipe = b.Game.Position().String()
	}
	if q := b.Question; q != nil {
		recipe += fmt.Sprint(" quiz ", q.Topic, q.Numbers, strings.ToLower(q.figure.box))
		if b.Endgame != nil {
			recipe += fmt.Sprint(b.Endgame.Chains, b.Endgame.Loops)
		}
	} else {
		recipe += fmt.Sprint(" goal ", b.Goal.Aim, " ", b.Goal.Boxes)
	}
	sum := sha256.Sum256([]byte(recipe))
	return fmt.Sprintf("%x", sum[:4])
}
