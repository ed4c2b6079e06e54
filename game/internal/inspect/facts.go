package inspect

import (
	"fmt"

	"lampless/bitmap/world"
	"lampless/game/internal/maze"
	"lampless/game/internal/scene/view"
	"lampless/solver"
	"lampless/solver/trace"
	"lampless/solver/words"
)

// Place names a lattice point, as in "Cell (3, 4), storey 2".
func Place(m *maze.Maze, p world.Pos) string {
	if !m.Shape.Walls || m.Shape.Climbs() && view.IsCentre(p) {
		return "Cell " + m.Shape.PlaceText(p)
	}
	cell, side := world.SideAt(p)
	if extent := m.World.Extent(); p.X == extent.X-1 || p.Y == extent.Y-1 {
		cell, side = cell.Next(side), side.Turn(2)
	}
	place := fmt.Sprintf("The %v side of %v", side, cell)
	if view.IsCentre(p) {
		place = "Cell " + cell.String()
	} else if view.IsPost(p) {
		place = "A post"
	}
	if m.Shape.Storeys {
		place += ", " + m.LevelName(p.Z)
	}
	return place
}

// Knowledge tells what a run knows of a point at a step, as in "A wall, known since step 12". If the viewer
// sees all, it names what the run never learns too. since is the step at which the run learns it, or -1.
func Knowledge(m *maze.Maze, t *trace.Trace, p world.Pos, step int, seesAll bool) (text string, since int) {
	since, ever := t.KnownSince(p)
	if t.Explores() && view.IsCentre(p) {
		since, ever = t.SeenSince(p)
	} else if world.IsBlock(m.World, p) {
		since, ever = sensedSince(t, p)
	}
	if !ever {
		since = -1
	}
	switch truth := truth(m, p); {
	case world.IsBlock(m.World, p) && (t.Mapped() || seesAll && !ever):
		return truth, -1
	case !m.Shape.Gravity && (view.IsPost(p) || onRim(m, p)):
		return truth + ", known from the start", -1
	case t.Mapped() && (!ever || since > step), seesAll && !ever:
		return truth + ", not reached", since
	case t.Mapped() && t.Notes().PassAt(step).Number > 0:
		return fmt.Sprintf("%s, first expanded at step %d", truth, since), since
	case t.Mapped():
		return fmt.Sprintf("%s, expanded at step %d", truth, since), since
	case !ever:
		return "Unknown", since
	case since <= step:
		return fmt.Sprintf("%s, known since step %d", truth, since), since
	}
	return fmt.Sprintf("Unknown until step %d", since), since
}

// sensedSince returns the step at which a solid cell of a grid becomes known, which is by any of its sides.
func sensedSince(t *trace.Trace, p world.Pos) (since int, ever bool) {
	for _, side := range [...]world.Pos{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}, {Z: 1}, {Z: -1}} {
		if sensed, known := t.KnownSince(p.Add(side)); known && (!ever || sensed < since) {
			since, ever = sensed, true
		}
	}
	return since, ever
}

// Note tells what the solver has written on a point by a step, if anything.
func Note(t *trace.Trace, p world.Pos, step int) string {
	written := t.Notes().CellNoteAt(p, step)
	mark := map[solver.Mark]string{solver.Frontier: "On the frontier", solver.Visited: "Visited", solver.Spent: "A dead end"}[written.Mark]
	if t.Notes().LooksAhead() && mark != "" {
		return lookaheadNote(written)
	}
	if g, isNumber := written.Number(); isNumber && (t.Mapped() || t.Explores()) && mark != "" {
		return searchNote(t, p, mark, g)
	}
	switch {
	case written.Label == "":
		return mark
	case mark == "":
		return "Marked " + written.Label
	}
	return mark + ", marked " + written.Label
}

// searchNote spells out the numbers of a search, which a small cell has no room for.
func searchNote(t *trace.Trace, p world.Pos, mark string, g world.Length) string {
	rank := t.Notes().Ranked()
	if rank.H == 0 {
		return mark + ", marked " + g.String()
	}
	h := t.H(p)
	text := fmt.Sprintf("%s, with g = %v, h = %v", mark, g, h)
	if rank.G > 0 {
		text += ", f = " + rank.F(rank.Of(g, h)).String()
	}
	if !t.Mapped() { // an explorer's estimate is of the maze as it knows it
		return text
	}
	if rest := world.RestOfWay(t.World(), p); rest >= 0 {
		text += fmt.Sprintf(". The rest of the way costs %v", rest)
	}
	return text
}

// lookaheadNote spells out those of D* Lite.
func lookaheadNote(written trace.CellNote) string {
	g, rhs := written.Costs(4)
	if written.RHS == "" {
		return "Its g and its rhs are both " + g
	}
	return "In the queue, with g = " + g + " and rhs = " + rhs
}

// truth names what is at a point.
func truth(m *maze.Maze, p world.Pos) string {
	w := m.World
	isSide := m.Shape.Walls && !view.IsCentre(p)
	switch rock := w.Rock(p); {
	case m.Shape.Walls && view.IsPost(p):
		return "Solid"
	case rock && isSide:
		return "A wall"
	case rock || world.IsBlock(m.World, p):
		return words.For(w).Solid
	case w.Goal(p) && m.Shape.Gravity:
		return "An exit"
	case isSide:
		return "No wall"
	case world.Cost(w, p) > 1:
		return fmt.Sprintf("Mud that costs %d", world.Cost(w, p))
	case w.Resting(p):
		return "Floor"
	}
	return "Open air"
}

func onRim(m *maze.Maze, p world.Pos) bool {
	extent := m.World.Extent()
	return p.X%(extent.X-1) == 0 || p.Y%(extent.Y-1) == 0
}
