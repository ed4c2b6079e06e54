package grade

import (
	"slices"
	"strings"

	"lampless/bitmap/world"
	"lampless/solver"
	"lampless/solver/source"
)

// A trap's maze is named trap:NAME. With the suffix, a run also passes that would be right if the mud were not there.
const trapPrefix, mudOptional = "trap:", ":mud-optional"

// trap is a tiny maze that shows one mistake which generated mazes hide. It is marked as any other is.
// It has one goal and, unless it cannot do without them, no diagonals, so that a heuristic for any grid is admissible.
type trap struct {
	name, about string
	// sets reports whether a search is given the trap. If it is nil, none is.
	sets func(s solver.Search) bool
	// explorers are given it too, unless it has diagonals and their mazes have none. menders are only those that must mend.
	explorers, menders bool
	// grid is its text. levels, if it has one, is the same for a program whose places have three numbers.
	grid, levels string
}

func all(solver.Search) bool { return true }

func byCost(s solver.Search) bool { return s.Rank == solver.Rank{G: 1} && s.Name != Any }

func byF(s solver.Search) bool { return s.Rank.G > 0 && s.Rank.H > 0 && !s.Deepens }

const (
	aboutCheaperWay = "A place that is already waiting is offered a cheaper way."
	aboutEarlyGoal  = "The goal is seen before it is the goal's turn."
)

// detour hides its blocks behind each other, so that a search must be mended however far an explorer sees.
const detour = "........\n.####...\n...#....\nS#.#...G\n"

var traps = []trap{
	{
		// With four moves a cell costs the same from every side, so the first way that ucs finds is the cheapest.
		// Here the 5 is offered at 7.07 and then at 6, and the 7 waits between the two.
		name: "cheaper-way", about: aboutCheaperWay, sets: byCost,
		grid: "moves 8\n#.5G\n7S.#\n",
	},
	{
		// The 2 is nearer the goal, so it is expanded first, and offers the dearer way to the cell above it.
		name: "cheaper-way", about: aboutCheaperWay, sets: func(s solver.Search) bool { return s.Rank.G > 0 && !byCost(s) },
		grid: "....\nS2#G\n",
	},
	{
		// With four moves a cheaper way lowers f by at most 1, so a place that keeps its old f only ties with later ones.
		// Here it ties with places that are older and newer, of less and more g, and on each side, so every usual rule takes one of those.
		name: "new-priority", about: "A cheaper way moves a waiting place ahead of others.", sets: byF,
		grid: "#G..\n###.\n#3#.\n.2..\n2S.#\n",
	},
	{name: "early-goal", about: aboutEarlyGoal, sets: byCost, grid: "moves 8\ngoal 1,1\n.5\nS.\n"},
	{name: "early-goal", about: aboutEarlyGoal, sets: byF, grid: "goal 2,0\n...\nS59\n"},
	{
		name: "dead-end", about: "The place that looks nearest leads nowhere.", sets: func(s solver.Search) bool { return s.Rank == solver.Rank{H: 1} },
		grid: "...#\n.#..\nS.#G\n", levels: "...#\n.#..\nS.#G\n",
	},
	// The block below the goal is hidden by the others until the last move is next. It is on no plan, but it stops that diagonal.
	{name: "hidden-corner", about: "A block comes into sight beside the plan, and not on it.", explorers: true, grid: "moves 8\nG...\n#...\n#...\n#S..\n"},
	{name: "detour", about: "A surprise far from the goal makes the route dearer.", menders: true, grid: detour, levels: detour},
	{name: "no-route", about: "The goal cannot be reached.", sets: all, explorers: true, grid: "..#G\nS.#.\n.##.\n", levels: "..#G\nS.#.\n.##.\n"},
	{name: "start-on-goal", about: "The start is itself the goal.", sets: all, explorers: true, grid: "start 1,0\n...\n.G.\n", levels: "start 1,0,0\n...\n.G.\n"},
}

// Traps returns the mazes to mark beside some others. They ask no more of a program than those do: their places
// have as many numbers, and if those have no mud, it may take no notice of mud. A blind solver has none.
func (r Rubric) Traps(beside []source.Maze) (mazes []source.Maze) {
	s, mapped := r.search()
	flat := slices.ContainsFunc(beside, func(m source.Maze) bool { return m.World.Shape().Axes == 2 })
	muddy := slices.ContainsFunc(beside, func(m source.Maze) bool { return world.HasMud(m.World) })
	diagonal := slices.ContainsFunc(beside, func(m source.Maze) bool { return m.World.Shape().Diagonals })
	for _, t := range traps {
		text, set := "grid 1\n"+t.grid, mapped && t.sets != nil && t.sets(s)
		if r.As.Explores {
			set = (t.explorers || t.menders && r.mustMend()) && (diagonal || !strings.HasPrefix(t.grid, "moves 8"))
		}
		if !set || !flat && t.levels == "" {
			continue
		} else if !flat {
			text = "levels 1\n" + t.levels
		}
		m, err := source.Restore(trapPrefix+t.name, text, nil)
		if err != nil {
			panic(err) // a test opens each
		}
		if !muddy && world.HasMud(m.World) {
			m.Name += mudOptional
		}
		mazes = append(mazes, m)
	}
	return mazes
}

// TrapAbout returns a sentence on what is special about the trap of that name, or "" for any other maze.
func TrapAbout(maze string) string {
	for _, t := range traps {
		if strings.TrimSuffix(maze, mudOptional) == trapPrefix+t.name {
			return t.about
		}
	}
	return ""
}

func mudIsOptional(maze string) bool {
	return strings.HasSuffix(maze, mudOptional) && TrapAbout(maze) != ""
}

// withoutMud returns a grid in which every open cell costs 1, and any other world as it is.
func withoutMud(w world.World) world.World {
	if !world.HasMud(w) {
		return w
	}
	grid := w.(*world.WallMaze)
	costs := grid.Costs()
	for i := range costs {
		costs[i] = min(costs[i], 1)
	}
	dry, _ := world.NewGrid(w.Size()[0], w.Size()[1], costs, world.CellAt(w.Start()), grid.Goals())
	walked, _ := world.WithMoves(dry, world.GridMoves(w))
	return walked
}
