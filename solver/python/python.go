// Package python holds the Python that wraps a student's file. It starts no process.
package python

import (
	_ "embed"
	"strings"
)

// student is student.py, which runs a student's file against any function that speaks the line protocol.
//
//go:embed student.py
var student string

//go:embed script.py
var script string

//go:embed module.py
var module string

// Script returns the whole program that runs a student's file as a process of its own.
func Script() string { return withStudent(script) }

// Module returns lampless.py, the one file by which an IDE or a notebook runs a function.
func Module() string { return withStudent(module) }

// withStudent makes one file of two, by putting the body of student.py where a program imports from it.
func withStudent(program string) string {
	_, body, _ := strings.Cut(student, "from __future__ import annotations")
	before, rest, _ := strings.Cut(program, "from student import ")
	_, after, _ := strings.Cut(rest, "\n")
	return strings.TrimSpace(before) + "\n" + strings.TrimSpace(body) + "\n" + after
}
