package ui

import "image"

// Scroll is how far some widgets have been scrolled.
type Scroll struct {
	// Offset is the pixels above what shows. It is brought within range at each frame.
	Offset int
	grip   int // where on the thumb a drag holds it
	room   int // the height that shows
}

// Reveal scrolls no further than it takes to show the pixels from top to bottom.
func (s *Scroll) Reveal(top, bottom int) { s.Offset = min(max(s.Offset, bottom-s.room), top) }

// Scrolled draws widgets in an area, within a margin. If they are too tall they scroll, by the wheel or by a bar in the margin.
func (u *UI) Scrolled(s *Scroll, area image.Rectangle, margin image.Point, widgets func()) {
	if u.clip.Empty() {
		return
	}
	height := u.Measure(area.Dx()-2*margin.X, widgets) + 2*margin.Y
	s.Offset, s.room = max(min(s.Offset, height-area.Dy()), 0), area.Dy()-2*margin.Y
	scrolls := height > area.Dy()
	if scrolls {
		u.Add(Widget{Area: area, Wheel: func(pixels int) { s.Offset += pixels }})
	}
	column, at, clip := u.Column, u.At, u.clip
	u.setClip(area.Intersect(clip))
	u.Begin(image.Rectangle{area.Min.Add(margin), area.Max.Sub(margin)}.Sub(image.Pt(0, s.Offset)))
	widgets()
	u.Column, u.At = column, at
	if u.setClip(clip); scrolls {
		u.scrollBar(s, image.Rect(area.Max.X-10, area.Min.Y+2, area.Max.X, area.Max.Y-2), height-area.Dy())
	}
}

func (u *UI) scrollBar(s *Scroll, rail image.Rectangle, hidden int) {
	length := min(max(rail.Dy()*rail.Dy()/(rail.Dy()+hidden), 24), rail.Dy()-1)
	travel := rail.Dy() - length
	top := rail.Min.Y + s.Offset*travel/hidden
	drag := func(to image.Point) { s.Offset = (to.Y - s.grip - rail.Min.Y) * hidden / travel }
	u.Add(Widget{Area: rail, Drag: drag, Press: func(at image.Point, _ bool) {
		if s.grip = at.Y - top; s.grip < 0 || s.grip > length {
			s.grip = length / 2
			drag(at)
		}
	}})
	u.Plate(image.Rect(rail.Min.X+3, top, rail.Max.X-3, top+length), u.Colors.Faint)
}

// Rows takes the room of so many rows of one height, and draws only those that show.
func (u *UI) Rows(count, height int, draw func(i int, area image.Rectangle)) {
	all := u.Block(count * height)
	shown := all.Intersect(u.clip)
	for i := (shown.Min.Y - all.Min.Y) / height; !shown.Empty() && all.Min.Y+i*height < shown.Max.Y; i++ {
		draw(i, image.Rect(all.Min.X, 0, all.Max.X, height).Add(image.Pt(0, all.Min.Y+i*height)))
	}
}
