// Package boardtest holds what the tests of several packages need to know about boards.
package boardtest

import "github.com/doublecross-dots/doublecross/engine"

// Symmetries lists the reflections and rotations that map the board onto
// itself, the identity first. Each gives the image of every line.
func Symmetries(s engine.Size) [][]engine.Line {
	const flipX, flipY, transpose = 1, 2, 4
	count := 4
	if s.Cols == s.Rows {
		count = 8
	}
	all := make([][]engine.Line, count)
	for kind := range all {
		image := func(d engine.Dot) string {
			if kind&flipX != 0 {
				d.X = s.Cols - d.X
			}
			if kind&flipY != 0 {
				d.Y = s.Rows - d.Y
			}
			if kind&transpose != 0 {
				d.X, d.Y = d.Y, d.X
			}
			return d.String()
		}
		for l := range engine.Line(s.Lines()) {
			from, to := s.Ends(l)
			turned, err := s.ParseLine(image(from) + image(to))
			if err != nil {
				panic(err)
			}
			all[kind] = append(all[kind], turned)
		}
	}
	return all
}
