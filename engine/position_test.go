package engine_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/doublecross-dots/doublecross/engine"
	"github.com/doublecross-dots/doublecross/internal/boardtest"
)

func TestClaimsKeepTheTurn(t *testing.T) {
	for record, want := range map[string]string{
		"2x1:a1a2":                               "0-0, red to move",
		"2x1:a1a2,a1b1,a2b2,b1b2":                "0-1, red to move",
		"2x1:a1a2,a1b1,a2b2,b1b2,c1c2":           "0-1, blue to move",
		"2x1:a1a2,a1b1,a2b2,b1c1,b2c2,c1c2,b1b2": "2-0, blue to move",
	} {
		p := mustParse(t, record).Position()
		if got := fmt.Sprintf("%d-%d, %v to move", p.Score(engine.Blue), p.Score(engine.Red), p.Turn()); got != want {
			t.Errorf("%s: got %s, want %s", record, got, want)
		}
	}
}

func TestSidesCapturesAndSafeLinesFollowTheirDefinitions(t *testing.T) {
	eachGame(t, func(game engine.Game) {
		p, size := game.Position(), game.Start.Size()
		drawnSides := func(b engine.Box) int {
			sides := size.Sides(b)
			return 4 - engine.SetOf(sides[:]...).Minus(p.Drawn()).Len()
		}
		for b := range engine.Box(size.Boxes()) {
			if p.SidesDrawn(b) != drawnSides(b) || (p.Owner(b) != engine.Nobody) != (drawnSides(b) == 4) {
				t.Fatalf("%v: box %s", game, size.BoxName(b))
			}
		}
		for _, l := range p.Undrawn().Lines() {
			most, claims := 0, 0
			for _, b := range size.Beside(l) {
				if b != engine.Ground {
					most, claims = max(most, drawnSides(b)), claims+drawnSides(b)/3
				}
			}
			if p.SafeLines().Has(l) != (most < 2) || p.Captures().Has(l) != (claims > 0) || p.Claims(l) != claims {
				t.Fatalf("%v: line %s", game, size.LineName(l))
			}
		}
	})
}

func TestStructureHoldsEachOpenBoxOnce(t *testing.T) {
	eachGame(t, func(game engine.Game) {
		p := game.Position()
		structure := p.Structure()
		boxes := slices.Clone(structure.Junctions)
		for _, chain := range structure.Chains {
			boxes = append(boxes, chain.Boxes...)
			for i, b := range chain.Boxes {
				sides := p.Size().Sides(b)
				if open := engine.SetOf(sides[:]...).Minus(p.Drawn()); open != engine.SetOf(chain.Lines[i], chain.Lines[(i+1)%len(chain.Lines)]) {
					t.Fatalf("%v: the lines of %+v are out of order", game, chain)
				}
			}
		}
		for _, offer := range structure.Offers {
			boxes = append(boxes, offer.Boxes...)
			if taken := p.After(offer.Lines...); taken.Turn() != p.Turn() || taken.Score(p.Turn()) != p.Score(p.Turn())+len(offer.Boxes) {
				t.Fatalf("%v: the lines of %+v do not take it", game, offer)
			}
			if turn := offer.Decline(); turn != nil {
				if declined := p.After(turn...); declined.Turn() == p.Turn() ||
					declined.Score(p.Turn()) != p.Score(p.Turn())+len(offer.Boxes)-offer.Price() {
					t.Fatalf("%v: %v does not decline %+v", game, turn, offer)
				}
			}
		}
		slices.Sort(boxes)
		if len(boxes) != p.Score(engine.Nobody) || len(slices.Compact(boxes)) != p.Score(engine.Nobody) {
			t.Fatalf("%v: %+v", game, structure)
		}
	})
}

func TestStructureOfAPicture(t *testing.T) {
	p, err := engine.ParsePicture(`
+---+---+   +---+---+
|       |   |   |   |
+   +   +   +   +   +
|       |       |
+---+---+   +---+---+
`, engine.Blue)
	if err != nil {
		t.Fatal(err)
	}
	structure := p.Structure()
	var got []string
	for _, c := range structure.Chains {
		got = append(got, fmt.Sprintf("%d loop=%t independent=%t", len(c.Boxes), c.Loop, c.Independent()))
	}
	if want := []string{"4 loop=true independent=true", "1 loop=false independent=false"}; !slices.Equal(got, want) {
		t.Errorf("chains: got %q, want %q", got, want)
	}
	if len(structure.Junctions) != 1 || p.Size().BoxName(structure.Junctions[0]) != "c1" || len(structure.Offers) != 2 {
		t.Errorf("got %+v, want a junction at c1 and two offers", structure)
	}
}

func TestSymmetriesAreDistinctAndKeepThePlay(t *testing.T) {
	game := mustParse(t, "3x3:a1b1,a1a2,b1b2,a2b2,c3d3")
	images := map[engine.LineSet]bool{}
	for _, image := range boardtest.Symmetries(game.Start.Size()) {
		p := game.Start
		for _, l := range game.Lines {
			p = p.After(image[l])
		}
		if images[p.Drawn()] = true; p.Score(engine.Red) != 1 {
			t.Errorf("%v is no image of %v", p, game)
		}
	}
	if len(images) != 8 {
		t.Errorf("got %d images, want 8", len(images))
	}
}

func TestTheDilemmaComesWithTheLastTwoBoxesOfAChain(t *testing.T) {
	const closed = "3x2=a3b3,b3c3,c3d3,a2b2,b2c2,c2d2,a1b1,b1c1,c1d1/------/red"
	for lines, want := range map[string]string{
		"":                "dilemma false, long true, on offer 0",
		":a2a3":           "dilemma false, long true, on offer 3",
		":a2a3,b2b3":      "dilemma true, long true, on offer 2",
		":a2a3,a1a2":      "dilemma false, long false, on offer 6",
		":a2a3,b2b3,d2d3": "dilemma false, long true, on offer 2",
	} {
		p := mustParse(t, closed+lines).Position()
		_, dilemma := p.Structure().Dilemma()
		taken := p.TakeAll().Score(p.Turn()) - p.Score(p.Turn())
		if got := fmt.Sprintf("dilemma %t, long %t, on offer %d", dilemma, p.Structure().HasLongOrLoop(), taken); got != want {
			t.Errorf("after %q: got %s, want %s", lines, got, want)
		}
	}
}
