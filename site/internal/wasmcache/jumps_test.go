package wasmcache

import "testing"

const (
	// A loop around two blocks, and a table that sends 0 to the end of the inner one and 1 to the end of the outer.
	dispatch = "\x03\x40" + "\x02\x40\x02\x40" + "\x20\x00" + "\x0e\x01\x00\x01" + "\x0b"
	ifTrue   = "\x41\x01\x04\x40"
	end      = "\x0b"
	// An i64.const and an f32.const whose operands look like jumps.
	decoys = "\x42\x8c\x0c\x1a" + "\x43\x21\x00\x0c\x01\x1a"
)

func jump(block, depth string) string { return "\x41" + block + "\x21\x00" + "\x0c" + depth }

// codeOf gives a code section of one function, which has one local.
func codeOf(instructions string) string {
	return string(appendSized([]byte{1}, []byte("\x01\x01\x7f"+instructions+end)))
}

func TestOnlyForwardJumpsAreShortened(t *testing.T) {
	for name, test := range map[string]struct{ first, want string }{
		"forwards":              {decoys + jump("\x01", "\x01"), decoys + "\x0c\x00"},
		"forwards, from an if":  {ifTrue + jump("\x01", "\x02") + end, ifTrue + "\x0c\x01" + end},
		"past the table's end":  {jump("\x09", "\x01"), "\x0c\x00"},
		"backwards":             {jump("\x00", "\x01"), jump("\x00", "\x01")},
		"not to the loop":       {jump("\x01", "\x02"), jump("\x01", "\x02")},
		"to a computed address": {"\x20\x01\x21\x00\x0c\x01", "\x20\x01\x21\x00\x0c\x01"},
	} {
		second := end + jump("\x01", "\x00") + end
		got, err := shortenJumps([]byte(codeOf(dispatch + test.first + second)))
		if want := codeOf(dispatch + test.want + second); err != nil || string(got) != want {
			t.Errorf("%s: got %q, %v; want %q", name, got, err, want)
		}
	}
}

func TestCodeThatCannotBeReadIsRefused(t *testing.T) {
	for name, section := range map[string]string{
		"a vector instruction": codeOf(dispatch + "\xfd\x0c"),
		"cut short":            codeOf(dispatch)[:8],
	} {
		if _, err := shortenJumps([]byte(section)); err == nil {
			t.Errorf("%s: no error", name)
		}
	}
}
