package protocol

import (
	"encoding/hex"
	"math/bits"
	"slices"
	"strings"

	"lampless/bitmap"
	"lampless/bitmap/world"
	"lampless/solver/internal/mixup"
	"lampless/solver/referee"
	"lampless/solver/trace"
)

var sides = map[string]bitmap.Dir{"n": bitmap.North, "e": bitmap.East, "s": bitmap.South, "w": bitmap.West}

// declaredWalls is a program's own map, as it gives it by setWall and setWalls. It finds the wrong bits, and
// hands the canvas only those that change, so that a whole map at every move adds nothing to a trace. It is a [referee.Witness].
type declaredWalls struct {
	body   *referee.Mouse
	canvas *canvas
	// These are laid out as [bitmap.Walls.Bytes] is, and are nil until it declares a wall. due has the
	// walls that it met before its last move: it may send its map before it has entered the latest.
	declared, due []byte
	received      []byte

	met         []meeting
	nextDue     int              // the first of met that is not yet due
	beforeCrash []mixup.Evidence // one, or none
}

type meeting struct {
	wall world.Packed
	move int
}

// do runs a line if it declares walls.
func (d *declaredWalls) do(line string) (done bool, err error) {
	name, rest, _ := strings.Cut(line, " ")
	if name != "setWall" && name != "clearWall" && name != "setWalls" {
		return false, nil
	}
	if d.declared == nil {
		size := bitmap.WallBytes(d.truth().Rows(), d.truth().Cols())
		d.declared, d.due = make([]byte, size), make([]byte, size)
	}
	if name == "setWalls" {
		d.setAll(rest)
		return true, nil
	}
	return true, d.setOne(words(rest), name == "setWall")
}

func (d *declaredWalls) truth() *bitmap.Walls { return d.body.Map().Walls() }

func (d *declaredWalls) setOne(args []string, present bool) error {
	at, rest, ok := d.canvas.cell(args, 1)
	if !ok {
		return errDrawing
	}
	side, ok := sides[rest[0]]
	if !ok {
		return errDrawing
	} else if !at.In(d.body.Map().Extent()) {
		return nil
	}
	cell := world.CellAt(at)
	d.draw(cell.Edge(side), present)
	bit, stored := d.truth().Locate(cell.Row, cell.Col, side)
	if !stored {
		return nil
	}
	if d.declared[bit.Byte] &^= 1 << bit.Bit; present {
		d.declared[bit.Byte] |= 1 << bit.Bit
	}
	if present && !d.body.Map().Rock(cell.Edge(side)) {
		d.body.Remark(referee.FalseWall, "it sent setWall %d %d %.1s, but %v has no %v wall (byte %d, bit %d)", cell.Col, cell.Row, side, cell, side, bit.Byte, bit.Bit)
	}
	return nil
}

func (d *declaredWalls) setAll(text string) {
	walls := d.truth()
	var err error
	if d.received, err = appendBytes(d.received[:0], text); err != nil {
		d.body.Remark(referee.BadMap, "it sent setWalls %.24q, which is not two hex digits a byte, as %%02x prints an unsigned char", text)
		return
	} else if len(d.received) != len(d.declared) {
		d.body.Remark(referee.BadMap, "its setWalls has %d bytes, but a %dx%d maze takes %d + %d, without the outer wall and at two hex digits each",
			len(d.received), walls.Cols(), walls.Rows(), walls.Split(), len(d.declared)-walls.Split())
		return
	}
	for ; d.nextDue < len(d.met) && d.met[d.nextDue].move < d.body.Moves(); d.nextDue++ {
		cell, side := world.SideAt(d.met[d.nextDue].wall.Pos())
		if bit, stored := walls.Locate(cell.Row, cell.Col, side); stored {
			d.due[bit.Byte] |= 1 << bit.Bit
		}
	}
	for i, now := range d.received {
		for changed := now ^ d.declared[i]; changed != 0; changed &= changed - 1 {
			bit := bits.TrailingZeros8(changed)
			d.change(i, bit, now>>bit&1 == 1)
		}
		if missed := d.due[i] &^ now; missed != 0 {
			bit := bits.TrailingZeros8(missed)
			cell, side, _ := d.side(i, bit)
			d.body.Remark(referee.MissedWall, "its map has 0 in byte %d, bit %d, though it has met the %v wall of %v", i, bit, side, cell)
			d.due[i] &= now // since only the first is told
		}
	}
	d.declared, d.received = d.received, d.declared
}

// change takes in one bit of a whole map.
func (d *declaredWalls) change(offset, bit int, present bool) {
	cell, side, stored := d.side(offset, bit)
	if stored {
		d.draw(cell.Edge(side), present)
	}
	switch {
	case !present:
	case !stored:
		d.body.Remark(referee.FalseWall, "its map has 1 in byte %d, bit %d, which is past the last wall of that array", offset, bit)
	case !d.body.Map().Rock(cell.Edge(side)):
		d.body.Remark(referee.FalseWall, "its map has 1 in byte %d, bit %d, but %v has no %v wall", offset, bit, cell, side)
	}
}

func (d *declaredWalls) side(offset, bit int) (cell world.Cell, side bitmap.Dir, stored bool) {
	cell.Row, cell.Col, side, stored = d.truth().Side(8*offset + bit)
	return cell, side, stored
}

func (d *declaredWalls) draw(side world.Pos, present bool) {
	d.canvas.changeNote(side, func(note *trace.CellNote) { note.Wall = present })
}

// mayForget is for a reset, after which many mice begin their map again.
func (d *declaredWalls) mayForget() {
	clear(d.due)
	d.nextDue = len(d.met)
}

// Met implements [referee.Witness].
func (d *declaredWalls) Met(wall world.Pos) {
	d.met = append(d.met, meeting{wall.Pack(), d.body.Moves()})
}

// Mixup implements [referee.Witness].
func (d *declaredWalls) Mixup() string {
	if d.body.Map().Shape().Blocks { // which may be vast, and whose solvers keep cells rather than walls
		return ""
	}
	return mixup.Find(d.truth(), append(d.beforeCrash, d.evidence())...)
}

// crashed keeps the map as it is at the first crash. A mouse that takes that for a move then stores every wall in the wrong cell.
func (d *declaredWalls) crashed() {
	if d.beforeCrash == nil && d.declared != nil {
		d.beforeCrash = []mixup.Evidence{d.evidence()}
	}
}

func (d *declaredWalls) evidence() mixup.Evidence {
	e := mixup.Evidence{Declared: slices.Clone(d.declared)}
	for _, m := range d.met {
		e.Met = append(e.Met, m.wall.Pos())
	}
	return e
}

// appendBytes reads bytes in hex as programs print them: run together, or parted by blanks or commas, and then perhaps as 0x7 or 7.
func appendBytes(to []byte, text string) (_ []byte, err error) {
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ' ' || r == ',' || r == '\t' }) {
		if word = strings.TrimPrefix(strings.TrimPrefix(word, "0x"), "0X"); len(word) == 1 {
			word = "0" + word
		}
		if to, err = hex.AppendDecode(to, []byte(word)); err != nil {
			return to, err
		}
	}
	return to, nil
}
