package trace

import (
	"slices"
	"testing"

	"lampless/bitmap/testworld"
	"lampless/bitmap/world"
	"lampless/solver"
)

func TestBumpsUseUpARankingAndAMoveEndsIt(t *testing.T) {
	trace := New(testworld.Mine(t, "tunnels:12x12x8:1"))
	start, notes := trace.World().Start(), trace.Notes()
	ranked := []solver.Probe{{Delta: world.Pos{X: -1, Y: -1, Z: -1}, Points: MaxPoints}, {Delta: world.Pos{X: 1, Y: 1, Z: 1}}, {Delta: world.Pos{Y: 1}}}
	notes.Probes(ranked[2:])
	notes.Probes(ranked)
	notes.Believe(solver.Passages)
	trace.Record(Event{Kind: Bump, At: start})
	trace.Record(Event{Kind: Move, At: start})
	trace.Record(Event{Kind: Bump, At: start})
	notes.Probes(ranked)
	trace.Record(Event{Kind: Bump, At: start})
	notes.Probes(nil)
	trace.Record(Event{Kind: Move, At: start})
	notes.Probes(ranked)
	notes.End()

	room := make([]solver.Probe, 0, MaxProbes)
	for step, want := range [][]solver.Probe{ranked, ranked[1:], nil, ranked, nil, nil} {
		if got := notes.AppendProbes(room, step); !slices.Equal(got, want) {
			t.Errorf("step %d has %v, want %v", step, got, want)
		}
	}
	if n := testing.AllocsPerRun(10, func() { notes.AppendProbes(room, 1) }); n != 0 {
		t.Errorf("reading allocates %v times", n)
	}
	if notes.BeliefAt(4) != solver.Passages || notes.BeliefAt(5) != solver.NoBelief {
		t.Error("a belief should stand until the notes end")
	}
}

func TestWhatEveryStepSaysBringsTheLimitNoNearer(t *testing.T) {
	trace := New(testworld.Mine(t, "tunnels:12x12x8:1"))
	notes := trace.Notes()
	for i := range 100 {
		notes.Probes([]solver.Probe{{Points: i}})
		notes.Believe(solver.Terrain(i % 3))
		notes.Reason([]string{"one", "another"}[i%2])
		trace.Record(Event{Kind: Bump, At: trace.World().Start()})
	}
	if notes.entries != 2 || notes.ReasonAt(99) != "another" {
		t.Errorf("two reasons take %d entries, and the last is %q", notes.entries, notes.ReasonAt(99))
	}
}
