package referee

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"lampless/bitmap"
	"lampless/bitmap/world"
	"lampless/solver"
	"lampless/solver/clock"
	"lampless/solver/internal/mms"
	"lampless/solver/trace"
)

// Mouse is a solver's body in a wall maze. It moves on the half-cell lattice
// with eight headings. It has arrived once a move ends in a goal cell, and may
// go on afterwards. A method that meets a limit ends the run, and does not return.
type Mouse struct {
	run
	// Witness, if not nil, follows the map that the solver declares.
	Witness Witness

	maze        *world.WallMaze
	heading     world.Heading
	arrived     bool
	arrival     int // the move at which it arrived
	arrivalCost world.Length
	centre      []world.Cell
	centred     bool // a move has ended in the centre
	stats       mms.Stats
	// goalsPassed counts the events that have ended in the goal, whether or not the mouse stopped there.
	goalsPassed int
	keeper      timekeeper
	known       *bitmap.Voxels // the lattice points sensed or passed
}

// Witness holds a solver's own map against what it has sensed.
type Witness interface {
	// Met is told of each wall that the mouse senses or hits for the first time, by its lattice point.
	Met(wall world.Pos)
	// Mixup is asked at the end of a run whose map was found wrong. It names the mistake that explains the map, or returns "".
	Mixup() string
}

func newMouse(base run, maze *world.WallMaze) *Mouse {
	extent := maze.Extent()
	m := &Mouse{
		run: base, maze: maze, arrived: maze.Goal(maze.Start()), centre: world.CentreCells(maze.Walls().Cols(), maze.Walls().Rows()),
		known: bitmap.NewVoxels(extent.X, extent.Y, 1), keeper: timekeeper{watch: clock.NewStopwatch(maze, base.robot()), tell: base.options.Timed},
	}
	m.stepTo = m.enter
	return m
}

func (r *run) robot() clock.Robot { return *cmp.Or(r.options.Robot, new(clock.Robot)) }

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
		Drive: func(heading world.Heading, halfSteps int) {
			m.Face(heading)
			m.Forward(halfSteps)
		},
		Robot: m.robot(), Progress: m.progress,
	}
}

// Face turns the mouse on the spot.
func (m *Mouse) Face(heading world.Heading) {
	if heading != m.heading {
		m.record(trace.Event{Kind: trace.Turn, At: m.at, Heading: heading})
		m.stats.Turn(int(heading - m.heading))
		m.heading = heading
	}
}

// Sense reports whether any of so many half-steps along a heading is blocked.
func (m *Mouse) Sense(heading world.Heading, halfSteps int) bool {
	at := m.at
	for range halfSteps {
		blocked := m.blocked(at, heading)
		at = at.Add(heading.Delta())
		// With diagonals, a post tells of the four cells round it.
		if tells := (at.X+at.Y)%2 == 1 || m.maze.Shape().Diagonals && at.X%2 == 0; tells && !m.known.At(at.X, at.Y, 0) {
			m.record(trace.Event{Kind: trace.Sense, At: at})
			m.learn(at)
		}
		if blocked {
			return true
		}
	}
	return false
}

// blocked reports whether a half-step ends on rock. The post between two cells that are open diagonally is none.
func (m *Mouse) blocked(from world.Pos, heading world.Heading) bool {
	return m.maze.Rock(from.Add(heading.Delta())) && !m.maze.OpensDiagonally(from, heading.Delta())
}

// Forward goes so many half-steps, or as far as it can, and reports whether it made them all. To the clock it is one straight.
func (m *Mouse) Forward(halfSteps int) bool {
	if halfSteps > 0 && !m.blocked(m.at, m.heading) {
		m.stats.Travel(halfSteps, m.inStart())
	}
	running, goalsPassed := m.stats.Running, m.goalsPassed
	all := m.drive(halfSteps)
	inGoal := m.maze.Goal(m.at)
	m.centred = m.centred || slices.Contains(m.centre, world.CellAt(m.at))
	if !m.arrived && inGoal {
		m.arrived, m.arrival, m.arrivalCost = true, m.counts.Moves, m.counts.Cost
		if m.options.Arrived != nil {
			m.options.Arrived(m.arrival)
		}
	}
	if running && !inGoal && m.goalsPassed > goalsPassed {
		m.Remark(droveThrough, "it drove through the goal without stopping")
	}
	m.stats.Halt(inGoal, m.inStart())
	if most := m.options.MaxRuns; most > 0 && m.stats.Complete == most {
		m.End(Limit(fmt.Sprintf("stopped after run %d, as asked", most)))
	}
	return all
}

// enter turns to a neighbouring cell, and drives to its centre.
func (m *Mouse) enter(centre world.Pos) {
	from, heading := world.CellAt(m.at).Centre(), world.Heading(0)
	for from.Add(heading.Delta()).Add(heading.Delta()) != centre {
		heading++
	}
	m.Face(heading)
	m.Forward(2)
}

func (m *Mouse) inStart() bool { return world.CellAt(m.at) == world.CellAt(m.maze.Start()) }

func (m *Mouse) tally() tally { return tally{m.counts.Moves, m.stats.Turns(), m.counts.Bumps} }

// drive advances, and has the straight timed as far as it got, even if a limit ends the run on the way.
func (m *Mouse) drive(halfSteps int) bool {
	s, before := clock.Straight{From: m.at, Heading: m.heading}, m.tally()
	first := 0
	if m.options.Trace != nil {
		first = m.options.Trace.Len()
	}
	defer func() {
		if s.HalfSteps, s.Hit = s.HalfStepsTo(m.at), m.counts.Bumps > before.bumps; s.HalfSteps > 0 || s.Hit {
			m.keeper.drive(s, s.From == m.maze.Start(), before, m.tally())
		}
		if m.options.Trace != nil && 0 < s.HalfSteps && s.HalfSteps < halfSteps {
			m.options.Trace.FellShort(first, halfSteps)
		}
		if s.Hit {
			m.Remark(wallHit, "it hit %s %s", obstacle(s), m.keeper.stage(s.From == m.maze.Start() && s.HalfSteps == 0))
		}
	}()
	return m.advance(halfSteps)
}

func (m *Mouse) advance(halfSteps int) bool {
	half, from := m.heading.Delta(), m.at
	for ; halfSteps > 0; halfSteps-- {
		e := trace.Event{Kind: trace.Move, At: m.at.Add(half), Delta: half, Heading: m.heading, Continues: m.at != from}
		next := e.At
		if m.blocked(m.at, m.heading) {
			e.Kind, e.At = trace.Bump, m.at
		} else if atCentre := m.at.X&m.at.Y&1 == 1; atCentre && halfSteps > 1 {
			// From centre to centre is one event, so that a step never ends in a doorway.
			e.At, e.Delta = next.Add(half), half.Add(half)
			halfSteps--
		} else if m.maze.Shape().Diagonals {
			m.End(errors.New("a grid with diagonals is walked in whole cells, and not in half-steps"))
		} else if world.CellAt(next) == world.CellAt(m.at) {
			e.Kind = trace.Glide
		}
		m.record(e)
		m.learn(next)
		if e.Kind == trace.Bump {
			return false
		}
		if m.at = e.At; m.maze.Goal(m.at) {
			m.goalsPassed++
		}
	}
	return true
}

// Reset puts the mouse back at the start, facing north.
func (m *Mouse) Reset() {
	m.record(trace.Event{Kind: trace.Reset, At: m.maze.Start()})
	m.at, m.heading = m.maze.Start(), 0
	m.stats.Reset()
}

// Moves returns how many the mouse has made.
func (m *Mouse) Moves() int { return m.counts.Moves }

// Arrivals returns how often a run from the start has ended in the goal.
func (m *Mouse) Arrivals() int { return m.stats.Complete }

// RunsAsked returns [Options.MaxRuns].
func (m *Mouse) RunsAsked() int { return m.options.MaxRuns }

// Stat returns one of the stats of mms, as its getStat replies, or "" if there is none of that name.
func (m *Mouse) Stat(name string) string { return m.stats.Get(name) }

func (m *Mouse) learn(p world.Pos) {
	if m.Witness != nil && (p.X+p.Y)%2 == 1 && !m.known.At(p.X, p.Y, 0) && m.maze.Rock(p) {
		m.Witness.Met(p)
	}
	m.known.Set(p.X, p.Y, 0, true)
}

func (m *Mouse) judge(result *Result, err error) {
	m.explainMap()
	result.Arrival, result.ArrivalCost, result.Route = m.arrival, m.arrivalCost, new(m.seenRoute(m.known))
	result.Score, result.Turns = m.stats.Score(), new(m.stats.Turns())
	m.keeper.report(result, m.maze, m.options.Robot, m.yield)
	result.Outcome = Solved
	if runs := m.stats.Complete; 0 < runs && runs < m.options.MinRuns && m.counts.Expanded == 0 {
		m.Remark(TooFewRuns, "it ended with %d of the %d runs that were asked for", runs, m.options.MinRuns)
		result.Findings = m.findings
	}
	if !m.arrived {
		result.MayAssumeCentre = !m.maze.Shape().Blocks && (m.centred || m.counts.Moves > 0 && world.CellAt(m.maze.Start()) != world.Cell{})
		result.Outcome = unsolved(err, result.Shortest >= 0)
		for _, f := range m.findings {
			if f.Kind == droveThrough {
				result.Detail = cmp.Or(result.Detail, f.Text)
			}
		}
	}
}
