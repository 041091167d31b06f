package engine_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/doublecross-dots/doublecross/engine"
)

// checkPlaced holds a parser's error to having a message and a line of the text.
func checkPlaced(t *testing.T, text string, err error) {
	syntax, ok := errors.AsType[*engine.SyntaxError](err)
	if !ok {
		t.Fatalf("%q gave %T, not a SyntaxError", text, err)
	}
	lines := strings.Count(text, "\n") + strings.Count(text, "\r") + 1
	if syntax.Line < 1 || syntax.Line > lines || syntax.Column < 1 || syntax.Message == "" {
		t.Fatalf("%q gave an error outside the text: %+v", text, *syntax)
	}
}

func FuzzRecord(f *testing.F) {
	for _, seed := range []string{
		"3x3", "3x3:a1b1,b2b3", "2×1: A1-B1; b1a1\n", "2x1=a1a2,a1b1,a2b2,b1b2/B-/red", "1x1=/-/blue:a1b1", "9x9", "7x7:h8h7,",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		game, err := engine.Parse(text)
		if err != nil {
			checkPlaced(t, text, err)
			return
		}
		again, err := engine.Parse(game.String())
		if err != nil || again.String() != game.String() || again.Position() != game.Position() {
			t.Fatalf("%q was read as %s, which reads back as %s, %v", text, game, again, err)
		}
	})
}

func FuzzPicture(f *testing.F) {
	for _, seed := range []string{
		"+---+---+\n| B |\n+---+   +\n", ".-.\n|R|\n.-.", "•  •\n\n•--•\r\n", "+\t+\n|\n+\t+", "o\u00a0o\n\no-o", "+---+\n|\n",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		position, err := engine.ParsePicture(text, engine.Red)
		if err != nil {
			checkPlaced(t, text, err)
			return
		}
		if again, err := engine.ParsePicture(position.Picture(), engine.Red); err != nil || again != position {
			t.Fatalf("%q was read as %s, whose picture reads back as %s, %v", text, position, again, err)
		}
	})
}
