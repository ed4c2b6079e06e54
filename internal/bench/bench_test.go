package bench

import (
	"cmp"
	"strings"
	"testing"
	"time"

	"lampless/solver/referee"
)

func TestTable(t *testing.T) {
	var out strings.Builder
	table := NewTable(&out, Ranking{Penalty: time.Microsecond})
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

func TestRankingByTime(t *testing.T) {
	var out strings.Builder
	table := NewTable(&out, Ranking{Penalty: time.Microsecond, ByTime: true})
	for _, r := range []referee.Result{
		{Solver: "silent", Moves: 10, Elapsed: time.Millisecond, Thinking: &referee.Thinking{Doubt: referee.NoThought}},
		{Solver: "quitter", Outcome: referee.GaveUp, Moves: 1, Elapsed: time.Microsecond},
		{Solver: "careful", Moves: 1000, Elapsed: 3 * time.Millisecond},
		{Solver: "hasty", Moves: 2000, Elapsed: time.Second, Thinking: &referee.Thinking{Time: time.Millisecond}},
		{Solver: "patchy", Moves: 10, Elapsed: 2 * time.Millisecond, Thinking: &referee.Thinking{Time: 20, Doubt: "it has a gap"}},
	} {
		r.Maze, r.Outcome, r.Shortest = "m", cmp.Or(r.Outcome, referee.Solved), 10
		table.Add("m", &Attempt{Result: r})
	}
	table.Close()
	const want = `mazes  rank  solver   solved  moves  × shortest  time/move  time + penalty
m         1  hasty       1/1   2000      200.00     500 ns         3.00 ms
m         2  careful     1/1   1000      100.00    3.00 µs         4.00 ms
m         3  quitter     0/1      1           -    1.00 µs         2.00 µs
m         -  silent      1/1     10        1.00    ≤100 µs        ≤1.01 ms
m         -  patchy      1/1     10        1.00    ≤200 µs        ≤2.01 ms

Ranked by mazes solved, then by fewest runs with a fault, and time + penalty. The penalty is 1µs a move.
≤ silent is timed with its pipe, and so is not ranked: it sends no thought command.
≤ patchy is timed with its pipe, and so is not ranked: in m it has a gap.
`
	if !strings.HasPrefix(out.String(), want) {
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
		table := NewTable(&out, Ranking{})
		table.Add("m", a)
		table.Close()
		if judge.Passed() != c.passes || a.WentWrong() == c.passes || strings.Contains(out.String(), "Failed:\n  m, s: cut short") == c.passes {
			t.Errorf("%+v: passed is %v, and the table is\n%s", c, judge.Passed(), &out)
		}
	}
}
