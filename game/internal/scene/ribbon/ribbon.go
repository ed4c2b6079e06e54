// Package ribbon lays the best known way, from the start to the walker, out in the picture. The overlay draws it, and the labels keep off it.
package ribbon

import (
	"lampless/bitmap/world"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/lighting"
	"lampless/game/internal/scene/view"
)

// Ribbon is the best known way of a view, kept until the next step.
type Ribbon struct {
	*view.View
	light    *lighting.Lighting
	rounding int
	of       key
	places   []world.Pos
	knots    []Knot
}

// key is all that a ribbon depends on.
type key struct {
	step        int
	walker      world.Pos
	look        view.Look
	progress    view.Progress
	arrangement lighting.Arrangement
}

// Knot is a point of the ribbon in the picture.
type Knot struct {
	At      geom.Point
	Shown   bool // its level is in the picture
	Hidden  bool // behind a higher floor
	Distant bool // on a level that has receded, or out of the lamplight
	Brink   bool // the way falls from here, and cannot be retraced
}

// New returns the ribbon of a view, whose zigzags are rounded off so many times.
func New(light *lighting.Lighting, rounding int) *Ribbon {
	return &Ribbon{View: light.View, light: light, rounding: rounding}
}

// longestRibbon bounds the work of a frame. A longer way loses its beginning.
const longestRibbon = 1500

// Knots returns the ribbon, from the walker's last resting place back to the start.
func (r *Ribbon) Knots() []Knot {
	m := &r.Motion
	step, last := r.Moment.Step, m.To
	if m.Phase < 1 && m.From != m.To {
		step, last = step-1, m.From
	}
	of := key{step, m.Place(), r.Look, r.Progress, r.light.Arrangement}
	if r.knots != nil && r.of == of {
		return r.knots
	}
	r.of = of
	r.places, r.knots = r.Survey.Way(r.places[:0], last, step, longestRibbon), r.knots[:0]
	for i, p := range r.places {
		k := Knot{At: r.Place(p), Shown: r.light.Shows(p)}
		if r.light.LampLit() {
			k.Distant = !r.light.LampLights(p)
		} else {
			level := &r.light.Levels[p.Z]
			k.Hidden, k.Distant = r.covered(p), level.Glass > 0.5 || level.Recede > 0.15
		}
		if i > 0 && (geom.Abs(p.Z-r.places[i-1].Z) > 1 || r.Shape.Storeys && p.Z != r.places[i-1].Z) {
			bend := k
			bend.At, bend.Brink = r.Place(r.Corner(p, r.places[i-1])), p.Z-r.places[i-1].Z > 1
			r.knots = append(r.knots, bend)
		}
		r.knots = append(r.knots, k)
	}
	for range r.rounding {
		roundOff(r.knots)
	}
	return r.knots
}

// roundOff turns a zigzag of cells into the line that it stands for, and leaves the long strokes of falls and ladders straight.
func roundOff(knots []Knot) {
	var before geom.Point
	for i, k := range knots {
		if i > 0 && i < len(knots)-1 {
			if middle := before.Towards(knots[i+1].At, 0.5); middle.Sub(k.At).Len() < 1.2 {
				knots[i].At = k.At.Towards(middle, 0.35)
			}
		}
		before = k.At
	}
}

// covered reports whether a known floor lies between a place and the viewer.
func (r *Ribbon) covered(p world.Pos) bool {
	const within = 10 // levels
	return p.Z != r.light.Front && r.light.FloorAt(r.Place(p), p.Z+2, min(p.Z+within, r.TopLevel()))
}
