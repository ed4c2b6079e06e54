package present

import (
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"lampless/assets"
	"lampless/bitmap/generate"
	"lampless/bitmap/testworld"
	"lampless/bitmap/world"
	"lampless/game/control"
	"lampless/game/internal/maze"
	"lampless/solver/referee"
	"lampless/solver/source"
)

func TestEveryLayerHasARowUnderItsOwnName(t *testing.T) {
	if fields := reflect.TypeFor[control.Layers]().NumField(); fields != len(AllLayers) {
		t.Fatalf("%d fields and %d rows", fields, len(AllLayers))
	}
	for _, layer := range AllLayers {
		var switched, decoded control.Layers
		*layer.Switch(&switched) = true
		if err := json.NewDecoder(strings.NewReader(`{"` + layer.Name + `":true}`)).Decode(&decoded); err != nil || decoded != switched {
			t.Errorf("%s switches %+v", layer.Name, switched)
		}
	}
}

func TestEverySampleIsAnID(t *testing.T) {
	for _, sample := range assets.Samples {
		if id, err := generate.Parse(sample.ID); err != nil || id.String() != sample.ID {
			t.Errorf("%s: %v", sample.Name, err)
		}
	}
}

func TestAPersonStandsAmongTheBlindSolversByArrival(t *testing.T) {
	m := maze.New(source.Maze{World: testworld.Of(t, "mouse:4x4:1")})
	mouse := func(name string, arrival, moves, route int) referee.Result {
		return referee.Result{Solver: name, Kind: world.KindWalls, Outcome: referee.Solved, Shortest: 4, Arrival: arrival, Moves: moves, Route: &route}
	}
	rivals := []referee.Result{{Solver: "lost", Outcome: referee.GaveUp}, mouse("thorough", 6, 40, 4), {Solver: "bfs", Expanded: 9}}
	const want = "[[Walker To goal Route Result] [shortest 4 4 By map] [thorough 6 4 Solved] [you 8 6 Solved] [lost – – Gave up]]"
	if got := fmt.Sprint(Rivalry(m, mouse("you", 8, 8, 6), rivals)); got != want {
		t.Error(got)
	}
}
