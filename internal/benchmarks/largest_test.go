//go:build unix

package benchmarks_test

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"fmt"
	"math"
	"path/filepath"
	"testing"

	"lampless/bitmap"
	"lampless/bitmap/testworld"
	"lampless/bitmap/world"
	"lampless/solver/clock"
	"lampless/solver/referee"
	"lampless/solver/replay"
	"lampless/solver/trace"
)

// BenchmarkProspectorInALargeTower compares the time of a move, seed by seed, with that in towers of a tenth of the cells.
// It takes the best of three runs, with the referee's checks of each move but without its search for the shortest route.
func BenchmarkProspectorInALargeTower(b *testing.B) {
	prospector, _ := referee.Find("prospector", world.KindMine)
	run := func(size string, seed int) (seconds, moves float64) {
		mine := testworld.Mine(b, fmt.Sprintf("tower:%s:%d", size, seed))
		seconds = math.Inf(1)
		for range 3 {
			result := referee.Run(mine, prospector, referee.Options{})
			if result.Outcome != referee.Solved {
				b.Fatalf("%s, seed %d: %s", size, seed, result.Outcome)
			}
			seconds, moves = min(seconds, result.Elapsed.Seconds()), float64(result.Moves)
		}
		return seconds, moves
	}
	var smallSeconds, smallMoves float64
	for seed := 1; seed <= 8; seed++ {
		seconds, moves := run("80x80x12", seed)
		smallSeconds, smallMoves = smallSeconds+seconds, smallMoves+moves
	}
	for seed := 1; seed <= 3; seed++ {
		b.Run(fmt.Sprint("seed", seed), func(b *testing.B) {
			seconds, moves := run("160x160x30", seed)
			report(b, map[string]float64{"ns/move": 1e9 * seconds / moves, "large/small": seconds / moves / (smallSeconds / smallMoves)})
		})
	}
}

// BenchmarkMiceInLargeMazes compares the cost of a move with that in mazes of a quarter of the cells, and runs the largest maze.
func BenchmarkMiceInLargeMazes(b *testing.B) {
	for _, name := range []string{"prover", "racer"} {
		b.Run(name, func(b *testing.B) {
			solver, _ := referee.Find(name, world.KindWalls)
			run := func(side, seeds int) (total cost, perMove float64) {
				moves := 0
				for seed := range seeds {
					maze := testworld.Of(b, fmt.Sprintf("mouse:%dx%[1]d:%d", side, seed+1))
					c := measure(func() {
						result := referee.Run(maze, solver, referee.Options{})
						if moves += result.Moves; result.Outcome != referee.Solved {
							b.Fatalf("%+v", result)
						}
					})
					total = cost{total.seconds + c.seconds, max(total.mb, c.mb)}
				}
				return total, total.seconds / float64(moves)
			}
			_, small := run(50, 5)
			_, large := run(100, 5)
			largest, perMove := run(world.MaxSide, 1)
			report(b, map[string]float64{
				"µs/move-100": 1e6 * large, "100/50": large / small, "512/100": perMove / large, "seconds-512": largest.seconds, "MB-512": largest.mb,
			})
		})
	}
}

// BenchmarkFastestRouteInAnEmptyMaze compares the cost of a cell with that in a small maze. The goal is walled in, so all is searched.
func BenchmarkFastestRouteInAnEmptyMaze(b *testing.B) {
	search := func(side int) cost {
		walls, goal := bitmap.NewWalls(side, side), world.Cell{Col: side - 1, Row: side - 1}
		walls.SetWall(goal.Row, goal.Col, bitmap.South, true)
		walls.SetWall(goal.Row, goal.Col, bitmap.West, true)
		maze, _ := world.NewWallMaze(walls, world.Cell{}, []world.Cell{goal})
		return measure(func() {
			if _, found := clock.Fastest(maze, clock.Robot{}, nil); found {
				b.Fatal("it found a route through a wall")
			}
		})
	}
	small, large := search(world.MaxSide/4), search(world.MaxSide)
	report(b, map[string]float64{"seconds": large.seconds, "MB": large.mb, "time/cell-vs-small": large.seconds / 16 / small.seconds})
}

// BenchmarkGenerateTheLargestTower compares the cost of a cell with that in a small tower, which is the mean of five.
func BenchmarkGenerateTheLargestTower(b *testing.B) {
	const smallCells, largeCells = 80 * 80 * 12, 255 * 255 * 63
	var small cost
	for range 5 {
		c := measure(func() { testworld.Mine(b, "tower:80x80x12:1") })
		small = cost{small.seconds + c.seconds/5, small.mb + c.mb/5}
	}
	large := measure(func() { testworld.Mine(b, "tower:255x255x63:1") })
	report(b, map[string]float64{
		"seconds": large.seconds, "MB": large.mb,
		"time/cell-vs-small":   large.seconds / largeCells / (small.seconds / smallCells),
		"memory/cell-vs-small": large.mb / largeCells / (small.mb / smallCells),
	})
}

func BenchmarkGIFOfTheLargestMaze(b *testing.B) {
	export := func(name string) cost {
		return command(b, 0, "export", "mouse:512x512:1", "--solver", "dfs", "-o", filepath.Join(b.TempDir(), name))
	}
	svg, gif := export("a.svg"), export("a.gif")
	report(b, map[string]float64{"seconds": gif.seconds, "MB": gif.mb, "gif/svg": gif.seconds / svg.seconds})
}

func BenchmarkFloodInOneCorridor(b *testing.B) {
	for name, maze := range map[string]*world.WallMaze{"zigzag": testworld.Zigzag(world.MaxSide), "spiral": testworld.Spiral(world.MaxSide)} {
		b.Run(name, func(b *testing.B) {
			moves := len(maze.Shortest(nil)) - 1
			run := func(name string) cost {
				solver, _ := referee.Find(name, maze.Kind())
				return measure(func() {
					for range 10 {
						if result := referee.Run(maze, solver, referee.Options{}); result.Moves != moves {
							b.Fatalf("%s made %d moves along a corridor of %d", name, result.Moves, moves)
						}
					}
				})
			}
			dfs, flood := run("dfs"), run("flood")
			report(b, map[string]float64{"seconds": flood.seconds / 10, "flood/dfs": flood.seconds / dfs.seconds})
		})
	}
}

// BenchmarkTraceOfTheLargestMine records a run that meets the limit on events.
func BenchmarkTraceOfTheLargestMine(b *testing.B) {
	const mine = "tunnels:512x512x128:1"
	plain, traced := command(b, 0, "solve", mine), command(b, 1, "solve", mine, "--trace", filepath.Join(b.TempDir(), "a.trace"))
	report(b, map[string]float64{"MB": traced.mb, "memory/untraced": traced.mb / plain.mb, "time/untraced": traced.seconds / plain.seconds})
}

// BenchmarkSmallTracesOfHugeNotes compares files that unpack to far more than they seem with an ordinary run of many steps.
func BenchmarkSmallTracesOfHugeNotes(b *testing.B) {
	maze := testworld.Zigzag(world.MaxSide)
	dfs, _ := referee.Find("dfs", maze.Kind())
	t := trace.New(maze)
	ordinary, err := replay.Encode(t, referee.Run(maze, dfs, referee.Options{Trace: t}))
	if err != nil {
		b.Fatal(err)
	}
	open := func(file []byte) cost { return measure(func() { _, _, _ = replay.Decode(file, nil) }) }
	list := func(head []byte, count, itemBytes int) []byte {
		return append(binary.AppendUvarint(head, uint64(count)), make([]byte, count*itemBytes)...)
	}
	for name, file := range map[string][]byte{
		"queue":       traceOfNotes(list([]byte{9, 1}, trace.MaxEvents-1, 4), 1),
		"long plans":  traceOfNotes(list([]byte{8}, trace.MaxEvents, 3), 17),
		"short plans": traceOfNotes(list([]byte{8}, 1000, 3), 85_000),
	} {
		b.Run(name, func(b *testing.B) {
			usual, huge := open(ordinary), open(file)
			report(b, map[string]float64{"kB": float64(len(file)) / 1e3, "seconds": huge.seconds, "MB": huge.mb, "time/ordinary": huge.seconds / usual.seconds})
		})
	}
}

// traceOfNotes returns a trace file of no moves and one record, over and over.
func traceOfNotes(record []byte, times int) []byte {
	file := bytes.NewBufferString("lampless trace 1\n")
	body := zlib.NewWriter(file)
	for _, text := range []string{`{"kind":"walls","size":[2,1],"outcome":"gave-up"}`, "+---+---+\n| S   G |\n+---+---+\n"} {
		body.Write(append([]byte{byte(len(text))}, text...))
	}
	for range times {
		body.Write(record)
	}
	body.Write([]byte{12})
	body.Close()
	return file.Bytes()
}
