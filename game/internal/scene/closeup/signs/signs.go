// Package signs draws the walker in the close view, with what it has just done and what it has yet to try.
// All of it lies over the scenery, so none of it is ever hidden. Heights are in levels.
package signs

import (
	"image/color"

	"lampless/bitmap/world"
	"lampless/game/internal/lettering"
	"lampless/game/internal/scene/closeup/nearby"
	"lampless/game/internal/scene/figure"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/paint"
	"lampless/game/internal/scene/view"
	"lampless/solver/trace"
)

// walkerSize makes the walker as tall as a cell is wide.
const walkerSize = 1.5 / figure.MinerHeight

// Signs draws the signs of a view's ground.
type Signs struct {
	view   *view.View
	ground *nearby.Ground
	pen    *paint.Pen
}

// New returns the signs of a view's ground.
func New(v *view.View, ground *nearby.Ground) *Signs { return &Signs{view: v, ground: ground} }

// Draw draws them all.
func (s *Signs) Draw(pen *paint.Pen) {
	v, m := s.view, &s.view.Motion
	s.pen = pen
	s.footprints()
	s.start()
	if v.Look.Notes {
		s.plan()
	}
	if v.Moment.Pointing {
		s.cursor()
	}
	pen.Disc(m.Steady(pen.Proj), 0.26, paint.Fade(v.Colors.Mine.Shadow, 0.5))
	// The walker stands over the arrows and the openings, unless it is a player, who must see every one.
	walker := func() {
		if v.Moment.Steering {
			defer s.openings()
		} else if v.Moment.Ending == view.Going {
			s.openings()
		}
		figure.Miner(pen, v, pen.Proj.Point(m.Body(pen.Proj, true)), walkerSize)
	}
	switch {
	case !m.Happened:
		walker()
	case m.Event.Kind == trace.Bump:
		s.bump(walker)
	default:
		s.move(walker)
	}
	if v.Look.Notes && v.Moment.Paused && m.Phase == 1 && v.Moment.Ending == view.Going {
		s.nextProbe()
	}
}

func (s *Signs) place(p world.Pos) geom.Point { return s.pen.Proj.Point(s.pen.Proj.Floor(p)) }

// outlined draws a sign twice, first dark and a little larger, so that it stands out on floor, rock and darkness alike.
func (s *Signs) outlined(c color.NRGBA, draw func(grow float32, c color.NRGBA)) {
	rim := s.view.Colors.Shade
	if paint.Brightness(c) < 0.45 && s.view.Look.Light {
		rim = s.view.Colors.Ground
	}
	draw(0.035, paint.Fade(rim, float32(c.A)/255))
	draw(0, c)
}

// start puts up a signpost in the first cell, once the walker is so far from it that the board hides no opening.
func (s *Signs) start() {
	const text, size = "start", 0.3
	c := s.ground.FloorAt(s.view.World.Start())
	if c == nil || c.Overhead || c.Walk < 2 || c.Walk > nearby.Radius {
		return
	}
	colors, foot := s.view.Colors, s.place(c.At)
	board := geom.Around(foot.By(0, -0.72), size*(lettering.Width(text)/2+0.35), 0.7*size)
	s.outlined(colors.Mine.Sleeper[1], func(grow float32, c color.NRGBA) { s.pen.Line(foot, board.Centre(), 0.07+2*grow, c) })
	s.outlined(colors.Walker, func(grow float32, c color.NRGBA) { s.pen.RoundRect(board.Grow(grow, grow), 0.07, c) })
	s.pen.Write(board.Centre(), size, text, paint.InkOn(colors.Walker))
}

func (s *Signs) cursor() {
	at := s.pen.Proj.Floor(s.view.Moment.Cursor)
	if s.view.Rock(s.view.Moment.Cursor) == view.Known {
		at.H = min(at.H+1, max(at.H, float32(s.view.Motion.To.Z)))
	}
	s.pen.Tile(at, 0.5, 0.5, paint.Fade(s.view.Colors.Lamp, 0.3))
	s.pen.Rim(at, 0.54, 0.54, 0.05, s.view.Colors.Ink)
}
