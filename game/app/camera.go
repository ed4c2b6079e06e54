package app

import (
	"fmt"

	"lampless/game/control"
	"lampless/game/internal/playback"
	"lampless/game/internal/scene"
	"lampless/game/internal/scene/caption"
	"lampless/game/internal/scene/closeup/hud"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/labels"
	"lampless/game/internal/scene/view"
)

func (a *application) doCamera(c control.Command) error {
	switch c := c.(type) {
	case control.Rotate:
		a.camera.Rotate(a.main(), c.Quarters)
	case control.Zoom:
		a.camera.Magnify(a.main(), c.Factor, geom.Point{})
	case control.Pan:
		a.camera.Pan(a.main(), pixel(c.X, c.Y))
	case control.Fit:
		a.camera.Fit()
	case control.Usual:
		a.camera.Set(treatments[a.maze().Shape].opening, a.maze().Shape, a.maze().Levels())
	case control.Known:
		a.camera.FrameKnown()
	case control.Close:
		showClose(a, switched(c.On, a.camera.InEffect(a.main()).Close))
	case control.Plan:
		a.camera.SetPlan(switched(c.On, a.camera.Tilt == 1))
		a.camera.Known = !a.maze().Shape.Walls
		if opening := treatments[a.maze().Shape].opening; a.camera.Tilt == 0 && a.camera.Turn == 0 && opening.Orbit != 0 {
			a.camera.Face(float64(opening.Turn) + opening.Orbit)
		}
	case control.Follow:
		a.camera.SetFollow(a.main(), switched(c.On, a.camera.Follows(a.main())))
	case control.Spread:
		a.camera.SetSpread(a.main(), switched(c.On, a.camera.Spread))
	case control.Cut:
		a.mode.cut(c.Levels)
	case control.Level:
		a.mode.level(c.By)
	case control.View:
		setView(a, c.Camera, c.Layers)
	default:
		return errOther
	}
	return nil
}

// showClose passes to the close view, undoing the plan, the cut or the speed that stands in its way, or to the map.
func showClose(a *application, on bool) {
	shape := a.maze().Shape
	if !shape.Gravity {
		return
	}
	a.camera.SetClose(on, shape)
	if v := a.main().Scene.View; on && !v.Look.Editing {
		if a.camera.Cut = 0; v.ReadAsPlan() {
			a.camera.Tilt = 0
		}
	}
	if reason := whyMap(a); on && reason != "" {
		a.tell(reason + " The close view comes back afterwards.")
	} else if on && rushing(a) {
		a.playback.Speed.Suggest(control.DefaultSpeed)
		a.tell(fmt.Sprintf("Slowed to %d moves a second. Above %d, a run plays on the map.", control.DefaultSpeed, playback.Followable))
	}
}

// rushing reports whether a run plays too fast for the close view. A player sets their own pace, whatever the speed.
func rushing(a *application) bool { return a.isWatching() && a.playback.Rushing() }

// whyMap says what keeps the close view from showing, if anything but the camera does.
func whyMap(a *application) string {
	switch v := a.main().Scene.View; {
	case v.Look.Editing || v.Look.Quiz:
		return "This mode works on the map."
	case v.Trace.Mapped():
		return "A search with a map shows on the map."
	case v.Look.Unknown != view.Unseen || a.showsWallBits():
		return "The true maze and the walls' bits show on the map."
	case v.Moment.Ending == view.Out:
		return "The walker is out, so the map shows its whole journey."
	}
	return ""
}

// onInset reports whether a pixel is on the small map in a corner of the close view.
// On a phone that lies close to a player's openings, and a tap that is near one means the move.
func onInset(v scene.Viewport, pixel geom.Point) bool {
	if !v.IsClose() || !hud.LayoutIn(v.Room()).Map.Contains(pixel) {
		return false
	}
	_, opening := v.Scene.Closeup.MoveAt(v.Close.Frame.Scene(pixel))
	return !opening || !v.Scene.View.Moment.Steering
}

// margins goes by the first viewport and the last, which lie along the picture's top and its bottom.
func margins(a *application) (m Margins) {
	if len(a.panes.Viewports) < len(a.runs.All) {
		return m
	}
	first, last := a.panes.Viewports[0].Room(), a.panes.Viewports[len(a.runs.All)-1].Room()
	top := first.Min.Y + labels.KeyHeight(first)
	if a.camera.InEffect(a.panes.Viewports[0]).Close {
		top = max(top, hud.LayoutIn(first).Map.Max.Y)
	}
	return Margins{Top: int(top), Bottom: int(a.panes.Size.Y - caption.Band(last).Min.Y)}
}
