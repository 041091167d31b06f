package main

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/doublecross-dots/doublecross/ai"
	"github.com/doublecross-dots/doublecross/engine"
)

// explain writes a solution for a person: the board, its structure, the value and the reason for a best line.
func explain(out io.Writer, solver *ai.Solver, game engine.Game, solution ai.Solution, limits ai.Limits) error {
	p := game.Position()
	var text strings.Builder
	fmt.Fprintf(&text, "%s\n\n%s\n", game, labelledPicture(p))
	fmt.Fprintf(&text, "Blue %d, Red %d. ", p.Score(engine.Blue), p.Score(engine.Red))
	if p.Over() {
		fmt.Fprintf(&text, "The game is over: %s.\n", finalResult(p, 0))
	} else {
		fmt.Fprintf(&text, "%s to move.\n", playerName(p.Turn()))
		writeStructure(&text, p)
		writeVerdict(&text, solver, p, solution, limits)
		writeLineValues(&text, p, solution.Lines)
	}
	_, err := fmt.Fprintln(out, text.String())
	return err
}

func writeStructure(out *strings.Builder, p engine.Position) {
	names := func(boxes []engine.Box) string {
		return fmt.Sprintf("%d (%s)", len(boxes), strings.Join(p.Size().BoxNames(boxes), " "))
	}
	structure := p.Structure()
	var offers, chains, loops []string
	for _, offer := range structure.Offers {
		offers = append(offers, names(offer.Boxes))
	}
	slices.SortStableFunc(structure.Chains, func(a, b engine.Chain) int { return len(a.Boxes) - len(b.Boxes) })
	for _, chain := range structure.Chains {
		if chain.Loop {
			loops = append(loops, names(chain.Boxes))
		} else {
			chains = append(chains, names(chain.Boxes))
		}
	}
	if len(offers) > 0 {
		fmt.Fprintf(out, "On offer:   %s\n", strings.Join(offers, ", "))
	}
	fmt.Fprintf(out, "Chains:     %s\n", cmp.Or(strings.Join(chains, ", "), "none"))
	fmt.Fprintf(out, "Loops:      %s\n", cmp.Or(strings.Join(loops, ", "), "none"))
	fmt.Fprintf(out, "Junctions:  %d\nSafe lines: %d\n\n", len(structure.Junctions), p.SafeLines().Len())
}

func writeVerdict(out *strings.Builder, solver *ai.Solver, p engine.Position, solution ai.Solution, limits ai.Limits) {
	switch {
	case !solution.Exact && limits.Time > 0:
		fmt.Fprintf(out, "Value:      not proven in %s; a longer --time may prove it\n", limits.Time)
		return
	case !solution.Exact:
		out.WriteString("Value:      not proven; too many lines are left for the solver\n")
		return
	}
	fmt.Fprintf(out, "Value:      %d; with best play %s\n", solution.Value, finalResult(p, solution.Value))
	best := solution.Best[0]
	fmt.Fprintf(out, "Best:       %s\n", strings.Join(p.Size().LineNames(solution.Best), " "))
	reason := solver.Judge(p, best, limits).Reason
	fmt.Fprintf(out, "\n%s: %s\n", p.Size().LineName(best), reason.Text(catalogueWords, playerName(p.Turn()), playerName(p.Turn().Other())))
}

// writeLineValues groups the lines by value, best first.
func writeLineValues(out *strings.Builder, p engine.Position, values map[engine.Line]int) {
	byValue := map[int][]engine.Line{}
	for _, l := range slices.Sorted(maps.Keys(values)) {
		byValue[values[l]] = append(byValue[values[l]], l)
	}
	if len(values) > 0 {
		out.WriteString("\nValue  Lines\n")
	}
	for _, value := range slices.Backward(slices.Sorted(maps.Keys(byValue))) {
		fmt.Fprintf(out, "%5d  %s\n", value, strings.Join(p.Size().LineNames(byValue[value]), " "))
	}
	if unproven := p.Undrawn().Len() - len(values); len(values) > 0 && unproven > 0 {
		fmt.Fprintf(out, "    ?  %d more, not proven\n", unproven)
	}
}

func finalResult(p engine.Position, value int) string {
	mover, opponent := p.FinalScore(value)
	switch {
	case mover > opponent:
		return fmt.Sprintf("%s wins %d–%d", playerName(p.Turn()), mover, opponent)
	case mover < opponent:
		return fmt.Sprintf("%s wins %d–%d", playerName(p.Turn().Other()), opponent, mover)
	}
	return fmt.Sprintf("it is a draw, %d–%d", mover, opponent)
}
