package wasmcache

// The opcodes that shortenJumps looks for.
const (
	opBlock    = 0x02
	opLoop     = 0x03
	opIf       = 0x04
	opEnd      = 0x0b
	opBr       = 0x0c
	opBrTable  = 0x0e
	opLocalGet = 0x20
	opLocalSet = 0x21
	opI32Const = 0x41
)

// instruction is an opcode and then its operands.
type instruction []byte

// operands reads operands that are known to be small and not negative.
func (i instruction) operands() (all []int) {
	for in := (reader{rest: i[1:]}); len(in.rest) > 0 && in.err == nil; {
		all = append(all, in.number())
	}
	return all
}

// instruction reads an instruction of those that Go's assembler writes. Any other is a fault.
func (r *reader) instruction() instruction {
	start := r.rest
	first := r.take(1)
	if r.err != nil {
		return nil
	}
	within := func(low, high byte) bool { return low <= first[0] && first[0] <= high }
	switch op := first[0]; {
	case op <= 0x01, op == 0x05, op == opEnd, op == 0x0f, within(0x1a, 0x1b), within(0x45, 0xc4):
		// Arithmetic, and others with no operand.
	case within(opBlock, opIf), within(opBr, 0x0d), op == 0x10, within(opLocalGet, 0x24), within(0x3f, 0x42):
		r.skipNumbers(1) // a type, label, function, variable, memory or integer
	case op == 0x11, within(0x28, 0x3e):
		r.skipNumbers(2) // call_indirect, loads and stores
	case op == opBrTable:
		r.skipNumbers(r.number() + 1)
	case op == 0x43:
		r.take(4) // f32.const
	case op == 0x44:
		r.take(8) // f64.const
	case op == 0xfc:
		r.extendedInstruction()
	default:
		r.err = errLayout
	}
	return start[:len(start)-len(r.rest)]
}

func (r *reader) extendedInstruction() {
	const lastConversion, memoryCopy, memoryFill = 7, 10, 11
	switch op := r.number(); {
	case op == memoryCopy:
		r.skipNumbers(2)
	case op == memoryFill:
		r.skipNumbers(1)
	case op > lastConversion:
		r.err = errLayout
	}
}

// skipNumbers passes over numbers of any size and sign.
func (r *reader) skipNumbers(count int) {
	for count > 0 && r.err == nil {
		if next := r.take(1); r.err == nil && next[0] < 0x80 {
			count--
		}
	}
}
