package block

import (
	"regexp"
	"strconv"
	"strings"
)

// Word is a piece of text, or the key of one that an author may translate.
type Word struct{ Text, Key string }

// In gives the word in the language of a catalogue.
func (w Word) In(catalogue func(key string) string) string {
	if w.Key != "" {
		return catalogue(w.Key)
	}
	return w.Text
}

func number(n int) Word { return Word{Text: strings.Replace(strconv.Itoa(n), "-", "−", 1)} }

// Text is an author's text. Proving puts the computed figures in their places.
type Text struct {
	words   []Word
	figures []slot
}

// slot is a figure that belongs at an index of a text's words.
type slot struct {
	index int
	*figure
}

// In gives the text in the language of a catalogue.
func (t *Text) In(catalogue func(key string) string) string {
	var out strings.Builder
	for _, word := range t.words {
		out.WriteString(word.In(catalogue))
	}
	return strings.TrimSpace(out.String())
}

var (
	placeholder        = regexp.MustCompile(`\{\{[^{}\n]*\}\}`)
	leadingPlaceholder = regexp.MustCompile("^" + placeholder.String())
	numberSign         = regexp.MustCompile(`^\s+#\S`)
	strayBraces        = regexp.MustCompile(`\{\{|\{([a-z-]+)[^{}]*\}`)
)

// PlaceholderLength gives the length of the {{figure}} that text starts with, or 0.
func PlaceholderLength(text []byte) int { return len(leadingPlaceholder.Find(text)) }

// text reads an author's text, which is empty if the key is absent.
func (s *source) text(e entry) Text {
	var t Text
	if e.value == nil {
		return t
	}
	v, ok := s.scalar(e)
	if !ok {
		return t
	}
	s.refuseCutText(v)
	from := 0
	for _, span := range placeholder.FindAllStringIndex(v.text, -1) {
		t.words = append(t.words, s.literal(v.slice(from, span[0])), Word{})
		if f := s.figure(v.slice(span[0]+2, span[1]-2)); f != nil {
			t.figures = append(t.figures, slot{len(t.words) - 1, f})
		}
		from = span[1]
	}
	t.words = append(t.words, s.literal(v.slice(from, len(v.text))))
	return t
}

// refuseCutText catches the likes of "line #1", which YAML would cut short as a comment.
func (s *source) refuseCutText(v scalar) {
	end := v.at(len(v.text))
	row := s.rows[end.line-1]
	if rest := string(row[min(end.column-1+s.widened[end.line-1], len(row)):]); numberSign.MatchString(rest) {
		s.add(end, `a # after a space starts a comment, so the text would stop here; put it in "quotes"`)
	}
}

// literal takes text as it is, unless it holds what was meant for a placeholder.
func (s *source) literal(v scalar) Word {
	for _, span := range strayBraces.FindAllStringSubmatchIndex(v.text, -1) {
		if span[2] < 0 {
			s.add(v.at(span[0]), "this {{ is not closed; end the figure with }} on the same line")
		} else if _, known := measures[v.text[span[2]:span[3]]]; known {
			s.add(v.at(span[0]), "a figure needs double braces; write {%s}", v.text[span[0]:span[1]])
		}
	}
	return Word{Text: v.text}
}
