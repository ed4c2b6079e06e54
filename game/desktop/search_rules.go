package desktop

import "lampless/game/control"

// drawSearchRules draws the choice of a grid's moves, and that of a search's estimate.
func (w *window) drawSearchRules(u *ui) {
	if moves := w.status.Maze.Moves; moves != 0 {
		u.section("MOVES")
		u.button("4 ways", moves == 4, w.sends(control.SetMoves{Moves: 4}))
		u.button("8 ways", moves == 8, w.sends(control.SetMoves{Moves: 8}))
	}
	if estimate := w.status.Estimate; estimate != nil {
		u.section("ESTIMATE")
		for _, c := range estimate.Choices {
			u.wideButton(u.width(c.Text, body)+10, c.Text, c.Name == estimate.Name, w.sends(control.SetEstimate{Name: c.Name}))
		}
		u.text(estimate.Hint, small, u.colors.Faint)
	}
}
