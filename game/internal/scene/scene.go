// Package scene turns a trace, a step and a way of looking into ordered,
// flat-coloured polygons and lines of text. It knows nothing of what they are painted on.
//
// The picture has two layers. The terrain changes little from step to step, so
// it is kept in chunks and says which parts need painting again. The overlay,
// which is the walker and whatever moves with it, is made afresh for each frame.
package scene

import (
	"lampless/bitmap/world"
	"lampless/game/internal/scene/survey"
	"lampless/solver"
	"lampless/solver/trace"
)

// Look is a way of looking at a run. Changing it redraws all the terrain.
type Look struct {
	Angle   float32 // in quarter turns, whole or not
	Tilt    float32 // from 0, the usual view, to 1, a plan from straight above
	Spread  float32 // how far the levels are drawn apart, from 0 to 1
	Hidden  int     // how many lattice levels are cut away from the top
	TopDown bool    // show only the highest level left, from above, north up
	Editing bool    // show the rock of the highest level left, to be dug
	Light   bool    // the theme
	Unknown Sight   // how to show what the solver has not learnt
	Route   bool    // show the shortest route
	Fastest bool    // show the fastest route
	Notes   bool    // show the solver's thinking
	Quiz    bool    // leave out what tells the next step: the plan, and a turn made for it
}

// Sight is how clearly a thing is shown.
type Sight int

// The sights, faintest first.
const (
	Unseen Sight = iota
	Ghost        // translucent
	Plain        // solid but muted
	known
)

// Moment is a point in a run, with what the viewer is doing at the time.
type Moment struct {
	Step int
	// Phase is how far the move that makes Step has come, from 0 to 1.
	Phase float32
	// Rolling is set if the walker does not slow down between steps.
	Rolling bool
	Ending  Ending
	// Cursor is the point that the viewer has picked, if Pointing.
	Cursor   world.Pos
	Pointing bool
	// Aim is the climb, -1, 0 or 1, of a person's next move, if Steering.
	Aim      int
	Steering bool
}

// Ending is what became of the walker, once the last step is shown.
type Ending int

// The endings.
const (
	Going Ending = iota
	Out
	Stuck
	Crashed
)

// Scene is the picture of one run.
type Scene struct {
	trace   *trace.Trace
	world   world.World
	extent  world.Pos
	style   style
	grid    *world.WallMaze // nil unless the world is a block grid
	look    Look
	moment  Moment
	colors  *Palette
	proj    projection
	guides  guides
	terrain terrain
	samples samples // made for the first sketch
	survey  *survey.Survey
	levels  levels
	cutaway cutaway
	framing framing
	ribbon  ribbon
	motion  motion
	focus   Point
	shown   progress
	damage  damage
	redrawn bool // since the last Show
	overlay batch
	pixels  [mostCorners]Point // room for one polygon

	estimator func(world.Pos) int // made for the first h that shows
}

// progress is how much of the trace the terrain has taken in.
type progress struct {
	events, cellNotes  int
	notesEnded, mapped bool
	rank               solver.Rank
}

// New returns the scene of a run at step 0.
func New(t *trace.Trace, look Look) *Scene { return Of(survey.New(t, nil), look) }

// Of is [New] for a run that has been surveyed, which is the slow part. Scenes may share a survey.
func Of(index *survey.Survey, look Look) *Scene {
	t := index.Trace()
	w := t.World()
	s := &Scene{trace: t, world: w, extent: w.Extent(), style: styleOf(w), grid: gridOf(w), survey: index, terrain: newTerrain(w.Extent())}
	s.setLook(look)
	s.Show(look, Moment{Phase: 1})
	return s
}

// Trace returns the run that the scene shows.
func (s *Scene) Trace() *trace.Trace { return s.trace }

// Colors returns the palette in use.
func (s *Scene) Colors() *Palette { return s.colors }

// Show brings the scene to a moment, and reports whether the picture has changed.
// The picture depends on the arguments alone, not on what was shown before.
func (s *Scene) Show(look Look, moment Moment) (changed bool) {
	if s.trace.Mapped() {
		look.Unknown = max(look.Unknown, Plain)
	}
	if look.Editing {
		moment.Ending = Going
	}
	look.Tilt = clamp01(look.Tilt)
	s.survey.Update()
	if look != s.look {
		s.setLook(look)
	}
	notes := s.trace.Notes()
	now := progress{cellNotes: notes.Changes(moment.Step), notesEnded: notes.Ended(moment.Step), mapped: s.trace.Mapped(), rank: notes.Ranked()}
	now.events, _ = s.trace.Seek(moment.Step)
	before := s.shown
	changed = moment != s.moment || now != before
	s.moment, s.shown = moment, now
	s.catchUp(before, now)
	if changed = changed || s.redrawn; changed {
		s.motion = s.motionNow()
		s.focus = s.proj.point(s.motion.steady())
		s.arrangeLevels()
		s.moveCutaway()
	}
	s.redrawn = false
	return changed
}

func (s *Scene) setLook(look Look) {
	s.look, s.colors, s.proj = look, Colors(look.Light), newProjection(s.style, s.extent, look)
	s.levels, s.framing, s.ribbon = levels{}, framing{}, ribbon{}
	s.redrawAll()
}

// topLevel is the highest lattice level shown, and bottomLevel the lowest.
func (s *Scene) topLevel() int {
	if s.style == tower && s.isPlan() {
		return s.levels.front
	}
	return s.cutLevel()
}

func (s *Scene) bottomLevel() int {
	if s.look.TopDown || s.style == tower && s.isPlan() {
		return s.topLevel()
	}
	return 0
}

// cutLevel is the highest lattice level that is not cut away.
func (s *Scene) cutLevel() int { return max(s.extent.Z-1-s.look.Hidden, 0) }

// fromAbove reports whether the view is straight down, so that nothing upright shows. A plan and the top-down view both are.
func (s *Scene) fromAbove() bool { return s.proj.lift == 0 }

func (s *Scene) isPlan() bool { return s.look.Tilt == 1 && !s.look.TopDown }

// sight returns how clearly a lattice point is shown.
func (s *Scene) sight(p world.Pos) Sight {
	if s.trace.Knows(p, s.moment.Step) {
		return known
	}
	if !p.In(s.extent) {
		return Unseen
	}
	return s.look.Unknown
}

// rock returns how clearly a point is shown to be rock, and open to be open.
func (s *Scene) rock(p world.Pos) Sight {
	if sight := s.sight(p); sight != Unseen && s.world.Rock(p) {
		return sight
	}
	return Unseen
}

func (s *Scene) open(p world.Pos) Sight {
	if sight := s.sight(p); sight != Unseen && !s.world.Rock(p) {
		return sight
	}
	return Unseen
}

// standing returns how clearly a point is shown to be a resting place.
func (s *Scene) standing(p world.Pos) Sight {
	if sight := s.open(p); sight != Unseen && s.world.Rock(p.Up(-1)) {
		return sight
	}
	return Unseen
}

// Bounds returns the part of the picture that the whole maze takes.
func (s *Scene) Bounds() Rect {
	level := func(z int) Rect {
		centre := spot{s.proj.cx, s.proj.cy, s.proj.heights[z]}
		return s.proj.outline(centre, s.proj.cx+0.5, s.proj.cy+0.5)
	}
	low, high := 0, s.extent.Z-1
	if s.style == tower {
		low, high = 1, high-1
	}
	bounds := level(low).Union(level(high))
	margin := 0.15 + 0.65*s.proj.lift
	bounds = bounds.grow(margin, margin)
	bounds.Min.Y -= 2.2 * s.proj.lift // room for a walker in the far corner
	if !s.look.TopDown {
		axes := s.look.Tilt * axisShare * max(bounds.Size().X, bounds.Size().Y)
		bounds.Min.X, bounds.Max.Y = bounds.Min.X-axes, bounds.Max.Y+axes
		if s.style != board || s.grid != nil { // for the key to the way out, or to a search
			bounds.Min.Y -= 1.3 * axes
		}
	}
	return bounds
}

// Reach returns the part of the picture that any terrain can lie in: Bounds, and room for flags and the north arrow.
func (s *Scene) Reach() Rect {
	margin := 6 + (s.proj.cx+s.proj.cy)/10
	return s.Bounds().grow(margin, margin)
}

// Depth returns how many levels may lie under one point of the picture, which is what painting an area costs.
func (s *Scene) Depth() int { return s.topLevel() - s.bottomLevel() + 1 }

// Large reports whether painting all the terrain may take longer than a frame.
func (s *Scene) Large() bool {
	if s.style == blocks { // where few points have anything to draw
		return s.extent.X*s.extent.Y*s.extent.Z > 40_000
	}
	return s.extent.X*s.extent.Y*s.extent.Z > 12_000
}

// Focus returns where a camera that follows the walker should look. It does not shake with bumps.
func (s *Scene) Focus() Point { return s.focus }

// CellWidth returns how many scene units a cell of the maze is wide.
func (s *Scene) CellWidth() float32 {
	if s.style == blocks {
		return 2
	}
	return 4
}
