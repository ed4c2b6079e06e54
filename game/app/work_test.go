package app

import (
	"strings"
	"testing"

	. "lampless/game/control"
	"lampless/solver/replay"
)

// These tests hold that a viewer's work is kept, or that the viewer is asked or told.

func flip(bit int) Command { return FlipBit{Bit: bit} }

func TestAReloadKeepsEditsUnsavedAndUndoable(t *testing.T) {
	v := watching(t, "mouse:5x5:1")
	v.send(SetMode{Mode: Editing}, SetTool{Name: "start"}, flip(3), flip(4), Undo{})
	v = v.reloaded()
	if s := v.Status(); !s.Edits.Unsaved || !s.Edits.CanRedo || s.Mode != Editing || s.Edits.Tool != "start" {
		t.Fatalf("%s: %+v", s.Mode, s.Edits)
	}
	if s := v.send(NewMaze{}); s.Question == "" || !s.Answers.Save {
		t.Error("a new maze was not asked about")
	}
	if s := v.send(Dismiss{}, Undo{}); s.Maze.Name != "mouse:5x5:1" || !s.Maze.IsID || s.Edits.Unsaved {
		t.Errorf("after undo: %+v", s.Maze)
	}
}

func TestAMazeIsCalledEditedOnce(t *testing.T) {
	v := watching(t, "mouse:5x5:1")
	v.send(flip(3))
	state := v.State()
	state.Private = "" // as in a link
	if s := v.send(Forced{Command: Restore{State: state}}, flip(4)); s.Maze.Name != "mouse:5x5:1 (edited)" || v.FileName(".txt") != "mouse-5x5-1-edited.txt" {
		t.Errorf("%q, %q", s.Maze.Name, v.FileName(".txt"))
	}
}

func TestAStateGivenAnotherMazeLeavesTheOldEditsBehind(t *testing.T) {
	v := watching(t, "mouse:5x5:1")
	v.send(flip(3), Saved{})
	state := v.State()
	state.Maze, state.File = "mouse:6x6:1", ""
	if s := v.send(Restore{State: state}); s.Maze.Name != "mouse:6x6:1" || s.Edits.CanUndo {
		t.Errorf("%+v", s.Maze)
	}
}

func TestAnEditSaysThatARecordingSitsOutAndUndoBringsItBack(t *testing.T) {
	v := watching(t, "mouse:5x5:1")
	own := traceOf(v.World(), "dfs", "your solver")
	s := v.send(ShowRun{Data: own}, flip(3))
	if v.racers() != "prover" || s.Message.Text != "your solver was recorded in another version of this maze, so it sits out." {
		t.Errorf("%s: %q", v.racers(), s.Message.Text)
	}
	if s = v.send(ShowRun{Data: own}); !s.Message.Problem || s.Question != "" || !s.Edits.Unsaved {
		t.Errorf("a run of the version before: %+v, %q", s.Message, s.Question)
	}
	if v.send(Undo{}); v.racers() != "your solver" {
		t.Errorf("after undo: %s", v.racers())
	}
}

func TestAScriptsNewRunTakesThePlaceOfItsLast(t *testing.T) {
	v := watching(t, "mouse:5x5:1")
	v.send(ShowRun{Data: traceOf(v.World(), "dfs", "your solver"), Rivals: []string{"flood"}})
	s := v.send(ShowRun{Data: traceOf(v.World(), "bfs", "your solver")}, End{})
	if v.racers() != "your solver, flood" || s.Runs[0].Counts.Expanded == 0 {
		t.Errorf("%s: %+v", v.racers(), s.Runs[0].Counts)
	}
}

func TestNoKeyEndsAWalkUnasked(t *testing.T) {
	v := watching(t, "mouse:8x8:1")
	v.send(flip(30), Saved{})
	v.keys("2", "ArrowUp", "ArrowDown", "ArrowUp")
	for _, b := range Bindings(Playing) {
		for _, key := range b.Keys {
			if c, _ := v.Lookup(key); Verb(c) == Verb(Walk{}) {
				continue
			}
			if v.keys(key, "Escape", "2"); v.Status().Steps != 3 || !v.Status().Walking {
				t.Fatalf("after %s the walk has %d steps", key, v.Status().Steps)
			}
		}
	}
	if s := v.keys("Ctrl+z"); s.Question != "This would end your walk, after 3 moves." || s.Answers.Save {
		t.Errorf("%q, %+v", s.Question, s.Answers)
	}
	if s := v.send(Confirm{}); s.Steps != 0 || s.Edits.CanUndo {
		t.Errorf("once confirmed: %d steps, %+v", s.Steps, s.Edits)
	}
}

func TestAWalkGoesOnAfterAReload(t *testing.T) {
	v := watching(t, DefaultMaze)
	before := v.keys("2", "ArrowUp", "PageUp", "ArrowLeft")
	v = v.reloaded()
	if s := v.Status(); s.Runs[0].Counts != before.Runs[0].Counts || s.Step != 2 || s.Aim != 1 || v.keys("ArrowUp").Step != 3 {
		t.Errorf("%+v", s)
	}
}

func TestSteppingBackInAFinishedWalkIsNotWalking(t *testing.T) {
	v := watching(t, "mouse:8x8:1")
	v.keys("2", "ArrowUp")
	if s := v.send(GiveUp{}, Step{By: -1}); s.Walking || s.Scores == nil || s.Step != 0 {
		t.Errorf("walking %t, scores %q", s.Walking, s.Scores)
	}
}

func TestNoRacerIsLost(t *testing.T) {
	v := watching(t, "mouse:5x5:1", "flood")
	join := func(builtin string) Command {
		return Join{Data: traceOf(v.World(), builtin, "python3 mouse.py")}
	}
	const four = "flood, python3 mouse.py, python3 mouse.py (2), astar"
	if v.send(join("dfs"), join("dfs"), join("prover"), Racer{Solver: "astar"}); v.racers() != four {
		t.Fatalf("traces of one name: %s", v.racers())
	}
	s := v.send(join("bfs"))
	if want := "python3 mouse.py (3) is among the solvers now, but a race has room for 4; take one out first"; v.racers() != four || s.Message.Text != want {
		t.Errorf("a full race: %s: %q", v.racers(), s.Message.Text)
	}
	for _, other := range []string{"watch", "play", "edit"} {
		if v.send(Begin{Activity: other}); len(v.Status().Runs) != 1 {
			t.Errorf("%s has %s", other, v.racers())
		}
		v = v.reloaded()
		if v.send(Begin{Activity: "race"}); v.racers() != four {
			t.Errorf("back from %s: %s", other, v.racers())
		}
	}
	if v.send(Racer{Solver: "flood"}, Racer{Solver: "python3 mouse.py (3)"}); v.reloaded().racers() != four[7:]+", python3 mouse.py (3)" {
		t.Errorf("after a reload: %s", v.reloaded().racers())
	}
	names := map[string]bool{}
	for i := range MaxRacers {
		name, _, _ := v.SaveRun(i, replay.Keep{})
		names[name] = true
	}
	if len(names) != MaxRacers || !names["mouse-5x5-1-3-astar.trace"] {
		t.Errorf("they are saved as %v", names)
	}
}

func TestRacersThatCannotRunInANewMazeAreNamed(t *testing.T) {
	v := watching(t, "mouse:5x5:1", "flood", "dfs", "bfs")
	if s := v.send(Open{ID: DefaultMaze}); v.racers() != "dfs, bfs" || !strings.HasPrefix(s.Message.Text, "flood cannot run") {
		t.Errorf("%s: %q", v.racers(), s.Message.Text)
	}
}

func TestATraceOfAnotherMazeAsksAboutEditsAndKeepsWhatFollows(t *testing.T) {
	v := watching(t, "mouse:5x5:1")
	v.send(flip(3))
	_ = v.Do(OpenFile{Data: traceOf(watching(t, "mouse:6x6:1").World(), "dfs", "a.py")})
	if s := v.send(Seek{Step: 2}); s.Question == "" || !s.Edits.Unsaved {
		t.Fatalf("%+v", s.Maze)
	}
	if s := v.send(Confirm{}); v.racers() != "a.py" || s.Step != 2 {
		t.Errorf("%s at step %d", v.racers(), s.Step)
	}
}

func TestASamplesSpeedIsForItsKindOfMazeAlone(t *testing.T) {
	v := watching(t, DefaultMaze)
	if s := v.send(Speed{Rate: 2}, Sample{ID: "caves:20x20x10:2", Play: true}); s.Speed != 4 || !s.Playing {
		t.Errorf("the sample: speed %d, playing %t", s.Speed, s.Playing)
	}
	if s := v.reloaded().send(NewMaze{}, Open{ID: "mouse:4x4:1"}); s.Speed != 2 {
		t.Errorf("another maze: speed %d", s.Speed)
	}
}
