package protocol

import (
	"bytes"
	"encoding/hex"
	"fmt"
	"math/bits"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"lampless/bitmap"
	"lampless/bitmap/testworld"
	"lampless/bitmap/world"
	"lampless/solver"
	"lampless/solver/referee"
	"lampless/solver/replay"
	"lampless/solver/trace"
)

func TestSetWalls(t *testing.T) {
	// The maze's bytes are 40 00 81 00: north of (1, 1), and east of (0, 0) and of (2, 1).
	for script, want := range map[string]string{
		"setWalls 40008100": "",
		"setWalls 40 0 81 0;setWalls 0x40, 0x00, 0X81, 0x0,":           "",
		"wallRight;setWalls 00000000;moveForward;setWalls 00000100":    "",
		"wallRight;moveForward;ackReset;moveForward;setWalls 00000000": "",
		"wallRight;moveForward;setWall 1 1 n":                          "",
		"moveForward;setWalls 40028100":                                "false-wall 1 its map has 1 in byte 1, bit 1, but (4, 1) has no north wall",
		"setWalls 00040000":                                            "false-wall 0 its map has 1 in byte 1, bit 2, which is past the last wall of that array",
		"setWall 2 2 w":                                                "false-wall 0 it sent setWall 2 2 w, but (2, 2) has no west wall (byte 2, bit 5)",
		"wallRight;moveForward;setWalls 00000000":                      "missed-wall 1 its map has 0 in byte 2, bit 0, though it has met the east wall of (0, 0)",
		"wallRight;setWalls 00000100;moveForward;setWalls 40000000":    "missed-wall 1 its map has 0 in byte 2, bit 0, though it has met the east wall of (0, 0)",
		"setWalls 4000ffffff8100":                                      "bad-map 0 its setWalls has 7 bytes, but a 5x3 maze takes 2 + 2, without the outer wall and at two hex digits each",
		"setWalls":                                                     "bad-map 0 its setWalls has 0 bytes, but a 5x3 maze takes 2 + 2, without the outer wall and at two hex digits each",
		"setWalls b'@\\x00'":                                           `bad-map 0 it sent setWalls "b'@\\x00'", which is not two hex digits a byte, as %02x prints an unsigned char`,
	} {
		_, result := play(t, walled5x3, script)
		got := ""
		for _, f := range result.Findings {
			got += fmt.Sprint(f.Kind, " ", f.Step, " ", f.Text)
		}
		if got != want {
			t.Errorf("%s\n got %s\nwant %s", script, got, want)
		}
	}
}

// declaredAt reads a map back from a trace.
func declaredAt(tr *trace.Trace, step int) string {
	truth := tr.World().(*world.WallMaze).Walls()
	walls := bitmap.NewWalls(truth.Rows(), truth.Cols())
	for n := range 8 * len(walls.Bytes()) {
		row, col, side, _ := walls.Side(n)
		walls.SetWall(row, col, side, tr.Notes().CellNoteAt(world.Cell{Col: col, Row: row}.Edge(side), step).Wall)
	}
	return hex.EncodeToString(walls.Bytes())
}

func TestAWholeMapReplacesTheLastAndIsKeptInATraceFile(t *testing.T) {
	tr, result := play(t, walled5x3, "setWall 0 0 e;moveForward;setWalls 41008000;setWalls 41008000;moveForward;clearWall 0 1 s;setWalls 40000000")
	file, err := replay.Encode(tr, result)
	if err != nil {
		t.Fatal(err)
	}
	again, stored, err := replay.Decode(file, nil)
	if err != nil || !slices.Equal(stored.Findings, result.Findings) {
		t.Fatal(err, stored.Findings)
	}
	for step, want := range []string{"00000100", "41008000", "40000000"} {
		if got := declaredAt(again, step); got != want {
			t.Errorf("at step %d the map is %s, want %s", step, got, want)
		}
	}
	if flips := tr.Notes().WallFlips(2); flips != 7 {
		t.Errorf("the trace has %d changes", flips)
	}
}

// explore runs flood, which has each wall that it senses declared, and its map sent before each move.
func explore(t testing.TB, id string, wall func(c world.Cell, side bitmap.Dir) string, whole func() string) referee.Result {
	return referee.Run(testworld.Of(t, id), referee.Solver{Walls: func(body *referee.Mouse) error {
		in, m := NewMouse(body, nil, false), body.Blind()
		sense, move := m.Wall, m.Move
		m.Wall = func(side bitmap.Dir) bool {
			found := sense(side)
			if found {
				in.Do(wall(world.CellAt(body.Pose().At), side))
			}
			return found
		}
		m.Move = func(side bitmap.Dir) bool {
			in.Do(whole())
			return move(side)
		}
		solver.Flood(m)
		return nil
	}}, referee.Options{})
}

func cause(r referee.Result) string {
	if len(r.Findings) == 0 {
		return "no finding"
	}
	return r.Findings[0].Cause
}

// keeping explores a 16×16 maze with a mouse that has an index for each of its arrays, and changes its bytes as it sends them.
func keeping(t testing.TB, id string, north, east func(row, col int) int, send func([]byte)) referee.Result {
	held := make([]byte, 60)
	return explore(t, id, func(c world.Cell, side bitmap.Dir) string {
		if side >= bitmap.South {
			c, side = c.Next(side), side.Turn(2)
		}
		n := north(c.Row, c.Col)
		if side == bitmap.East {
			n = 240 + east(c.Row, c.Col)
		}
		if n < 480 {
			held[n/8] |= 1 << (n % 8)
		}
		return ""
	}, func() string {
		sent := slices.Clone(held)
		send(sent)
		return "setWalls " + hex.EncodeToString(sent)
	})
}

type index = func(row, col int) int

func affine(perRow, perCol, plus int) index {
	return func(row, col int) int { return perRow*row + perCol*col + plus }
}

func eachByte(f func(byte) byte) func([]byte) {
	return func(all []byte) {
		for i, b := range all {
			all[i] = f(b)
		}
	}
}

func asItIs([]byte) {}

var north, east = affine(16, 1, 0), affine(1, 16, 0)

func TestAMixUpInTheBytesIsNamed(t *testing.T) {
	for _, c := range []struct {
		north, east index
		send        func([]byte)
		want        string
	}{
		{north, east, asItIs, "no finding"},
		{affine(15, 1, 0), east, asItIs, "its horizontal array uses the index 15*row + column, which should be 16*row + column"},
		{north, affine(1, 15, 0), asItIs, "its vertical array uses the index 15*column + row, which should be 16*column + row"},
		{affine(15, 1, 0), affine(1, 15, 0), asItIs, "should be 16*row + column; its vertical array uses the index 15*column + row"},
		{north, affine(15, 1, 0), asItIs, "its vertical array uses the index 15*row + column"},
		{north, affine(16, 1, 0), asItIs, "its vertical array uses the index 16*row + column"},
		{north, affine(1, 16, 16), asItIs, "16*column + row + 16"},
		{affine(16, -1, 15), affine(1, -16, 16*14), asItIs, "mirrored, with east for west"},
		{affine(-16, 1, 16*14), affine(-1, 16, 15), asItIs, "mirrored, with north for south"},
		{north, east, eachByte(bits.Reverse8), "the bits of each byte reversed"},
		{north, east, func(b []byte) { copy(b, slices.Concat(b[30:], b[:30])) }, "transposed"},
		{north, east, func(b []byte) {
			for pair := range slices.Chunk(b, 2) {
				slices.Reverse(pair)
			}
		}, "each pair of bytes swapped"},
	} {
		for seed := range 20 {
			id := fmt.Sprint([]string{"mouse", "contest"}[seed%2], ":16x16:", seed)
			if got := cause(keeping(t, id, c.north, c.east, c.send)); !strings.Contains(got, c.want) {
				t.Errorf("%s: got %q, want %q", id, got, c.want)
			}
		}
	}
}

func TestAMixUpInSetWallIsNamed(t *testing.T) {
	for want, args := range map[string]func(x, y int, side bitmap.Dir) []any{
		"cells are transposed":   func(x, y int, side bitmap.Dir) []any { return []any{y, x, side} },
		"rows from the north":    func(x, y int, side bitmap.Dir) []any { return []any{x, 11 - y, side} },
		"next side clockwise":    func(x, y int, side bitmap.Dir) []any { return []any{x, y, side.Turn(1)} },
		"opposite side":          func(x, y int, side bitmap.Dir) []any { return []any{x, y, side.Turn(2)} },
		"east for west in each":  func(x, y int, side bitmap.Dir) []any { return []any{x, y, -side & 3} },
		"the true one transpose": func(x, y int, side bitmap.Dir) []any { return []any{y, x, (1 - side) & 3} },
	} {
		result := explore(t, "mouse:20x12:4", func(c world.Cell, side bitmap.Dir) string {
			return fmt.Sprintf("setWall %d %d %.1s", args(c.Col, c.Row, side)...)
		}, func() string { return "" })
		if got := cause(result); !strings.Contains(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAMixUpIsNamedInAMapThatWasNotSensed(t *testing.T) {
	truth := testworld.Of(t, "mouse:16x16:1").(*world.WallMaze).Walls().Bytes()
	for want, change := range map[string]func([]byte){
		"reversed":         eachByte(bits.Reverse8),
		"1 for an opening": eachByte(func(b byte) byte { return ^b }),
		"has not seen":     func(b []byte) { copy(b[10:], bytes.Repeat([]byte{0xff}, 20)) },
	} {
		result := keeping(t, "mouse:16x16:1", north, east, func(b []byte) { copy(b, truth); change(b) })
		if got := cause(result); !strings.Contains(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestStrayBitsAreBlamedOnNoMixUp(t *testing.T) {
	random, wrong := rand.New(rand.NewPCG(1, 2)), 0
	for seed := range 200 {
		strays := random.Perm(480)[:1+seed%12]
		result := keeping(t, fmt.Sprint("mouse:16x16:", seed), north, east, func(b []byte) {
			for _, n := range strays {
				b[n/8] ^= 1 << (n % 8)
			}
		})
		if wrong += min(len(result.Findings), 1); len(result.Findings) > 0 && cause(result) != "" {
			t.Errorf("seed %d, bits %v: %s", seed, strays, cause(result))
		}
	}
	if wrong < 150 {
		t.Errorf("only %d maps were found wrong", wrong)
	}
}

// BenchmarkSetWalls gives the time of a whole 16×16 map beside that of the cheapest drawing command.
func BenchmarkSetWalls(b *testing.B) {
	w := testworld.Of(b, "mouse:16x16:1").(*world.WallMaze)
	for _, line := range []string{"setWalls " + hex.EncodeToString(w.Walls().Bytes()), "setColor 1 1 g"} {
		b.Run(line[:8], func(b *testing.B) {
			referee.Run(w, referee.Solver{Walls: func(body *referee.Mouse) error {
				for in := NewMouse(body, nil, false); b.Loop(); {
					in.Do(line)
				}
				return nil
			}}, referee.Options{Trace: trace.New(w)})
		})
	}
}
