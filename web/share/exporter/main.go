//go:build js

// Command exporter makes one export in a worker; web/share/worker.ts is its other side.
// It is a program of its own so that only those who export download the encoders.
package main

import (
	"lampless/web/internal/jscall"
	"lampless/web/share/exporter/calls"
)

func main() { jscall.Serve(calls.Table()) }
