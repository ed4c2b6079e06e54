package desktop

import (
	"path/filepath"

	"lampless/game/app"
	"lampless/game/control"
	"lampless/game/internal/ui"
	"lampless/game/link"
	"lampless/solver/words"
)

func (w *window) drawMazeMenu(u *ui.UI) {
	const mostRecent = 5
	maze := w.status.Maze
	u.Button("Open…", w.files.askOpen)
	u.Toggle("Save…", w.status.Edits.Unsaved, w.files.askSave)
	u.Button("New maze", w.sends(control.NewMaze{Play: true}))
	u.Button("Copy link", w.copyLink)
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

// copyLink gives only the fragment, since the window knows of no site.
func (ds *dialogs) copyLink() {
	fragment, omitted, err := link.Link{State: ds.session.State()}.Write()
	if err == nil {
		err = ds.clipboard.Write("#" + fragment)
	}
	if err != nil {
		ds.session.Say("No link was copied: "+err.Error()+".", true)
		return
	}
	text := "The link is copied. Paste it into Open, or after the address of any Lampless site."
	if omitted != nil {
		text += " It leaves out " + words.List(omitted) + ", since a run must have ended, and fit."
	}
	ds.session.Say(text, omitted != nil)
}

func (r *remote) drawMoves(u *ui.UI, moves int) {
	u.Segments(
		ui.Choice{Label: "4 ways", On: moves == 4, Click: r.sends(control.SetMoves{Moves: 4})},
		ui.Choice{Label: "8 ways", On: moves == 8, Click: r.sends(control.SetMoves{Moves: 8})})
}
