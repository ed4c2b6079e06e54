package grade

import (
	"fmt"
	"slices"

	"lampless/bitmap/world"
	"lampless/solver/words"
)

// isCheapest reports whether a move begins a cheapest route. Costs are whole numbers underneath, so a tie is exact.
func isCheapest(known *world.Explored, from, to world.Pos) bool {
	route, least := cheapestFrom(known, from)
	if len(route) < 2 || route[1] == to {
		return len(route) >= 2
	}
	_, rest := cheapestFrom(known, to)
	return world.MoveCost(known, from, to)+rest == least
}

// firstWrongMove returns the index of the stop that it left, or -1.
func (j journey) firstWrongMove() int {
	known := world.NewExplored(j.world)
	for i, next := range j.stops[1:] {
		if known.Look(nil, j.stops[i].at, j.sense); !isCheapest(known, j.stops[i].at, next.at) {
			return i
		}
	}
	return -1
}

// checkStop finds fault with stopping while the known map has a route, even if the true one has none.
func (j journey) checkStop() Flaw {
	route, cost := j.onward()
	if len(route) < 2 {
		return Flaw{}
	}
	return Flaw{
		Mistake: GivesUp, Places: route[:2],
		Fault: fmt.Sprintf("you stopped at %s, though what you had seen left a route by %s, for %s", j.name(route[0]), j.name(route[1]), words.Cost(cost)),
		Hint:  "Unseen cells count as open. Go on until you stand on a goal, or a search from where you stand finds no route.",
	}
}

const replanHint = "After each step, check all that is left of your plan, and plan again if any move of it is blocked or dearer."

// explain words the wrong move from stops[i], and finds its likely cause.
func (j journey) explain(i int) Flaw {
	known, from, to := j.knownAt(i), j.stops[i].at, j.stops[i+1].at
	f := Flaw{Mistake: CostlyMove, Step: j.stops[i+1].step, Places: []world.Pos{to}, Fault: fmt.Sprintf("you stepped from %s to %s", j.name(from), j.name(to))}
	best, _ := cheapestFrom(known, from)
	if best == nil {
		f.Fault += ", though what you had seen left no route to the goal"
	} else {
		sum := func(next world.Pos) string {
			move := world.MoveCost(known, from, next)
			_, rest := cheapestFrom(known, next)
			return fmt.Sprintf("%s + %s = %s", words.Cost(move), words.Cost(rest), words.Cost(move+rest))
		}
		f.Places = append(f.Places, best[1])
		f.Fault += fmt.Sprintf(". On the map that you knew, that move and the cheapest way on cost %s, but by %s they cost %s", sum(to), j.name(best[1]), sum(best[1]))
	}
	dry := j
	dry.world = withoutMud(j.world)
	switch cell, seenAt, spoilt := j.spoiler(i); {
	case spoilt && 0 < j.stops[i].searched && j.stops[i].searched <= seenAt:
		what := "the block"
		if known.Cost(cell) > 0 {
			what = "the mud"
		}
		f.Mistake = StalePlan
		f = f.hinting(fmt.Sprintf("That way was as good as any until you saw %s at %s, at step %d, and you have not searched since.", what, j.name(cell), seenAt), replanHint)
		if known.Shape().Diagonals && known.Cost(cell) == 0 {
			f = f.hinting("A block also stops the diagonals that pass its corners.")
		}
	case world.HasMud(known) && dry.firstWrongMove() < 0:
		f = f.narrowedTo(IgnoresMud).hinting("Every move of this run would be right if there were no mud.",
			"A move costs its length times the cost of the cell that it enters. An estimate that is too high can also lead into mud.")
	default:
		f = f.hinting("Check that your search finds the cheapest route from where you stand, by an estimate that is never too high.",
			"If it mends its last search, check that it updates every neighbour of each cell that has changed.")
	}
	if best != nil {
		f = f.hinting("One cheapest route was " + j.spell(best) + ".")
	}
	return f
}

// spoiler returns the cell whose sight last made the move from stops[i] a wrong one, and the step at which it was seen.
func (j journey) spoiler(i int) (cell world.Pos, step int, found bool) {
	known, from, to := world.NewExplored(j.world), j.stops[i].at, j.stops[i+1].at
	var plan []world.Pos // a cheapest route that begins with the move, while there is one
	for n, s := range j.stops[:i+1] {
		news := known.Look(nil, s.at, j.sense)
		if !slices.ContainsFunc(news, func(c world.Pos) bool { return known.Cost(c) != 1 }) && n > 0 {
			continue
		}
		if c, spoils := firstSurprise(known, plan, news); spoils {
			cell, step, found = c, s.step, true
		}
		if plan = nil; isCheapest(known, from, to) {
			rest, _ := cheapestFrom(known, to)
			plan, found = append([]world.Pos{from}, rest...), false
		}
	}
	return cell, step, found
}

// firstSurprise returns the first of some cells that is mud or a block on a route, or a block at the corner of one of its diagonals.
func firstSurprise(known *world.Explored, route, news []world.Pos) (world.Pos, bool) {
	for i := 1; i < len(route); i++ {
		from, to := route[i-1], route[i]
		for n, cell := range [...]world.Pos{to, {X: from.X, Y: to.Y, Z: to.Z}, {X: to.X, Y: from.Y, Z: to.Z}} {
			if cost := known.Cost(cell); (cost == 0 || n == 0 && cost > 1) && slices.Contains(news, cell) {
				return cell, true
			}
		}
	}
	return world.Pos{}, false
}
