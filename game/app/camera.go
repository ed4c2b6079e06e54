package app

import (
	"lampless/game/control"
	"lampless/game/internal/scene/geom"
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
	case control.Known:
		a.camera.FrameKnown()
	case control.Close:
		showClose(a, switched(c.On, a.camera.InEffect(a.main()).Close))
	case control.Plan:
		a.camera.SetPlan(switched(c.On, a.camera.Tilt == 1))
		a.camera.Known = !a.maze().Shape.Walls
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

// showClose passes to the close view, undoing the plan or the cut that stands in its way, or to the map.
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
	}
}

// whyMap says what keeps the close view from showing, if anything but the camera does.
func whyMap(a *application) string {
	switch v := a.main().Scene.View; {
	case v.Look.Editing || v.Look.Quiz:
		return "This mode works on the map."
	case v.Trace.Mapped():
		return "A search with a map shows on the map."
	case v.Look.Unknown != view.Unseen || a.camera.NeedsMap:
		return "The true maze and the bit inspector show on the map."
	case v.Moment.Ending == view.Out:
		return "The walker is out, so the map shows its whole journey."
	}
	return ""
}
