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
var builtin = append([]Solver{
	{
		Name:  "prospector",
		About: "Heads for the boundary and away from known ground, trying first the kinds of move that have been paying off.",
		Mine:  blindWalker(solver.Prospector),
	},
	{
		Name:  "nearest",
		About: "Walks to the nearest spot with an unknown cell beside it and tries that cell.",
		Mine:  blindWalker(solver.Nearest),
	},
	{
		Name:   "prover",
		About:  "Reaches the goal, looks wherever a shorter route might still be open until the shortest is proven, and returns to the start.",
		Walls:  blindMouse(solver.Prover),
		floods: true,
		proves: true,
	},
	{
		Name:   "flood",
		About:  "Numbers every cell with its distance from the goal, taking unknown sides as open, and steps to a lower number.",
		Walls:  blindMouse(solver.Flood),
		floods: true,
	},
	{
		Name:   "racer",
		About:  "Searches until the route that is fastest by the clock is proven, returns to the start, and drives it with diagonals.",
		Walls:  blindMouse(solver.Racer),
		floods: true,
		proves: true,
		Timed:  true,
	},
	{
		Name:  "lrta",
		About: "Steps to the neighbour that looks nearest the goal, and raises the estimate of each cell that proves it wrong.",
		Walls: learnInRealTime,
	},
	exploring("replan", "Sees a little way, follows the cheapest route over what it knows, and runs A* afresh whenever that route is spoilt.", solver.Replan),
	exploring("dstar", "D* Lite: sees a little way, searches back from the goal, and after each surprise mends only the costs that it must.", solver.DStarLite),
	{
		Name:  "left-wall",
		About: "Keeps its left hand on the wall, and so goes in circles when that wall never touches the goal.",
		Walls: followLeftWall,
	},
	{
		Name:   "dfs",
		About:  "Goes on into new cells for as long as it can, and backtracks from each dead end.",
		Mine:   blindWalker(solver.DFS),
		Walls:  blindMouse(solver.MouseDFS),
		Levels: backtrackInLevels,
	},
	{
		Name:  "random",
		About: "Tries moves by chance and remembers nothing, for up to a million moves.",
		Mine:  walkAtRandom,
	},
}, sighted(solver.Searches...)...)

// AStar returns the solver astar:W, which for a weight of 1 is astar.
func AStar(w solver.Weight) Solver { return sighted(w.AStar())[0] }

// Solvers returns the built-in solvers for a kind of world, the default first.
func Solvers(kind world.Kind) []Solver {
	return slices.DeleteFunc(slices.Clone(builtin), func(s Solver) bool { return !s.Solves(kind) })
}

// Default returns the solver that runs in a world if none is named: astar in a block grid, and elsewhere the first of [Solvers].
func Default(w world.World) Solver {
	if w.Shape().Blocks {
		return AStar(solver.PlainWeight)
	}
	return Solvers(w.Kind())[0]
}

// Find returns the built-in solver of that name for a kind of world, or the default for "".
// It also knows astar:W, such as astar:2.5, and dijkstra for ucs.
func Find(name string, kind world.Kind) (Solver, error) {
	if text, weighted := strings.CutPrefix(strings.ToLower(name), "astar:"); weighted {
		w, err := solver.ParseWeight(text)
		if err != nil {
			return Solver{}, fmt.Errorf("astar:W: %w", err)
		}
		return AStar(w), nil
	}
	if strings.EqualFold(name, "dijkstra") {
		name = "ucs"
	}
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
	return Solver{}, errors.New(cause + "; choose from " + strings.Join(names, ", ") + ", astar:W")
}

func cannotSolve(name string, kind world.Kind) string {
	for _, shape := range world.Shapes {
		if shape.Kind == kind {
			return name + " does not solve " + shape.Name + "s"
		}
	}
	return fmt.Sprintf("there is no kind of world %q", kind)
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

func backtrackInLevels(w *Walker) error {
	solver.LevelsDFS(w.BlindLevels())
	return nil
}

func learnInRealTime(m *Mouse) error {
	const maxMoves = 1_000_000 // it can take as many as the square of the cells
	if solver.LRTA(m.Blind(), maxMoves) || m.counts.Moves < maxMoves {
		return nil
	}
	return Limit(fmt.Sprintf("lrta stopped at its limit of %d moves", maxMoves))
}

func followLeftWall(m *Mouse) error {
	if !solver.LeftWall(m.Blind()) && m.counts.Moves > 0 {
		m.detail = "it went in circles: its wall never touches the goal"
	}
	return nil
}
