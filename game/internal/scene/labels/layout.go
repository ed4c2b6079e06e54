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
	walker   geom.Rect
	chips    []geom.Rect
	taken    []geom.Rect
}

// Begin empties the layout, and gives it a room, of which the walker takes a part.
func (l *Layout) Begin(room, walker geom.Rect, colors *assets.Palette) {
	l.Pad.Begin(nil, colors.Shade)
	l.Room, l.walker, l.ground = room.Grow(-4, -4), walker, colors.Ground
	l.FontSize = min(max(l.shortSide()/28, 10), 15)
	l.chips, l.taken = l.chips[:0], append(l.taken[:0], walker)
}

// Take keeps later labels off a rectangle.
func (l *Layout) Take(r geom.Rect) { l.taken = append(l.taken, r) }

// Panel takes a rectangle, and veils the picture there.
func (l *Layout) Panel(r geom.Rect, opacity float32) {
	l.Pad.RoundRect(r, 5, paint.Fade(l.ground, opacity))
	l.Take(r)
}

func (l *Layout) shortSide() float32 { return min(l.Room.Size().X, l.Room.Size().Y) }

// roomy reports whether the viewport has room for labels that could be done without, as a phone's has not.
func (l *Layout) roomy() bool { return l.shortSide() >= 440 }

// cramped reports whether the viewport has room only for what matters most.
func (l *Layout) cramped() bool { return l.shortSide() < 250 }

// tiny reports whether words would hide the maze, as with four racers on a phone.
func (l *Layout) tiny() bool { return l.shortSide() < 140 }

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
	l.taken, l.chips = append(l.taken, r.Grow(2, 2)), append(l.chips, r)
}

// Callout names a point of the viewport with a chip on a stem, in the first direction that is free.
// shortest is the stem's least length, in font sizes.
func (l *Layout) Callout(at geom.Point, shortest float32, text string, plate color.NRGBA) {
	if !l.Room.Grow(4, 4).Contains(at) {
		return
	}
	half := l.ChipAround(geom.Point{}, text).Max
	inside := l.Room.Grow(-half.X, -half.Y)
	for stem := shortest * l.FontSize; stem < (shortest+5)*l.FontSize; stem += 2 * l.FontSize {
		for _, way := range [...]geom.Point{{X: 0, Y: -1}, {X: 1, Y: -0.7}, {X: -1, Y: -0.7}, {X: 1, Y: 0}, {X: -1, Y: 0}, {X: 0, Y: 1}, {X: 1, Y: 0.7}, {X: -1, Y: 0.7}} {
			r := l.ChipAround(inside.Nearest(at.By(way.X*(stem+half.X), way.Y*(stem+half.Y))), text)
			end := r.Grow(-3, -3).Nearest(at)
			if !l.Free(r) || r.Grow(4, 4).Contains(at) || l.crossesChip(at, end) {
				continue
			}
			l.stem(at, end, plate)
			l.Chip(r, text, plate)
			return
		}
	}
}

// crossesChip reports whether a stem would run over a chip, other than one at its very foot.
func (l *Layout) crossesChip(foot, end geom.Point) bool {
	return slices.ContainsFunc(l.chips, func(chip geom.Rect) bool { return !chip.Contains(foot) && chip.Overlaps(geom.Span(foot, end)) })
}

// stem joins a label to a point, or to the edge of the walker or the chip that covers the point.
func (l *Layout) stem(at, end geom.Point, c color.NRGBA) {
	foot := at
	if l.walker.Contains(foot) {
		foot = l.walker.Nearest(end)
	}
	for _, cover := range l.chips {
		if cover.Contains(foot) {
			foot = cover.Nearest(end)
		}
	}
	l.Pad.Line(end, foot, 1.5, c)
	if foot == at {
		l.Pad.Ball(at, 2.2, c)
	}
}
