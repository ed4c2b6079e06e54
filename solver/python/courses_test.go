package python_test

import (
	"fmt"
	"strings"
	"testing"

	"lampless/solver/python"
)

// pacman is written to the interface of CS188, and its util likewise.
const pacman = `import util
from game import Directions

def walk(problem, priority):
    heap, done = util.Heap(), set()
    heap.push((problem.getStartState(), []), 0)
    while heap:
        state, actions = heap.pop()
        if problem.isGoalState(state):
            return actions
        if state not in done:
            done.add(state)
            for near, action, cost in problem.getSuccessors(state):
                heap.push((near, actions + [action]), priority(near, actions + [action]))
    util.raiseNotDefined()

def depthFirstSearch(problem):
    util.raiseNotDefined()

def breadthFirstSearch(problem):
    return walk(problem, lambda state, actions: len(actions))

def uniformCostSearch(problem):
    return walk(problem, lambda state, actions: problem.getCostOfActions(actions))

def aStarSearch(problem, heuristic=lambda state, problem=None: 0) -> list[Directions]:
    return walk(problem, lambda state, actions: problem.getCostOfActions(actions) + heuristic(state, problem))

bfs, astar = breadthFirstSearch, aStarSearch
`

var pacmanUtil = map[string]string{"util.py": `import heapq, itertools, sys
class Heap(list):
    count = itertools.count()
    def push(self, item, priority): heapq.heappush(self, (priority, next(self.count), item))
    def pop(self): return heapq.heappop(self)[2]
def raiseNotDefined(): sys.exit(1)
`}

// textbook is written to the interface of AIMA's third edition.
const textbook = `class Node:
    def __init__(self, state, parent=None, g=0): self.state, self.parent, self.g = state, parent, g

def best(problem, f):
    waiting, done = [Node(problem.initial)], set()
    while waiting:
        waiting.remove(node := min(waiting, key=f))
        if problem.goal_test(node.state):
            return node
        if node.state not in done:
            done.add(node.state)
            for action in problem.actions(node.state):
                near = problem.result(node.state, action)
                waiting.append(Node(near, node, problem.path_cost(node.g, node.state, action, near)))
    return None

def uniform_cost_search(problem, display=False): return best(problem, lambda n: n.g)
def astar_search(problem, h=None): return best(problem, lambda n: n.g + (h or problem.h)(n))
def weighted_astar_search(problem, h, weight=1.4): return best(problem, lambda n: n.g + weight * h(n))
greedy_best_first_graph_search = best
`

func TestCoursesFilesFindTheCheapestRoute(t *testing.T) {
	rename := func(code string, pairs ...string) string { return strings.NewReplacer(pairs...).Replace(code) }
	for name, code := range map[string]string{
		"CS188": pacman,
		"CS188 with underscores": rename(pacman, "getStartState", "get_start_state", "isGoalState", "is_goal_state", "getSuccessors", "get_successors",
			"getCostOfActions", "get_cost_of_actions", "aStarSearch", "a_star_search"),
		"CS188 with expand": rename(pacman, "getSuccessors", "expand", "getCostOfActions", "getCostOfActionSequence"),
		"AIMA with counts":  rename(textbook, "return node", "return node, len(done)", "h=None", "", "(h or problem.h)", "problem.heuristic"),
		"AIMA 3":            textbook,
		"AIMA 4":            rename(textbook, "goal_test", "is_goal", "problem.path_cost(node.g, ", "node.g + problem.action_cost(", "return None", "return Node('failure')"),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			h := handin{code: code, beside: pacmanUtil, maze: "S9G..\n.....\n.....", moves: 8, as: "ucs"}
			ucs, _ := h.run(t)
			h.as = "astar"
			astar, printed := h.run(t)
			if ucs.Moves != 2 || astar.Outcome != "solved" || *astar.Cost != *astar.Cheapest || *ucs.Cost != *ucs.Cheapest || astar.Expanded >= ucs.Expanded {
				t.Errorf("ucs %+v\nastar %+v\n%s", ucs, astar, printed)
			}
		})
	}
}

func TestCoursesFilesInOtherMazes(t *testing.T) {
	for name, code := range map[string]string{"CS188": pacman, "AIMA": textbook} {
		for maze, want := range map[string]string{"tower:4x4x3:1": solved, "mouse:4x4:1": solved, "S.#G": "no-way-out: \n"} {
			handin{code: code, beside: pacmanUtil, as: "astar", maze: maze}.expect(t, name+" "+maze, want)
		}
	}
	handin{code: pacman, beside: pacmanUtil, as: "dfs-map"}.expect(t, "a skeleton", "line 18: NotImplementedError: depthFirstSearch is not written yet")
	raising := handin{code: strings.Replace(textbook, "return None", "raise ValueError('no way')", 1), as: "ucs", maze: "S.#G"}
	raising.expect(t, "an error for no route", "no-way-out: \n")
	raising.code = strings.Replace(raising.code, "while waiting", "while not done", 1)
	raising.expect(t, "the same too soon", "ValueError: no way")
	handin{code: pacman, as: "bfs"}.expect(t, "no util", "line 1: the file needs the module util")
	handin{code: textbook, as: "greedy"}.expect(t, "greedy", solved)
	handin{code: textbook, as: "astar:2"}.expect(t, "weighted", solved)
	const east = "from game import Directions\ndef dfs(problem): return [Directions.EAST, Directions.RIGHT['North']]"
	handin{code: east, as: "dfs-map", maze: "S.G"}.expect(t, "directions", solved)
	handin{code: east, as: "dfs-map", maze: "S#G"}.expect(t, "through a wall", "the route goes from (0, 0) to (1, 0)")
	handin{code: "def dfs(problem): return ['E']", as: "dfs-map"}.expect(t, "no action", "'E' is not an action")
}

func TestTheWaysToAnswer(t *testing.T) {
	const search = `def search(problem):
    paths, seen = [[problem.start]], {problem.start}
    for path in paths:
        if path[-1] is problem.goals[0]:
            %s
        for near, _ in problem.successors(path[-1]):
            if near not in seen:
                seen.add(near)
                paths.append(path + [near])
    %s`
	const none = "no-way-out: \n"
	for _, c := range [][4]string{
		{"return len(path), path", "return float('inf'), None", solved, none},
		{"return path, list(seen)", "return [], seen", solved, none},
		{"return seen, tuple(path)", "raise ValueError('no way')", solved, none},
		{"return tuple(map(list, path))", "return 'No path'", solved, none},
		{"return len(path)", "return -1", "must return a list of places or None, not 2", none},
		{"raise ValueError('found')", "return path[9]", "ValueError: found", "IndexError"},
	} {
		t.Run(c[0], func(t *testing.T) {
			t.Parallel()
			code := fmt.Sprintf(search, c[0], c[1])
			handin{code: code, maze: ".SG"}.expect(t, "with a route", c[2])
			handin{code: code, maze: "S.#G"}.expect(t, "with none", c[3])
		})
	}
}

func TestOnlyALookFromElsewhereIsNoExpansion(t *testing.T) {
	const look = "problem.getSuccessors(problem.start)"
	for code, want := range map[string]int{"print(" + look + ")\n    " + look: 1, "for _ in 'ab': " + look: 2} {
		if result, _ := (handin{code: "def search(problem):\n    " + code}).run(t); result.Expanded != want {
			t.Errorf("%s: %d expansions", code, result.Expanded)
		}
	}
}

func TestTheFunctionIsChosenByTheSearch(t *testing.T) {
	def := func(signatures ...string) (code string) {
		for _, signature := range signatures {
			code += "def " + signature + ": raise OSError('" + signature + "')\n"
		}
		return code
	}
	for _, c := range [][4]string{
		{"by its name", "bfs", def("astar(problem)", "BFS(problem)"), "OSError: BFS("},
		{"search comes first", "astar", def("search(problem)", "astar(problem)"), "OSError: search("},
		{"but not among several", "astar", def("search(problem, kind=0)", "astar(problem)", "bfs(problem)"), "OSError: astar("},
		{"unless it calls one", "astar", def("bfs(problem)") + "def astar(p): pass\ndef search(p): raise OSError(astar(p))", "OSError: None"},
		{"not a helper", "dfs-map", def("depth_first(problem, place, seen)", "dfs(problem)"), "OSError: dfs("},
		{"the graph search", "bfs", def("breadth_first_tree_search(p)", "breadth_first_graph_search(p)"), "OSError: breadth_first_graph"},
		{"any", "any", def("astar(problem)", "ida_star(problem)"), "OSError: ida_star("},
		{"ids", "ids", def("ida_star(problem)", "iterative_deepening_search(problem)"), "OSError: iterative_deepening"},
		{"ida", "ida", def("ida_star(problem, h)", "ids(problem)"), "OSError: ida_star("},
		{"none is asked for", "", def("bfs(problem)", "astar(problem)"), "running astar; --as chooses another"},
		{"it is missing", "ucs", def("bfs(problem)"), "the file has no function search(problem) or ucs(problem); it has bfs"},
		{"it wants more", "bfs", def("bfs(graph, start)"), "bfs(graph, start) must take the problem alone"},
		{"it is the course's", "astar", "from course import *\nfrom course import astar_search", "the file has no function"},
	} {
		handin{code: c[2], as: c[1], beside: map[string]string{"course.py": textbook}}.expect(t, c[0], c[3])
	}
}

func TestIsEntry(t *testing.T) {
	for name, want := range map[string]bool{
		"search": true, "aStarSearch": true, "depth_first_graph_search": true, "BFS": true, "ida_star": true,
		"solve": false, "graphSearch": false, "tinyMazeSearch": false, "binary_search": false, "": false,
	} {
		if python.IsEntry("search", name) != want || python.IsEntry("solve", name) != (name == "solve") {
			t.Errorf("%q", name)
		}
	}
}
