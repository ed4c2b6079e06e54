//go:build js

package main

import (
	"encoding/json"
	"fmt"
	"syscall/js"
)

// calls are the functions that the page can call, by name.
var calls = map[string]func(h *host, args string, data []byte) (any, error){}

// expose lets the page call f; its types go in the interface Calls of web/stage/calls.ts.
// Arguments and results cross as JSON, with any bytes beside them. f must not block.
func expose[In, Out any](name string, f func(h *host, args In, data []byte) (Out, error)) {
	calls[name] = func(h *host, text string, data []byte) (any, error) {
		var args In
		if err := json.Unmarshal([]byte(text), &args); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		return f(h, args, data)
	}
}

// none stands for no arguments, or no result.
type none struct{}

// file is a result with bytes.
type file struct {
	Name     string   `json:"name"`
	Warnings []string `json:"warnings"`
	Data     []byte   `json:"-"`
}

// answer takes a name, arguments and perhaps bytes. It returns {json, data} or {error}.
func (h *host) answer(_ js.Value, args []js.Value) any {
	call, found := calls[args[0].String()]
	if !found {
		return map[string]any{"error": "there is no function " + args[0].String()}
	}
	var data []byte
	if args[2].Truthy() {
		data = make([]byte, args[2].Length())
		js.CopyBytesToGo(data, args[2])
	}
	result, err := call(h, args[1].String(), data)
	var text []byte
	if err == nil {
		text, err = json.Marshal(result)
	}
	if err != nil {
		return map[string]any{"error": err.Error()}
	}
	reply := map[string]any{"json": string(text)}
	if f, isFile := result.(file); isFile {
		bytes := js.Global().Get("Uint8Array").New(len(f.Data))
		js.CopyBytesToJS(bytes, f.Data)
		reply["data"] = bytes
	}
	return reply
}
