package wasmcache

import (
	"encoding/binary"
	"slices"
)

// WebAssembly has no goto, so Go wraps a function in a loop that begins with a
// table of its blocks, and writes every jump as three instructions: a block's
// number, a store to local 0, and a branch back to that table. A jump forwards
// can branch straight to its block, and browsers then compile far better code.

var (
	readsTarget = instruction{opLocalGet, 0}
	setsTarget  = instruction{opLocalSet, 0}
)

// shortenJumps gives a code section whose forward jumps do not go through the table.
func shortenJumps(section []byte) ([]byte, error) {
	in := reader{rest: section}
	count := in.number()
	out := binary.AppendUvarint(nil, uint64(count))
	for ; count > 0 && in.err == nil; count-- {
		body := in.take(in.number())
		function := reader{rest: body, err: in.err}
		function.skipNumbers(2 * function.number()) // its locals
		locals := slices.Clip(body[:len(body)-len(function.rest)])
		var code []instruction
		for len(function.rest) > 0 && function.err == nil {
			code = append(code, function.instruction())
		}
		if in.err = function.err; in.err == nil {
			out = appendSized(out, append(locals, slices.Concat(withDirectJumps(code)...)...))
		}
	}
	return out, in.err
}

// withDirectJumps rewrites a function that begins with a table, and leaves any other as it is.
func withDirectJumps(code []instruction) []instruction {
	table := slices.IndexFunc(code, func(i instruction) bool { return i[0] == opBrTable })
	if table < 1 || !slices.Equal(code[table-1], readsTarget) {
		return code
	}
	loop := table - 2
	for loop >= 0 && code[loop][0] == opBlock {
		loop--
	}
	if loop < 0 || code[loop][0] != opLoop {
		return code
	}
	// A label is known by the place of the instruction that opens it, or -1 for the function's own.
	open, targets := []int{-1}, []int(nil)
	label := func(depth int) int { return open[max(len(open)-1-depth, 0)] }
	var out []instruction
	for at, next := range code {
		switch next[0] {
		case opBlock, opLoop, opIf:
			open = append(open, at)
		case opEnd:
			open = open[:max(len(open)-1, 1)]
		case opBrTable:
			if at == table {
				for _, depth := range next.operands()[1:] {
					targets = append(targets, label(depth))
				}
			}
		case opBr:
			if at < table || label(next.operands()[0]) != loop || !slices.Equal(code[at-1], setsTarget) || code[at-2][0] != opI32Const {
				break
			}
			target := targets[min(code[at-2].operands()[0], len(targets)-1)]
			if place := slices.Index(open, target); place >= 0 {
				out, next = out[:len(out)-2], binary.AppendUvarint([]byte{opBr}, uint64(len(open)-1-place))
			}
		}
		out = append(out, next)
	}
	return out
}
