package desktop

import (
	"fmt"
	"image"
	"image/color"
	"strconv"

	"lampless/game/control"
	"lampless/game/internal/ui"
)

// drawBits draws the bit inspector: each byte is eight squares, its highest bit first.
func (w *window) drawBits(u *ui.UI) {
	const perRow, side, most = 4, 8, 64
	bits := w.status.Bits
	if bits == nil {
		return
	}
	bytes := len(bits.Hex) / 2
	u.Section(fmt.Sprintf("THE WALLS, IN %d BYTES", bytes))
	if bits.Storeys > 1 {
		u.Button("↓", w.sends(control.BitsStorey{Storey: bits.Storey - 1}))
		u.Label(fmt.Sprintf("storey %d", bits.Storey+1), 70)
		u.Button("↑", w.sends(control.BitsStorey{Storey: bits.Storey + 1}))
	}
	first, pointed, caption := 0, -1, "Point at a wall or a bit. Click a bit to flip it."
	if b := bits.Pointed; b != nil {
		first, pointed = b.Byte/most*most, 8*b.Byte+b.Bit
		caption = fmt.Sprintf("%s array, index %d: byte %d, bit %d", b.Array, b.Index, b.Byte, b.Bit)
	}
	u.Lines(caption, ui.Small, u.Colors.Ink, 1)
	shown := min(bytes-first, most)
	for i := range shown {
		value, _ := strconv.ParseUint(bits.Hex[2*(first+i):][:2], 16, 8)
		for bit := range 8 {
			n := 8*(first+i) + bit
			area := image.Rect(0, 0, side, side+2).Add(u.At).Add(image.Pt(i%perRow*(8*side+4)+(7-bit)*side, i/perRow*(side+3)))
			c := u.Colors.Outline
			if value>>bit&1 == 1 {
				c = map[bool]color.NRGBA{true: u.Colors.Wall, false: u.Colors.Climb}[first+i < bits.Split]
			}
			if n == pointed {
				u.Fill(area.Inset(-1), u.Colors.Bump)
			}
			u.Fill(area.Inset(1), c)
			u.Add(ui.Widget{
				Area: area, Hover: w.sends(control.PointAtBit{Bit: n}), Click: w.sends(control.FlipBit{Bit: n}),
			})
		}
	}
	u.At.Y += (shown + perRow - 1) / perRow * (side + 3)
}
