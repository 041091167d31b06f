//go:build js && wasm

// Command wasm is the engine that runs in the page's worker.
package main

import (
	"syscall/js"

	"github.com/doublecross-dots/doublecross/wasm/internal/api"
)

func main() {
	calls := api.Calls{}
	js.Global().Set("doublecross", map[string]any{
		"step": js.FuncOf(func(_ js.Value, in []js.Value) any {
			return calls.Step(in[0].Int(), in[1].String(), arguments(in[2]))
		}),
		"drop": js.FuncOf(func(_ js.Value, in []js.Value) any {
			delete(calls, in[0].Int())
			return nil
		}),
	})
	select {}
}

// arguments reads an array of [name, value] pairs of strings.
func arguments(pairs js.Value) map[string]string {
	args := map[string]string{}
	for i := range pairs.Length() {
		args[pairs.Index(i).Index(0).String()] = pairs.Index(i).Index(1).String()
	}
	return args
}
