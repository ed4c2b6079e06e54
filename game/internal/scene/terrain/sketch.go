package terrain

import (
	"sort"

	"lampless/bitmap/world"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/paint"
	"lampless/game/internal/scene/view"
)

// mostSamples is about how many lattice points are looked at for a sketch.
const mostSamples = 70_000

// PaintSketch paints a likeness of the terrain, over the palette's Ground, in a time that does not depend on
// how much there is: the maze's outline and, in a mine, a plain square for each floor, or for a sample of them.
func (t *Terrain) PaintSketch(canvas paint.Canvas, frame geom.Frame, pixels geom.Rect) {
	p := t.begin(canvas, frame, pixels)
	if !t.Style.Sparse {
		for _, z := range t.light.Order {
			p.Paint(t.backdrop(z), nil)
		}
		return
	}
	p.Paint(t.backdrop(0), nil)
	if t.samples.stride == 0 {
		t.samples = sampleFloors(t.World)
	}
	half := float32(t.samples.stride) / 2
	east, north := t.Proj.East.Mul(half*frame.Scale), t.Proj.North.Mul(half*frame.Scale)
	area := p.Area.Grow(2*half, 2*half)
	for _, z := range t.light.Order {
		under, level := t.Proj.Footprint(area, t.Proj.Heights[z]).Grow(1, 1), t.samples.levels[z]
		first := sort.Search(len(level), func(i int) bool { return float32(level[i].at.Y) >= under.Min.Y })
		for i := first; i < len(level) && float32(level[i].at.Y) <= under.Max.Y; i++ {
			sample := &level[i]
			if x := float32(sample.at.X); x < under.Min.X || x > under.Max.X {
				continue
			}
			centre := t.Place(sample.at)
			if !area.Contains(centre) {
				continue
			}
			sight := t.sightOf(sample)
			if sight == view.Unseen {
				continue
			}
			floor := paint.Shape{Bounds: centre.Rect(), Role: paint.Top, Color: t.Colors.Ink, Tint: 255, Sight: uint8(sight)}
			floor.Tag(sample.at)
			centre = frame.Pixel(centre)
			corners := append(t.chunks.drawing.corners[:0], centre.Add(east).Add(north), centre.Sub(east).Add(north), centre.Sub(east).Sub(north), centre.Add(east).Sub(north))
			canvas.Fill(corners, t.light.Color(&floor))
		}
	}
}

// samples are those floors of a mine that lie on a grid.
type samples struct {
	stride int        // of the grid, along x and y
	levels [][]sample // by z, and each in the order of y
}

// sample keeps when its floor became known, as of so many events, since looking that up is most of a sketch's time.
type sample struct {
	at            world.Pos
	since, events int
	ever          bool
}

func (t *Terrain) sightOf(f *sample) view.Sight {
	if !f.ever && f.events <= t.Trace.Len() {
		f.since, f.ever = t.Trace.KnownSince(f.at)
		f.events = t.Trace.Len() + 1
	}
	if f.ever && f.since <= t.Moment.Step && (t.Progress.Pass.Number == 0 || t.Trace.Knows(f.at, t.Moment.Step)) {
		return view.Known
	}
	return t.Look.Unknown
}

func sampleFloors(w world.World) samples {
	e, stride := w.Extent(), 1
	for e.X*e.Y*e.Z > mostSamples*stride*stride {
		stride++
	}
	levels := make([][]sample, e.Z)
	for z := range levels {
		// Each level's grid is shifted, or the samples would line up in columns.
		for y := z / 2 % stride; y < e.Y; y += stride {
			for x := z % stride; x < e.X; x += stride {
				if p := (world.Pos{X: x, Y: y, Z: z}); !w.Rock(p) && w.Rock(p.Up(-1)) {
					levels[z] = append(levels[z], sample{at: p})
				}
			}
		}
	}
	return samples{stride, levels}
}
