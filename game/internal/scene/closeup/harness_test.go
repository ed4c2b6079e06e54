package closeup

import (
	"image/color"
	"slices"
	"testing"

	"lampless/bitmap/testworld"
	"lampless/bitmap/world"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/paint"
	"lampless/game/internal/scene/survey"
	"lampless/game/internal/scene/view"
	"lampless/solver/referee"
	"lampless/solver/trace"
)

var runs = [][2]string{
	{"tunnels:24x24x12:1", "prospector"}, {"tunnels:24x24x12:5:traps", "nearest"}, {"caves:24x24x12:3", "nearest"},
	{"caves:32x32x16:7", "prospector"}, {"tower:6x6x3:2", "prospector"},
}

func record(t testing.TB, w world.World, solverName string) *trace.Trace {
	t.Helper()
	solver, err := referee.Find(solverName, w.Kind())
	if err != nil {
		t.Fatal(err)
	}
	recorded := trace.New(w)
	referee.Run(w, solver, referee.Options{Trace: recorded})
	return recorded
}

// eachRun calls a test with the close view of each of the runs, at so many steps spread over it.
func eachRun(t *testing.T, steps int, test func(t *testing.T, c *Closeup)) {
	for _, run := range runs {
		t.Run(run[0], func(t *testing.T) {
			c := closeupOf(record(t, testworld.Of(t, run[0]), run[1]))
			for i := range steps {
				c.show(view.Look{Angle: float32(i % 4)}, (i+1)*c.view.Trace.Steps()/(steps+1))
				test(t, c)
			}
		})
	}
}

func closeupOf(recorded *trace.Trace) *Closeup {
	style := &view.Style{Squash: 0.6, Heights: view.LevelHeights, Stride: 1}
	return New(new(view.New(survey.New(recorded, nil), style, view.Look{})))
}

func (c *Closeup) show(look view.Look, step int) *Closeup {
	*c.view = c.view.At(look, view.Moment{Step: step, Phase: 1})
	c.update()
	return c
}

// replay records a run's events up to a step again in a world, less those that are not to be kept.
func replay(from *trace.Trace, w world.World, step int, keep func(trace.Event) bool) *Closeup {
	again := trace.New(w)
	for n, e := range from.After(0) {
		if n <= step && (n == step || keep(e)) {
			again.Record(e)
		}
	}
	return closeupOf(again)
}

type shape struct {
	corners []geom.Point
	text    paint.Text
	color   color.NRGBA
}

// picture is a canvas that keeps what is painted.
type picture []shape

func (p *picture) Fill(corners []geom.Point, c color.NRGBA) {
	*p = append(*p, shape{corners: slices.Clone(corners), color: c})
}

func (p *picture) Blend(corners []geom.Point, g paint.Gradient) { p.Fill(corners, g.First) }

func (p *picture) Write(text paint.Text) { *p = append(*p, shape{text: text}) }

func (p picture) equal(other picture) bool {
	return slices.EqualFunc(p, other, func(a, b shape) bool {
		return a.color == b.color && a.text == b.text && slices.Equal(a.corners, b.corners)
	})
}

// at returns the colour of the uppermost opaque shape at a point.
func (p picture) at(point geom.Point) color.NRGBA {
	for _, s := range slices.Backward(p) {
		left, right := false, false
		for i, from := range s.corners {
			side := s.corners[(i+1)%len(s.corners)].Sub(from).Across().Dot(point.Sub(from))
			left, right = left || side < 0, right || side > 0
		}
		if left != right && s.color.A == 0xff {
			return s.color
		}
	}
	return color.NRGBA{}
}

// sceneryIn paints the scenery alone, in scene units.
func (c *Closeup) sceneryIn(area geom.Rect) (p picture) {
	c.scenery.Draw(c.pad.Straight(&p, geom.Frame{Scale: 1, Density: 1}, area, &c.proj), area)
	return p
}

// paintIn paints everything, as a camera would frame it.
func (c *Closeup) paintIn(canvas paint.Canvas, size geom.Point) {
	room, scale := geom.Rect{Max: size}, min(size.X, size.Y)/11
	c.Paint(canvas, geom.Frame{Scale: scale, Origin: Stage(room).Centre().Sub(c.Point(c.Aim()).Mul(scale)), Density: 1}, room, 1)
}

func (c *Closeup) picture(size geom.Point) (p picture) {
	c.paintIn(&p, size)
	return p
}

var appSize = geom.Pt(944, 692)
