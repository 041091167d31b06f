package engine_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/doublecross-dots/doublecross/engine"
)

func mustParse(t *testing.T, record string) engine.Game {
	t.Helper()
	game, err := engine.Parse(record)
	if err != nil {
		t.Fatalf("%q: %v", record, err)
	}
	return game
}

func TestNotationRoundTrips(t *testing.T) {
	eachGame(t, func(game engine.Game) {
		p, half := game.Position(), len(game.Lines)/2
		resumed := engine.Game{Start: game.Until(half).Position(), Lines: game.Lines[half:]}
		for _, text := range []string{game.String(), p.String(), resumed.String()} {
			if again := mustParse(t, text); again.Position() != p || again.String() != text && !again.IsRecord() {
				t.Fatalf("%s was read as %s", text, again)
			}
		}
		if again, err := engine.ParsePicture(p.Picture(), p.Turn()); err != nil || again != p {
			t.Fatalf("%s\n%swas read as %v, %v", p, p.Picture(), again, err)
		}
	})
}

func TestRecordsAsPeopleTypeThem(t *testing.T) {
	const want = "3x2:a1b1,c2c3"
	for _, typed := range []string{
		want, "3X2:A1B1,C2C3", "3×2: a1-b1; c3c2", " 3 x 2\nb1a1\r\nc2 – c3,\n", "\ufeff3x2 a1b1\u00a0c2c3",
	} {
		if got := mustParse(t, typed).String(); got != want {
			t.Errorf("%q was read as %s", typed, got)
		}
	}
	const setUp = "2x1=a1a2,a1b1,a2b2,b1b2/B-/red"
	if got := mustParse(t, "2X1 = b2b1 a1b1;A2B2,a1a2 / b - / RED").String(); got != setUp {
		t.Errorf("the set-up was read as %s", got)
	}
	if got := mustParse(t, "1x9:A10A9").String(); got != "1x9:a9a10" {
		t.Errorf("the tenth row was read as %s", got)
	}
}

func TestBadRecordsNameCauseAndPlace(t *testing.T) {
	for record, want := range map[string]string{
		"":                               "column 1: expected a size such as 3x3 but found nothing",
		"three":                          `column 1: expected a size such as 3x3 but found "three"`,
		"0x3":                            "column 1: the 0x3 board cannot be played",
		"10x1":                           "column 1: the 10x1 board cannot be played: each side has 1 to 9 boxes",
		"8x8":                            "column 1: the 8x8 board is too large: it has 144 lines and the limit is 128",
		"99999999999999999999x1":         "column 1: expected a size",
		"2x2:a1b1,b1a1":                  "column 10: a1b1 is already drawn",
		"2x2:a1b1,\n  c1d1":              "line 2, column 3: c1d1 is off the 2x2 board, whose dots run from a1 to c3",
		"2x2:a0a1":                       "column 5: a0a1 is off the 2x2 board",
		"2x2:a1b2":                       "column 5: a1b2 is not a line: its dots must be neighbours",
		"2x2:a1":                         `column 5: expected a line but found "a1"`,
		"1x1=a1a2":                       "column 9: the owners and the turn are missing",
		"1x1=a1a2/-":                     "column 11: the turn is missing",
		"1x1=a1a2/X/red":                 `column 10: expected an owner (B, R or -) but found "X"`,
		"1x1=a1a2/--/red":                "column 10: the 1x1 board needs an owner (B, R or -) for each box: 1, not 2",
		"2x1=a1a2/-B/red":                "column 11: box b1 has an owner but not four sides",
		"1x1=a1a2,a1b1,a2b2,b1b2/-/blue": "column 25: box a1 has four sides but no owner",
		"1x1=/-/green":                   `column 8: expected blue or red but found "green"`,
	} {
		if _, err := engine.Parse(record); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", record, err, want)
		}
	}
}

func TestPicturesAsPeopleTypeThem(t *testing.T) {
	const want = "2x2=a2a3,a2b2,a3b3,b1c1,b2b3/B---/blue"
	for _, picture := range []string{
		"+---+   +\n| B |\n+---+   +\n\n+   +---+\n",
		"\n  o-o o\r\n  |b|\r\n  o-o o\r\n  \r\n  o o-o\r\n\n",
		"• - •   •\n|\u00a0B\u00a0|\n* - *   *\n\n.   . - .",
		"+---+\t+\n| B |\n+---+\t+\n\n+\t+---+",
		"+-------+\t+\n|   B\t|\n+-------+\t+\n\n+\t+-------+",
	} {
		if p, err := engine.ParsePicture(picture, engine.Blue); err != nil || p.String() != want {
			t.Errorf("%q: got %v, %v", picture, p, err)
		}
	}
}

func TestBadPicturesNameCauseAndPlace(t *testing.T) {
	for picture, want := range map[string]string{
		" \n":                            "column 1: the picture is empty",
		"+---+":                          "column 1: a picture needs at least two rows",
		"+---+---+\n\n+---+":             "line 3, column 5: the picture is ragged: the first row has 3 dots and this one has 2",
		"+---+---+\n\n+--+---+":          "line 3, column 4: the picture is ragged: dots must stand 4 columns apart",
		"+---+\n |\n+---+":               "line 2, column 2: the picture is ragged: this | is not under a dot",
		"+---+\n|   |   |\n+---+":        `line 2, column 9: the picture is ragged: "|" is outside`,
		"+-- +\n\n+   +":                 "column 2: this line is only partly drawn",
		"+---+\n+---+":                   "line 2, column 1: expected a row of boxes but found a dot",
		"+---+\n| X\n+---+":              `line 2, column 3: unexpected "X"`,
		"+---+\n| B\n+---+":              "line 2, column 3: box a1 has an owner but not four sides",
		"+---+\n|   |\n+---+":            "column 1: box a1 has four sides but no owner",
		"+---+\n|   |":                   "line 2, column 1: the picture must end with a row of dots",
		"+   +   +\n|\t|\n+   +   +":     "line 2, column 2: this picture reads differently with tabs of 4 and of 8",
		"+ + + + + + + + + + +\n\n+ + +": "column 1: the 10x1 board cannot be played",
	} {
		if _, err := engine.ParsePicture(picture, engine.Blue); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", picture, err, want)
		}
	}
}

// eachGame plays seeded random games, of any length, on every size.
func eachGame(t *testing.T, check func(engine.Game)) {
	t.Helper()
	random := rand.New(rand.NewPCG(1, 1))
	for _, size := range engine.Sizes() {
		start := engine.Empty(size)
		for length := size.Lines(); length >= 0; length -= 1 + size.Lines()/20 {
			lines := start.Undrawn().Lines()
			random.Shuffle(len(lines), func(i, j int) { lines[i], lines[j] = lines[j], lines[i] })
			check(engine.Game{Start: start, Lines: lines[:length]})
		}
	}
}
