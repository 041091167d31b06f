package ai

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/doublecross-dots/doublecross/engine"
)

// exhaustiveValues values every line by trying every order of the undrawn lines.
// It knows nothing of chains, so it can judge every rule that the solver prunes by.
func exhaustiveValues(p engine.Position) map[engine.Line]int {
	lines, size := p.Undrawn().Lines(), p.Size()
	sidesOf := make([][]int, len(lines)) // for each line, the undrawn sides of each box beside it
	for i, l := range lines {
		for _, b := range size.Beside(l) {
			if b == engine.Ground {
				continue
			}
			sides := 0
			for _, side := range size.Sides(b) {
				if at := slices.Index(lines, side); at >= 0 {
					sides |= 1 << at
				}
			}
			sidesOf[i] = append(sidesOf[i], sides)
		}
	}
	values := make([]int8, 1<<len(lines))
	lineValue := func(undrawn, i int) int8 {
		rest, claimed := undrawn&^(1<<i), int8(0)
		for _, sides := range sidesOf[i] {
			if rest&sides == 0 {
				claimed++
			}
		}
		if claimed > 0 {
			return claimed + values[rest]
		}
		return -values[rest]
	}
	for undrawn := 1; undrawn < len(values); undrawn++ {
		values[undrawn] = -100
		for i := range lines {
			if undrawn>>i&1 == 1 {
				values[undrawn] = max(values[undrawn], lineValue(undrawn, i))
			}
		}
	}
	result := map[engine.Line]int{}
	for i, l := range lines {
		result[l] = int(lineValue(len(values)-1, i))
	}
	return result
}

// playedUntil plays Normal's lines, and any line with the chance wild, until left are undrawn.
func playedUntil(size engine.Size, left int, wild float64, random *rand.Rand) engine.Position {
	p := engine.Empty(size)
	for p.Undrawn().Len() > left {
		if random.Float64() < wild {
			p = p.After(pickLine(p.Undrawn().Lines(), random))
		} else {
			p = p.After(normalLine(p, random))
		}
	}
	return p
}

func TestEveryLineAgreesWithExhaustiveSearch(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	sizes := append(engine.Sizes(), slices.Repeat([]engine.Size{{Cols: 3, Rows: 3}, {Cols: 4, Rows: 3}, {Cols: 4, Rows: 4}}, 30)...)
	solvers := []*Solver{NewSolver(Options{}), NewSolver(Options{Memory: 1, Threads: 3})}
	for i := range 3000 {
		p := playedUntil(sizes[random.IntN(len(sizes))], 6+random.IntN(11), []float64{0, .1, .4, 1}[i%4], random)
		want := exhaustiveValues(p)
		got := solvers[random.IntN(2)].SolveLines(p, Limits{})
		if !got.Exact || !maps.Equal(got.Lines, want) || got.Value != slices.Max(slices.Collect(maps.Values(want))) {
			t.Fatalf("%v\n%sgot %+v\nwant %v", p, p.Picture(), got, want)
		}
	}
}
