//go:build js

// Judge marks a class for the page "Mark a class". It runs in a worker that no student's code enters.
package main

import (
	"lampless/web/internal/jscall"
	"lampless/web/mark/calls"
)

func main() { jscall.Serve(calls.Table()) }
