package block

import (
	"fmt"
	"time"

	"github.com/doublecross-dots/doublecross/ai"
	"github.com/doublecross-dots/doublecross/engine"
)

// Cache keeps proven facts between builds. A key is one line of ASCII.
type Cache interface {
	Get(key string) (int, bool)
	Put(key string, value int)
}

// Prover proves blocks and computes figures. It is not safe for concurrent use.
type Prover struct {
	cache    Cache
	limit    time.Duration
	deadline time.Time
	solver   *ai.Solver
}

// NewProver makes a Prover that spends at most limit on one claim, goal or
// figure, or any time if limit is 0. The cache may be nil.
func NewProver(cache Cache, limit time.Duration) *Prover {
	return &Prover{cache: cache, limit: limit}
}

func (p *Prover) startClock() { p.deadline = time.Now().Add(p.limit) }

func (p *Prover) recall(key string, prove func() (int, error)) (int, error) {
	if p.cache != nil {
		if value, ok := p.cache.Get(key); ok {
			return value, nil
		}
	}
	value, err := prove()
	if err == nil && p.cache != nil {
		p.cache.Put(key, value)
	}
	return value, err
}

// search asks the solver in the time that is left, unless the answer is cached.
func (p *Prover) search(key string, ask func(*ai.Solver, ai.Limits) (int, bool)) (int, error) {
	return p.recall(key, func() (int, error) {
		if p.solver == nil {
			p.solver = ai.NewSolver(ai.Options{})
		}
		var limits ai.Limits
		allowed := ""
		if p.limit > 0 {
			limits.Time, allowed = max(time.Until(p.deadline), time.Nanosecond), fmt.Sprint(" in ", p.limit)
		}
		answer, proven := ask(p.solver, limits)
		if !proven {
			return 0, fmt.Errorf("this is too deep to prove%s; draw more lines, or use a smaller board", allowed)
		}
		return answer, nil
	})
}

// outcome is the boxes that each player finishes with.
type outcome [engine.Red + 1]int

func (o outcome) winner() engine.Player {
	switch {
	case o[engine.Blue] > o[engine.Red]:
		return engine.Blue
	case o[engine.Red] > o[engine.Blue]:
		return engine.Red
	}
	return engine.Nobody
}

// final gives the end of the game under best play.
func (p *Prover) final(position engine.Position) (final outcome, err error) {
	value, err := p.search("value "+position.String(), func(s *ai.Solver, limits ai.Limits) (int, bool) {
		return s.Value(position, limits)
	})
	final[position.Turn()], final[position.Turn().Other()] = position.FinalScore(value)
	return final, err
}

func (p *Prover) lineValue(position engine.Position, l engine.Line) (int, error) {
	final, err := p.final(position.After(l))
	return position.ValueFor(final[position.Turn()]), err
}

// keeping lists the lines after which the player to move can still finish with so many boxes.
func (p *Prover) keeping(position engine.Position, boxes int) ([]engine.Line, error) {
	var lines []engine.Line
	setUp := position.String()
	for _, l := range position.Undrawn().Lines() {
		key := fmt.Sprint("keeps ", boxes, " ", position.Size().LineName(l), " ", setUp)
		keeps, err := p.search(key, func(s *ai.Solver, limits ai.Limits) (int, bool) {
			keeps, proven := s.Keeps(position, l, position.ValueFor(boxes), limits)
			if keeps {
				return 1, proven
			}
			return 0, proven
		})
		if err != nil {
			return nil, err
		}
		if keeps == 1 {
			lines = append(lines, l)
		}
	}
	return lines, nil
}

func (p *Prover) bestLines(position engine.Position) ([]engine.Line, error) {
	final, err := p.final(position)
	if err != nil {
		return nil, err
	}
	return p.keeping(position, final[position.Turn()])
}

// bestPlay gives best lines by both sides to the end of the game.
func (p *Prover) bestPlay(position engine.Position) ([]engine.Line, error) {
	var lines []engine.Line
	for !position.Over() {
		line, err := p.search("defend "+position.String(), func(s *ai.Solver, limits ai.Limits) (int, bool) {
			l, proven := s.Defend(position, limits)
			return int(l), proven
		})
		if err == nil {
			position, err = position.Play(engine.Line(line))
		}
		if err != nil {
			return nil, err
		}
		lines = append(lines, engine.Line(line))
	}
	return lines, nil
}
