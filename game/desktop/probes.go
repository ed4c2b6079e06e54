package desktop

import "image"

func (w *window) drawProbes(u *ui) {
	table := w.status.Probes
	if table == nil {
		return
	}
	const nameWidth = 36
	u.section("WHY THIS PROBE?")
	box := image.Pt((u.column.Dx()-nameWidth)/8, small.lineHeight()+2)
	for i, row := range table.Rows {
		u.write(u.at, row[0], small, u.colors.Faint)
		for j, text := range row[1:] {
			at, ink := u.at.Add(image.Pt(nameWidth+j*box.X, 0)), u.colors.Ink
			if i == 0 {
				ink = u.colors.Faint
			} else if i == table.NextRow && j+1 == table.NextColumn {
				u.plate(image.Rectangle{at, at.Add(box)}, u.colors.Lamp)
				ink = u.colors.Shade
			}
			u.write(at.Add(image.Pt((box.X-u.width(text, small))/2, 0)), text, small, ink)
		}
		u.at.Y += box.Y
	}
	u.text(table.Note, small, u.colors.Faint)
}
