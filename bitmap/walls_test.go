package bitmap

import (
	"bytes"
	"math/rand/v2"
	"testing"
)

type side struct {
	row, col int
	dir      Dir
}

func TestLayoutOfTwoRowsByThreeColumns(t *testing.T) {
	for _, test := range []struct {
		walls []side
		want  []byte
	}{
		{[]side{{0, 2, North}, {0, 1, East}}, []byte{0x04, 0x04}},
		{[]side{{1, 1, South}, {1, 1, West}}, []byte{0x02, 0x02}},
		{[]side{{1, 1, East}}, []byte{0x00, 0x08}},
	} {
		w := NewWalls(2, 3)
		for _, s := range test.walls {
			w.SetWall(s.row, s.col, s.dir, true)
		}
		if got := w.Bytes(); !bytes.Equal(got, test.want) {
			t.Errorf("%v: bytes %x, want %x", test.walls, got, test.want)
		}
	}
}

func TestEachWallOfAContestMazeIsOneOf480Bits(t *testing.T) {
	for r := range 16 {
		for c := range 15 {
			w, want := NewWalls(16, 16), make([]byte, 60)
			w.SetWall(r, c, East, true)
			want[30+2*c+r/8] = 1 << (r % 8)
			w.SetWall(c, r, North, true)
			want[2*c+r/8] = 1 << (r % 8)
			if got := w.Bytes(); !bytes.Equal(got, want) {
				t.Fatalf("east of (%d, %d) and north of (%d, %d): %x", r, c, c, r, got)
			}
		}
	}
}

func TestWallsAgreeWithAMap(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for range 200 {
		rows, cols := 1+r.IntN(12), 1+r.IntN(12)
		w, model := NewWalls(rows, cols), map[side]bool{}
		inside := func(row, col int) bool { return row >= 0 && row < rows && col >= 0 && col < cols }
		for range 300 {
			s, set := side{r.IntN(rows+4) - 2, r.IntN(cols+4) - 2, Dir(r.IntN(4))}, r.IntN(3) > 0
			dr, dc := s.dir.Offset()
			w.SetWall(s.row, s.col, s.dir, set)
			model[s], model[side{s.row + dr, s.col + dc, s.dir.Turn(2)}] = set, set
		}
		reread, err := WallsFromBytes(rows, cols, w.Bytes())
		if err != nil {
			t.Fatal(err)
		}
		for s, set := range model {
			dr, dc := s.dir.Offset()
			want := set || !inside(s.row, s.col) || !inside(s.row+dr, s.col+dc)
			if w.ExistWall(s.row, s.col, s.dir) != want || reread.ExistWall(s.row, s.col, s.dir) != want {
				t.Fatalf("%d×%d: %v should be %t", rows, cols, s, want)
			}
		}
	}
}

func TestWallsFromBytesRefuses(t *testing.T) {
	for name, data := range map[string][]byte{"too few": {0}, "too many": {0, 0, 0}, "horizontal padding": {0x08, 0}, "vertical padding": {0, 0x10}} {
		if _, err := WallsFromBytes(2, 3, data); err == nil {
			t.Errorf("%s: no error", name)
		}
	}
}

func TestCopiesShareNothing(t *testing.T) {
	w := NewWalls(2, 2)
	w.Bytes()[0] = 0xff
	w.Clone().SetWall(0, 0, North, true)
	if w.ExistWall(0, 0, North) {
		t.Error("changing a copy changed the walls")
	}
}

func TestOpeningsAreTheSidesWithNoWall(t *testing.T) {
	for _, size := range [][2]int{{1, 1}, {1, 9}, {9, 1}, {5, 7}} {
		rows, cols := size[0], size[1]
		w := NewWalls(rows, cols)
		for i := range rows * cols {
			w.SetWall(i/cols, i%cols, Dir(i*i/3%4), true)
		}
		for i := range 4 * rows * cols {
			row, col, side := i/4/cols, i/4%cols, Dir(i%4)
			if open := w.Openings(row, col)>>side&1 == 1; open == w.ExistWall(row, col, side) {
				t.Errorf("%dx%d: the %v side of row %d, column %d: open is %v", cols, rows, side, row, col, open)
			}
		}
	}
}
