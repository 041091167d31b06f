package main

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/doublecross-dots/doublecross/ai"
	"github.com/doublecross-dots/doublecross/engine"
)

func TestExplain(t *testing.T) {
	for _, c := range []struct {
		record string
		want   []string
	}{
		{"4x2:b1b2,d1d2,d1e1,c3d3,a1b1,c1d1,b2c2,c2c3,a2a3,a3b3,d3e3,e2e3,a1a2,a2b2", []string{`
 3  +---+   +---+---+
    |       |       |
 2  +---+---+   +   +
    | R |       |
 1  +---+   +---+---+
    a   b   c   d   e

Blue 0, Red 1. Red to move.
On offer:   2 (a2 b2)
Chains:     5 (b1 c1 c2 d2 d1)
Loops:      none
Junctions:  0
Safe lines: 0

Value:      3; with best play Red wins 6–2
Best:       b3c3

b3c3: This is the double-cross: it leaves two boxes so that Blue must move next`, "\n    3  b3c3\n   -3  b2b3\n"}},
		{"2x2:a1b1,b1c1,a3b3,b3c3,a1a2,a2a3,c1c2,c2c3", []string{"Chains:     none\nLoops:      4 (", "Red wins 4–0"}},
		{"2x1", []string{"it is a draw, 1–1"}},
		{"1x1:a1a2,a1b1,a2b2,b1b2", []string{"The game is over: Red wins 1–0."}},
		{"7x7", []string{"Safe lines: 112\n\nValue:      not proven"}},
	} {
		game, err := engine.Parse(c.record)
		if err != nil {
			t.Fatal(err)
		}
		var out strings.Builder
		solver, limits := ai.NewSolver(ai.Options{}), ai.Limits{Nodes: 10_000}
		if err := explain(&out, solver, game, solver.SolveLines(game.Position(), limits), limits); err != nil {
			t.Fatal(err)
		}
		for _, want := range c.want {
			if !strings.Contains(out.String(), want) {
				t.Errorf("the output lacks %q:\n%s", want, &out)
			}
		}
	}
}

func TestEveryReasonHasItsWords(t *testing.T) {
	random, solver := rand.New(rand.NewPCG(3, 4)), ai.NewSolver(ai.Options{})
	for seed := range uint64(120) {
		for p := engine.Empty(engine.Size{Cols: 3 + int(seed%2), Rows: 3}); !p.Over(); {
			l := solver.Move(ai.Level(random.IntN(2)), p, seed, ai.Limits{})
			if p.Undrawn().Len() < 18 {
				hint := solver.Hint(p, ai.Limits{})
				for _, reason := range []ai.Reason{hint.Idea, hint.Reason, solver.Judge(p, l, ai.Limits{}).Reason} {
					if text := reason.Text(catalogueWords, "you", "them"); strings.Contains(text, "{") || strings.Contains(text, "coach.") {
						t.Fatalf("%v: %+v reads %q", p, reason, text)
					}
				}
			}
			p = p.After(l)
		}
	}
}
