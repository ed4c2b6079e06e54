// Package view is what every part of a scene reads and none changes: a run, a way of
// looking at it and a moment in it, with all that follows from those alone.
package view

import (
	"cmp"
	"math"
	"slices"

	"lampless/assets"
	"lampless/bitmap/world"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/survey"
	"lampless/solver"
	"lampless/solver/clock"
	"lampless/solver/trace"
)

// View is one moment of a run, seen in one way. No method changes it: [View.At] returns another.
type View struct {
	Trace  *trace.Trace
	Survey *survey.Survey
	World  world.World
	Shape  *world.Shape
	Extent world.Pos
	Style  *Style
	Guides *Guides
	Goals  []world.Pos // of a flat maze

	Look   Look
	Colors *assets.Palette
	Proj   geom.Projection

	Moment   Moment
	Progress Progress
	Counts   trace.Counts
	Motion   Motion
	Plan     Plan
	Blamed   Blamed
	// Walker is where the walker is, and Focus the same in the picture. They do not shake with bumps.
	Walker geom.Spot
	Focus  geom.Point
}

// Progress is how much of the trace a moment takes in.
type Progress struct {
	Events, CellNotes  int
	NotesEnded, Mapped bool
	Rank               solver.Rank
	Pass               trace.Pass
	Search             trace.Search
}

// New returns the view of a run at step 0.
func New(index *survey.Survey, style *Style, look Look) View {
	w := index.Trace().World()
	v := View{Trace: index.Trace(), Survey: index, World: w, Shape: w.Shape(), Extent: w.Extent(), Style: style, Guides: new(Guides)}
	if style.Flat {
		v.Goals = slices.Collect(w.GoalPlaces(nil))
	}
	return v.At(look, Moment{Phase: 1})
}

// At returns the view of the same run with another look, at another moment.
func (v View) At(look Look, moment Moment) View {
	if v.Trace.Mapped() {
		look.Unknown = max(look.Unknown, Plain)
	}
	if look.Editing {
		moment.Ending = Going
	}
	look.Tilt = geom.Clamp01(look.Tilt)
	notes := v.Trace.Notes()
	events, counts := v.Trace.Seek(moment.Step)
	progress := Progress{events, notes.Changes(moment.Step), notes.Ended(moment.Step), v.Trace.Mapped(), notes.Ranked(), notes.PassAt(moment.Step), v.Trace.SearchAt(moment.Step)}
	stepped := look != v.Look || moment.Step != v.Moment.Step || progress != v.Progress
	if look != v.Look || v.Colors == nil {
		v.Look, v.Colors, v.Proj = look, assets.Colors(look.Light), v.Style.project(v.Extent, look)
	} else if moment == v.Moment && progress == v.Progress {
		return v
	}
	v.Moment, v.Progress, v.Counts = moment, progress, counts
	if v.Motion = v.motion(); stepped {
		v.Plan, v.Blamed = v.plan(), v.blamed()
	}
	v.Walker = v.Motion.Steady(&v.Proj)
	v.Focus = v.Proj.Point(v.Walker)
	return v
}

// Place returns where the floor of a lattice point lies in the picture.
func (v *View) Place(p world.Pos) geom.Point { return v.Proj.Point(v.Proj.Floor(p)) }

// Subject returns what a camera that follows should keep to: the walker or, since a mine is edited a level at a time, that level over the start.
func (v *View) Subject() geom.Point {
	if start := v.World.Start(); v.Look.Editing && v.Style.Sparse {
		return v.Place(start.Up(v.TopLevel() - start.Z))
	}
	return v.Focus
}

// TopLevel is the highest lattice level shown.
func (v *View) TopLevel() int {
	if v.Shape.Storeys && v.IsPlan() {
		return v.FrontStorey()
	}
	return v.CutLevel()
}

// BottomLevel is the lowest.
func (v *View) BottomLevel() int {
	if v.Look.TopDown || v.Shape.Storeys && v.IsPlan() {
		return v.TopLevel()
	}
	return 0
}

// CutLevel is the highest lattice level that is not cut away.
func (v *View) CutLevel() int { return max(v.Extent.Z-1-v.Look.Hidden, 0) }

// StoreyOf returns the lattice level of the storey that a level belongs to.
func (v *View) StoreyOf(z int) int { return min(z|1, v.Extent.Z-2) }

// FrontStorey returns the level of the storey that a plan shows: the highest that is left by a cut, or else the one at work.
func (v *View) FrontStorey() int {
	if v.Look.Hidden > 0 {
		return max(v.CutLevel()-1, 0) | 1
	}
	return v.StoreyOf(v.LevelAtWork())
}

// LevelAtWork returns the walker's level or, where a search's cards are read, that of the one just expanded.
func (v *View) LevelAtWork() int {
	if v.ShowsSearch() && v.Searching() {
		return v.Lamp().Z
	}
	return v.Motion.Place().Z
}

// AlongStraight returns the point so many half-steps along a straight.
func (v *View) AlongStraight(straight clock.Straight, halfSteps float32) geom.Point {
	return v.Place(straight.From).Towards(v.Place(straight.At(straight.HalfSteps)), halfSteps/float32(straight.HalfSteps))
}

// FromAbove reports whether the view is straight down, so that nothing upright shows. A plan and the top-down view both are.
func (v *View) FromAbove() bool { return v.Proj.Lift == 0 }

// IsPlan reports whether all the levels are seen from straight above.
func (v *View) IsPlan() bool { return v.Look.Tilt == 1 && !v.Look.TopDown }

// ReadAsPlan reports whether the view is steep enough to be read as a plan is: by its axes and its numbers.
func (v *View) ReadAsPlan() bool { return v.Look.Tilt >= 0.8 }

// CastsShadows reports whether floors throw shadows on the ground, which tell how high they are.
func (v *View) CastsShadows() bool { return v.Style.Sparse && !v.FromAbove() }

// AxisShare is how much of a plan's longer side its [View.Bounds] leave for each axis.
const AxisShare = 0.045

// Bounds returns the part of the picture that the whole maze takes.
func (v *View) Bounds() geom.Rect {
	low, high := 0, v.Extent.Z-1
	if v.Shape.Storeys {
		low, high = 1, high-1
	}
	bounds := v.Proj.Whole(v.Proj.Heights[low], 0.5).Union(v.Proj.Whole(v.Proj.Heights[high], 0.5))
	margin := 0.15 + 0.65*v.Proj.Lift
	bounds = bounds.Grow(margin, margin)
	bounds.Min.Y -= 2.2 * v.Proj.Lift // room for a walker in the far corner
	if !v.Look.TopDown {
		axes := v.Look.Tilt * AxisShare * max(bounds.Size().X, bounds.Size().Y)
		bounds.Min.X, bounds.Max.Y = bounds.Min.X-axes, bounds.Max.Y+axes
		if v.Style.KeyAbove {
			bounds.Min.Y -= 1.3 * axes
		}
	}
	return bounds
}

// Large reports whether painting all the terrain may take longer than a frame.
func (v *View) Large() bool { return v.Extent.X*v.Extent.Y*v.Extent.Z > v.Style.Large }

// Direction returns the level move that looks most like a direction in the
// picture: one of eight in a mine, and of four in a wall maze.
func (v *View) Direction(towards geom.Point) world.Pos {
	if len(v.Style.Ways) == 4 {
		on := v.Proj.Under(towards, 0)
		quarters := math.Atan2(float64(on.X-v.Proj.Centre.X), float64(on.Y-v.Proj.Centre.Y)) * 2 / math.Pi
		return world.Heading(0).Turn(2 * int(math.Round(quarters))).Delta()
	}
	likeness := func(way world.Pos) float32 { return v.Proj.Along(geom.Flat(way)).Unit().Dot(towards) }
	return slices.MaxFunc(v.Style.Ways, func(a, b world.Pos) int { return cmp.Compare(likeness(a), likeness(b)) })
}

// Ladder returns 1 or -1 if a shift in the picture leads from the mouse to a ladder up or down from its cell, and otherwise 0.
func (v *View) Ladder(towards geom.Point) int {
	rise := -geom.Sign(towards.Y)
	beyondNextCell := geom.Abs(towards.Y) > 2.3 && geom.Abs(towards.X+LadderAside) < 1.2
	if !v.Shape.Climbs() || v.ReadAsPlan() || !beyondNextCell || v.Open(v.Motion.To.Up(rise)) != Known {
		return 0
	}
	return rise
}
