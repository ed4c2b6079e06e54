package survey

import (
	"slices"
	"testing"

	"lampless/bitmap/testworld"
	"lampless/bitmap/world"
	"lampless/solver/referee"
	"lampless/solver/trace"
)

// record also returns a survey that was brought up to date all through the run.
func record(t *testing.T, id, name string) (*trace.Trace, *Survey) {
	w := testworld.Of(t, id)
	solver, err := referee.Find(name, w.Kind())
	if err != nil {
		t.Fatal(err)
	}
	recorded := trace.New(w)
	live := New(recorded, nil)
	referee.Run(w, solver, referee.Options{Trace: recorded, Continue: func(bool) bool { live.Update(); return true }})
	live.Update()
	return recorded, live
}

// knownMoves lists the moves from a place that the solver can be sure of by a step.
func knownMoves(t *trace.Trace, step int) func(from world.Pos) []world.Pos {
	falls := map[world.Pos][]world.Pos{}
	for _, e := range t.Backward(step) {
		if e.Kind == trace.Move && e.OneWay() {
			falls[e.From()] = append(falls[e.From()], e.At)
		}
	}
	w := t.World()
	return func(from world.Pos) []world.Pos {
		moves := slices.Clone(falls[from])
		for i := range 27 {
			d := world.Pos{X: i%3 - 1, Y: i/3%3 - 1, Z: i/9 - 1}
			to := from.Add(d)
			if t.Knows(to, step) && !w.Rock(to) && w.Rock(to.Up(-1)) && (w.Kind() == world.KindMine || d.X*d.Y == 0) {
				moves = append(moves, to)
			}
		}
		return moves
	}
}

func TestTheWayIsAShortestOneOverWhatWasKnownThen(t *testing.T) {
	for _, run := range [][2]string{{"caves:32x32x16:1", "prospector"}, {"tunnels:32x32x16:1", "random"}, {"tower:7x5x3:12", "dfs"}, {"mouse:16x16:3", "prover"}} {
		recorded, s := record(t, run[0], run[1])
		start := recorded.World().Start()
		for step := 0; step <= recorded.Steps(); step += 1 + recorded.Steps()/60 {
			moves, distance := knownMoves(recorded, step), map[world.Pos]int{start: 0}
			for queue := []world.Pos{start}; len(queue) > 0; queue = queue[1:] {
				for _, to := range moves(queue[0]) {
					if _, seen := distance[to]; !seen {
						distance[to], queue = distance[queue[0]]+1, append(queue, to)
					}
				}
			}
			at := recorded.Pose(step).At
			way := s.Way(nil, at, step, 1e6)
			if len(way) != distance[at]+1 || way[0] != at || way[len(way)-1] != start || s.Found(step) != len(distance) {
				t.Fatalf("%v, step %d: got %v among %d places, want %d moves among %d", run, step, way, s.Found(step), distance[at], len(distance))
			}
			for i := 1; i < len(way); i++ {
				if !slices.Contains(moves(way[i]), way[i-1]) {
					t.Fatalf("%v, step %d: no known move leads from %v to %v", run, step, way[i], way[i-1])
				}
			}
		}
	}
}

func TestASurveyIsTheSameHoweverTheTraceArrived(t *testing.T) {
	recorded, live := record(t, "caves:64x64x32:1", "prospector")
	whole := New(recorded, nil)
	if !slices.Equal(live.levels, whole.levels) || !slices.Equal(live.ways.links, whole.ways.links) {
		t.Errorf("live: %v, whole: %v", live.levels, whole.levels)
	}
}

func TestTheMiddleLevelKeepsUpAndMovesSeldomOnceMuchIsKnown(t *testing.T) {
	recorded, s := record(t, "caves:96x96x48:1", "nearest")
	dearSteps, dearMoves := 0, 0
	for step, e := range recorded.After(0) {
		middle, slack := s.Levels(step).Middle, 1+s.Found(step)/placesPerSlack
		if middle < e.At.Z-slack || middle > e.At.Z+slack {
			t.Fatalf("step %d: the walker is on level %d, and the middle is %d", step, e.At.Z, middle)
		}
		if slack > 3 {
			if dearSteps++; middle != s.Levels(step-1).Middle {
				dearMoves++
			}
		}
	}
	if dearMoves == 0 || dearSteps/dearMoves < 500 {
		t.Errorf("it moved %d times in %d steps", dearMoves, dearSteps)
	}
}
