package referee

import (
	"reflect"
	"testing"

	"lampless/bitmap/testworld"
	"lampless/bitmap/world"
	"lampless/solver/trace"
)

func TestARunIsTheSameWithNoTrace(t *testing.T) {
	fatal := 0
	for _, w := range []world.World{read(t, pitAndExit), testworld.Of(t, "tower:5x5x3:1"), testworld.Of(t, "caves:24x24x12:1:traps")} {
		dfs, _ := Find("dfs", w.Kind())
		random, _ := Find("random", w.Kind())
		west := Solver{Name: "west", Mine: func(w *Walker) error {
			for move := w.Blind().Move; ; {
				move(0, 0, 1)
				move(-1, 0, 0)
			}
		}}
		for _, s := range []Solver{dfs, random, west} {
			for _, limit := range []int{1, 77, 20_000} {
				quick, recorded := Run(w, s, Options{MaxMoves: limit}), Run(w, s, Options{MaxMoves: limit, Trace: trace.New(w)})
				if quick.Elapsed = recorded.Elapsed; !reflect.DeepEqual(quick, recorded) {
					t.Errorf("got %+v, want %+v", quick, recorded)
				}
				fatal += quick.FatalMove
			}
		}
	}
	if fatal == 0 {
		t.Error("no run fell into a pit")
	}
}
