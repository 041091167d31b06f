package engine

import (
	"errors"
	"strconv"
)

// Parse reads a record such as "3x3:a1b1,b2b3", or a set-up such as
// "2x1=a1a2/--/red", which may also go on with ":" and lines played from it.
// An error is a *SyntaxError.
func Parse(text string) (Game, error) {
	return whole(text, func(s *scanner) (Game, error) {
		size, err := s.size()
		if err != nil {
			return Game{}, err
		}
		game := Game{Start: Empty(size)}
		if s.acceptAmidBlanks("=") {
			if game.Start, err = s.setUp(size); err != nil {
				return Game{}, err
			}
		}
		s.acceptAmidBlanks(":")
		game.Lines, err = s.lines(game.Start, "")
		return game, err
	})
}

// ParseSize reads a size that can be played. An error is a *SyntaxError.
func ParseSize(text string) (Size, error) { return whole(text, (*scanner).size) }

// ParsePlayer reads "blue" or "red". An error is a *SyntaxError.
func ParsePlayer(text string) (Player, error) { return whole(text, (*scanner).player) }

// ParseLine reads one line of this board. An error is a *SyntaxError.
func (s Size) ParseLine(text string) (Line, error) {
	return whole(text, func(in *scanner) (Line, error) { return in.line(s) })
}

// ParseBox reads a box, named by its bottom left dot. An error is a *SyntaxError.
func (s Size) ParseBox(text string) (Box, error) {
	return whole(text, func(in *scanner) (Box, error) {
		start := in.at
		corner, ok := in.dot()
		if !ok || s.BoxAt(corner) == Ground {
			return 0, in.fault(start, "expected a box of the "+s.String()+" board but found "+in.quoted(start)+
				"; name it by its bottom left dot, from a1 to "+Dot{s.Cols - 1, s.Rows - 1}.String())
		}
		return s.BoxAt(corner), nil
	})
}

// whole applies read to text, and allows nothing but blanks around what it reads.
func whole[T any](text string, read func(*scanner) (T, error)) (T, error) {
	var none T
	s := &scanner{text: []rune(text)}
	s.skip(blanks)
	result, err := read(s)
	if err != nil {
		return none, err
	}
	if s.skip(blanks); !s.done() {
		return none, s.fault(s.at, "unexpected "+s.quoted(s.at)+"; remove it")
	}
	return result, nil
}

func (s *scanner) size() (Size, error) {
	start := s.at
	cols, hasCols := s.number()
	hasTimes := s.acceptAmidBlanks("x×")
	rows, hasRows := s.number()
	if !hasCols || !hasTimes || !hasRows {
		return Size{}, s.fault(start, "expected a size such as 3x3 but found "+s.quoted(start))
	}
	size := Size{cols, rows}
	if err := size.Check(); err != nil {
		return Size{}, s.fault(start, err.Error())
	}
	return size, nil
}

func (s *scanner) dot() (Dot, bool) {
	column := s.peek()
	if column < 'a' || column > 'z' {
		return Dot{}, false
	}
	s.at++
	row, ok := s.number()
	return Dot{int(column - 'a'), row - 1}, ok
}

func (s *scanner) line(size Size) (Line, error) {
	start := s.at
	from, hasFrom := s.dot()
	s.acceptAmidBlanks(dashes)
	to, hasTo := s.dot()
	if !hasFrom || !hasTo {
		return 0, s.fault(start, "expected a line but found "+s.quoted(start)+"; write two neighbouring dots, such as a1b1")
	}
	name := from.String() + to.String()
	for _, d := range []Dot{from, to} {
		if d.X > size.Cols || d.Y < 0 || d.Y > size.Rows {
			return 0, s.fault(start, name+" is off the "+size.String()+" board, whose dots run from a1 to "+Dot{size.Cols, size.Rows}.String())
		}
	}
	line, ok := size.between(from, to)
	if !ok {
		return 0, s.fault(start, name+" is not a line: its dots must be neighbours, across or up")
	}
	return line, nil
}

// lines reads legal lines up to the end of the text or a character of stop.
func (s *scanner) lines(p Position, stop string) ([]Line, error) {
	var lines []Line
	for s.skip(separators); !s.done() && !s.sees(stop); s.skip(separators) {
		start := s.at
		line, err := s.line(p.Size())
		if err != nil {
			return nil, err
		}
		if p, err = p.Play(line); err != nil {
			return nil, s.fault(start, err.Error()+", so it cannot be line "+strconv.Itoa(len(lines)+1)+" of the list")
		}
		lines = append(lines, line)
	}
	return lines, nil
}

func (s *scanner) setUp(size Size) (Position, error) {
	const form = "; a set-up is SIZE=LINES/OWNERS/TURN"
	lines, err := s.lines(Empty(size), "/")
	if err != nil {
		return Position{}, err
	}
	if !s.acceptAmidBlanks("/") {
		return Position{}, s.fault(s.at, "the owners and the turn are missing"+form)
	}
	ownersAt := s.at
	var owners []Player
	var places []int
	for ; s.sees("br" + dashes); s.skip(blanks) {
		owners, places = append(owners, ownerMarked(s.peek())), append(places, s.at)
		s.at++
	}
	switch {
	case s.done():
		return Position{}, s.fault(s.at, "the turn is missing"+form)
	case !s.acceptAmidBlanks("/"):
		return Position{}, s.fault(s.at, "expected an owner (B, R or -) but found "+s.quoted(s.at))
	}
	turn, err := s.player()
	if err != nil {
		return Position{}, err
	}
	p, err := SetUp(size, SetOf(lines...), owners, turn)
	if wrong, ok := errors.AsType[*ownerError](err); ok {
		ownersAt = places[wrong.box]
	}
	if err != nil {
		return Position{}, s.fault(ownersAt, err.Error())
	}
	return p, nil
}

func ownerMarked(mark rune) Player {
	switch mark {
	case 'B', 'b':
		return Blue
	case 'R', 'r':
		return Red
	}
	return Nobody
}

func (s *scanner) player() (Player, error) {
	start, word := s.at, ""
	for ; s.peek() >= 'a' && s.peek() <= 'z' && len(word) <= len("blue"); s.at++ {
		word += string(s.peek())
	}
	for _, player := range []Player{Blue, Red} {
		if word == player.String() {
			return player, nil
		}
	}
	return Nobody, s.fault(start, "expected blue or red but found "+s.quoted(start))
}
