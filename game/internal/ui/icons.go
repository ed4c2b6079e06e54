package ui

import (
	"image"
	"image/color"
)

// Icon is lines on a grid of 24, each as x and y in turn.
type Icon struct {
	Lines  [][]float32
	Filled bool
}

func strokes(lines ...[]float32) Icon { return Icon{Lines: lines} }

// The icons, after the page's.
var (
	Play      = Icon{[][]float32{{8, 5, 8, 19, 19.5, 12}}, true}
	Pause     = Icon{[][]float32{{6.5, 5, 10, 5, 10, 19, 6.5, 19}, {14, 5, 17.5, 5, 17.5, 19, 14, 19}}, true}
	Restart   = strokes([]float32{6, 6, 6, 18}, []float32{18, 6, 10, 12, 18, 18, 18, 6})
	End       = strokes([]float32{18, 6, 18, 18}, []float32{6, 6, 14, 12, 6, 18, 6, 6})
	Back      = strokes([]float32{14.5, 6, 8.5, 12, 14.5, 18})
	Forward   = strokes([]float32{9.5, 6, 15.5, 12, 9.5, 18})
	Up        = strokes([]float32{6, 14.5, 12, 8.5, 18, 14.5})
	Down      = strokes([]float32{6, 9.5, 12, 15.5, 18, 9.5})
	Discovery = strokes([]float32{3, 9, 6, 12, 3, 15}, []float32{15, 5, 16.8, 10.2, 22, 12, 16.8, 13.8, 15, 19, 13.2, 13.8, 9, 12, 13.2, 10.2, 15, 5})
	Plus      = strokes([]float32{12, 6, 12, 18}, []float32{6, 12, 18, 12})
	Minus     = strokes([]float32{6, 12, 18, 12})
	Cross     = strokes([]float32{6, 6, 18, 18}, []float32{18, 6, 6, 18})
	Tick      = strokes([]float32{5, 12.5, 9.5, 17, 19, 7.5})
	Warning   = strokes([]float32{12, 3, 22, 21, 2, 21, 12, 3}, []float32{12, 10, 12, 14}, []float32{12, 17.4, 12, 17.6})
	Folder    = Icon{[][]float32{{1, 4, 9, 4, 11, 7, 23, 7, 23, 21, 1, 21}}, true}
	File      = strokes([]float32{5, 2, 14, 2, 19, 7, 19, 22, 5, 22, 5, 2})
)

// Icon draws one in the middle of an area, at up to 20 pixels a side.
func (u *UI) Icon(area image.Rectangle, icon Icon, c color.Color) {
	side := min(area.Dx(), area.Dy(), 20)
	corner := area.Min.Add(area.Size().Sub(image.Pt(side, side)).Div(2))
	for _, line := range icon.Lines {
		u.Shape(corner, float32(side)/24, line, icon.Filled, c)
	}
}

// Shape fills or strokes points that are given as x and y in turn, scaled, from a corner.
func (u *UI) Shape(corner image.Point, scale float32, xy []float32, filled bool, c color.Color) {
	if !(image.Rectangle{corner, corner}).Inset(-RowHeight).Overlaps(u.clip) {
		return
	}
	placed := make([]float32, len(xy))
	for i := 0; i < len(xy); i += 2 {
		placed[i], placed[i+1] = float32(corner.X)+scale*xy[i], float32(corner.Y)+scale*xy[i+1]
	}
	u.canvas.Shape(placed, filled, 1.6, c)
}
