package scene

import (
	"image/color"

	"lampless/game/internal/lettering"
)

// annotation is the words and scales over a viewport. It is drawn in the viewer's
// pixels, and whatever comes first keeps its place: a later label moves aside or is left out.
type annotation struct {
	*Scene
	pen
	frame      Frame
	room       Rect
	fontSize   float32
	walker     Rect
	gaugePanel Rect // empty if there is no gauge
	chips      []Rect
	taken      []Rect
}

// draw replaces the overlay, which must have been painted, with what is written over it. busy is the overlay's.
func (a *annotation) draw(v Viewport, busy Rect) {
	a.reset()
	a.frame, a.room, a.walker = v.Frame, v.Room().grow(-4, -4), Rect{v.Frame.Pixel(busy.Min), v.Frame.Pixel(busy.Max)}
	a.fontSize = min(max(a.shortSide()/28, 10), 15)
	a.taken = append(make([]Rect, 0, 16), a.walker)
	if !a.look.TopDown {
		a.levelScale()
		a.wayOutKey()
		a.numbersKey()
		a.searchKey()
		a.axes()
	}
	a.names()
}

func (a *annotation) shortSide() float32 { return min(a.room.Size().X, a.room.Size().Y) }

// roomy reports whether the viewport has room for labels that could be done without, as a phone's has not.
func (a *annotation) roomy() bool { return a.shortSide() >= 440 }

// cramped reports whether the viewport has room only for what matters most.
func (a *annotation) cramped() bool { return a.shortSide() < 250 }

// tiny reports whether words would hide the maze, as with four racers on a phone.
func (a *annotation) tiny() bool { return a.shortSide() < 140 }

// free reports whether a rectangle is within the room, and clear.
func (a *annotation) free(r Rect) bool { return a.room.grow(0.5, 0.5).holds(r) && a.clear(r) }

// clear reports whether nothing has taken any of a rectangle.
func (a *annotation) clear(r Rect) bool {
	for _, other := range a.taken {
		if other.overlaps(r) {
			return false
		}
	}
	return true
}

// freeCorner finds room for something in the first corner that has it. (0, 0) is the upper left one, and (1, 1) the lower right.
func (a *annotation) freeCorner(size Point, corners ...Point) (Rect, bool) {
	spare := a.room.Size().Sub(size)
	for _, corner := range corners {
		at := a.room.Min.by(corner.X*spare.X, corner.Y*spare.Y)
		if r := (Rect{at, at.Add(size)}); a.free(r) {
			return r, true
		}
	}
	return Rect{}, false
}

// chipAround returns the rectangle of a chip with a centre.
func (a *annotation) chipAround(centre Point, text string) Rect {
	return around(centre, a.fontSize*(lettering.Width(text)/2+0.45), a.fontSize*0.75)
}

// chip writes on a rounded plate, in whichever ink stands out from it.
func (a *annotation) chip(r Rect, text string, plate color.NRGBA) {
	a.roundRect(r.grow(1, 1), 0.35*a.fontSize+1, fade(a.colors.Ground, 0.7))
	a.roundRect(r, 0.35*a.fontSize, plate)
	a.write(r.Centre(), a.fontSize, text, inkOn(plate))
	a.taken, a.chips = append(a.taken, r.grow(2, 2)), append(a.chips, r)
}

// callout names a point of the viewport with a chip on a stem, in the first direction that is free.
// shortest is the stem's least length, in font sizes.
func (a *annotation) callout(at Point, shortest float32, text string, plate color.NRGBA) {
	if !a.room.grow(4, 4).Contains(at) {
		return
	}
	half := a.chipAround(Point{}, text).Max
	inside := a.room.grow(-half.X, -half.Y)
	for stem := shortest * a.fontSize; stem < (shortest+5)*a.fontSize; stem += 2 * a.fontSize {
		for _, way := range [...]Point{{0, -1}, {1, -0.7}, {-1, -0.7}, {1, 0}, {-1, 0}, {0, 1}, {1, 0.7}, {-1, 0.7}} {
			r := a.chipAround(inside.nearest(at.by(way.X*(stem+half.X), way.Y*(stem+half.Y))), text)
			end := r.grow(-3, -3).nearest(at)
			if !a.free(r) || r.grow(4, 4).Contains(at) || a.crossesChip(at, end) {
				continue
			}
			a.stem(at, end, plate)
			a.chip(r, text, plate)
			return
		}
	}
}

// crossesChip reports whether a stem would run over a chip, other than one at its very foot.
func (a *annotation) crossesChip(foot, end Point) bool {
	for _, chip := range a.chips {
		if !chip.Contains(foot) && chip.overlaps(Rect{foot, foot}.include(end)) {
			return true
		}
	}
	return false
}

// stem joins a label to a point, or to the edge of the walker or the chip that covers the point.
func (a *annotation) stem(at, end Point, c color.NRGBA) {
	foot := at
	for _, cover := range append([]Rect{a.walker}, a.chips...) {
		if cover.Contains(foot) {
			foot = cover.nearest(end)
		}
	}
	a.line(end, foot, 1.5, c)
	if foot == at {
		a.ball(at, 2.2, c)
	}
}
