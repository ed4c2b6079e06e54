//go:build js

// Sandbox is the referee for the browser's "Your solver" panel: a second WASM,
// free of Ebiten, that runs in a worker beside the student's script.
package main

import (
	"lampless/web/internal/jscall"
	"lampless/web/sandbox/calls"
)

func main() { jscall.Serve(calls.Table()) }
