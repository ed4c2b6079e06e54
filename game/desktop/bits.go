package desktop

import (
	"fmt"
	"image"
	"image/color"
	"strconv"

	"lampless/game/control"
)

// drawBits draws the bit inspector: each byte is eight squares, its highest bit first.
func (w *window) drawBits(u *ui) {
	const perRow, side, most = 4, 8, 64
	bits := w.status.Bits
	if bits == nil {
		return
	}
	bytes := len(bits.Hex) / 2
	u.section(fmt.Sprintf("THE WALLS, IN %d BYTES", bytes))
	if bits.Storeys > 1 {
		u.button("↓", false, w.sends(control.BitsStorey{Storey: bits.Storey - 1}))
		u.label(fmt.Sprintf("storey %d", bits.Storey+1), 70)
		u.button("↑", false, w.sends(control.BitsStorey{Storey: bits.Storey + 1}))
	}
	first, pointed, caption := 0, -1, "Point at a wall or a bit. Click a bit to flip it."
	if b := bits.Pointed; b != nil {
		first, pointed = b.Byte/most*most, 8*b.Byte+b.Bit
		caption = fmt.Sprintf("%s array, index %d: byte %d, bit %d", b.Array, b.Index, b.Byte, b.Bit)
	}
	u.lines(caption, small, u.colors.Ink, 1)
	shown := min(bytes-first, most)
	for i := range shown {
		value, _ := strconv.ParseUint(bits.Hex[2*(first+i):][:2], 16, 8)
		for bit := range 8 {
			n := 8*(first+i) + bit
			area := image.Rect(0, 0, side, side+2).Add(u.at).Add(image.Pt(i%perRow*(8*side+6)+(7-bit)*side, i/perRow*(side+3)))
			c := u.colors.Outline
			if value>>bit&1 == 1 {
				c = map[bool]color.NRGBA{true: u.colors.Wall, false: u.colors.Climb}[first+i < bits.Split]
			}
			if n == pointed {
				u.fill(area.Inset(-1), u.colors.Bump)
			}
			u.fill(area.Inset(1), c)
			u.widgets = append(u.widgets, widget{
				area: area, hover: w.sends(control.PointAtBit{Bit: n}), click: w.sends(control.FlipBit{Bit: n}),
			})
		}
	}
	u.at.Y += (shown + perRow - 1) / perRow * (side + 3)
}
