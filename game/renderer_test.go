package game

import (
	"image"
	"math/rand/v2"
	"testing"
	"time"
)

// The screen is never cleared, so a pixel that nothing covers would keep an old picture.
func TestEachPixelOutsideThePanesIsFilledOnce(t *testing.T) {
	r, screen := rand.New(rand.NewPCG(3, 3)), image.Rect(0, 0, 12, 9)
	count := func(in []image.Rectangle, p image.Point) (n int) {
		for _, r := range in {
			if p.In(r) {
				n++
			}
		}
		return n
	}
	for range 200 {
		bare, panes := []image.Rectangle{screen}, make([]image.Rectangle, 3)
		for i := range panes {
			panes[i] = image.Rect(r.IntN(16)-2, r.IntN(13)-2, r.IntN(16)-2, r.IntN(13)-2)
			bare = without(bare, panes[i])
		}
		for i := range screen.Dx() * screen.Dy() {
			if p := image.Pt(i%screen.Dx(), i/screen.Dx()); count(bare, p)+min(count(panes, p), 1) != 1 {
				t.Fatalf("around %v, %v is filled %d times", panes, p, count(bare, p))
			}
		}
	}
}

func TestSlowFramesGetMoreTimeToPaintButNotWithoutEnd(t *testing.T) {
	quick := budgetFor(quickFrame, 1)
	for _, c := range []struct {
		wait        time.Duration
		panes       int
		timesAsLong float64
	}{{time.Second / 30, 1, 1}, {6 * quickFrame, 1, 6}, {time.Second, 1, 8}, {quickFrame, 4, 0.25}} {
		if got := budgetFor(c.wait, c.panes); float64(got.redraw)/float64(quick.redraw) != c.timesAsLong {
			t.Errorf("%+v: %v, where a quick frame has %v", c, got, quick)
		}
	}
}
