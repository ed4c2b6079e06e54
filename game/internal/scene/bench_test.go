package scene

import (
	"fmt"
	"image/color"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"
	"time"

	"lampless/bitmap/testworld"
	"lampless/bitmap/world"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/paint"
	"lampless/game/internal/scene/view"
	"lampless/solver/referee"
	"lampless/solver/trace"
)

var sealedCaves struct {
	sync.Once
	trace *trace.Trace
}

// exhausted returns a run that reveals all of a large mine, whose exits are walled up.
func exhausted(b *testing.B) *trace.Trace {
	sealedCaves.Do(func() {
		open := testworld.Mine(b, "caves:128x128x64:1")
		rock, e := open.Voxels(), open.Extent()
		for i := range e.X * e.Y * e.Z {
			if p := (world.Pos{X: i % e.X, Y: i / e.X % e.Y, Z: i / e.X / e.Y}); open.Goal(p) {
				rock.Set(p.X, p.Y, p.Z, true)
			}
		}
		sealed, err := world.NewMine(rock, open.Start())
		if err != nil {
			b.Fatal(err)
		}
		nearest, _ := referee.Find("nearest", sealed.Kind())
		sealedCaves.trace = trace.New(sealed)
		referee.Run(sealed, nearest, referee.Options{Trace: sealedCaves.trace})
	})
	return sealedCaves.trace
}

// tally is a canvas that only counts.
type tally int

func (t *tally) Fill([]geom.Point, color.NRGBA) { *t++ }

func (t *tally) Blend(corners []geom.Point, g paint.Gradient) { t.Fill(corners, g.First) }

func (t *tally) Write(paint.Text) { *t++ }

// repaint does what a renderer must for one frame, and reports whether that was all the terrain.
func repaint(v Viewport, canvas paint.Canvas) bool {
	parts, all := v.Scene.Terrain.Damage()
	if all {
		v.Scene.Terrain.Paint(canvas, v.Frame, v.Area)
		parts = nil
	}
	for _, part := range parts {
		v.Scene.Terrain.Paint(canvas, v.Frame, geom.Rect{Min: v.Frame.Pixel(part.Min), Max: v.Frame.Pixel(part.Max)})
	}
	v.PaintOverlay(canvas, 1)
	return all
}

// fitted returns a viewport that just holds a part of a scene.
func fitted(s *Scene, part geom.Rect, size geom.Point) Viewport {
	scale := min(size.X/part.Size().X, size.Y/part.Size().Y)
	return Viewport{Scene: s, Area: geom.Rect{Max: size}, Frame: geom.Frame{Scale: scale, Origin: size.Mul(0.5).Sub(part.Centre().Mul(scale)), Density: 1}}
}

var appSize = geom.Pt(944, 692)

// Use -benchtime 5000x, so that every run plays the same steps.
func BenchmarkPlayNearlyRevealedCaves(b *testing.B) {
	recorded, look := exhausted(b), view.Look{Notes: true}
	for _, stride := range []int{1, 10} {
		b.Run(fmt.Sprint(stride, " steps a frame"), func(b *testing.B) {
			s, first := sceneOf(recorded, look), recorded.Steps()-60_000
			v := fitted(s, s.View.Bounds(), appSize)
			var painted tally
			s.Show(look, view.Moment{Step: first, Phase: 1})
			repaint(v, new(tally))
			var frames []time.Duration
			whole := 0
			for b.Loop() {
				began := time.Now()
				s.Show(look, view.Moment{Step: first + (len(frames)+1)*stride%60_000, Phase: 0.5})
				s.Known()
				if repaint(v, &painted) {
					whole++
				}
				frames = append(frames, time.Since(began))
			}
			slices.Sort(frames)
			b.ReportMetric(float64(frames[len(frames)*95/100]), "p95-ns")
			b.ReportMetric(float64(painted)/float64(len(frames)), "shapes/op")
			b.ReportMetric(float64(whole), "whole-repaints")
		})
	}
}

func BenchmarkSeekNearlyRevealedCaves(b *testing.B) {
	recorded, look, r := exhausted(b), view.Look{Notes: true}, rand.New(rand.NewPCG(1, 1))
	s := sceneOf(recorded, look)
	v := fitted(s, s.View.Bounds(), appSize)
	var painted tally
	var first time.Duration // until the walker and its own ground are painted
	for b.Loop() {
		began := time.Now()
		s.Show(look, view.Moment{Step: r.IntN(recorded.Steps()), Phase: 1})
		s.Known()
		walker := v.Frame.Pixel(s.View.Focus)
		s.Terrain.Paint(new(tally), v.Frame, walker.Rect().Grow(16, 16))
		v.PaintOverlay(new(tally), 1)
		first += time.Since(began)
		repaint(v, &painted)
	}
	b.ReportMetric(float64(painted)/float64(b.N), "shapes/op")
	b.ReportMetric(float64(first)/float64(b.N), "first-ns/op")
}

func BenchmarkOpenNearlyRevealedCaves(b *testing.B) {
	recorded := exhausted(b)
	for b.Loop() {
		sceneOf(recorded, view.Look{})
	}
}

// Use -benchtime 2000x, likewise.
func BenchmarkPlayFlatMazes(b *testing.B) {
	for _, run := range [][2]string{{"contest:32x32:1", "prover"}, {"mouse:128x128:1", "dfs"}, {"grid:128x128:1", "ucs"}} {
		b.Run(run[0], func(b *testing.B) {
			recorded, look := record(b, run[0], run[1]), view.Look{Notes: true}
			s, painted, step := sceneOf(recorded, look), tally(0), 0
			v := fitted(s, s.View.Bounds(), appSize)
			for b.Loop() {
				step++
				s.Show(look, view.Moment{Step: (recorded.Steps()/2 + step) % recorded.Steps(), Phase: 0.5})
				repaint(v, &painted)
			}
			b.ReportMetric(float64(painted)/float64(step), "shapes/op")
		})
	}
}
