package desktop

import (
	"image"

	"lampless/game/internal/ui"
)

// The layout, in the viewer's pixels.
const (
	headerHeight = 44
	barHeight    = 52
	sideWidth    = 300 // of the panel, and of a menu
	leastPicture = 480 // beside both, or else a menu takes the panel's turn
)

var (
	leastSize = image.Pt(640, 420)
	margin    = image.Pt(16, 12)
)

// layout is where each part of the window is. One that is hidden is empty.
type layout struct {
	size                                       image.Point
	header, panel, picture, console, menu, bar image.Rectangle
}

func (w *window) arrange(size image.Point) {
	l := layout{size: size, header: image.Rect(0, 0, size.X, headerHeight), bar: image.Rect(0, size.Y-barHeight, size.X, size.Y)}
	l.picture = image.Rect(0, headerHeight, size.X, size.Y-barHeight)
	if w.menu.title != "" {
		l.menu = l.picture
		l.picture.Max.X -= sideWidth
		l.menu.Min.X = l.picture.Max.X
	}
	if !w.panel.hidden && (l.menu.Empty() || l.picture.Dx()-sideWidth >= leastPicture) {
		l.panel = l.picture
		l.picture.Min.X += sideWidth
		l.panel.Max.X = l.picture.Min.X
	}
	l.console = l.picture
	l.picture.Max.Y -= w.console.height(l.picture.Dy())
	l.console.Min.Y = l.picture.Max.Y
	if l != w.layout {
		w.layout = l
		w.game.Place(l.picture.Min)
		w.repaint()
	}
}

// firstSize leaves room on a small screen for a title bar and a task bar. A screen of no size is one that is not known.
func firstSize(screen image.Point) image.Point {
	size := image.Pt(1200, 780)
	if screen.X > 0 && screen.Y > 0 {
		size = image.Pt(min(size.X, screen.X-40), min(size.Y, screen.Y-110))
	}
	return size
}

// rule draws a hairline from a point, across or down.
func rule(u *ui.UI, from image.Point, across, down int) {
	u.Fill(image.Rectangle{from, from.Add(image.Pt(max(across, 1), max(down, 1)))}, u.Colors.Outline)
}

// square returns the place of a button with an icon, by its top right corner.
func square(right, top int) image.Rectangle {
	return image.Rect(right-ui.RowHeight, top, right, top+ui.RowHeight)
}
