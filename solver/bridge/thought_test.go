//go:build unix

package bridge

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"lampless/bitmap/testworld"
	"lampless/solver"
	"lampless/solver/referee"
	"lampless/solver/trace"
)

func TestOnlyAWholeAndLikelyReportOfTimeCounts(t *testing.T) {
	const first, rest = "ask moveForward; ", "ask turnRight; ask moveForward; "
	for script, want := range map[string]referee.Thinking{
		"echo thought 100; " + first + "echo thought 20; echo thought 3.5e1; " + rest + "echo thought 1": {Time: 156},
		"echo thought 100; " + first + rest + "echo thoughtInAll 70":                                     {Time: 70},

		toGoal:                              {Doubt: referee.NoThought},
		"echo thought about it; " + toGoal:  {Doubt: referee.NoThought},
		"echo thought 100; " + toGoal:       {Doubt: "no thought before step 2"},
		first + "echo thought 100; " + rest: {Doubt: "no thought before step 1"},
		"echo thoughtInAll 100; " + toGoal:  {Doubt: "no thought before step 1"},
		toGoal + "echo thoughtInAll 2":      {Doubt: "too little to be true"},
		toGoal + "echo thoughtInAll 9e11":   {Doubt: "it reported 15m0s, but ran for"},
		toGoal + "echo thoughtInAll -5":     {Doubt: `it sent "thoughtInAll -5"`},
		toGoal + "echo thoughtInAll NaN":    {Doubt: `it sent "thoughtInAll NaN"`},
		toGoal + "echo thoughtInAll 1e30":   {Doubt: `it sent "thoughtInAll 1e30"`},
	} {
		got := referee.Run(drawn(t, open3x3), shell(t, script).Solver(), referee.Options{})
		if want.Doubt != "" {
			want.Time = got.Elapsed
		}
		if got.Outcome != referee.Solved || got.Time() != want.Time || got.Piped() != (want.Doubt != "") || !strings.Contains(got.Thinking.Doubt, want.Doubt) {
			t.Errorf("%s: %s, %+v", script, got.Outcome, got.Thinking)
		}
	}
}

func TestAReportMustAccountForTheWorkDone(t *testing.T) {
	reports := thoughts{total: time.Millisecond, reported: true, steps: 1000, lines: 2000}
	if got := reports.verdict(time.Minute, 600*time.Millisecond); got.Doubt != "" {
		t.Errorf("a slow start on a busy machine: %s", got.Doubt)
	}
	if got := reports.verdict(4*time.Second, 3*time.Second); got.Doubt != "it reported 1ms, but worked for 3s" {
		t.Errorf("got %q", got.Doubt)
	}
}

// twice keeps a count that a second call would not begin afresh, and dawdles only if its moves are real.
// With a seed that differs between the shim's two runs, its moves differ too.
const twice = `#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>
#include "maze.h"
static int calls;
Boolean Maze(long x, long y, long z, long, long, long, MoveProc MakeAMove, char *) {
  struct stat out;
  const bool first = fstat(fileno(stdout), &out) == 0 && S_ISFIFO(out.st_mode);
  if (first) usleep(300000);
  printf("call %d", ++calls);
  MakeAMove(0, calls == 1 && (first || REPEATS) ? 1 : -1, 0, &x, &y, &z);
  printf("bumped\n");
  return MakeAMove(1, 0, 0, &x, &y, &z);
}`

func TestTheShimTimesASecondRunOnlyIfItIsTheSame(t *testing.T) {
	source := filepath.Join(t.TempDir(), "twice.cpp")
	if err := os.WriteFile(source, []byte(twice), 0o644); err != nil {
		t.Fatal(err)
	}
	for repeats, second := range map[string]bool{"1": true, "0": false} {
		p := &Program{Command: compile(t, "c++", "-Iexamples", "-DREPEATS="+repeats, "examples/shim.c", source), Timeout: time.Minute}
		tr := trace.New(drawn(t, ledge))
		got := referee.Run(tr.World(), p.Solver(), referee.Options{Trace: tr})
		if got.Outcome != referee.Solved || got.Piped() || (got.Time() < 300*time.Millisecond) != second {
			t.Errorf("repeats %s: %s, %+v", repeats, got.Outcome, got.Thinking)
		}
		if log := tr.Log().Lines(); len(log) != 2 || log[0] != (trace.LogLine{Text: "call 1"}) || log[1] != (trace.LogLine{Step: 1, Text: "bumped"}) {
			t.Errorf("the log is %+v", log)
		}
	}
}

// leastEntered is examples/maze.c in Go.
func leastEntered(m solver.Mine) {
	const wornOut, rock = 254, 255
	for x, y, z := m.Start.X, m.Start.Y, m.Start.Z; ; {
		var least *byte
		var best [3]int
		for i := range 27 {
			dx, dy, dz := i%3-1, i/3%3-1, i/9-1
			tx, ty, tz := x+dx, y+dy, z+dz
			if dx == 0 && dy == 0 || tx < 0 || ty < 0 || tz < 0 || tx >= m.Size.X || ty >= m.Size.Y || tz >= m.Size.Z {
				continue
			}
			if cell := &m.Storage[(tz*m.Size.Y+ty)*m.Size.X+tx]; *cell < wornOut && (least == nil || *cell < *least) {
				least, best = cell, [3]int{dx, dy, dz}
			}
		}
		if least == nil {
			return
		}
		fromX, fromY, exit := x, y, false
		if x, y, z, exit = m.Move(best[0], best[1], best[2]); exit {
			return
		} else if *least++; x == fromX && y == fromY {
			*least = rock
		}
	}
}

// BenchmarkSameWalker times one algorithm in C and in Go, each mine's least of b.N runs. A contest's score adds 1 µs a move.
func BenchmarkSameWalker(b *testing.B) {
	inC := (&Program{Command: compile(b, "cc", "-O2", "examples/shim.c", "examples/maze.c")}).Solver()
	inGo := referee.Solver{Mine: func(w *referee.Walker) error { leastEntered(w.Blind()); return nil }}
	for _, kind := range []string{"tower:8x8x3:", "tower:16x16x3:", "caves:32x32x16:"} {
		b.Run(strings.TrimSuffix(kind, ":"), func(b *testing.B) {
			var moves, c, piped, g float64
			for _, seed := range "12345" {
				w := testworld.Of(b, kind+string(seed))
				least := [3]time.Duration{time.Hour, time.Hour, time.Hour}
				var own, other referee.Result
				for range b.N {
					if other, own = referee.Run(w, inC, referee.Options{}), referee.Run(w, inGo, referee.Options{}); other.Moves != own.Moves || other.Piped() {
						b.Fatalf("%d moves against %d; %+v", other.Moves, own.Moves, other.Thinking)
					}
					least = [3]time.Duration{min(least[0], other.Time()), min(least[1], other.Elapsed), min(least[2], own.Time())}
				}
				moves, c, piped, g = moves+float64(own.Moves), c+float64(least[0]), piped+float64(least[1]), g+float64(least[2])
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(c/moves, "C-ns/move")
			b.ReportMetric(g/moves, "Go-ns/move")
			b.ReportMetric(piped/moves, "piped-ns/move")
			b.ReportMetric((c+1000*moves)/(g+1000*moves), "score-ratio")
		})
	}
}
