package wasmcache

const (
	segmentStart = "\x00\x41" // for memory 0, at the constant address that follows
	addressEnd   = "\x0b"
)

// mergeData gives a data section that fills memory alike, from one segment.
// Go's linker cuts the data at every run of zeros, into tens of thousands of
// segments whose addresses compress far worse than the zeros would.
func mergeData(section []byte) ([]byte, error) {
	in := reader{rest: section}
	var memory []byte
	for count := in.number(); count > 0 && in.err == nil; count-- {
		in.expect(segmentStart)
		address := in.number() // signed, but never negative, so it reads the same
		in.expect(addressEnd)
		data := in.take(in.number())
		memory = append(memory, make([]byte, max(0, address+len(data)-len(memory)))...)
		copy(memory[address:], data)
	}
	merged := []byte("\x01" + segmentStart + "\x00" + addressEnd)
	return appendSized(merged, memory), in.err
}
