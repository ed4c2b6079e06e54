// Package calls is what a worker that runs a student's code can ask of sandbox.wasm.
package calls

import (
	"errors"

	"lampless/bitmap"
	"lampless/bitmap/world"
	"lampless/solver/source"
	"lampless/web/sandbox/internal/session"
)

// Place is a [world.Pos] as a script knows it. In a wall maze it is a column and a row.
type Place struct {
	X int `json:"x"`
	Y int `json:"y"`
	Z int `json:"z"`
}

// Briefing is what a solver is told. Only a wall maze has goals.
type Briefing struct {
	Size  Place   `json:"size"`
	Start Place   `json:"start"`
	Goals []Place `json:"goals,omitempty"`
}

// Table returns the calls by name. They serve one run at a time, and a nil answer means that the referee has ended it.
// After a change here, run go test ./web/stage -update.
func Table() map[string]any {
	var s *session.Session
	return map[string]any{
		"start": func(name, file, as string) (Briefing, error) {
			m, err := source.Restore(name, file, nil)
			if err != nil {
				return Briefing{}, err
			}
			s, err = session.Start(m.Name, m.World, as)
			return brief(m.World), err
		},
		"ask": func(line string) *string { return ifAlive(s.Ask(line)) },
		"walk": func(dx, dy, dz int) (x, y, z int, bumped, arrived, over bool) {
			return landing(s.Walk(world.Pos{X: dx, Y: dy, Z: dz}))
		},
		"drive":  func(side bitmap.Dir) (x, y, z int, bumped, arrived, over bool) { return landing(s.Drive(side)) },
		"wall":   func(side bitmap.Dir) *bool { return ifAlive(s.Wall(side)) },
		"reason": func(text string) { s.Reason(text) },
		"label":  func(x, y, z int, text string) { s.Label(world.Pos{X: x, Y: y, Z: z}, text) },
		"finish": func(failure *string) (results session.Results, traceFile []byte, err error) {
			if failure != nil {
				err = errors.New(*failure)
			}
			traceFile, err = s.Finish(err)
			return s.Report(), traceFile, err
		},
	}
}

func brief(w world.World) Briefing {
	maze, ok := w.(*world.WallMaze)
	if !ok {
		return Briefing{Size: Place(w.Extent()), Start: Place(w.Start())}
	}
	b := Briefing{Size: Place{maze.Walls().Cols(), maze.Walls().Rows(), 1}, Start: Place(session.Place(world.CellAt(w.Start())))}
	for _, goal := range maze.Goals() {
		b.Goals = append(b.Goals, Place(session.Place(goal)))
	}
	return b
}

// landing spreads out what came of a move, since plain values cross to JavaScript faster than a struct.
func landing(l session.Landing, alive bool) (x, y, z int, bumped, arrived, over bool) {
	return l.At.X, l.At.Y, l.At.Z, l.Bumped, l.Arrived, !alive
}

func ifAlive[T any](answer T, alive bool) *T {
	if !alive {
		return nil
	}
	return &answer
}
