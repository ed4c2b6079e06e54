package scene

import (
	"image/color"
	"slices"

	"lampless/bitmap/world"
)

// ribbon is the best known way from the start to the walker, kept until the next step.
type ribbon struct {
	of      ribbonKey
	places  []world.Pos // from the walker back
	knots   []knot
	strokes []stroke // room for those of a frame
}

// ribbonKey is all that a ribbon depends on, the look aside.
type ribbonKey struct {
	step   int
	walker world.Pos
	progress
	arrangement
}

// knot is a point of the ribbon in the picture.
type knot struct {
	at       Point
	shown    bool // its level is in the picture
	hidden   bool // behind a higher floor
	distant  bool // on a level that has receded, or out of the lamplight
	labelled bool // with a number that the ribbon must not run through
	brink    bool // the way falls from here, and cannot be retraced
}

// longestRibbon bounds the work of a frame. A longer way loses its beginning.
const longestRibbon = 1500

// knots returns the ribbon, from the walker's last resting place back to the start.
func (s *Scene) knots() []knot {
	r, m := &s.ribbon, &s.motion
	step, last := s.moment.Step, m.to
	if m.phase < 1 && m.from != m.to {
		step, last = step-1, m.from
	}
	key := ribbonKey{step, m.place(), s.shown, s.levels.arrangement}
	if r.knots != nil && r.of == key {
		return r.knots
	}
	r.of = key
	r.places, r.knots = s.survey.Way(r.places[:0], last, step, longestRibbon), r.knots[:0]
	for i, p := range r.places {
		k := knot{at: s.Place(p), shown: s.shows(p), labelled: s.labelled(p)}
		if s.lampLit() {
			k.distant = !s.lampLights(p)
		} else {
			look := &s.levels.looks[p.Z]
			k.hidden, k.distant = s.covered(p), look.glass > 0.5 || look.recede > 0.15
		}
		if i > 0 && (abs(p.Z-r.places[i-1].Z) > 1 || s.style == tower && p.Z != r.places[i-1].Z) {
			bend := k
			bend.at, bend.brink = s.Place(s.corner(p, r.places[i-1])), p.Z-r.places[i-1].Z > 1
			r.knots = append(r.knots, bend)
		}
		r.knots = append(r.knots, k)
	}
	if s.style != board {
		roundOff(r.knots)
	}
	if s.style == blocks { // whose open caves let a way zigzag more
		roundOff(r.knots)
	}
	return r.knots
}

// roundOff turns a zigzag of cells into the line that it stands for, and leaves the long strokes of falls and ladders straight.
func roundOff(knots []knot) {
	var before Point
	for i, k := range knots {
		if i > 0 && i < len(knots)-1 {
			if middle := before.Towards(knots[i+1].at, 0.5); middle.Sub(k.at).Len() < 1.2 {
				knots[i].at = k.at.Towards(middle, 0.35)
			}
		}
		before = k.at
	}
}

// labelled reports whether a cell of a wall maze has a label.
func (s *Scene) labelled(p world.Pos) bool {
	return s.style == board && s.look.Notes && isCentre(p) && s.trace.Notes().CellNoteAt(p, s.moment.Step).Label != ""
}

// between returns the part of a stroke that keeps off the labels at its ends.
func (o *overlay) between(from, to knot) (Point, Point) {
	if o.thinning(1/o.pixel) > 1 {
		return from.at, to.at
	}
	gap := to.at.Sub(from.at).unit().Mul(min(0.85, to.at.Sub(from.at).Len()))
	if from.labelled {
		from.at = from.at.Add(gap)
	}
	if to.labelled {
		to.at = to.at.Sub(gap)
	}
	return from.at, to.at
}

// covered reports whether a known floor lies between a place and the viewer.
func (s *Scene) covered(p world.Pos) bool {
	const within = 10 // levels
	return p.Z != s.levels.front && s.floorAt(s.Place(p), p.Z+2, min(p.Z+within, s.topLevel()))
}

// floorAt reports whether one of a range of levels has a known floor, not of glass, at a point of the picture.
func (s *Scene) floorAt(at Point, low, high int) bool {
	for z := low; z <= high && s.levels.looks[z].glass < 0.5; z++ {
		on := s.proj.under(at, s.proj.heights[z])
		if p := (world.Pos{X: round(on.x), Y: round(on.y), Z: z}); s.standing(p) == known || s.style == tower && z%2 == 1 && s.wall(p) == known {
			return true
		}
	}
	return false
}

// stroke is a straight piece of the ribbon, from the start's side to the walker's.
type stroke struct {
	from, to               Point
	hidden, distant, falls bool
}

func (s stroke) color(p *Palette) color.NRGBA {
	if s.falls {
		return p.Fall
	}
	return p.Trail
}

// strokes returns the pieces of the ribbon that show, from the start on.
func (o *overlay) strokes() []stroke {
	knots, view, strokes := o.knots(), o.view.grow(2, 2), o.ribbon.strokes[:0]
	later := knot{at: o.focus, shown: o.shows(o.motion.place())}
	for i, k := range knots {
		if k.at.Sub(later.at).Len() < 4*o.pixel && i < len(knots)-1 {
			continue
		}
		if k.shown && later.shown && view.overlaps(Rect{k.at, k.at}.include(later.at)) {
			to, from := o.between(later, k)
			strokes = append(strokes, stroke{from, to, k.hidden && later.hidden, k.distant && later.distant, k.brink})
		}
		later = k
	}
	slices.Reverse(strokes)
	o.ribbon.strokes = strokes
	return strokes
}

// bestWay draws the ribbon. It is thinner on distant levels, and dashed where it passes under a floor.
// Its dark edge runs a few strokes ahead of its colour, so that where it crosses itself the later part is a bridge.
func (o *overlay) bestWay() {
	const lead = 3
	if o.showsSearchPlan() { // whose cards show the way
		return
	}
	strokes, width := o.strokes(), min(max(0.17*o.signScale(), 0.12*o.size), 7*o.pixel)
	edge := mix(o.colors.Trail, o.colors.Shade, 0.8)
	for i := -lead; i < len(strokes); i++ {
		if i+lead < len(strokes) && !strokes[i+lead].hidden {
			s, width := strokes[i+lead], width
			if s.distant {
				width *= 0.7
			}
			o.line(s.from, s.to, width+2.2*o.pixel, edge)
		}
		switch s := strokes[max(i, 0):]; {
		case i < 0:
		case s[0].hidden:
			o.dashes(s[0].from, s[0].to, 2.4*width, 0.6*width, s[0].color(o.colors))
		case s[0].distant:
			o.line(s[0].from, s[0].to, 0.7*width, mix(s[0].color(o.colors), o.colors.Ground, 0.15))
		default:
			o.line(s[0].from, s[0].to, width, s[0].color(o.colors))
		}
	}
	if o.style != board { // whose ribbon is broken by numbers, and never crosses itself
		o.arrowheads(strokes, width, edge)
	}
}

// arrowheads says at intervals, and on each fall, which way the ribbon runs.
func (o *overlay) arrowheads(strokes []stroke, width float32, edge color.NRGBA) {
	interval, travelled := 2.6*walkerHeight*o.size, walkerHeight*o.size
	for _, s := range strokes {
		way, middle := s.to.Sub(s.from), s.from.Towards(s.to, 0.5)
		if travelled += way.Len(); travelled < interval && !s.falls || s.hidden || middle.Sub(o.focus).Len() < 2*o.size {
			continue
		}
		travelled = 0
		head := func(size float32, c color.NRGBA) {
			along := way.unit().Mul(size)
			o.fill(c, middle.Add(along.Mul(1.2)), middle.Sub(along.Mul(0.7)).Add(along.across()), middle.Sub(along.Mul(0.7)).Sub(along.across()))
		}
		head(1.7*width+1.8*o.pixel, edge)
		head(1.7*width, s.color(o.colors))
	}
}
