package desktop

import (
	"fmt"
	"strings"

	"lampless/game/app"
	"lampless/game/control"
)

func byClock(s *app.Status) bool { return s.Clock != nil && s.Clock.Shown }

// drawClock draws the controls of the contest clock or, in the editor, the contest's rules.
func (w *window) drawClock(u *ui) {
	switch s := &w.status; {
	case s.Edits.Rules != nil:
		u.text(s.Edits.Rules.Summary, strong, u.colors.Ink)
		for _, broken := range s.Edits.Rules.Broken {
			u.text(broken, small, u.colors.Faint)
		}
	case s.Clock != nil && s.Mode == control.Watching:
		u.button("By the clock", s.Clock.Shown, w.sends(control.ByClock{}))
		u.button("Robot…", s.Clock.Robot != "", w.askRobot)
	}
}

func (w *window) askRobot() {
	var settings, labels []string
	for _, s := range w.status.Clock.Settings {
		settings, labels = append(settings, fmt.Sprintf("%s=%g", s.Name, s.Value)), append(labels, s.Name+": "+s.Label+".")
	}
	typed := new(strings.Join(settings, ","))
	w.dialog = &dialog{
		title: "Robot", action: "Set", typed: typed, hint: strings.Join(labels, " "),
		accept: func() error { return w.session.Do(control.SetRobot{Settings: *typed}) },
	}
}
