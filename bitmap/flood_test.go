package bitmap_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"lampless/bitmap"
	"lampless/bitmap/corpus"
	"lampless/bitmap/format"
	"lampless/bitmap/testworld"
	"lampless/bitmap/world"
)

// plainFlood is the oracle and the baseline: a queue of cells, and ExistWall.
type plainFlood struct {
	distances []int32
	queue     []world.Cell
}

func (p *plainFlood) fill(w *bitmap.Walls, sources []world.Cell) {
	cols := w.Cols()
	p.distances, p.queue = p.distances[:0], append(p.queue[:0], sources...)
	for range w.Rows() * cols {
		p.distances = append(p.distances, bitmap.Unreached)
	}
	for _, c := range sources {
		p.distances[c.Row*cols+c.Col] = 0
	}
	for head := 0; head < len(p.queue); head++ {
		c := p.queue[head]
		for side := bitmap.North; side <= bitmap.West; side++ {
			if w.ExistWall(c.Row, c.Col, side) {
				continue
			}
			if next := c.Next(side); p.distances[next.Row*cols+next.Col] == bitmap.Unreached {
				p.distances[next.Row*cols+next.Col] = p.distances[c.Row*cols+c.Col] + 1
				p.queue = append(p.queue, next)
			}
		}
	}
}

func (p *plainFlood) check(tb testing.TB, f *bitmap.Flood, w *bitmap.Walls) {
	tb.Helper()
	for i, want := range p.distances {
		if got := f.Distance(i/w.Cols(), i%w.Cols()); got != int(want) {
			tb.Fatalf("%dx%d %x: row %d, column %d is at %d, want %d", w.Cols(), w.Rows(), w.Bytes(), i/w.Cols(), i%w.Cols(), got, want)
		}
	}
}

func setSources(f *bitmap.Flood, cells []world.Cell, source bool) {
	for _, c := range cells {
		f.SetSource(c.Row, c.Col, source)
	}
}

func TestFloodAgreesWithPlainFlood(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	var plain plainFlood
	for range 1000 {
		rows, cols := 1+rng.IntN(35), 1+rng.IntN(35)
		flood := bitmap.NewFlood(rows, cols)
		for range 3 {
			walls, density := bitmap.NewWalls(rows, cols), rng.IntN(7)
			for i := range 2 * rows * cols {
				walls.SetWall(i/2/cols, i/2%cols, bitmap.Dir(i%2), rng.IntN(10) < density)
			}
			var sources []world.Cell
			for range rng.IntN(4) {
				sources = append(sources, world.Cell{Col: rng.IntN(cols), Row: rng.IntN(rows)})
			}
			setSources(flood, sources, true)
			flood.Fill(walls)
			plain.fill(walls, sources)
			plain.check(t, flood, walls)
			setSources(flood, sources, false)
		}
	}
}

func TestFloodAllocatesNothing(t *testing.T) {
	for _, side := range []int{16, 100} {
		walls, flood := bitmap.NewWalls(side, side), bitmap.NewFlood(side, side)
		flood.SetSource(3, 5, true)
		if n := testing.AllocsPerRun(5, func() { flood.Fill(walls) }); n != 0 {
			t.Errorf("a fill of side %d allocates %v times", side, n)
		}
	}
}

// BenchmarkFlood floods mazes from their goals both ways in turn, and reports the ratio.
func BenchmarkFlood(b *testing.B) {
	b.Run("contest", func(b *testing.B) {
		var mazes []*world.WallMaze
		for _, row := range corpus.Expected(b, "mazes") {
			if strings.HasPrefix(row.Fields["file"], "binary/") {
				w, _, err := format.Read(row.Read(), format.Options{})
				if err != nil {
					b.Fatal(err)
				}
				mazes = append(mazes, w.(*world.WallMaze))
			}
		}
		compareFloods(b, mazes)
	})
	for _, side := range []int{16, 32, 64, 512} {
		b.Run(fmt.Sprintf("mouse:%dx%d", side, side), func(b *testing.B) {
			var mazes []*world.WallMaze
			for seed := range max(1, 100_000/side/side) {
				w := testworld.Of(b, fmt.Sprintf("mouse:%dx%d:%d", side, side, seed))
				mazes = append(mazes, w.(*world.WallMaze))
			}
			compareFloods(b, mazes)
		})
	}
	// One corridor through every cell: the front is a single bit, and words gain least.
	b.Run("snake:512x512", func(b *testing.B) {
		walls := bitmap.NewWalls(512, 512)
		for i := range 512 * 512 {
			walls.SetWall(i/512, i%512, bitmap.North, i%512 != i/512%2*511)
		}
		m, _ := world.NewWallMaze(walls, world.Cell{}, []world.Cell{{Col: 511}})
		compareFloods(b, []*world.WallMaze{m})
	})
}

// compareFloods takes mazes of one size with the same goals.
func compareFloods(b *testing.B, mazes []*world.WallMaze) {
	last, goals := mazes[len(mazes)-1].Walls(), mazes[0].Goals()
	flood := bitmap.NewFlood(last.Rows(), last.Cols())
	setSources(flood, goals, true)
	var plain plainFlood
	// The best round of each, since other work on the machine only ever adds time.
	wordTime, plainTime := time.Hour, time.Hour
	for b.Loop() {
		began := time.Now()
		for _, m := range mazes {
			flood.Fill(m.Walls())
		}
		between := time.Now()
		for _, m := range mazes {
			plain.fill(m.Walls(), goals)
		}
		wordTime, plainTime = min(wordTime, between.Sub(began)), min(plainTime, time.Since(between))
	}
	plain.check(b, flood, last)
	b.ReportMetric(float64(wordTime)/float64(len(mazes)), "ns/op")
	b.ReportMetric(float64(plainTime)/float64(len(mazes)), "plain-ns/op")
	b.ReportMetric(float64(plainTime)/float64(wordTime), "times-as-fast")
}
