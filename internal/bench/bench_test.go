package bench

import (
	"strings"
	"testing"
	"time"

	"lampless/solver/referee"
)

func TestTable(t *testing.T) {
	var out strings.Builder
	table := NewTable(&out, time.Microsecond)
	table.Add("near", &Attempt{Result: referee.Result{Solver: "dfs", Outcome: referee.Solved, Moves: 300, Shortest: 20, Elapsed: 15 * time.Microsecond}})
	table.Add("near", &Attempt{Result: referee.Result{Solver: "dfs", Outcome: referee.NoWayOut, Moves: 700, Shortest: -1, Elapsed: 35 * time.Microsecond}})
	table.Add("far", &Attempt{Result: referee.Result{Maze: "m", Solver: "dfs", Outcome: referee.NoWayOut, Moves: 1000, FatalMove: 9, Elapsed: time.Second}})
	table.Close()
	const want = `mazes  solver  solved  moves  × shortest  time/move  time + penalty
near   dfs        1/2   1000       15.00    50.0 ns         1.05 ms
far    dfs        0/1   1000           -    1.00 ms          1.00 s
all    dfs        1/3   2000       15.00     500 µs          1.00 s

Mazes that have no way out: 1

Unsolved, though there was a way out:
  m, dfs: no way out; move 9 was the fatal fall: no exit can be reached from where it landed
`
	if out.String() != want {
		t.Errorf("got\n%swant\n%s", &out, want)
	}
}

func TestAProgramMustEndInAMazeWithNoWayOut(t *testing.T) {
	for _, c := range []struct {
		program, passes bool
		outcome         referee.Outcome
	}{{true, false, referee.Limited}, {true, true, referee.NoWayOut}, {false, true, referee.Limited}} {
		a := &Attempt{Result: referee.Result{Maze: "m", Solver: "s", Outcome: c.outcome, Shortest: -1}, program: c.program}
		var judge Judge
		var out strings.Builder
		judge.Add(&Trial{Attempts: []*Attempt{a}})
		table := NewTable(&out, 0)
		table.Add("m", a)
		table.Close()
		if judge.Passed() != c.passes || a.WentWrong() == c.passes || strings.Contains(out.String(), "Failed:\n  m, s: cut short") == c.passes {
			t.Errorf("%+v: passed is %v, and the table is\n%s", c, judge.Passed(), &out)
		}
	}
}
