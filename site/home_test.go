package site

import (
	"testing"

	"github.com/doublecross-dots/doublecross/ai"
	"github.com/doublecross-dots/doublecross/engine"
)

// The captions say that taking all loses and leaving two wins, so every line
// after that choice must be a best one.
func TestHomePicturesShowBestPlay(t *testing.T) {
	const throughTheChoice = 4
	solver := ai.NewSolver(ai.Options{})
	for lines, winner := range map[string]engine.Player{takingAll: engine.Red, leavingTwo: engine.Blue} {
		game, err := engine.Parse(openedChain + lines)
		if err != nil {
			t.Fatal(err)
		}
		if end := game.Position(); !end.Over() || end.Leader() != winner {
			t.Errorf("%s: want a finished game that %v has won", lines, winner)
		}
		for i := throughTheChoice; i < len(game.Lines); i++ {
			solution := solver.SolveLines(game.Until(i).Position(), ai.Limits{})
			if solution.Lines[game.Lines[i]] != solution.Value {
				t.Errorf("%s: line %d is not a best one", lines, i+1)
			}
		}
	}
}
