// Package memory draws the bytes behind a picture, on a panel beside it: the two arrays of wall bits of a
// wall maze or a storey, or the map that solver.Maze keeps of a mine. It draws in the viewer's pixels.
package memory

import (
	"image/color"
	"slices"

	"lampless/bitmap/world"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/paint"
	"lampless/game/internal/scene/view"
	"lampless/solver/referee"
)

// Source is whose bytes a panel shows.
type Source int

// The sources.
const (
	None   Source = iota
	Solver        // what the run holds at the step on screen
	Truth         // the maze's own walls
)

// Request is what a panel is to show, besides its view.
type Request struct {
	Area   geom.Rect
	Source Source
	Storey int // of a tower, from 0
	// Prospector is set if the run is of that solver, which is the one behind solver.Maze.
	Prospector bool
	// False and Missed are what the referee has found of those kinds in an outside program's map, or else zero.
	False, Missed referee.Finding
}

// Target is a part of a panel that answers to a pointer.
type Target struct {
	Kind TargetKind
	At   world.Pos // a lattice point
}

// TargetKind says what a target is for.
type TargetKind int

// The kinds of target.
const (
	Blank    TargetKind = iota
	Point               // stands for the wall or the cell At
	LargeBit            // likewise, and is large enough for a finger
	Byte                // stands for one of its walls, At
	Page                // turns to the bytes that hold At
	Tab                 // is for the storey At.Z, counted from 0
)

// Panel is the bytes of one view.
type Panel struct {
	view    *view.View
	request Request
	walls   walls
	rerun   rerun

	pad, marks paint.Pad
	targets    []target
	text       string
	drawn      drawn
}

type target struct {
	Target
	area geom.Rect
}

// drawn is all that the picture of a panel depends on.
type drawn struct {
	request         Request
	progress        view.Progress
	cursor          world.Pos
	pointing, light bool
	declares        bool
}

// New returns a panel that shows nothing yet.
func New(v *view.View) *Panel { return &Panel{view: v} }

// BlankHeight is all that a panel needs when it [Panel.IsBlank], in pixels.
const BlankHeight = 24

// IsBlank reports whether a request is for the bytes of a mine that has none to show, as far as can be told without running Maze.
func (p *Panel) IsBlank(r Request) bool {
	v := p.view
	return !v.Shape.Walls && (!r.Prospector || v.World.Goal(v.World.Start()))
}

// Show brings the panel to its view's moment, and reports whether it has changed.
func (p *Panel) Show(r Request) (changed bool) {
	v := p.view
	if r.Source == None {
		changed = p.request.Source != None
		p.Close()
		return changed
	}
	now := drawn{r, v.Progress, v.Moment.Cursor, v.Moment.Pointing, v.Look.Light, v.Trace.DeclaresWalls()}
	if now == p.drawn {
		return false
	}
	p.request, p.drawn, p.targets = r, now, p.targets[:0]
	p.pad.Begin(nil, color.NRGBA{})
	s := newSheet(p)
	if v.Shape.Walls {
		p.walls.show(v, r)
		s.walls(&p.walls)
	} else {
		s.mine(&p.rerun)
	}
	return true
}

// Close gives up all that the panel holds, until it is next shown.
func (p *Panel) Close() {
	if p.request.Source != None {
		p.rerun.close()
		*p = Panel{view: p.view}
	}
}

// Paint paints the panel on a canvas with so many pixels to one of the viewer's.
func (p *Panel) Paint(canvas paint.Canvas, density float32) {
	p.pad.Paint(canvas, geom.Frame{Scale: density, Density: density}, p.request.Area.Mul(density))
}

// At returns what lies under a pixel.
func (p *Panel) At(pixel geom.Point) Target {
	if i := slices.IndexFunc(p.targets, func(t target) bool { return t.area.Contains(pixel) }); i >= 0 {
		return p.targets[i].Target
	}
	return Target{}
}

// Find returns the middle of a target, if the panel has it.
func (p *Panel) Find(wanted Target) (pixel geom.Point, found bool) {
	if i := slices.IndexFunc(p.targets, func(t target) bool { return t.Target == wanted }); i >= 0 {
		return p.targets[i].area.Centre(), true
	}
	return pixel, false
}

// Text returns the words about the bit or the byte in focus, for a reader who cannot see the panel.
func (p *Panel) Text() string { return p.text }
