package referee

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"lampless/bitmap/world"
	"lampless/solver"
)

// builtin lists the solvers in the order of a menu. The first of each kind is its default.
var builtin = []Solver{
	{
		Name:  "prospector",
		About: "Heads for the nearest side and follows it, trying first the kinds of move that have been finding new ground.",
		Mine:  blindWalker(solver.Prospector),
	},
	{
		Name:  "nearest",
		About: "Walks to the nearest spot with an unknown cell beside it and tries that cell.",
		Mine:  blindWalker(solver.Nearest),
	},
	{
		Name:  "prover",
		About: "Reaches the goal, looks wherever a shorter route might still be open until the shortest is proven, and returns to the start.",
		Walls: blindMouse(solver.Prover),
	},
	{
		Name:  "flood",
		About: "Numbers every cell with its distance from the goal, taking unknown sides as open, and steps to a lower number.",
		Walls: blindMouse(solver.Flood),
	},
	{
		Name:  "racer",
		About: "Searches until the route that is fastest by the clock is proven, returns to the start, and drives it with diagonals.",
		Walls: blindMouse(solver.Racer),
		Timed: true,
	},
	{
		Name:  "left-wall",
		About: "Keeps its left hand on the wall, and so goes in circles when that wall never touches the goal.",
		Walls: followLeftWall,
	},
	{
		Name:  "dfs",
		About: "Goes on into new cells for as long as it can, and backtracks from each dead end.",
		Mine:  blindWalker(solver.DFS),
		Walls: blindMouse(solver.MouseDFS),
	},
	{
		Name:  "random",
		About: "Tries moves by chance and remembers nothing, for up to a million moves.",
		Mine:  walkAtRandom,
	},
	{
		Name:  "bfs",
		About: "Is given the map, searches it outwards from the start one move at a time, and walks the shortest route.",
		Mine:  sightedWalker(solver.BFS),
		Walls: sightedMouse(solver.BFS),
	},
	{
		Name:  "astar",
		About: "Is given the map, searches it first where moves so far plus an estimate of the rest are fewest, and walks the shortest route.",
		Mine:  sightedWalker(solver.AStar),
		Walls: sightedMouse(solver.AStar),
	},
}

// Solvers returns the built-in solvers for a kind of world, the default first.
func Solvers(kind world.Kind) []Solver {
	return slices.DeleteFunc(slices.Clone(builtin), func(s Solver) bool { return !s.Solves(kind) })
}

// Find returns the built-in solver of that name for a kind of world, or the default for "".
func Find(name string, kind world.Kind) (Solver, error) {
	var names []string
	for _, s := range Solvers(kind) {
		if name == "" || strings.EqualFold(name, s.Name) {
			return s, nil
		}
		names = append(names, s.Name)
	}
	cause := fmt.Sprintf("there is no solver %q", name)
	if slices.ContainsFunc(builtin, func(s Solver) bool { return strings.EqualFold(name, s.Name) }) {
		cause = cannotSolve(name, kind)
	}
	return Solver{}, errors.New(cause + "; choose from " + strings.Join(names, ", "))
}

func cannotSolve(name string, kind world.Kind) string {
	if kind == world.KindMine {
		return name + " does not solve mines"
	}
	return name + " does not solve wall mazes"
}

func blindWalker(solve func(solver.Mine) bool) func(*Walker) error {
	return func(w *Walker) error {
		solve(w.Blind())
		return nil
	}
}

func walkAtRandom(w *Walker) error {
	const seed, maxMoves = 1, 1_000_000
	if solver.Random(w.Blind(), seed, maxMoves) {
		return nil
	}
	return Limit(fmt.Sprintf("random stopped at its limit of %d moves", maxMoves))
}

func blindMouse(solve func(solver.Mouse) bool) func(*Mouse) error {
	return func(m *Mouse) error {
		solve(m.Blind())
		return nil
	}
}

func followLeftWall(m *Mouse) error {
	if !solver.LeftWall(m.Blind()) && m.counts.Moves > 0 {
		m.Explain("it went in circles: its wall never touches the goal")
	}
	return nil
}
