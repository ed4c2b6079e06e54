package protocol_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"lampless/solver/protocol"
	"lampless/solver/referee"
	"lampless/solver/source"
	"lampless/solver/trace"
)

// explore sends some lines in a grid, with a sight of one cell.
func explore(t *testing.T, grid string, lines ...string) (replies []string, result referee.Result, record *trace.Trace) {
	m, err := source.Restore("a grid", "grid 1\n"+grid, nil)
	if err != nil {
		t.Fatal(err)
	}
	record = trace.New(m.World)
	result = referee.Run(m.World, referee.Solver{Walls: func(mouse *referee.Mouse) error {
		interpreter := protocol.NewMouse(mouse, nil, false)
		for _, line := range lines {
			reply, _ := interpreter.Do(line)
			replies = append(replies, reply)
		}
		return nil
	}}, referee.Options{Sense: 1, Trace: record})
	return replies, result, record
}

func TestAnExplorerLooksAsksAndSteps(t *testing.T) {
	got, result, _ := explore(t, "S3.#G\n", "lookAround", "stepTo 1 0", "searchStart", "predecessors 1 0", "stepTo 2 0", "neighbours 2 0", "successors 2 0", "distance 0 0 4 0", "stepTo 3 0")
	want := []string{"2 0 0 1 1 0 3", "1 2 0 1", "1 0", "2 2 0 3 0 0 3", "1 3 0 Infinity", "2 3 0 Infinity 1 0 3", "1 1 0 3", "4"}
	if !slices.Equal(got, want) || result.Expanded != 2 || !strings.Contains(result.Detail, "seen to be a block") {
		t.Errorf("got %q, and %+v", got, result)
	}
}

func TestNoReplyShowsAnUnseenCell(t *testing.T) {
	lines := []string{"lookAround", "searchStart", "searchGoals", "searchPlaces"}
	for _, name := range []string{"isGoal", "estimate", "successors", "successorsInFull", "predecessors", "neighbours", "setPlan", "distance 0 0"} {
		for i := range 8 * 5 {
			lines = append(lines, fmt.Sprint(name, " ", i%8-2, " ", i/8-2))
		}
	}
	for _, last := range []string{"wallFront 6", "moveForward 3", "route 1 0 2 0", "stepTo 2 0"} {
		open, _, _ := explore(t, ".....\nS...G\n", append(lines, last)...)
		shut, result, _ := explore(t, "..#9#\nS.#5G\n", append(lines, last)...)
		if !slices.Equal(open, shut) || len(shut) != len(lines) || result.Outcome != referee.Failed {
			t.Errorf("with %s, the replies differ, or it is answered: %+v", last, result)
		}
	}
	if _, result, _ := explore(t, "S...G\n", "searchStart", "lookAround"); result.Outcome != referee.Failed {
		t.Errorf("it looked after it had the true map: %+v", result)
	}
}

func TestOnlyAFreshSearchWipesThePicture(t *testing.T) {
	for lines, want := range map[string]int{
		"successors 0 0,successors 1 0,stepTo 1 0,successors 1 0":       2,
		"successors 0 0,searchStart,successors 0 0":                     2,
		"predecessors 4 0,stepTo 1 0,predecessors 3 0,successors 1 0":   1,
		"predecessors 4 0,predecessors 3 0,stepTo 1 0,predecessors 4 0": 2,
	} {
		_, _, record := explore(t, "S...G\n", strings.Split("lookAround,"+lines, ",")...)
		if got := record.Notes().PassAt(record.Steps()).Number; got != want {
			t.Errorf("%s: %d searches, want %d", lines, got, want)
		}
	}
}
