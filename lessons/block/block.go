// Package block reads the fenced "board" blocks of a lesson and proves what
// they say. docs/blocks.md describes their keys.
//
// Parse checks all that needs no search. A Prover then checks the claims and
// fills in the fields that are marked "proven".
package block

import (
	"github.com/doublecross-dots/doublecross/ai"
	"github.com/doublecross-dots/doublecross/engine"
)

// Kind says what a block is for. Its value is its name, such as "diagram".
type Kind string

// The kinds of block.
const (
	kindDiagram     Kind = "diagram"
	kindWalkthrough Kind = "walkthrough"
	kindExercise    Kind = "exercise"
	kindQuiz        Kind = "quiz"
	kindCalculator  Kind = "calculator"
	kindGame        Kind = "game"
)

// IsTask reports whether a reader can finish a block of this kind.
func (k Kind) IsTask() bool { return k == kindExercise || k == kindQuiz }

// Block is one board block.
type Block struct {
	Kind Kind
	// ID is the author's name for the block. A task without one gets a name
	// from its position and its goal or question, which rewording leaves alone.
	ID string
	// Game is nil for a calculator, and for a quiz about an endgame or bare numbers.
	Game *engine.Game
	Look
	Caption             Text
	Task, Hint, Explain Text // of an exercise or a quiz

	Tracks   []*Track      // of a walkthrough: one, or several side by side
	Goal     *Goal         // of an exercise
	Question *Question     // of a quiz
	Endgame  *ai.Endgame   // of a calculator, or of a quiz about an endgame with no board
	Level    ai.Level      // of a game
	You      engine.Player // of a game

	// Claims counts the claims and computed figures. Proven.
	Claims int

	claims []claim
	idAt   place // zero unless the author gave the ID
}

// Look is what is drawn over a position.
type Look struct {
	MarkedLines []engine.Line
	MarkedBoxes []engine.Box
	LineLabels  map[engine.Line]*Text
	BoxLabels   map[engine.Box]*Text
	Show        []Overlay

	showAt place
}

// Overlay is a layer that the engine computes.
type Overlay string

// The overlays. Proving turns lineValues into line labels.
const (
	Safe        Overlay = "safe"
	Chains      Overlay = "chains"
	Coins       Overlay = "coins"
	CoinsBeside Overlay = "coins-beside"
	Coordinates Overlay = "coordinates"
	Score       Overlay = "score"
	lineValues  Overlay = "values"
)

// Track is a walkthrough's steps from the block's position.
type Track struct {
	Title Text
	Steps []*Step
}

// Step is one stop of a walkthrough.
type Step struct {
	Draw []engine.Line // proven, if the author asked for best play
	Game engine.Game   // after Draw. Proven.
	Say  Text
	Look

	bestPlay bool
	drawAt   place
}

// Goal is what an exercise asks for.
type Goal struct {
	Aim     Aim
	Boxes   int           // to finish with, at least. Proven.
	Answers []engine.Line // every first line that keeps the goal in reach. Proven.
	Best    []engine.Line // best play by both sides to the end. Proven.
	Wrong   []*Mistake

	at place
}

// Aim is the way in which a goal was stated: "win", "draw", "best" or "boxes".
type Aim string

// The aims.
const (
	aimWin   Aim = "win"
	aimDraw  Aim = "draw"
	aimMost  Aim = "best"
	aimReach Aim = "boxes"
)

// Mistake is the author's comment on a wrong first line.
type Mistake struct {
	Line    engine.Line
	Comment Text

	at place
}

// Question is what a quiz asks.
type Question struct {
	Topic   string // the quiz's name, such as "long-chains"
	Numbers []int  // for mex and xor

	// Lines is the answer if the reader taps lines. Else it is Answer, which is
	// among Choices if there are any and otherwise a number. Proven.
	Lines   []engine.Line
	Answer  Word
	Choices []Word
	Working []Sentence   // proven
	Reveal  []Overlay    // shown with the working. Proven.
	Boxes   []engine.Box // marked with the working. Proven.
	Marked  bool         // whether it asks about a box, which is then marked. Proven.

	figure *figure
}

// Sentence is a key of the interface's text, with what fills its placeholders.
type Sentence struct {
	Key  string
	Args map[string]Word
}

// claim holds a figure to the author's answer, or a line to being best.
type claim struct {
	figure *figure // nil for a best line
	answer string
	line   engine.Line
	at     place
}
