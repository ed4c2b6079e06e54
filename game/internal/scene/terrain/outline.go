package terrain

import (
	"lampless/bitmap/world"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/view"
)

// A floor of a mine is a square that is bent to meet its neighbours, so that a diagonal
// passage is a straight band and not a row of teeth. Towards a neighbour across a
// corner it grows a wing on each free side, and a corner with nothing near it is cut:
//
//	       /\          The wings of two such neighbours meet along
//	 +----+--+         the line through their shared corner.
//	 |       |\
//	 +       +/
//	  \      |
//	   +-----+
//
// All is in lattice units from the cell's centre, and runs anticlockwise.

// beyond is what lies past a stretch of a floor's outline.
type beyond uint8

const (
	nothing   beyond = iota // that is known
	sameFloor               // so that there is no edge
	rockFace
	stepUp
	stepDown
)

// stretch is a straight part of an outline.
type stretch struct {
	from, to geom.Point
	beyond   beyond
}

// outward returns the unit vector that points away from the floor.
func (s stretch) outward() geom.Point { return s.from.Sub(s.to).Across().Unit() }

// outline is the shape of one floor. Its slices are used again for the next.
type outline struct {
	core      []geom.Point // convex
	wings     [][3]geom.Point
	stretches []stretch
}

// surroundings returns what lies in each direction of the compass from a floor, counting floors that show at least so clearly.
func (d *Drawing) surroundings(p world.Pos, least view.Sight) (around [8]beyond) {
	top := d.TopLevel()
	for i, way := range view.Compass {
		q := p.Add(way)
		rock, rockBelow := d.World.Rock(q), d.World.Rock(q.Up(-1))
		switch {
		case !rock && rockBelow && d.Sight(q) >= least:
			around[i] = sameFloor
		case !rockBelow && d.Standing(q.Up(-1)) >= least: // before stepUp, since the upper floor draws the treads
			around[i] = stepDown
		case rock && p.Z < top && d.Open(q.Up(1)) >= least:
			around[i] = stepUp
		case rock && i < 4 && d.Sight(q) == view.Known:
			around[i] = rockFace
		}
	}
	return around
}

func isFloor(b beyond) bool { return b == sameFloor || b >= stepUp }

// fit makes the outline of a floor with the given surroundings.
func (o *outline) fit(around [8]beyond) {
	o.core, o.wings, o.stretches = o.core[:0], o.wings[:0], o.stretches[:0]
	if around[0] == sameFloor && around[1] == sameFloor && around[2] == sameFloor && around[3] == sameFloor { // as most are
		o.core = append(o.core, geom.Pt(0.5, 0.5), geom.Pt(-0.5, 0.5), geom.Pt(-0.5, -0.5), geom.Pt(0.5, -0.5))
		return
	}
	var joined [4]bool
	for k := range joined {
		// A stair goes across a corner only if there is no way round by a side.
		across, a, b := around[4+k], around[k], around[(k+1)%4]
		joined[k] = across == sameFloor || isFloor(across) && a != sameFloor && a != across && b != sameFloor && b != across
	}
	for k := range joined {
		a, b := around[k], around[(k+1)%4]
		midA, midB := geom.Flat(view.Compass[k]).Mul(0.5), geom.Flat(view.Compass[(k+1)%4]).Mul(0.5)
		corner := midA.Add(midB)
		if !joined[k] && (!isFloor(a) && !isFloor(b) || a == stepDown && b == stepDown) {
			cut := float32(0.3) // of half a side
			if joined[(k+1)%4] || joined[(k+3)%4] {
				cut = 1
			}
			from, to := corner.Towards(midA, cut), corner.Towards(midB, cut)
			o.core = append(o.core, from, to)
			o.extend(midA, from, a)
			o.extend(from, to, max(a, b))
			o.extend(to, midB, b)
			continue
		}
		o.core = append(o.core, corner)
		tip := midA.Sub(midB).Mul(0.5)
		if joined[k] && a != sameFloor {
			o.wings = append(o.wings, [3]geom.Point{midA, corner.Add(tip), corner})
			o.extend(midA, corner.Add(tip), a)
			o.extend(corner.Add(tip), corner, around[4+k])
		} else {
			o.extend(midA, corner, a)
		}
		if joined[k] && b != sameFloor {
			o.wings = append(o.wings, [3]geom.Point{corner, corner.Sub(tip), midB})
			o.extend(corner, corner.Sub(tip), around[4+k])
			o.extend(corner.Sub(tip), midB, b)
		} else {
			o.extend(corner, midB, b)
		}
	}
	if last := len(o.stretches) - 1; last > 0 && o.stretches[last].leadsInto(o.stretches[0]) {
		o.stretches[0].from, o.stretches = o.stretches[last].from, o.stretches[:last]
	}
}

// extend adds to the outline, and lengthens the last stretch if it can.
func (o *outline) extend(from, to geom.Point, b beyond) {
	next, last := stretch{from, to, b}, len(o.stretches)-1
	switch {
	case b == sameFloor || from == to:
	case last >= 0 && o.stretches[last].leadsInto(next):
		o.stretches[last].to = to
	default:
		o.stretches = append(o.stretches, next)
	}
}

func (s stretch) leadsInto(next stretch) bool {
	return s.to == next.from && s.beyond == next.beyond && geom.Abs(s.to.Sub(s.from).Across().Dot(next.to.Sub(next.from))) < 1e-4
}
