// Package panes lays out the picture: a viewport for each run, and perhaps a top-down view.
package panes

import (
	"cmp"
	"slices"

	"lampless/game/internal/camera"
	"lampless/game/internal/maze"
	"lampless/game/internal/scene"
	"lampless/solver/trace"
)

// Subject is a run at a moment.
type Subject struct {
	Name   string
	Trace  *trace.Trace
	Moment scene.Moment
}

// Shot is all that one frame shows.
type Shot struct {
	Maze     *maze.Maze
	Subjects []Subject
	Look     scene.Look
	// Survey is nil until the route and the pits are known, or while they are not wanted.
	Survey  *maze.Survey
	TopDown bool
}

// Panes keeps each viewport's scene from one frame to the next.
type Panes struct {
	// Size is the picture's, in the viewer's pixels.
	Size scene.Point
	// Viewports are those of the last frame: the subjects', in order, and then the top-down view.
	Viewports []scene.Viewport

	main  []pane
	aside pane
}

type pane struct {
	scene  *scene.Scene
	lens   camera.Lens
	survey *maze.Survey
}

// Compose makes the viewports of a shot, so many seconds after the last, and reports whether they have changed.
func (p *Panes) Compose(shot Shot, cam *camera.Camera, seconds float64) (changed bool) {
	seconds = cam.Ease(&shot.Look, seconds, len(p.Viewports) == 0 || p.Viewports[0].Scene.Large())
	whole, aside := scene.Rect{Max: p.Size}, scene.Rect{}
	if shot.TopDown {
		whole, aside = splitOffAside(whole)
	}
	n := len(shot.Subjects)
	p.main = append(slices.Delete(p.main, min(n, len(p.main)), len(p.main)), make([]pane, max(n-len(p.main), 0))...)
	var viewports []scene.Viewport
	for i, area := range raceAreas(whole, n) {
		pane, subject := &p.main[i], shot.Subjects[i]
		changed = pane.show(subject, shot.Look, shot.Survey) || changed
		v := scene.Viewport{Scene: pane.scene, Area: area}
		if n > 1 {
			v.Caption = subject.Name
		}
		v.Frame = pane.lens.Frame(cam, v, seconds)
		viewports = append(viewports, v)
	}
	if shot.TopDown {
		look, level := fromAbove(shot, shot.Subjects[0], cam.Cut)
		changed = p.aside.show(shot.Subjects[0], look, shot.Survey) || changed
		v := scene.Viewport{Scene: p.aside.scene, Area: aside, Caption: shot.Maze.LevelName(level)}
		v.Frame = p.aside.lens.FrameWhole(v, seconds)
		viewports = append(viewports, v)
	} else {
		p.aside = pane{}
	}
	p.Viewports, changed = viewports, changed || !slices.Equal(viewports, p.Viewports)
	return changed
}

// At returns the viewport under a pixel, and the index of its subject.
func (p *Panes) At(pixel scene.Point) (v scene.Viewport, subject int) {
	i := max(slices.IndexFunc(p.Viewports, func(v scene.Viewport) bool { return v.Area.Contains(pixel) }), 0)
	return p.Viewports[i], i % len(p.main)
}

func (p *pane) show(s Subject, look scene.Look, survey *maze.Survey) (changed bool) {
	if p.scene == nil || p.scene.Trace() != s.Trace {
		*p = pane{scene: scene.New(s.Trace, look)}
	}
	if survey != p.survey {
		guides := cmp.Or(survey, new(maze.Survey))
		p.scene.SetGuides(guides.Route, guides.Pits)
		p.survey = survey
	}
	return p.scene.Show(look, s.Moment)
}

// fromAbove returns the look of a top-down view, which shows the level of the cut, or else the walker's.
func fromAbove(shot Shot, s Subject, cut int) (look scene.Look, level int) {
	level = s.Trace.Pose(s.Moment.Step).At.Z
	if cut > 0 {
		level = shot.Maze.Top(cut)
	} else if shot.Maze.IsTower() {
		level = min(level|1, shot.Maze.Top(0))
	}
	look = shot.Look
	look.TopDown, look.Angle, look.Spread, look.Hidden = true, 0, 0, shot.Maze.World.Extent().Z-1-level
	return look, level
}
