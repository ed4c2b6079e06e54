package desktop

import (
	"fmt"
	"image"

	"lampless/game/app"
	"lampless/game/control"
	"lampless/game/internal/ui"
	"lampless/solver/words"
)

// Notices are whatever passes: work under way, a message, a cell. They have a card, with this margin inside it.
var noticeMargin = image.Pt(12, 8)

// noticesHeight returns that of a card of a width, or 0 if there is nothing to say.
func (w *window) noticesHeight(u *ui.UI, width int) int {
	if height := u.Measure(width-2*noticeMargin.X, func() { w.writeNotices(u) }); height > 0 {
		return height + 2*noticeMargin.Y - ui.Gap
	}
	return 0
}

func (w *window) drawNotices(u *ui.UI, card image.Rectangle) {
	if card.Empty() {
		return
	}
	u.Card(card)
	u.Scrolled(&w.notices, card, noticeMargin, func() {
		w.writeNotices(u)
		u.Space(-ui.Gap)
	})
}

// noticesInPanel puts the card at the panel's foot, where it hides no maze and moves no button, and returns the room above it.
func (w *window) noticesInPanel(u *ui.UI) (rest image.Rectangle) {
	rest, card := w.layout.panel, w.layout.panel.Inset(ui.Gap)
	card.Min.Y = card.Max.Y - min(w.noticesHeight(u, card.Dx()), card.Dy()/2)
	if w.drawNotices(u, card); !card.Empty() {
		rest.Max.Y = card.Min.Y - ui.Gap
	}
	return rest
}

// noticesOverPicture puts it in the picture's top left corner, for want of a panel.
func (w *window) noticesOverPicture(u *ui.UI) {
	room := w.layout.picture.Inset(12)
	room.Min.Y = min(room.Min.Y+w.status.Margins.Top, room.Max.Y-60)
	width := min(320, room.Dx())
	height := w.noticesHeight(u, width)
	if in := w.status.Inspected; in != nil && height == ui.Body.Height()+2*noticeMargin.Y { // its one line needs no more room
		width = u.Width(inspection(in), ui.Body) + 2*noticeMargin.X
	}
	w.drawNotices(u, image.Rect(0, 0, width, height).Add(room.Min).Intersect(room))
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
	if in := s.Inspected; in != nil && s.Mode != control.Editing && s.Memory == "" { // the memory's panel tells of the place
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
