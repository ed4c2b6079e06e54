package scene

import (
	"image/color"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"lampless/bitmap/testworld"
	"lampless/bitmap/world"
	"lampless/game/internal/lettering"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/paint"
	"lampless/game/internal/scene/survey"
	"lampless/game/internal/scene/view"
	"lampless/solver/referee"
	"lampless/solver/trace"
)

func record(t testing.TB, text, solverName string) *trace.Trace {
	t.Helper()
	id, diagonals := strings.CutSuffix(text, " with diagonals")
	w := testworld.Of(t, id)
	if diagonals {
		w, _ = world.WithMoves(w, 8)
	}
	solver, err := referee.Find(solverName, w.Kind())
	if err != nil {
		t.Fatal(err)
	}
	recorded := trace.New(w)
	referee.Run(w, solver, referee.Options{Trace: recorded})
	return recorded
}

func sceneOf(recorded *trace.Trace, look view.Look) *Scene {
	return New(survey.New(recorded, nil), look)
}

func TestEveryShapeOfWorldIsDrawn(t *testing.T) {
	for _, shape := range world.Shapes {
		if styles[shape] == nil {
			t.Fatalf("a %v has no style", shape)
		}
		if s := sceneOf(trace.New(testworld.OfShape(t, shape)), view.Look{}); len(terrainOf(s)) == 0 || len(overlayOf(s, appSize).texts()) == 0 {
			t.Errorf("a %v has no terrain, or no labels", shape)
		}
	}
}

// polygon is a painted polygon that can be compared.
type polygon struct {
	bounds geom.Rect
	color  color.NRGBA
	text   string
}

type polygons []polygon

func (p *polygons) Fill(points []geom.Point, c color.NRGBA) {
	bounds := geom.Rect{Min: points[0], Max: points[0]}
	for _, point := range points {
		bounds = bounds.Include(point)
	}
	*p = append(*p, polygon{bounds, c, ""})
}

func (p *polygons) Blend(corners []geom.Point, g paint.Gradient) { p.Fill(corners, g.First) }

func (p *polygons) Write(t paint.Text) {
	*p = append(*p, polygon{geom.Rect{Min: t.At.By(0, -t.Size*lettering.CapHeight), Max: t.At}.Grow(t.Size*lettering.Width(t.Line)/2, 0), t.Color, t.Line})
}

func (p polygons) texts() polygons {
	return slices.DeleteFunc(slices.Clone(p), func(p polygon) bool { return p.text == "" })
}

// overlayOf paints the overlay of a camera that fits what is known.
func overlayOf(s *Scene, size geom.Point) (painted polygons) {
	fitted(s, s.Known(), size).PaintOverlay(&painted, 1)
	return painted
}

var closeUp = geom.Frame{Scale: 16, Density: 1}

func terrainOf(s *Scene) (painted polygons) {
	everywhere := geom.Rect{}.Grow(1e6, 1e6)
	s.Terrain.Paint(&painted, closeUp, everywhere)
	return painted
}

var runs = [][2]string{
	{"tower:9x9x3:1", "nearest"}, {"tunnels:20x20x12:1:traps", "nearest"}, {"caves:20x20x10:1", "prospector"},
	{"caves:20x20x10:2", "astar"}, {"mouse:10x10:1", "flood"}, {"caves:48x48x20:1", "prospector"},
	{"grid:11x9:1", "astar:2"}, {"grid:11x9:2", "lrta"}, {"grid:11x9:3 with diagonals", "astar"},
	{"levels:6x5x3:1", "astar:2"}, {"levels:6x5x3:2", "dfs"},
	{"grid:11x9:1", "ida"}, {"levels:4x4x2:1", "ids"},
}

// Whatever came before, a step looks as it does in a new scene, and all that changed lies within the damage.
func TestSeekingIsExactAndItsDamageComplete(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 5))
	for _, run := range runs {
		recorded := record(t, run[0], run[1])
		for turn, unknown := range []view.Sight{view.Unseen, view.Ghost, view.Unseen, view.Plain, view.Unseen, view.Unseen} {
			look := view.Look{Angle: float32(turn), Spread: float32(turn % 2), Unknown: unknown, Notes: true}
			if turn >= 4 {
				look.Angle, look.Tilt = float32(turn-4)*2.3, 1-float32(turn-4)*0.45
			}
			s, step := sceneOf(recorded, look), 0
			before := terrainOf(s)
			for range 40 {
				step = min(max(step+[]int{1, 1, 1, -1, 9, -30, 150}[r.IntN(7)], 0), recorded.Steps())
				moment := view.Moment{Step: step, Phase: []float32{0.3, 1}[r.IntN(2)]}
				s.Terrain.Damage()
				s.Show(look, moment)
				fresh := sceneOf(recorded, look)
				fresh.Show(look, moment)
				now := terrainOf(s)
				if !slices.Equal(now, terrainOf(fresh)) || s.Known() != fresh.Known() || !slices.Equal(overlayOf(s, appSize), overlayOf(fresh, appSize)) {
					t.Fatalf("%v, turn %d: step %d depends on how it was reached", run, turn, step)
				}
				if p, found := outsideDamage(s, before, now); found {
					t.Fatalf("%v, turn %d, step %d: %v changed unannounced", run, turn, step, p)
				}
				if reach := s.Terrain.Reach(); slices.ContainsFunc(now, func(p polygon) bool { return !holds(reach, p) }) {
					t.Fatalf("%v, turn %d: terrain lies beyond Reach", run, turn)
				}
				before = now
			}
		}
	}
}

func holds(r geom.Rect, p polygon) bool {
	r = r.Grow(0.01, 0.01)
	return r.Contains(closeUp.Scene(p.bounds.Min)) && r.Contains(closeUp.Scene(p.bounds.Max))
}

func outsideDamage(s *Scene, before, now polygons) (polygon, bool) {
	parts, all := s.Terrain.Damage()
	balance := map[polygon]int{}
	for _, p := range before {
		balance[p]--
	}
	for _, p := range now {
		balance[p]++
	}
	for p, n := range balance {
		if n != 0 && !all && !slices.ContainsFunc(parts, func(part geom.Rect) bool { return holds(part, p) }) {
			return p, true
		}
	}
	return polygon{}, false
}

func TestAPartOfTheTerrainIsPaintedAsInTheWhole(t *testing.T) {
	for _, run := range runs {
		recorded := record(t, run[0], run[1])
		s := sceneOf(recorded, view.Look{})
		s.SetGuides(view.Guides{Route: recorded.World().Shortest(nil)})
		s.Show(view.Look{Unknown: view.Ghost, Notes: true, Route: true, Spread: 1}, view.Moment{Step: recorded.Steps(), Phase: 1})
		whole, bounds := terrainOf(s), s.Terrain.Reach()
		for i := range 100 {
			corner := bounds.Min.By(bounds.Size().X*float32(i%10)/10, bounds.Size().Y*float32(i/10)/10)
			area := geom.Rect{Min: closeUp.Pixel(corner), Max: closeUp.Pixel(corner.Add(bounds.Size().Mul(0.1)))}
			var part polygons
			s.Terrain.Paint(&part, closeUp, area)
			beside := func(p polygon) bool { return !p.bounds.Overlaps(area.Grow(-0.1, -0.1)) }
			if !slices.Equal(slices.DeleteFunc(part, beside), slices.DeleteFunc(slices.Clone(whole), beside)) {
				t.Fatalf("%v: the part %v differs", run, area)
			}
		}
	}
}

func TestTheProjectionHasAnInverse(t *testing.T) {
	for _, look := range []view.Look{{}, {Angle: 1}, {Angle: 2, Spread: 1}, {Angle: 3.3}, {Angle: -0.36, Tilt: 0.5}, {Angle: 1, Tilt: 1}, {TopDown: true}} {
		for _, shape := range world.Shapes {
			p, want := sceneOf(trace.New(testworld.OfShape(t, shape)), look).View.Proj, geom.Spot{X: 2.5, Y: 6, H: 3}
			if got := p.Under(p.Point(want), want.H); geom.Abs(got.X-want.X)+geom.Abs(got.Y-want.Y) > 1e-4 {
				t.Errorf("%+v: %v came back as %v", look, want, got)
			}
		}
	}
}

func TestPickingIsExactAtEveryRotation(t *testing.T) {
	for _, id := range []string{"mouse:9x6:1", "tower:7x5x3:1", "caves:20x20x10:1"} {
		recorded := record(t, id, "")
		w := recorded.World()
		for i := range 30 {
			look := view.Look{Angle: float32(i % 4), Spread: float32(i / 4 % 2), TopDown: i == 8 || i == 9, Hidden: min(3, w.Extent().Z-1), Editing: true, Unknown: view.Plain}
			if i >= 10 {
				look.Angle, look.Tilt = float32(i-10)*0.25, float32(i%3)/2
			}
			s := sceneOf(recorded, look)
			for n := range s.View.Extent.X * s.View.Extent.Y {
				p := world.Pos{X: n % s.View.Extent.X, Y: n / s.View.Extent.X, Z: s.View.TopLevel()}
				at, pick := s.View.Proj.Floor(p), s.Pick.Cell
				switch {
				case s.View.Style.Sparse && w.Rock(p):
					at.H += view.SliceHeight
				case s.View.Style.Sparse, view.IsCentre(p):
				case view.IsPost(p):
					continue
				case w.Rock(p):
					at.H, pick = at.H+view.WallHeight, s.Pick.Side
				default:
					pick = s.Pick.Side
				}
				if got, found := pick(s.View.Proj.Point(at)); got != p || !found {
					t.Fatalf("%s, %+v: pointing at %v picks %v", id, look, p, got)
				}
			}
		}
	}
}

func TestEachDirectionComesBackFromThePicture(t *testing.T) {
	for _, id := range []string{"mouse:9x6:1", "tower:7x5x3:1", "caves:20x20x10:1"} {
		recorded := record(t, id, "")
		for i := range 60 {
			s := sceneOf(recorded, view.Look{Angle: float32(i) * 0.07, Tilt: float32(i%5) / 4})
			ways := view.Compass[:]
			if s.View.Style.Flat {
				ways = view.Compass[:4]
			}
			for _, way := range ways {
				if got := s.View.Direction(s.View.Place(way).Sub(s.View.Place(world.Pos{}))); got != way {
					t.Fatalf("%s, %+v: %v came back as %v", id, s.View.Look, way, got)
				}
			}
		}
	}
}

func TestEightKeysReachEightDirections(t *testing.T) {
	for _, id := range []string{"tower:7x5x3:1", "caves:20x20x10:1"} {
		for i := range 8 {
			s, reached := sceneOf(record(t, id, ""), view.Look{Angle: float32(i % 4), Tilt: float32(i / 4)}), map[world.Pos]bool{}
			for _, key := range view.Compass {
				reached[s.View.Direction(geom.Flat(key))] = true
			}
			if len(reached) != 8 {
				t.Errorf("%s, %+v: only %v", id, s.View.Look, reached)
			}
		}
	}
}

func TestAPlanIsSquareAndTightWithNorthUp(t *testing.T) {
	s := sceneOf(record(t, "mouse:16x16:1", ""), view.Look{Tilt: 1})
	origin := s.View.Place(world.Pos{})
	east, north := s.View.Place(world.Pos{X: 32}).Sub(origin), s.View.Place(world.Pos{Y: 32}).Sub(origin)
	if east.Y != 0 || east.X <= 0 || north != (geom.Pt(0, -east.X)) {
		t.Errorf("east is %v and north %v", east, north)
	}
	if size := s.View.Bounds().Size(); max(size.X, size.Y) > 1.1*east.X {
		t.Errorf("a maze %g wide has bounds of %v", east.X, size)
	}
}

func TestTiltAndAngleMoveThePictureWithoutAJump(t *testing.T) {
	recorded := record(t, "tower:7x5x3:1", "")
	corner := func(angle, tilt float32) geom.Point {
		return sceneOf(recorded, view.Look{Angle: angle, Tilt: tilt, Spread: 1}).View.Place(world.Pos{Z: 5})
	}
	for i := range 200 {
		from, to := float32(i)/200, float32(i+1)/200
		if tilted, turned := corner(0, to).Sub(corner(0, from)), corner(4*to, 0).Sub(corner(4*from, 0)); tilted.Len() > 0.3 || turned.Len() > 0.6 {
			t.Fatalf("at %g a corner moves by %v with the tilt and %v with the angle", from, tilted, turned)
		}
	}
}
