package block

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"
	"time"
)

// twoChains has chains of 3 and 5, Blue to move; Red wins 6–2.
const twoChains = "position: 4x2:b1b2,d1d2,d1e1,c3d3,a1b1,c1d1,b2c2,c2c3,a2a3,a3b3,d3e3,e2e3\n"

// opened has a 4-chain on offer above an unopened one; Blue wins 6–2 by leaving two.
const opened = "+---+---+---+---+\n|\n+---+---+---+---+\n\n+---+---+---+---+\n"

func keyAsText(key string) string { return key }

func check(text string) (*Block, string) {
	b, faults := Parse(text)
	if b != nil {
		faults = NewProver(nil, 0).Prove(b, []*Block{b})
	}
	return b, report(faults)
}

func report(faults []Fault) string {
	var lines []string
	for _, f := range faults {
		lines = append(lines, fmt.Sprintf("%d:%d: %s", f.Line, f.Column, f.Message))
	}
	return strings.Join(lines, "\n")
}

func proven(t *testing.T, text string) *Block {
	t.Helper()
	b, faults := check(text)
	if faults != "" {
		t.Fatalf("%s\n%s", text, faults)
	}
	return b
}

func documentedBlocks(t testing.TB) []string {
	manual, err := os.ReadFile("../../docs/blocks.md")
	if err != nil {
		t.Fatal(err)
	}
	var blocks []string
	for _, match := range regexp.MustCompile("(?s)\n```board\n(.*?)```\n").FindAllSubmatch(manual, -1) {
		blocks = append(blocks, string(match[1]))
	}
	return blocks
}

func TestDocumentedBlocksAreTrueAndCoverEveryKind(t *testing.T) {
	kinds := map[Kind]bool{}
	for _, text := range documentedBlocks(t) {
		kinds[proven(t, text).Kind] = true
	}
	if len(kinds) != len(keysOf) {
		t.Errorf("only these kinds have an example: %v", kinds)
	}
}

func TestTooDeepIsAFault(t *testing.T) {
	for _, key := range []string{"value: 1", "best: a1b1", "goal: win", "quiz: winner", "show: values", "caption: {{final}}", "steps:\n- draw: best-play"} {
		b, _ := Parse("position: 5x5\n" + key)
		if got := report(NewProver(nil, time.Millisecond).Prove(b, nil)); !strings.Contains(got, "too deep to prove in 1ms") {
			t.Errorf("%s: got %q", key, got)
		}
	}
}
