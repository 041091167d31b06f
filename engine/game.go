package engine

import (
	"slices"
	"strings"
)

// Game is a starting position and the legal lines played from it.
type Game struct {
	Start Position
	Lines []Line
}

// Position gives the position after the last line.
func (g Game) Position() Position { return g.Start.After(g.Lines...) }

// Until gives the game as it was after its first n lines.
func (g Game) Until(n int) Game { return Game{g.Start, g.Lines[:n:n]} }

// Play returns the game with one more line, or says why it cannot be drawn.
// It leaves g as it was.
func (g Game) Play(l Line) (Game, error) {
	if _, err := g.Position().Play(l); err != nil {
		return g, err
	}
	return Game{g.Start, append(slices.Clip(g.Lines), l)}, nil
}

// IsRecord reports whether the game began on an empty board with Blue to move,
// so that its whole history is known.
func (g Game) IsRecord() bool { return g.Start == Empty(g.Start.Size()) }

// String writes a record, or a set-up followed by the lines played from it.
func (g Game) String() string {
	size := g.Start.Size()
	start := size.String()
	if !g.IsRecord() {
		start = g.Start.String()
	}
	if len(g.Lines) == 0 {
		return start
	}
	return start + ":" + strings.Join(size.LineNames(g.Lines), ",")
}

// String writes the position as a set-up.
func (p Position) String() string {
	size := p.Size()
	owners := make([]byte, size.Boxes())
	for b := range owners {
		owners[b] = "-BR"[p.Owner(Box(b))]
	}
	return size.String() + "=" + strings.Join(size.LineNames(p.drawn.Lines()), ",") + "/" + string(owners) + "/" + p.turn.String()
}
