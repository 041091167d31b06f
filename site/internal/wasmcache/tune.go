package wasmcache

import (
	"encoding/binary"
	"errors"
	"slices"
)

// The parts of WebAssembly's binary format that tune reads.
const (
	headerSize       = 8
	codeSection      = 10
	dataSection      = 11
	dataCountSection = 12
)

var errLayout = errors.New("the WebAssembly is not laid out as expected")

// tune gives a module that does the same, but is smaller and runs faster.
func tune(module []byte) ([]byte, error) {
	in := reader{rest: module}
	out := slices.Clone(in.take(headerSize))
	for len(in.rest) > 0 && in.err == nil {
		id := in.number()
		section := in.take(in.number())
		switch id {
		case dataCountSection:
			return nil, errLayout
		case codeSection:
			section, in.err = shortenJumps(section)
		case dataSection:
			section, in.err = mergeData(section)
		}
		out = appendSized(append(out, byte(id)), section)
	}
	return out, in.err
}

func appendSized(out, data []byte) []byte {
	return append(binary.AppendUvarint(out, uint64(len(data))), data...)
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
