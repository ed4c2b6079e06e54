package desktop

import "image"

func (w *window) drawLegend(u *ui) {
	const rowHeight, iconSide = 19, 16
	u.section("LEGEND")
	for _, sign := range w.session.Legend() {
		for _, mark := range sign.Icon {
			u.mark(u.at, iconSide, mark)
		}
		u.write(u.at.Add(image.Pt(iconSide+6, 0)), sign.Text, small, u.colors.Ink)
		u.at.Y += rowHeight
	}
}
