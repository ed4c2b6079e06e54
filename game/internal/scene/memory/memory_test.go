package memory

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"

	"lampless/assets"
	"lampless/bitmap"
	"lampless/bitmap/testworld"
	"lampless/bitmap/world"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/view"
	"lampless/solver"
	"lampless/solver/protocol"
	"lampless/solver/referee"
	"lampless/solver/trace"
	"lampless/solver/words"
)

// shown is a panel, with as much of a view as it reads.
type shown struct {
	*Panel
	request Request
}

// worldOf takes an ID, or the size of a maze whose one wall is east of the start.
func worldOf(t testing.TB, id string) world.World {
	var cols, rows int
	if _, err := fmt.Sscanf(id, "%dx%d", &cols, &rows); err != nil {
		return testworld.Of(t, id)
	}
	walls := bitmap.NewWalls(rows, cols)
	walls.SetWall(0, 0, bitmap.East, true)
	maze, _ := world.NewWallMaze(walls, world.Cell{}, nil)
	return maze
}

func panelOf(t testing.TB, id string, s referee.Solver) shown {
	w := worldOf(t, id)
	recorded := trace.New(w)
	p := shown{request: Request{Area: geom.Rect{Max: geom.Pt(640, 720)}, Source: Solver, Prospector: w.Shape().Gravity}}
	for _, f := range referee.Run(w, s, referee.Options{Trace: recorded, MaxMoves: 50_000}).Findings {
		*map[string]*referee.Finding{referee.FalseWall: &p.request.False, referee.MissedWall: &p.request.Missed}[f.Kind] = f
	}
	p.Panel = New(&view.View{Trace: recorded, World: w, Shape: w.Shape(), Extent: w.Extent(), Colors: &assets.Dark})
	t.Cleanup(p.Close)
	return p
}

func builtin(name string, kind world.Kind) referee.Solver {
	s, _ := referee.Find(name, kind)
	return s
}

func (p shown) at(step int) {
	p.view.Moment.Step = step
	p.view.Progress.Events, _ = p.view.Trace.Seek(step)
	p.Show(p.request)
}

func (p shown) bytes() (all []byte) {
	for offset := range len(p.walls.learnt) / 8 {
		all = append(all, p.walls.value(offset))
	}
	return all
}

// anyOrder is every step forwards, and then some at random.
func anyOrder(steps int) (order []int) {
	random := rand.New(rand.NewPCG(1, 1))
	for step := range steps {
		order = append(order, step)
	}
	for range 40 {
		order = append(order, random.IntN(steps))
	}
	return order
}

func TestTheBytesAreThoseThatAMouseHoldsAtEachStep(t *testing.T) {
	for _, id := range []string{"mouse:16x16:3", "mouse:7x5:1"} {
		var held [][]byte
		p := panelOf(t, id, referee.Solver{Walls: func(body *referee.Mouse) error {
			m := body.Blind()
			own, sense, move := bitmap.NewWalls(m.Rows, m.Cols), m.Wall, m.Move
			m.Wall = func(side bitmap.Dir) bool {
				cell := world.CellAt(body.Pose().At)
				own.SetWall(cell.Row, cell.Col, side, sense(side))
				return own.ExistWall(cell.Row, cell.Col, side)
			}
			m.Move = func(side bitmap.Dir) bool {
				held = append(held, own.Bytes())
				return move(side)
			}
			solver.Prover(m)
			return nil
		}})
		for _, step := range anyOrder(len(held)) {
			if p.at(step); !bytes.Equal(p.bytes(), held[step]) {
				t.Fatalf("%s, step %d:\n got %x\nwant %x", id, step, p.bytes(), held[step])
			}
			for n := range p.walls.learnt {
				b := p.walls.bit(n)
				if isNew := b.set && (step == 0 || held[step-1][n/8]>>(n%8)&1 == 0); isNew != (b.set && b.fresh) {
					t.Fatalf("%s, step %d: bit %d is %+v", id, step, n, b)
				}
			}
		}
	}
}

// program sends lines parted by semicolons.
func program(script string) referee.Solver {
	return referee.Solver{Walls: func(body *referee.Mouse) error {
		in := protocol.NewMouse(body, nil, false)
		for line := range strings.SplitSeq(script, ";") {
			in.Do(line)
		}
		return nil
	}}
}

func TestAProgramsBytesAreThoseItDeclared(t *testing.T) {
	for script, want := range map[string][]string{
		"wallRight;setWalls 00000100;moveForward;setWalls 01000100;turnLeft;turnLeft;moveForward;clearWall 0 0 n": {
			"00000100 [] A wall east of (0, 0): i = 4 × column 0 + row 0 = 0, so byte 2 + i/8 = 2, bit i%8 = 0.",
			"01000100 [0] A false wall north of (0, 0): i = 4 × row 0 + column 0 = 0, so byte i/8 = 0, bit i%8 = 0.",
			"00000100 [] No wall north of (0, 0)",
		},
		"wallRight;setWalls 01000000;moveForward;setWalls 01000000": {"01000000 [0] A false wall north", "01000000 [0 16] A missed wall east of (0, 0)"},
		"wallRight;setWall 0 0 w;moveForward;setWall 0 1 w":         {"00000000 [] Met, and not stored: east of (0, 0)", "00000000 [] No wall north"},
		"wallRight;moveForward":                                     {"00000100 [] A wall east", "00000100 [] No wall north"},
	} {
		p := panelOf(t, "4x4", program(script))
		for _, step := range anyOrder(len(want)) {
			p.at(step)
			if got := fmt.Sprintf("%x %v %s", p.bytes(), p.walls.wrong, p.Text()); !strings.HasPrefix(got, want[step]) {
				t.Fatalf("%s, step %d:\n got %s\nwant %s", script, step, got, want[step])
			}
		}
	}
}

func TestEachStoreyHasItsOwnBits(t *testing.T) {
	p := panelOf(t, "tower:5x4x3:2", builtin("nearest", world.KindMine))
	for i, storey := range p.view.World.(*world.Mine).Storeys() {
		p.request.Storey = i
		p.at(p.view.Trace.Steps())
		for n := range p.walls.learnt {
			row, col, side, stored := storey.Walls.Side(n)
			known := stored && p.view.Trace.Knows(world.Cell{Col: col, Row: row}.Edge(side).Up(2*i+1), p.view.Moment.Step)
			if b := p.walls.bit(n); b.known != known || b.set != (known && storey.Walls.ExistWall(row, col, side)) {
				t.Fatalf("storey %d, bit %d is %+v", i, n, b)
			}
		}
		if p.walls.known == 0 {
			t.Errorf("nothing is known of storey %d", i)
		}
	}
}

func TestTheMapIsThatOfMazeAtEachStep(t *testing.T) {
	for _, id := range []string{"caves:16x16x8:1", "tunnels:15x15x8:2"} {
		var held [][]byte
		real := panelOf(t, id, referee.Solver{Mine: func(w *referee.Walker) error {
			m := w.Blind()
			solver.Maze(m.Start.X, m.Start.Y, m.Start.Z, m.Size.X, m.Size.Y, m.Size.Z, func(dx, dy, dz int) (int, int, int, bool) {
				held = append(held, slices.Clone(m.Storage))
				return m.Move(dx, dy, dz)
			}, m.Storage)
			held = append(held, m.Storage)
			return nil
		}})
		p := panelOf(t, id, builtin("prospector", world.KindMine))
		for _, step := range anyOrder(real.view.Trace.Steps() + 1) {
			p.at(step)
			walker := p.view.Trace.Pose(step).At
			offset := p.rerun.memory.At(walker).Offset
			if want := fmt.Sprintf("Cell %v is byte %s, 0x%02x.", walker, words.Number(offset), held[step][offset]); !bytes.Equal(p.rerun.storage, held[step]) || !strings.HasPrefix(p.Text(), want) {
				t.Fatalf("%s, step %d: the map differs, or %q is not %q", id, step, p.Text(), want)
			}
		}
	}
}

func TestTheRunOfAnotherSolverShowsNoBytesOfMaze(t *testing.T) {
	before := runtime.NumGoroutine()
	p := panelOf(t, "caves:16x16x8:1", builtin("dfs", world.KindMine))
	if p.at(30); !strings.HasPrefix(p.Text(), "Another revision") {
		t.Error(p.Text())
	}
	p.at(0)
	if p.Show(Request{}); runtime.NumGoroutine() > before || p.rerun.storage != nil {
		t.Error("a panel that is switched off still holds Maze")
	}
}

func TestThePanelFitsAnyRoom(t *testing.T) {
	for _, id := range []string{"mouse:16x16:1", "1x1", "1x9", "9x1", "mouse:32x32:1", "mouse:150x7:1", "mouse:101x99:1", "tower:5x4x9:1", "caves:16x16x8:1"} {
		w := worldOf(t, id)
		p := panelOf(t, id, builtin("dfs", w.Kind()))
		if w.Shape().Gravity {
			p = panelOf(t, id, referee.Default(w))
		}
		for _, size := range []geom.Point{{X: 1, Y: 1}, {X: 90, Y: 70}, {X: 195, Y: 150}, {X: 360, Y: 240}, {X: 320, Y: 500}, {X: 480, Y: 640}, {X: 1920, Y: 2160}} {
			p.request.Area.Max = size
			p.at(p.view.Trace.Steps() / 2)
			count := map[TargetKind]int{}
			for _, target := range p.targets {
				if count[target.Kind]++; size.X > 100 && !p.request.Area.Grow(1, 1).Holds(target.area) {
					t.Fatalf("%s in %v: %+v lies outside", id, size, target)
				}
			}
			if id == "mouse:16x16:1" && size.X > 300 && (count[Point] != 480 || count[Byte] != 60) {
				t.Errorf("in %v there are %d bits and %d bytes", size, count[Point], count[Byte])
			}
			if size.X < 300 || !w.Shape().Walls {
				continue
			}
			for n := 0; n < len(p.walls.learnt); n += 1 + len(p.walls.learnt)/37 {
				wall, stored := p.walls.Place(n)
				p.view.Moment.Cursor, p.view.Moment.Pointing = wall, true
				p.Show(p.request)
				if pixel, found := p.Find(Target{Point, wall}); stored && (!found || p.At(pixel).At != wall) {
					t.Fatalf("%s in %v: pointing at %v does not bring up bit %d", id, size, wall, n)
				}
			}
			p.view.Moment.Pointing = false
		}
	}
}

// BenchmarkStep gives the time to draw a panel for the next step, and for the one before.
func BenchmarkStep(b *testing.B) {
	for id, name := range map[string]string{"mouse:16x16:1": "dfs", "mouse:512x512:1": "dfs", "caves:32x32x16:1": "prospector", "tower:60x60x8:1": "prospector"} {
		p := panelOf(b, id, builtin(name, testworld.Of(b, id).Kind()))
		steps := p.view.Trace.Steps()
		for way, by := range map[string]int{"on": 1, "back": steps - 1} {
			b.Run(fmt.Sprint(id, "/", way), func(b *testing.B) {
				for step := steps / 2; b.Loop(); step = (step + by) % steps {
					p.at(step)
				}
			})
		}
	}
}
