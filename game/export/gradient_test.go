package export

import (
	"image/color"
	"strings"
	"testing"

	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/paint"
)

func TestAGradientRunsFromOneSideOfItsPolygonToTheOther(t *testing.T) {
	var pad paint.Pad
	pad.Begin(nil, color.NRGBA{})
	pad.Blend(color.NRGBA{R: 200, A: 255}, color.NRGBA{R: 200}, geom.Pt(3, 0), geom.Pt(100, 0), geom.Pt(100, 5), geom.Pt(0, 5), geom.Pt(0, 0))
	area := geom.Rect{Max: geom.Pt(200, 10)}
	f := frame{picture: picture{size: area.Max, ground: color.NRGBA{A: 255}, panes: []pane{{area: area}}}}
	pad.Paint(&f.picture.panes[0], geom.Frame{Scale: 2, Density: 1}, area)

	f.paint(1, 4, nil)
	for x := 0; x < 200; x += 50 {
		if red := int(f.image.RGBAAt(x, 5).R); geom.Abs(red-(200-x)) > 3 {
			t.Errorf("at %d the red is %d", x, red)
		}
	}
	svg, _ := appendPath(nil, f.picture.panes[0].shapes)
	for _, want := range []string{`x1="0.0" y1="0.0" x2="200.0" y2="0.0"`, `stop-opacity="0.000"`, `fill="url(#g`} {
		if !strings.Contains(string(svg), want) {
			t.Errorf("%s lacks %s", svg, want)
		}
	}
}
