package timeline

import (
	"math"
	"slices"

	"lampless/game/internal/scene"
	"lampless/solver/referee"
)

// compose brings the viewports up to date.
func (s *Session) compose(seconds float64) {
	changed := false
	if s.camera.jump || s.calm {
		seconds, s.camera.jump = math.Inf(1), false
	}
	s.ease(seconds)
	whole := scene.Rect{Max: s.camera.size}
	var aside scene.Rect
	if s.layers.TopDown {
		whole, aside = splitOffAside(whole)
	}
	var viewports []scene.Viewport
	for i, area := range raceAreas(whole, len(s.runs)) {
		r := s.runs[i]
		v, moved := s.show(r, 0, s.look())
		viewport := scene.Viewport{Scene: v.scene, Area: area}
		if len(s.runs) > 1 {
			viewport.Caption = r.name
		}
		viewport.Frame = s.frame(v, viewport.Room(), seconds)
		viewports, changed = append(viewports, viewport), changed || moved
	}
	if s.layers.TopDown {
		viewport, moved := s.topDown(aside, seconds)
		viewports, changed = append(viewports, viewport), changed || moved
	}
	if cam := &s.camera; cam.angle == float32(cam.turns) && (cam.spread == 0 || cam.spread == 1) {
		cam.anchor = nil
	}
	s.viewports, s.redrawn = viewports, s.redrawn || changed || !slices.Equal(viewports, s.viewports)
}

// topDown shows the level of the cut, or else the walker's, from above.
func (s *Session) topDown(area scene.Rect, seconds float64) (scene.Viewport, bool) {
	r := s.runs[0]
	level := r.trace.Pose(s.playback.step).At.Z
	if s.camera.Cut > 0 {
		level = s.topLevel()
	} else if s.maze.isTower() {
		level = min(level|1, s.topLevel())
	}
	look := s.look()
	look.TopDown, look.Angle, look.Spread, look.Hidden = true, 0, 0, s.maze.world.Extent().Z-1-level
	v, moved := s.show(r, 1, look)
	viewport := scene.Viewport{Scene: v.scene, Area: area, Caption: s.levelName(level)}
	room := viewport.Room()
	scale, centre := fitScale(v.scene, room), v.scene.Bounds().Centre()
	follow := scale*v.scene.CellWidth() < legibleCell/2
	if follow {
		scale = legibleCell / v.scene.CellWidth()
	}
	viewport.Frame = v.glide(room, scale, centre, follow, seconds)
	return viewport, moved
}

// show brings one of a run's views to the present moment.
func (s *Session) show(r *run, which int, look scene.Look) (v *view, changed bool) {
	if r.views[which] == nil {
		r.views[which] = &view{scene: scene.New(r.trace, look)}
	}
	v = r.views[which]
	if look.Route {
		r.guide(s.mode == Editing)
	}
	if v.guides != r.guides.serial {
		v.scene.SetGuides(r.guides.route, r.guides.pits)
		v.guides = r.guides.serial
	}
	return v, v.scene.Show(look, s.moment(r))
}

func (s *Session) look() scene.Look {
	look := scene.Look{Angle: s.camera.angle, Spread: s.camera.spread, Light: s.light, Notes: s.layers.Thinking}
	if s.camera.Cut > 0 {
		look.Hidden = s.maze.world.Extent().Z - 1 - s.topLevel()
	}
	switch {
	case s.mode == Editing:
		look.Unknown, look.Route, look.Editing, look.Notes = scene.Plain, true, true, false
	case s.layers.Bits && s.maze.hasWalls():
		look.Unknown, look.Route = scene.Plain, s.layers.Truth
	case s.layers.Truth:
		look.Unknown, look.Route = scene.Ghost, true
	}
	return look
}

func (s *Session) moment(r *run) scene.Moment {
	p := &s.playback
	m := scene.Moment{Step: min(p.step, r.trace.Steps()), Phase: float32(p.phase), Cursor: s.cursor.at, Pointing: s.cursor.shown}
	if s.calm || m.Step < p.step {
		m.Phase = 1
	}
	if r.finished() && m.Step == r.trace.Steps() && m.Phase == 1 {
		m.Ending = scene.Stuck
		if r.result.Outcome == referee.Solved {
			m.Ending = scene.Out
		}
	}
	m.Steering, m.Aim = s.mode == Playing && !r.finished() && m.Step == r.trace.Steps(), s.person.aim
	return m
}

// splitOffAside gives the top-down view the right-hand part of a wide picture, or the bottom of a tall one.
func splitOffAside(whole scene.Rect) (main, aside scene.Rect) {
	const share = 0.62
	main, aside = whole, whole
	if size := whole.Size(); size.X > size.Y {
		main.Max.X = float32(int(size.X * share))
		aside.Min.X = main.Max.X
	} else {
		main.Max.Y = float32(int(size.Y * share))
		aside.Min.Y = main.Max.Y
	}
	return main, aside
}

// raceAreas divides an area into the grid whose cells are nearest to square.
func raceAreas(whole scene.Rect, n int) []scene.Rect {
	size, cols, best := whole.Size(), 1, float32(0)
	for c := 1; c <= n; c++ {
		if side := min(size.X/float32(c), size.Y/float32((n+c-1)/c)); side > best {
			cols, best = c, side
		}
	}
	rows := (n + cols - 1) / cols
	corner := func(col, row int) scene.Point {
		return scene.Point{X: float32(int(size.X) * col / cols), Y: float32(int(size.Y) * row / rows)}
	}
	areas := make([]scene.Rect, n)
	for i := range areas {
		areas[i] = scene.Rect{Min: corner(i%cols, i/cols), Max: corner(i%cols+1, i/cols+1)}
	}
	return areas
}
