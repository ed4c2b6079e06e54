package referee

import (
	"lampless/bitmap"
	"lampless/bitmap/world"
	"lampless/solver"
	"lampless/solver/trace"
)

// Mouse is a solver's body in a wall maze. It moves on the half-cell lattice
// with eight headings. It has arrived once a move ends in a goal cell, and may
// go on afterwards. A method that meets a limit ends the run, and does not return.
type Mouse struct {
	run
	maze    *world.WallMaze
	at      world.Pos
	heading world.Heading
	arrived bool
	arrival int // the move at which it arrived
	score   float64
	known   *bitmap.Voxels // the lattice points sensed or passed
}

func newMouse(base run, maze *world.WallMaze) *Mouse {
	extent := maze.Extent()
	return &Mouse{
		run: base, maze: maze, at: maze.Start(), arrived: maze.Goal(maze.Start()),
		known: bitmap.NewVoxels(extent.X, extent.Y, 1),
	}
}

// Pose returns where the mouse is and which way it faces.
func (m *Mouse) Pose() trace.Pose { return trace.Pose{At: m.at, Heading: m.heading} }

// Map returns the true maze. A blind solver may take its size and its goals.
func (m *Mouse) Map() *world.WallMaze { return m.maze }

// Blind returns the maze as a solver of package solver takes it.
func (m *Mouse) Blind() solver.Mouse {
	walls := m.maze.Walls()
	return solver.Mouse{
		Cols: walls.Cols(), Rows: walls.Rows(), Start: world.CellAt(m.at), Goals: m.maze.Goals(), Notes: m.Notes(),
		Wall: func(side bitmap.Dir) bool { return m.Sense(world.Facing(side), 1) },
		Move: func(side bitmap.Dir) bool {
			m.Face(world.Facing(side))
			return m.Forward(2)
		},
	}
}

// Face turns the mouse on the spot.
func (m *Mouse) Face(heading world.Heading) {
	if heading != m.heading {
		m.record(trace.Event{Kind: trace.Turn, At: m.at, Heading: heading})
		m.heading = heading
	}
}

// Sense reports whether any of so many half-steps along a heading is blocked.
func (m *Mouse) Sense(heading world.Heading, halfSteps int) bool {
	at := m.at
	for range halfSteps {
		at = at.Add(heading.Delta())
		if isSide := (at.X+at.Y)%2 == 1; isSide && !m.known.At(at.X, at.Y, 0) {
			m.record(trace.Event{Kind: trace.Sense, At: at})
			m.learn(at)
		}
		if m.maze.Rock(at) {
			return true
		}
	}
	return false
}

// Forward goes so many half-steps, or as far as it can, and reports whether it made them all.
func (m *Mouse) Forward(halfSteps int) bool {
	all := m.advance(halfSteps)
	if !m.arrived && m.maze.Goal(m.at) {
		m.arrived, m.arrival = true, m.counts.Moves
	}
	return all
}

func (m *Mouse) advance(halfSteps int) bool {
	half := m.heading.Delta()
	for ; halfSteps > 0; halfSteps-- {
		e := trace.Event{Kind: trace.Move, At: m.at.Add(half), Delta: half, Heading: m.heading}
		next := e.At
		if m.maze.Rock(next) {
			e.Kind, e.At = trace.Bump, m.at
		} else if atCentre := m.at.X&m.at.Y&1 == 1; atCentre && halfSteps > 1 {
			// From centre to centre is one event, so that a step never ends in a doorway.
			e.At, e.Delta = next.Add(half), half.Add(half)
			halfSteps--
		} else if world.CellAt(next) == world.CellAt(m.at) {
			e.Kind = trace.Glide
		}
		m.record(e)
		m.learn(next)
		if e.Kind == trace.Bump {
			return false
		}
		m.at = e.At
	}
	return true
}

// Reset puts the mouse back at the start, facing north.
func (m *Mouse) Reset() {
	m.record(trace.Event{Kind: trace.Reset, At: m.maze.Start()})
	m.at, m.heading = m.maze.Start(), 0
}

// SetScore sets the result's score.
func (m *Mouse) SetScore(score float64) { m.score = score }

func (m *Mouse) learn(p world.Pos) { m.known.Set(p.X, p.Y, 0, true) }

func (m *Mouse) judge(result *Result, err error) {
	route := len(world.RouteFrom(seenMaze{m.maze, m.known}, m.maze.Start(), m.yield)) - 1
	result.Arrival, result.Route, result.Score = m.arrival, &route, m.score
	result.Outcome = Solved
	if !m.arrived {
		result.Outcome = unsolved(err, result.Shortest >= 0)
	}
}

// seenMaze is a maze in which every side that the mouse does not know is a wall.
type seenMaze struct {
	*world.WallMaze
	known *bitmap.Voxels
}

func (s seenMaze) Neighbours(buf []world.Pos, from world.Pos) []world.Pos {
	cell := world.CellAt(from)
	for side := bitmap.North; side <= bitmap.West; side++ {
		if edge := cell.Edge(side); s.known.At(edge.X, edge.Y, 0) && !s.Rock(edge) {
			buf = append(buf, cell.Next(side).Centre())
		}
	}
	return buf
}
