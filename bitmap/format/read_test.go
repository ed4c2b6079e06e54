package format

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"lampless/bitmap"
	"lampless/bitmap/world"
)

// One maze of 3 columns and 2 rows, with a wall north of (1, 0) and one east of (0, 1): the bytes 02 02.
const (
	oblongText = "+---+---+---+\n|   | G     |\n+   +---+   +\n| S   G     |\n+---+---+---+\n"
	oblongNum  = "0 0 0 0 1 1\n0 1 1 1 0 1\n1 0 1 0 1 0\n1 1 1 0 1 1\n2 0 0 1 1 0\n2 1 1 1 0 0\n"
)

// One maze of 2×2 with a wall east of (0, 0).
const (
	squareText = "+---+---+\n| G   G |\n+   +   +\n| SG| G |\n+---+---+\n"
	squareMaz  = "\x0e\x09\x0e\x03"
	squareC    = "/*\n+---+---+\n|       |\n+   +   +\n|   |   |\n+---+---+\n" +
		"\nCell (x, y) is maze[2 * x + y]. Walls: 1 north, 2 east, 4 south, 8 west.\n*/\n" +
		"const unsigned char maze[4] = {\n    0x0E, 0x09,\n    0x0E, 0x03,\n};\n"
)

const smallMine = "mine 1\n\n####\n####\n####\n\n##.#\n#S.#\n####\n\n####\n##..\n####\n"

const smallTower = `tower 1
; S start, ^ step up, v shaft down; a gap in the outer wall is a door

storey 2
+---+---+---+
| v         |
+   +---+   +
|   |
+---+---+---+

storey 1
+---+---+---+
|         ^ |
+---+   +   +
| S     |   |
+---+---+---+
`

func mustRead(t *testing.T, text string, options Options) (world.World, []string) {
	t.Helper()
	w, warnings, err := Read([]byte(text), options)
	if err != nil {
		t.Fatalf("%v in\n%s", err, text)
	}
	return w, asFlags.Warnings(warnings)
}

func TestWrittenFormsArePinned(t *testing.T) {
	for _, c := range []struct{ source, name, want string }{
		{oblongNum, "text", oblongText},
		{oblongText, "num", oblongNum},
		{oblongText, "hex", "0202\n"},
		{oblongText, "bits", "\x02\x02"},
		{squareText, "maz", squareMaz},
		{squareMaz, "c", squareC},
		{smallMine, "mine", smallMine},
		{smallTower, "tower", smallTower},
	} {
		w, _ := mustRead(t, c.source, Options{})
		if got, _, err := Write(w, c.name); string(got) != c.want {
			t.Errorf("as %s: %v\n%q, want\n%q", c.name, err, got, c.want)
		}
	}
}

func TestAxes(t *testing.T) {
	mine, _ := mustRead(t, smallMine, Options{})
	if mine.Start() != (world.Pos{X: 1, Y: 1, Z: 1}) || mine.Rock(world.Pos{X: 2, Y: 2, Z: 1}) || mine.Rock(world.Pos{X: 3, Y: 1}) {
		t.Error("a mine's top layer and north row must come first")
	}
	tower, _ := mustRead(t, smallTower, Options{})
	s := tower.(*world.Mine).Storeys()
	if got := fmt.Sprint(tower.Start(), s[0].Ladders, s[1].Shafts, s[1].Doors); got != "(1, 1, 1) [(2, 1)] [(0, 1)] [{(2, 0) east}]" {
		t.Errorf("the tower's start, ladders, shafts and doors are %s", got)
	}
	// A half-size contest maze, whose one wall is north of column 3, row 20.
	maz := make([]byte, 32*32)
	maz[32*3+20], maz[32*3+21] = 1, 4
	want := bitmap.NewWalls(32, 32)
	want.SetWall(20, 3, bitmap.North, true)
	if got, _ := mustRead(t, string(maz), Options{}); !bytes.Equal(got.(*world.WallMaze).Walls().Bytes(), want.Bytes()) {
		t.Error("a maz must go column by column")
	}
}

func TestOtherSpellings(t *testing.T) {
	numLines := strings.SplitAfter(oblongNum, "\n")
	slices.Reverse(numLines)
	for _, c := range []struct{ text, clean, warning string }{
		{"o-o-o-o\n| |   |\no o-o o\n|     |\no-o-o-o\n", oblongText, ""},
		{"+--+--+--+\n|  |g    |\n+  +--+  +\n|s  g    |\n+--+--+--+\nDrawn in 1986\n", oblongText, ""},
		{strings.ReplaceAll(oblongText, "\n", "\n\n"), oblongText, ""},
		{strings.Replace(squareText, "+   +   +", "+       +", 1), squareText, ""},
		{"+---+---+---+\n|   .       |\n+   + . +   +\n|           |\n+---+---+---+\n", oblongText, "line 2: read an unknown wall, '.', as a wall (and 1 more)"},
		{"+---+---+---+\n|   |\n+   +---+   +\n|           |\n+---+---+---+\n", oblongText, "line 2: closed a gap in the outer wall"},
		{"x,y,n,e,s,w\n" + strings.ReplaceAll(oblongNum, " ", ","), oblongText, ""},
		{strings.ReplaceAll(oblongNum, " ", "\t"), oblongText, ""},
		{strings.ReplaceAll(oblongNum, " ", ".0;"), oblongText, ""},
		{strings.ReplaceAll(oblongNum, " ", "E+00,"), oblongText, ""},
		{strings.Join(numLines, ""), oblongText, ""},
		{"0x02, 0x2", oblongText, ""},
		{"\x02\x02", oblongText, ""},
		{"// 16x16 = {0x00}\nint 1st-maze.maz[] ={ 0x0e,0x09, /* } */ 0x0E,0x03 } ;", squareText, ""},
		{"#include <stdint.h>\nuint8_t m[2][2] = {{14, 9}, {14, 3u}};", squareText, ""},
		{"\x0a\x09\x0e\x03", squareText, "byte 0, cell (0, 0): closed a gap in the outer wall"},
		{"\x1e\x09\x0e\x03", squareText, "byte 0: ignored bits beyond the four walls"},
	} {
		want, _ := mustRead(t, c.clean, Options{})
		got, warnings := mustRead(t, c.text, Options{Cols: 3, Rows: 2})
		if !same(got, want) || strings.Join(warnings, "\n") != c.warning {
			t.Errorf("another maze, or warnings %q for %q, in\n%s", warnings, c.warning, c.text)
		}
	}
}

func TestTextOfABinaryLength(t *testing.T) {
	want, _ := mustRead(t, squareText, Options{})
	for _, length := range []int{60, 256} {
		padded := squareText + strings.Repeat("\n", length-len(squareText))
		if got, _ := mustRead(t, padded, Options{}); !same(got, want) {
			t.Errorf("a drawing of %d bytes was read as binary", length)
		}
		for _, text := range []string{strings.Replace(padded, "G", "|", 1), strings.Repeat("why ", length/4)} {
			if _, _, err := Read([]byte(text), Options{}); err == nil {
				t.Errorf("%q was read as binary", text)
			}
		}
	}
}

func TestBrokenFiles(t *testing.T) {
	edit := func(text, old, new string) string { return strings.Replace(text, old, new, 1) }
	for _, c := range []struct{ text, want string }{
		{" \n", "the file is empty"},
		{strings.Repeat("print(moves)\n", 20) + "# S\n# ...\n", "not a maze in any format"},
		{"first = {0}\nsecond = {1}\n", "not a maze in any format"},
		{"Dear all,", "not a maze in any format"},
		{"\x00\x01\x02", "as bits they need --size"},
		{edit(smallMine, "mine 1", "mine 2"), "line 1: this is version 2 of the mine format"},
		{edit(smallMine, "S", "."), "no start"},
		{edit(smallMine, "##..", "##.s"), "line 12: a second start; the first is on line 8"},
		{edit(smallMine, "##..", "##o."), "line 12, column 3: expected '#' for rock"},
		{edit(smallMine, "##..", "##."), "line 12: this row has 3 cells, and the one on line 3 has 4"},
		{edit(smallMine, "##..\n", ""), "line 11: this layer has 2 rows"},
		{strings.ReplaceAll(smallMine, "\n", "\n\n"), "a blank line follows every row"},
		{"S" + strings.Repeat("#", 2048), "past the limit of 2048"},
		{"Title\n\n" + oblongText[14:], "line 3: expected a line of posts"},
		{edit(oblongText, "+   +---+", "+   +- -+"), "line 3, column 7: expected a whole wall"},
		{edit(oblongText, "+   +---+   +", "+   +---+"), "line 3, column 13: expected a post"},
		{edit(oblongText, "|   | G", "|  |  G"), "line 2, column 4: expected walls to stand in line"},
		{edit(oblongText, "|   | G", "|\t| G"), `line 2, column 2: expected a mark or a space`},
		{edit(oblongText, "G     |", "G     |   |"), "line 2: this line runs past the east wall"},
		{edit(oblongText, "G", "S"), "line 4: a second start; the first is on line 2"},
		{oblongText[:4*14], "line 4: the drawing ends before its south wall"},
		{oblongText + "\n" + oblongText, "line 7: a second drawing begins"},
		{edit(oblongNum, "1 0 1 0 1 0", "1 0 1 0 1"), "line 3: expected the six numbers"},
		{edit(oblongNum, "1 0 1 0 1 0", "1 0 1 0 2 0"), `line 3: expected 1 for a wall or 0 for none, found "2"`},
		{edit(oblongNum, "1 0 1 0 1 0", "1 0 0 0 1 0"), "line 4: cell (1, 1) has a wall to the south, but cell (1, 0) (line 3) has none"},
		{edit(oblongNum, "1 0 1 0 1 0\n", ""), "gives cell (1, 0) of this 3x2 maze"},
		{edit(oblongNum, "0 0 0 0", "0 NA 0 0"), `line 1: expected a cell's number, 0 or more, found "NA"`},
		{edit(smallMine, "S", "\x1bS"), `line 8: the control character '\x1b'`},
		{oblongNum + "0 0 1 1 1 1", "line 7: cell (0, 0) has other walls on line 1"},
		{oblongNum + "9999999 0 1 1 1 1", "line 7: cell number 9999999 is past the limit"},
		{"\x0e\x09\x06\x03", "byte 0: cell (0, 0) has a wall to the east, but cell (1, 0) (byte 2) has none"},
		{edit(squareC, "0x03", "0x300"), `line 12: expected a byte such as 0x0E, found "0x300"`},
		{edit(squareC, "0x03,", ""), "line 10: the array has 3 bytes"},
		{edit(squareC, "};", ""), "line 10: the array that opens here is never closed"},
		{squareC + squareC, "line 23: a second array"},
		{"0202", "found 2 wall bytes, and a 16x16 maze has 60"},
		{"0202\n020", "line 2: the 7 hex digits end in half a byte"},
		{strings.Repeat("00", 59) + "O0", "line 1, column 119: expected a hex digit"},
		{edit(smallTower, "tower 1", "tower 2"), "version 2 of the tower format"},
		{edit(smallTower, "tower 1", ""), `a tower starts with the line "tower 1"`},
		{edit(smallTower, "storey 2", "storey 1"), "line 11: storey 1 is given twice"},
		{edit(smallTower, "storey 2", "storey 3"), "line 4: the file has 2 storeys"},
		{edit(smallTower, "storey 2", ""), `line 5: expected "storey N" above each drawing`},
		{edit(smallTower, "+   +---+   +\n|   |\n", ""), "line 9: this storey is 3x2, and the one on line 4 is 3x1"},
		{edit(smallTower, "| S ", "| S^"), "line 15: the ladder at (0, 0) fills its cell"},
		{edit(smallTower, "| S ", "|   "), "no start"},
		{strings.Repeat("#\n", maxLines+1), "past the limit of 1048576 lines"},
		{strings.Repeat(" ", MaxFileSize+1), "past the limit of 64 MiB"},
	} {
		if _, _, err := Read([]byte(c.text), Options{}); err == nil || !strings.Contains(asFlags.Explain(err).Error(), c.want) {
			t.Errorf("got %v, want %q, in\n%.400s", err, c.want, c.text)
		}
	}
}

func TestWhatAFormatCannotHold(t *testing.T) {
	const offCentre = "+---+---+\n| S     |\n+   +   +\n|     G |\n+---+---+\n"
	for _, c := range []struct{ source, name, want string }{
		{offCentre, "maz", "cannot hold the start (0, 1)"},
		{offCentre, "num", "cannot hold this maze's goal"},
		{oblongText, "hex", "--size 3x2"},
		{smallTower, "mine", "reopen as a plain mine"},
		{oblongText, "c", "square mazes only, and this one is 3x2; choose from text, num, bits, hex, cells"},
		{oblongText, "mine", "this is a wall maze"},
		{smallTower, "text", "this is a tower; choose from tower, mine"},
		{smallMine, "tower", "tower holds storeys, and this is a mine"},
		{smallMine, "png", `no format "png"`},
	} {
		w, _ := mustRead(t, c.source, Options{})
		if _, warnings, err := Write(w, c.name); !strings.Contains(fmt.Sprint(asFlags.Warnings(warnings), err), c.want) {
			t.Errorf("as %s: %q, %v; want %q", c.name, warnings, err, c.want)
		}
	}
}
