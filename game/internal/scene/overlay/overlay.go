// Package overlay is the part of a scene that moves, and is drawn afresh for each frame: the walker,
// the signs of its last step, its way and its plan. It lies over all the terrain, so the walker is never hidden.
package overlay

import (
	"image/color"

	"lampless/bitmap/world"
	"lampless/game/internal/scene/figure"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/lighting"
	"lampless/game/internal/scene/paint"
	"lampless/game/internal/scene/ribbon"
	"lampless/game/internal/scene/view"
)

// Style is how the walker of a shape of world is drawn.
type Style struct {
	Figure func(*Overlay)
	Bump   func(*Overlay) // draws the figure too, before or behind what it hit
}

// Overlay draws the moving part of a view.
type Overlay struct {
	*view.View
	style   Style
	light   *lighting.Lighting
	ribbon  *ribbon.Ribbon
	pen     paint.Pad
	places  []world.Pos  // room for a flat maze's way
	line    []geom.Point // and for it in the picture
	strokes []stroke     // room for the ribbon's

	size  float32 // of the walker and its signs: larger when the maze is seen from afar
	pixel float32 // the scene units to one of the viewer's pixels
}

// New returns the overlay of a lit view.
func New(light *lighting.Lighting, way *ribbon.Ribbon, style Style) *Overlay {
	return &Overlay{View: light.View, style: style, light: light, ribbon: way}
}

// WalkerPixels is the least height of the walker in an area: just enough to tell it by, since its lamp shows where it is.
func WalkerPixels(area geom.Rect) float32 {
	return min(max(min(area.Size().X, area.Size().Y)*0.06, 18), 28)
}

// Paint paints the overlay in an area, on a canvas with so many pixels to one of the viewer's.
// It returns what the walker takes of that area, which labels keep off.
func (o *Overlay) Paint(canvas paint.Canvas, frame geom.Frame, area geom.Rect, density float32) (walker geom.Rect) {
	o.pen.Begin(&o.Proj, o.Colors.Shade)
	o.pixel = 1 / frame.Scale
	least := WalkerPixels(area) / figure.MinerHeight
	if o.Look.TopDown || o.Style.Flat || o.FromAbove() && o.Shape.Walls { // where it would hide the walls beside it
		least *= 0.6
	}
	o.size = max(0.82*o.SignScale(), least*o.pixel)
	if !o.Look.Editing && !o.Lamplit() && !(o.Explores() && o.Compact()) && (!o.Style.Flat || o.light.Shows(o.Lamp())) {
		o.lamp()
	}
	if o.Style.Flat {
		o.maze(frame.Shows(area))
	} else if !o.Look.Editing {
		o.plumbLine()
		o.pen.Disc(o.Walker, 0.36*o.size, paint.Fade(o.Colors.Shade, 0.35))
		o.bestWay(frame.Shows(area))
	}
	o.fastestRoute()
	o.breaches()
	if o.Look.Notes && !o.Look.Quiz && !o.Style.Flat {
		o.plan()
	}
	if o.Moment.Steering {
		o.targets()
	}
	if o.Moment.Pointing {
		o.cursor()
	}
	o.celebration()
	o.lastEvent()
	o.blame()
	o.pen.Paint(canvas, frame.Denser(density), area.Mul(density))
	return frame.Pixels(geom.Around(o.Focus.By(0, -0.8*o.size), 0.7*o.size, 1.1*o.size))
}

// lamp is a warm glow round the walker, or round the place that a search has just expanded.
func (o *Overlay) lamp() {
	at, radius := o.Focus, max(1.3*o.CellWidth(), 44*o.pixel)
	if o.Searching() {
		at = o.Place(o.Motion.Event.At)
	}
	o.pen.Glow(at, radius, radius*(1-0.3*o.Proj.Lift), paint.Fade(o.Colors.Mine.Floor[2], 0.45))
}

// plumbLine ties the walker to its place on the ground, unless that is hidden.
func (o *Overlay) plumbLine() {
	at, c := o.Walker, paint.Fade(o.Colors.Ink, 0.4)
	ground := at.AtHeight(o.light.Ground)
	if !o.CastsShadows() || o.light.FloorAt(o.Proj.Point(ground), 0, o.TopLevel()) {
		return
	}
	o.pen.Dashes(o.Proj.Point(at.By(0, 0, -view.FloorDepth)), o.Proj.Point(ground), 7*o.pixel, 1.2*o.pixel, c)
	o.pen.Disc(ground, 0.22*o.size, c)
}

// longestPlan is how many moves of a plan are drawn.
const longestPlan = 200

func (o *Overlay) plan() {
	from, plan := o.Motion.To, o.Trace.Notes().PlanAt(o.Moment.Step)
	dash := func(a, b geom.Point) { o.pen.Dashes(a, b, 0.4*o.size, 0.09*o.size, o.Colors.Thought) }
	for _, to := range plan[:min(len(plan), longestPlan)] {
		if from.Z == to.Z && o.light.Shows(to) {
			dash(o.Place(from), o.Place(to))
		} else if corner := o.Place(o.Corner(from, to)); o.light.Shows(from) || o.light.Shows(to) {
			dash(o.Place(from), corner)
			dash(corner, o.Place(to))
		}
		from = to
	}
	if len(plan) > 0 && len(plan) <= longestPlan && o.light.Shows(from) {
		foot := o.Place(from)
		o.outlined(func(grow float32, c color.NRGBA) { // a map pin
			o.pen.Triangle(foot.By(0, -0.2*o.size), 0.18*o.size+1.5*grow, c)
			o.pen.Ball(foot.By(0, -0.42*o.size), 0.2*o.size+grow, c)
		}, o.Colors.Thought)
	}
}

// targets shows a person where a move can be aimed.
func (o *Overlay) targets() {
	stride := 1.35 * o.size
	if o.Style.Flat { // in the next cells
		stride = 2
	}
	for _, way := range o.Style.Ways {
		at := o.Proj.Point(o.Proj.Floor(o.Motion.To).By(stride*float32(way.X), stride*float32(way.Y), 0))
		c := paint.Fade(o.Colors.Ink, 0.85)
		if o.Rock(o.Motion.To.Add(way).Up(o.Moment.Aim)) == view.Known && !o.Leads(o.Motion.To, way) {
			c = paint.Fade(o.Colors.Faint, 0.4)
		}
		if aim := float32(o.Moment.Aim) * o.size; aim != 0 {
			o.pen.Chevron(at.By(0, -0.14*aim), 0.26*o.size, -0.28*aim, 0.11*o.size, c)
		} else {
			out := o.Proj.Along(geom.Flat(way)).Unit().Mul(0.2 * o.size)
			o.pen.Fill(c, at.Add(out), at.Sub(out).Add(out.Across()), at.Sub(out).Sub(out.Across()))
		}
	}
	for _, rise := range [...]int{1, -1} {
		if up := float32(rise); o.Shape.Climbs() && !o.FromAbove() && o.Open(o.Motion.To.Up(rise)) == view.Known {
			at := o.Place(o.Motion.To).By(-view.LadderAside, -3.1*up)
			o.outlined(func(grow float32, c color.NRGBA) { o.pen.Triangle(at, -up*(0.42+2*grow), c) }, o.Colors.Ink)
		}
	}
}

func (o *Overlay) cursor() {
	p := o.Moment.Cursor
	if !o.light.Shows(p) && o.FromAbove() {
		return
	}
	at := o.Proj.Floor(p)
	if o.Wall(p) != view.Unseen {
		at.H += view.WallHeight
	} else if o.Block(p) != view.Unseen && !o.Shape.Storeys {
		at.H += view.BlockHeight
	} else if o.Look.Editing && o.Style.Sparse && o.World.Rock(p) {
		at.H += view.SliceHeight
	}
	halfX, halfY := o.Half(p)
	wash := paint.Fade(o.Colors.Lamp, 0.55)
	if o.Look.Quiz || o.ShowsSearch() { // the numbers under it must stay legible
		wash = paint.Fade(o.Colors.Lamp, 0.2)
	}
	o.pen.Tile(at, halfX+0.1, halfY+0.1, wash)
	o.pen.Rim(at, halfX+0.16, halfY+0.16, 0.09, o.Colors.Ink)
}

// celebration puts rays around the place where the walker got out.
func (o *Overlay) celebration() {
	if o.Moment.Ending != view.Out || o.Style.Flat {
		return
	}
	o.pen.Disc(o.Walker, 1.1*o.size, paint.Fade(o.Colors.Exit, 0.25))
	centre := o.Focus.By(0, -o.size*o.Proj.Lift)
	for _, ray := range geom.UnitCircle[11:] {
		o.pen.Line(centre.Add(ray.Mul(1.2*o.size)), centre.Add(ray.Mul(1.7*o.size)), 0.1*o.size, o.Colors.Exit)
	}
}

// outlined draws a sign twice, first dark and a little larger, so that it stands out on any ground.
func (o *Overlay) outlined(draw func(grow float32, c color.NRGBA), c color.NRGBA) {
	draw(figure.Outline*o.size, o.Colors.Shade)
	draw(0, c)
}

// Miner draws the walker of a mine or a tower.
func Miner(o *Overlay) {
	foot := o.Proj.Point(o.Motion.Body(&o.Proj, true))
	if o.FromAbove() && (o.Look.TopDown || o.Shape.Walls) {
		figure.MinerFromAbove(&o.pen.Pen, o.View, foot, o.size)
	} else {
		figure.Miner(&o.pen.Pen, o.View, foot, o.size)
	}
}
