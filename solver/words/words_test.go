package words

import (
	"os"
	"testing"

	"lampless/bitmap/corpus"
	"lampless/bitmap/format"
	"lampless/bitmap/testworld"
	"lampless/bitmap/world"
	"lampless/solver/referee"
	"lampless/solver/trace"
)

func TestNumbersAndLists(t *testing.T) {
	for got, want := range map[string]string{
		Count(1, "move"): "1 move", Count(9999, "move"): "9999 moves", Count(1_234_567, "move"): "1,234,567 moves", Number(-1): "-1",
		List(nil): "", List([]string{"a"}): "a", List([]string{"a", "b", "c"}): "a, b and c",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestOnlyAOneWayDropIsAFall(t *testing.T) {
	tower, caves := testworld.Of(t, "tower:2x2x2:1"), testworld.Of(t, "caves:12x12x6:1")
	move := func(dz, drop int) trace.Event {
		return trace.Event{Kind: trace.Move, At: world.Pos{X: 3, Y: 3, Z: 1}, Delta: world.Pos{X: 1, Z: dz}, Drop: drop}
	}
	for _, c := range []struct {
		world world.World
		event trace.Event
		want  string
	}{
		{caves, move(1, 1), "hopped east"},
		{caves, move(0, 1), "stepped down east"},
		{caves, move(0, 2), "fell 2 levels"},
		{tower, move(0, 2), "fell 1 storey"},
		{tower, move(-1, 3), "fell 2 storeys"},
	} {
		if got := Event(c.world, c.event); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func TestEndings(t *testing.T) {
	looping := referee.Result{
		Kind: world.KindWalls, Outcome: referee.Solved, Moves: 20_000, Arrival: 12, Route: new(12), Shortest: 10, Detail: "stopped at the limit",
	}
	for want, r := range map[string]referee.Result{
		"Reached the goal in 12 moves, and went on to move 20,000 (stopped at the limit). It found a route of 12; the shortest is 10.": looping,
		"Out in 4 moves. With a map it takes 3.":               {Kind: world.KindMine, Outcome: referee.Solved, Moves: 4, Shortest: 3},
		"Trapped after 9 moves. Move 2 was the fatal fall.":    {Outcome: referee.NoWayOut, Moves: 9, FatalMove: 2},
		"Cut short after 9 moves. Move 2 was the fatal fall.":  {Outcome: referee.Limited, Moves: 9, FatalMove: 2},
		"Gave up after 1 move, though there is a way (tired).": {Outcome: referee.GaveUp, Moves: 1, Detail: "tired."},
	} {
		if got := Ending(r); got != want {
			t.Errorf("got  %q\nwant %q", got, want)
		}
	}
}

func TestProverIsToldByItsArrival(t *testing.T) {
	data, _ := os.ReadFile(corpus.Path(t, "mazes/binary/japan2017ef.maz"))
	maze, _, err := format.Read(data, format.Options{})
	if err != nil {
		t.Fatal(err)
	}
	prover, _ := referee.Find("prover", maze.Kind())
	const want = "Reached the goal in 111 moves, and went on to move 254. It found the shortest route, of 99."
	if got := Ending(referee.Run(maze, prover, referee.Options{})); got != want {
		t.Errorf("got %q", got)
	}
}

func TestEveryShapeHasItsTerms(t *testing.T) {
	for _, shape := range world.Shapes {
		got := terms[shape]
		stacked, solidCells := shape.Axes == 3, shape.Gravity || shape.Blocks
		if got.World == "" || got.Walker == "" || (got.Level != "") != stacked || (got.Solid != "") != solidCells {
			t.Errorf("a %v has the terms %+v", shape, got)
		}
	}
}
