package blocks

import (
	"strconv"
	"strings"

	"github.com/doublecross-dots/doublecross/ai"
	"github.com/doublecross-dots/doublecross/lessons/block"
)

// part is a chain or loop, drawn as a strip of boxes.
type part struct {
	view
	Length int
	Loop   bool
}

func (p part) Sort() string {
	if p.Loop {
		return "loop"
	}
	return "chain"
}

func (p part) Name() string { return p.T("endgame."+p.Sort(), "length", p.Length) }

func (v view) Parts() []part {
	var parts []part
	for _, length := range v.Endgame.Chains {
		parts = append(parts, part{v, length, false})
	}
	for _, length := range v.Endgame.Loops {
		parts = append(parts, part{v, length, true})
	}
	return parts
}

func (view) MostParts() int { return block.MostParts }

func (view) Longest() int { return block.LongestPart }

// opening is a row of the calculator's table.
type opening struct {
	ai.Opening
	Name   string
	Best   bool
	Advice string
}

func (v view) Openings() []opening {
	var rows []opening
	for _, o := range v.Endgame.Openings() {
		name := part{v, o.Length, o.Loop}.Name()
		rows = append(rows, opening{o, name, o.Value == v.Endgame.Value(), v.T("endgame."+o.Advice(), "part", name)})
	}
	return rows
}

// Number writes a number with a true minus sign.
func (view) Number(n int) string { return strings.Replace(strconv.Itoa(n), "-", "−", 1) }

func joinNumbers(numbers []int) string {
	texts := make([]string, len(numbers))
	for i, n := range numbers {
		texts[i] = strconv.Itoa(n)
	}
	return strings.Join(texts, ", ")
}
