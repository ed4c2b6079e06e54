// Package session turns a run inside out, so that a script can call the referee
// one action at a time. The referee stops a solver by unwinding its stack,
// which cannot be done through JavaScript's frames.
package session

import (
	"iter"

	"lampless/bitmap"
	"lampless/bitmap/world"
	"lampless/solver/grade"
	"lampless/solver/protocol"
	"lampless/solver/referee"
	"lampless/solver/replay"
	"lampless/solver/trace"
)

// Session is one run of a script.
type Session struct {
	rival  referee.Solver
	trace  *trace.Trace
	result referee.Result
	resume func() (struct{}, bool)

	walker      *referee.Walker // in a mine
	mouse       *referee.Mouse  // in a wall maze
	interpreter protocol.Interpreter
	action      func() // what to do on resuming, or nil to end the run
	cause       error  // why it ends
}

// Start begins a run in the world of that name. as names the search that the script is meant to be, or is "" if it is blind.
func Start(name string, w world.World, as string) (*Session, error) {
	if as == "" && w.Kind() == world.KindWalls {
		as = "flood" // the default goes on past the goal, to prove its route
	}
	rival, err := referee.Find(as, w.Kind())
	if err != nil {
		return nil, err
	}
	s := &Session{rival: rival, trace: trace.New(w)}
	s.resume, _ = iter.Pull(func(yield func(struct{}) bool) {
		serve := func() error {
			for yield(struct{}{}) && s.action != nil {
				s.action()
			}
			return s.cause
		}
		s.result = referee.Run(w, referee.Solver{
			Name: "your solver",
			Mine: func(w *referee.Walker) error { s.walker, s.interpreter = w, protocol.NewWalker(w); return serve() },
			Walls: func(m *referee.Mouse) error {
				s.mouse, s.interpreter = m, protocol.NewMouse(m, nil, false)
				return serve()
			},
		}, referee.Options{Maze: name, Trace: s.trace, MaxMoves: grade.MoveLimit(w)})
	})
	s.resume()
	return s, nil
}

// do reports false if the referee has ended the run, before the action or in it.
func (s *Session) do(action func()) bool {
	s.action = action
	_, alive := s.resume()
	return alive
}

// Ask runs a command of the line protocol. As for an outside program, a line that is none has no reply.
func (s *Session) Ask(line string) (reply string, alive bool) {
	alive = s.do(func() { reply, _ = s.interpreter.Do(line) })
	return reply, alive
}

// Landing is what came of a move. In a wall maze At is a column and a row.
type Landing struct {
	At              world.Pos
	Bumped, Arrived bool
}

// Walk tries a move in a mine. It returns false once the run is over, as do Drive and Wall.
func (s *Session) Walk(delta world.Pos) (l Landing, alive bool) {
	alive = s.do(func() {
		l.Bumped = s.walker.Map().Rock(s.walker.At().Add(delta))
		l.At.X, l.At.Y, l.At.Z, l.Arrived = s.walker.Move(delta.X, delta.Y, delta.Z)
	})
	return l, alive
}

// Drive tries to enter the next cell of a wall maze.
func (s *Session) Drive(side bitmap.Dir) (l Landing, alive bool) {
	alive = s.do(func() {
		s.mouse.Face(world.Facing(side))
		l.Bumped = !s.mouse.Forward(2)
		at := s.mouse.Pose().At
		l.At, l.Arrived = Place(world.CellAt(at)), s.mouse.Map().Goal(at)
	})
	return l, alive
}

// Wall senses one side of the mouse's cell.
func (s *Session) Wall(side bitmap.Dir) (wall, alive bool) {
	alive = s.do(func() { wall = s.mouse.Sense(world.Facing(side), 1) })
	return wall, alive
}

// Place is a cell of a wall maze as a script knows it.
func Place(c world.Cell) world.Pos { return world.Pos{X: c.Col, Y: c.Row} }

// Reason says why the script makes its next move.
func (s *Session) Reason(text string) { s.trace.Notes().Reason(text) }

// Label writes on a place.
func (s *Session) Label(at world.Pos, text string) {
	if s.mouse != nil {
		at = world.Cell{Col: at.X, Row: at.Y}.Centre()
	}
	s.trace.Notes().SetCellNote(at, trace.CellNote{Label: text})
}

// Finish ends the run, as a failure if there is a cause, and returns its trace file.
func (s *Session) Finish(cause error) ([]byte, error) {
	s.cause = cause
	s.do(nil)
	s.rankAsRival()
	s.trace.Notes().SetSource("") // a link holds the run, and must hold the code only if its author says so
	return replay.Encode(s.trace, s.result)
}

// rankAsRival has the picture show the h or f that a mistake would cite, even if the script never asked for an estimate.
func (s *Session) rankAsRival() {
	if !s.rival.Mapped {
		return
	}
	model := trace.New(s.trace.World())
	referee.Run(model.World(), s.rival, referee.Options{Trace: model, Continue: func(bool) bool { return model.Steps() == 0 }})
	if rank := model.Notes().Ranked(); rank.H > 0 {
		s.trace.Notes().Rank(rank)
	}
}
