package desktop

import (
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"

	"lampless/game/app"
	"lampless/game/control"
	"lampless/game/internal/ui"
)

func (w *window) drawViewMenu(u *ui.UI) {
	s := &w.status
	for _, layer := range w.session.Switches() {
		u.Check(layer.Label, layer.Hint, layer.On, w.sends(control.Layer{Name: layer.Name}))
	}
	u.Section("Screen")
	u.Segments(
		ui.Choice{Label: "Dark", On: !s.Light, Click: w.sends(control.Light{On: new(false)})},
		ui.Choice{Label: "Light", On: s.Light, Click: w.sends(control.Light{On: new(true)})})
	u.Button("Full screen", toggleFullScreen)
	u.Check("The run's panel", "", !w.panel.hidden, func() { w.panel.hidden = !w.panel.hidden })

	u.Section("Camera")
	u.Button("Turn left", w.sends(control.Rotate{Quarters: -1}))
	u.Button("Turn right", w.sends(control.Rotate{Quarters: 1}))
	u.Button("−", w.sends(control.Zoom{Factor: 1 / 1.4}))
	u.Button("+", w.sends(control.Zoom{Factor: 1.4}))
	u.Space(0)
	if w.drawViews(u); !s.Camera.Close {
		w.drawMapControls(u)
	}
}

func toggleFullScreen() { ebiten.SetFullscreen(!ebiten.IsFullscreen()) }

func (r *remote) drawMapControls(u *ui.UI) {
	s := &r.status
	u.Space(0)
	u.Button("Fit", r.sends(control.Fit{}))
	u.Toggle("Follow", s.Camera.Follow && !s.Camera.Known, r.sends(control.Follow{}))
	if !s.Maze.Shape.Walls {
		u.Toggle("Known", s.Camera.Known, r.sends(control.Known{}))
	}
	u.Toggle("Plan", s.Camera.Tilt == 1, r.sends(control.Plan{}))
	if s.Maze.Levels < 2 {
		return
	}
	shown, cut := s.Maze.Levels, "all "+s.Maze.Level+"s"
	if s.Camera.Cut > 0 {
		shown, cut = s.Camera.Cut, cutName(s.Maze, s.Camera.Cut)
	}
	u.Space(0)
	u.Toggle("Spread", s.Camera.Spread, r.sends(control.Spread{}))
	u.IconButton(u.Take(ui.RowHeight), ui.Down, "Cut lower", false, ui.When(shown > 1, r.sends(control.Cut{Levels: shown - 1})))
	u.Label(cut, 100)
	u.IconButton(u.Take(ui.RowHeight), ui.Up, "Cut higher", false, ui.When(shown < s.Maze.Levels, r.sends(control.Cut{Levels: shown + 1})))
}

// cutName names the highest level that shows as the picture does.
func cutName(m *app.MazeStatus, cut int) string {
	return fmt.Sprintf("to %s %d", m.Level, cut-1+m.Shape.FirstLevel)
}
