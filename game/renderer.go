package game

import (
	"image"
	"math"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"lampless/game/internal/scene"
	"lampless/game/internal/scene/geom"
)

// renderer draws viewports at a cost that depends on what has changed, not on how much shows.
// With no GPU each pass over the screen is dear, so most pixels are written only once.
type renderer struct {
	// frameWait is how long the machine took over the last frame that was drawn, besides the game's own work.
	frameWait time.Duration
	// showedStatus is set for a frame in which the host was shown it, which in a large maze takes the terrain's time.
	showedStatus bool
	// corner is where the picture begins on the screen, in the viewer's pixels.
	corner image.Point

	panes []pane
	mesh  mesh
	pool  tilePool
}

// draw reports whether the picture is complete.
func (r *renderer) draw(screen *ebiten.Image, viewports []scene.Viewport, density float32, now time.Time) (complete bool) {
	for i := len(viewports); i < len(r.panes); i++ {
		r.panes[i].discard(&r.pool)
	}
	r.panes = append(r.panes, make([]pane, max(len(viewports)-len(r.panes), 0))...)[:len(viewports)]
	if len(viewports) == 0 {
		return true
	}
	complete = true
	bare, budget := []image.Rectangle{screen.Bounds()}, budgetFor(r.frameWait, len(viewports))
	budget.spent = r.showedStatus
	corner := image.Pt(int(float32(r.corner.X)*density), int(float32(r.corner.Y)*density))
	for i, v := range viewports {
		// Whole pixels keep the tiles sharp.
		origin := v.Frame.Origin.Mul(density)
		origin = geom.Pt(float32(math.Round(float64(origin.X))), float32(math.Round(float64(origin.Y))))
		v.Frame.Origin = origin.Mul(1 / density)
		view := view{v.Scene.Terrain, geom.Frame{Scale: v.Frame.Scale * density, Origin: origin, Density: density}, pixels(v.Area, density)}

		p, target := &r.panes[i], screen.SubImage(view.area.Add(corner)).(*ebiten.Image)
		if v.ShowsMap() {
			p.follow(view, now, &r.pool)
			complete = p.refresh(view, budget, &r.mesh, &r.pool) && complete
			r.mesh.target, r.mesh.shift = target, point(corner)
			p.draw(view, &r.mesh)
		} else {
			p.stepAside(view, budget, &r.pool)
			r.mesh.target, r.mesh.shift = target, point(corner)
			r.mesh.fillRect(rect(view.area), v.Scene.View.Colors.Ground)
		}
		v.Hurried = p.hurried
		v.PaintOverlay(&r.mesh, density)
		r.mesh.flush()
		bare = without(bare, view.area.Add(corner))
	}
	for _, part := range bare {
		screen.SubImage(part).(*ebiten.Image).Fill(viewports[0].Scene.View.Colors.Ground)
	}
	return complete
}

func (r *renderer) hurried() bool {
	return slices.ContainsFunc(r.panes, func(p pane) bool { return p.hurried })
}

// without returns what is left of some rectangles around a hole.
func without(parts []image.Rectangle, hole image.Rectangle) (left []image.Rectangle) {
	for _, p := range parts {
		h := hole.Intersect(p)
		if h.Empty() {
			left = append(left, p)
			continue
		}
		for _, side := range [...]image.Rectangle{
			image.Rect(p.Min.X, p.Min.Y, p.Max.X, h.Min.Y), image.Rect(p.Min.X, h.Max.Y, p.Max.X, p.Max.Y),
			image.Rect(p.Min.X, h.Min.Y, h.Min.X, h.Max.Y), image.Rect(h.Max.X, h.Min.Y, p.Max.X, h.Max.Y),
		} {
			if !side.Empty() {
				left = append(left, side)
			}
		}
	}
	return left
}
