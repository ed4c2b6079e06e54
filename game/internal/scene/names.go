package scene

import (
	"image/color"
	"strconv"

	"lampless/bitmap/world"
)

// The lengths of stems, in font sizes. A long one keeps a label off the little ground that is known at first.
const shortStem, longStem = 1, 3

// names labels things in place, the most important first.
func (a *annotation) names() {
	if a.look.Quiz && a.style == board { // where a name would cover an answer
		return
	}
	if !a.look.TopDown && (!a.tiny() || a.moment.Ending != Going) {
		a.nameEvent()
	}
	if a.look.TopDown && a.cramped() {
		return
	}
	if a.showsSearchPlan() && a.thinning(a.frame.unit()) == 1 { // words would cover its numbers
		a.nameFastest()
		return
	}
	if !a.showsSearchPlan() || a.moment.Step == 0 { // the name would hide a search's first cells
		a.nameStart()
	}
	a.nameGoal()
	a.nameFastest()
	if !a.cramped() && !a.look.Editing && !a.look.TopDown && a.moment.Ending == Going {
		a.nameNovelties()
		if a.style == blocks && a.roomy() {
			a.nameFall()
			a.nameLevels()
		}
	}
}

func (a *annotation) nameAt(p world.Pos, text string, plate color.NRGBA) {
	if a.shows(p) {
		a.callout(a.frame.Pixel(a.Place(p)), longStem, text, plate)
	}
}

// nameStart labels the start, or else the ribbon where it comes into the picture.
func (a *annotation) nameStart() {
	start, name := a.world.Start(), "start"
	if a.style == blocks && !a.cramped() && !a.look.Editing {
		name += ", level " + strconv.Itoa(start.Z)
	}
	if at := a.frame.Pixel(a.Place(start)); a.shows(start) && a.room.grow(4, 4).Contains(at) && !a.gaugePanel.Contains(at) {
		if !a.look.Editing || a.style != blocks || start.Z == a.topLevel() {
			a.callout(a.besideLabel(start, at), shortStem, name, a.colors.Ink)
		}
		return
	}
	if a.look.Editing || a.look.TopDown || a.cramped() {
		return
	}
	knots, inside := a.knots(), a.room.grow(-a.fontSize, -a.fontSize)
	for i := len(knots) - 1; i > 0; i-- {
		if at := a.frame.Pixel(knots[i].at); knots[i].shown && inside.Contains(at) && a.free(Rect{at, at}) {
			a.callout(at, shortStem, "from "+name, a.colors.Ink)
			return
		}
	}
}

// besideLabel moves the foot of a stem up from the middle of a cell, if a label is there.
func (a *annotation) besideLabel(cell world.Pos, middle Point) Point {
	if _, size := a.labelRoom(); a.labelled(cell) {
		middle.Y -= 0.7 * size * a.frame.Scale
	}
	return middle
}

// nameGoal labels a wall maze's goal, or the exit that the shortest route leads to.
func (a *annotation) nameGoal() {
	maze, isBoard := a.world.(*world.WallMaze)
	switch {
	case isBoard:
		goal := maze.Goals()[0].Centre()
		for _, cell := range maze.Goals() { // the one highest in the picture, so that the label covers no other
			if a.Place(cell.Centre()).Y < a.Place(goal).Y {
				goal = cell.Centre()
			}
		}
		a.callout(a.besideLabel(goal, a.frame.Pixel(a.Place(goal))), shortStem, "goal", a.colors.Exit)
	case a.look.Route && a.look.Unknown != Unseen && len(a.guides.route) > 0 && a.moment.Ending != Out:
		a.nameAt(a.guides.exit, "way out", a.colors.Exit)
	}
}
