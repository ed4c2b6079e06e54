package terrain

import (
	"image/color"
	"math"

	"lampless/assets"
	"lampless/bitmap/world"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/paint"
	"lampless/game/internal/scene/view"
	"lampless/solver"
	"lampless/solver/trace"
)

// A search with a map lays a card on each cell of a wall maze that it has reached. In a plan:
//
//	┌─────────┐
//	│ g     h │   small, and left out from afar
//	◀    f    │   large: what the frontier is ordered by; the arrow leads to the parent
//	└────────◢    a red corner: W·h is more than the rest of the way costs
//
// Sizes are in halves of the card's side.
const largePrint = 1.35

// tooHigh reports whether W·h is more than the true cost from a cell to the goal.
func (d *Drawing) tooHigh(cell world.Pos) bool {
	rank := d.Progress.Rank
	if !d.Trace.MayOverestimate() {
		return false
	}
	truth := world.RestOfWay(d.World, cell)
	return truth >= 0 && rank.Of(0, d.Trace.H(cell)-trace.Rounding) > rank.Of(truth, 0)
}

// searchCell draws what a search makes of a cell. It reports false if the note is not a search's, but a program's own drawing.
func (d *Drawing) searchCell(p world.Pos, note trace.CellNote, floor color.NRGBA) bool {
	if d.SearchesBack() && note.Tint.A == 0 {
		d.lookaheadCell(p, note, floor)
		return true
	}
	g, isNumber := note.Number()
	isCard := isNumber && (note.Mark == solver.Frontier || note.Mark == solver.Visited)
	if isCard {
		ink := d.card(p, note, floor)
		d.searchNumbers(p, g, ink)
		if way := geom.Flat(note.ToParent()).Mul(0.5); way != (geom.Point{}) && d.ShowsSearchPlan() && !d.Explores() {
			d.parentArrow(p, way)
		}
	}
	if d.tooHigh(p) {
		half := d.CardHalf()
		on := func(x, y float32) geom.Point { return d.Proj.Point(d.Proj.Floor(p).By(x*half, y*half, 0)) }
		d.pens[decals].Fill(d.Colors.Bump, on(1, -1), on(1, -0.42), on(0.42, -1))
	}
	return isCard
}

// card draws a cell that waits on the frontier, or has its own tint, and returns the ink for its numbers. Mud shows through the card.
func (d *Drawing) card(p world.Pos, note trace.CellNote, floor color.NRGBA) color.NRGBA {
	switch {
	case note.Tint.A > 0:
		return d.tint(p, color.NRGBA(note.Tint))
	case d.Searching() && d.Lamp() == p:
		return d.expandedCard(p)
	case note.Mark != solver.Frontier || d.way.lights(p):
		return inkOn(floor)
	}
	return d.waitingCard(p, d.Colors.Frontier, floor)
}

// expandedCard lights the cell that has just been expanded, and returns the ink for its numbers.
func (d *Drawing) expandedCard(p world.Pos) color.NRGBA {
	d.pens[detail].Tile(d.Proj.Floor(p), d.CardHalf(), d.CardHalf(), d.Colors.Mine.Floor[2])
	return assets.Light.Ink
}

// waitingCard draws the card of a cell that is in a queue, with a rim of some colour, and returns the ink for its numbers.
func (d *Drawing) waitingCard(p world.Pos, rim, floor color.NRGBA) color.NRGBA {
	at, half := d.Proj.Floor(p), 0.9*d.CardHalf()
	d.firefly(p, rim)
	if d.Mud(p) == 0 && d.Explores() { // whose floors are of every lightness
		floor = paint.Mix(d.Colors.Open, rim, 0.14)
	} else if d.Mud(p) == 0 {
		floor = paint.Mix(floor, rim, 0.2)
	}
	d.roundTile(detail, at, half+0.12, 0.3, paint.Fade(rim, 0.22))
	d.roundTile(detail, at, half, 0.22, rim)
	d.roundTile(detail, at, half-0.08, 0.19, floor)
	return paint.Mix(paint.InkOn(floor), rim, 0.4)
}

// roundTile fills a level square with a share of each half side cut from its corners.
func (d *Drawing) roundTile(in pass, at geom.Spot, half, cut float32, c color.NRGBA) {
	k := 1 - cut
	for i, corner := range [8]geom.Point{{X: 1, Y: k}, {X: k, Y: 1}, {X: -k, Y: 1}, {X: -1, Y: k}, {X: -1, Y: -k}, {X: -k, Y: -1}, {X: k, Y: -1}, {X: 1, Y: -k}} {
		d.corners[i] = d.Proj.Point(at.By(corner.X*half, corner.Y*half, 0))
	}
	d.pens[in].Fill(c, d.corners[:]...)
}

func (d *Drawing) searchNumbers(p world.Pos, g world.Length, ink color.NRGBA) {
	rank, h, f := d.Progress.Rank, d.Trace.H(p), d.Total(p, g)
	if rank.H == 0 || !d.ShowsSearchPlan() {
		d.cellLabel(p, f, d.labelZoom(), ink)
		return
	}
	if d.inFull {
		d.cellLabel(p, f, paint.Far, ink)
	}
	k := d.CardHalf()
	write := func(x, y, size, width float32, text string) {
		l := paint.Label{Centre: d.Place(p).By(x*k, y*k), Size: sizeToFit(text, size, width) * k, Line: text, Zoom: paint.Near}
		d.pens[labels].WriteLabel(l, ink)
	}
	large, small := float32(largePrint), float32(view.SmallPrint)
	if d.Fractions() { // or a whole h would be larger than its f
		large, small = sizeToFit("00.00", large, 1.9), sizeToFit("00.0", small, 0.95)
	}
	write(0, 0.36, large, 1.9, f)
	write(-0.6, -0.66, small, 0.95, g.Decimals(1))
	if rank.G > 0 { // or else the large number is h
		write(0.6, -0.66, small, 0.95, h.Decimals(1))
	}
}

// parentArrow lies on the side, or the corner, that leads to the cell's parent, which is a step of way.
func (d *Drawing) parentArrow(p world.Pos, way geom.Point) {
	out := d.Proj.Along(way)
	if way.X != 0 && way.Y != 0 {
		d.dart(d.Place(p).Add(out), out.Mul(math.Sqrt2/2))
		return
	}
	base, across := d.Place(p).Add(out.Mul(0.86)), out.Across().Mul(0.2)
	d.pens[arrows].Fill(d.Colors.Shade, base.Add(across.Mul(1.5)).Sub(out.Mul(0.05)), base.Add(out.Mul(0.4)), base.Sub(across.Mul(1.5)).Sub(out.Mul(0.05)))
	d.pens[arrows].Fill(d.Colors.Walker, base.Add(across), base.Add(out.Mul(0.31)), base.Sub(across))
}

// dart is an arrow with a shaft, since a triangle that lies aslant seems to point three ways.
func (d *Drawing) dart(middle, along geom.Point) {
	on := func(x, y float32) geom.Point { return middle.Add(along.Mul(x)).Add(along.Across().Mul(y)) }
	draw := func(c color.NRGBA, edge float32) {
		d.pens[arrows].Line(on(-0.3-edge, 0), on(0.05, 0), (0.09+2*edge)*along.Len(), c)
		d.pens[arrows].Fill(c, on(-edge, 0.17+2*edge), on(0.36+2*edge, 0), on(-edge, -0.17-2*edge))
	}
	draw(d.Colors.Shade, 0.04)
	draw(d.Colors.Walker, 0)
}
