// Package contest checks wall mazes against the usual rules of a micromouse contest, and finds duplicates among them.
package contest

import (
	"fmt"
	"slices"
	"strings"

	"lampless/bitmap"
	"lampless/bitmap/world"
)

// Breach is a rule that a maze breaks.
type Breach struct {
	// Error is set if that makes the maze illegal, and not just unusual.
	Error bool
	// Text says what is wrong, and where.
	Text string
	// Places are the lattice points at fault.
	Places []world.Pos
}

// Check returns the rules that a maze breaks, errors first. progress may be nil.
func Check(maze *world.WallMaze, progress world.Progress) (breaches []Breach) {
	m := subject{maze, maze.Walls(), world.CellAt(maze.Start()), maze.Goals(), progress}
	for _, rule := range []struct {
		isError bool
		check   func() (string, []world.Pos)
	}{
		{true, m.unreachableGoal}, {true, m.looseStart}, {true, m.raggedGoal}, {true, m.wallsInGoal}, {true, m.barePosts},
		{false, m.entrances}, {false, m.followers}, {false, m.unreachableCells},
	} {
		if text, places := rule.check(); text != "" {
			breaches = append(breaches, Breach{rule.isError, text, places})
		}
	}
	return breaches
}

// subject is a maze being checked. Each of its rules returns "" if it holds.
type subject struct {
	*world.WallMaze
	walls    *bitmap.Walls
	start    world.Cell
	goals    []world.Cell
	progress world.Progress
}

var sides = []bitmap.Dir{bitmap.North, bitmap.East, bitmap.South, bitmap.West}

func (m subject) wall(c world.Cell, side bitmap.Dir) bool { return m.Rock(c.Edge(side)) }

func (m subject) isGoal(c world.Cell) bool { return m.Goal(c.Centre()) }

// faults gathers the places that break one rule.
type faults struct {
	places []world.Pos
	names  []string
}

// mostNamed is how many places a breach names.
const mostNamed = 6

func (f *faults) add(at world.Pos, format string, args ...any) {
	if f.places = append(f.places, at); len(f.names) < mostNamed {
		f.names = append(f.names, fmt.Sprintf(format, args...))
	}
}

// breach words the faults after a lead, if there are any.
func (f *faults) breach(lead string) (string, []world.Pos) {
	if f.places == nil {
		return "", nil
	}
	if more := len(f.places) - mostNamed; more > 0 {
		f.names = append(f.names, fmt.Sprintf("and %d more", more))
	}
	return lead + " " + strings.Join(f.names, ", "), f.places
}

func (m subject) unreachableGoal() (string, []world.Pos) {
	if m.Shortest(m.progress) != nil {
		return "", nil
	}
	return fmt.Sprintf("the goal at %v cannot be reached from the start at %v", m.goals[0], m.start), []world.Pos{m.goals[0].Centre()}
}

func (m subject) looseStart() (string, []world.Pos) {
	walls := len(slices.DeleteFunc(slices.Clone(sides), func(side bitmap.Dir) bool { return !m.wall(m.start, side) }))
	onEdge := func(i, n int) bool { return i == 0 || i == n-1 }
	switch {
	case !onEdge(m.start.Col, m.walls.Cols()) || !onEdge(m.start.Row, m.walls.Rows()):
		return fmt.Sprintf("the start %v is not in a corner", m.start), []world.Pos{m.Start()}
	case walls != 3:
		return fmt.Sprintf("the start %v has walls on %d sides, and needs them on 3", m.start, walls), []world.Pos{m.Start()}
	}
	return "", nil
}

func (m subject) raggedGoal() (string, []world.Pos) {
	low, high := m.goals[0], m.goals[len(m.goals)-1]
	for _, goal := range m.goals {
		low.Col, high.Col = min(low.Col, goal.Col), max(high.Col, goal.Col)
	}
	var gaps faults
	for row := low.Row; row <= high.Row; row++ {
		for col := low.Col; col <= high.Col; col++ {
			if c := (world.Cell{Col: col, Row: row}); !m.isGoal(c) {
				gaps.add(c.Centre(), "%v", c)
			}
		}
	}
	return gaps.breach(fmt.Sprintf("the goal is not a block: from %v to %v it leaves out", low, high))
}

func (m subject) wallsInGoal() (string, []world.Pos) {
	var inner faults
	for _, goal := range m.goals {
		for _, side := range sides[:2] {
			if m.isGoal(goal.Next(side)) && m.wall(goal, side) {
				inner.add(goal.Edge(side), "between %v and %v", goal, goal.Next(side))
			}
		}
	}
	return inner.breach("the goal has a wall inside it,")
}

func (m subject) barePosts() (string, []world.Pos) {
	var bare faults
	for row := range m.walls.Rows() - 1 {
		m.progress.Report(row, m.walls.Rows())
		for col := range m.walls.Cols() - 1 {
			below, above := world.Cell{Col: col, Row: row}, world.Cell{Col: col + 1, Row: row + 1}
			held := m.wall(below, bitmap.North) || m.wall(below, bitmap.East) || m.wall(above, bitmap.South) || m.wall(above, bitmap.West)
			inGoal := m.isGoal(below) && m.isGoal(above) && m.isGoal(below.Next(bitmap.North)) && m.isGoal(below.Next(bitmap.East))
			if !held && !inGoal {
				bare.add(below.Centre().Add(world.Pos{X: 1, Y: 1}), "%v", below)
			}
		}
	}
	return bare.breach("a post holds no wall, at the north-east corner of")
}

func (m subject) entrances() (string, []world.Pos) {
	var open faults
	for _, goal := range m.goals {
		for _, side := range sides {
			if !m.wall(goal, side) && !m.isGoal(goal.Next(side)) {
				open.add(goal.Edge(side), "%v of %v", side, goal)
			}
		}
	}
	if len(open.places) < 2 { // with none, it cannot be reached
		return "", nil
	}
	return open.breach(fmt.Sprintf("the goal has %d entrances, not one:", len(open.places)))
}

func (m subject) followers() (string, []world.Pos) {
	var arrivals faults
	for i, hand := range []string{"left", "right"} {
		if goal, reached := m.follow(2*i - 1); reached {
			arrivals.add(goal.Centre(), "the %s-hand one at %v", hand, goal)
		}
	}
	return arrivals.breach("a wall follower reaches the goal:")
}

// follow keeps to the wall that is so many quarter turns clockwise of its heading, until it repeats its first move.
func (m subject) follow(hand int) (at world.Cell, reached bool) {
	var first world.Door
	at, heading := m.start, bitmap.North
	for moves := 0; !m.isGoal(at); moves++ {
		heading = heading.Turn(hand)
		for turns := 0; m.wall(at, heading); heading, turns = heading.Turn(-hand), turns+1 {
			if turns == len(sides) {
				return at, false
			}
		}
		if move := (world.Door{Cell: at, Side: heading}); moves == 0 {
			first = move
		} else if move == first {
			return at, false
		}
		at = at.Next(heading)
	}
	return at, true
}

func (m subject) unreachableCells() (string, []world.Pos) {
	flood := bitmap.NewFlood(m.walls.Rows(), m.walls.Cols())
	flood.SetSource(m.start.Row, m.start.Col, true)
	flood.Fill(m.walls)
	var sealed faults
	for i := range m.walls.Rows() * m.walls.Cols() {
		if c := (world.Cell{Col: i % m.walls.Cols(), Row: i / m.walls.Cols()}); flood.Distance(c.Row, c.Col) == bitmap.Unreached {
			sealed.add(c.Centre(), "%v", c)
		}
	}
	return sealed.breach("not every cell can be reached:")
}
