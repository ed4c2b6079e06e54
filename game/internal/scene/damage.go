package scene

import (
	"lampless/bitmap/world"
	"lampless/solver/trace"
)

// Past so many changes, drawing everything afresh is quicker than dealing with each.
const mostChanges = 4096

// damage is the part of the terrain that has changed since it was last asked for.
type damage struct {
	all   bool
	parts []Rect
}

func (d *damage) add(r Rect) {
	if d.all = d.all || len(d.parts) == mostChanges; !d.all {
		d.parts = append(d.parts, r)
	}
}

// Damage returns the parts of the terrain, or all, that have changed since the
// last call. The slice is valid until the next call of [Scene.Show].
func (s *Scene) Damage() (parts []Rect, all bool) {
	d := s.damage
	s.damage = damage{parts: d.parts[:0]}
	return d.parts, d.all
}

func (s *Scene) redrawAll() {
	for i := range s.terrain.chunks {
		s.terrain.chunks[i].fresh = false
	}
	clear(s.terrain.backdrops)
	s.damage.all, s.redrawn = true, true
}

// catchUp deals with what lies between two points of the trace, in either order.
func (s *Scene) catchUp(a, b progress) {
	if abs(a.events-b.events)+abs(a.cellNotes-b.cellNotes) > mostChanges || a.notesEnded != b.notesEnded || a.mapped != b.mapped || a.rank != b.rank {
		s.redrawAll()
		return
	}
	beyond := 0
	if s.grid != nil { // a side tells of the block behind it, which hides a face of the next
		beyond = 2
	}
	for i := min(a.events, b.events); i < max(a.events, b.events); i++ {
		switch e := s.trace.Event(i); e.Kind {
		case trace.Bump:
			s.touch(e.Target(), 1+beyond, 0, 0)
		case trace.Sense:
			s.touch(e.At, 2+beyond, 0, 0)
		case trace.Move, trace.Glide, trace.Expand:
			if s.style == board {
				s.touch(e.At, 3, 0, 0)
			} else if e.Discovers || e.Drop > 0 { // a walk over known ground teaches nothing
				s.touch(e.At, 1, 1, e.Drop+1)
			}
		}
	}
	for i := min(a.cellNotes, b.cellNotes); i < max(a.cellNotes, b.cellNotes) && s.look.Notes; i++ {
		s.touch(s.trace.Notes().Changed(i), 0, 0, 0)
	}
}

// touch damages the points within a distance of one, and so many levels below
// and above it. Their chunks are built again when they are next painted.
func (s *Scene) touch(p world.Pos, distance, below, above int) {
	t := &s.terrain
	low, high := max(p.Z-below, 0), min(p.Z+above, s.extent.Z-1)
	for z := low; z <= high; z++ {
		for row := max(p.Y-distance, 0) / chunkSide; row <= min((p.Y+distance)/chunkSide, t.rows-1); row++ {
			for col := max(p.X-distance, 0) / chunkSide; col <= min((p.X+distance)/chunkSide, t.cols-1); col++ {
				t.chunks[(z*t.rows+row)*t.cols+col].fresh = false
			}
		}
	}
	at, half := s.proj.floor(p), float32(distance)+s.overhang()
	on := func(h float32) Rect { return s.proj.outline(spot{at.x, at.y, h}, half, half) }
	bottom, _ := s.span(low)
	_, top := s.span(high)
	s.damage.add(on(bottom).Union(on(top)))
	if s.castsShadows() && below > 0 {
		s.damage.add(on(s.levels.ground))
	}
}
