package engine

import (
	"strconv"
	"strings"
)

// SyntaxError is a fault in a record, a set-up or a picture, with its place.
type SyntaxError struct {
	Line, Column int // both from 1; columns count characters
	Message      string
}

func (e *SyntaxError) Error() string {
	place := "column " + strconv.Itoa(e.Column)
	if e.Line > 1 {
		place = "line " + strconv.Itoa(e.Line) + ", " + place
	}
	return place + ": " + e.Message
}

const (
	blanks     = " \t\r\n\u00a0\u2007\u2009\u202f\u200b\ufeff"
	separators = blanks + ",;"
	dashes     = "-‐‑–—−─"
	digits     = "0123456789"
)

// scanner walks through typed notation and remembers where it is.
type scanner struct {
	text []rune
	at   int
}

func (s *scanner) done() bool { return s.at >= len(s.text) }

// peek gives the next character in lower case, or -1 at the end.
func (s *scanner) peek() rune {
	if s.done() {
		return -1
	}
	if r := s.text[s.at]; r < 'A' || r > 'Z' {
		return r
	}
	return s.text[s.at] + 'a' - 'A'
}

func (s *scanner) sees(set string) bool { return !s.done() && strings.ContainsRune(set, s.peek()) }

func (s *scanner) accept(set string) bool {
	if !s.sees(set) {
		return false
	}
	s.at++
	return true
}

func (s *scanner) skip(set string) {
	for s.accept(set) {
	}
}

// acceptAmidBlanks takes one character of set and the blanks around it.
func (s *scanner) acceptAmidBlanks(set string) bool {
	start := s.at
	if s.skip(blanks); !s.accept(set) {
		s.at = start
		return false
	}
	s.skip(blanks)
	return true
}

func (s *scanner) number() (int, bool) {
	start := s.at
	s.skip(digits)
	n, err := strconv.ParseInt(string(s.text[start:s.at]), 10, 32)
	return int(n), err == nil
}

// quoted shows the word that starts at a place, shortened if it is long.
func (s *scanner) quoted(at int) string {
	const longest = 24
	if at >= len(s.text) {
		return "nothing"
	}
	end := at + 1
	for end < len(s.text) && !strings.ContainsRune(separators+":=/", s.text[end]) {
		end++
	}
	if end-at > longest {
		return strconv.Quote(string(s.text[at:at+longest]) + "…")
	}
	return strconv.Quote(string(s.text[at:end]))
}

func (s *scanner) fault(at int, message string) error {
	e := &SyntaxError{Line: 1, Column: 1, Message: message}
	for _, r := range s.text[:at] {
		if e.Column++; r == '\n' {
			e.Line, e.Column = e.Line+1, 1
		}
	}
	return e
}
