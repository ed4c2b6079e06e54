package camera

import (
	"slices"

	"lampless/game/internal/scene/geom"
)

// tapSlop is how far, in pixels, a pointer may stray and still tap.
const tapSlop = 7

// Pointers are the fingers, pens and mice that are down. One drags, two pinch,
// and one that comes up where it went down taps.
type Pointers struct {
	down    []pointer
	start   geom.Point
	dragged bool
	// Purpose is what a lone pointer's drag does.
	Purpose Purpose
}

// Purpose is what a drag is for.
type Purpose int

// The purposes.
const (
	Pans Purpose = iota
	Orbits
	Paints // or does whatever else the mode has grabbed it for
)

type pointer struct {
	id int
	at geom.Point
}

// Drag is what a pointer's move asks for, in pixels: a shift By so much or, if Pinch is not 0, a zoom by that factor About a point.
type Drag struct {
	By    geom.Point
	Pinch float64
	About geom.Point
}

// Press puts a pointer down.
func (p *Pointers) Press(id int, at geom.Point) {
	p.Release(id)
	p.down = append(p.down, pointer{id, at})
	p.start, p.dragged = at, len(p.down) > 1
}

// Release lifts a pointer, and reports whether it has tapped.
func (p *Pointers) Release(id int) (tapped bool) {
	i := p.find(id)
	if i >= 0 {
		p.down = slices.Delete(p.down, i, i+1)
	}
	return i >= 0 && !p.dragged
}

// AnyDown reports whether a gesture is under way.
func (p *Pointers) AnyDown() bool { return len(p.down) > 0 }

// IsDown tells a drag from hovering.
func (p *Pointers) IsDown(id int) bool { return p.find(id) >= 0 }

// Move follows a pointer that is down, and reports whether that asks for anything.
func (p *Pointers) Move(id int, to geom.Point) (Drag, bool) {
	i := p.find(id)
	if p.dragged = p.dragged || to.Sub(p.start).Len() > tapSlop; !p.dragged || i > 1 {
		return Drag{}, false
	}
	from := p.down[i].at
	if p.down[i].at = to; len(p.down) == 1 {
		return Drag{By: to.Sub(from)}, true
	}
	// The other finger stays on its spot of the maze, so the two together both zoom and pan.
	other := p.down[1-i].at
	return Drag{Pinch: float64(max(to.Sub(other).Len(), 1) / max(from.Sub(other).Len(), 1)), About: other}, true
}

func (p *Pointers) find(id int) int {
	return slices.IndexFunc(p.down, func(other pointer) bool { return other.id == id })
}
