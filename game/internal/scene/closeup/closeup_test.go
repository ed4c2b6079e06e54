package closeup

import (
	"image/color"
	"slices"
	"strings"
	"testing"

	"lampless/bitmap/testworld"
	"lampless/bitmap/world"
	"lampless/game/internal/lettering"
	"lampless/game/internal/scene/closeup/nearby"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/paint"
	"lampless/game/internal/scene/view"
	"lampless/solver/trace"
)

// The run is recorded again without one bump, and the scenery must then look different. The signs are left
// out, so it is the rock that shows, and not merely a sign that has gone. A rock that the walker has since
// stood on is known without the bump.
func TestEachEarlierBumpNearTheWalkerChangesThePicture(t *testing.T) {
	var tried [3]int
	eachRun(t, 8, func(t *testing.T, c *Closeup) {
		v, seen := c.view, map[world.Pos]bool{}
		for step, bump := range v.Trace.Backward(v.Moment.Step - 1) {
			hit, from := bump.Target(), c.ground.FloorAt(bump.At)
			if bump.Kind != trace.Bump || from == nil || from.Walk > 1.5 || seen[hit] || hit == v.Motion.Event.Target() {
				continue
			}
			seen[hit] = true
			without := replay(v.Trace, v.World, v.Moment.Step, func(e trace.Event) bool { return e.Kind != trace.Bump || e.Target() != hit })
			if without.show(v.Look, without.view.Trace.Steps()).view.Sight(hit) == view.Known || hidesAFloor(c, hit) {
				continue
			}
			tried[bump.Delta.Z+1]++
			column, at := c.ground.Column(hit), c.proj.Floor(hit)
			area := geom.Span(c.proj.Point(at.AtHeight(float32(column.Low))), c.proj.Point(at.AtHeight(float32(column.High+2)))).Grow(1, 0.8)
			if !looksDifferent(c.sceneryIn(area), without.sceneryIn(area), area) {
				t.Errorf("at step %d, turned %g, nothing shows of the bump %v of step %d", v.Moment.Step, v.Look.Angle, bump.Delta, step)
			}
		}
	})
	if slices.Min(tried[:]) < 50 {
		t.Errorf("too few bumps down, level and up were tried: %v", tried)
	}
}

// hidesAFloor reports whether a cell could show only in place of a floor: a higher floor stands just before its
// column, or the column was sunk since its very ground stood before a nearer one.
func hidesAFloor(c *Closeup, p world.Pos) bool {
	column := c.ground.Column(p)
	return column.Kind == nearby.Dark || slices.ContainsFunc([]world.Pos{{X: c.proj.NearX}, {Y: c.proj.NearY}, {X: c.proj.NearX, Y: c.proj.NearY}}, func(way world.Pos) bool {
		before := c.ground.Column(p.Add(way))
		return before.Kind == nearby.Floor && before.At.Z > min(p.Z+1, column.At.Z)
	})
}

func looksDifferent(a, b picture, area geom.Rect) bool {
	const pixel = 0.04 // of a phone
	for y := area.Min.Y; y < area.Max.Y; y += pixel {
		for x := area.Min.X; x < area.Max.X; x += 2 * pixel {
			if a.at(geom.Pt(x, y)) != b.at(geom.Pt(x, y)) {
				return true
			}
		}
	}
	return false
}

func TestThePictureTellsNothingThatTheWalkerDoesNotKnow(t *testing.T) {
	eachRun(t, 3, func(t *testing.T, c *Closeup) {
		v := c.view
		if v.Shape.Storeys {
			return // with other walls it would be no tower
		}
		rock := v.World.(*world.Mine).Voxels()
		for i := range v.Extent.X * v.Extent.Y * v.Extent.Z {
			p := world.Pos{X: i % v.Extent.X, Y: i / v.Extent.X % v.Extent.Y, Z: i / v.Extent.X / v.Extent.Y}
			if v.Sight(p) != view.Known {
				rock.Set(p.X, p.Y, p.Z, !v.World.Rock(p))
			}
		}
		other, err := world.NewMine(rock, v.World.Start())
		if err != nil {
			t.Fatal(err)
		}
		twin := replay(v.Trace, other, v.Moment.Step, func(trace.Event) bool { return true }).show(v.Look, v.Moment.Step)
		if !c.picture(appSize).equal(twin.picture(appSize)) {
			t.Errorf("step %d looks different with other rock in the dark, or without the steps before and after it having been shown", v.Moment.Step)
		}
	})
}

func TestNearWallsDropSoThatTheWalkersFloorShowsFromEverySide(t *testing.T) {
	eachRun(t, 120, func(t *testing.T, c *Closeup) {
		v := c.view
		if v.World.Goal(v.Motion.To) {
			return
		}
		feet, lit := c.Point(c.Walker()), 0
		painted := c.sceneryIn(geom.Around(feet, 0.5, 0.5))
		for i := range 25 {
			if isLitFloor(painted.at(feet.By(0.15*float32(i%5-2), 0.1*float32(i/5-2)))) {
				lit++
			}
		}
		if lit == 0 {
			t.Errorf("at step %d, turned %g, the walker's floor is hidden", v.Moment.Step, v.Look.Angle)
		}
	})
}

func isLitFloor(c color.NRGBA) bool { return c.R > 225 && c.G > 190 }

func TestATapOnAnOpeningMeansItsMove(t *testing.T) {
	taps := 0
	eachRun(t, 40, func(t *testing.T, c *Closeup) {
		v := c.view
		for _, move := range v.Shape.Moves {
			to := v.Motion.To.Add(move)
			if column := c.ground.Column(to); column.Kind == nearby.Edge && to.In(v.Extent) && v.Sight(to) != view.Known {
				taps++
				if got, _ := c.MoveAt(c.signs.Opening(&c.proj, move)); got != move {
					t.Errorf("at step %d a tap on the sign of %v means %v", v.Moment.Step, move, got)
				}
			} else if column.Kind == nearby.Floor && column.At == to {
				got, _ := c.MoveAt(c.proj.Point(c.proj.Floor(to)))
				if landing, _ := v.World.(*world.Mine).Move(v.Motion.To, got); landing != to {
					t.Errorf("at step %d a tap on the floor at %v means %v", v.Moment.Step, move, got)
				}
			}
		}
	})
	if taps < 500 {
		t.Errorf("only %d openings were tapped", taps)
	}
}

func TestABumpLeavesTheCameraStillAndAMoveHasItGlide(t *testing.T) {
	c := closeupOf(record(t, testworld.Of(t, runs[0][0]), runs[0][1]))
	before := c.Aim()
	for step := 1; step <= c.view.Trace.Steps(); step++ {
		for phase := 1; phase <= 8; phase++ {
			*c.view = c.view.At(view.Look{}, view.Moment{Step: step, Phase: float32(phase) / 8})
			now, most := c.Aim(), float32(0.85)
			if c.view.Motion.Event.Kind == trace.Bump {
				most = 0
			}
			if shift := geom.Pt(now.X-before.X, now.Y-before.Y).Len(); shift > most {
				t.Fatalf("in an eighth of step %d the camera jumps %g cells", step, shift)
			}
			before = now
		}
	}
}

func TestWordsStayInThePictureAndOffEachOther(t *testing.T) {
	eachRun(t, 10, func(t *testing.T, c *Closeup) {
		*c.view = c.view.At(view.Look{Notes: true}, view.Moment{Step: c.view.Moment.Step, Phase: 1, Paused: true})
		for _, size := range []geom.Point{appSize, {X: 1920, Y: 1000}, {X: 390, Y: 520}, {X: 700, Y: 270}, {X: 195, Y: 240}, {X: 90, Y: 90}} {
			var painted picture
			c.hud.Draw(c.pad.Straight(&painted, geom.Frame{Scale: 1, Density: 1}, geom.Rect{Max: size}.Grow(1e4, 1e4), nil), &c.proj, geom.Rect{Max: size})
			var taken []geom.Rect
			for _, s := range painted {
				if s.text.Line == "" {
					continue
				}
				box := geom.Span(s.text.At, s.text.At.By(0, -s.text.Size*lettering.CapHeight)).Grow(s.text.Size*lettering.Width(s.text.Line)/2, 0)
				if !(geom.Rect{Max: size}).Holds(box) || slices.ContainsFunc(taken, box.Overlaps) || s.text.Size < 8.5 || strings.HasSuffix(s.text.Line, "…") {
					t.Errorf("at %v, %q of size %g is cut, covered or too small", size, s.text.Line, s.text.Size)
				}
				taken = append(taken, box)
			}
		}
	})
}

func TestTheCaptionSaysWhatHappened(t *testing.T) {
	mine := testworld.Read(t, "mine 1\n\n######\n#....#\n######\n\n######\n#S.#.#\n######\n\n######\n####.#\n######\n\n######\n####.#\n######\n\n######\n######\n######\n").(*world.Mine)
	recorded, at := trace.New(mine), mine.Start()
	c := closeupOf(recorded)
	for _, step := range []struct {
		move    world.Pos
		caption string
	}{
		{world.Pos{Y: 1, Z: -1}, "Hit rock north, a level down"},
		{world.Pos{X: -1, Y: -1, Z: 1}, "Hit rock south-west, a level up"},
		{world.Pos{X: 1, Z: 1}, "Hopped east"},
		{world.Pos{X: 1}, "Hit rock east"},
		{world.Pos{X: 1, Z: 1}, "Climbed up east"},
		{world.Pos{X: -1}, "Stepped down west"},
		{world.Pos{X: -1}, "Walked west, over known ground"},
		{world.Pos{X: 1}, "Walked east, over known ground"},
		{world.Pos{X: 1, Z: 1}, "Climbed up east"},
		{world.Pos{X: 1}, "Fell 3 levels, too far to climb"},
	} {
		e := trace.Event{Kind: trace.Bump, At: at, Delta: step.move}
		if to, moved := mine.Move(at, step.move); moved {
			e.Kind, e.At, e.Drop, at = trace.Move, to, at.Z+step.move.Z-to.Z, to
		}
		recorded.Record(e)
		c.view.Survey.Update()
		if painted := c.show(view.Look{}, recorded.Steps()).picture(appSize); !slices.ContainsFunc(painted, func(s shape) bool { return s.text.Line == step.caption }) {
			t.Errorf("step %d does not say %q", recorded.Steps(), step.caption)
		}
	}
}

func TestTheNextProbeIsMarkedOnlyWhilePausedAndThinking(t *testing.T) {
	c := closeupOf(record(t, testworld.Of(t, "caves:32x32x16:1"), "prospector"))
	for _, test := range []struct{ notes, paused bool }{{true, true}, {true, false}, {false, true}} {
		*c.view = c.view.At(view.Look{Notes: test.notes}, view.Moment{Phase: 1, Paused: test.paused})
		marked := slices.ContainsFunc(c.picture(appSize), func(s shape) bool { return strings.HasPrefix(s.text.Line, "next") })
		if marked != (test.notes && test.paused) {
			t.Errorf("with %+v the next probe is marked: %t", test, marked)
		}
	}
}

// tally is a canvas that only counts.
type tally int

func (t *tally) Fill([]geom.Point, color.NRGBA) { *t++ }

func (t *tally) Blend(corners []geom.Point, g paint.Gradient) { t.Fill(corners, g.First) }

func (t *tally) Write(paint.Text) { *t++ }

// Each frame shows the next step, as in a fast run. The first mine is the baseline: the last has 64 times its cells.
func BenchmarkFrame(b *testing.B) {
	for _, id := range []string{"caves:32x32x16:3", "caves:64x64x32:3", "caves:128x128x64:1"} {
		b.Run(id, func(b *testing.B) {
			c := closeupOf(record(b, testworld.Of(b, id), "nearest"))
			var shapes tally
			half, frames := c.view.Trace.Steps()/2, 0
			for ; b.Loop(); frames++ {
				c.show(view.Look{}, half+frames%half).paintIn(&shapes, appSize)
			}
			b.ReportMetric(float64(shapes)/float64(frames), "shapes/op")
		})
	}
}
