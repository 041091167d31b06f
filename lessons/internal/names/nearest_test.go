package names

import "testing"

func TestNearestIgnoresCaseOnBothSides(t *testing.T) {
	known := []string{"The Long Chain Rule", "FAQ", "caption"}
	for typed, want := range map[string]string{
		"The Long Chain Rul": "The Long Chain Rule",
		"FAQs":               "FAQ",
		"CAPTOIN":            "caption",
		"endgames":           "",
	} {
		if got := Nearest(typed, known); got != want {
			t.Errorf("%q: got %q, want %q", typed, got, want)
		}
	}
}
