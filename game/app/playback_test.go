package app

import (
	"reflect"
	"runtime"
	"strings"
	"testing"

	. "lampless/game/control"
	"lampless/solver/referee"
)

func TestTheDefaultMazeEndsWithinAMinuteOfPlay(t *testing.T) {
	v := watching(t, DefaultMaze)
	v.send(Play{})
	if status := v.wait(10); status.Ended || status.Step == 0 {
		t.Fatalf("after ten seconds it is at step %d of %d", status.Step, status.Steps)
	}
	status := v.wait(45)
	if !status.Ended || status.Playing || !strings.HasPrefix(status.Runs[0].Ending, "Out in") {
		t.Fatalf("after 55 seconds: step %d of %d, %q", status.Step, status.Steps, status.Runs[0].Ending)
	}
	if status := v.keys(" "); status.Step != 0 || !status.Playing {
		t.Errorf("play at the end should start again, not stay at %d", status.Step)
	}
}

func TestSpeeds(t *testing.T) {
	v := watching(t, DefaultMaze, "nearest")
	v.send(Speed{Rate: 1}, Play{})
	if step := v.wait(9.5).Step; step != 10 {
		t.Errorf("at one move a second the tenth should be under way, not step %d", step)
	}
	for range v.Status().Speeds {
		v.keys("ArrowUp")
	}
	if status := v.wait(frame); status.Speed != Instant || !status.Ended {
		t.Errorf("speed %d, step %d", status.Speed, status.Step)
	}
}

func TestSteppingAndSkipping(t *testing.T) {
	v := watching(t, DefaultMaze, "nearest")
	forward := v.send(Seek{Step: 211}, Step{By: 1})
	back := v.keys("End", "Home", "k", "k")
	if back.Runs[0].Counts.Ground != 2 || v.keys("ArrowLeft").Runs[0].Counts.Ground != 1 {
		t.Errorf("two skips should stop on the second discovery: %+v", back.Runs[0].Counts)
	}
	if back = v.send(Seek{Step: 213}, Step{By: -1}); !reflect.DeepEqual(forward, back) || back.Step != 212 {
		t.Errorf("forward: %+v\nback: %+v", forward, back)
	}
}

func TestALoopStaysInItsRange(t *testing.T) {
	v := watching(t, DefaultMaze, "nearest")
	v.send(Loop{From: 20, To: 40}, Play{})
	laps := 0
	for before := 20; laps < 3; {
		step := v.wait(0.1).Step
		if step < 20 || step > 40 || step < before && before != 40 {
			t.Fatalf("went from step %d to %d", before, step)
		}
		if step < before {
			laps++
		}
		before = step
	}
}

func TestAnHourOfLoopsAndNewMazesDoesNotGrowMemory(t *testing.T) {
	v := watching(t, DefaultMaze, "nearest", "astar")
	v.send(Speed{Rate: 64}, Loop{}, Play{})
	heapAfter := func(minutes int) int {
		for range minutes {
			for range 60 * 4 {
				v.Update(0.25)
			}
			v.keys("n")
		}
		v.send(Open{ID: DefaultMaze})
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int(stats.HeapAlloc)
	}
	if before, after := heapAfter(2), heapAfter(60); after-before > 100_000 {
		t.Errorf("the heap grew from %d to %d bytes", before, after)
	}
}

func TestAPausedSessionReportsNoChange(t *testing.T) {
	v := watching(t, "caves:64x64x32:1")
	v.send(Seek{Step: 500})
	v.keys(".", "+", "g", "v", " ")
	v.wait(1)
	v.keys(" ")
	v.wait(5)
	if picture, status := v.Update(frame); picture || status {
		t.Errorf("picture %t, status %t", picture, status)
	}
}

func TestARaceSharesOneTimeline(t *testing.T) {
	v := watching(t, "mouse:16x16:3", "flood", "astar", "left-wall")
	status := v.keys("End")
	longest := 0
	for i, run := range status.Runs {
		longest = max(longest, run.Counts.Steps())
		if (run.Result.Outcome == referee.Solved) != (run.Solver != "left-wall") || v.Viewports()[i].Caption != run.Solver {
			t.Errorf("%s: %+v", run.Solver, run.Result)
		}
		if ground := v.Overviews(50)[i].Ground; ground[len(ground)-1] != run.Counts.Ground {
			t.Errorf("%s: the chart ends at %v, not %d", run.Solver, ground, run.Counts.Ground)
		}
	}
	if len(status.Runs) != 3 || status.Step != longest || !status.Ended {
		t.Errorf("step %d, longest run %d", status.Step, longest)
	}
	if err := v.Do(Solve{Solvers: strings.Fields("dfs dfs dfs dfs dfs")}); err == nil || len(v.Status().Runs) != 3 {
		t.Errorf("five racers: %v", err)
	}
}

func TestTheFatalFallIsMarked(t *testing.T) {
	trapped := 0
	for v := watching(t, "tunnels:16x16x10:0:traps", "nearest"); trapped == 0; v.keys("n") {
		if result := v.keys("End").Runs[0].Result; result.FatalMove > 0 {
			trapped++
			fatal := v.Overviews(100)[0].Fatal
			if happened := v.send(Seek{Step: fatal}).Runs[0].Happened; fatal != result.FatalMove || !strings.HasPrefix(happened, "fell") || !strings.Contains(happened, "fatally") {
				t.Errorf("the mark is at %d, where the walker %s", fatal, happened)
			}
		}
	}
}

// Ebiten locks the main thread, and calls Update from another.
func TestWorkMayMoveBetweenThreads(t *testing.T) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	s, done := New(), make(chan bool)
	_ = s.Do(Open{ID: DefaultMaze})
	go func() {
		s.Settle()
		done <- s.Status().Steps > 0
	}()
	if !<-done {
		t.Error("nothing was solved")
	}
}
