package grade

import (
	"fmt"
	"slices"

	"lampless/bitmap/world"
	"lampless/solver/words"
)

// hidesItsSearch reports whether most of its moves were to cells that it had not expanded. A search expands
// the cells of its route, so this one went by calls that are not counted, or by a map of its own.
func (j journey) hidesItsSearch() bool {
	expanded, unplanned := map[world.Pos]bool{}, 0
	for i, next := range j.stops[1:] {
		for _, at := range j.stops[i].expanded {
			expanded[at] = true
		}
		if !expanded[next.at] && !j.world.Goal(next.at) {
			unplanned++
		}
	}
	return unplanned > max(len(j.stops)/2, 1) // two searches that meet leave one cell out
}

// checkMending finds fault with a run that searched afresh each time that a surprise made its route dearer, when D* Lite must mend.
// mended is set if it once plainly did mend. With neither, the run cannot tell.
//
// D* Lite may ask for a cell's successors whenever it works out an rhs, so its expansions have no one order. But
// its first search grows from the goals, and a repair begins beside a surprise, and leaves the goals alone.
func (j journey) checkMending() (afresh Flaw, mended bool) {
	known, goals := world.NewExplored(j.world), slices.Collect(j.world.GoalPlaces(nil))
	nearGoal := func(at world.Pos) bool {
		return slices.ContainsFunc(goals, func(goal world.Pos) bool { return chebyshev(goal.Sub(at)) <= world.Whole(2) })
	}
	first := j.stops[0]
	known.Look(nil, first.at, j.sense)
	forwards := slices.Index(first.expanded, first.at) == 0 && growsAcross(known, first.expanded, first.expanded[:1], goals)
	unclear := false // some search was neither
	// Since the last search that was weighed, a surprise has made the route dearer, or lay where its repair might begin at a goal.
	var dearer, goalInDoubt bool
	for _, s := range j.stops[1:] {
		_, before := cheapestFrom(known, s.at)
		news := known.Look(nil, s.at, j.sense)
		_, after := cheapestFrom(known, s.at)
		dearer = dearer || after > before
		goalInDoubt = goalInDoubt || slices.ContainsFunc(news, func(c world.Pos) bool { return known.Cost(c) != 1 && nearGoal(c) })
		search, here := withoutReading(known, s.expanded), []world.Pos{s.at}
		if !dearer || len(search) == 0 || nearGoal(s.at) || after == world.NoRoute {
			continue
		}
		fromHere, fromGoal := growsAcross(known, search, here, goals), growsAcross(known, search, goals, here)
		switch {
		case fromHere && forwards || fromGoal && !goalInDoubt:
			if !afresh.found() {
				afresh = j.searchedAfresh(s, len(search), fromHere)
			}
		case !forwards && !fromHere && !fromGoal && !slices.ContainsFunc(search, known.Goal):
			return Flaw{}, true
		case !fromGoal:
			unclear = true
		}
		dearer, goalInDoubt = false, false
	}
	if unclear {
		return Flaw{}, false
	}
	return afresh, false
}

// withoutReading drops the expansions by which a program may read off what it has found: those that follow
// one route from where it stands to a goal, and then that of its own cell, to choose a move.
func withoutReading(known *world.Explored, cells []world.Pos) []world.Pos {
	if n := len(cells); n > 0 && cells[n-1] == known.Start() {
		cells = cells[:n-1]
	}
	last := len(cells) - 1
	if last < 0 || !known.Goal(cells[last]) && !slices.ContainsFunc(known.Neighbours(nil, cells[last]), known.Goal) {
		return cells
	}
	for i := last; i >= 0; i-- {
		if cells[i] == known.Start() {
			return cells[:i]
		} else if i > 0 && cells[i-1] != cells[i] && !slices.Contains(known.Neighbours(nil, cells[i]), cells[i-1]) {
			break
		}
	}
	return cells
}

// growsAcross reports whether some expansions are one whole search: each is a move from an earlier one, or from where it began, until one is a move from
// the far end. They are not if they begin to repeat only after that, since a scan for changed costs does so, with a repair behind it.
func growsAcross(known *world.Explored, cells, from, to []world.Pos) bool {
	offered, expanded := setOf(from), map[world.Pos]bool{}
	offer := func(at world.Pos) {
		for _, next := range known.Neighbours(nil, at) {
			offered[next] = true
		}
	}
	for _, at := range from { // some programs ask only about the cells that they update
		offer(at)
	}
	across, repeats := false, false
	for _, at := range cells {
		if !offered[at] || expanded[at] && across && !repeats {
			return false
		}
		repeats, expanded[at] = repeats || expanded[at], true
		offer(at)
		across = across || slices.ContainsFunc(to, func(end world.Pos) bool { return offered[end] })
	}
	return across
}

// searchedAfresh words a whole search of some size.
func (j journey) searchedAfresh(s stop, size int, forwards bool) Flaw {
	way, cause := "from the goal back to "+j.name(s.at), "Do you set those up again for each search?"
	if forwards {
		way, cause = "from "+j.name(s.at)+" to the goal", "A search from where you stand is repeated A*, which passes as replan."
	}
	return Flaw{
		Mistake: PlansAfresh, Step: s.searched - len(s.expanded) + 1, Places: s.expanded[:1],
		Fault: fmt.Sprintf("after a surprise you searched afresh, all the way %s, in %s, and did not mend your last search", way, words.Count(size, "expansion")),
		Hint:  "D* Lite searches back from the goal, and then expands only cells whose g and rhs differ. It keeps g, rhs and its queue for the whole walk. " + cause,
	}
}
