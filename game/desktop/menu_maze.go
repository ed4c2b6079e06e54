package desktop

import (
	"path/filepath"

	"lampless/game/app"
	"lampless/game/control"
	"lampless/game/internal/ui"
)

func (w *window) drawMazeMenu(u *ui.UI) {
	const mostRecent = 5
	maze := w.status.Maze
	u.Button("Open…", w.files.askOpen)
	u.Toggle("Save…", w.status.Edits.Unsaved, w.files.askSave)
	u.Button("New maze", w.sends(control.NewMaze{Play: true}))
	if maze.Moves != 0 {
		u.Section("Moves")
		w.drawMoves(u, maze.Moves)
	}
	if recent := w.files.recent; len(recent) > 0 {
		u.Section("Recent")
		for _, e := range recent[:min(len(recent), mostRecent)] {
			open := ui.Widget{Click: func() { w.report("That cannot be opened", w.files.openPath(e.path)) }}
			within := u.Shorten(filepath.Dir(e.path), ui.Small, u.Column.Dx()-ui.RowHeight)
			u.Icon(u.Item(nil, filepath.Base(e.path), within, open), e.icon(), u.Colors.Faint)
		}
	}
	u.Section("Samples")
	for _, sample := range app.Samples() {
		u.Radio(sample.Text, "", maze.IsID && sample.Name == maze.Name, w.sends(control.Sample{ID: sample.Name, Play: true}))
	}
}

func (r *remote) drawMoves(u *ui.UI, moves int) {
	u.Segments(
		ui.Choice{Label: "4 ways", On: moves == 4, Click: r.sends(control.SetMoves{Moves: 4})},
		ui.Choice{Label: "8 ways", On: moves == 8, Click: r.sends(control.SetMoves{Moves: 8})})
}
