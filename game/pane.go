package game

import (
	"image"
	"time"

	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/terrain"
)

const (
	// One piece of repainting covers about so much of a heavy scene: its area in scene units, times its levels.
	routineWork = 2000
	// So many damaged parts at once come from a seek, not from play.
	manyParts = 1000
	// A camera that has not moved for so long has come to rest. A drag does not move it in every frame.
	restTime = 80 * time.Millisecond
	// While the scale changes, a heavy scene's sheet is stretched by up to this factor, either way, before another is begun.
	mostStretch = 1.5
)

// view is a terrain's place on the screen, in the screen's pixels.
type view struct {
	terrain *terrain.Terrain
	frame   geom.Frame
	area    image.Rectangle
}

// visible returns the part of the scene that shows.
func (v view) visible() geom.Rect { return v.frame.Shows(rect(v.area)) }

// pane is the pixels of one viewport. While the camera turns or zooms, tiles would not outlast a frame, so:
//
//	         a light scene               a heavy one
//	turning  is painted straight         is sketched on the screen
//	zooming  on the screen, in full      has its sheet stretched
type pane struct {
	terrain *terrain.Terrain
	aspect  terrain.Aspect
	scale   float32
	// When the aspect and the scale last changed, and whether that is too recent to paint tiles for them.
	turned, zoomed   time.Time
	turning, zooming bool

	sheet sheet
	// After a zoom the former sheet stands in, stretched, until the new one is painted.
	former    sheet
	redrawing bool
	// advances counts the frames in a row that have shown another step, as only a fast run does.
	step, advances int
	// hurried is set during a fast run in a large maze, whose frames are kept short at the cost of detail.
	hurried bool
}

func (p *pane) discard(pool *tilePool) {
	p.sheet.discard(pool)
	p.former.discard(pool)
}

// follow takes in what has changed since the last frame.
func (p *pane) follow(v view, now time.Time, pool *tilePool) {
	if aspect := v.terrain.Aspect(); aspect != p.aspect {
		p.aspect, p.turned = aspect, now
		p.discard(pool)
	}
	if v.frame.Scale != p.scale {
		p.scale, p.zoomed = v.frame.Scale, now
	}
	p.turning, p.zooming = now.Sub(p.turned) < restTime, now.Sub(p.zoomed) < restTime

	stretch := v.frame.Scale / p.sheet.scale
	stretches := p.zooming && v.terrain.Heavy() && max(stretch, 1/stretch) <= mostStretch
	if v.frame.Density != p.sheet.density || stretch != 1 && !stretches {
		if len(p.former.tiles) == 0 {
			p.former, p.sheet = p.sheet, p.former
		}
		p.sheet.discard(pool)
		p.sheet.scale, p.sheet.density = v.frame.Scale, v.frame.Density
	}

	p.pace(v)
	parts, all := v.terrain.Damage()
	all, p.terrain = all || p.terrain != v.terrain, v.terrain
	p.sheet.damage(parts, all)
	p.redrawing = p.redrawing || all || len(parts) > manyParts || len(p.sheet.tiles) == 0
}

func (p *pane) pace(v view) {
	if p.advances++; v.terrain.Moment.Step == p.step {
		p.advances = 0
	}
	p.step = v.terrain.Moment.Step
}

func (p *pane) hurries(v view, b budget) bool { return p.advances > 2 && b.quick && v.terrain.Large() }

// stepAside gives up the pixels while the close view shows, which keeps none.
func (p *pane) stepAside(v view, b budget, pool *tilePool) {
	p.discard(pool)
	p.pace(v)
	p.hurried = p.hurries(v, b)
}

// untiled reports whether a light scene goes straight to the screen.
func (p *pane) untiled() bool { return (p.turning || p.zooming) && !p.terrain.Heavy() }

// refresh repaints what it has time for, nearest the walker first, and reports whether the picture is then as it should be.
func (p *pane) refresh(v view, b budget, m *mesh, pool *tilePool) (complete bool) {
	p.hurried = p.hurries(v, b)
	heavy := v.terrain.Heavy() || p.hurried
	rationed := p.hurried || heavy && b.quick && !p.redrawing // so that no frame of an animation is long
	if p.untiled() {
		p.discard(pool)
		return true
	} else if p.turning || rationed && b.spent {
		return false
	}
	wanted, limit, most := pixels(v.visible(), p.sheet.scale), b.routine, 64
	if heavy {
		work, side := float32(routineWork), blockSide/p.sheet.scale
		if p.redrawing && !p.hurried {
			limit, work = b.redraw, 2*routineWork
		}
		most = int(work / (side * side * float32(max(v.terrain.Depth(), 8))))
		wanted = wanted.Inset(-tileSide / 4) // to be painted at leisure, before it scrolls in
	}
	p.sheet.cover(wanted, pool)
	focus := v.terrain.Focus.Mul(p.sheet.scale)
	near := image.Pt(int(focus.X), int(focus.Y))
	deadline := time.Now().Add(limit)
	late := func() bool { return heavy && time.Now().After(deadline) }
	for {
		if len(p.sheet.owed) == 0 {
			next, found := p.nextPiece(wanted, near, most, pool)
			if !found {
				return p.sheet.scale == v.frame.Scale && !p.hurried
			}
			// All the levels under even one block can be more than a frame's work.
			if heavy && !v.terrain.Prepare(p.sheet.shows(next), late) {
				return false
			}
			p.sheet.owe(next, rationed && most <= 1)
		}
		began := time.Now()
		p.sheet.paint(v.terrain, m)
		if rationed { // the next part would take as long, and must end in time too
			deadline = deadline.Add(-time.Since(began))
		}
		if late() {
			return false
		}
	}
}

// nextPiece is [sheet.next], which goes on to the latest damage once all that was due is painted.
func (p *pane) nextPiece(wanted image.Rectangle, near image.Point, most int, pool *tilePool) (piece, bool) {
	if next, found := p.sheet.next(wanted, near, most); found {
		return next, true
	}
	p.former.discard(pool)
	p.redrawing = false
	p.sheet.promote()
	return p.sheet.next(wanted, near, most)
}

// draw puts the terrain on the mesh's target, with stand-ins for whatever is yet to be painted.
func (p *pane) draw(v view, m *mesh) {
	area := rect(v.area)
	if p.untiled() {
		m.fillRect(area, v.terrain.Colors.Ground)
		v.terrain.Paint(m, v.frame, area)
		return
	}
	onScreen := v.frame
	onScreen.Origin = onScreen.Origin.Add(m.shift)
	if !p.sheet.hasPainted(v.visible()) {
		if !p.former.hasPainted(v.visible()) {
			blank := v.frame.Pixels(p.sheet.blankWithin(v.visible()))
			m.fillRect(blank, v.terrain.Colors.Ground)
			v.terrain.PaintSketch(m, v.frame, blank)
			m.flush()
		}
		p.former.draw(m.target, onScreen)
	}
	p.sheet.draw(m.target, onScreen)
	if v.terrain.Large() && !p.sheet.isCurrent(v.terrain.Foothold()) {
		v.terrain.PaintFoothold(m, v.frame, area)
	}
}
