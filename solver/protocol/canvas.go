package protocol

import (
	"image/color"
	"strings"

	"lampless/bitmap/world"
	"lampless/solver/trace"
)

const labelLength = 10

var palette = map[string]color.RGBA{
	"k": {0, 0, 0, 255}, "b": {0, 0, 179, 255}, "a": {179, 179, 179, 255},
	"c": {0, 102, 102, 255}, "g": {0, 179, 0, 255}, "o": {179, 102, 0, 255},
	"r": {204, 0, 0, 255}, "w": {255, 255, 255, 255}, "y": {179, 179, 0, 255},
	"B": {0, 0, 51, 255}, "C": {0, 51, 51, 255}, "A": {26, 26, 26, 255},
	"G": {0, 77, 0, 255}, "O": {51, 26, 0, 255}, "R": {77, 0, 0, 255},
	"V": {51, 0, 51, 255}, "Y": {51, 51, 0, 255},
}

// canvas turns drawing commands into a trace's notes. A cell has two
// coordinates in a wall maze and three in a mine.
type canvas struct {
	trace            *trace.Trace // nil when nobody records
	world            world.World
	tinted, labelled []world.Packed // since they were last cleared
}

// draw runs a line if it is a drawing command, which must begin in column 0.
func (c *canvas) draw(line string) (drawing bool, err error) {
	name, _, _ := strings.Cut(line, " ")
	valid := false
	switch name {
	case "setWall", "clearWall", "setWalls": // which only a mouse has
	case "setColor":
		if at, rest, ok := c.cell(words(line)[1:], 1); ok && palette[rest[0]].A > 0 {
			valid = true
			c.tint(at, palette[rest[0]])
		}
	case "clearColor":
		if at, _, ok := c.cell(words(line)[1:], 0); ok {
			valid = true
			c.tint(at, color.RGBA{})
		}
	case "setText":
		valid = c.text(line)
	case "clearText":
		if at, _, ok := c.cell(words(line)[1:], 0); ok {
			valid = true
			c.label(at, "")
		}
	case "clearAllColor":
		if valid = len(words(line)) == 1; valid {
			c.wipe(&c.tinted, func(note *trace.CellNote) { note.Tint = color.RGBA{} })
		}
	case "clearAllText":
		if valid = len(words(line)) == 1; valid {
			c.wipe(&c.labelled, func(note *trace.CellNote) { note.Label = "" })
		}
	default:
		return false, nil
	}
	if !valid {
		return true, errDrawing
	}
	return true, nil
}

// cell reads the coordinates that args begin with, which so many more words must follow.
// They may lie outside the maze. Drawing there is valid, and does nothing.
func (c *canvas) cell(args []string, more int) (at world.Pos, rest []string, ok bool) {
	shape := c.world.Shape()
	if len(args) != shape.Axes+more {
		return at, nil, false
	}
	place, ok := integers(args[:shape.Axes])
	at, _ = shape.Pos(place)
	return at, args[shape.Axes:], ok
}

// text runs setText, whose label is all that follows the space after the coordinates.
func (c *canvas) text(line string) (valid bool) {
	args := strings.SplitN(line, " ", c.world.Shape().Axes+2)[1:]
	if len(args) == c.world.Shape().Axes {
		args = append(args, line) // as mms does when that space is missing
	}
	at, rest, ok := c.cell(args, 1)
	if ok {
		c.label(at, printable(rest[0]))
	}
	return ok
}

func printable(text string) string {
	label := make([]byte, 0, labelLength)
	for _, r := range text {
		if len(label) == labelLength {
			break
		}
		if r < ' ' || r > '~' {
			r = '?'
		}
		label = append(label, byte(r))
	}
	return string(label)
}

func (c *canvas) tint(at world.Pos, tint color.RGBA) {
	if c.changeNote(at, func(note *trace.CellNote) { note.Tint = tint }) {
		c.tinted = append(c.tinted, at.Pack())
	}
}

func (c *canvas) label(at world.Pos, text string) {
	if c.changeNote(at, func(note *trace.CellNote) { note.Label = text }) {
		c.labelled = append(c.labelled, at.Pack())
	}
}

func (c *canvas) wipe(points *[]world.Packed, change func(*trace.CellNote)) {
	for _, at := range *points {
		c.changeNote(at.Pos(), change)
	}
	*points = nil
}

// changeNote changes what is written on a point, and reports whether the notes have kept a change. Their limit thus bounds the lists of points.
func (c *canvas) changeNote(at world.Pos, change func(*trace.CellNote)) bool {
	if c.trace == nil || !at.In(c.trace.World().Extent()) {
		return false
	}
	notes := c.trace.Notes()
	before := notes.CellNoteAt(at, c.trace.Steps())
	after := before
	change(&after)
	notes.SetCellNote(at, after)
	return after != before && !notes.Full()
}
