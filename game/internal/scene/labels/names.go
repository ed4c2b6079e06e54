package labels

import (
	"cmp"
	"image/color"
	"slices"
	"strconv"

	"lampless/bitmap/world"
	"lampless/game/internal/lettering"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/paint"
	"lampless/game/internal/scene/ribbon"
	"lampless/game/internal/scene/view"
	"lampless/solver/clock"
	"lampless/solver/words"
)

// names labels the start and the goal, and the fastest route.
func (l *Labels) names() {
	if l.Look.Quiz && l.Style.Flat || l.Look.TopDown && l.cramped() { // where a name would cover an answer, or the maze
		return
	}
	switch route, start := l.Guides.Route, l.World.Start(); {
	case len(l.Goals) > 0:
		l.nameCell(start, "start", l.Colors.Ink)
		lowest := slices.MaxFunc(l.Goals, func(a, b world.Pos) int { return cmp.Compare(l.Place(a).Y, l.Place(b).Y) })
		if !l.Summarises(l.frame.Unit()) { // where the cheese is small
			l.nameCell(lowest, "goal", l.Colors.Exit)
		}
		l.nameFastest()
	case l.Look.Route && l.Look.Unknown != view.Unseen && len(route) > 1 && l.Moment.Ending != view.Out:
		l.namePlace(route[len(route)-1], "way out", l.Colors.Exit)
		fallthrough
	default:
		if !l.Look.Editing || !l.Style.Sparse || start.Z == l.TopLevel() {
			l.namePlace(start, "start", l.Colors.Ink)
		}
	}
}

// sides are where a name may lie from its place, the best first.
var sides = [...]geom.Point{{Y: 1}, {X: -1}, {X: 1}, {Y: -1}}

// namePlace names a place of a mine from below, where the walker does not stand. While the run goes on the name keeps to that
// side, and is left out while it would cover the way or the walker. Once all is still it may take another.
func (l *Labels) namePlace(p world.Pos, text string, plate color.NRGBA) {
	at, half := l.pixel(p), l.ChipAround(geom.Point{}, text).Max
	for i := 0; i < 2*len(sides) && (i == 0 || l.Moment.Ending != view.Going) && l.light.Shows(p); i++ {
		side, stem := sides[i%len(sides)], l.FontSize*float32(1+2*(i/len(sides)))
		r := l.ChipAround(at.By(side.X*(stem+half.X), side.Y*(stem+half.Y)), text)
		covers := func(k ribbon.Knot) bool { return k.Shown && r.Grow(4, 4).Contains(l.frame.Pixel(k.At)) }
		if l.Free(r) && (l.Look.Editing || !r.Overlaps(l.walker) && !slices.ContainsFunc(l.ribbon.Knots(), covers)) {
			l.Pad.Line(at, r.Nearest(at), 1.5, plate)
			l.Chip(r, text, plate)
			return
		}
	}
}

// nameCell names a cell of a flat maze from outside the wall if it can, or else on its edge, between the numbers.
// Where it goes does not depend on the step.
func (l *Labels) nameCell(cell world.Pos, text string, plate color.NRGBA) {
	if !l.light.Shows(cell) {
		return
	}
	at, reach := l.pixel(cell), l.Proj.Outline(geom.Spot{}, 1, 1).Size().Mul(l.frame.Scale/2)
	half := l.ChipAround(geom.Point{}, text).Max
	for _, side := range sides {
		r := l.ChipAround(l.Room.Grow(-half.X, -half.Y).Nearest(at.By(side.X*(reach.X+half.X+4), side.Y*(reach.Y+half.Y+4))), text)
		covers := func(z int) bool { return z%2 == cell.Z%2 && !l.offNumbers(r, z) }
		if l.Room.Contains(at) && l.Free(r) && !r.Overlaps(at.Rect().Grow(reach.X/2, reach.Y/2)) && !slices.ContainsFunc(l.light.Order, covers) {
			l.Chip(r, text, plate)
			return
		}
	}
	size := min(l.FontSize, 0.62*reach.Y)
	r := geom.Around(at.By(0, reach.Y), size*(lettering.Width(text)/2+0.3), 0.56*size)
	if size >= paint.LegibleSize && l.Free(r) && l.FromAbove() && l.Detail(l.frame.Unit()).Zoom == paint.Far {
		l.Pad.RoundRect(r, 0.35*size, plate)
		l.Pad.Write(r.Centre(), size, text, paint.InkOn(plate))
		l.Take(r)
	}
}

// offNumbers reports whether a rectangle covers no cell of a level that has a number, or that a search may come to.
func (l *Labels) offNumbers(r geom.Rect, z int) bool {
	if !l.Look.Notes || l.Detail(l.frame.Unit()).Crowded && !(l.ShowsSearch() && l.Moment.Step > 0) {
		return true
	}
	width, size := l.LabelRoom()
	area := l.frame.Shows(r).Grow(width/2, size/2)
	under := l.Proj.Footprint(area, l.Proj.Heights[z])
	for y := max(int(under.Min.Y)-1, 0) | 1; y < min(int(under.Max.Y)+2, l.Extent.Y); y += 2 {
		for x := max(int(under.Min.X)-1, 0) | 1; x < min(int(under.Max.X)+2, l.Extent.X); x += 2 {
			if area.Contains(l.LabelPlace(world.Pos{X: x, Y: y, Z: z})) {
				return false
			}
		}
	}
	return true
}

// nameFastest gives the fastest route's time, and the peak speed of each straight that is long enough to have room for it.
func (l *Labels) nameFastest() {
	const shortest = 5 // half-steps
	route := l.Guides.Fastest
	if len(route.Straights) == 0 {
		return
	}
	text := "fastest: " + words.Seconds(clock.Seconds(route.Time))
	if r, found := l.FreeCorner(l.ChipAround(geom.Point{}, text).Size(), geom.Pt(1, 1), geom.Pt(1, 0), geom.Pt(0, 1)); found {
		l.Chip(r, text, l.Colors.Fall)
	}
	for i, s := range route.Straights {
		if s.HalfSteps < shortest || l.CellWidth()*l.frame.Scale < 1.8*l.FontSize {
			continue
		}
		peak := 0.0
		for at := range 4 * s.HalfSteps {
			peak = max(peak, l.Guides.Robot.Speed(s, i == 0, float64(at)/4))
		}
		text := strconv.FormatFloat(peak, 'f', 1, 64) + " m/s"
		if r := l.ChipAround(l.frame.Pixel(l.AlongStraight(s, float32(s.HalfSteps)/2)), text); l.Free(r) {
			l.Chip(r, text, l.Colors.Walker)
		}
	}
}
