package app

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"lampless/bitmap/world"
	"lampless/game/internal/editor"
	"lampless/game/internal/runs"
	"lampless/solver/words"
)

// ExplorerStatus is what a viewer can do to an explorer.
type ExplorerStatus struct {
	// Sense is how many cells it sees, from 1 to MostSense. [control.SetSense] sets it.
	Sense     int `json:"sense"`
	MostSense int `json:"mostSense"`
	// Obstacles are the tools that a tap on the dark may use, and Obstacle the one that it does. [control.SetTool] chooses.
	// There are none where a tap would change the past of a run.
	Obstacles []Choice `json:"obstacles"`
	Obstacle  string   `json:"obstacle"`
}

func explores(r *runs.Run) bool { return r.Explores || r.Trace.Explores() }

func explorerStatus(a *application) *ExplorerStatus {
	if !slices.ContainsFunc(a.runs.All, func(r *runs.Run) bool { return explores(r) && r.Recording == nil }) {
		return nil
	}
	status := &ExplorerStatus{Sense: senseOf(a.runs.Sense), MostSense: world.MaxSense}
	if canObstruct(a) {
		status.Obstacle = obstacle(a).Name
		for _, tool := range editor.Obstacles(a.maze().World) {
			status.Obstacles = append(status.Obstacles, Choice{tool.Name, tool.Label})
		}
	}
	return status
}

// senseOf takes 0 for the usual radius.
func senseOf(radius int) int { return cmp.Or(radius, world.DefaultSense) }

func setSense(a *application, radius int) error {
	if err := world.CheckSense(senseOf(radius)); err != nil {
		return err
	}
	if senseOf(radius) == senseOf(a.runs.Sense) {
		return nil
	}
	if a.runs.Sense = radius; explorerStatus(a) == nil {
		return nil
	}
	return keepingStep(a, func() error {
		a.startRuns()
		return nil
	})
}

// adoptSense has the built-in explorers see as far as a recorded one did, so that a race with it is fair.
func (a *application) adoptSense(name string, r *runs.Recording) {
	if r.Trace.Explores() && r.Trace.Sense() != senseOf(a.runs.Sense) {
		a.runs.Sense = r.Trace.Sense()
		a.tell("Explorers now see " + words.Count(a.runs.Sense, "cell") + ", as " + name + " did.")
	}
}

// canObstruct holds while explorers are watched, and every run would come to the same step again in a maze that differs only where none has looked.
func canObstruct(a *application) bool {
	repeats := func(r *runs.Run) bool { return r.Builtin && !r.Mapped }
	return a.isWatching() && !a.runs.Clock.Shown && slices.ContainsFunc(a.runs.All, explores) &&
		!slices.ContainsFunc(a.runs.All, func(r *runs.Run) bool { return !repeats(r) })
}

func obstacle(a *application) editor.Tool {
	chosen, all := editor.Tools(a.maze().World)[a.tool], editor.Obstacles(a.maze().World)
	return all[max(slices.IndexFunc(all, func(t editor.Tool) bool { return t.Name == chosen.Name }), 0)]
}

// obstaclePlaces returns those that the picture marks.
func obstaclePlaces(a *application) (places [][]int) {
	if slices.ContainsFunc(a.runs.All, explores) {
		for _, cell := range a.history.Obstacles() {
			places = append(places, a.maze().Shape.Place(cell))
		}
	}
	return places
}

// inTheDark reports whether the cursor is on a cell where a tap means an obstacle.
func inTheDark(a *application) bool {
	r, at := a.runs.All[a.cursor.Run], a.cursor.At
	isCell := a.maze().World.Resting(at) || world.IsBlock(a.maze().World, at)
	return a.cursor.Shown && isCell && canObstruct(a) && !a.playback.Ended() && !hasMet(a, r, at)
}

// hasMet reports whether a run has seen a cell by the step that shows, or felt one of its sides.
func hasMet(a *application, r *runs.Run, cell world.Pos) bool {
	step := a.place(r).Step
	return r.Trace.Sees(cell, step) || !r.Trace.Explores() && slices.ContainsFunc(a.maze().Shape.Moves, func(move world.Pos) bool {
		return r.Trace.Knows(cell.Add(world.Pos{X: move.X / 2, Y: move.Y / 2, Z: move.Z / 2}), step)
	})
}

// obstruct puts an obstacle on the cursor's cell, or takes the viewer's own away again. The runs go on from the same step.
func obstruct(a *application) error {
	at, w := a.cursor.At, a.maze().World
	if i := slices.IndexFunc(a.runs.All, func(r *runs.Run) bool { return hasMet(a, r, at) }); i >= 0 {
		return fmt.Errorf("%s has seen that cell already", a.runs.All[i].Name)
	}
	if (world.IsBlock(w, at) || world.Cost(w, at) > 1) && !slices.Contains(a.history.Obstacles(), at) {
		return errors.New("there is something in the dark there already")
	}
	a.cursor.Hide()
	return a.edit(editor.Edit{Tool: obstacle(a).Name, At: at})
}
