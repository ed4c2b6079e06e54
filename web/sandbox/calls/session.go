package calls

import (
	"errors"
	"fmt"
	"iter"
	"slices"

	"lampless/bitmap"
	"lampless/bitmap/world"
	"lampless/solver"
	"lampless/solver/grade"
	"lampless/solver/protocol"
	"lampless/solver/referee"
	"lampless/solver/replay"
	"lampless/solver/source"
	"lampless/solver/trace"
)

// session turns a run inside out, so that a script can call the referee one action at a time.
// The referee stops a solver by unwinding its stack, which cannot be done through JavaScript's frames.
type session struct {
	rubric grade.Rubric
	trace  *trace.Trace
	result referee.Result
	resume func() (struct{}, bool)

	walker      *referee.Walker // in a mine or a 3D grid
	mouse       *referee.Mouse  // in a wall maze
	interpreter protocol.Interpreter
	action      func() // what to do on resuming, or nil to end the run
	cause       error  // why it ends
}

// start begins a run in a maze, as [source.Restore] takes it. as names the search or the explorer that the script is meant to be, or is "" if it is blind.
// moves, estimate and sense are as the flags of those names.
func (s *session) start(name, file, as string, moves int, estimate string, sense int) (Briefing, error) {
	m, err := source.Restore(name, file, nil)
	if err == nil {
		m, err = m.WithMoves(moves)
	}
	if err != nil {
		return Briefing{}, err
	}
	w := m.World
	if as == "" && w.Kind() == world.KindWalls {
		as = "flood" // the default goes on past the goal, to prove its route
	}
	rubric := grade.Rubric{Sense: sense}
	if err := world.CanExplore(w); err != nil && slices.Contains(grade.Explorers(), as) {
		return Briefing{}, fmt.Errorf("%w. Open one such as grid:20x12:1", err)
	}
	if rubric.As, err = grade.Find(as, w.Kind()); err != nil {
		return Briefing{}, err
	}
	options := rubric.Options(m, world.Estimate(estimate))
	*s = session{rubric: rubric, trace: options.Trace}
	s.resume, _ = iter.Pull(func(yield func(struct{}) bool) {
		serve := func() error {
			for yield(struct{}{}) && s.action != nil {
				s.action()
			}
			return s.cause
		}
		walk := func(w *referee.Walker) error { s.walker, s.interpreter = w, protocol.NewWalker(w); return serve() }
		s.result = referee.Run(w, referee.Solver{
			Name: "your solver",
			Mine: walk, Levels: walk,
			Walls: func(m *referee.Mouse) error {
				s.mouse, s.interpreter = m, protocol.NewMouse(m, nil, false)
				return serve()
			},
		}, options)
	})
	s.resume()
	return brief(w), nil
}

// do reports false if the referee has ended the run, before the action or in it.
func (s *session) do(action func()) bool {
	s.action = action
	_, alive := s.resume()
	return alive
}

// ask runs a command of the line protocol. As for an outside program, a line that is none has the reply "".
func (s *session) ask(line string) (reply *string) {
	s.do(func() {
		text, _ := s.interpreter.Do(line)
		reply = &text
	})
	return reply
}

// walk tries a move in a mine or a 3D grid. It returns plain values, which cross to JavaScript faster than a struct.
func (s *session) walk(dx, dy, dz int) (x, y, z int, bumped, arrived, over bool) {
	over = !s.do(func() {
		bumped = s.walker.World().Rock(s.walker.At().Add(world.Pos{X: dx, Y: dy, Z: dz}))
		x, y, z, arrived = s.walker.Move(dx, dy, dz)
	})
	return x, y, z, bumped, arrived, over
}

// drive tries to enter the next cell of a wall maze.
func (s *session) drive(side bitmap.Dir) (col, row int, bumped, arrived, over bool) {
	over = !s.do(func() {
		s.mouse.Face(world.Facing(side))
		bumped = !s.mouse.Forward(2)
	})
	cell := world.CellAt(s.mouse.Pose().At)
	return cell.Col, cell.Row, bumped, s.mouse.Map().Goal(cell.Centre()), over
}

// wall senses one side of the mouse's cell.
func (s *session) wall(side bitmap.Dir) (wall *bool) {
	s.do(func() { wall = new(s.mouse.Sense(world.Facing(side), 1)) })
	return wall
}

// reason says why the script makes its next move.
func (s *session) reason(text string) { s.trace.Notes().Reason(text) }

// print logs a line of the script's at the present step.
func (s *session) print(text string) { s.trace.Log().Print(s.trace.Steps(), []byte(text+"\n")) }

// log returns what gives the finished run's trace file its log.
func (s *session) log() []byte { return replay.EncodeLog(s.trace) }

// label writes on a place.
func (s *session) label(x, y, z int, text string) {
	shape := s.trace.World().Shape()
	at, _ := shape.Pos([]int{x, y, z}[:shape.Axes])
	s.trace.Notes().SetCellNote(at, trace.CellNote{Label: text})
}

// finish ends the run, as a failure if there is one, and returns its results and its trace file.
func (s *session) finish(failure *string) (results Results, traceFile []byte, err error) {
	if failure != nil {
		s.cause = errors.New(*failure)
	}
	s.do(nil)
	// The picture is to show the h or f that a mistake would cite, even if the script never asked for an estimate.
	if search, found := solver.SearchNamed(s.rubric.As.Name); found && search.Rank.H > 0 {
		s.trace.Notes().Rank(search.Rank)
	}
	s.trace.Notes().SetSource("") // a link holds the run, and must hold the code only if its author says so
	results = s.report()
	s.tint(results.Marks)
	traceFile, err = replay.Encode(s.trace, s.result)
	return results, traceFile, err
}
