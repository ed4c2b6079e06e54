package scene

import (
	"lampless/bitmap/world"
	"lampless/game/internal/lettering"
)

// wayOutKey says what the walker is looking for, in a corner, beside a
// small map of the boundary with the walker in it. The boundary itself is often out of the picture.
func (a *annotation) wayOutKey() {
	if a.style == board || a.look.Editing || a.moment.Ending == Out || a.tiny() {
		return
	}
	size, lines := a.fontSize, []string{"Looking for a way out,", "somewhere on the boundary"}
	if a.cramped() {
		lines = []string{"way out: on the boundary"}
	} else if a.look.Tilt >= axesTilt {
		lines = []string{"The way out is somewhere on the boundary"}
	}
	icon := 1.25 * size * float32(len(lines))
	corners := []Point{{0, 1}, {1, 1}, {1, 0}, {0, 0}}
	if a.look.Tilt >= axesTilt { // the lower edge belongs to an axis
		corners = corners[2:]
	}
	panel, found := a.freeCorner(Point{1.4*icon + size*lettering.Width(lines[len(lines)-1]) + 16, icon + 8}, corners...)
	if !found {
		return
	}
	a.roundRect(panel, 5, fade(a.colors.Ground, 0.78))
	a.locator(around(panel.Min.by(4+0.7*icon, 4+icon/2), 0.7*icon, icon/2))
	for i, line := range lines {
		ink := a.colors.Ink
		if i == len(lines)-1 {
			ink = a.colors.Exit
		}
		a.write(panel.Min.by(1.4*icon+10+size*lettering.Width(line)/2, 4+1.25*size*(float32(i)+0.5)), size, line, ink)
	}
	a.taken = append(a.taken, panel)
}

// locator draws the boundary from the viewer's side, and the walker's place within it.
func (a *annotation) locator(room Rect) {
	centre := spot{a.cx, a.cy, 0}
	whole := a.proj.outline(centre, a.cx+0.5, a.cy+0.5).Size()
	small := Frame{Scale: min(room.Size().X/whole.X, room.Size().Y/whole.Y), Origin: room.Centre()}
	p, q, r, s := a.corners(centre, a.cx+0.5, a.cy+0.5)
	corners := [4]Point{small.Pixel(p), small.Pixel(q), small.Pixel(r), small.Pixel(s)}
	a.fill(a.colors.Plate, corners[:]...)
	for i, from := range corners {
		a.dashes(from, corners[(i+1)%4], 6, 1.4, a.colors.Exit)
	}
	north := small.Pixel(a.point(spot{a.cx, 2*a.cy + 0.5, 0}))
	north = room.nearest(north.Add(north.Sub(small.Origin).unit().Mul(0.6 * a.fontSize)))
	if !a.cramped() && a.look.Tilt < axesTilt { // a plan has north up
		a.write(north, 0.7*a.fontSize, "N", a.colors.Faint)
	}
	at := a.motion.steady()
	foot, k := small.Pixel(a.point(spot{at.x, at.y, 0})), room.Size().Y/9
	a.chevron(foot.by(0, -1.2*k), 0.7*k, -1.2*k, 0.5*k, a.colors.Walker)
	a.chevron(foot.by(0, -2.4*k), 1.1*k, -0.9*k, 0.5*k, a.colors.Walker)
	a.line(foot.by(0, -k), foot.by(0, -2.4*k), 0.9*k, a.colors.Walker)
	a.ball(foot.by(0, -3*k), 0.75*k, helmet)
}

// numbersKey says what a mouse's numbers mean, if they count down to the goal.
func (a *annotation) numbersKey() {
	const text = "Numbers: moves to the goal, as far as the mouse can tell"
	maze, isBoard := a.world.(*world.WallMaze)
	if !isBoard || !a.look.Notes || !a.roomy() || a.look.Tilt >= axesTilt || a.trace.Mapped() ||
		a.trace.Notes().CellNoteAt(maze.Goals()[0].Centre(), a.moment.Step).Label != "0" {
		return
	}
	if panel, found := a.freeCorner(a.chipAround(Point{}, text).Size(), Point{0, 1}, Point{1, 1}); found {
		a.roundRect(panel, 5, fade(a.colors.Ground, 0.78))
		a.write(panel.Centre(), a.fontSize, text, a.colors.Ink)
		a.taken = append(a.taken, panel)
	}
}
