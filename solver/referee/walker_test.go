package referee

import (
	"reflect"
	"testing"

	"lampless/bitmap/testworld"
	"lampless/solver/trace"
)

func TestARunIsTheSameWithNoTrace(t *testing.T) {
	fatal := 0
	for _, id := range []string{"tower:5x5x3:1", "caves:16x16x8:1", "caves:24x24x12:1:traps", "caves:24x24x12:2:traps", "caves:24x24x12:3:traps"} {
		w := testworld.Of(t, id)
		for _, name := range []string{"dfs", "random"} {
			for _, limit := range []int{1, 77, 20_000} {
				s, _ := Find(name, w.Kind())
				quick, recorded := Run(w, s, Options{MaxMoves: limit}), Run(w, s, Options{MaxMoves: limit, Trace: trace.New(w)})
				if quick.Elapsed = recorded.Elapsed; !reflect.DeepEqual(quick, recorded) {
					t.Errorf("%s, %s: got %+v, want %+v", id, name, quick, recorded)
				}
				fatal += quick.FatalMove
			}
		}
	}
	if fatal == 0 {
		t.Error("no run fell into a pit")
	}
}
