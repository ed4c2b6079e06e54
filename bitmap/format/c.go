package format

import (
	"fmt"
	"iter"
	"strconv"
	"strings"

	"lampless/bitmap/world"
)

// token is a word, a number or one sign of C, and where it starts.
type token struct {
	text   string
	offset int
}

// tokens yields the tokens of C source from an offset on, and leaves out comments.
func tokens(text string, offset int) iter.Seq[token] {
	return func(yield func(token) bool) {
		for rest := text[offset:]; ; {
			rest = strings.TrimLeft(rest, " \t\n")
			switch {
			case rest == "":
				return
			case strings.HasPrefix(rest, "//"):
				_, rest, _ = strings.Cut(rest, "\n")
			case strings.HasPrefix(rest, "/*"):
				_, rest, _ = strings.Cut(rest[2:], "*/")
			default:
				length := 1
				for length < len(rest) && isWordByte(rest[0]) && isWordByte(rest[length]) {
					length++
				}
				if !yield(token{rest[:length], len(text) - len(rest)}) {
					return
				}
				rest = rest[length:]
			}
		}
	}
}

func isWordByte(b byte) bool { return isDigit(b) || 'a' <= b|0x20 && b|0x20 <= 'z' }

func isDigit(b byte) bool { return '0' <= b && b <= '9' }

// findArray returns the offset of the first brace that opens a list of numbers
// after "=" or "]", or -1. The array's name is not read, as it is not always legal.
func findArray(text string) int {
	if !strings.Contains(text, "{") {
		return -1
	}
	brace, last := -1, ""
	for t := range tokens(text, 0) {
		switch {
		case t.text == "{" && (last == "=" || last == "]"):
			brace = t.offset
		case brace >= 0 && isDigit(t.text[0]):
			return brace
		case t.text != "{":
			brace = -1
		}
		last = t.text
	}
	return -1
}

// c reads the array that opens at an offset. Inner braces, as of maze[x][y], change nothing.
func (r *reader) c(text string, brace int) (world.World, error) {
	lineAt := func(offset int) line { return line{number: 1 + strings.Count(text[:offset], "\n")} }
	var cells []byte
	var lines []int
	depth, counted, current := 0, brace, lineAt(brace)
	for t := range tokens(text, brace) {
		current.number += strings.Count(text[counted:t.offset], "\n")
		counted = t.offset
		switch t.text {
		case ",":
		case "{":
			depth++
		case "}":
			depth--
		default:
			value, err := strconv.ParseUint(strings.TrimRight(t.text, "uU"), 0, 8)
			if err != nil {
				return nil, current.errorf("expected a byte such as 0x0E, found %s", quote(t.text))
			}
			if len(cells) == world.MaxSide*world.MaxSide {
				return nil, current.errorf("the array is past the limit of %d cells a side", world.MaxSide)
			}
			cells, lines = append(cells, byte(value)), append(lines, current.number)
		}
		if depth == 0 {
			break
		}
	}
	if depth > 0 {
		return nil, lineAt(brace).errorf("the array that opens here is never closed")
	}
	if second := findArray(text[counted:]); second >= 0 {
		return nil, lineAt(counted + second).errorf("a second array begins; a file holds one maze")
	}
	side, square := squareSide(len(cells))
	if !square {
		return nil, lineAt(brace).errorf("the array has %d bytes, which make no square maze (16x16 has 256)", len(cells))
	}
	return r.fromCells(cells, side, func(i int) string { return fmt.Sprintf("line %d", lines[i]) })
}

func writeC(m *world.WallMaze) []byte {
	side := m.Walls().Rows()
	out := draw(m.Walls()).appendTo([]byte("/*\n"))
	out = fmt.Appendf(out, "\nCell (x, y) is maze[%d * x + y]. Walls: 1 north, 2 east, 4 south, 8 west.\n*/\n", side)
	out = fmt.Appendf(out, "const unsigned char maze[%d] = {", side*side)
	for i, sides := range writeMaz(m) {
		if i%side == 0 {
			out = append(out, "\n   "...)
		}
		out = fmt.Appendf(out, " 0x%02X,", sides)
	}
	return append(out, "\n};\n"...)
}
