package hud

import (
	"image/color"

	"lampless/bitmap/world"
	"lampless/game/internal/lettering"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/paint"
	"lampless/game/internal/scene/view"
	"lampless/solver/trace"
	"lampless/solver/words"
)

// drawCaption says what has just happened, beside a compass that shows which way, and under it what the walker is about.
func drawCaption(s sheet, proj *geom.Projection, room geom.Rect) {
	line, c := happened(s.view)
	size := room.Size()
	if size.Y < 3*s.font {
		s.text(geom.Pt(room.Min.X, room.Centre().Y), min(1.25*s.font, size.X/lettering.Width(line)), line, c)
		return
	}
	compass := geom.Span(room.Min, room.Min.By(1.2*size.Y, size.Y))
	drawCompass(s, proj, compass, c)
	left, width := compass.Max.X+0.7*s.font, room.Max.X-compass.Max.X-0.7*s.font
	// The size suits the longest caption, so that it does not change from step to step.
	large := min(2.3*s.font, width/lettering.Width("Hit stone south-west, a level down"))
	s.text(geom.Pt(left, room.Min.Y+1.25*s.font), large, lettering.Shorten(line, width/large+0.01), c)

	if aim := "Looking for a way out, on the green boundary"; s.view.Moment.Ending == view.Going {
		s.text(geom.Pt(left, room.Min.Y+3.2*s.font), min(1.1*s.font, width/lettering.Width(aim)), aim, s.view.Colors.Exit)
	}
}

// happened words the step on screen, in the colour of its sign.
func happened(v *view.View) (string, color.NRGBA) {
	m, colors := &v.Motion, v.Colors
	way := words.Bearing(m.Event.Delta)
	switch {
	case v.Moment.Ending == view.Out:
		return "Out!", colors.Exit
	case v.Moment.Ending == view.Stuck:
		return "Stopped, and did not get out", colors.Ink
	case v.Moment.Ending == view.Crashed:
		return "The solver crashed", colors.Bump
	case !m.Happened:
		return "Lost in the dark", colors.Ink
	case m.Event.Kind == trace.Bump:
		return bumped(v.Shape, m.Event), colors.Bump
	case m.Event.OneWay():
		return "Fell " + words.Depth(v.World, -m.Rise) + ": no way back up", colors.Fall
	case m.Rise > 0:
		return "Climbed up " + way, colors.Climb
	case m.Rise < 0:
		return "Stepped down " + way, colors.Climb
	case m.Event.Drop > 0:
		return "Hopped " + way, colors.Ink
	}
	return "Stepped " + way, colors.Ink
}

func bumped(shape *world.Shape, e trace.Event) string {
	up, what := e.Delta.Z+1, "rock"
	if geom.Flat(e.Delta) == (geom.Point{}) {
		return [3]string{"Hit the floor", "Stood still", "Hit the roof"}[up]
	} else if shape.Storeys {
		what = "stone"
	}
	return "Hit " + what + " " + words.Bearing(e.Delta) + [3]string{", a level down", "", ", a level up"}[up]
}

// drawCompass lies as the ground does, and has the last move for its needle.
func drawCompass(s sheet, proj *geom.Projection, room geom.Rect, needle color.NRGBA) {
	centre, colors := room.Centre(), s.view.Colors
	along := func(way geom.Point, share float32) geom.Point {
		shift := proj.Along(way.Unit()).Unit()
		return geom.Pt(shift.X*room.Size().X, shift.Y*room.Size().Y).Mul(share / 2)
	}
	s.Oval(centre, geom.Pt(0.27*room.Size().X, 0), geom.Pt(0, 0.27*room.Size().Y), colors.Outline)
	s.Oval(centre, geom.Pt(0.27*room.Size().X-1.5, 0), geom.Pt(0, 0.27*room.Size().Y-1.5), colors.Plate)
	for i, letter := range [...]string{"E", "N", "W", "S"} {
		ink := paint.Mix(colors.Faint, colors.Ink, 0.4)
		if letter == "N" {
			ink = colors.Ink
		}
		s.Write(centre.Add(along(geom.Flat(view.Compass[i]), 0.86)), 0.9*s.font, letter, ink)
	}
	if way := geom.Flat(s.view.Motion.Event.Delta); way != (geom.Point{}) {
		s.Arrow(centre.Sub(along(way, 0.36)), centre.Add(along(way, 0.56)), 0.26*s.font, 0, needle)
	}
}
