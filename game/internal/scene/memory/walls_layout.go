package memory

import "lampless/game/internal/scene/geom"

// A dump's bytes are measured in the size of their digits.
const (
	hexWidth  = 1.6
	hexHeight = 1.25
)

// In pixels:
const (
	leastHex   = 8.5
	leastPitch = 4
)

// arrayLayout shares the room of one array between its plan, where each bit lies as its wall does, and its dump in hex.
// Either may show only a page of a large maze.
type arrayLayout struct {
	plan, dump geom.Rect // from the corner of that room

	pitch      float32 // of the bits
	cols, rows int     // of the plan's page

	hex, gutter    float32 // the size of the digits, and the width of the offsets in that unit
	perLine, lines int
}

// layOutArray tries the dump under the plan and beside it, and takes whichever has both largest.
// The array has so many bytes, for a maze of so many cells.
func layOutArray(size geom.Point, cols, rows, bytes int, gutter, font float32) (best arrayLayout) {
	bestWorth := float32(-1)
	for _, beside := range [...]bool{false, true} {
		for share := float32(0.2); share < 0.5; share += 0.02 {
			l := arrayLayout{plan: geom.Rect{Max: size}, dump: geom.Rect{Max: size}, gutter: gutter}
			if beside {
				l.plan.Max.X = (1 - share) * size.X
				l.dump.Min.X = l.plan.Max.X + 0.3*font
			} else {
				l.plan.Max.Y = (1 - share) * size.Y
				l.dump.Min.Y = l.plan.Max.Y + 0.3*font
			}
			plan := l.fitPlan(cols, rows, font)
			worth := plan * geom.Sqrt(plan) * l.fitDump(bytes, font)
			if worth <= bestWorth {
				continue
			}
			// The dump closes up to the plan.
			spare := l.plan.Max.Sub(geom.Pt(float32(l.cols), float32(l.rows)).Mul(l.pitch))
			if l.plan.Max = l.plan.Max.Sub(spare); beside {
				l.dump.Min.X -= spare.X
			} else {
				l.dump.Min.Y -= spare.Y
			}
			best, bestWorth = l, worth
		}
	}
	return best
}

// fitPlan and fitDump return how well they have done. A page is worth much less than the whole at any size.
func (l *arrayLayout) fitPlan(cols, rows int, font float32) (worth float32) {
	size := l.plan.Size()
	l.cols, l.rows = cols, rows
	if l.pitch = min(size.X/float32(cols), size.Y/float32(rows), 2*font); l.pitch >= leastPitch {
		return l.pitch
	}
	l.pitch = max(0.55*font, leastPitch)
	l.cols, l.rows = min(cols, max(int(size.X/l.pitch)&^7, 8)), min(rows, max(int(size.Y/l.pitch)&^7, 8))
	l.pitch = min(size.X/float32(l.cols), size.Y/float32(l.rows))
	return min(l.pitch, leastPitch) / 2 * paged(l.cols*l.rows, cols*rows)
}

func (l *arrayLayout) fitDump(bytes int, font float32) (worth float32) {
	size := l.dump.Size()
	for _, perLine := range [...]int{2, 4, 6, 8, 10, 16} {
		lines := (bytes + perLine - 1) / perLine
		if hex := min(size.X/(l.gutter+hexWidth*float32(min(perLine, bytes))), size.Y/(hexHeight*float32(lines)), 1.7*font); hex >= l.hex {
			l.hex, l.perLine, l.lines = hex, perLine, lines
		}
	}
	if l.hex >= leastHex {
		return l.hex
	}
	l.hex = max(0.75*font, leastHex)
	l.perLine, l.lines = max(int((size.X/l.hex-l.gutter)/hexWidth)&^1, 1), max(int(size.Y/l.hex/hexHeight), 1)
	return leastHex / 2 * paged(l.perLine*l.lines, bytes)
}

// paged is what it is worth to show a part of a whole, from 0 to 1.
func paged(part, whole int) float32 { return geom.Sqrt(min(float32(part)/float32(max(whole, 1)), 1)) }
