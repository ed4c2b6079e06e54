package game

import (
	"image"
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"lampless/game/internal/scene"
)

// How long one frame may spend on terrain. What is left waits for the next.
const (
	routineBudget = 700 * time.Microsecond // to keep up with a run and a moving camera
	redrawBudget  = 12 * time.Millisecond  // after a zoom, a turn or a long seek
)

const (
	// One piece of repainting covers about so much of a large maze: its area in scene units, times its levels.
	routineWork = 2000
	// So many damaged parts at once come from a seek, not from play.
	manyParts = 1000
)

// renderer draws viewports at a cost that depends on what has changed, not on how much shows.
type renderer struct {
	panes []pane
	mesh  mesh
	pool  tilePool
}

// pane is the pixels of one viewport.
type pane struct {
	scene *scene.Scene
	sheet sheet
	// After a zoom the former sheet stands in, stretched, until the new one is painted.
	former    sheet
	redrawing bool
}

// draw reports whether the picture is complete.
func (r *renderer) draw(screen *ebiten.Image, viewports []scene.Viewport, density float32) (complete bool) {
	for i := len(viewports); i < len(r.panes); i++ {
		r.panes[i].sheet.release(image.Rectangle{}, &r.pool)
		r.panes[i].former.release(image.Rectangle{}, &r.pool)
	}
	r.panes = append(r.panes, make([]pane, max(len(viewports)-len(r.panes), 0))...)[:len(viewports)]
	if len(viewports) == 0 {
		return true
	}
	colors := viewports[0].Scene.Colors()
	screen.Fill(colors.Ground)
	complete = true
	for i, v := range viewports {
		// Whole pixels keep the tiles sharp.
		origin := v.Frame.Origin.Mul(density)
		origin = scene.Point{X: float32(math.Round(float64(origin.X))), Y: float32(math.Round(float64(origin.Y)))}
		v.Frame.Origin = origin.Mul(1 / density)
		frame, area := scene.Frame{Scale: v.Frame.Scale * density, Origin: origin, Density: density}, pixels(v.Area, density)

		p := &r.panes[i]
		complete = r.refresh(p, v.Scene, frame, area, len(viewports)) && complete
		target := screen.SubImage(area).(*ebiten.Image)
		p.former.draw(target, frame)
		p.sheet.draw(target, frame)
		r.mesh.target = target
		v.PaintOverlay(&r.mesh, density)
		r.mesh.flush()
	}
	return complete
}

// refresh repaints what it has time for, nearest the walker first, and reports whether that was all.
func (r *renderer) refresh(p *pane, sc *scene.Scene, frame scene.Frame, area image.Rectangle, sharers int) bool {
	parts, all := sc.Damage()
	if p.sheet.scale != frame.Scale || p.sheet.density != frame.Density {
		if len(p.former.tiles) == 0 {
			p.former, p.sheet = p.sheet, p.former
		}
		p.sheet.release(image.Rectangle{}, &r.pool)
		p.sheet.scale, p.sheet.density, all = frame.Scale, frame.Density, true
	}
	all, p.scene = all || p.scene != sc, sc
	// The margin lets tiles be painted at leisure before they scroll in.
	visible := area.Sub(image.Pt(int(frame.Origin.X), int(frame.Origin.Y)))
	p.sheet.cover(visible.Inset(-tileSide/4).Intersect(pixels(sc.Reach(), frame.Scale)), &r.pool)
	p.sheet.damage(parts, all)

	budget, work := routineBudget, float32(routineWork)
	if p.redrawing = p.redrawing || all || len(parts) > manyParts; p.redrawing {
		budget, work = redrawBudget, 2*routineWork
	}
	piece := 64
	if sc.Large() {
		blockArea := (blockSide / frame.Scale) * (blockSide / frame.Scale)
		piece = int(work / (blockArea * float32(max(sc.Depth(), 8))))
	}
	focus := sc.Focus().Mul(frame.Scale)
	near := image.Pt(int(focus.X), int(focus.Y))
	for deadline := time.Now().Add(budget / time.Duration(sharers)); ; {
		key, t := p.sheet.next(near)
		if t == nil {
			p.former.release(image.Rectangle{}, &r.pool)
			p.redrawing = false
			p.sheet.promote()
			if key, t = p.sheet.next(near); t == nil {
				return true
			}
		}
		if p.sheet.repaint(key, t, piece, sc, &r.mesh); sc.Large() && time.Now().After(deadline) {
			return false
		}
	}
}
