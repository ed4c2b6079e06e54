package view

import (
	"slices"

	"lampless/bitmap/world"
	"lampless/game/internal/scene/geom"
	"lampless/solver/trace"
)

// Plan is an explorer's, as it stands at the moment shown.
type Plan struct {
	Places []world.Pos
	// Sound is how many of them come before the first move that the cell Spoiler has blocked, or made dearer.
	Sound   int
	Spoiler world.Pos
}

// Spoilt reports whether something that it has seen stands in the plan's way.
func (p *Plan) Spoilt() bool { return p.Sound < len(p.Places) }

func (v *View) plan() (p Plan) {
	if v.Explores() {
		p.Places = v.Trace.Notes().PlanAt(v.Moment.Step)
		p.Sound, p.Spoiler = v.Trace.Spoiler(p.Places, v.Moment.Step)
	}
	return p
}

// Blamed has, for each of [trace.Blame], the cell beside an explorer that has that tint, if Found.
type Blamed [len(trace.Blame)]struct {
	At    world.Pos
	Found bool
}

// blamed looks a move away from each end of the last move, since a checker weighs one move against another.
func (v *View) blamed() (b Blamed) {
	if !v.Explores() || !v.Look.Notes {
		return b
	}
	look := func(p world.Pos) {
		if i := slices.Index(trace.Blame[:], v.Trace.Notes().CellNoteAt(p, v.Moment.Step).Tint); i >= 0 {
			b[i].At, b[i].Found = p, true
		}
	}
	for _, end := range [...]world.Pos{v.Motion.Origin, v.Motion.To} {
		for rise := -2; rise <= 2; rise += 2 {
			look(end.Up(rise))
		}
		for _, way := range v.Style.Ways {
			look(end.Add(way).Add(way))
		}
	}
	return b
}

// Explores reports whether the run is an explorer's, and shown as one.
func (v *View) Explores() bool { return v.Trace.Explores() && !v.Look.Editing }

// Sees reports whether an explorer has seen a cell.
func (v *View) Sees(cell world.Pos) bool { return v.Trace.Sees(cell, v.Moment.Step) }

// InView returns how well an explorer sees a cell from where it now stands: 1 at its feet, and 0 beyond its sight.
func (v *View) InView(cell world.Pos) float32 {
	eye, radius := v.Motion.To, float32(v.Trace.Sense())
	way := cell.Sub(eye)
	distance := geom.Sqrt(float32(way.X*way.X+way.Y*way.Y+way.Z*way.Z)) / 2
	if distance > radius+0.5 || !IsCentre(eye) || !v.Sees(cell) || !world.InSight(v.World, eye, cell) {
		return 0
	}
	return 1 - 0.45*distance/(radius+0.5)
}

// SearchesBack reports whether the numbers are those of D* Lite: costs to the goal, each with an rhs.
func (v *View) SearchesBack() bool { return v.Trace.Notes().LooksAhead() }

// DrawsSearches reports whether the run is an explorer's whose notes are its searches, and not a program's own labels.
func (v *View) DrawsSearches() bool {
	return v.Trace.Explores() && (v.SearchesBack() || v.Trace.Notes().PassAt(v.Trace.Steps()).Number > 0)
}
