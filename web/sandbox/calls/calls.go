// Package calls is what a worker that runs a student's code can ask of sandbox.wasm.
package calls

import "lampless/bitmap/world"

// Table returns the calls by name. They serve one run at a time, and a nil answer means that the referee has ended it.
// After a change here, run go test ./web/stage -update.
func Table() map[string]any {
	s := new(session)
	return map[string]any{
		"start": s.start, "ask": s.ask, "walk": s.walk, "drive": s.drive, "wall": s.wall, "reason": s.reason, "label": s.label, "print": s.print, "log": s.log, "finish": s.finish,
		"review": review,
	}
}

// Place is a point as a script knows it. In a wall maze it is a column and a row.
type Place struct {
	X int `json:"x"`
	Y int `json:"y"`
	Z int `json:"z"`
}

// Briefing is what a solver is told. A mine has no goals.
type Briefing struct {
	Kind  world.Kind `json:"kind"`
	Size  Place      `json:"size"`
	Start Place      `json:"start"`
	Goals []Place    `json:"goals,omitempty"`
}

func brief(w world.World) Briefing {
	place := func(axes []int) Place { return Place{axes[0], axes[1], append(axes, 0)[2]} }
	b := Briefing{Kind: w.Kind(), Size: place(w.Size()), Start: place(w.Shape().Place(w.Start()))}
	if !w.Shape().Gravity {
		for goal := range w.GoalPlaces(nil) {
			b.Goals = append(b.Goals, place(w.Shape().Place(goal)))
		}
	}
	return b
}
