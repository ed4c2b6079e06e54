package runs

import (
	"fmt"
	"testing"

	"lampless/bitmap/testworld"
	"lampless/solver/referee"
	"lampless/solver/source"
	"lampless/solver/trace"
)

func TestTheRulesOfARace(t *testing.T) {
	var r Roster
	r.SetWorld(testworld.Of(t, "mouse:4x4:1"))
	toggle := func(name string) func() error { return func() error { return r.Toggle(name) } }
	race := func() error { r.Race(); return nil }
	for i, step := range []struct {
		do   func() error
		want string
	}{
		{race, "[prover flood] <nil>"},
		{toggle("flood"), "[prover flood] a race needs two solvers; add another first"},
		{toggle("DFS"), "[prover flood dfs] <nil>"},
		{func() error { return r.Choose([]string{"bfs"}) }, "[bfs] <nil>"},
		{race, "[bfs prover flood dfs] <nil>"},
		{toggle("astar"), "[bfs prover flood dfs] a race has room for 4; take one out first"},
		{func() error { r.Solo(); return nil }, "[bfs] <nil>"},
		{race, "[bfs prover flood dfs] <nil>"},
	} {
		err := step.do()
		if got := fmt.Sprint(Names(r.Lineup()), err); got != step.want {
			t.Errorf("step %d: %s", i, got)
		}
	}
}

func TestARecordingNeverTakesAnothersName(t *testing.T) {
	var r Roster
	w := testworld.Of(t, "mouse:4x4:1")
	r.SetWorld(w)
	var names []string
	for _, builtin := range []string{"dfs", "bfs", "dfs"} {
		solver, _ := referee.Find(builtin, w.Kind())
		run := source.Run{Trace: trace.New(w)}
		run.Result = referee.Run(w, solver, referee.Options{Trace: run.Trace})
		names = append(names, r.Add("flood", Record(run, nil)))
	}
	if got := fmt.Sprintf("%q", names); got != `["flood (recorded)" "flood (recorded) (2)" "flood (recorded)"]` {
		t.Error(got)
	}
}
