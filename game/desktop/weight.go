package desktop

import (
	"fmt"
	"image"
	"math"

	"lampless/game/control"
)

// drawWeight draws the slider for the W of an A*, if one runs.
func (w *window) drawWeight(u *ui) {
	const labelWidth, margin = 64, 8
	weight := w.status.Weight
	if weight == nil {
		return
	}
	u.endRow(gap)
	u.label(fmt.Sprintf("W = %g", weight.Value), labelWidth)
	area := u.take(u.column.Dx() - labelWidth - gap)
	left, length, middle := area.Min.X+margin, float64(area.Dx()-2*margin), area.Min.Y+area.Dy()/2
	x := func(value float64) int { return left + int(value/weight.Most*length) }
	u.fill(image.Rect(left, middle-2, x(weight.Most), middle+2), u.colors.Outline)
	u.fill(image.Rect(left, middle-2, x(weight.Value), middle+2), u.colors.Lamp)
	u.fill(image.Rect(x(1), middle-6, x(1)+1, middle+6), u.colors.Faint)
	u.plate(image.Rect(-4, -8, 4, 8).Add(image.Pt(x(weight.Value), middle)), u.colors.Ink)
	u.widgets = append(u.widgets, widget{area: area, drag: func(to image.Point) {
		value := min(max(float64(to.X-left)/length, 0), 1) * weight.Most
		w.do(control.SetWeight{Weight: math.Round(value/weight.Step) * weight.Step})
	}})
	u.text(weight.Promise, small, u.colors.Faint)
}
