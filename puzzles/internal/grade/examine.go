package grade

import (
	"slices"

	"github.com/doublecross-dots/doublecross/engine"
)

// The bounds within which a position is examined. Its options are its safe
// lines and its chains: with too many, nobody could reason it out.
const (
	minUndrawn    = 6
	minUndrawnTop = 12 // with fewer lines, trial and error does for the top grade
	maxSafeLines  = 9
	maxOptions    = 18
)

// Kind is a grade and a main theme.
type Kind struct {
	Grade int
	Theme string
}

// Finding is what makes a position a puzzle.
type Finding struct {
	Kind
	Also []string // its other themes
	Goal int
}

// Decided reports whether the game is over, or somebody holds most of the boxes.
func Decided(p engine.Position) bool {
	return p.Over() || max(p.Score(engine.Blue), p.Score(engine.Red)) >= p.Size().Majority()
}

// InBounds reports whether a position is neither too large nor too small to examine.
func InBounds(p engine.Position) bool {
	undrawn, safe := p.Undrawn().Len(), p.SafeLines().Len()
	return minUndrawn <= undrawn && undrawn <= MaxUndrawn && safe <= maxSafeLines && safe+len(p.Structure().Chains) <= maxOptions
}

// Examine reports whether an undecided position in bounds is a puzzle of a wanted kind.
// What is wanted saves work, and never changes a position's grade or themes.
func (e *Examiner) Examine(p engine.Position, wanted func(Kind) bool) (Finding, bool) {
	if e.stumped {
		e.Reset()
	}
	goal, now := p.Size().Majority(), momentOf(p)
	for grade := 1; grade <= Top; grade++ {
		hopeful := slices.ContainsFunc(Themes, func(t Theme) bool { return t.arises&now != 0 && wanted(Kind{grade, t.ID}) })
		if !hopeful || grade == Top && p.Undrawn().Len() < minUndrawnTop {
			continue
		}
		if !e.reaches(p, goal) {
			break
		}
		if found, ok := e.examineAs(grade, p, goal, wanted); ok {
			return found, !e.stumped
		}
	}
	return Finding{}, false
}

// examineAs makes the cheap tests first, as few positions pass them.
func (e *Examiner) examineAs(grade int, p engine.Position, goal int, wanted func(Kind) bool) (Finding, bool) {
	if grade > 1 {
		if tempting := e.Choices(grade-1, p); !Few(len(e.keeping(p, tempting, goal)), len(tempting)) {
			return Finding{}, false
		}
	}
	if slices.ContainsFunc(e.Choices(grade, p), func(l engine.Line) bool { return !e.keeps(p, l, goal) }) {
		return Finding{}, false
	}
	answers := e.keeping(p, p.Undrawn().Lines(), goal)
	if e.stumped || !Few(len(answers), p.Undrawn().Len()) {
		return Finding{}, false
	}
	found := Finding{Kind: Kind{grade, e.idea(p, grade, answers)}, Goal: goal}
	if found.Theme == "" {
		return Finding{}, false
	}
	if grade == Top && e.needsOnlyMoves(p, goal) {
		found.Theme, found.Also = onlyMoves, []string{found.Theme}
	}
	if !wanted(found.Kind) || grade < Top && !e.reliable(grade, p, goal) {
		return Finding{}, false
	}
	for lower := 1; lower < grade; lower++ {
		luck := trials / 6
		if lower == grade-1 {
			luck = trials / 3 // as often as its first line may be right
		}
		if !e.fails(lower, p, goal, luck) {
			return Finding{}, false
		}
	}
	return found, true
}
