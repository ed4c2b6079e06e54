package desktop

import (
	"image"

	"lampless/game/internal/ui"
)

// menu is the drawer at the right, which the header opens.
type menu struct {
	title  string // "" while it is shut
	scroll ui.Scroll
}

var menus = map[string]func(*window, *ui.UI){
	"Maze":   (*window).drawMazeMenu,
	"Solver": (*window).drawSolverMenu,
	"View":   (*window).drawViewMenu,
	"Help":   (*window).drawHelp,
}

func (m *menu) toggle(title string) {
	if m.title == title {
		title = ""
	}
	*m = menu{title: title}
}

func (m *menu) shut() { m.title = "" }

func (w *window) drawMenu(u *ui.UI) {
	area, draw := w.layout.menu, menus[w.menu.title]
	u.Cover(area, u.Colors.Plate)
	if area.Empty() || draw == nil {
		return
	}
	rule(u, area.Min, 0, area.Dy())
	head := image.Rect(area.Min.X+margin.X, area.Min.Y+ui.Gap, area.Max.X-ui.Gap, area.Min.Y+ui.Gap+ui.RowHeight)
	u.Left(head, w.menu.title, ui.Heading, u.Colors.Ink)
	u.IconButton(square(head.Max.X, head.Min.Y), ui.Cross, "Close (Esc)", false, w.menu.shut)
	area.Min.Y = head.Max.Y
	u.Scrolled(&w.menu.scroll, area, image.Pt(margin.X, ui.Gap), func() { draw(w, u) })
}
