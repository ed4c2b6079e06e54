// Command segments joins the data segments of each WebAssembly file that it is given, in place.
//
// Go's linker leaves out every run of zeros, which cuts the data into as many as 100,000 segments.
// Their addresses compress far worse than the zeros do, and a browser has to check and copy each of them.
package main

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"log"
	"math"
	"os"
	"slices"
)

// From the binary format of WebAssembly.
const (
	header      = "\x00asm\x01\x00\x00\x00"
	dataSection = 11
	// A segment is these bytes round its address, and then its length and its content.
	beforeAddress = "\x00\x41" // in memory 0, at i32.const
	afterAddress  = "\x0b"     // end
)

var errNotGos = errors.New("this is not WebAssembly as Go's linker writes it")

func main() {
	for _, path := range os.Args[1:] {
		if err := joinFile(path); err != nil {
			log.Fatalf("%s: %v", path, err)
		}
	}
}

// joinFile does not touch a file that is joined already.
func joinFile(path string) error {
	program, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	joined, err := join(program)
	if err != nil || bytes.Equal(joined, program) {
		return err
	}
	return os.WriteFile(path, joined, 0o644)
}

// join returns a program whose one data segment fills memory as all of this one's do.
func join(program []byte) ([]byte, error) {
	r := bytes.NewBuffer(program)
	if !skip(r, header) {
		return nil, errNotGos
	}
	for r.Len() > 0 {
		before := program[:len(program)-r.Len()]
		id := r.Next(1)[0]
		section, err := sized(r)
		if err != nil {
			return nil, err
		}
		if id == dataSection {
			memory, err := load(bytes.NewBuffer(section))
			section = appendSized([]byte("\x01"+beforeAddress+"\x00"+afterAddress), memory) // one segment, at 0
			return slices.Concat(before, appendSized([]byte{id}, section), r.Bytes()), err
		}
	}
	return nil, errNotGos
}

// load returns memory as a data section leaves it.
func load(section *bytes.Buffer) (memory []byte, err error) {
	count, err := binary.ReadUvarint(section)
	for ; count > 0 && err == nil; count-- {
		begins := skip(section, beforeAddress)
		address, _ := binary.ReadUvarint(section) // it is signed, but never negative; if it is cut short, so is what follows
		if !begins || !skip(section, afterAddress) || address > math.MaxInt32 {
			return nil, errNotGos
		}
		var content []byte
		content, err = sized(section)
		memory = append(memory, make([]byte, max(int(address)+len(content)-len(memory), 0))...)
		copy(memory[address:], content)
	}
	return memory, err
}

func skip(r *bytes.Buffer, want string) bool { return string(r.Next(len(want))) == want }

// sized reads a length, and then so many bytes.
func sized(r *bytes.Buffer) ([]byte, error) {
	n, err := binary.ReadUvarint(r)
	if err != nil || n > uint64(r.Len()) {
		return nil, io.ErrUnexpectedEOF
	}
	return r.Next(int(n)), nil
}

func appendSized(to, content []byte) []byte {
	return append(binary.AppendUvarint(to, uint64(len(content))), content...)
}
