package scene

import (
	"image/color"
	"math/rand/v2"
	"slices"
	"testing"

	"lampless/bitmap/world"
	"lampless/internal/testworld"
	"lampless/solver/referee"
	"lampless/solver/trace"
)

func record(t testing.TB, text, solverName string) *trace.Trace {
	t.Helper()
	w := testworld.Of(t, text)
	solver, err := referee.Find(solverName, w.Kind())
	if err != nil {
		t.Fatal(err)
	}
	recorded := trace.New(w)
	referee.Run(w, solver, referee.Options{Trace: recorded})
	return recorded
}

// polygon is a painted polygon that can be compared.
type polygon struct {
	bounds Rect
	color  color.NRGBA
}

type polygons []polygon

func (p *polygons) Fill(points []Point, c color.NRGBA) {
	bounds := Rect{points[0], points[0]}
	for _, point := range points {
		bounds = bounds.include(point)
	}
	*p = append(*p, polygon{bounds, c})
}

var closeUp = Frame{Scale: 16, Density: 1}

func terrainOf(s *Scene) (painted polygons) {
	everywhere := Rect{}.grow(1e6, 1e6)
	s.PaintTerrain(&painted, closeUp, everywhere)
	return painted
}

var runs = [][2]string{
	{"tower:9x9x3:1", "nearest"}, {"tunnels:20x20x12:1:traps", "nearest"}, {"caves:20x20x10:1", "prospector"},
	{"caves:20x20x10:2", "astar"}, {"mouse:10x10:1", "flood"},
}

// Whatever came before, a step looks as it does in a new scene, and all that changed lies within the damage.
func TestSeekingIsExactAndItsDamageComplete(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 5))
	for _, run := range runs {
		recorded := record(t, run[0], run[1])
		for turn, unknown := range []Sight{Unseen, Ghost, Unseen, Plain} {
			look := Look{Angle: float32(turn), Spread: float32(turn % 2), Unknown: unknown, Notes: true}
			s, step := New(recorded, look), 0
			before := terrainOf(s)
			for range 40 {
				step = min(max(step+[]int{1, 1, 1, -1, 9, -30, 150}[r.IntN(7)], 0), recorded.Steps())
				moment := Moment{Step: step, Phase: []float32{0.3, 1}[r.IntN(2)]}
				s.Damage()
				s.Show(look, moment)
				fresh := New(recorded, look)
				fresh.Show(look, moment)
				now := terrainOf(s)
				if !slices.Equal(now, terrainOf(fresh)) {
					t.Fatalf("%v, turn %d: step %d depends on how it was reached", run, turn, step)
				}
				if p, found := outsideDamage(s, before, now); found {
					t.Fatalf("%v, turn %d, step %d: %v changed unannounced", run, turn, step, p)
				}
				if reach := s.Reach(); slices.ContainsFunc(now, func(p polygon) bool { return !holds(reach, p) }) {
					t.Fatalf("%v, turn %d: terrain lies beyond Reach", run, turn)
				}
				before = now
			}
		}
	}
}

func holds(r Rect, p polygon) bool {
	r = r.grow(0.01, 0.01)
	return r.Contains(closeUp.Scene(p.bounds.Min)) && r.Contains(closeUp.Scene(p.bounds.Max))
}

func outsideDamage(s *Scene, before, now polygons) (polygon, bool) {
	parts, all := s.Damage()
	balance := map[polygon]int{}
	for _, p := range before {
		balance[p]--
	}
	for _, p := range now {
		balance[p]++
	}
	for p, n := range balance {
		if n != 0 && !all && !slices.ContainsFunc(parts, func(part Rect) bool { return holds(part, p) }) {
			return p, true
		}
	}
	return polygon{}, false
}

func TestAPartOfTheTerrainIsPaintedAsInTheWhole(t *testing.T) {
	for _, run := range runs {
		recorded := record(t, run[0], run[1])
		s := New(recorded, Look{})
		s.SetGuides(recorded.World().Shortest(nil), nil)
		s.Show(Look{Unknown: Ghost, Notes: true, Route: true, Spread: 1}, Moment{Step: recorded.Steps(), Phase: 1})
		whole, bounds := terrainOf(s), s.Reach()
		for i := range 100 {
			corner := bounds.Min.by(bounds.Size().X*float32(i%10)/10, bounds.Size().Y*float32(i/10)/10)
			area := Rect{closeUp.Pixel(corner), closeUp.Pixel(corner.Add(bounds.Size().Mul(0.1)))}
			var part polygons
			s.PaintTerrain(&part, closeUp, area)
			beside := func(p polygon) bool { return !p.bounds.overlaps(area.grow(-0.1, -0.1)) }
			if !slices.Equal(slices.DeleteFunc(part, beside), slices.DeleteFunc(slices.Clone(whole), beside)) {
				t.Fatalf("%v: the part %v differs", run, area)
			}
		}
	}
}

func TestTheProjectionHasAnInverse(t *testing.T) {
	for _, look := range []Look{{}, {Angle: 1}, {Angle: 2, Spread: 1}, {Angle: 3.3}, {TopDown: true}} {
		for style := blocks; style <= board; style++ {
			p, want := newProjection(style, world.Pos{X: 9, Y: 7, Z: 5}, look), spot{2.5, 6, 3}
			if got := p.under(p.point(want), want.h); abs(got.x-want.x)+abs(got.y-want.y) > 1e-4 {
				t.Errorf("%+v: %v came back as %v", look, want, got)
			}
		}
	}
}

func TestPickingIsExactAtEveryRotation(t *testing.T) {
	for _, id := range []string{"mouse:9x6:1", "tower:7x5x3:1", "caves:20x20x10:1"} {
		recorded := record(t, id, "")
		w := recorded.World()
		for i := range 10 {
			look := Look{Angle: float32(i % 4), Spread: float32(i / 4 % 2), TopDown: i >= 8, Hidden: min(3, w.Extent().Z-1), Editing: true, Unknown: Plain}
			s := New(recorded, look)
			for n := range s.extent.X * s.extent.Y {
				p := world.Pos{X: n % s.extent.X, Y: n / s.extent.X, Z: s.topLevel()}
				at, pick := s.proj.floor(p), s.PickCell
				switch {
				case s.style == blocks && w.Rock(p):
					at.h += sliceHeight
				case s.style == blocks, isCentre(p):
				case isPost(p):
					continue
				case w.Rock(p):
					at.h, pick = at.h+wallHeight, s.PickSide
				default:
					pick = s.PickSide
				}
				if got, found := pick(s.proj.point(at)); got != p || !found {
					t.Fatalf("%s, %+v: pointing at %v picks %v", id, look, p, got)
				}
			}
		}
	}
}

// underLamp counts the solids that the lamp warms, and those that it fades, by level.
func underLamp(s *Scene) (warmed, faded map[int]int) {
	warmed, faded = map[int]int{}, map[int]int{}
	s.batches(s.lamp.bounds, func(b *batch, level int) {
		for i := range b.shapes {
			if shape := &b.shapes[i]; shape.role == top {
				lit := s.light(shape)
				if lit.R != shape.color.R {
					warmed[level]++
				}
				if lit.A < shape.color.A/2 {
					faded[level]++
				}
			}
		}
	})
	return warmed, faded
}

func TestTheLampLightsOneStoreyAndOpensWhatCoversIt(t *testing.T) {
	recorded, look := record(t, "tower:9x9x3:1", "nearest"), Look{Unknown: Plain}
	s, covered := New(recorded, look), 0
	for step := 0; step < recorded.Steps(); step += 5 {
		s.Show(look, Moment{Step: step, Phase: 1})
		at := recorded.Pose(step).At
		warmed, faded := underLamp(s)
		if len(warmed) != 1 || warmed[at.Z] == 0 {
			t.Fatalf("step %d: the walker is on level %d, and the light on %v", step, at.Z, warmed)
		}
		if p, found := s.Pick(s.Place(at)); found && p.Z > at.Z {
			t.Fatalf("step %d: %v covers the walker at %v", step, p, at)
		}
		covered += len(faded)
	}
	if covered == 0 {
		t.Error("nothing ever faded")
	}
}

func TestEveryGlyphDraws(t *testing.T) {
	for r := '!'; r <= 'é'; r++ {
		p := pen{batch: new(batch)}
		p.text(mark, Point{}, 6, string(r), color.NRGBA{})
		if box := (Rect{}).grow(3, 6); len(p.shapes) == 0 || !box.Contains(p.bounds.Min) || !box.Contains(p.bounds.Max) {
			t.Errorf("%q has %d strokes within %v", r, len(p.shapes), p.bounds)
		}
	}
}
