package app

import (
	"strings"
	"testing"

	"lampless/bitmap/world"
	. "lampless/game/control"
	"lampless/game/link"
)

const yardMap = "type octile\nheight 3\nwidth 4\nmap\n....\n..@.\n....\n"

func TestMovesOutlastEditsReloadsAndNewMazes(t *testing.T) {
	v := watching(t, "grid:8x6:1")
	v.send(SetMode{Mode: Editing}, SetTool{Name: "deep-mud"})
	v.click(world.Cell{Col: 3, Row: 3}.Centre())
	v.send(SetMoves{Moves: 8})
	v.click(world.Cell{Col: 4, Row: 3}.Centre())
	if s := v.reloaded().send(Undo{}, Undo{}); s.Maze.Moves != 8 || s.Maze.Name != "grid:8x6:1" || !s.Maze.IsID || s.Edits.CanUndo || s.Edits.Unsaved {
		t.Errorf("undone after a reload: %+v, %+v", s.Maze, s.Edits)
	}
	if s := v.send(Undo{}, Undo{}, NewMaze{}, NewMaze{}); s.Maze.Moves != 8 || s.Maze.Name != "grid:8x6:3" {
		t.Errorf("two mazes on: %+v", s.Maze)
	}
	if s := v.send(SetMoves{Moves: 4}); s.Maze.Moves != 4 || !s.Maze.IsID {
		t.Errorf("with four moves again: %+v", s.Maze)
	}
	if s := v.send(SetMode{Mode: Watching}, End{}, SetMoves{Moves: 8}, End{}, SetMoves{Moves: 4}); !s.Ended {
		t.Errorf("it left the end, for step %d of %d", s.Step, s.Steps)
	}
	if v.send(Open{ID: "mouse:4x4:1"}); v.Do(SetMoves{Moves: 8}) == nil {
		t.Error("a wall maze took diagonals")
	}
}

func TestALinkKeepsTheMovesAndTheEstimate(t *testing.T) {
	typed, err := link.Parse("maze=grid:20x12:1&moves=8&estimate=Manhattan&step=end")
	if err != nil {
		t.Fatal(err)
	}
	v := watching(t, "mouse:4x4:1")
	v.send(Restore{State: typed.State})
	text, _, _ := link.Link{State: v.State()}.Write()
	shared, _ := link.Parse(text)
	if got := shared.State; got.Maze != "grid:20x12:1" || got.File != "" || !v.Status().Maze.IsID {
		t.Errorf("the ID is lost in %s", text)
	}
	s := watching(t, "mouse:4x4:1").send(Restore{State: shared.State})
	if s.Maze.Moves != 8 || s.Runs[0].Result.Estimate != world.Manhattan || !strings.Contains(s.Weight.Promise, "no promise") {
		t.Errorf("%s opens as %+v, %+v, %+v", text, s.Maze, s.Runs[0].Result, s.Weight)
	}
	if s := v.send(Open{ID: "caves:12x12x6:1"}, End{}); s.Runs[0].Result.Estimate != "" || v.State().Estimate != "" {
		t.Errorf("the estimate went along to a mine: %+v", s.Estimate)
	}
}

func TestAMovingAIMapHasEightMovesUnlessALinkCarriesIt(t *testing.T) {
	v := watching(t, "mouse:4x4:1")
	if s := v.send(OpenFile{Name: "yard.map", Data: []byte(yardMap)}); s.Maze.Moves != 8 || v.reloaded().Status().Maze.Moves != 8 {
		t.Errorf("opened: %+v", s.Maze)
	}
	if s := v.send(Restore{State: State{Maze: "yard.map", File: yardMap}}); s.Maze.Moves != 4 {
		t.Errorf("from a link: %+v", s.Maze)
	}
}

func TestAPlayerWalksDiagonallyAndCutsNoCorner(t *testing.T) {
	v := watching(t, "mouse:4x4:1")
	v.send(OpenFile{Name: "yard.map", Data: []byte(yardMap)}, SetMode{Mode: Playing})
	// South-east, the same past the block's corner, south, and east twice.
	v.keys("c", "c", "ArrowDown", "ArrowRight", "ArrowRight")
	s := v.wait(2)
	if r := s.Runs[0].Result; r == nil || r.Bumps != 1 || r.Cost.String() != "4.4142" || strings.Contains(s.Runs[0].Ending, "Getting there") {
		t.Errorf("%+v: %s", r, s.Runs[0].Ending)
	}
}

func TestATraceKeepsItsDiagonalsItsEstimateAndItsQueue(t *testing.T) {
	v := watching(t, "grid:20x12:1")
	was := v.send(SetMoves{Moves: 8}, SetEstimate{Name: "euclid"}, Seek{Step: 9})
	data, err := v.app.runs.All[0].File()
	if err != nil {
		t.Fatal(err)
	}
	other := watching(t, "mouse:4x4:1")
	s := other.send(OpenFile{Name: "run.trace", Data: data}, Seek{Step: 9})
	queue := strings.Join(s.Runs[0].Queue, " ")
	if s.Maze.Moves != 8 || other.app.runs.All[0].Trace.Estimate() != world.Euclid || queue != strings.Join(was.Runs[0].Queue, " ") || !strings.Contains(queue, ".") {
		t.Errorf("%+v has the queue %s, want %v", s.Maze, queue, was.Runs[0].Queue)
	}
}
