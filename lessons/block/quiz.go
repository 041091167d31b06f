package block

import (
	"maps"
	"slices"
	"strings"

	"github.com/doublecross-dots/doublecross/engine"
	"github.com/doublecross-dots/doublecross/lessons/internal/names"
)

// quizzes gives, for each topic, what works out a block's question.
var quizzes = map[string]func(*Prover, *Block) error{
	"safe-lines":  tapQuiz(func(_ *Prover, p engine.Position) ([]engine.Line, error) { return p.SafeLines().Lines(), nil }),
	"loony-lines": tapQuiz(func(_ *Prover, p engine.Position) ([]engine.Line, error) { return loonyLines(p), nil }),
	"best-lines":  tapQuiz((*Prover).bestLines),

	"chains":           partsQuiz(isChain),
	"loops":            partsQuiz(isLoop),
	"long-chains":      longChainsQuiz,
	"junctions":        junctionsQuiz,
	"length":           lengthQuiz,
	"double-crosses":   doubleCrossesQuiz,
	"on-offer":         onOfferQuiz,
	"control":          controlQuiz,
	"winner":           winnerQuiz,
	"value":            valueQuiz,
	"controlled-value": endgameQuiz(controlledValueQuiz),
	"endgame-value":    endgameQuiz(endgameValueQuiz),
	"nimber":           nimberQuiz,
	"mex":              mexQuiz,
	"xor":              xorQuiz,
}

func (s *source) question(e entry) *Question {
	v, ok := s.scalar(e)
	if !ok {
		return nil
	}
	if words := v.words(); len(words) > 0 && quizzes[words[0].text] == nil {
		s.add(v.at(0), "%s", names.Unknown("quiz", words[0].text, slices.Sorted(maps.Keys(quizzes))))
		return nil
	}
	f := s.figure(v)
	if f == nil {
		return nil
	}
	if f.after != nil || f.id != "" || f.game != nil || f.endgame != nil && measures[f.name].ofBoard != nil {
		s.add(f.at, "this quiz asks about the block's own board; remove of and after")
		return nil
	}
	return &Question{Topic: f.name, Numbers: f.numbers, figure: f}
}

// say adds a sentence to the working. After its key come names, each with a
// Player, a string, an int or a list of ints.
func (q *Question) say(key string, args ...any) {
	sentence := Sentence{"working." + key, map[string]Word{}}
	for i := 0; i < len(args); i += 2 {
		var word Word
		switch value := args[i+1].(type) {
		case engine.Player:
			word = playerWord(value)
		case string:
			word.Text = value
		case int:
			word = number(value)
		case []int:
			word.Text = join(value, ", ")
		}
		sentence.Args[args[i].(string)] = word
	}
	q.Working = append(q.Working, sentence)
}

func join(numbers []int, between string) string {
	texts := make([]string, len(numbers))
	for i, n := range numbers {
		texts[i] = number(n).Text
	}
	return strings.Join(texts, between)
}
