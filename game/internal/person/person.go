// Package person is the viewer as a solver, under the same referee as any other.
package person

import (
	"slices"

	"lampless/bitmap/world"
	"lampless/game/internal/maze"
	"lampless/game/internal/runs"
	"lampless/game/internal/task"
	"lampless/solver/referee"
	"lampless/solver/trace"
)

// Person is a walk, which outlives its run: a new run makes the same moves again.
type Person struct {
	Walk
	// Rivals are the built-in solvers' results. Task fills them in once a run has ended.
	Rivals []referee.Result
	Task   *task.Task
	// Over is set once a run has made all of the walk, and has ended.
	Over bool
}

// UnderWay reports whether the walk has begun and has not ended.
func (p *Person) UnderWay() bool { return len(p.Moves) > 0 && !p.Over && !p.GaveUp }

// Begin puts another walk in place of the present one. Its run is yet to be started.
func (p *Person) Begin(w Walk) {
	p.Task.Cancel()
	*p = Person{Walk: w}
}

// Entrant returns the entrant that makes the walk's moves, and then waits for more.
func (p *Person) Entrant(m *maze.Maze) runs.Entrant {
	made := 0
	next := func(wait func()) (move world.Pos, ok bool) {
		for made == len(p.Moves) && !p.GaveUp {
			wait()
		}
		if made == len(p.Moves) {
			return move, false
		}
		made++
		return p.Moves[made-1], true
	}
	return runs.Entrant{Person: true, Solver: referee.Solver{
		Name:  "you",
		About: "You are the walker. You know only what you have tried.",
		Mine: func(w *referee.Walker) error {
			return p.run(m, func() { walk(w, next) })
		},
		Levels: func(w *referee.Walker) error {
			return p.run(m, func() { climb(w, next) })
		},
		Walls: func(mouse *referee.Mouse) error {
			return p.run(m, func() { drive(mouse, next) })
		},
	}}
}

// moves waits for a move, or reports false if the person has given up.
type moves func(wait func()) (world.Pos, bool)

func walk(w *referee.Walker, next moves) {
	for out := false; !out; {
		move, ok := next(w.Wait)
		if !ok {
			return
		}
		_, _, _, out = w.Move(move.X, move.Y, move.Z)
	}
}

// climb shows the person all six sides of each cell of a 3D grid.
func climb(w *referee.Walker, next moves) {
	for arrived := false; !arrived; {
		for _, way := range w.World().Shape().Moves {
			w.Wall(way.X/2, way.Y/2, way.Z/2)
		}
		move, ok := next(w.Wait)
		if !ok {
			return
		}
		if slices.Contains(w.World().Shape().Moves, move.Add(move)) {
			_, _, _, arrived = w.Move(move.X, move.Y, move.Z)
		}
	}
}

// drive shows the person every way out of each cell, as a mouse's sensors would.
func drive(mouse *referee.Mouse, next moves) {
	for maze := mouse.Map(); !maze.Goal(mouse.Pose().At); {
		headings := map[world.Pos]world.Heading{}
		for heading := range world.Heading(8) {
			if heading%2 == 0 || maze.Shape().Diagonals {
				mouse.Sense(heading, 1)
				headings[heading.Delta()] = heading
			}
		}
		move, ok := next(mouse.Wait)
		if !ok {
			return
		}
		if heading, possible := headings[move]; possible {
			mouse.Face(heading)
			mouse.Forward(2)
		}
	}
}

// run makes the walk, and then has the rivals make theirs.
func (p *Person) run(m *maze.Maze, makeMoves func()) error {
	p.Begin(p.Walk)
	makeMoves()
	p.Over = true
	p.Task = task.New(func(t *task.Task) {
		for _, solver := range referee.Solvers(m.World.Kind()) {
			options := referee.Options{Maze: m.Name, MaxMoves: trace.MaxEvents, Continue: t.Proceed}
			if !solver.Refuses(m.World) {
				p.Rivals = append(p.Rivals, referee.Run(m.World, solver, options))
			}
		}
	})
	return nil
}
