package format

import (
	"errors"
	"fmt"
	"iter"
	"regexp"
	"slices"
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

func isWordByte(b byte) bool { return isDigit(b) || isLetter(b) }

// array is where a list of numbers in braces starts and ends. One that is never closed ends with the text.
type array struct{ from, to int }

// findArrays returns each list of numbers that opens after "=" or "]", the longest first, and how many
// bytes of the text are comments. An array's name is not read, as it is not always legal.
func findArrays(text string) (arrays []array, comments int) {
	if !strings.Contains(text, "{") {
		return nil, 0
	}
	brace, depth, inside, last := -1, 0, false, token{}
	for t := range tokens(text, 0) {
		comments += len(strings.TrimSpace(text[last.offset+len(last.text) : t.offset]))
		switch {
		case t.text == "{" && !inside && (last.text == "=" || last.text == "]"):
			brace, depth = t.offset, 1
		case brace < 0:
		case t.text == "{":
			depth++
		case !inside && isDigit(t.text[0]):
			arrays, inside = append(arrays, array{brace, len(text)}), true
		case !inside:
			brace = -1
		case t.text == "}":
			if depth--; depth == 0 {
				arrays[len(arrays)-1].to, brace, inside = t.offset+1, -1, false
			}
		}
		last = t
	}
	comments += len(strings.TrimSpace(text[last.offset+len(last.text):]))
	for i, a := range arrays {
		if a.length() > arrays[0].length() {
			arrays[0], arrays[i] = a, arrays[0]
		}
	}
	return arrays, comments
}

func (a array) length() int { return a.to - a.from }

// likeC counts the comments too, as they often hold a drawing of the maze. A list of under four numbers is more likely part of a title, or of a program.
func (r *reader) likeC() sureness {
	arrays, comments := findArrays(r.text)
	switch {
	case arrays == nil:
		return 0
	case strings.Count(r.text[arrays[0].from:arrays[0].to], ",") < 3:
		if len(arrays) > 1 {
			return 0
		}
		return 3 * byLength
	case r.opens((*reader).c):
		return declared + 1
	}
	return sureness(arrays[0].length() + comments)
}

var wallByte = regexp.MustCompile(`\b(0[xX]|1[0-5]\b)`)

// hasWallBytes reports whether an array has a number in hex or from 10 to 15, as any cell with a west and a south wall does.
func (r *reader) hasWallBytes() bool {
	arrays, _ := findArrays(r.text)
	return arrays != nil && wallByte.MatchString(r.text[arrays[0].from:arrays[0].to])
}

// c reads the longest array. Inner braces, as of maze[x][y], change nothing.
func (r *reader) c() (world.World, error) {
	text := r.text
	arrays, _ := findArrays(text)
	if arrays == nil {
		return nil, errors.New("found no array such as maze[] = {0x0E, 0x09}")
	}
	lineAt := func(offset int) line { return line{number: 1 + strings.Count(text[:offset], "\n")} }
	brace := arrays[0].from
	var cells []byte
	var lines []int
	depth, counted, current := 0, brace, lineAt(brace)
	for t := range tokens(text[:arrays[0].to], brace) {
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
	}
	if depth > 0 {
		return nil, lineAt(brace).errorf("the array that opens here is never closed")
	}
	for _, other := range arrays[1:] {
		if strings.Count(text[other.from:other.to], ",") >= 3 { // or it is too short to be a maze
			return nil, lineAt(max(brace, other.from)).errorf("a second array begins; a file holds one maze")
		}
	}
	side, square := squareSide(len(cells))
	err := lineAt(brace).errorf("the array has %d bytes, which make no square maze (16x16 has 256, or 60 as bits)", len(cells))
	if square {
		var w world.World
		if w, err = r.fromCells(cells, side, func(i int) string { return fmt.Sprintf("line %d", lines[i]) }); err == nil {
			return w, nil
		}
	}
	// Bytes of 0 and 1 alone are a matrix.
	if len(cells) == r.wallBytes() && (slices.Max(cells) > 1 || r.forced()) {
		return r.bits(cells)
	}
	return nil, err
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
