package terrain

import (
	"image/color"
	"strconv"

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
const largePrint = 1.5

// estimate returns a cell's h.
func (d *Drawing) estimate(cell world.Pos) int {
	if d.estimator == nil {
		d.estimator = solver.Estimate(d.World)
	}
	return d.estimator(cell)
}

// tooHigh reports whether W·h is more than the true cost from a cell to the goal.
func (d *Drawing) tooHigh(cell world.Pos) bool {
	rank := d.Progress.Rank
	if !view.Overweights(rank) {
		return false
	}
	truth := d.World.(*world.WallMaze).CostToGoal(world.CellAt(cell), nil)
	return truth >= 0 && rank.H*d.estimate(cell) > rank.G*truth
}

// searchCell draws what a search makes of a cell. It reports false if the note is not a search's, but a program's own drawing.
func (d *Drawing) searchCell(p world.Pos, note trace.CellNote) bool {
	g, err := strconv.Atoi(note.Label)
	isCard := err == nil && (note.Mark == solver.Frontier || note.Mark == solver.Visited)
	if isCard {
		ink := paint.InkOn(d.card(p, note))
		d.searchNumbers(p, g, ink)
		if note.Parent != [2]int8{} && d.ShowsSearchPlan() {
			d.parentArrow(p, geom.Pt(float32(note.Parent[0]), float32(note.Parent[1])))
		}
	} else if note.Label == "" && d.World.Goal(p) && d.Mud(p) == 0 && d.ShowsSearchPlan() {
		d.pens[labels].WriteLabel(paint.Label{Centre: d.Place(p), Size: 0.98 * d.CardHalf(), Line: "goal", Zoom: paint.Near}, d.Colors.Ink)
	}
	if d.tooHigh(p) {
		half := d.CardHalf()
		on := func(x, y float32) geom.Point { return d.Proj.Point(d.Proj.Floor(p).By(x*half, y*half, 0)) }
		d.pens[decals].Fill(d.Colors.Bump, on(1, -1), on(1, -0.42), on(0.42, -1))
	}
	return isCard
}

// card colours a cell as waiting, expanded or walked, or with its own tint, and returns the colour under its numbers. Mud shows round the card, or through it.
func (d *Drawing) card(p world.Pos, note trace.CellNote) color.NRGBA {
	at, half, pen, mud := d.Proj.Floor(p), d.CardHalf(), &d.pens[decals], d.Mud(p)
	c, frame := d.Colors.Expanded, float32(0.13)
	if d.walked(p) {
		c, frame = d.Colors.Trail, 0.24
	}
	switch {
	case note.Tint.A > 0:
		c = color.NRGBA(note.Tint)
		pen.Tile(at, half, half, c)
	case note.Mark == solver.Frontier && !d.walked(p):
		inset := 0.93 * half
		if c = d.Colors.Frontier; mud > 0 {
			inset = 0.88 * half
		}
		d.roundTile(at, inset, d.Colors.Shade)
		d.roundTile(at, inset-0.06, c)
	case mud > 0:
		pen.Rim(at, half, half, frame, c)
		c = paint.MudColor(d.Colors, mud)
	default:
		pen.Tile(at, half, half, c)
	}
	if d.World.Goal(p) {
		pen.Rim(at, half, half, 0.14, d.Colors.Exit)
	} else if p == d.World.Start() {
		pen.Rim(at, half, half, 0.12, d.Colors.Ink)
	}
	return c
}

// walked reports whether a cell is on as much of a search's route as the mouse has followed.
func (d *Drawing) walked(cell world.Pos) bool {
	if cell == d.World.Start() {
		return d.Survey.Found(d.Moment.Step) > 1
	}
	return d.Survey.Reached(cell, d.Moment.Step)
}

// roundTile fills a level square with its corners cut.
func (d *Drawing) roundTile(at geom.Spot, half float32, c color.NRGBA) {
	const k = 0.8
	for i, corner := range [8]geom.Point{{X: 1, Y: k}, {X: k, Y: 1}, {X: -k, Y: 1}, {X: -1, Y: k}, {X: -1, Y: -k}, {X: -k, Y: -1}, {X: k, Y: -1}, {X: 1, Y: -k}} {
		d.corners[i] = d.Proj.Point(at.By(corner.X*half, corner.Y*half, 0))
	}
	d.pens[decals].Fill(c, d.corners[:]...)
}

func (d *Drawing) searchNumbers(p world.Pos, g int, ink color.NRGBA) {
	rank := d.Progress.Rank
	if rank.H == 0 {
		d.cellLabel(p, strconv.Itoa(g), paint.Always, ink)
		return
	}
	h := d.estimate(p)
	f := rank.Format(rank.Of(g, h))
	if !d.ShowsSearchPlan() {
		d.cellLabel(p, f, paint.Always, ink)
		return
	}
	d.cellLabel(p, f, paint.Far, ink)
	k := d.CardHalf()
	write := func(x, y, size, width float32, text string) {
		l := paint.Label{Centre: d.Place(p).By(x*k, y*k), Size: sizeToFit(text, size, width) * k, Line: text, Zoom: paint.Near}
		d.pens[labels].WriteLabel(l, ink)
	}
	write(0, 0.38, largePrint, 2, f)
	write(-0.66, -0.72, view.SmallPrint, 1.05, strconv.Itoa(g))
	if rank.G > 0 { // or else the large number is h
		write(0.66, -0.72, view.SmallPrint, 1.05, strconv.Itoa(h))
	}
}

// parentArrow lies on the side that leads to the cell's parent, which is a step of way.
func (d *Drawing) parentArrow(p world.Pos, way geom.Point) {
	out := d.Proj.Along(way)
	base, across := d.Place(p).Add(out.Mul(0.86)), out.Across().Mul(0.2)
	d.pens[arrows].Fill(d.Colors.Shade, base.Add(across.Mul(1.5)).Sub(out.Mul(0.05)), base.Add(out.Mul(0.4)), base.Sub(across.Mul(1.5)).Sub(out.Mul(0.05)))
	d.pens[arrows].Fill(d.Colors.Walker, base.Add(across), base.Add(out.Mul(0.31)), base.Sub(across))
}
