package hud

import (
	"strconv"

	"lampless/bitmap/world"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/paint"
	"lampless/game/internal/scene/view"
	"lampless/solver"
	"lampless/solver/trace"
)

var (
	bearings = [8]string{"N", "NE", "E", "SE", "S", "SW", "W", "NW"}
	aims     = [3]string{"up", "level", "down"}
	beliefs  = map[solver.Terrain]string{solver.Passages: "Points, as if in passages", solver.OpenGround: "Points, as if in open ground"}
)

// drawPoints is a table of the walker's 24 moves: the points of each that is left, and a cross for each that is rock. The next one is lit.
func drawPoints(s sheet, room geom.Rect) {
	v, notes := s.view, s.view.Trace.Notes()
	var store [trace.MaxProbes]solver.Probe
	probes := notes.AppendProbes(store[:0], v.Moment.Step)
	if len(probes) == 0 {
		return
	}
	s.panel(room)
	inside, size, teal := room.Grow(-0.6*s.font, -0.35*s.font), 0.85*s.font, v.Colors.Mine.Untried
	box := geom.Pt(inside.Size().X/9.6, inside.Size().Y/5)
	at := func(column, row int) geom.Point {
		return inside.Min.By((float32(column)+2.1)*box.X, (float32(row)+2.5)*box.Y)
	}
	s.text(inside.Min.By(0, box.Y/2), size, beliefs[notes.BeliefAt(v.Moment.Step)], v.Colors.Ink)
	for row, aim := range aims {
		s.text(geom.Pt(inside.Min.X, at(0, row).Y), size, aim, v.Colors.Faint)
	}
	for column, bearing := range bearings {
		s.Write(at(column, -1), 0.9*size, bearing, v.Colors.Faint)
		for row := range aims {
			move := step(column).Up(1 - row)
			if v.Rock(v.Motion.To.Add(move)) == view.Known {
				s.Cross(at(column, row), 0.2*size, 0.11*size, v.Colors.Mine.Rock[1])
			}
			for i, probe := range probes {
				ink := teal
				if probe.Delta != move {
					continue
				} else if i == 0 && len(notes.PlanAt(v.Moment.Step)) == 0 {
					s.RoundRect(geom.Around(at(column, row), 0.47*box.X, 0.47*box.Y), 3, teal)
					ink = paint.InkOn(teal)
				}
				s.Write(at(column, row), size, strconv.Itoa(probe.Points), ink)
			}
		}
	}
}

// step returns the level move so many eighths of a turn clockwise from north.
func step(eighths int) world.Pos { return world.Heading(0).Turn(eighths).Delta() }
