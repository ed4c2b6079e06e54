//go:build !js

// Lampless shows how solvers find their way out of dark mines and through micromouse mazes.
package main

import (
	"os"

	"lampless/internal/cli"
)

func main() { os.Exit(cli.Main(os.Args[1:], os.Stdin, os.Stdout, os.Stderr)) }
