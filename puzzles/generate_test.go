package puzzles

import (
	"context"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/doublecross-dots/doublecross/engine"
)

var small = []engine.Size{{Cols: 4, Rows: 3}}

func generated(t *testing.T, request Request) *Pack {
	t.Helper()
	pack := &Pack{}
	if err := pack.Generate(t.Context(), request, func() {}); err != nil {
		t.Fatal(err)
	}
	return pack
}

func wantError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got the error %v, want %q", err, want)
	}
}

func TestASeedGivesOnePackOnAnyNumberOfThreads(t *testing.T) {
	request := Request{Seed: 7, Count: 10, Sizes: small, Threads: 1}
	alone := generated(t, request)
	request.Threads = 5
	if together := generated(t, request); !reflect.DeepEqual(alone, together) {
		t.Errorf("one thread gave %v, and five gave %v", alone, together)
	}
	request.Seed++
	if reflect.DeepEqual(alone, generated(t, request)) {
		t.Error("another seed gave the same pack")
	}
	if err := alone.Verify(); err != nil {
		t.Error(err)
	}
	for i, results := range alone.TryPlayers() {
		if results.Puzzles != 2 || results.Solved[i] != 2 {
			t.Errorf("grade %d: %+v, want 2 puzzles that its own player solves", i+1, results)
		}
	}
}

// exhaustive values a position by trying every line, with nothing of the solver's.
func exhaustive(p engine.Position, known map[engine.LineSet]int) int {
	best, seen := known[p.Drawn()]
	if !seen && !p.Over() {
		best = -p.Size().Boxes()
		for _, l := range p.Undrawn().Lines() {
			best = max(best, exhaustiveLine(p, l, known))
		}
		known[p.Drawn()] = best
	}
	return best
}

func exhaustiveLine(p engine.Position, l engine.Line, known map[engine.LineSet]int) int {
	if claimed := p.Claims(l); claimed > 0 {
		return claimed + exhaustive(p.After(l), known)
	}
	return -exhaustive(p.After(l), known)
}

func TestAnswersAreAllTheWinningLines(t *testing.T) {
	request := Request{Count: 12, Sizes: []engine.Size{{Cols: 3, Rows: 3}}, Themes: []string{"give-least", "double-cross", "quiet-line"}}
	for _, puzzle := range generated(t, request).Puzzles {
		p, known := puzzle.position(), map[engine.LineSet]int{}
		winning := slices.DeleteFunc(p.Undrawn().Lines(), func(l engine.Line) bool { return exhaustiveLine(p, l, known) < p.ValueFor(5) })
		if want := p.Size().LineNames(winning); puzzle.Goal != 5 || !slices.Equal(puzzle.Answers, want) || !slices.Contains(request.Themes, puzzle.Themes[0]) {
			t.Errorf("%+v, want the goal 5, the answers %v and one of %v", puzzle, want, request.Themes)
		}
	}
}

func TestAnInterruptionKeepsWhatWasFound(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	pack := &Pack{}
	wantError(t, pack.Generate(ctx, Request{Count: 10_000, Sizes: small, Grades: []int{1}}, interrupt), "interrupted after")
	if err := pack.Verify(); err != nil || len(pack.Puzzles) == 0 {
		t.Errorf("kept %d puzzles, with the faults %v", len(pack.Puzzles), err)
	}
}

func TestAddingRepeatsNothing(t *testing.T) {
	request := Request{Count: 4, Sizes: small, Grades: []int{1}, Daily: "2030-01-07"}
	pack := generated(t, request)
	wantError(t, pack.Generate(t.Context(), request, func() {}), "new ones must start later")
	request.Daily = "2030-01-08"
	if err := pack.Generate(t.Context(), request, func() {}); err != nil {
		t.Fatal(err)
	}
	if err := pack.Verify(); err != nil || len(pack.Puzzles) != 8 {
		t.Errorf("%d puzzles, with the faults %v", len(pack.Puzzles), err)
	}
}

func TestAnOrderThatRunsDryPassesItsShareOn(t *testing.T) {
	sizes := []engine.Size{{Cols: 1, Rows: 1}, small[0]}
	for _, puzzle := range generated(t, Request{Count: 6, Sizes: sizes, Themes: []string{"take"}}).Puzzles {
		if puzzle.Size() != "4x3" {
			t.Errorf("found a puzzle on %s", puzzle.Size())
		}
	}
}

// BenchmarkGenerate mines the usual mix of grades, themes and sizes on one thread.
func BenchmarkGenerate(b *testing.B) {
	const count = 100
	for seed := uint64(0); b.Loop(); seed++ {
		var pack Pack
		if err := pack.Generate(b.Context(), Request{Seed: seed, Count: count, Threads: 1}, func() {}); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(b.N*count)/b.Elapsed().Minutes(), "puzzles/min")
}
