package terrain

import (
	"image/color"

	"lampless/bitmap/world"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/lighting"
	"lampless/game/internal/scene/paint"
	"lampless/game/internal/scene/view"
)

// Drawing is a chunk being built: a pen for each pass.
type Drawing struct {
	*view.View
	light   *lighting.Lighting
	pens    [passes]paint.Pad
	outline outline       // of the floor being drawn
	corners [8]geom.Point // room for one polygon
	// route is the shortest route in pieces that span at most one level, each from the point that draws it.
	route map[world.Pos][]world.Pos
	pits  map[world.Pos]bool
	// The answers of [view.View.CountsToGoal] and [view.View.InFull], which are too slow to ask for at each point.
	countsToGoal, inFull bool

	lamp lamplight
	way  way
}

// tag says which lattice point the next shapes show.
func (d *Drawing) tag(p world.Pos) {
	for i := range d.pens {
		d.pens[i].Like.Tag(p)
	}
}

// accent is [lighting.Lighting.Seen] for signs, which must stay legible however faint their surroundings.
func accent(c color.NRGBA, sight view.Sight) color.NRGBA {
	if sight == view.Ghost {
		return paint.Fade(c, 0.45)
	}
	return c
}

const flagHeight = 2.6

// exit draws a bright threshold with a flag.
func (d *Drawing) exit(p world.Pos, sight view.Sight) {
	at, c := d.Proj.Floor(p), d.Colors.Exit
	if sight == view.Ghost {
		c = paint.Fade(c, 0.8)
	}
	halfX, halfY := d.Half(p)
	d.pens[decals].Tile(at, min(halfX+0.1, 0.5), min(halfY+0.1, 0.5), c)
	if !d.FromAbove() {
		foot, pen := d.Proj.Point(at), &d.pens[raised]
		up := func(x, h float32) geom.Point { return foot.By(x, (h-flagHeight)*d.Proj.Lift) }
		pen.Line(foot, up(0, 0.1), 0.11, c)
		pen.Fill(c, up(0, 0.1), up(1.25, 0.55), up(0, 1))
	}
}

// startPad frames the floor that the walker began on.
func (d *Drawing) startPad(at geom.Spot, half float32) {
	d.pens[decals].Tile(at, half, half, paint.Fade(d.Colors.Ink, 0.25))
	d.pens[decals].Rim(at, half, half, 0.1, d.Colors.Ink)
}

// landing marks the foot of a one-way fall.
func (d *Drawing) landing(at geom.Spot, size float32, sight view.Sight) {
	d.pens[decals].Triangle(d.Proj.Point(at), 0.8*size, accent(d.Colors.Fall, sight))
}

// shaft draws a translucent column of arrows that point down to its foot.
func shaft(p *paint.Pad, foot geom.Point, height, halfWidth float32, c color.NRGBA) {
	p.Fill(paint.Fade(c, 0.16), foot.By(-halfWidth, 0), foot.By(halfWidth, 0), foot.By(halfWidth, -height), foot.By(-halfWidth, -height))
	arrows := float32(max(geom.Round(height/(2.4*halfWidth)), 1))
	for i := float32(0.3); i < arrows; i++ {
		p.Chevron(foot.By(0, -height*i/arrows), 0.62*halfWidth, 0.55*halfWidth, 0.22*halfWidth, c)
	}
}

// takeGuides sorts the view's guides by the point that draws them.
func (d *Drawing) takeGuides() {
	route := d.Guides.Route
	d.route, d.pits = map[world.Pos][]world.Pos{}, map[world.Pos]bool{}
	for i := 1; i < len(route); i++ {
		d.addToRoute(route[i-1], route[i])
	}
	for _, pit := range d.Guides.Pits {
		d.pits[pit] = true
	}
}

func (d *Drawing) addToRoute(from, to world.Pos) {
	add := func(owner, end world.Pos) { d.route[owner] = append(d.route[owner], end) }
	if d.Style.Sparse && geom.Abs(to.Z-from.Z) == 1 { // a stair, whose upper block is painted last
		if from.Z < to.Z {
			from, to = to, from
		}
		add(from, to)
		return
	}
	corner := d.Corner(from, to)
	if corner.Z == from.Z {
		add(from, corner)
	} else {
		add(to, corner)
	}
	for corner.Z = min(from.Z, to.Z); corner.Z < max(from.Z, to.Z); corner.Z++ {
		add(corner, corner.Up(1))
	}
}

// guide draws a point's share of the guides.
func (d *Drawing) guide(p world.Pos) {
	if d.Look.Unknown == view.Unseen {
		return
	}
	at := d.Proj.Floor(p)
	if d.pits[p] {
		halfX, halfY := d.Half(p)
		d.pens[decals].Tile(at, halfX, halfY, paint.Fade(d.Colors.Bump, 0.45))
		d.pens[decals].Cross(d.Proj.Point(at), 0.2, 0.09, d.Colors.Ink)
	}
	if !d.Look.Route || d.Look.Editing && d.ShowsSearch() { // where the search shows its own
		return
	}
	for _, end := range d.route[p] {
		pass := decals
		if end.Z > p.Z || d.ShowsSearchPlan() { // or the next cell's card would cover it
			pass = raised
		}
		d.pens[pass].Line(d.Proj.Point(at), d.Place(end), 0.15*d.SignScale(), d.Colors.Route)
	}
}
