package format

import (
	"encoding/hex"
	"fmt"
	"strings"

	"lampless/bitmap"
	"lampless/bitmap/world"
)

// classicSide is the size of a contest maze, and of wall bytes that come with no size.
const classicSide = 16

func (r *reader) bits(data []byte) (world.World, error) {
	cols, rows := r.Cols, r.Rows
	if !r.sized() {
		cols, rows = classicSide, classicSide
		if want := bitmap.WallBytes(rows, cols); len(data) != want {
			return nil, fmt.Errorf("found %d wall bytes, and a 16x16 maze has %d; any other size needs --size COLSxROWS", len(data), want)
		}
	}
	walls, err := bitmap.WallsFromBytes(rows, cols, data)
	if err != nil {
		return nil, err
	}
	return world.NewWallMaze(walls, world.Cell{}, nil)
}

const hexDigits = "0123456789abcdefABCDEF"

// isHexLine wants more digits than a line of words has.
func isHexLine(l line) bool {
	strays := 0
	for i := range len(l.text) {
		if strings.IndexByte(hexDigits+"xX, \t", l.text[i]) < 0 {
			strays++
		}
	}
	return strays*16 < len(l.trimmed()) && strings.ContainsAny(l.text, hexDigits)
}

// hex reads pairs of digits, in groups of any length, each with or without 0x.
func (r *reader) hex(lines []line) (world.World, error) {
	var digits []byte
	lines = skipTitle(lines, isHexLine)
	for _, l := range lines {
		for i := 0; i < len(l.text); i++ {
			switch char := l.text[i]; {
			case char == '0' && l.at(i+1)|0x20 == 'x':
				i++
				if isWordByte(l.at(i+1)) && !isWordByte(l.at(i+2)) {
					digits = append(digits, '0')
				}
			case strings.IndexByte(hexDigits, char) >= 0:
				digits = append(digits, char)
			case char != ' ' && char != '\t' && char != ',':
				return nil, l.unexpected(i, "a hex digit")
			}
		}
	}
	data, err := hex.AppendDecode(nil, digits)
	if err != nil {
		return nil, lines[len(lines)-1].errorf("the %d hex digits end in half a byte", len(digits))
	}
	return r.bits(data)
}

func writeBits(m *world.WallMaze) []byte { return m.Walls().Bytes() }

func writeHex(m *world.WallMaze) []byte {
	if digits := hex.AppendEncode(nil, writeBits(m)); len(digits) > 0 {
		return append(digits, '\n')
	}
	return nil
}
