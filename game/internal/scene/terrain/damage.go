package terrain

import (
	"lampless/bitmap/world"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/lighting"
	"lampless/game/internal/scene/view"
	"lampless/solver/trace"
)

// Past so many changes, drawing everything afresh is quicker than dealing with each.
const mostChanges = 4096

// damage is the part of the terrain that has changed since it was last asked for.
type damage struct {
	all   bool
	parts []geom.Rect
}

func (d *damage) add(r geom.Rect) {
	if d.all = d.all || len(d.parts) == mostChanges; !d.all {
		d.parts = append(d.parts, r)
	}
}

// Damage returns the parts of the terrain, or all, that have changed since the
// last call. The slice is valid until the next call of [Terrain.Update].
func (t *Terrain) Damage() (parts []geom.Rect, all bool) {
	d := t.damage
	t.damage = damage{parts: d.parts[:0]}
	return d.parts, d.all
}

// shown is all that the terrain's pixels depend on.
type shown struct {
	look         view.Look
	guides       *view.Guides
	progress     view.Progress
	arrangement  lighting.Arrangement
	cutaway      lighting.Cutaway
	lamp         world.Pos
	eye          world.Pos // where an explorer looks from
	inFull       bool
	countsToGoal bool
}

// Update follows the view and its lighting, and notes the damage.
func (t *Terrain) Update() {
	before, now := t.shown, shown{t.Look, t.Guides, t.Progress, t.light.Arrangement, t.light.Cutaway, t.Lamp(), t.Motion.To, t.InFull(), t.CountsToGoal()}
	t.chunks.drawing.countsToGoal, t.chunks.drawing.inFull = now.countsToGoal, now.inFull
	if t.shown = now; now.guides != before.guides {
		t.chunks.drawing.takeGuides()
	}
	if now.look != before.look || now.guides != before.guides || now.countsToGoal != before.countsToGoal || now.inFull != before.inFull || !t.catchUp(before.progress, now.progress) {
		for i := range t.chunks.all {
			t.chunks.all[i].fresh = false
		}
		t.damageAll()
	}
	if t.Style.Flat && (now.look != before.look || now.progress != before.progress) {
		t.chunks.drawing.way.update(func(p world.Pos) { t.touch(p, 0, t.chunks.style.Through/2, t.chunks.style.Through/2) })
	}
	if t.Style.Flat && (now.lamp != before.lamp || now.progress != before.progress || now.look != before.look) {
		t.moveLamp(before.lamp, now.lamp)
	}
	if reach := 2 * t.Trace.Sense(); t.Explores() && now.eye != before.eye {
		t.touch(before.eye, reach, reach, reach)
		t.touch(now.eye, reach, reach, reach)
	}
	switch a, b := before.arrangement, now.arrangement; {
	case a == b:
	case t.light.FrontOnTop() && a.Middle == b.Middle && a.Slack == b.Slack:
		t.damageLevel(a.Front)
		t.damageLevel(b.Front)
	default:
		t.damageAll()
	}
	if now.cutaway != before.cutaway {
		t.damage.add(before.cutaway.Bounds)
		t.damage.add(now.cutaway.Bounds)
	}
}

// moveLamp damages what the lamp of a flat maze lit, and lights.
func (t *Terrain) moveLamp(from, to world.Pos) {
	reach := lampReach
	if !t.Lamplit() {
		reach = 0
	} else if t.chunks.drawing.lamp.flood(t.View); geom.Flat(to.Sub(from)).Len() <= 2 { // a step, for which one patch is cheaper than two
		t.touch(to, reach+1, 0, 0)
		return
	}
	t.touch(from, reach, 0, 0)
	t.touch(to, reach, 0, 0)
}

func (t *Terrain) damageAll() {
	clear(t.backdrops)
	t.damage.all = true
}

// damageLevel damages all that shows of a level, seen from above.
func (t *Terrain) damageLevel(z int) {
	for y := 0; y < t.Extent.Y; y += chunkSide {
		for x := 0; x < t.Extent.X; x += chunkSide {
			if origin := (world.Pos{X: x, Y: y, Z: z}); t.chunks.mayDraw(origin) {
				t.damage.add(t.chunks.outline(origin))
			}
		}
	}
}

// catchUp deals with what lies between two points of the trace, in either order, unless it is better to draw everything afresh.
func (t *Terrain) catchUp(a, b view.Progress) bool {
	if geom.Abs(a.Events-b.Events)+geom.Abs(a.CellNotes-b.CellNotes) > mostChanges || a.NotesEnded != b.NotesEnded || a.Mapped != b.Mapped || a.Rank != b.Rank || a.Pass != b.Pass || a.Search != b.Search {
		return false
	}
	style := &t.chunks.style
	for i := min(a.Events, b.Events); i < max(a.Events, b.Events); i++ {
		switch e := t.Trace.Event(i); e.Kind {
		case trace.Bump:
			t.touch(e.Target(), 1+style.Behind, style.Through, style.Through)
		case trace.Sense, trace.See:
			t.touch(e.At, 2+style.Behind, style.Through, style.Through)
		case trace.Move, trace.Glide, trace.Expand:
			if style.Trodden > 0 {
				t.touch(e.At, style.Trodden, style.Through, style.Through)
			} else if e.Discovers || e.Drop > 0 { // a walk over known ground teaches nothing
				t.touch(e.At, 1, 1, e.Drop+1)
			}
		}
	}
	for i := min(a.CellNotes, b.CellNotes); i < max(a.CellNotes, b.CellNotes) && t.Look.Notes; i++ {
		t.touch(t.Trace.Notes().Changed(i), style.Noted, 0, 0)
	}
	return true
}

// touch damages the points within a distance of one, and so many levels below
// and above it. Their chunks are built again when they are next painted.
func (t *Terrain) touch(p world.Pos, distance, below, above int) {
	c := &t.chunks
	low, high := max(p.Z-below, 0), min(p.Z+above, t.Extent.Z-1)
	for z := low; z <= high; z++ {
		for row := max(p.Y-distance, 0) / chunkSide; row <= min((p.Y+distance)/chunkSide, c.rows-1); row++ {
			for col := max(p.X-distance, 0) / chunkSide; col <= min((p.X+distance)/chunkSide, c.cols-1); col++ {
				c.all[(z*c.rows+row)*c.cols+col].fresh = false
			}
		}
	}
	at, half := t.Proj.Floor(p), float32(distance)+c.style.Overhang
	on := func(h float32) geom.Rect { return t.Proj.Outline(at.AtHeight(h), half, half) }
	bottom, _ := c.span(low)
	_, top := c.span(high)
	t.damage.add(on(bottom).Union(on(top)))
	if t.CastsShadows() && below > 0 {
		t.damage.add(on(t.light.Ground))
	}
}
