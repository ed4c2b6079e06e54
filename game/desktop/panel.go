package desktop

import (
	"image"

	"lampless/game/control"
	"lampless/game/internal/ui"
)

// panel is the column beside the picture, which tells of the run.
type panel struct {
	hidden bool
	scroll ui.Scroll
	// unfolded has the parts that the viewer has opened or shut, by title.
	unfolded map[string]bool
}

// drawPanel puts buttons above the words that change with each step, so that they hold still.
func (w *window) drawPanel(u *ui.UI) {
	area := w.layout.panel
	if area.Empty() {
		return
	}
	u.Cover(area, u.Colors.Ground)
	rule(u, image.Pt(area.Max.X-1, area.Min.Y), 0, area.Dy())
	u.Scrolled(&w.panel.scroll, w.noticesInPanel(u), margin, func() {
		u.Text(u.Shorten(w.status.Maze.Name, ui.Code, 2*u.Column.Dx()), ui.Code, u.Colors.Lit)
		w.files.drawFolder(u)
		modePanels[w.status.Activity](w, u)
		if w.status.Mode != control.Watching || !w.workshop.runs(&w.status) { // whose own buttons have Stop
			w.drawSolving(u)
		}
		u.Space(ui.Gap)
		w.drawFolds(u)
	})
}

// fold draws the title of a part that may be shut, and reports whether to draw the rest.
func (p *panel) fold(u *ui.UI, title string, openAtFirst bool) (open bool) {
	open, chosen := p.unfolded[title]
	if !chosen {
		open = openAtFirst
	}
	u.Fold(title, open, func() {
		if p.unfolded == nil {
			p.unfolded = map[string]bool{}
		}
		p.unfolded[title] = !open
	})
	if open {
		u.Space(2)
	}
	return open
}
