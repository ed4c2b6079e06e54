// Package export saves what an [app.Session] shows, with no display: a step
// as SVG or PNG, a run as GIF, and the whole player as one HTML file.
//
// The pictures are made of the very polygons and lines of text that Ebiten draws.
package export

import (
	"errors"
	"fmt"
	"image/color"
	"slices"
	"strings"

	"lampless/game/app"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/paint"
)

// picture is a moment of a session, as polygons in the viewer's pixels.
type picture struct {
	size   geom.Point
	ground color.NRGBA
	panes  []pane
}

// pane is a viewport's polygons, in the order of painting. It is a [paint.Canvas].
type pane struct {
	area   geom.Rect
	shapes []shape
	points []geom.Point
}

// shape is a polygon, or else a line of text.
type shape struct {
	text        *paint.Text
	corners     []geom.Point
	color       color.NRGBA
	gradient    paint.Gradient // in place of the colour, unless it is the zero one
	top, bottom float32
}

var errNoMaze = errors.New("there is no maze to export")

// take makes this the picture as of the session's last update, in the memory that it has.
func (p *picture) take(s *app.Session) error {
	viewports := s.Viewports()
	if len(viewports) == 0 {
		return errNoMaze
	}
	if len(p.panes) != len(viewports) {
		p.panes = make([]pane, len(viewports))
	}
	p.size, p.ground = geom.Point{}, viewports[0].Scene.View.Colors.Ground
	for i, v := range viewports {
		p.size = geom.Pt(max(p.size.X, v.Area.Max.X), max(p.size.Y, v.Area.Max.Y))
		p.panes[i] = pane{v.Area, p.panes[i].shapes[:0], p.panes[i].points[:0]}
		v.Paint(&p.panes[i], 1)
	}
	return nil
}

// Fill implements [paint.Canvas].
func (p *pane) Fill(polygon []geom.Point, c color.NRGBA) {
	if c.A > 0 {
		p.add(polygon, shape{color: c})
	}
}

// Blend implements [paint.Canvas].
func (p *pane) Blend(polygon []geom.Point, g paint.Gradient) { p.add(polygon, shape{gradient: g}) }

func (s *shape) blended() bool { return s.gradient.From != s.gradient.To }

// add turns every polygon the same way round.
func (p *pane) add(polygon []geom.Point, s shape) {
	if len(polygon) < 3 {
		return
	}
	s.top, s.bottom = polygon[0].Y, polygon[0].Y
	var area float32
	for i, corner := range polygon[1:] {
		a, b := polygon[i].Sub(polygon[0]), corner.Sub(polygon[0])
		area += a.X*b.Y - a.Y*b.X
		s.top, s.bottom = min(s.top, corner.Y), max(s.bottom, corner.Y)
	}
	if area == 0 {
		return
	}
	if cap(p.points)-len(p.points) < len(polygon) {
		p.points = make([]geom.Point, 0, max(4096, 2*cap(p.points))) // a new block, so that earlier corners stay where they are
	}
	first := len(p.points)
	p.points = append(p.points, polygon...)
	if s.corners = p.points[first:]; area < 0 {
		slices.Reverse(s.corners)
	}
	p.shapes = append(p.shapes, s)
}

// Write implements [paint.Canvas].
func (p *pane) Write(text paint.Text) {
	if text.Color.A > 0 {
		p.shapes = append(p.shapes, shape{text: &text, color: text.Color, top: text.At.Y - 1.2*text.Size, bottom: text.At.Y + 0.4*text.Size})
	}
}

func (s *shape) equal(other *shape) bool {
	if s.text != nil && other.text != nil {
		return *s.text == *other.text
	}
	return s.color == other.color && s.gradient == other.gradient && slices.Equal(s.corners, other.corners)
}

// sameBetween reports whether two pictures of one layout have the same shapes between two heights.
func (p picture) sameBetween(other picture, top, bottom float32) bool {
	skip := func(shapes []shape) []shape {
		for len(shapes) > 0 && (shapes[0].bottom < top || shapes[0].top > bottom) {
			shapes = shapes[1:]
		}
		return shapes
	}
	return slices.EqualFunc(p.panes, other.panes, func(ours, theirs pane) bool {
		a, b := skip(ours.shapes), skip(theirs.shapes)
		for len(a) > 0 && len(b) > 0 && a[0].equal(&b[0]) {
			a, b = skip(a[1:]), skip(b[1:])
		}
		return len(a) == 0 && len(b) == 0
	})
}

// title names what a session shows.
func title(status app.Status) string {
	var solvers []string
	for _, r := range status.Runs {
		solvers = append(solvers, r.Solver)
	}
	return fmt.Sprintf("%s in %s", strings.Join(solvers, ", "), status.Maze.Name)
}
