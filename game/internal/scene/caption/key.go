package caption

import (
	"lampless/game/internal/lettering"
	"lampless/game/internal/scene/geom"
)

// Entry is one of a key's: some words, perhaps after an icon that is drawn about a point and is so many fonts wide.
type Entry struct {
	Words string
	Width float32
	Icon  func(s Sheet, at geom.Point)
	// Unseen is set if the picture has not had this sign yet. It then gets only the room that the others leave.
	Unseen bool
}

// KeyLine is the height of a line of the key, in fonts.
const KeyLine = 1.4

// Key sets entries in as few lines as it can, and leaves out those that do not fit. First behind is given the part of the room that they take.
func (s Sheet) Key(entries []Entry, room geom.Rect, behind func(taken geom.Rect)) {
	line, taken := KeyLine*s.Font, room.Min.Rect()
	s.Font *= 0.88
	each := func(place func(e Entry, left geom.Point, width float32)) {
		next := room.Min.By(0.3*s.Font, line/2)
		for i := range 2 * len(entries) {
			e := entries[i%len(entries)]
			if e.Unseen != (i >= len(entries)) {
				continue
			}
			at, width := next, s.Font*(e.Width+0.4+lettering.Width(e.Words))
			if at.X+width > room.Max.X {
				at = geom.Pt(room.Min.X+0.3*s.Font, at.Y+line)
			}
			if at.X+width <= room.Max.X && at.Y < room.Max.Y {
				place(e, at, width)
				next = at.By(width+s.Font, 0)
			}
		}
	}
	each(func(_ Entry, left geom.Point, width float32) {
		taken = taken.Include(left.By(width+0.4*s.Font, line/2))
	})
	behind(taken)
	each(func(e Entry, left geom.Point, _ float32) {
		if e.Icon != nil {
			e.Icon(s, left.By(e.Width*s.Font/2, 0))
		}
		s.Text(left.By((e.Width+0.4)*s.Font, 0), s.Font, e.Words, s.View.Colors.Ink)
	})
}
