package api

import (
	"strings"
	"testing"
)

func TestEndgame(t *testing.T) {
	for _, test := range []struct{ chains, loops, want string }{
		{"5,6", "8", `"terms":{"bonus":4,"boxes":19,"chainCost":8,"controlled":7,"loopCost":8,"value":7}`},
		{"3", "6", `"openings":[{"advice":"give-up","best":true,"giveUp":3,"keep":1,"length":6,"loop":true},{"advice":"keep","best":false,`},
		{"", "", `"openings":[]`},
		{"3", "5", `"error":"there is no loop of 5`},
		{"three", "", `"error":"a length must be a whole number`},
	} {
		got := Calls{}.Step(1, "endgame", map[string]string{"chains": test.chains, "loops": test.loops})
		if !strings.Contains(got, test.want) {
			t.Errorf("chains %q, loops %q:\n got %s\nwant %s", test.chains, test.loops, got, test.want)
		}
	}
}
