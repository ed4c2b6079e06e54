package present

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lampless/bitmap/world"
	"lampless/game/internal/maze"
	"lampless/solver/referee"
	"lampless/solver/trace"
	"lampless/solver/words"
)

// Standing is a run at the step that shows.
type Standing struct {
	Name   string
	Counts trace.Counts
	// Searches is set if it has the map, and so expands cells before it moves.
	Searches bool
	// Result is nil while the run is being solved, and Over is set once its last step shows.
	Result *referee.Result
	Over   bool
	// Arrival is the move that brought a mouse to the goal, or 0, for a run with no Result yet.
	Arrival int
	// Sense is how far an explorer sees, or else 0. FourWays is set if it takes no diagonal, whatever the grid allows.
	Sense    int
	FourWays bool
}

// final returns the standing of a run that has ended.
func final(r referee.Result) Standing {
	counts := trace.Counts{Moves: r.Moves, Bumps: r.Bumps, Expanded: r.Expanded, Cost: *cmp.Or(r.Cost, new(world.Length))}
	return Standing{Name: r.Solver, Counts: counts, Searches: r.Expanded > 0, Result: &r, Over: true}
}

func (s Standing) solved() bool { return s.Result != nil && s.Result.Outcome == referee.Solved }

// Tally is a number with its noun.
type Tally struct {
	Value float64 `json:"value"`
	Noun  string  `json:"noun"`
}

// Tallies returns the counts that tell most of a single run. Of the falls they count
// those that cannot be retraced, since in caves the rest, which are hops, far outnumber them.
func Tallies(m *maze.Maze, s Standing) (tallies []Tally) {
	tally := func(shown bool, n float64, noun, plural string) {
		if n != 1 {
			noun += plural
		}
		if shown {
			tallies = append(tallies, Tally{n, noun})
		}
	}
	tally(s.Searches, float64(s.Counts.Expanded), "expanded", "")
	tally(true, float64(s.Counts.Moves), "move", "s")
	tally(world.HasCosts(m.World), s.Counts.Cost.Rounded(), "cost paid", "")
	tally(!s.Searches, float64(s.Counts.Bumps), "bump", "s")
	tally(m.Shape.Gravity, float64(s.Counts.OneWay), "one-way fall", "s")
	return tallies
}

var places = [...]string{"1st", "2nd", "3rd", "4th"}

// Scoreboard returns a race's table: its headings, and then a row for each run in order.
// Places wait until all have ended, since a search with a map starts late and may still win.
func Scoreboard(m *maze.Maze, all []Standing, ended bool) [][]string {
	order := byMerit
	if timedMice(m, all) {
		order = byRank
	}
	return table(m, "Solver", all, func(s Standing) string {
		switch {
		case !s.Over && s.Searches && s.Counts.Moves == 0:
			return "Planning"
		case !s.Over:
			return "…"
		case !ended || !s.solved() || s.Result.EndedBadly || unequalSight(all) != "":
			return words.Label(*s.Result)
		}
		ahead := slices.DeleteFunc(slices.Clone(all), func(other Standing) bool { return order(other, s) >= 0 })
		return places[len(ahead)]
	})
}

// Rivalry returns a table like [Scoreboard]'s, best first, of a person's result among the blind solvers'.
// One row, for the shortest route or the cheapest, stands for all the searches with a map.
func Rivalry(m *maze.Maze, own referee.Result, rivals []referee.Result) [][]string {
	var all []Standing
	if own.Shortest >= 0 {
		all = append(all, final(byMap(m, own)))
	}
	for _, r := range append([]referee.Result{own}, rivals...) {
		if r.Expanded == 0 {
			all = append(all, final(r))
		}
	}
	slices.SortStableFunc(all, byMerit)
	rows := table(m, "Walker", all, func(s Standing) string { return words.Label(*s.Result) })
	if own.Shortest >= 0 {
		rows[1][len(rows[1])-1] = "By map"
	}
	return rows
}

// byMap returns the best result there can be in the maze of a run, which has a way out.
func byMap(m *maze.Maze, run referee.Result) referee.Result {
	name, moves, cost := "shortest", run.Shortest, world.Length(0)
	if run.Cheapest != nil {
		name, moves, cost = "cheapest", len(world.CheapestRoute(m.World, nil))-1, *run.Cheapest
	}
	return referee.Result{Solver: name, Kind: run.Kind, Outcome: referee.Solved, Moves: moves, Arrival: moves, Route: &moves, Cost: &cost, ArrivalCost: cost}
}

// ScoresNote returns what goes under a [Scoreboard]: who races by other rules, and the least cost.
func ScoresNote(m *maze.Maze, all []Standing) string {
	return strings.Join(strings.Fields(unequalSight(all)+" "+straightMovers(m, all)+" "+leastCost(m, all)), " ")
}

// unequalSight says why there are no places, if one explorer sees further than another.
func unequalSight(all []Standing) string {
	explorers := slices.DeleteFunc(slices.Clone(all), func(s Standing) bool { return s.Sense == 0 })
	for _, s := range explorers {
		if first := explorers[0]; s.Sense != first.Sense {
			return fmt.Sprintf("No places: %s sees %s, and %s sees %d.", first.Name, words.Count(first.Sense, "cell"), s.Name, s.Sense)
		}
	}
	return ""
}

func straightMovers(m *maze.Maze, all []Standing) string {
	var names []string
	for _, s := range all {
		if s.FourWays && m.Shape.Diagonals {
			names = append(names, s.Name)
		}
	}
	if names == nil {
		return ""
	}
	return words.List(names) + " cannot move diagonally."
}

// leastCost is there before a run has worked it out, or the picture would change size as a slider moves.
func leastCost(m *maze.Maze, all []Standing) string {
	i := slices.IndexFunc(all, func(s Standing) bool { return s.Result != nil && s.Result.Cheapest != nil })
	switch {
	case !world.HasCosts(m.World):
		return ""
	case i < 0:
		return "The cheapest route costs…"
	case *all[i].Result.Cheapest < 0:
		return "There is no route."
	}
	return "The cheapest route costs " + words.Cost(*all[i].Result.Cheapest) + "."
}

// byMerit orders runs that have ended: by when they arrived and the best route that they found or, where
// cells have costs, by what it cost to arrive; and then by the cells that they expanded.
func byMerit(a, b Standing) int {
	merit := func(s Standing) []int64 {
		if !s.solved() || s.Result.EndedBadly {
			return []int64{1}
		}
		if s.Result.Cost != nil {
			return []int64{0, int64(s.Result.ArrivalCost), int64(s.Result.Expanded)}
		}
		return []int64{0, int64(s.Result.MovesToGoal()), int64(*cmp.Or(s.Result.Route, new(0))), int64(s.Result.Expanded)}
	}
	return slices.Compare(merit(a), merit(b))
}

func table(m *maze.Maze, who string, all []Standing, result func(Standing) string) [][]string {
	rows := make([][]string, 1+len(all))
	column := func(shown bool, heading string, cell func(Standing) string) {
		if shown {
			rows[0] = append(rows[0], heading)
			for i, s := range all {
				rows[1+i] = append(rows[1+i], cell(s))
			}
		}
	}
	column(true, who, func(s Standing) string { return s.Name })
	column(m.Shape.Gravity, "Moves", func(s Standing) string { return words.Number(s.Counts.Moves) })
	column(m.Shape.Gravity, "Bumps", func(s Standing) string { return words.Number(s.Counts.Bumps) })
	column(!m.Shape.Gravity, movesHeading(all), movesToGoal)
	column(!m.Shape.Gravity && !world.HasCosts(m.World), "Route", route)
	column(world.HasCosts(m.World), "Cost", costToGoal)
	column(timedMice(m, all), "Best run", bestRun)
	column(searching(all), "Expanded", expanded)
	column(true, "Result", result)
	return rows
}

// movesHeading says that the count stops at the goal only where a mouse goes on from there. Otherwise it would read as the moves that are left.
func movesHeading(all []Standing) string {
	if slices.ContainsFunc(all, func(s Standing) bool { return s.solved() && s.Result.Moves > s.Result.Arrival }) {
		return "To goal"
	}
	return "Moves"
}

func searching(all []Standing) bool {
	return slices.ContainsFunc(all, func(s Standing) bool { return s.Searches })
}

const none = "–"

// movesToGoal counts up until the mouse arrives, and then stands still.
func movesToGoal(s Standing) string {
	switch {
	case s.solved():
		return words.Number(min(s.Counts.Moves, s.Result.Arrival))
	case s.Over:
		return none
	case s.Arrival > 0:
		return words.Number(min(s.Counts.Moves, s.Arrival))
	}
	return words.Number(s.Counts.Moves)
}

// costToGoal is movesToGoal for what the moves cost.
func costToGoal(s Standing) string {
	switch {
	case s.solved():
		return words.Cost(min(s.Counts.Cost, s.Result.ArrivalCost))
	case s.Over:
		return none
	}
	return words.Cost(s.Counts.Cost)
}

func route(s Standing) string {
	if !s.Over || s.Result.Route == nil || *s.Result.Route < 0 {
		return none
	}
	return words.Number(*s.Result.Route)
}

func expanded(s Standing) string {
	if !s.Searches {
		return none
	}
	return words.Number(s.Counts.Expanded)
}
