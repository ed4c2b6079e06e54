package export

import (
	"bytes"
	"cmp"
	"encoding/json"
	"encoding/xml"
	"errors"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/png"
	"math"
	"slices"
	"strings"
	"testing"

	"lampless/assets"
	"lampless/game/app"
	"lampless/game/control"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/paint"
	"lampless/solver/replay"
)

const hostile = "</script></title><b>&\x01"

func show(t *testing.T, state control.State) *app.Session {
	t.Helper()
	s := app.New()
	t.Cleanup(s.Close)
	s.Resize(160, 120)
	_ = s.Do(control.Restore{State: state})
	if s.Settle(); s.Status().Message.Problem {
		t.Fatal(s.Status().Message.Text)
	}
	return s
}

func named(t *testing.T) *app.Session {
	return show(t, control.State{Maze: hostile, File: "+---+---+\n| S   G |\n+---+---+\n", Solvers: []string{"flood", "bfs"}, Step: 1})
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// A fan of translucent triangles shows both faults: a gap as a darker pixel, an overlap as a lighter one.
func TestNeighboursLeaveNoSeamAndEdgesAreSmooth(t *testing.T) {
	p := picture{size: geom.Pt(64, 64), ground: color.NRGBA{A: 255}, panes: make([]pane, 1)}
	p.panes[0].area.Max = p.size
	centre := geom.Pt(32.125, 31.875)
	rim := func(i int) geom.Point {
		sin, cos := math.Sincos(float64(i%24) * math.Pi / 12)
		return centre.Add(geom.Pt(float32(cos), float32(sin)).Mul(30))
	}
	for i := range 24 {
		p.panes[0].Fill([]geom.Point{centre, rim(i + i%2), rim(i + 1 - i%2)}, color.NRGBA{200, 200, 200, 127})
	}
	img, greys := painted(p, 4), map[uint8]bool{}
	for y := range 64 {
		for x := range 64 {
			grey := img.RGBAAt(x, y).G
			greys[grey] = true
			if math.Hypot(float64(x-32), float64(y-32)) < 27 && grey != 99 {
				t.Fatalf("pixel (%d, %d) is %d", x, y, grey)
			}
		}
	}
	if len(greys) < 10 {
		t.Errorf("the rim has only %d greys", len(greys))
	}
}

func painted(p picture, n int) *image.RGBA {
	f := frame{picture: p}
	f.paint(1, n, nil)
	return f.image
}

func TestAPaneIsClipped(t *testing.T) {
	p := picture{size: geom.Pt(8, 8), ground: color.NRGBA{A: 255}, panes: make([]pane, 1)}
	p.panes[0].area.Max = geom.Pt(4, 8)
	p.panes[0].Fill([]geom.Point{{X: -99, Y: -99}, {X: 999, Y: -99}, {X: -99, Y: 999}}, color.NRGBA{R: 255, A: 255})
	if img := painted(p, 4); img.RGBAAt(3, 7).R != 255 || img.RGBAAt(4, 0).R != 0 {
		t.Errorf("inside %v, outside %v", img.RGBAAt(3, 7), img.RGBAAt(4, 0))
	}
}

func TestSVGIsWellFormedAndKeepsANameText(t *testing.T) {
	var svg struct {
		Title string `xml:"title"`
		Panes []struct {
			Paths []struct{} `xml:"path"`
		} `xml:"svg"`
	}
	if err := xml.Unmarshal(must(SVG(named(t))), &svg); err != nil {
		t.Fatal(err)
	}
	if svg.Title != "flood, bfs in </script></title><b>&\ufffd, step 1" || len(svg.Panes) != 2 || len(svg.Panes[1].Paths) < 5 {
		t.Errorf("got %+v", svg)
	}
}

func TestSVGWritesUsersTextAsTextAndCanShareAPage(t *testing.T) {
	var svg struct {
		Line string `xml:",chardata"`
	}
	if err := xml.Unmarshal(appendText(nil, &paint.Text{Size: 12, Line: "Дейкстра 迷路" + hostile}), &svg); err != nil || svg.Line != "Дейкстра 迷路</script></title><b>&\ufffd" {
		t.Errorf("got %q, %v", svg.Line, err)
	}
	if whole := must(SVG(named(t))); !bytes.Contains(whole, []byte(">flood</text>")) || bytes.Count(whole, []byte(" id=")) != bytes.Count(whole, []byte("<linearGradient id=")) {
		t.Errorf("it lacks a name, or has an ID that is not a gradient's, which alone is made from its content and cannot clash: %s", whole)
	}
}

func TestALinePartsThePanesOfARace(t *testing.T) {
	img := must(png.Decode(bytes.NewReader(must(PNG(named(t), 1)))))
	for _, y := range []int{2, 60, 117} {
		if got := color.NRGBAModel.Convert(img.At(80, y)); got != assets.Colors(false).Outline {
			t.Errorf("pixel (80, %d) is %v", y, got)
		}
	}
}

func meanError(a, b image.Image) (sum float64) {
	for y := range a.Bounds().Dy() {
		for x := range a.Bounds().Dx() {
			_, p, _, _ := a.At(x, y).RGBA()
			_, q, _, _ := b.At(x, y).RGBA()
			sum += math.Abs(float64(p>>8) - float64(q>>8))
		}
	}
	return sum / float64(a.Bounds().Dx()*a.Bounds().Dy())
}

func TestGIFRunsFromOnePNGToAnother(t *testing.T) {
	state := control.State{Maze: "mouse:6x6:1", Solvers: []string{"dfs"}, Camera: &control.Camera{Zoom: 1}}
	still := func(step int) image.Image {
		state.Step = step
		return must(png.Decode(bytes.NewReader(must(PNG(show(t, state), 1)))))
	}
	first, last := still(1), still(6)
	s := show(t, state)
	animation := must(gif.DecodeAll(bytes.NewReader(must(GIF(s.State(), Film{Width: 160, Height: 120, From: 1, To: new(6)})))))
	screen := image.NewRGBA(first.Bounds())
	for _, frame := range animation.Image {
		draw.Draw(screen, frame.Rect, frame, frame.Rect.Min, draw.Over)
	}
	apart := meanError(first, last)
	if start, end := meanError(animation.Image[0], first), meanError(screen, last); start > apart/4 || end > apart/4 {
		t.Errorf("the ends are off by %.2f and %.2f, and the stills differ by %.2f", start, end, apart)
	}
	if len(animation.Image) < 8 || s.Status().Step != 6 {
		t.Errorf("%d frames, and the session is at step %d", len(animation.Image), s.Status().Step)
	}
}

func TestALongRunIsSpedUpToFit(t *testing.T) {
	s := show(t, control.State{Maze: "tower:8x8x3:1", Solvers: []string{"nearest"}})
	stop := errors.New("stopped")
	_, err := GIF(s.State(), Film{Width: 64, Height: 64, Progress: func(_, total int) error {
		if total > longestPlay/mapFrameTime || total < longestPlay/mapFrameTime/2 {
			t.Errorf("%d frames for %d steps", total, s.Status().Steps)
		}
		return stop
	}})
	if err != stop {
		t.Error(err)
	}
}

func TestHTMLCarriesRecordingsAndKeepsANameText(t *testing.T) {
	s := named(t)
	recorded, result, _ := s.Recording(0)
	_ = s.Do(control.Join{Data: must(replay.Encode(recorded, result))})
	s.Settle()
	page := must(HTML(s, Player{Page: []byte(slot), PackedWASM: []byte("wasm")}, replay.Keep{}))
	var c contents
	if err := json.Unmarshal(page, &c); err != nil || bytes.ContainsRune(page, '<') {
		t.Fatalf("%v: %s", err, page)
	}
	if state := c.State; state.Maze != hostile || len(state.Solvers) != 2 || len(state.Recordings) != 1 || string(c.WASM) != "wasm" {
		t.Errorf("got %s", page)
	}
}

// contents is what web/embed/offline.ts reads.
type contents struct {
	State control.State
	WASM  []byte
}

func TestAPageAndATraceHaveAScriptsCodeOnlyIfAsked(t *testing.T) {
	s := show(t, control.State{Maze: "mouse:4x4:1"})
	recorded, result, _ := s.Recording(0)
	recorded.Notes().SetSource("# the model answer")
	_ = s.Do(control.OpenFile{Name: "model.trace", Data: must(replay.Encode(recorded, result))})
	s.Settle()
	for _, asked := range []bool{false, true} {
		var c contents
		if err := json.Unmarshal(must(HTML(s, Player{Page: []byte(slot)}, replay.Keep{Source: asked})), &c); err != nil {
			t.Fatal(err)
		}
		_, saved, _ := s.SaveRun(0, replay.Keep{Source: asked})
		for _, file := range [][]byte{c.State.Recordings[0].Trace, saved} {
			if run, _, err := replay.Decode(file, nil); err != nil || (run.Notes().Source() != "") != asked {
				t.Errorf("asked: %t; %v", asked, err)
			}
		}
	}
}

func TestRefusals(t *testing.T) {
	s, second := named(t), func(_ []byte, err error) error { return err }
	for want, err := range map[string]error{
		"no maze":          second(SVG(app.New())),
		"to 8192 pixels":   second(PNG(s, 100)),
		"would be NaN":     second(PNG(s, math.NaN())),
		"to 1600 pixels":   second(GIF(s.State(), Film{Width: 2000, Height: 100})),
		"first step, 99":   second(GIF(s.State(), Film{Width: 64, Height: 64, From: 99})),
		"of this version ": second(HTML(s, Player{}, replay.Keep{})),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestReusingBandsChangesNoPixel(t *testing.T) {
	s := show(t, control.State{Maze: "tower:4x4x2:1", Solvers: []string{"nearest", "bfs"}})
	var frames [2]frame
	var before *frame
	for i := range 30 {
		_ = s.Do(control.Step{By: 1})
		s.Update(0.1)
		var fresh picture
		next := &frames[i%2]
		if err := cmp.Or(next.picture.take(s), fresh.take(s)); err != nil {
			t.Fatal(err)
		}
		next.paint(1, 2, before)
		if before = next; !bytes.Equal(next.image.Pix, painted(fresh, 2).Pix) {
			t.Fatalf("step %d differs", s.Status().Step)
		}
	}
}

func gifOf(t *testing.T, state control.State) *gif.GIF {
	t.Helper()
	return must(gif.DecodeAll(bytes.NewReader(must(GIF(state, Film{Width: 160, Height: 120})))))
}

func TestAGIFBeginsWithWhatIsOnScreen(t *testing.T) {
	const small, large = "mouse:5x5:1", "mouse:24x24:1"
	still := func(state control.State) image.Image {
		return must(png.Decode(bytes.NewReader(must(PNG(show(t, state), 1)))))
	}
	fast := &control.Playback{Speed: 1024}
	for name, c := range map[string]struct{ state, unlike control.State }{
		"edit":   {control.State{Maze: small, Mode: control.Editing}, control.State{Maze: small}},
		"walk":   {control.State{Maze: small, Mode: control.Playing, Walk: "p"}, control.State{Maze: small}},
		"follow": {control.State{Maze: large, Camera: &control.Camera{Follow: true}}, control.State{Maze: large, Camera: &control.Camera{Zoom: 1}}},
	} {
		c.state.Playback = fast
		animation := gifOf(t, c.state)
		if near, far := meanError(animation.Image[0], still(c.state)), meanError(animation.Image[0], still(c.unlike)); near > far/2 || len(animation.Image) < 2 {
			t.Errorf("%s: off by %.2f from its own still and %.2f from the other, in %d frames", name, near, far, len(animation.Image))
		}
	}
}

func TestAGIFIsNoSlowerAtInstant(t *testing.T) {
	length := func(speed int) (hundredths int) {
		for _, delay := range gifOf(t, control.State{Maze: "mouse:4x4:1", Solvers: []string{"flood"}, Playback: &control.Playback{Speed: speed}}).Delay {
			hundredths += delay
		}
		return hundredths
	}
	if instant, usual := length(control.Instant), length(control.DefaultSpeed); instant >= usual {
		t.Errorf("%d at Instant, and %d at the usual speed", instant, usual)
	}
}

func TestAPageHoldsWhatIsOnScreenAndNoMore(t *testing.T) {
	s := show(t, control.State{Maze: "mouse:4x4:1", Mode: control.Editing})
	_ = s.Do(control.FlipBit{Bit: 5})
	s.Settle()
	var c contents
	if err := json.Unmarshal(must(HTML(s, Player{Page: []byte(slot)}, replay.Keep{})), &c); err != nil {
		t.Fatal(err)
	}
	if c.State.Mode != control.Editing || c.State.File != s.State().File || c.State.Unsaved || c.State.Private != "" {
		t.Errorf("%+v", c.State)
	}
}

// film returns the close view's share of each frame of a GIF, which it does not paint.
func film(t *testing.T, state control.State, from int) (shares []float32, r *reel) {
	t.Helper()
	r = must(newReel(state, Film{Width: 960, Height: 640, From: from}))
	t.Cleanup(r.session.Close)
	speed, _ := r.pace()
	for range r.play(speed) {
		shares = append(shares, r.session.Viewports()[0].Close.Share)
	}
	return shares, r
}

func TestAGIFOfAMineOpensCloseAndEndsOnTheWholeJourney(t *testing.T) {
	mine := control.State{Maze: "caves:20x20x10:2", Solvers: []string{"nearest"}} // of 451 moves
	for name, from := range map[string]int{"the whole run": 0, "its end": 435} {
		shares, r := film(t, mine, from)
		passing := slices.IndexFunc(shares, func(share float32) bool { return share < 1 })
		if between := slices.Index(shares, 0) - passing; passing < 10 || between < 5 || shares[len(shares)-1] != 0 || !r.session.Status().Ended {
			t.Errorf("%s has the shares %v", name, shares)
		}
		if len(shares)*r.frameTime > longestPlay || passing*r.Width*r.Height/pixelsToAByte > maxGIFSize*3/4 {
			t.Errorf("%s has %d frames, %d of them close", name, len(shares), passing)
		}
	}
	mine.Playback = &control.Playback{Speed: 64}
	if shares, _ := film(t, mine, 0); slices.Max(shares) > 0 {
		t.Errorf("a fast run has the shares %v", shares)
	}
}
