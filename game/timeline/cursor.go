package timeline

import (
	"fmt"

	"lampless/bitmap/world"
	"lampless/game/internal/scene"
	"lampless/solver"
)

// cursor is the lattice point that is being inspected or edited.
type cursor struct {
	at     world.Pos
	run    int
	shown  bool
	pinned bool // a tap or a key put it there, so hovering leaves it alone
	storey int  // whose bits show
}

// Inspection is what a solver knows of the point under the cursor.
type Inspection struct {
	Place  string `json:"place"`  // such as "Cell (3, 4), storey 2"
	Solver string `json:"solver"` // whose knowledge it is
	Knows  string `json:"knows"`  // such as "A wall, known since step 12"
	Note   string `json:"note,omitempty"`
	// Since is the step at which the point becomes known, which may lie ahead, or -1. [Act] goes there.
	Since  int  `json:"since"`
	Pinned bool `json:"pinned"`
}

// pickAny prefers what is drawn at a point, and otherwise, if the maze has storeys to fall back on, the cell there.
func pickAny(sc *scene.Scene, at scene.Point, orCell bool) (world.Pos, bool) {
	if p, found := sc.Pick(at); found || !orCell {
		return p, found
	}
	return sc.PickCell(at)
}

func (s *Session) hover(pixel scene.Point) {
	c := &s.cursor
	if c.pinned && s.mode != Editing || s.mode == Playing && s.solving() {
		return
	}
	run, viewport := s.viewportAt(pixel)
	sc, at := viewport.Scene, viewport.Frame.Scene(pixel)
	switch {
	case s.mode == Editing && s.tool().OnSide, s.mode != Editing && s.layers.Bits && s.maze.hasWalls():
		c.at, c.shown = sc.PickSide(at)
	case s.mode == Editing:
		c.at, c.shown = sc.PickCell(at)
	default:
		c.at, c.shown = pickAny(sc, at, s.maze.hasWalls())
	}
	c.run, c.pinned = run, false
	s.followCursor()
}

// followCursor has the bit inspector show the cursor's storey.
func (s *Session) followCursor() {
	if s.cursor.shown && s.maze.isTower() {
		s.cursor.storey = min(s.cursor.at.Z/2, s.maze.levels()-1)
	}
}

func (s *Session) moveCursor(c Command) {
	s.compose(0)
	to := s.cursor.at
	switch {
	case !s.cursor.shown && s.mode == Editing:
		to = s.maze.world.Start()
		if !s.maze.isTower() || to.Z > s.topLevel() {
			to.Z = s.topLevel()
		}
	case !s.cursor.shown:
		to = s.runs[s.cursor.run].trace.Pose(s.playback.step).At
	case c.N != 0 && s.maze.isTower():
		to.Z = to.Z | 1 + 2*min(max(c.N, -1), 1)
	case c.N != 0:
		to.Z += min(max(c.N, -1), 1)
	default:
		to = to.Add(s.viewports[0].Scene.Direction(scene.Point{X: float32(c.X), Y: float32(c.Y)}))
	}
	if to.In(s.maze.world.Extent()) {
		s.cursor.at, s.cursor.shown, s.cursor.pinned = to, true, true
		s.followCursor()
	}
}

func (s *Session) act() error {
	if !s.cursor.shown {
		return nil
	}
	if s.mode == Editing {
		return s.apply(s.tool(), s.cursor.at)
	}
	if since := s.inspect().Since; since >= 0 {
		s.playback.playing = false
		s.seek(since)
	}
	return nil
}

func (s *Session) inspect() *Inspection {
	if !s.cursor.shown {
		return nil
	}
	r, p := s.runs[s.cursor.run], s.cursor.at
	place, truth := s.describePoint(p)
	in := &Inspection{Place: place, Solver: r.name, Knows: "Unknown", Since: -1, Pinned: s.cursor.pinned}
	since, ever := r.trace.KnownSince(p)
	if ever {
		in.Since = since
	}
	switch {
	case r.trace.Mapped() && (!ever || since > s.playback.step), s.mode == Editing && !ever:
		in.Knows = truth + ", not reached"
	case r.trace.Mapped():
		in.Knows = fmt.Sprintf("%s, expanded at step %d", truth, since)
	case ever && since <= s.playback.step:
		in.Knows = fmt.Sprintf("%s, known since step %d", truth, since)
	case ever:
		in.Knows = fmt.Sprintf("Unknown until step %d", since)
	}
	j := r.trace.Notes().JottingAt(p, s.playback.step)
	in.Note = map[solver.Mark]string{solver.Frontier: "On the frontier", solver.Visited: "Visited", solver.Spent: "A dead end"}[j.Mark]
	if j.Label != "" && in.Note != "" {
		in.Note += ", marked " + j.Label
	} else if j.Label != "" {
		in.Note = "Marked " + j.Label
	}
	return in
}

// describePoint returns where a lattice point is and what is truly there.
func (s *Session) describePoint(p world.Pos) (place, truth string) {
	w := s.maze.world
	rock := w.Rock(p)
	switch {
	case rock:
		truth = "Rock"
	case w.Goal(p) && w.Kind() == world.KindMine:
		truth = "An exit"
	case w.Rock(p.Up(-1)):
		truth = "Floor"
	default:
		truth = "Open air"
	}
	if !s.maze.hasWalls() {
		return "Cell " + p.String(), truth
	}
	cell, side := world.SideAt(p)
	if p.X == w.Extent().X-1 || p.Y == w.Extent().Y-1 {
		cell, side = cell.Next(side), side.Turn(2)
	}
	switch {
	case p.X&p.Y&1 == 1:
		place = "Cell " + cell.String()
		if rock {
			truth = "The foot of a ladder"
		}
	case (p.X|p.Y)&1 == 0:
		place, truth = "A post", "Solid"
	default:
		place = fmt.Sprintf("The %v side of %v", side, cell)
		if rock {
			truth = "A wall"
		} else if truth == "Floor" {
			truth = "No wall"
		}
	}
	if s.maze.isTower() {
		place += ", " + s.levelName(p.Z)
	}
	return place, truth
}

// levelName names a lattice level as a viewer counts it.
func (s *Session) levelName(z int) string {
	switch {
	case s.maze.isTower():
		return fmt.Sprintf("storey %d", min(z/2+1, s.maze.levels()))
	case s.maze.hasWalls():
		return "from above"
	}
	return fmt.Sprintf("level %d", z)
}
