package engine

import (
	"errors"
	"math/bits"
	"strconv"
)

// Player is Blue or Red, or Nobody for a box that is still open.
type Player uint8

// Blue moves first.
const (
	Nobody Player = iota
	Blue
	Red
)

// Other gives the opponent of Blue or Red.
func (p Player) Other() Player { return Blue + Red - p }

// String gives "blue", "red" or "nobody".
func (p Player) String() string { return [...]string{"nobody", "blue", "red"}[p] }

// Position is a board with its owners and turn, and no history. It is a small
// value: copy it freely and compare it with ==.
type Position struct {
	grid  *grid
	drawn LineSet
	owned [2]uint64 // the boxes of Blue and of Red, a bit each
	sides [2]uint64 // each box's drawn sides modulo 4: the low bits and the high bits
	turn  Player
}

// Empty gives the empty board of a size that passes Check, Blue to move.
func Empty(s Size) Position { return Position{grid: s.grid(), turn: Blue} }

// SetUp makes a position from its parts. owners has an entry for each box, and
// exactly the boxes with four sides drawn have an owner.
func SetUp(s Size, drawn LineSet, owners []Player, turn Player) (Position, error) {
	if err := s.Check(); err != nil {
		return Position{}, err
	}
	p := Position{grid: s.grid(), turn: turn}
	switch {
	case turn != Blue && turn != Red:
		return Position{}, errors.New("the turn must be blue or red")
	case drawn.Minus(p.grid.all).Len() > 0:
		return Position{}, errors.New("a drawn line is off the " + s.String() + " board")
	case len(owners) != s.Boxes():
		return Position{}, errors.New("the " + s.String() + " board needs an owner (B, R or -) for each box: " +
			strconv.Itoa(s.Boxes()) + ", not " + strconv.Itoa(len(owners)))
	}
	for _, l := range drawn.Lines() {
		p.draw(l)
	}
	for i, owner := range owners {
		box := Box(i)
		owned := owner == Blue || owner == Red
		if closed := p.openSides(box).Len() == 0; closed != owned {
			return Position{}, &ownerError{box, s.BoxName(box), closed}
		}
		if owned {
			p.owned[owner-Blue] |= 1 << box
		}
	}
	return p, nil
}

// ownerError keeps the box, so that a parser can point at it.
type ownerError struct {
	box    Box
	name   string
	closed bool
}

func (e *ownerError) Error() string {
	if e.closed {
		return "box " + e.name + " has four sides but no owner; mark it B or R"
	}
	return "box " + e.name + " has an owner but not four sides; close it or remove the owner"
}

// Size gives the board's size.
func (p Position) Size() Size { return p.grid.size }

// Turn gives the player to move.
func (p Position) Turn() Player { return p.turn }

// Drawn gives the lines that have been drawn.
func (p Position) Drawn() LineSet { return p.drawn }

// Undrawn gives the legal lines.
func (p Position) Undrawn() LineSet { return p.grid.all.Minus(p.drawn) }

// Over reports whether every line has been drawn.
func (p Position) Over() bool { return p.drawn == p.grid.all }

// Owner gives the player who claimed a box, or Nobody.
func (p Position) Owner(b Box) Player {
	return Blue*Player(p.owned[0]>>b&1) + Red*Player(p.owned[1]>>b&1)
}

// Score counts a player's boxes. Score(Nobody) counts the unclaimed ones.
func (p Position) Score(player Player) int {
	if player == Nobody {
		return p.grid.size.Boxes() - bits.OnesCount64(p.owned[0]|p.owned[1])
	}
	return bits.OnesCount64(p.owned[player-Blue])
}

// Leader gives the player with more boxes, or Nobody when they are level.
func (p Position) Leader() Player {
	switch lead := p.Score(Blue) - p.Score(Red); {
	case lead > 0:
		return Blue
	case lead < 0:
		return Red
	}
	return Nobody
}

// FinalScore turns a value of the position, or of one of its lines, into the
// boxes that the player to move and the opponent finish with.
func (p Position) FinalScore(value int) (mover, opponent int) {
	mover = p.Score(p.turn) + (p.Score(Nobody)+value)/2
	return mover, p.grid.size.Boxes() - mover
}

// ValueFor gives the value that the player to move needs in order to finish
// with goal boxes. It is the inverse of FinalScore.
func (p Position) ValueFor(goal int) int { return 2*(goal-p.Score(p.turn)) - p.Score(Nobody) }

// SidesDrawn counts a box's drawn sides.
func (p Position) SidesDrawn(b Box) int {
	return int(p.sides[0]>>b&1 + p.sides[1]>>b&1<<1 + (p.owned[0]|p.owned[1])>>b&1<<2)
}

func (p Position) openSides(b Box) LineSet { return p.grid.around[b].Minus(p.drawn) }

// Claims counts the boxes that drawing the undrawn line l would claim.
func (p Position) Claims(l Line) int { return bits.OnesCount64(p.grid.touches[l] & p.threeSided()) }

func (p Position) threeSided() uint64 { return p.sides[0] & p.sides[1] }

// Captures gives the lines that claim a box.
func (p Position) Captures() LineSet { return p.openSidesOf(p.threeSided()) }

// SafeLines gives the lines that give no box its third or fourth side.
func (p Position) SafeLines() LineSet { return p.Undrawn().Minus(p.openSidesOf(p.sides[1])) }

func (p Position) openSidesOf(boxes uint64) LineSet {
	var lines LineSet
	for ; boxes != 0; boxes &= boxes - 1 {
		around := &p.grid.around[bits.TrailingZeros64(boxes)]
		lines.words[0] |= around.words[0]
		lines.words[1] |= around.words[1]
	}
	return lines.Minus(p.drawn)
}

// draw adds an undrawn line, and gives the boxes that it closes.
func (p *Position) draw(l Line) (closed uint64) {
	boxes := p.grid.touches[l]
	closed = boxes & p.threeSided()
	p.drawn, p.sides = p.drawn.With(l), [2]uint64{p.sides[0] ^ boxes, p.sides[1] ^ p.sides[0]&boxes}
	return closed
}

// Play draws a line, or says why it cannot be drawn.
func (p Position) Play(l Line) (Position, error) {
	switch {
	case !p.grid.all.Has(l):
		return p, errors.New("line number " + strconv.Itoa(int(l)) + " is off the " + p.Size().String() + " board")
	case p.drawn.Has(l):
		return p, errors.New(p.Size().LineName(l) + " is already drawn")
	}
	if closed := p.draw(l); closed != 0 {
		p.owned[p.turn-Blue] |= closed
	} else {
		p.turn = p.turn.Other()
	}
	return p, nil
}

// After is Play for lines that are known to be legal. It panics if one is not.
func (p Position) After(lines ...Line) Position {
	for _, l := range lines {
		var err error
		if p, err = p.Play(l); err != nil {
			panic("engine: " + err.Error())
		}
	}
	return p
}

// TakeAll gives the position once the player to move has taken every box on offer.
func (p Position) TakeAll() Position {
	for captures := p.Captures(); captures.Len() > 0; captures = p.Captures() {
		p = p.After(captures.first())
	}
	return p
}

// Cost counts the boxes that can be taken in a row once l has been drawn.
func (p Position) Cost(l Line) int {
	p = p.After(l)
	return p.Score(Nobody) - p.TakeAll().Score(Nobody)
}
