package wasmcache

import (
	"encoding/binary"
	"errors"
	"slices"
)

// The parts of WebAssembly's binary format that mergeData reads.
const (
	headerSize       = 8
	dataSection      = 11
	dataCountSection = 12
	segmentStart     = "\x00\x41" // for memory 0, at the constant address that follows
	addressEnd       = "\x0b"
)

var errLayout = errors.New("the WebAssembly is not laid out as expected")

// mergeData gives a module that starts with the same memory, from one data segment.
// Go's linker cuts the data at every run of zeros, into tens of thousands of
// segments whose addresses compress far worse than the zeros would.
func mergeData(module []byte) ([]byte, error) {
	in := reader{rest: module}
	out := slices.Clone(in.take(headerSize))
	for len(in.rest) > 0 && in.err == nil {
		id := in.number()
		section := in.take(in.number())
		switch id {
		case dataCountSection:
			return nil, errLayout
		case dataSection:
			section, in.err = oneSegment(section)
		}
		out = append(binary.AppendUvarint(append(out, byte(id)), uint64(len(section))), section...)
	}
	return out, in.err
}

func oneSegment(section []byte) ([]byte, error) {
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
	return append(binary.AppendUvarint(merged, uint64(len(memory))), memory...), in.err
}

// reader gives zeros once it has met a fault.
type reader struct {
	rest []byte
	err  error
}

func (r *reader) take(size int) []byte {
	if r.err != nil || size > len(r.rest) {
		r.err = errLayout
		return nil
	}
	taken := r.rest[:size]
	r.rest = r.rest[size:]
	return taken
}

func (r *reader) number() int {
	value, size := binary.Uvarint(r.rest)
	if r.err != nil || size <= 0 || value >= 1<<30 {
		r.err = errLayout
		return 0
	}
	r.take(size)
	return int(value)
}

func (r *reader) expect(text string) {
	if string(r.take(len(text))) != text {
		r.err = errLayout
	}
}
