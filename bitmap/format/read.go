// Package format reads and writes maze files. The content of a file decides
// its format, never its name. docs/formats.md describes each one.
package format

import (
	"bytes"
	"errors"
	"fmt"
	"slices"

	"lampless/bitmap"
	"lampless/bitmap/world"
)

// MaxFileSize is the most bytes that [Read] takes.
const MaxFileSize = 64 << 20

// Options tell [Read] what a file may not say of itself.
type Options struct {
	// Cols and Rows size a maze given as bits or hex. Zero means 16×16.
	// Every other format has its own size, and ignores them.
	Cols, Rows int
}

func (o Options) sized() bool { return o != Options{} }

// Read returns the maze in a file of any format, with a warning for each kind
// of thing that it had to assume. An error names the cause and, in text, the line.
func Read(data []byte, options Options) (w world.World, warnings []string, err error) {
	if len(data) > MaxFileSize {
		return nil, nil, fmt.Errorf("the file is past the limit of %d MiB", MaxFileSize>>20)
	}
	if options.sized() {
		if err := world.CheckSize(options.Cols, options.Rows); err != nil {
			return nil, nil, err
		}
	}
	r := reader{Options: options}
	if w, err = r.read(data); err != nil {
		return nil, nil, err
	}
	return w, r.warnings, nil
}

// reader has a method for each format, and gathers their warnings.
type reader struct {
	Options
	warnings []string
}

func (r *reader) warn(format string, args ...any) {
	r.warnings = append(r.warnings, fmt.Sprintf(format, args...))
}

var errUnknown = errors.New("this is not a maze in any format that Lampless reads: mine, tower, text, num, c, hex, maz or bits")

// read tries text first, since any bytes of the right length would pass for bits.
func (r *reader) read(data []byte) (world.World, error) {
	w, err := r.text(data)
	fitsSize := r.sized() && len(data) == bitmap.WallBytes(r.Rows, r.Cols)
	switch {
	case err == nil && (w.Kind() == world.KindWalls || !fitsSize): // the one byte "S" is a mine too
		return w, nil
	case fitsSize:
		r.warnings = nil
		return r.bits(data)
	case err != errUnknown || isProse(data):
		return nil, err
	}
	if _, square := squareSide(len(data)); square {
		return r.maz(data)
	}
	if r.sized() || len(data) == bitmap.WallBytes(classicSide, classicSide) {
		return r.bits(data)
	}
	if at := slices.IndexFunc(data, isBinary); at >= 0 && mostly(string(data), "#.+o-| 01x,\r\n") {
		l := line{number: 1 + bytes.Count(data[:at], []byte("\n"))}
		return nil, l.errorf("the control character %q has no place in a text file", data[at])
	}
	return nil, fmt.Errorf("%w (%d bytes are not a square maz; as bits they need --size COLSxROWS)", err, len(data))
}

// text picks among the text formats, from the surest sign to the weakest.
func (r *reader) text(data []byte) (world.World, error) {
	text, ok := decode(data)
	if !ok {
		return nil, errUnknown
	}
	lines, err := splitLines(text)
	if err != nil {
		return nil, err
	}
	if len(lines) == 0 {
		return nil, errors.New("the file is empty")
	}
	if array := findArray(text); array >= 0 {
		return r.c(text, array)
	}
	for i, l := range lines {
		switch kind, version, _ := l.heading(); {
		case kind == "grid" && i == 0 && version == 1:
			return r.grid(lines)
		case kind != "mine" && kind != "tower":
			continue
		case version != 1:
			return nil, l.errorf("this is version %d of the %s format, and this Lampless reads version 1 "+
				"(if the line is a title, start it with ';')", version, kind)
		case slices.ContainsFunc(lines[:i], func(l line) bool { return isDrawing(l) || isMineRow(l) }):
			return nil, l.errorf("%q belongs above the drawing", l.trimmed())
		case kind == "mine":
			return r.mine(lines[i:])
		}
		return r.tower(lines[i:])
	}
	switch {
	case slices.ContainsFunc(lines, isNumLine):
		return r.num(lines)
	case slices.ContainsFunc(lines, isPosts):
		return r.wallText(lines)
	case isHexLine(lines[len(lines)-1]):
		return r.hex(lines)
	case slices.ContainsFunc(lines, isMineRow):
		return r.mine(lines)
	case slices.ContainsFunc(lines, isHexLine):
		return r.hex(lines)
	case slices.ContainsFunc(lines, isCells): // a drawing with other posts, which is told its line
		return r.wallText(lines)
	}
	return nil, errUnknown
}
