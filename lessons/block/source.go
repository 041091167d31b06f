package block

import (
	"errors"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/parser"

	"github.com/doublecross-dots/doublecross/engine"
	"github.com/doublecross-dots/doublecross/lessons/internal/yamltext"
)

// maxBytes is far above real use, and keeps the YAML parser quick.
const maxBytes = 32 << 10

// source is a block's text, split into its picture and its keys.
type source struct {
	picture string
	rows    [][]rune // as the YAML parser saw them: the picture blanked, odd spaces mended
	widened []int    // for each row, the columns gained by expanding tabs
	faults
}

var (
	rowOfDots = regexp.MustCompile(`^[+.o*•]([- ]+[+.o*•])+$`)
	// The start of a row, where spaces have meaning: indent, dashes, and a key with its colon.
	rowStart = regexp.MustCompile(`^[\s\x{a0}]*(-[\s\x{a0}]+)*([\w-]+:[\s\x{a0}]+)?`)

	// YAML reads a leading brace as a mapping, so placeholders hide from it behind private characters.
	hideBraces = strings.NewReplacer("{", "\ue000", "}", "\ue001")
	showBraces = strings.NewReplacer("\ue000", "{", "\ue001", "}")
)

// split finds the picture: all that stands above the first key or comment.
func split(text string) *source {
	s := &source{}
	var picture []string
	inKeys := false
	for row := range strings.SplitSeq(strings.TrimPrefix(text, "\ufeff"), "\n") {
		row = strings.TrimRightFunc(row, unicode.IsSpace)
		comment := strings.HasPrefix(strings.TrimSpace(row), "#")
		if inKeys = inKeys || !comment && strings.Contains(row, ":"); !inKeys {
			if comment {
				row = ""
			}
			picture, row = append(picture, row), ""
		}
		mended := rowStart.ReplaceAllStringFunc(row, yamltext.PlainSpaces)
		s.rows = append(s.rows, []rune(placeholder.ReplaceAllStringFunc(mended, hideBraces.Replace)))
		s.widened = append(s.widened, utf8.RuneCountInString(mended)-utf8.RuneCountInString(row))
	}
	if s.picture = strings.Join(picture, "\n"); strings.TrimSpace(s.picture) == "" {
		s.picture = ""
	}
	return s
}

// place turns the YAML parser's line and column into the author's.
func (s *source) place(line, column int) place {
	line = min(max(line, 1), len(s.rows))
	return place{line, max(min(column, len(s.rows[line-1])+1)-s.widened[line-1], 1)}
}

// keys parses the YAML. It gives nil if there is none, or it is faulty.
func (s *source) keys() (root ast.Node) {
	var text strings.Builder
	depth := 0
	for i, runes := range s.rows {
		row := string(runes)
		if rowOfDots.MatchString(row) {
			s.add(place{i + 1, 1}, "the picture must come before the keys; move it to the top of the block")
			return nil
		}
		deepest := depth
		for _, r := range row {
			switch r {
			case '[', '{':
				depth++
			case ']', '}':
				depth = max(depth-1, 0)
			}
			deepest = max(deepest, depth)
		}
		if deepest+strings.Count(rowStart.FindString(row), "- ") > yamltext.MaxNesting {
			s.add(place{i + 1, 1}, yamltext.TooDeep, yamltext.MaxNesting)
			return nil
		}
		text.WriteString(row + "\n")
	}
	file, err := parser.ParseBytes([]byte(text.String()), 0)
	switch {
	case err != nil:
		s.yamlFault(err)
	case len(file.Docs) > 1:
		s.add(fence, "a block holds one set of keys; remove the --- between them")
	case len(file.Docs) == 1:
		return file.Docs[0].Body
	}
	return nil
}

func (s *source) yamlFault(err error) {
	at, fault := fence, yamltext.FaultOf(err)
	if fault.At != nil {
		at = s.place(fault.At.Position.Line, fault.At.Position.Column)
	}
	if fault.Repeated != "" {
		s.add(at, "%s is given twice; keep one", fault.Repeated)
		return
	}
	mend := "write each key as key: value, and line up those that belong together"
	switch {
	case at == fence:
	case strings.Count(string(s.rows[at.line-1])+" ", ": ") > 1:
		mend = `put text that holds a colon in "quotes"`
	case strings.HasPrefix(fault.Message, "mapping value is not allowed"):
		// The parser points at a value that a later, indented row goes on with.
		for line := at.line + 1; line <= len(s.rows); line++ {
			if column := slices.Index(s.rows[line-1], ':'); column >= 0 {
				at, mend = s.place(line, column+1), `line this key up with the others, or put text that holds a colon in "quotes"`
				break
			}
		}
	}
	s.add(at, "these keys cannot be read (%s); %s", showBraces.Replace(fault.Message), mend)
}

// syntaxFault reports an error of the engine's parsers within a scalar.
func (s *source) syntaxFault(in scalar, err error) {
	syntax, ok := errors.AsType[*engine.SyntaxError](err)
	if !ok {
		s.add(in.at(0), "%v", err)
		return
	}
	offset := 0
	for i, row := range strings.SplitAfter(in.text, "\n") {
		if i+1 == syntax.Line {
			offset += len(string([]rune(row)[:min(syntax.Column-1, utf8.RuneCountInString(row))]))
			break
		}
		offset += len(row)
	}
	s.add(in.at(offset), "%s", syntax.Message)
}
