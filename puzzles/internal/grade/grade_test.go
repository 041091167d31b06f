package grade

import (
	"slices"
	"strings"
	"testing"

	"github.com/doublecross-dots/doublecross/engine"
)

func parsed(t *testing.T, record string) engine.Position {
	t.Helper()
	game, err := engine.Parse(record)
	if err != nil {
		t.Fatal(err)
	}
	return game.Position()
}

func names(p engine.Position, lines []engine.Line) string {
	return strings.Join(p.Size().LineNames(slices.Sorted(slices.Values(lines))), " ")
}

func TestEachPlayerAddsItsTechnique(t *testing.T) {
	for _, c := range []struct {
		name, picture string
		choices       []string // of player 1, 2…
	}{
		{"leaves two while a long chain remains", `
+---+---+---+---+
| B | B |
+---+---+---+---+

+---+---+---+---+`, []string{"d2d3", "e2e3", "e2e3"}},
		{"takes the last two boxes", `
+---+---+
|
+---+---+`, []string{"b1b2", "b1b2", "b1b2"}},
		{"leaves four", `
+---+---+---+---+---+
| B |               |
+---+---+---+---+---+

+---+---+---+---+---+`, []string{"c2c3 e2e3", "d2d3", "d2d3"}},
		{"hands out a pair by its middle", `
+---+   +---+
        | B |
+---+---+---+

+---+---+---+`, []string{"a2a3 b2b3 b3c3", "b2b3", "b2b3"}},
		{"counts that control is not worth keeping", `
+---+---+---+
| B |
+---+---+---+

+---+---+---+

+---+---+---+

+---+---+---+`, []string{"c4c5", "d4d5", "c4c5"}},
	} {
		p, err := engine.ParsePicture(c.picture, engine.Blue)
		if err != nil {
			t.Fatal(c.name, err)
		}
		for i, want := range c.choices {
			if got := names(p, NewExaminer().Choices(i+1, p)); got != want {
				t.Errorf("%s: player %d chooses %s, want %s", c.name, i+1, got, want)
			}
		}
	}
}

func TestExamineFindsGradeAndTheme(t *testing.T) {
	examiner := NewExaminer()
	for _, c := range []struct {
		kind            Kind
		answers, record string
	}{
		{Kind{1, giveLeast}, "a3a4 b3b4", "3x3:a4b4,a3b3,b2b3,a1b1,c1c2,a1a2,b1c1,d1d2,d2d3,c2c3,d3d4,c4d4,b4c4"},
		{Kind{1, safeLine}, "a3a4 a4b4 c4d4 d3d4", "3x3:c2d2,b2b3,d2d3,a2a3,b1c1,c1d1,b2c2,a1a2,b4c4,c3c4,a1b1"},
		{Kind{1, take}, "c2c3", "3x3:d3d4,b2b3,c3d3,c1d1,c2d2,b3c3,a2a3,a1b1,d2d3"},
		{Kind{2, doubleCross}, "b2b3", "3x3:d1d2,a3b3,a2a3,a1b1,a3a4,c2c3,d2d3,d3d4,b1b2,c4d4,c1c2,a1a2"},
		{Kind{2, hardHearted}, "c3c4", "3x3:b3c3,c1c2,b3b4,c3d3,b2b3,d1d2,a2a3,a1a2,b1b2,a3a4,d2d3,d3d4"},
		{Kind{2, leaveFour}, "a2b2", "3x3:a1b1,c2c3,a1a2,d2d3,a3b3,b4c4,b3c3,a4b4,d1d2,d3d4,c4d4,c1c2,a2a3,b1c1,b2c2"},
		{Kind{3, giveUpControl}, "c1c2", "3x3:a1b1,c4d4,d3d4,b1c1,b4c4,b3b4,b1b2,a3a4,c2d2,c1d1,d2d3,b2b3,a2a3,b2c2"},
		{Kind{3, spareMove}, "d1d2", "4x4:b3c3,c2d2,d2e2,d2d3,a2b2,a3b3,a3a4,b2c2,a4a5,a1a2,c1c2,e1e2,c4c5,d4d5,d3d4,b4b5,e4e5,c3c4,e3e4,c1d1"},
		{Kind{3, whatToOpen}, "b2c2 c1c2 c2c3 c2d2", "4x4:d4d5,a3a4,d5e5,a1a2,a1b1,b4b5,c4c5,d1d2,c1d1,a4a5,e1e2,b3c3,b2b3,d2d3,d3e3,a3b3,e3e4,c3c4,c3d3,b1c1,a2b2,b1b2,a2a3,e2e3,d1e1,d2e2"},
		{Kind{4, junction}, "a2b2 c3c4", "3x3:d1d2,b2b3,c1d1,b3c3,b3b4,a3b3,a1a2,a1b1,c4d4,d3d4,d2d3,b1c1"},
		{Kind{4, quietLine}, "b2c2", "3x3:a2b2,d3d4,a1b1,c3d3,a2a3,c2c3,a3a4,a4b4"},
		{Kind{4, sacrifice}, "a1a2 a2b2 a3b3 a4b4", "3x3:d2d3,a3a4,b1c1,b1b2,c1d1,c3c4,b3b4,a1b1,b2b3"},
		{Kind{5, boxesOverControl}, "a2a3 a3b3 b3b4 b4c4", "3x3:b1b2,c3c4,a2b2,b3c3,d2d3,a4b4,b2b3"},
		{Kind{5, onlyMoves}, "b3c3", "3x3:a3b3,b2c2,a1b1,d2d3,c3d3,a1a2,d3d4,a4b4"},
		{Kind{5, quietLine}, "b2b3", "3x3:b1b2,b1c1,c4d4,d3d4,a1b1,a2a3,b3b4,a4b4"},
		{Kind{5, sacrifice}, "a1a2 b1b2 c1c2 d1d2", "3x3:b1c1,a3b3,c2d2,c1d1,a1b1,a2b2,a3a4"},
	} {
		p := parsed(t, c.record)
		found, ok := examiner.Examine(p, func(Kind) bool { return true })
		if !ok || found.Kind != c.kind {
			t.Errorf("%s is %v, want %v", c.record, found.Kind, c.kind)
		}
		if answers, _ := examiner.Answers(p, found.Goal); names(p, answers) != c.answers {
			t.Errorf("%s has the answers %s, want %s", c.record, names(p, answers), c.answers)
		}
		if other, ok := examiner.Examine(p, func(kind Kind) bool { return kind != c.kind }); ok {
			t.Errorf("%s is also %v when its own kind is not wanted", c.record, other.Kind)
		}
	}
}
