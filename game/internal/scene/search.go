package scene

import (
	"image/color"
	"strconv"

	"lampless/bitmap/world"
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
const (
	largePrint = 1.5
	smallPrint = 0.86
)

// showsSearch reports whether cells are drawn as cards.
func (s *Scene) showsSearch() bool { return s.style == board && s.look.Notes && s.trace.Mapped() }

// showsSearchPlan reports whether those cards are seen from far enough above to be read in full.
func (s *Scene) showsSearchPlan() bool {
	return s.showsSearch() && (s.look.Tilt >= axesTilt || s.look.TopDown)
}

// cardHalf is half the side of a card, in lattice units.
func (s *Scene) cardHalf() float32 {
	half, _ := s.half(world.Pos{X: 1})
	return half
}

// estimate returns a cell's h.
func (s *Scene) estimate(cell world.Pos) int {
	if s.estimator == nil {
		s.estimator = solver.Estimate(s.world)
	}
	return s.estimator(cell)
}

// Overweights reports whether a search gives its estimate a W above 1, so that it may be too high.
func Overweights(rank solver.Rank) bool { return rank.G > 0 && rank.H > rank.G }

// tooHigh reports whether W·h is more than the true cost from a cell to the goal.
func (s *Scene) tooHigh(cell world.Pos) bool {
	rank := s.shown.rank
	if !Overweights(rank) {
		return false
	}
	truth := s.world.(*world.WallMaze).CostToGoal(world.CellAt(cell), nil)
	return truth >= 0 && rank.H*s.estimate(cell) > rank.G*truth
}

// searchCell draws what a search makes of a cell. It reports false if the note is not a search's, but a program's own drawing.
func (d *drawing) searchCell(p world.Pos, note trace.CellNote) bool {
	g, err := strconv.Atoi(note.Label)
	isCard := err == nil && (note.Mark == solver.Frontier || note.Mark == solver.Visited)
	if isCard {
		ink := inkOn(d.card(p, note))
		d.searchNumbers(p, g, ink)
		if note.Parent != [2]int8{} && d.showsSearchPlan() {
			d.parentArrow(p, Point{float32(note.Parent[0]), float32(note.Parent[1])})
		}
	} else if note.Label == "" && d.world.Goal(p) && d.mud(p) == 0 && d.showsSearchPlan() {
		d.pens[labels].writeLabel(label{centre: d.Place(p), size: 0.98 * d.cardHalf(), line: "goal", zoom: near}, d.colors.Ink)
	}
	if d.tooHigh(p) {
		half := d.cardHalf()
		on := func(x, y float32) Point { return d.proj.point(d.proj.floor(p).by(x*half, y*half, 0)) }
		d.pens[decals].fill(d.colors.Bump, on(1, -1), on(1, -0.42), on(0.42, -1))
	}
	return isCard
}

// card colours a cell as waiting, expanded or walked, or with its own tint, and returns the colour under its numbers. Mud shows round the card, or through it.
func (d *drawing) card(p world.Pos, note trace.CellNote) color.NRGBA {
	at, half, pen, mud := d.proj.floor(p), d.cardHalf(), &d.pens[decals], d.mud(p)
	c, frame := d.colors.Expanded, float32(0.13)
	if d.walked(p) {
		c, frame = d.colors.Trail, 0.24
	}
	switch {
	case note.Tint.A > 0:
		c = color.NRGBA(note.Tint)
		pen.tile(at, half, half, c)
	case note.Mark == solver.Frontier && !d.walked(p):
		inset := 0.93 * half
		if c = d.colors.Frontier; mud > 0 {
			inset = 0.88 * half
		}
		d.roundTile(at, inset, d.colors.Shade)
		d.roundTile(at, inset-0.06, c)
	case mud > 0:
		pen.rim(at, half, half, frame, c)
		c = d.colors.mudColor(mud)
	default:
		pen.tile(at, half, half, c)
	}
	if d.world.Goal(p) {
		pen.rim(at, half, half, 0.14, d.colors.Exit)
	} else if p == d.world.Start() {
		pen.rim(at, half, half, 0.12, d.colors.Ink)
	}
	return c
}

// walked reports whether a cell is on as much of a search's route as the mouse has followed.
func (s *Scene) walked(cell world.Pos) bool {
	if cell == s.world.Start() {
		return s.survey.Found(s.moment.Step) > 1
	}
	return s.survey.Reached(cell, s.moment.Step)
}

// roundTile fills a level square with its corners cut.
func (d *drawing) roundTile(at spot, half float32, c color.NRGBA) {
	const k = 0.8
	for i, corner := range [8]Point{{1, k}, {k, 1}, {-k, 1}, {-1, k}, {-1, -k}, {-k, -1}, {k, -1}, {1, -k}} {
		d.pixels[i] = d.proj.point(at.by(corner.X*half, corner.Y*half, 0))
	}
	d.pens[decals].fill(c, d.pixels[:8]...)
}

func (d *drawing) searchNumbers(p world.Pos, g int, ink color.NRGBA) {
	rank := d.shown.rank
	if rank.H == 0 {
		d.cellLabel(p, strconv.Itoa(g), always, ink)
		return
	}
	h := d.estimate(p)
	f := rank.Format(rank.Of(g, h))
	if !d.showsSearchPlan() {
		d.cellLabel(p, f, always, ink)
		return
	}
	d.cellLabel(p, f, far, ink)
	k := d.cardHalf()
	write := func(x, y, size, width float32, text string) {
		l := label{centre: d.Place(p).by(x*k, y*k), size: sizeToFit(text, size, width) * k, line: text, zoom: near}
		d.pens[labels].writeLabel(l, ink)
	}
	write(0, 0.38, largePrint, 2, f)
	write(-0.66, -0.72, smallPrint, 1.05, strconv.Itoa(g))
	if rank.G > 0 { // or else the large number is h
		write(0.66, -0.72, smallPrint, 1.05, strconv.Itoa(h))
	}
}

// parentArrow lies on the side that leads to the cell's parent, which is a step of way.
func (d *drawing) parentArrow(p world.Pos, way Point) {
	out := d.proj.along(way)
	base, across := d.Place(p).Add(out.Mul(0.86)), out.across().Mul(0.2)
	d.pens[arrows].fill(d.colors.Shade, base.Add(across.Mul(1.5)).Sub(out.Mul(0.05)), base.Add(out.Mul(0.4)), base.Sub(across.Mul(1.5)).Sub(out.Mul(0.05)))
	d.pens[arrows].fill(d.colors.Walker, base.Add(across), base.Add(out.Mul(0.31)), base.Sub(across))
}
