package markdown

import (
	"bytes"
	"regexp"
)

const nonBreaking = "\u00a0"

// Text that is pasted from a web page or a word processor has non-breaking
// spaces. In prose they may be meant, but in these places they hide the markup.
var (
	fenceLine   = regexp.MustCompile("^[-*>\\d.\\x{a0} \t]*(```+[^`]*|~~~.*)$")
	inMarkup    = regexp.MustCompile(`^[ \t]*(#+|[-*>]|\d+\.)\x{a0}+|\x{a0}[\x{a0} ]*$`)
	fenceIndent = regexp.MustCompile(`^[>\x{a0} \t]+`)
)

func plainSpaces(text []byte) []byte { return bytes.ReplaceAll(text, []byte(nonBreaking), []byte(" ")) }

func mendSpaces(body []byte) []byte {
	lines, inFence := bytes.Split(body, []byte("\n")), false
	for i, line := range lines {
		switch {
		case fenceLine.Match(line):
			lines[i], inFence = plainSpaces(line), !inFence
		case inFence:
			lines[i] = fenceIndent.ReplaceAllFunc(line, plainSpaces)
		default:
			lines[i] = inMarkup.ReplaceAllFunc(line, plainSpaces)
		}
	}
	return bytes.Join(lines, []byte("\n"))
}
