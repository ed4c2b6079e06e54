package desktop

import (
	"cmp"
	"image/color"

	"lampless/game/control"
)

func (w *window) drawQuiz(u *ui) {
	q := w.status.Quiz
	u.endRow(gap)
	u.text(q.Prompt, strong, u.colors.Ink)
	for _, name := range q.Instead {
		u.button(name, false, w.sends(control.Solve{Solvers: []string{name}}))
	}
	if q.Instead != nil {
		return
	}
	u.lines(cmp.Or(q.Choice, "Click the maze, or choose with the arrow keys and press Enter."), small, u.colors.Faint, 2)
	u.lines(q.Reply, body, map[bool]color.Color{true: u.colors.Exit, false: u.colors.Ink}[q.Good], 3)
	u.button("Start again", false, w.sends(control.Restart{}))
	u.label(q.Score, 140)
}
