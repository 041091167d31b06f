package block

import (
	"errors"
	"fmt"
	"slices"

	"github.com/doublecross-dots/doublecross/ai"
	"github.com/doublecross-dots/doublecross/engine"
)

func endgameOf(p engine.Position) (ai.Endgame, error) {
	endgame, ok := ai.EndgameOf(p)
	if !ok {
		return endgame, errors.New("this needs a board of only long chains and loops, with no junction, short chain or box to take; give a later position")
	}
	return endgame, nil
}

func recordCount(g engine.Game) (ai.Count, error) {
	count, isRecord := ai.CountOf(g)
	if !isRecord {
		return count, errors.New("the control count needs a record, as a picture or set-up does not say who moved first; write position: SIZE:LINES")
	}
	return count, nil
}

func settledCount(g engine.Game) (ai.Count, error) {
	count, err := recordCount(g)
	if err == nil && !count.Settled {
		err = errors.New("the control count is not settled while there is a junction or a box to take; give a later position")
	}
	return count, err
}

func doubleCrosses(_ *Prover, s subject) (Word, error) {
	count, err := recordCount(s.game)
	return number(count.DoubleCrosses), err
}

var errNothingToControl = errors.New("nobody has control, as no long chain or loop is left; give another position")

func nothingToControl(p engine.Position) bool {
	structure := p.Structure()
	return structure.Settled() && !structure.HasLongOrLoop()
}

func control(p *Prover, s subject) (Word, error) {
	if nothingToControl(s.Position) {
		return Word{}, errNothingToControl
	}
	if count, err := settledCount(s.game); err == nil {
		return playerWord(count.Control()), nil
	}
	player, err := p.recall("control "+s.Position.String(), func() (int, error) {
		n, err := nimstring(s.Position)
		return int(n.Control), err
	})
	return playerWord(engine.Player(player)), err
}

func nimstring(p engine.Position) (ai.Nimstring, error) {
	const nodes = 2_000_000
	n, ok := ai.NimstringOf(p, nodes)
	if !ok {
		return n, errors.New("this position is too deep for Nimstring; draw more lines, or use a smaller board")
	}
	return n, nil
}

// nimbersAt values the subject's board, or only the region of its box if it names one.
func nimbersAt(s subject) (ai.Nimstring, error) {
	n, err := nimstring(s.Position)
	switch {
	case err != nil:
		return n, err
	case n.Loony:
		return n, errors.New("there is no nimber while an offer can be declined; give the position before it")
	case s.box == engine.Ground:
		return n, nil
	}
	for _, region := range n.Regions {
		if slices.Contains(region.Boxes, s.box) {
			return ai.Nimstring{Nimber: region.Nimber, Regions: []ai.NimRegion{region}}, nil
		}
	}
	return n, fmt.Errorf("box %s is in no region, as it is taken or free to take; name another", s.Size().BoxName(s.box))
}

func nimberAt(p *Prover, s subject) (Word, error) {
	nimber, err := p.recall(fmt.Sprint("nimber ", s.box, " ", s.Position), func() (int, error) {
		n, err := nimbersAt(s)
		return n.Nimber, err
	})
	return number(nimber), err
}

func mex(numbers []int) (missing int) {
	for slices.Contains(numbers, missing) {
		missing++
	}
	return missing
}

func xor(numbers []int) (sum int) {
	for _, n := range numbers {
		sum ^= n
	}
	return sum
}
