package scene

import (
	"fmt"
	"slices"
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
					words := overlayOf(s, size).texts()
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

func TestAStillSaysWhatHappenedAndNamesAThingOnlyAtFirst(t *testing.T) {
	recorded, said := record(t, "tunnels:32x32x16:1", "prospector"), map[string][]int{}
	s, start := sceneOf(recorded, view.Look{}), fmt.Sprint("start, level ", recorded.World().Start().Z)
	for step, e := range recorded.After(0) {
		s.Show(view.Look{}, view.Moment{Step: step, Phase: 1})
		bearing := words.Bearing(e.Delta)
		words, want := overlayOf(s, appSize).texts(), start
		switch {
		case e.Kind == trace.Bump && e.Delta.Z == 0:
			want = "hit rock " + bearing
		case e.Kind == trace.Move && e.At.Z > e.From().Z:
			want = "climbed " + bearing
		case e.Kind == trace.Move && e.From().Z-e.At.Z == 5:
			want = "fell 5 levels"
		}
		if !words.says(want) || !words.says(start) || !words.says("somewhere on the boundary") {
			t.Fatalf("step %d: want %q, and the picture says %v", step, want, words)
		}
		for _, word := range words {
			said[word.text] = append(said[word.text], step)
		}
	}
	for _, name := range []string{"rock", "steps", "one-way drop", "best known way"} {
		if steps := said[name]; len(steps) == 0 || steps[len(steps)-1]-steps[0] >= styles[world.MineShape].labels.NamedFor {
			t.Errorf("%q shows at steps %v", name, steps)
		}
	}
	if len(said["fell 5 levels"]) == 0 {
		t.Error("the run has no long fall")
	}
}

func TestTheWalkerIsFortyPixelsTallFromAfar(t *testing.T) {
	s := sceneOf(record(t, "caves:48x48x20:1", ""), view.Look{})
	var painted polygons
	Viewport{Scene: s, Area: geom.Rect{Max: appSize}, Frame: geom.Frame{Scale: 2, Origin: appSize.Mul(0.5).Sub(s.View.Focus.Mul(2)), Density: 1}}.PaintOverlay(&painted, 1)
	feet := appSize.Y / 2
	if !slices.ContainsFunc(painted, func(p polygon) bool {
		return p.color == assets.Helmet && geom.Abs(p.bounds.Centre().X-appSize.X/2) < 2 && feet-p.bounds.Min.Y >= 40 && feet-p.bounds.Min.Y < 50
	}) {
		t.Error("no helmet is 40 to 50 pixels above its feet")
	}
}

func TestNumbersThinOutAsCellsShrink(t *testing.T) {
	recorded, look := record(t, "mouse:16x16:1", "flood"), view.Look{Tilt: 1, Notes: true}
	s := sceneOf(recorded, look)
	for side, want := range map[float32]int{600: 256, 160: 64, 60: 0} {
		var painted polygons
		v := fitted(s, s.View.Bounds(), geom.Pt(side, side))
		s.Terrain.Paint(&painted, v.Frame, v.Area)
		if _, _, piled := painted.texts().pile(); len(painted.texts()) != want || piled {
			t.Errorf("%g pixels wide, it has %d numbers, not %d; piled up: %v", side, len(painted.texts()), want, piled)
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
	if last := words[len(words)-1]; !strings.HasPrefix(last.text, "Поиск в ширину") || !strings.HasSuffix(last.text, "…") || !v.Area.Holds(last.bounds) {
		t.Errorf("got %v", last)
	}
}

func TestTheWayBackNamesItsLevels(t *testing.T) {
	s := sceneOf(record(t, "caves:32x32x16:6", "prospector"), view.Look{})
	s.Show(view.Look{}, view.Moment{Step: 408, Phase: 1})
	if !overlayOf(s, appSize).texts().says("up to level 8") {
		t.Error("the crest on level 8 has no name")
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
