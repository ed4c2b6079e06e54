package clock

import (
	"math"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"
	"time"

	"lampless/bitmap"
	"lampless/bitmap/corpus"
	"lampless/bitmap/format"
	"lampless/bitmap/world"
)

func open3x3(t *testing.T) *world.WallMaze {
	t.Helper()
	maze, err := world.NewWallMaze(bitmap.NewWalls(3, 3), world.Cell{}, nil)
	if err != nil {
		t.Fatal(err)
	}
	return maze
}

func at(x, y int) world.Pos { return world.Pos{X: x, Y: y} }

func TestStopwatch(t *testing.T) {
	const north, northEast, east, south, west = 0, 1, 2, 4, 6
	for name, c := range map[string]struct {
		straights  []Straight
		lap, total float64
	}{
		"square":         {[]Straight{{at(1, 1), north, 2, false}, {at(1, 3), east, 2, false}}, 0.3190, 0.3780},
		"diagonal":       {[]Straight{{at(1, 1), north, 1, false}, {at(1, 2), northEast, 1, false}}, 0.2582, 0.2582},
		"a hit":          {[]Straight{{at(1, 1), north, 2, false}, {at(1, 3), west, 0, true}, {at(1, 3), east, 1, false}}, 0.9190, 0.9190},
		"a second start": {[]Straight{{at(1, 1), north, 2, false}, {at(1, 3), south, 2, false}, {at(1, 1), north, 1, false}, {at(1, 2), northEast, 1, false}}, 0.2582, 0.8961},
	} {
		w, finish := NewStopwatch(open3x3(t), Robot{}), 0
		for _, s := range c.straights {
			finish = w.Drive(s)
		}
		if finish != 1 || Seconds(w.Lap) != c.lap || Seconds(w.Total) != c.total {
			t.Errorf("%s: finished at %d, in %v of %v; want %v of %v", name, finish, w.Lap, w.Total, c.lap, c.total)
		}
	}
}

func TestParseRobot(t *testing.T) {
	if r, err := ParseRobot(" Top = 4.5, accel:12,"); err != nil || r.String() != "top=4.5,accel=12" {
		t.Errorf("got %v, %v", r, err)
	}
	for list, want := range map[string]string{
		"speed=3": `no setting "speed"`, "top": "needs a number", "top=4,5": `no setting "5"`, "top=nan": "is from", "cell=0": "is from",
		"corner=3.5": "above its top", "corner=2": "half a cell", "cell=0.09": "set corner to 0.94 or less",
	} {
		if _, err := ParseRobot(list); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", list, err, want)
		}
	}
}

// slowly is the fastest time by a search with no estimates and no pruning.
func slowly(maze *world.WallMaze, robot Robot) time.Duration {
	type pose struct {
		at      world.Pos
		heading world.Heading
	}
	m, best := newModel(robot), time.Duration(math.MaxInt64)
	times := map[pose]time.Duration{{at: maze.Start()}: 0}
	for queue := []pose{{at: maze.Start()}}; len(queue) > 0; queue = queue[1:] {
		from := queue[0]
		for heading := range world.Heading(8) {
			s, atStart := Straight{From: from.at, Heading: heading}, from.at == maze.Start()
			for n := 1; !maze.Rock(s.At(n)); n++ {
				now, to := times[from]+m.straight(heading, n, atStart), pose{s.At(n), heading}
				if !atStart {
					now += m.turning(from.heading, heading)
				}
				if known, seen := times[to]; isFinish(maze, to.at) {
					best = min(best, now)
				} else if !seen || now < known {
					times[to], queue = now, append(queue, to)
				}
			}
		}
	}
	return best
}

func TestThePlannerKeepsUpWithNewWalls(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for _, list := range []string{"", "top=100,accel=6", "corner=0,turn=0", "top=1,pivot=0", "turn=1"} {
		robot, _ := ParseRobot(list)
		for i := range 16 {
			cols, rows := 2+r.IntN(10), 2+r.IntN(10)
			cell := func() world.Cell { return world.Cell{Col: r.IntN(cols), Row: r.IntN(rows)} }
			maze, _ := world.NewWallMaze(bitmap.NewWalls(rows, cols), cell(), []world.Cell{cell()})
			planner := NewPlanner(maze, robot)
			if planner.large = i%2 == 1; planner.large {
				planner.estimateByDistance()
			}
			for range 6 {
				route, found := planner.Fastest(nil)
				want, watch := slowly(maze, robot), NewStopwatch(maze, robot)
				for _, s := range route.Straights {
					watch.Drive(s)
				}
				if found != (want < math.MaxInt64) || found && ((route.Time-want).Abs() > 20*time.Microsecond || watch.Lap != route.Time) {
					t.Fatalf("%q: got %v, which takes %v; want %v", list, route, watch.Lap, want)
				}
				for range cols * rows / 5 {
					c := cell()
					maze.Walls().SetWall(c.Row, c.Col, bitmap.Dir(r.IntN(4)), true)
				}
			}
		}
	}
}

// The goal is walled in, so that no estimate helps and every pose is reached.
func TestTheQueueStaysShortInAnEmptyMaze(t *testing.T) {
	const side = 96
	walls := bitmap.NewWalls(side, side)
	walls.SetWall(side-1, side-1, bitmap.South, true)
	walls.SetWall(side-1, side-1, bitmap.West, true)
	maze, _ := world.NewWallMaze(walls, world.Cell{}, []world.Cell{{Col: side - 1, Row: side - 1}})
	planner := NewPlanner(maze, Robot{})
	if _, found := planner.Fastest(nil); found || cap(planner.queue) > len(planner.poses) {
		t.Errorf("found is %v, and the queue grew to %d for %d poses", found, cap(planner.queue), len(planner.poses))
	}
}

func TestFastestOnTheCorpus(t *testing.T) {
	for _, row := range corpus.Table(t, "mazes", "fastest.tsv") {
		maze, _, err := format.Read(row.Read(), format.Options{})
		if err != nil {
			t.Fatal(err)
		}
		got := -1.0
		if route, found := Fastest(maze.(*world.WallMaze), Robot{}, nil); found {
			got = Seconds(route.Time)
		}
		if want, _ := strconv.ParseFloat(row.Fields["fastest"], 64); math.Abs(got-want) > 0.00015 {
			t.Errorf("%s: %v, want %v", row.Path, got, want)
		}
	}
}
