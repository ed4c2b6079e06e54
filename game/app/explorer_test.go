package app

import (
	"slices"
	"strings"
	"testing"

	"lampless/bitmap/world"
	. "lampless/game/control"
	"lampless/game/internal/present"
	"lampless/game/internal/scene/view"
	"lampless/game/link"
	"lampless/solver/replay"
	"lampless/solver/trace"
)

const meadow = "grid 1\n..............\n..............\nS............G\n..............\n.......#......\n"

func exploring(t *testing.T, solvers ...string) viewer {
	v := watching(t, "grid:8x6:1")
	v.send(OpenFile{Name: "meadow.grid", Data: []byte(meadow)}, Solve{Solvers: solvers}, Play{On: new(false)})
	return v
}

func (v viewer) events(run, through int) (events []trace.Event) {
	for step, e := range v.app.runs.All[run].Trace.After(0) {
		if e.Cost = 0; step <= through { // which is 0 until there is any mud
			events = append(events, e)
		}
	}
	return events
}

func (v viewer) refusal(p world.Pos) string {
	v.send(down(0, v.pixel(p)))
	if err := v.Do(up(0, v.pixel(p))); err != nil {
		return err.Error()
	}
	return ""
}

func TestATapOnTheDarkGetsInTheWayAndKeepsThePast(t *testing.T) {
	ahead := world.Cell{Col: 10, Row: 2}.Centre()
	for _, solvers := range [][]string{{"replan"}, {"dstar"}, {"dstar", "replan"}} {
		for tool, cost := range map[string]int{"block": 0, "mud": 3} {
			v := exploring(t, solvers...)
			before := v.send(SetTool{Name: tool}, Seek{Step: 16}, Play{On: new(true)})
			past := v.events(0, before.Step)
			after := v.click(ahead)
			if got := v.app.maze().World.(*world.WallMaze).Cost(world.CellAt(ahead)); got != cost || after.Steps <= before.Steps {
				t.Fatalf("%v, %s: the cell costs %d, and the run takes %d steps, from %d", solvers, tool, got, after.Steps, before.Steps)
			}
			if after.Step != before.Step || !after.Playing || !slices.Equal(v.events(0, before.Step), past) {
				t.Errorf("%v, %s: it is at step %d, playing %v, or its past has changed", solvers, tool, after.Step, after.Playing)
			}
			if shown := v.reloaded().Viewports()[0].Scene.View.Guides.Obstacles; !slices.Equal(shown, []world.Pos{ahead}) {
				t.Errorf("%v, %s: after a reload the picture outlines %v", solvers, tool, shown)
			}
			if s := v.send(Undo{}); s.Steps != before.Steps || s.Step != before.Step {
				t.Errorf("%v, %s: undone, it is at step %d of %d", solvers, tool, s.Step, s.Steps)
			}
		}
	}
}

func TestATapChangesNothingThatARunHasMet(t *testing.T) {
	v := exploring(t, "replan")
	if s := v.click(world.Cell{Col: 2, Row: 2}.Centre()); s.Edits.CanUndo || s.Inspected == nil {
		t.Errorf("a tap on a seen cell gives %+v and %+v", s.Edits, s.Inspected)
	}
	if got := v.refusal(world.Cell{Col: 7, Row: 0}.Centre()); !strings.Contains(got, "already") || v.Status().Edits.CanUndo {
		t.Errorf("a tap on a hidden block gives %q", got)
	}
	v.send(Solve{Solvers: []string{"replan", "lrta"}}, Seek{Step: 9})
	if got := v.refusal(world.Cell{Col: 8, Row: 2}.Centre()); !strings.HasPrefix(got, "lrta has seen") {
		t.Errorf("a tap where the other racer has been gives %q", got)
	}
	v.send(Solve{Solvers: []string{"replan", "astar"}}, Seek{Step: 1})
	if s := v.click(world.Cell{Col: 10, Row: 2}.Centre()); s.Edits.CanUndo || s.Explorer.Obstacles != nil {
		t.Error("a tap changed the map of a search that has read it")
	}
}

func TestSenseAndObstaclesTravelInALink(t *testing.T) {
	v := exploring(t, "dstar")
	v.send(SetSense{Cells: 1}, Seek{Step: 16})
	want := v.click(world.Cell{Col: 10, Row: 2}.Centre())
	text, _, _ := link.Link{State: v.State().OnScreen()}.Write()
	parsed, err := link.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	if got := watching(t, "grid:8x6:2").send(Restore{State: parsed.State}); got.Explorer.Sense != 1 || got.Steps != want.Steps || got.Step != 16 {
		t.Errorf("%s opens at step %d of %d with %+v, want 16 of %d", text, got.Step, got.Steps, got.Explorer, want.Steps)
	}
	if err := v.Do(SetSense{Cells: world.MaxSense + 1}); err == nil {
		t.Error("it sees past the limit")
	}
}

func TestAnExplorerSitsOutAWallMaze(t *testing.T) {
	v := exploring(t, "dstar")
	if v.send(Open{ID: "mouse:6x6:1"}); v.racers() != "prover" {
		t.Errorf("%s runs", v.racers())
	}
	if err := v.Do(Solve{Solvers: []string{"replan"}}); err == nil || !strings.Contains(err.Error(), "grid") {
		t.Errorf("choosing it gives %v", err)
	}
}

func TestAnExplorerShowsNothingThatItHasNotSeen(t *testing.T) {
	for _, id := range []string{"grid:20x12:3", "levels:8x6x3:1"} {
		v := watching(t, id, "dstar")
		v.send(Seek{Step: 60})
		shown, hidden := v.Viewports()[0].Scene.View, 0
		for cell := range world.Within(shown.World, shown.World.Start(), world.MaxSense) {
			if sees := shown.Sees(cell); !sees && (shown.Block(cell) != 0 || shown.Mud(cell) != 0) || sees && world.IsBlock(shown.World, cell) != (shown.Block(cell) != 0) {
				t.Fatalf("%s: %v is seen (%v), and shown as %v with mud %d", id, cell, sees, shown.Block(cell), shown.Mud(cell))
			} else if !sees && world.IsBlock(shown.World, cell) {
				hidden++
			}
		}
		if hidden == 0 {
			t.Errorf("%s: no block is hidden", id)
		}
	}
}

func TestEachLineOfAnExplorersPseudocodeIsLitInItsTurn(t *testing.T) {
	for _, name := range []string{"replan", "dstar"} {
		v := watching(t, "grid:20x12:3", name)
		recorded, dark := v.app.runs.All[0].Trace, map[string]bool{}
		for step := range recorded.Steps() + 1 {
			lit := 0
			for _, line := range present.Pseudocode(name, recorded, step, step == recorded.Steps()) {
				if _, listed := dark[line.Text]; line.Lit {
					dark[line.Text], lit = false, lit+1
				} else if !listed {
					dark[line.Text] = true
				}
			}
			if lit == 0 {
				t.Fatalf("%s: no line made step %d", name, step)
			}
		}
		for text, never := range dark {
			if never != (strings.HasSuffix(text, "give up") || strings.HasPrefix(text, "while")) {
				t.Errorf("%s: %q is never lit: %v", name, text, never)
			}
		}
	}
}

func TestARaceWithARecordedExplorerIsFairOrHasNoPlaces(t *testing.T) {
	recorder := exploring(t, "replan")
	recorder.send(SetSense{Cells: 2})
	_, file, _ := recorder.SaveRun(0, replay.Keep{})
	results := func(s Status) string { return s.Scores[1][len(s.Scores[0])-1] + " " + s.Scores[2][len(s.Scores[0])-1] }

	v := exploring(t, "replan")
	if s := v.send(Join{Name: "mine.trace", Data: file}); s.Explorer.Sense != 2 || s.Message.Text != "Explorers now see 2 cells, as mine did." {
		t.Errorf("they see %d, and it says %q", s.Explorer.Sense, s.Message.Text)
	}
	if s := v.send(End{}); results(s) != "1st 1st" {
		t.Errorf("seeing alike: %v", s.Scores)
	}
	if s := v.send(SetSense{Cells: 1}, End{}); results(s) != "Solved Solved" || s.ScoresNote != "No places: replan sees 1 cell, and mine sees 2." {
		t.Errorf("seeing otherwise: %v, %q", s.Scores, s.ScoresNote)
	}
}

func TestARaceNamesThoseWhoCannotMoveDiagonally(t *testing.T) {
	v := exploring(t, "dstar", "lrta", "astar")
	if note := v.Status().ScoresNote; note != "" {
		t.Errorf("with four ways: %q", note)
	}
	if note := v.send(SetMoves{Moves: 8}).ScoresNote; !strings.HasPrefix(note, "lrta cannot move diagonally. The cheapest") {
		t.Errorf("with eight: %q", note)
	}
}

func TestOnlyASolverThatCanBePredictedOffersAQuiz(t *testing.T) {
	if exploring(t, "dstar").Status().CanQuiz || !exploring(t, "astar").Status().CanQuiz {
		t.Error("dstar offers one, or astar does not")
	}
}

func TestALinkKeepsTheViewersObstaclesInSight(t *testing.T) {
	v, ahead := exploring(t, "dstar"), world.Cell{Col: 10, Row: 2}.Centre()
	v.click(ahead)
	text, _, _ := link.Link{State: v.State()}.Write()
	parsed, err := link.Parse(strings.Replace(text, "obstacles=10,2&", "obstacles=10,2:0,0:99,99:1&", 1))
	if !strings.Contains(text, "obstacles=10,2&") || err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	other := watching(t, DefaultMaze)
	if other.send(Restore{State: parsed.State}); !slices.Equal(other.app.history.Obstacles(), []world.Pos{ahead}) {
		t.Errorf("it marks %v", other.app.history.Obstacles())
	}
}

func TestAnExplorersHomeworkOpensInTheDark(t *testing.T) {
	for text, want := range map[string]string{"as=dstar": "dstar", "as=dstar&solver=lrta": "lrta", "as=bfs": "astar"} {
		parsed, _ := link.Parse("#maze=grid:8x6:1&" + text)
		if got := watching(t, DefaultMaze).send(Restore{State: parsed.State}).Runs[0].Solver; got != want {
			t.Errorf("%s shows %s", text, got)
		}
	}
}

func TestAnExplorerThatIsWalledInIsNotSaidToHaveFailed(t *testing.T) {
	v := exploring(t, "dstar")
	v.send(OpenFile{Name: "walled.grid", Data: []byte("grid 1\nS.#G\n")}, End{})
	if got := v.app.ending(v.app.runs.All[0]); got != view.NoWay {
		t.Errorf("its ending is %v", got)
	}
}
