package trace

import (
	"math/rand/v2"
	"runtime"
	"slices"
	"strconv"
	"testing"

	"lampless/bitmap/testworld"
	"lampless/bitmap/world"
	"lampless/solver"
)

// stagger makes random moves, and calls each after recording one.
func stagger(trace *Trace, moves int, each func(Event)) {
	r, mine := rand.New(rand.NewPCG(4, 4)), trace.World().(*world.Mine)
	at := mine.Start()
	for range moves {
		e := Event{Kind: Bump, At: at, Delta: world.Pos{X: r.IntN(3) - 1, Y: r.IntN(3) - 1, Z: r.IntN(3) - 1}}
		if to, moved := mine.Move(at, e.Delta); moved {
			e.Kind, e.At, e.Drop = Move, to, at.Z+e.Delta.Z-to.Z
		}
		trace.Record(e)
		at = e.At
		each(e)
	}
}

func TestEventsSurvivePacking(t *testing.T) {
	for _, e := range []Event{
		{},
		{Kind: Move, At: world.Pos{X: 2 * world.MaxGridSide, Y: 2 * world.MaxGridSide, Z: 2 * world.MaxSide}, Cost: world.MaxCost, Continues: true},
		{Kind: Reset, At: world.Pos{X: 1024, Y: 1024, Z: 511}, Delta: world.Pos{X: 2, Y: 2, Z: 2}, Drop: 511, Heading: 7, Discovers: true},
		{Kind: Bump, At: world.Pos{X: 1, Y: 2, Z: 3}, Delta: world.Pos{X: -2, Y: -1, Z: 1}, Drop: 4, Heading: 5},
	} {
		if got := pack(e).unpack(); got != e {
			t.Errorf("%+v came back as %+v", e, got)
		}
	}
}

func TestEveryStepReadsAsItDidWhenItWasTheLast(t *testing.T) {
	type snapshot struct {
		counts   Counts
		pose     Pose
		cellNote CellNote
		reason   string
		known    int
	}
	trace := New(testworld.Mine(t, "tunnels:12x12x8:1"))
	start, notes := trace.World().Start(), trace.Notes()
	take := func(step int) snapshot {
		s := snapshot{pose: trace.Pose(step), cellNote: notes.CellNoteAt(start, step), reason: notes.ReasonAt(step)}
		_, s.counts = trace.Seek(step)
		for i := range 12 * 12 * 8 {
			if trace.Knows(world.Pos{X: i % 12, Y: i / 12 % 12, Z: i / 144}, step) {
				s.known++
			}
		}
		return s
	}
	live, events, want := []snapshot{take(0)}, []Event{{}}, Counts{}
	stagger(trace, 1500, func(e Event) {
		if step := trace.Steps(); step%7 == 0 {
			notes.Number(start, step)
			notes.Mark(start, solver.Mark(step%4))
			notes.Reason(string(rune('a' + step%26)))
		}
		want.Add(e)
		live, events = append(live, take(trace.Steps())), append(events, e)
	})
	for step, then := range slices.Backward(live) {
		if now := take(step); now != then {
			t.Fatalf("step %d was %+v, and is now %+v", step, then, now)
		}
		if !trace.KnowsNear(then.pose.At, step) {
			t.Fatalf("at step %d nothing is known near the walker", step)
		}
		next, found := trace.NextDiscovery(step)
		if i := slices.IndexFunc(live, func(s snapshot) bool { return s.counts.Ground > then.counts.Ground }); found != (i >= 0) || found && next != i {
			t.Fatalf("after step %d the next discovery is %d, not %d", step, i, next)
		}
	}
	for step, e := range trace.Backward(1000) {
		if e.Discovers = false; e != events[step] {
			t.Fatalf("step %d is %+v, not %+v", step, e, events[step])
		}
	}
	for step, e := range trace.After(700) {
		if e != trace.EventAt(step) || e.From() != live[step-1].pose.At {
			t.Fatalf("step %d is %+v", step, e)
		}
	}
	if last := live[1500]; last.counts.Bumps != want.Bumps || last.counts.Ground < 5 || last.cellNote.Label != "1498" {
		t.Errorf("at the end: %+v", last)
	}
}

func TestAFallTeachesItsWholeColumn(t *testing.T) {
	trace := New(testworld.Mine(t, "tunnels:12x12x8:1"))
	landing := world.Pos{X: 0, Y: 0, Z: 1}
	trace.Record(Event{Kind: Move, At: landing, Delta: world.Pos{X: -1, Z: 1}, Drop: 4})
	for z := range 8 {
		p := world.Pos{Z: z}
		if trace.Knows(p, 1) != (z <= 5) || trace.FellThrough(p, 1) != (z >= 1 && z <= 3) || trace.Knows(p, 0) {
			t.Errorf("level %d: known %t, fallen through %t", z, trace.Knows(p, 1), trace.FellThrough(p, 1))
		}
	}
}

func TestAPlanShrinksAsItIsWalked(t *testing.T) {
	trace := New(testworld.Mine(t, "tunnels:12x12x8:1"))
	plan := []world.Pos{{X: 1}, {X: 2}, {X: 3}}
	trace.Notes().Plan(plan)
	stagger(trace, 5, func(Event) {})
	for step := range 6 {
		if got := trace.Notes().PlanAt(step); !slices.Equal(got, plan[min(step, 3):]) {
			t.Errorf("step %d: %v", step, got)
		}
	}
}

func TestAPointThatChangesOftenReadsRightAtEveryStep(t *testing.T) {
	trace := New(testworld.Of(t, "mouse:4x4:1"))
	at, want := trace.World().Start(), []string{""}
	for step := 1; step < 6000; step++ {
		trace.Record(Event{Kind: Expand, At: at})
		if want = append(want, want[step-1]); step%7 > 1 {
			trace.Notes().Number(at, 0) // replaced within the step
			trace.Notes().Number(at, step)
			want[step] = strconv.Itoa(step)
		}
	}
	for step, label := range want {
		if got := trace.Notes().CellNoteAt(at, step).Label; got != label {
			t.Fatalf("step %d shows %q, want %q", step, got, label)
		}
	}
}

func TestLimits(t *testing.T) {
	trace := New(testworld.Mine(t, "tunnels:12x12x8:1"))
	start, notes := trace.World().Start(), trace.Notes()
	notes.Number(start, 1)
	trace.Record(Event{Kind: Bump, At: start})
	notes.entries = MaxEvents
	notes.Number(start, 2)
	if notes.CellNoteAt(start, 0).Label != "1" || notes.CellNoteAt(start, 1).Label != "" || !notes.Ended(1) {
		t.Error("full notes should be blank from then on, and kept before")
	}
	for trace.Record(Event{Kind: Turn, At: start}) {
	}
	if trace.Len() != MaxEvents {
		t.Errorf("the trace took %d events", trace.Len())
	}
}

func TestAMoveTakesAtMost16Bytes(t *testing.T) {
	const moves = 1_000_000
	heap := func() uint64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return stats.HeapAlloc
	}
	mine := testworld.Mine(t, "caves:128x128x64:1")
	before := heap()
	trace := New(mine)
	stagger(trace, moves, func(Event) {})
	// The worst case for the map of what is known is that all of it is.
	for i := range 8 * 8 * 64 {
		trace.known.since.setOnce(world.Pos{X: i % 8 * TileSide, Y: i / 8 % 8 * TileSide, Z: i / 64}, 0)
	}
	each := float64(heap()-before) / moves
	if t.Logf("%.1f bytes a move", each); each > 16 {
		t.Fail()
	}
	runtime.KeepAlive(trace)
}
