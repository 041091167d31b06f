package engine

import (
	"errors"
	"slices"
	"strconv"
	"strings"
)

const (
	dotMarks = "+.oO*•"
	bars     = "|│"
)

// Picture draws the position in text, top row first, each row ended by a newline.
func (p Position) Picture() string {
	size := p.Size()
	var out strings.Builder
	for y := size.Rows; y >= 0; y-- {
		across, boxes := "+", ""
		for x := 0; x <= size.Cols; x++ {
			if x < size.Cols {
				across += p.ink(Dot{x, y}, Dot{x + 1, y}, "---") + "+"
			}
			boxes += p.ink(Dot{x, y}, Dot{x, y - 1}, "|")
			if box := size.BoxAt(Dot{x, y - 1}); box != Ground {
				boxes += " " + string(" BR"[p.Owner(box)]) + " "
			}
		}
		out.WriteString(across + "\n")
		if y > 0 {
			out.WriteString(strings.TrimRight(boxes, " ") + "\n")
		}
	}
	return out.String()
}

func (p Position) ink(from, to Dot, mark string) string {
	if l, ok := p.Size().between(from, to); ok && p.drawn.Has(l) {
		return mark
	}
	return strings.Repeat(" ", len(mark))
}

// IsPictureRow reports whether a row of text is made only of what a picture
// holds. A blank row is, as it can be a row of boxes with no sides.
func IsPictureRow(row string) bool {
	return strings.Trim(row, dotMarks+bars+dashes+blanks+"BRbr") == ""
}

// ParsePicture reads a picture. An error is a *SyntaxError.
func ParsePicture(text string, turn Player) (Position, error) {
	// Editors disagree on the width of a tab, so a picture with tabs must mean
	// the same under every common width at which its dots line up.
	p, err := readPicture(text, 4, turn)
	tab := slices.Index([]rune(text), '\t')
	if tab < 0 {
		return p, err
	}
	switch wide, wideErr := readPicture(text, 8, turn); {
	case wideErr != nil:
		return p, err
	case err != nil || wide == p:
		return wide, nil
	}
	s := scanner{text: []rune(text)}
	return Position{}, s.fault(tab, "this picture reads differently with tabs of 4 and of 8 columns; replace its tabs with spaces")
}

// mark is a character of a picture that is not blank.
type mark struct {
	char         rune
	x            int // where it shows, with tabs expanded
	line, column int // where it stands in the text
}

func (m mark) is(set string) bool { return strings.ContainsRune(set, m.char) }

func (m mark) fault(message string) error { return &SyntaxError{m.line, m.column, message} }

func (m mark) quoted() string { return strconv.Quote(string(m.char)) }

// markRows splits a picture into rows of marks, without the blank rows around it.
func markRows(text string, tabWidth int) [][]mark {
	var rows [][]mark
	for i, line := range strings.Split(text, "\n") {
		var row []mark
		x := 0
		for column, char := range []rune(line) {
			m := mark{char, x, i + 1, column + 1}
			if !m.is(blanks) {
				row = append(row, m)
			}
			if char == '\t' {
				x += tabWidth - x%tabWidth
			} else if !m.is("\ufeff\u200b") {
				x++
			}
		}
		if len(row) > 0 || len(rows) > 0 {
			rows = append(rows, row)
		}
	}
	for len(rows) > 0 && len(rows[len(rows)-1]) == 0 {
		rows = rows[:len(rows)-1]
	}
	return rows
}

// sketch gathers a position while its picture is read.
type sketch struct {
	size       Size
	left, step int // where the first dot of a row shows, and how far apart dots are
	drawn      LineSet
	owners     []Player
	places     []mark // for each box, its owner's mark or else its top left dot
}

func readPicture(text string, tabWidth int, turn Player) (Position, error) {
	rows := markRows(text, tabWidth)
	k, err := newSketch(rows)
	if err != nil {
		return Position{}, err
	}
	for i, row := range rows {
		y := k.size.Rows - (i+1)/2
		switch {
		case i%2 == 1:
			err = k.readBoxes(row, y)
		case len(row) == 0:
			err = &SyntaxError{rows[0][0].line + i, 1, "expected a row of dots but this row is blank; leave just one row between rows of dots"}
		default:
			err = k.readDots(row, y)
		}
		if err != nil {
			return Position{}, err
		}
	}
	if len(rows)%2 == 0 {
		return Position{}, rows[len(rows)-1][0].fault("the picture must end with a row of dots")
	}
	p, err := SetUp(k.size, k.drawn, k.owners, turn)
	if wrong, ok := errors.AsType[*ownerError](err); ok {
		return p, k.places[wrong.box].fault(err.Error())
	} else if err != nil {
		return p, rows[0][0].fault(err.Error())
	}
	return p, nil
}

func newSketch(rows [][]mark) (*sketch, error) {
	if len(rows) == 0 {
		return nil, &SyntaxError{1, 1, "the picture is empty"}
	}
	dots := slices.DeleteFunc(slices.Clone(rows[0]), func(m mark) bool { return !m.is(dotMarks) })
	if len(dots) < 2 || len(rows) < 2 {
		return nil, rows[0][0].fault("a picture needs at least two rows of two dots, such as +---+")
	}
	k := &sketch{size: Size{len(dots) - 1, len(rows) / 2}, left: dots[0].x, step: dots[1].x - dots[0].x}
	if k.step < 2 {
		return nil, dots[1].fault("these dots touch; leave room for a line between them")
	}
	if err := k.size.Check(); err != nil {
		return nil, dots[0].fault(err.Error())
	}
	k.owners, k.places = make([]Player, k.size.Boxes()), make([]mark, k.size.Boxes())
	return k, nil
}

// locate says after which column of dots a mark stands, and how far after it.
func (k *sketch) locate(m mark) (x, offset int, err error) {
	if m.x < k.left || m.x > k.left+k.size.Cols*k.step {
		return 0, 0, m.fault("the picture is ragged: " + m.quoted() + " is outside the dots of the first row")
	}
	return (m.x - k.left) / k.step, (m.x - k.left) % k.step, nil
}

func (k *sketch) draw(from, to Dot) {
	l, _ := k.size.between(from, to)
	k.drawn = k.drawn.With(l)
}

func (k *sketch) readDots(row []mark, y int) error {
	dots := 0
	strokes := make([][]mark, k.size.Cols)
	for _, m := range row {
		x, offset, err := k.locate(m)
		switch {
		case err != nil:
			return err
		case m.is(dotMarks) && offset == 0:
			dots++
			if box := k.size.BoxAt(Dot{x, y - 1}); box != Ground {
				k.places[box] = m
			}
		case m.is(dashes) && offset > 0:
			strokes[x] = append(strokes[x], m)
		case m.is(dotMarks + dashes):
			return m.fault("the picture is ragged: dots must stand " + strconv.Itoa(k.step) + " columns apart, as the first two do")
		default:
			return m.fault("unexpected " + m.quoted() + " in a row of dots, which holds only + and -")
		}
	}
	if dots != k.size.Cols+1 {
		return row[len(row)-1].fault("the picture is ragged: the first row has " + strconv.Itoa(k.size.Cols+1) +
			" dots and this one has " + strconv.Itoa(dots))
	}
	for x, stroke := range strokes {
		if len(stroke) == 0 {
			continue
		}
		// A line may stop short of its dots, as in "+ - +", if it does so evenly.
		first, last := stroke[0], stroke[len(stroke)-1]
		if first.x+last.x != 2*(k.left+x*k.step)+k.step {
			return first.fault("this line is only partly drawn; fill the gap between its dots with - or clear it")
		}
		k.draw(Dot{x, y}, Dot{x + 1, y})
	}
	return nil
}

func (k *sketch) readBoxes(row []mark, y int) error {
	for _, m := range row {
		x, offset, err := k.locate(m)
		owner, box := ownerMarked(m.char), k.size.BoxAt(Dot{x, y})
		switch {
		case err != nil:
			return err
		case m.is(bars) && offset == 0:
			k.draw(Dot{x, y}, Dot{x, y + 1})
		case m.is(bars):
			return m.fault("the picture is ragged: this | is not under a dot")
		case m.is(dotMarks):
			return m.fault("expected a row of boxes but found a dot; leave a row, blank if need be, between rows of dots")
		case owner == Nobody:
			return m.fault("unexpected " + m.quoted() + " in a row of boxes, which holds only |, B and R")
		case offset == 0:
			return m.fault("the picture is ragged: " + m.quoted() + " is under a dot; move it inside its box")
		case k.owners[box] != Nobody:
			return m.fault("box " + k.size.BoxName(box) + " has two owners; keep one")
		default:
			k.owners[box], k.places[box] = owner, m
		}
	}
	return nil
}
