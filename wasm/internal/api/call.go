// Package api holds the operations that a page can ask of the engine.
//
// An op reads named arguments and answers in JSON. A worker cannot be
// interrupted, so a long op searches for one slice, answers pending, and is
// called again until it finishes or the page drops it.
package api

import (
	"errors"
	"strconv"
	"time"

	"github.com/doublecross-dots/doublecross/ai"
)

// An op answers with a value that appendJSON can write, or with pending.
type op func(c *call) (any, error)

// pending asks to be called again. Its partial result, if any, goes to the page.
type pending struct{ partial any }

var ops = map[string]op{}

func register(name string, run op) { ops[name] = run }

// solver is shared by every op, so that what one has proven speeds up the next.
var solver = ai.NewSolver(ai.Options{Memory: 32 << 20, Threads: 1})

// slice is how long an op may search before it lets other calls in.
var slice = ai.Limits{Time: 50 * time.Millisecond}

// call is one request, through all its slices.
type call struct {
	args    map[string]string
	started time.Time
	state   any // the op's own, kept from one slice to the next
}

// Calls holds the unfinished calls by their ids.
type Calls map[int]*call

// Step runs one slice of a call. It gives {"result":…}, {"error":"…"}, or
// {"pending":true,"result":…} if the call needs another step.
func (calls Calls) Step(id int, name string, args map[string]string) (reply string) {
	c := calls[id]
	if c == nil {
		c = &call{args: args, started: time.Now()}
	}
	delete(calls, id)
	// One panic would end the WebAssembly instance, and every board with it.
	defer func() {
		if cause := recover(); cause != nil {
			reply = encode(object{"error": "the engine failed in " + name + ": " + describe(cause)})
		}
	}()
	run := ops[name]
	if run == nil {
		return encode(object{"error": "the engine has no op " + strconv.Quote(name)})
	}
	result, err := run(c)
	if err != nil {
		return encode(object{"error": err.Error()})
	}
	if more, unfinished := result.(pending); unfinished {
		reply = encode(object{"pending": true, "result": more.partial})
		calls[id] = c
		return reply
	}
	return encode(object{"result": result})
}

func describe(cause any) string {
	switch cause := cause.(type) {
	case error:
		return cause.Error()
	case string:
		return cause
	}
	return "unknown cause"
}

// number reads a whole number, or gives fallback if the argument is absent.
func (c *call) number(name string, fallback int) (int, error) {
	text, given := c.args[name]
	if !given {
		return fallback, nil
	}
	n, err := strconv.Atoi(text)
	if err != nil {
		return 0, errors.New(name + " must be a whole number, not " + strconv.Quote(text))
	}
	return n, nil
}
