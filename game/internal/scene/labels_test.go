package scene

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"lampless/assets"
	"lampless/bitmap/world"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/view"
	"lampless/solver/trace"
	"lampless/solver/words"
)

func (p polygons) says(text string) bool {
	return slices.ContainsFunc(p, func(p polygon) bool { return p.text == text })
}

func (p polygons) pile() (a, b polygon, found bool) {
	for i, a := range p {
		for _, b := range p[:i] {
			if a.bounds.Overlaps(b.bounds) {
				return a, b, true
			}
		}
	}
	return a, b, false
}

func TestWordsStayInThePictureAndOffEachOther(t *testing.T) {
	for _, run := range runs {
		recorded := record(t, run[0], run[1])
		for _, look := range []view.Look{{Notes: true, Spread: 1}, {Tilt: 1, Notes: true}, {Tilt: 0.9, Angle: 1.5}} {
			s := sceneOf(recorded, look)
			for step := 0; step <= recorded.Steps(); step += 1 + step/8 {
				s.Show(look, view.Moment{Step: step, Phase: 1})
				for _, size := range []geom.Point{appSize, geom.Pt(360, 420), geom.Pt(160, 160)} {
					var painted polygons
					v := fitted(s, s.Known(), size)
					s.Labels.Paint(&painted, v.Frame, v.Room(), v.layout().band(), geom.Rect{}, 1)
					words := painted.texts()
					if a, b, found := words.pile(); found {
						t.Fatalf("%v, step %d, %v: %v is on %v", run, step, size, a, b)
					}
					if i := slices.IndexFunc(words, func(p polygon) bool { return !(geom.Rect{Max: size}).Holds(p.bounds) }); i >= 0 {
						t.Fatalf("%v, step %d, %v: %v is cut off", run, step, size, words[i])
					}
				}
			}
		}
	}
}

func TestOneLargeCaptionKeepsItsPlaceAndSaysWhatHappened(t *testing.T) {
	for _, run := range runs {
		recorded, look := record(t, run[0], run[1]), view.Look{Notes: true}
		s, corner := sceneOf(recorded, look), geom.Point{}
		for step, e := range recorded.After(0) {
			if step > 150 || !e.IsStep() {
				continue
			}
			s.Show(look, view.Moment{Step: step, Phase: 1})
			largest := slices.MaxFunc(overlayOf(s, appSize).texts(), func(a, b polygon) int { return cmp.Compare(a.bounds.Size().Y, b.bounds.Size().Y) })
			want := words.Bearing(e.Delta)
			if e.Kind == trace.Expand && (run[1] == "ids" || run[1] == "ida") {
				want = "Pass "
			} else if e.Kind == trace.Expand {
				want = "Trying the "
			} else if e.OneWay() {
				want = "Fell"
			} else if geom.Flat(e.Delta) == (geom.Point{}) {
				want = ""
			}
			at := geom.Pt(largest.bounds.Min.X, largest.bounds.Centre().Y)
			if corner = cmp.Or(corner, at); !strings.Contains(largest.text, want) || at.Sub(corner).Len() > 0.1 || largest.bounds.Size().Y < 20 {
				t.Fatalf("%v, step %d: want %q at %v, got %v", run, step, want, corner, largest)
			}
		}
	}
}

func TestAMinesMapNamesOnlyItsStartFromOneSideAndOffTheWay(t *testing.T) {
	recorded, named := record(t, "caves:32x32x16:6", "prospector"), 0
	s := sceneOf(recorded, view.Look{})
	v := fitted(s, s.View.Bounds(), appSize)
	start := v.Frame.Pixel(s.View.Place(recorded.World().Start()))
	for step := 0; step < recorded.Steps(); step += 3 {
		s.Show(view.Look{}, view.Moment{Step: step, Phase: 1})
		var painted polygons
		v.PaintOverlay(&painted, 1)
		for _, word := range painted.texts() {
			at := word.bounds.Centre()
			if at.X < 70 || at.Y < 40 || at.Y > v.MapRoom().Max.Y { // the gauge, the key and the caption
				continue
			}
			onWay := slices.ContainsFunc(s.View.Survey.Way(nil, s.View.Motion.To, step, 1000), func(p world.Pos) bool { return word.bounds.Contains(v.Frame.Pixel(s.View.Place(p))) })
			if named++; word.text != "start" || geom.Abs(at.X-start.X) > 0.1 || at.Y < start.Y || onWay {
				t.Fatalf("step %d: %v, with the start at %v", step, word, start)
			}
		}
	}
	if named == 0 {
		t.Error("the start is never named")
	}
}

func TestFromAfarTheWalkerIsJustTallEnoughToTell(t *testing.T) {
	s := sceneOf(record(t, "caves:48x48x20:1", ""), view.Look{})
	var painted polygons
	Viewport{Scene: s, Area: geom.Rect{Max: appSize}, Frame: geom.Frame{Scale: 2, Origin: appSize.Mul(0.5).Sub(s.View.Focus.Mul(2)), Density: 1}}.PaintOverlay(&painted, 1)
	top := appSize.Y
	for _, p := range painted {
		if p.color == assets.Helmet && geom.Abs(p.bounds.Centre().X-appSize.X/2) < 2 {
			top = min(top, p.bounds.Min.Y)
		}
	}
	if height := appSize.Y/2 - top; height < 24 || height > 30 {
		t.Errorf("its helmet is %g pixels above its feet", height)
	}
}

func TestASearchInCavesPilesUpNoNumbers(t *testing.T) {
	recorded := record(t, "caves:20x20x10:2", "astar")
	for _, look := range []view.Look{{Notes: true}, {Notes: true, TopDown: true, Hidden: 9 - recorded.World().Start().Z}} {
		s := sceneOf(recorded, look)
		s.Show(look, view.Moment{Step: recorded.Steps(), Phase: 1})
		numbers := terrainOf(s).texts()
		if a, b, piled := numbers.pile(); piled || look.TopDown && len(numbers) == 0 {
			t.Errorf("%+v: of %d numbers, %v is on %v", look, len(numbers), a, b)
		}
	}
}

func TestALabelBreaksOnlyAtASpace(t *testing.T) {
	w := record(t, "mouse:4x4:1", "").World()
	for label, want := range map[string]string{"1234567": "1234567", "12345 678": "12345|678", "i j": "i j"} {
		recorded := trace.New(w)
		recorded.Notes().SetCellNote(w.Start(), trace.CellNote{Label: label})
		var lines []string
		for _, p := range terrainOf(sceneOf(recorded, view.Look{Tilt: 1, Notes: true})).texts() {
			lines = append(lines, p.text)
		}
		if got := strings.Join(lines, "|"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestALongCaptionIsShortenedToItsPane(t *testing.T) {
	s := sceneOf(record(t, "mouse:4x4:1", ""), view.Look{})
	v := fitted(s, s.View.Bounds(), geom.Pt(160, 160))
	v.Caption = "Поиск в ширину с очень длинным именем"
	var painted polygons
	v.PaintOverlay(&painted, 1)
	words := painted.texts()
	if !slices.ContainsFunc(words, func(p polygon) bool {
		return strings.HasPrefix(p.text, "Поиск в") && strings.HasSuffix(p.text, "…") && v.Area.Holds(p.bounds)
	}) {
		t.Errorf("got %v", words)
	}
}

func TestWithoutItsLabelsAPictureHasTheWalkerAndNoWords(t *testing.T) {
	s := sceneOf(record(t, "caves:20x20x10:1", "prospector"), view.Look{})
	s.Show(view.Look{}, view.Moment{Step: 30, Phase: 1})
	var painted polygons
	v := fitted(s, s.Known(), appSize)
	walker := s.Overlay.Paint(&painted, v.Frame, v.Area, 1)
	if words := painted.texts(); len(words) > 0 {
		t.Errorf("it says %v", words)
	}
	if !slices.ContainsFunc(painted, func(p polygon) bool { return p.color == assets.Helmet && walker.Holds(p.bounds) }) {
		t.Errorf("no helmet is in %v", walker)
	}
}

func TestEditInCavesShowsNoMoveWithoutItsWalkerAndMarksTheLevelEdited(t *testing.T) {
	recorded := record(t, "caves:32x32x16:1", "prospector")
	level := recorded.World().Start().Z
	look := view.Look{Editing: true, Unknown: view.Plain, Hidden: 15 - level}
	s := sceneOf(recorded, look)
	s.Show(look, view.Moment{Step: recorded.Steps(), Phase: 1})
	var signs polygons
	v := fitted(s, s.View.Bounds(), appSize)
	if s.Overlay.Paint(&signs, v.Frame, v.Area, 1); len(signs) > 0 || s.View.Motion.To.Z == level {
		t.Errorf("with the walker on level %d, level %d has %v", s.View.Motion.To.Z, level, signs)
	}
	painted := overlayOf(s, appSize)
	tab := painted[slices.IndexFunc(painted, func(p polygon) bool { return p.color == assets.Helmet })].bounds
	if !painted.says("Editing level "+strconv.Itoa(level)) || !slices.ContainsFunc(painted, func(p polygon) bool { return p.text == strconv.Itoa(level) && tab.Holds(p.bounds) }) {
		t.Errorf("level %d is edited, and the picture says %v", level, painted.texts())
	}
}
