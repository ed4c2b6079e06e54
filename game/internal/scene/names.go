package scene

import (
	"image/color"
	"slices"
	"strconv"

	"lampless/bitmap/world"
	"lampless/game/internal/scene/survey"
	"lampless/solver"
	"lampless/solver/trace"
	"lampless/solver/words"
)

// A novelty keeps its name for so many steps. Most steps in a mine are bumps, which pass quickly.
const (
	namedInMine  = 40
	namedOnBoard = 10
)

// mostNamed is how many newer novelties it takes to crowd a name out.
const mostNamed = 2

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
	a.nameStart()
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

// nameEvent says what the last step did, once the walker is at rest. In play the words would only flicker.
func (a *annotation) nameEvent() {
	e, text, plate := &a.motion.event, "", a.colors.Walker
	switch rise := a.motion.rise; {
	case a.moment.Ending == Out && a.style != board:
		text, plate = "out!", a.colors.Exit
	case a.moment.Ending == Stuck:
		text, plate = "stopped", a.colors.Faint
	case a.moment.Ending == Crashed:
		text, plate = "crashed", a.colors.Bump
	case !a.motion.happened || a.moment.Phase < 1 || a.moment.Ending == Out:
	case e.Kind == trace.Bump:
		text, plate = a.bumpText(), a.colors.Bump
	case e.Kind != trace.Move:
	case rise > 0:
		text, plate = "climbed"+a.way(), a.colors.Climb
	case e.OneWay() && a.style == blocks:
		text, plate = "fell "+strconv.Itoa(-rise)+" levels", a.colors.Fall
	case e.OneWay():
		text, plate = "fell", a.colors.Fall
	case rise < 0:
		text = "stepped down" + a.way()
	case a.look.Tilt < axesTilt: // a plan is read for its numbers, which words would cover
		text = words.Event(a.world, *e)
	}
	if text == "" {
		return
	}
	half := a.chipAround(Point{}, text).Max
	inside, beside, middle := a.room.grow(-half.X, -half.Y), a.walker.grow(half.X+5, half.Y+5), a.walker.Centre()
	places := []Point{{middle.X, beside.Min.Y}, {beside.Max.X, middle.Y}, {beside.Min.X, middle.Y}, {middle.X, beside.Max.Y}}
	if e.Kind == trace.Move && e.OneWay() && a.moment.Ending == Going { // the fall is drawn above the walker
		places = places[1:]
	}
	for _, at := range places {
		if r := a.chipAround(inside.nearest(at), text); a.free(r) && a.room.Contains(a.frame.Pixel(a.focus)) {
			a.chip(r, text, plate)
			return
		}
	}
}

func (a *annotation) bumpText() string {
	switch dz := a.motion.event.Delta.Z; {
	case a.style != blocks:
		return [3]string{"hit the floor", "hit a wall" + a.way(), "hit the ceiling"}[dz+1]
	case a.way() == "":
		return [3]string{"hit rock below", "hit rock", "hit rock above"}[dz+1]
	default:
		return "hit rock" + a.way() + [3]string{", a level down", "", ", a level up"}[dz+1]
	}
}

// way names the bearing of the last move, after a space, if it has one and there is room.
func (a *annotation) way() string {
	if delta := a.motion.event.Delta; flat(delta) != (Point{}) && !a.cramped() && a.look.Tilt < axesTilt {
		return " " + words.Bearing(delta)
	}
	return ""
}

// nameFall labels the longest fall of the best known way, unless the walker has only just made it.
func (a *annotation) nameFall() {
	a.knots()
	places, longest, levels := a.ribbon.places, 0, 1
	for i := 2; i < len(places); i++ {
		if drop := places[i].Z - places[i-1].Z; drop > levels && a.shows(places[i-1]) {
			longest, levels = i, drop
		}
	}
	if longest == 0 {
		return
	}
	landing := places[longest-1]
	if at := a.frame.Pixel(a.Place(landing).Towards(a.Place(landing.Up(levels)), 0.3)); a.free(Rect{at, at}) {
		a.callout(at, longStem, "a drop of "+strconv.Itoa(levels)+" levels", a.colors.Fall)
	}
}

// nameLevels numbers the crests and the troughs of the best known way, and then its longest level stretches.
// That ties the gauge's colours to the ground, and tells apart the parts that cross in the picture.
func (a *annotation) nameLevels() {
	const shortest, most = 4, 4
	a.knots()
	type stretch struct {
		middle world.Pos
		length int
		words  string
	}
	var stretches []stretch
	places := a.ribbon.places
	for from, to := 0, 0; from < len(places); from = to {
		z := places[from].Z
		for to < len(places) && places[to].Z == z {
			to++
		}
		s := stretch{places[(from+to)/2], to - from, "level "}
		if from > 0 && to < len(places) && (places[from-1].Z > z) == (places[to].Z > z) {
			s.length += abs(a.motion.place().Z-z) + abs(a.world.Start().Z-z)
			if s.words = "up to level "; places[to].Z > z {
				s.words = "down to level "
			}
		}
		if s.length >= shortest {
			stretches = append(stretches, s)
		}
	}
	slices.SortStableFunc(stretches, func(p, q stretch) int { return q.length - p.length })
	named := []int{a.motion.place().Z, a.world.Start().Z}
	for _, s := range stretches {
		p := s.middle
		isNew := !slices.ContainsFunc(named[2:], func(z int) bool { return abs(z-p.Z) < 2 }) && !slices.Contains(named, p.Z)
		if at := a.frame.Pixel(a.Place(p)); len(named) < 2+most && isNew && a.shows(p) && a.free(Rect{at, at}) {
			a.callout(at, longStem, s.words+strconv.Itoa(p.Z), mix(a.colors.Outline, a.colors.Faint, 0.35))
			named = append(named, p.Z)
		}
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

func (a *annotation) nameNovelties() {
	step, lasts := a.moment.Step, namedInMine
	if a.style == board {
		lasts = namedOnBoard
	}
	wall := "wall"
	if a.grid != nil {
		wall = "block"
	}
	for _, n := range [...]struct {
		survey.Novelty
		names [3]string // by style
		plate color.NRGBA
	}{
		{survey.Drop, [3]string{"one-way drop", "one-way shaft"}, a.colors.Fall},
		{survey.Stair, [3]string{"steps", "ladder"}, a.colors.Climb},
		{survey.Rock, [3]string{"rock", "wall", wall}, a.colors.Rock},
		{survey.Way, [3]string{"best known way", "best known way", "best known way"}, a.colors.Trail},
		{survey.Plan, [3]string{"plan", "plan", "plan"}, a.colors.Thought},
		{survey.Frontier, [3]string{"left to try", "left to try", "left to try"}, a.colors.Thought},
	} {
		first, seen := a.survey.First(n.Novelty, step)
		if seen && step < first.Step+lasts && a.survey.NewerThan(first, step) < mostNamed && a.stillShows(n.Novelty, first.At) {
			a.keepClear(n.Novelty, first.At)
			a.nameAt(first.At, n.names[a.style], n.plate)
		}
	}
}

// keepClear keeps a label off the shaft that it names.
func (a *annotation) keepClear(n survey.Novelty, at world.Pos) {
	if n == survey.Drop {
		foot, top := a.frame.Pixel(a.Place(at)), a.frame.Pixel(a.Place(at.Up(2)))
		a.taken = append(a.taken, Rect{top.by(-2, 0), foot.by(2, 0)})
	}
}

// stillShows reports whether a novelty is in the picture where it was first seen. Ways and thoughts move on.
func (a *annotation) stillShows(n survey.Novelty, at world.Pos) bool {
	notes, step := a.trace.Notes(), a.moment.Step
	switch n {
	case survey.Rock: // while it is being hit, the event names it
		return a.moment.Phase < 1 || a.motion.event.Kind != trace.Bump || a.motion.event.Target() != at
	case survey.Way:
		a.knots()
		for _, p := range a.ribbon.places {
			if p == at {
				return true
			}
		}
		return false
	case survey.Plan:
		plan := notes.PlanAt(step)
		return a.look.Notes && len(plan) > 0 && plan[len(plan)-1] == at
	case survey.Frontier:
		return a.look.Notes && notes.CellNoteAt(at, step).Mark == solver.Frontier
	}
	return true
}
