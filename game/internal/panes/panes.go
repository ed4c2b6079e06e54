// Package panes lays out the picture: a viewport for each run, perhaps with its memory and a top-down view beside it.
package panes

import (
	"cmp"
	"slices"
	"strings"

	"lampless/bitmap/world"
	"lampless/game/internal/camera"
	"lampless/game/internal/maze"
	"lampless/game/internal/scene"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/memory"
	"lampless/game/internal/scene/survey"
	"lampless/game/internal/scene/view"
)

// Subject is a run at a moment.
type Subject struct {
	Name   string
	Index  *survey.Survey // of its trace
	Moment view.Moment
	Memory memory.Request // but for its Area
}

// Shot is all that one frame shows.
type Shot struct {
	Maze     *maze.Maze
	Subjects []Subject
	Look     view.Look
	// Survey is nil until the route and the pits are known, or while they are not wanted.
	Survey  *maze.Survey
	TopDown bool
	// Obstacles lists the cells that the viewer has made solid or muddy. It is asked once a run.
	Obstacles func() []world.Pos
}

// Panes keeps each viewport's scene from one frame to the next.
type Panes struct {
	// Size is the picture's, in the viewer's pixels.
	Size geom.Point
	// Viewports are those of the last frame: the subjects', in order, then their top-down views, and then their memories.
	Viewports []scene.Viewport

	main, aside []pane
}

type pane struct {
	scene  *scene.Scene
	lens   camera.Lens
	survey *maze.Survey
}

// Compose makes the viewports of a shot, so many seconds after the last, and reports whether they have changed.
func (p *Panes) Compose(shot Shot, cam *camera.Rig, seconds float64) (changed bool) {
	seconds = cam.Ease(&shot.Look, seconds, len(p.Viewports) == 0 || p.Viewports[0].Scene.View.Large())
	n := len(shot.Subjects)
	if p.main = resized(p.main, n); shot.TopDown {
		p.aside = resized(p.aside, n)
	} else {
		p.aside = nil
	}
	viewports := make([]scene.Viewport, n+len(p.aside))
	for i, area := range raceAreas(geom.Rect{Max: p.Size}, n, shot.TopDown || shot.Subjects[0].Memory.Source != memory.None, shot.Maze) {
		subject, name := shot.Subjects[i], ""
		if n > 1 {
			name = subject.Name
		}
		shot.Look.Narrow = isNarrow(area)
		changed = p.main[i].show(subject, shot.Look, &shot) || changed
		if subject.Memory.Source != memory.None {
			area, subject.Memory.Area = splitOffMemory(area, p.main[i].scene.Memory.IsBlank(subject.Memory))
			viewports = append(viewports, scene.Viewport{Scene: p.main[i].scene, Area: subject.Memory.Area, Memory: true})
		}
		changed = p.main[i].scene.Memory.Show(subject.Memory) || changed
		main := &viewports[i]
		*main = scene.Viewport{Scene: p.main[i].scene, Area: area, Caption: name}
		if shot.TopDown {
			look, level := fromAbove(shot, subject, cam.Cut)
			changed = p.aside[i].show(subject, look, &shot) || changed
			aside := &viewports[n+i]
			aside.Scene, aside.Caption = p.aside[i].scene, strings.TrimPrefix(name+", "+shot.Maze.LevelName(level), ", ")
			main.Area, aside.Area = splitOffAside(area)
			aside.Frame = p.aside[i].lens.FrameWhole(*aside, seconds)
		}
	}
	if cam.Shared = n > 1; cam.Known {
		cam.Sight = p.known()
	}
	for i := range p.main {
		viewports[i] = p.main[i].lens.Frame(cam, viewports[i], seconds)
	}
	p.Viewports, changed = viewports, changed || !slices.Equal(viewports, p.Viewports)
	return changed
}

// known returns what any racer knows, so that all are seen at one scale.
func (p *Panes) known() geom.Rect {
	all := p.main[0].scene.Known()
	for _, pane := range p.main[1:] {
		all = all.Union(pane.scene.Known())
	}
	return all
}

// Close gives up the scenes, which hold the runs' traces.
func (p *Panes) Close() {
	resized(p.main, 0)
	*p = Panes{Size: p.Size}
}

func resized(panes []pane, n int) []pane {
	for _, gone := range panes[min(n, len(panes)):] {
		gone.close()
	}
	return append(slices.Delete(panes, min(n, len(panes)), len(panes)), make([]pane, max(n-len(panes), 0))...)
}

// At returns the picture under a pixel, and the index of its subject. Over a memory, it is the picture beside that.
func (p *Panes) At(pixel geom.Point) (v scene.Viewport, subject int) {
	i := max(slices.IndexFunc(p.Viewports, func(v scene.Viewport) bool { return v.Area.Contains(pixel) }), 0)
	if p.Viewports[i].Memory {
		i %= len(p.main)
	}
	return p.Viewports[i], i % len(p.main)
}

// MemoryAt reports whether a pixel is on a subject's memory, and what it has there.
func (p *Panes) MemoryAt(pixel geom.Point) (target memory.Target, subject int, found bool) {
	for i, v := range p.Viewports {
		if v.Memory && v.Area.Contains(pixel) {
			return v.Scene.Memory.At(pixel), i % len(p.main), true
		}
	}
	return target, 0, false
}

func (p *pane) close() {
	if p.scene != nil {
		p.scene.Memory.Close()
	}
}

// show brings the pane's scene to a moment.
func (p *pane) show(s Subject, look view.Look, shot *Shot) (changed bool) {
	fresh := p.scene == nil || p.scene.View.Trace != s.Index.Trace()
	if fresh {
		p.close()
		*p = pane{scene: scene.New(s.Index, look)}
	}
	if fresh || shot.Survey != p.survey {
		g := cmp.Or(shot.Survey, new(maze.Survey))
		p.scene.SetGuides(view.Guides{Route: g.Route, Pits: g.Pits, Fastest: g.Fastest, Robot: g.Robot, Breaches: g.Breaches, Obstacles: shot.Obstacles()})
		p.survey = shot.Survey
	}
	return p.scene.Show(look, s.Moment)
}

// fromAbove returns the look of a top-down view, which shows the level of the cut, or else the walker's.
func fromAbove(shot Shot, s Subject, cut int) (look view.Look, level int) {
	level = s.Index.Trace().Pose(s.Moment.Step).At.Z
	if cut > 0 {
		level = shot.Maze.Top(cut)
	} else if shot.Maze.Shape.Storeys {
		level = min(level|1, shot.Maze.Top(0))
	}
	look = shot.Look
	look.TopDown, look.Angle, look.Tilt, look.Spread, look.Hidden = true, 0, 0, 0, shot.Maze.World.Extent().Z-1-level
	return look, level
}
