package labels

import (
	"image/color"
	"slices"

	"lampless/assets"
	"lampless/game/internal/lettering"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/paint"
)

// Layout places chips and panels in the viewer's pixels. Whatever comes first keeps its place: a later label moves aside or is left out.
type Layout struct {
	Pad      paint.Pad
	Room     geom.Rect
	FontSize float32
	ground   color.NRGBA
	taken    []geom.Rect
}

// Begin empties the layout, and gives it a room.
func (l *Layout) Begin(room geom.Rect, colors *assets.Palette) {
	l.Pad.Begin(nil, colors.Shade)
	l.Room, l.ground = room.Grow(-4, -4), colors.Ground
	l.FontSize = min(max(l.shortSide()/28, 10), 15)
	l.taken = l.taken[:0]
}

// Take keeps later labels off a rectangle.
func (l *Layout) Take(r geom.Rect) { l.taken = append(l.taken, r) }

// Panel takes a rectangle, and veils the picture there.
func (l *Layout) Panel(r geom.Rect, opacity float32) {
	l.Pad.RoundRect(r, 5, paint.Fade(l.ground, opacity))
	l.Take(r)
}

func (l *Layout) shortSide() float32 { return min(l.Room.Size().X, l.Room.Size().Y) }

// cramped reports whether the viewport has room only for what matters most.
func (l *Layout) cramped() bool { return l.shortSide() < 250 }

// Free reports whether a rectangle is within the room, and clear.
func (l *Layout) Free(r geom.Rect) bool { return l.Room.Grow(0.5, 0.5).Holds(r) && l.Clear(r) }

// Clear reports whether nothing has taken any of a rectangle.
func (l *Layout) Clear(r geom.Rect) bool {
	return !slices.ContainsFunc(l.taken, r.Overlaps)
}

// FreeCorner finds room for something in the first corner that has it. (0, 0) is the upper left one, and (1, 1) the lower right.
func (l *Layout) FreeCorner(size geom.Point, corners ...geom.Point) (geom.Rect, bool) {
	spare := l.Room.Size().Sub(size)
	for _, corner := range corners {
		at := l.Room.Min.By(corner.X*spare.X, corner.Y*spare.Y)
		if r := (geom.Rect{Min: at, Max: at.Add(size)}); l.Free(r) {
			return r, true
		}
	}
	return geom.Rect{}, false
}

// ChipAround returns the rectangle of a chip with a centre.
func (l *Layout) ChipAround(centre geom.Point, text string) geom.Rect {
	return geom.Around(centre, l.FontSize*(lettering.Width(text)/2+0.45), l.FontSize*0.75)
}

// Chip writes on a rounded plate, in whichever ink stands out from it.
func (l *Layout) Chip(r geom.Rect, text string, plate color.NRGBA) {
	l.Pad.RoundRect(r.Grow(1, 1), 0.35*l.FontSize+1, paint.Fade(l.ground, 0.7))
	l.Pad.RoundRect(r, 0.35*l.FontSize, plate)
	l.Pad.Write(r.Centre(), l.FontSize, text, paint.InkOn(plate))
	l.Take(r.Grow(2, 2))
}
