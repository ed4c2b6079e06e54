package main

import (
	"strings"
	"testing"
)

const (
	before = header + "\x05\x03\x01\x00\x01" // a page of memory
	after  = "\x00\x02\x01n"                 // a custom section
	// "c" at 64, an address that takes two bytes since it is signed, and "ab" at 2.
	split = before + "\x0b\x0f\x02" + "\x00\x41\xc0\x00\x0b\x01c" + "\x00\x41\x02\x0b\x02ab" + after
)

func TestJoiningKeepsMemoryAndTheOtherSections(t *testing.T) {
	want := before + "\x0b\x47\x01" + "\x00\x41\x00\x0b\x41" + "\x00\x00ab" + strings.Repeat("\x00", 60) + "c" + after
	for _, program := range []string{split, want} {
		if got, err := join([]byte(program)); string(got) != want || err != nil {
			t.Errorf("%q became %q, %v; want %q", program, got, err, want)
		}
	}
}

func TestOtherProgramsAreRefused(t *testing.T) {
	others := []string{strings.Replace(split, "\x00\x41\x02", "\x01\x41\x02", 1)} // a passive segment
	for end := range len(split) - len(after) {
		others = append(others, split[:end])
	}
	for _, program := range others {
		if _, err := join([]byte(program)); err == nil {
			t.Errorf("%q was taken", program)
		}
	}
}
