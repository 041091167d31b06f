package api

import (
	"cmp"
	"errors"
	"strconv"
	"strings"

	"github.com/doublecross-dots/doublecross/ai"
)

func init() { register("endgame", endgame) }

// endgame values a sum of long "chains" and even "loops", each a list of lengths.
func endgame(c *call) (any, error) {
	chains, chainsErr := partLengths(c.args["chains"])
	loops, loopsErr := partLengths(c.args["loops"])
	e := ai.Endgame{Chains: chains, Loops: loops}
	if err := cmp.Or(chainsErr, loopsErr, e.Check()); err != nil {
		return nil, err
	}
	value, controlled := e.Value(), e.Controlled()
	var openings []object
	for _, o := range e.Openings() {
		openings = append(openings, object{
			"length": o.Length, "loop": o.Loop, "keep": o.Keep, "giveUp": o.GiveUp, "best": o.Value == value,
			"advice": o.Advice(),
		})
	}
	return object{"openings": openings, "terms": map[string]int{
		"boxes": controlled.Boxes, "chainCost": controlled.ChainCost, "loopCost": controlled.LoopCost,
		"bonus": controlled.Bonus, "controlled": controlled.Value, "value": value,
	}}, nil
}

func partLengths(list string) ([]int, error) {
	var lengths []int
	for word := range strings.FieldsFuncSeq(list, func(r rune) bool { return r == ',' }) {
		length, err := strconv.Atoi(word)
		if err != nil {
			return nil, errors.New("a length must be a whole number, not " + strconv.Quote(word))
		}
		lengths = append(lengths, length)
	}
	return lengths, nil
}
