package engine

import "math/bits"

// LineSet is a set of lines. The zero value is empty, and == compares sets.
type LineSet struct{ words [2]uint64 }

// SetOf collects lines into a set.
func SetOf(lines ...Line) LineSet {
	var s LineSet
	for _, l := range lines {
		s = s.With(l)
	}
	return s
}

// Has reports whether l is in the set.
func (s LineSet) Has(l Line) bool { return l < MaxLines && s.words[l/64]>>(l%64)&1 != 0 }

// With returns the set with l added.
func (s LineSet) With(l Line) LineSet {
	s.words[l/64] |= 1 << (l % 64)
	return s
}

// Minus returns the lines of s that are not in other.
func (s LineSet) Minus(other LineSet) LineSet {
	return LineSet{[2]uint64{s.words[0] &^ other.words[0], s.words[1] &^ other.words[1]}}
}

// Len counts the lines.
func (s LineSet) Len() int { return bits.OnesCount64(s.words[0]) + bits.OnesCount64(s.words[1]) }

// Lines lists the set in the order of the lines' names.
func (s LineSet) Lines() []Line {
	lines := make([]Line, 0, s.Len())
	for i, word := range s.words {
		for ; word != 0; word &= word - 1 {
			lines = append(lines, Line(64*i+bits.TrailingZeros64(word)))
		}
	}
	return lines
}

// first gives the lowest line of a set that is not empty.
func (s LineSet) first() Line {
	if s.words[0] != 0 {
		return Line(bits.TrailingZeros64(s.words[0]))
	}
	return Line(64 + bits.TrailingZeros64(s.words[1]))
}
