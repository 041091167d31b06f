package wasmcache

import "testing"

const (
	header = "\x00asm\x01\x00\x00\x00" + "\x05\x03\x01\x00\x01" // with a memory of one page
	custom = "\x00\x02\x01n"
	// "cd" at 6, and then "ab" at 1.
	twoSegments = "\x0b\x0f\x02" + "\x00\x41\x06\x0b\x02cd" + "\x00\x41\x01\x0b\x02ab"
)

func TestMergeDataKeepsMemoryAndOtherSections(t *testing.T) {
	got, err := tune([]byte(header + twoSegments + custom))
	want := header + "\x0b\x0e\x01" + "\x00\x41\x00\x0b\x08\x00ab\x00\x00\x00cd" + custom
	if err != nil || string(got) != want {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
}

func TestMergeDataRefusesWhatItCannotKeep(t *testing.T) {
	for name, module := range map[string]string{
		"cut short":         header + twoSegments[:10],
		"a passive segment": header + "\x0b\x05\x01\x01\x02ab",
		"counted segments":  header + "\x0c\x01\x02" + twoSegments,
	} {
		if _, err := tune([]byte(module)); err == nil {
			t.Errorf("%s: no error", name)
		}
	}
}
