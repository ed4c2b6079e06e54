package grade

import (
	"fmt"
	"slices"
	"strings"

	"lampless/bitmap/world"
	"lampless/solver"
	"lampless/solver/referee"
	"lampless/solver/trace"
	"lampless/solver/words"
)

// Explorers lists those that a run can be marked as.
func Explorers() (names []string) {
	for _, s := range referee.Solvers(world.KindLevels) {
		if s.Explores {
			names = append(names, s.Name)
		}
	}
	return names
}

// journey is an explorer's finished run. Only its moves are judged, so it may plan in any way, and break ties as it likes.
type journey struct {
	world  world.World
	sense  int
	places []world.Pos // from the start
	steps  []int       // at which it came to each
	// searched[i] is the step of its last expansion before it left places[i], or 0.
	searched []int
}

// looksFirst reports whether a run is an explorer's throughout: once it has looked, it can learn in no other way.
func looksFirst(t *trace.Trace) bool { return t.Len() > 0 && t.Event(0).Kind == trace.See }

func newJourney(t *trace.Trace) journey {
	j := journey{world: t.World(), sense: t.Sense(), places: []world.Pos{t.World().Start()}, steps: []int{0}, searched: []int{0}}
	for step, e := range t.After(0) {
		switch last := len(j.places) - 1; e.Kind {
		case trace.Expand:
			j.searched[last] = step
		case trace.Move:
			j.places, j.steps, j.searched = append(j.places, e.At), append(j.steps, step), append(j.searched, j.searched[last])
		}
	}
	return j
}

// checkExplorer gives Route for arriving, or for stopping once no way is left, and Best if every move was also on a cheapest known route.
func (r Rubric) checkExplorer(t *trace.Trace, result referee.Result) Verdict {
	w, ending := t.World(), breakdown(result)
	par := referee.Run(w, r.As, referee.Options{Sense: r.Sense})
	v := Verdict{ParExpanded: par.Expanded}
	if result.Outcome == referee.Solved && par.Outcome == referee.Solved {
		v.Moves, v.Par = result.MovesToGoal(), par.MovesToGoal()
	}
	if result.Conduct.BadRoute {
		if ending.Mistake = BadStep; result.Moves > 0 {
			ending = ending.orElse(StalePlan).hinting(replanHint)
		}
	}
	if !looksFirst(t) {
		if v.Flaw = ending; !ending.found() && !w.Goal(w.Start()) {
			v.Flaw = Flaw{Mistake: WrongKind, Fault: "you did not begin with look, problem or step, as an explorer does"}
		}
		v.Route, v.Best = v.Passed(), v.Passed()
		return v
	}
	j := newJourney(t)
	if !ending.found() {
		ending = j.checkStop()
	} else if ending.Mistake == Crash && w.Goal(w.Start()) {
		ending = ending.narrowedTo(StartOnGoal).hinting("Here the start is itself a goal, so there is no step to take.")
	} else if _, rest := j.onward(); ending.Mistake != BadStep && rest == world.NoRoute {
		ending = ending.narrowedTo(NoRoute).hinting("What you had seen left no route. When your search finds none, return from solve.")
	}
	v.Flaw, v.Route = ending, !ending.found()
	if move := j.firstWrongMove(); move >= 0 {
		if v.Flaw = j.explain(move); ending.found() {
			v.Flaw = v.hinting("Also, " + strings.TrimSuffix(ending.Fault, ".") + ".")
		}
	}
	v.Best = v.Passed()
	return v
}

// onward returns a cheapest known route from where it ended.
func (j journey) onward() ([]world.Pos, world.Length) {
	known := j.knownAt(len(j.places) - 1)
	return cheapestFrom(known, known.Start())
}

// knownAt returns the map as it was at places[i].
func (j journey) knownAt(i int) *world.Explored {
	known := world.NewExplored(j.world)
	for _, at := range j.places[:i+1] {
		known.Look(nil, at, j.sense)
	}
	return known
}

// cheapestFrom returns a route to a goal and its cost, or [world.NoRoute].
func cheapestFrom(known *world.Explored, at world.Pos) (route []world.Pos, cost world.Length) {
	astar := solver.PlainWeight.AStar()
	if route = astar.Run(solver.Map{World: known.From(at), Expand: func(world.Pos) {}}); route == nil {
		return nil, world.NoRoute
	}
	for i, to := range route[1:] {
		cost += world.MoveCost(known, route[i], to)
	}
	return route, cost
}

// isCheapest reports whether a move begins a cheapest route. Costs are whole numbers underneath, so a tie is exact.
func isCheapest(known *world.Explored, from, to world.Pos) bool {
	route, least := cheapestFrom(known, from)
	if len(route) < 2 || route[1] == to {
		return len(route) >= 2
	}
	_, rest := cheapestFrom(known, to)
	return world.MoveCost(known, from, to)+rest == least
}

// firstWrongMove returns the index of the place that it left, or -1.
func (j journey) firstWrongMove() int {
	known := world.NewExplored(j.world)
	for i, to := range j.places[1:] {
		if known.Look(nil, j.places[i], j.sense); !isCheapest(known, j.places[i], to) {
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

// explain words the wrong move from places[i], and finds its likely cause.
func (j journey) explain(i int) Flaw {
	known, from, to := j.knownAt(i), j.places[i], j.places[i+1]
	f := Flaw{Mistake: CostlyMove, Step: j.steps[i+1], Places: []world.Pos{to}, Fault: fmt.Sprintf("you stepped from %s to %s", j.name(from), j.name(to))}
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
	case spoilt && 0 < j.searched[i] && j.searched[i] <= seenAt:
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

// spoiler returns the cell whose sight last made the move from places[i] a wrong one, and the step at which it was seen.
func (j journey) spoiler(i int) (cell world.Pos, step int, found bool) {
	known, from, to := world.NewExplored(j.world), j.places[i], j.places[i+1]
	var plan []world.Pos // a cheapest route that begins with the move, while there is one
	for n, at := range j.places[:i+1] {
		news := known.Look(nil, at, j.sense)
		if !slices.ContainsFunc(news, func(c world.Pos) bool { return known.Cost(c) != 1 }) && n > 0 {
			continue
		}
		if c, spoils := firstSurprise(known, plan, news); spoils {
			cell, step, found = c, j.steps[n], true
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

func (j journey) name(at world.Pos) string { return words.Place(j.world, at) }

// spell writes a route by its ends and the places where it turns, or the first few of those.
func (j journey) spell(route []world.Pos) string {
	const most = 12
	var names []string
	for i, at := range route {
		if i == 0 || i == len(route)-1 || at.Sub(route[i-1]) != route[i+1].Sub(at) {
			names = append(names, j.name(at))
		}
	}
	if len(names) > most {
		names = append(names[:most-1], "…", names[len(names)-1])
	}
	return strings.Join(names, " → ")
}
