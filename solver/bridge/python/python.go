// Package python holds the Python that wraps a student's file. It starts no process.
package python

import _ "embed"

// Student is student.py, which runs a student's file against any function that speaks the line protocol.
//
//go:embed student.py
var Student string
