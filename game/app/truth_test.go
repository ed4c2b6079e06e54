package app

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"

	"lampless/bitmap"
	"lampless/bitmap/corpus"
	"lampless/bitmap/world"
	. "lampless/game/control"
	"lampless/game/internal/present"
	"lampless/game/internal/scene/geom"
	"lampless/solver/referee"
	"lampless/solver/source"
)

// These tests hold that what the status says is so.

func TestTheScoreboardGoesByArrivalRouteAndExpansions(t *testing.T) {
	data, _ := os.ReadFile(corpus.Path(t, "mazes/binary/japan2017ef.maz"))
	v := watching(t, DefaultMaze)
	s := v.send(OpenFile{Data: data}, Solve{Solvers: []string{"flood", "prover", "bfs", "astar"}}, End{})
	const want = "[[Solver To goal Route Expanded Result] [flood 143 121 – 4th] [prover 111 99 – 3rd] [bfs 99 99 247 2nd] [astar 99 99 231 1st]]"
	if got := fmt.Sprint(s.Scores); got != want {
		t.Errorf("got %s", got)
	}
}

func TestOnlyOneWayFallsAreTallied(t *testing.T) {
	v := watching(t, "caves:32x32x16:1", "nearest")
	run, ticks := v.keys("End").Runs[0], 0
	for v.keys("Home"); v.keys("j").Message.Text == ""; ticks++ {
		if happened := v.Status().Runs[0].Happened; !strings.HasPrefix(happened, "fell") {
			t.Fatalf("the key for the next fall led to %q", happened)
		}
	}
	if want := (present.Tally{Value: float64(ticks), Noun: "one-way falls"}); run.Tallies[2] != want || run.Counts.Falls <= ticks {
		t.Errorf("%+v of %d falls, want %+v", run.Tallies, run.Counts.Falls, want)
	}
	last := v.Status().Step
	for c, want := range map[Seek]int{{Step: last + 3, Snap: 3}: last, {Step: last - 1, Snap: 1}: last, {Step: last + 3, Snap: 2}: last + 3, {Step: last + 1}: last + 1} {
		if v.send(c).Step != want {
			t.Errorf("%+v went to step %d, and the fall is at %d", c, v.Status().Step, last)
		}
	}
	if v.keys("End", "i").Step != last {
		t.Errorf("the key for the last fall led to step %d, not %d", v.Status().Step, last)
	}
}

func TestAReasonSaysThatItIsForTheNextMove(t *testing.T) {
	if run := watching(t, DefaultMaze).keys("ArrowRight").Runs[0]; !strings.HasPrefix(run.Next, "Next: ") || run.Next == "Next: " {
		t.Errorf("%+v", run)
	}
}

func TestAMouseKnowsItsOuterWall(t *testing.T) {
	v := watching(t, "mouse:8x8:1")
	v.keys("b")
	if in := v.click(world.Cell{Col: 7, Row: 4}.Edge(bitmap.East)).Inspected; in.Place != "The east side of (7, 4)" || in.Knows != "A wall, known from the start" {
		t.Errorf("%+v", in)
	}
}

const cornerGoal = "+---+---+---+\n|         G |\n+   +   +   +\n|           |\n+   +   +   +\n|     S     |\n+---+---+---+\n"

func TestAProgramsCourseIsEveryRacersAndCanBeEdited(t *testing.T) {
	v := watching(t, DefaultMaze)
	v.send(OpenFile{Name: "marked.txt", Data: []byte(cornerGoal)})
	program, _ := referee.Find("flood", world.KindWalls)
	program.Name, program.Course = "mms", func(m *world.WallMaze) *world.WallMaze {
		plain, _ := world.NewWallMaze(m.Walls(), world.Cell{}, nil)
		return plain
	}
	check := func(when string, shortest int) {
		t.Helper()
		for _, shown := range []viewer{v, v.reloaded()} {
			s := shown.send(End{})
			for i, run := range s.Runs {
				if recorded, _, _ := shown.Recording(i); len(s.Runs) != 2 || run.Result.Shortest != shortest || !source.Same(recorded.World(), v.World()) {
					t.Errorf("%s, among %s: %+v", when, shown.racers(), run.Result)
				}
			}
		}
	}
	v.Enter(program, 0, 0)
	if s := v.Status(); !strings.Contains(s.Message.Text, "now those that mms assumes") || s.Edits.Unsaved {
		t.Errorf("%q, %+v", s.Message.Text, s.Edits)
	}
	v.send(Racer{Solver: "bfs"})
	check("at first", 2)
	v.send(SetMode{Mode: Editing}, SetTool{Name: "goal"})
	v.click(world.Cell{Col: 2, Row: 2}.Centre())
	check("with the goal moved", 4)
	v.send(Undo{}, Undo{})
	check("with the maze's own marks", 3)
}

func TestAWorldNamedLikeAnIDIsNotThatID(t *testing.T) {
	v := watching(t, "mouse:4x4:1")
	v.Load("mouse:16x16:3", v.World())
	v.Settle()
	again := v.reloaded()
	if m := again.Status().Maze; m.IsID || again.World().Size()[0] != 4 {
		t.Errorf("%+v", m)
	}
}

func TestASessionWithNoMazeAnswers(t *testing.T) {
	s := New()
	if s.FileName(".png") != "maze.png" || s.Legend() != nil || s.Switches() != nil || s.Overviews(9) != nil {
		t.Errorf("it has a legend, switches or overviews, or its file is %s", s.FileName(".png"))
	}
	closed := watching(t, DefaultMaze)
	if closed.Close(); closed.send(Act{}).Runs != nil {
		t.Error("a closed session has runs")
	}
}

func TestAClickOnALadderOrAShaftRemovesIt(t *testing.T) {
	ways := func(v viewer) (n int) {
		for _, storey := range v.World().(*world.Mine).Storeys() {
			n += len(storey.Ladders) + len(storey.Shafts)
		}
		return n
	}
	for _, c := range []struct {
		tool string
		cell func([]world.Storey) world.Cell
	}{
		{"step", func(all []world.Storey) world.Cell { return all[0].Ladders[0] }},
		{"shaft", func(all []world.Storey) world.Cell { return all[1].Shafts[0] }},
	} {
		v := watching(t, DefaultMaze)
		v.send(SetMode{Mode: Editing}, SetTool{Name: c.tool})
		before, cell := ways(v), c.cell(v.World().(*world.Mine).Storeys())
		foot, top := v.pixel(cell.Centre().Up(1)), v.pixel(cell.Centre().Up(3))
		partWayUp := foot.Add(top.Sub(foot).Mul(0.2))
		for _, want := range []int{before - 1, before, before - 1} {
			if v.send(down(0, partWayUp), up(0, partWayUp)); ways(v) != want {
				t.Fatalf("%s: %d ladders and shafts, want %d", c.tool, ways(v), want)
			}
		}
	}
}

func TestASecondClickOnAPixelUndoesTheFirst(t *testing.T) {
	for _, id := range []string{"caves:12x12x6:1", "mouse:6x6:1"} {
		v := watching(t, id)
		v.keys("3")
		opened, edited := v.World(), 0
		for i := range 60 {
			pixel := geom.Pt(420+float32(i%6*7), 280+float32(i/6*5))
			if v.send(down(0, pixel), up(0, pixel)); !source.Same(v.World(), opened) {
				edited++
			}
			if v.send(down(0, pixel), up(0, pixel)); !source.Same(v.World(), opened) {
				t.Fatalf("%s: two clicks at %v changed the maze", id, pixel)
			}
		}
		if edited < 30 {
			t.Errorf("%s: only %d clicks were edits", id, edited)
		}
	}
}

func TestTheWalkerMovesInEdit(t *testing.T) {
	v := watching(t, "mouse:8x8:1", "flood")
	v.keys("3", "Home")
	start := v.Viewports()[0].Scene.View.Focus
	v.send(Play{})
	if v.wait(1); v.Viewports()[0].Scene.View.Focus == start {
		t.Error("it is still at the start")
	}
}

func TestEveryCommandIsCarriedOut(t *testing.T) {
	for _, c := range Commands {
		if err := watching(t, "tower:2x2x2:1").Do(c); errors.Is(err, errOther) {
			t.Error(err)
		}
	}
}

func TestEveryKeyIsACommand(t *testing.T) {
	for _, mode := range modes {
		for _, b := range Bindings(mode.name) {
			for _, key := range b.Keys {
				if s := watching(t, "tower:2x2x2:1").send(SetMode{Mode: mode.name}, Key{Name: key}); s.Message.Problem {
					t.Errorf("%s in %s: %s", key, mode.name, s.Message.Text)
				}
			}
		}
	}
}

func TestTheFirstSceneIsARunThatProspectorWinsByAsMuchAsUsual(t *testing.T) {
	first := FirstScene()
	v := watching(t, first.Maze, "prospector", "nearest")
	runs := v.keys("End").Runs
	if ratio := float64(runs[0].Result.Moves) / float64(runs[1].Result.Moves); ratio < 0.5 || ratio > 0.8 { // docs/figures.md has the usual
		t.Errorf("it takes %.2f of nearest's moves", ratio)
	}
	s := v.send(Restore{State: first})
	if !s.Camera.Close || s.Runs[0].Counts.Ground < 15 || s.Step > s.Steps/2 {
		t.Errorf("it opens at step %d of %d, with %+v and %+v", s.Step, s.Steps, s.Runs[0].Counts, s.Camera)
	}
	if fall := v.send(Fall{}).Step; fall <= s.Step || fall > s.Step+40 {
		t.Errorf("it opens at step %d, and the next fall is at %d", s.Step, fall)
	}
	if again, other := v.send(NewMaze{}).Speed, v.send(Open{ID: "mouse:4x4:1"}).Speed; again != s.Speed || other != DefaultSpeed {
		t.Errorf("it plays at %d, a new maze of its kind at %d, and another at %d", s.Speed, again, other)
	}
}
