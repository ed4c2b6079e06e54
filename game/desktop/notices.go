package desktop

import (
	"fmt"
	"image"

	"lampless/game/app"
	"lampless/game/control"
	"lampless/game/internal/ui"
	"lampless/solver/words"
)

// drawNotices draws a card in the picture's top left corner, for whatever passes: work under way, a message, a cell.
func (w *window) drawNotices(u *ui.UI) {
	room := w.layout.picture.Inset(12)
	room.Min.Y = min(room.Min.Y+w.status.Margins.Top, room.Max.Y-60)
	inner := image.Pt(12, 8)
	width := min(320, room.Dx())
	notices := func() { w.writeNotices(u) }
	if height := u.Measure(width-2*inner.X, notices); height > 0 {
		if in := w.status.Inspected; in != nil && height == ui.Body.Height()+ui.Gap { // its one line needs no more room
			width = u.Width(inspection(in), ui.Body) + 2*inner.X
		}
		card := image.Rect(0, 0, width, height+2*inner.Y-ui.Gap).Add(room.Min).Intersect(room)
		u.Card(card)
		u.Scrolled(&w.notices, card, inner, func() {
			notices()
			u.Space(-ui.Gap)
		})
	}
}

func (w *window) writeNotices(u *ui.UI) {
	s := &w.status
	if s.Message.Text != "" {
		u.IconButton(square(u.Column.Max.X+ui.Gap, u.At.Y-4), ui.Cross, "Close (Esc)", false, w.sends(control.Dismiss{}))
		u.Within(0, ui.RowHeight, func() { u.Verdict(s.Message.Text, s.Message.Problem) })
	}
	if s.Busy != nil && s.Busy.Loading {
		u.Text(fmt.Sprintf("%s: %.0f%%", s.Busy.Text, 100*s.Busy.Done), ui.Body, u.Colors.Ink)
		u.Button("Cancel", w.sends(control.Cancel{}))
	} else if w.layout.panel.Empty() {
		w.drawSolving(u)
	}
	if w.workshop.building() && (w.layout.panel.Empty() || s.Mode != control.Watching) {
		w.workshop.drawBuilding(u)
	}
	// A verdict would cover a corner of the maze for good, so it is here only while there is no panel to hold it.
	if w.panel.hidden && s.Edits.Verdict != "" {
		u.Verdict(s.Edits.Verdict, s.Edits.Trouble)
	} else if w.panel.hidden && len(s.Runs) == 1 && s.Ended {
		u.Verdict(s.Runs[0].Ending, s.Runs[0].Trouble)
	}
	if in := s.Inspected; in != nil && s.Mode != control.Editing && s.Memory == "" { // that panel tells of the place, and leaves the maze no room for a card
		u.Text(inspection(in), ui.Body, u.Colors.Ink)
		if in.Pinned && in.Since >= 0 {
			u.Button(fmt.Sprintf("Go to step %d", in.Since), w.sends(control.Act{}))
		}
	}
}

func inspection(in *app.Inspection) string { return in.Place + ". " + in.Knows + ". " + in.Note }

// drawSolving offers to stop the solvers while they run.
func (r *remote) drawSolving(u *ui.UI) {
	if s := &r.status; s.Busy != nil && !s.Busy.Loading {
		u.Hint(s.Busy.Text + ": " + words.Count(s.Steps, "step") + " so far")
		u.Button("Stop", r.sends(control.Cancel{}))
	}
}
